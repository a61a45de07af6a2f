"""The elements of a layout, and the markup of their text."""
