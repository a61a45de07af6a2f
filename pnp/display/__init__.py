"""The display list, and what can be worked out from it without rendering it."""
