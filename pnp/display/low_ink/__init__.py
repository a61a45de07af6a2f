"""The same drawing with far less ink: large fills go pale, and what stood out on them goes dark."""
