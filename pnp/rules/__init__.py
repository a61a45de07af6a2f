"""The engine interface, the finite Box, bots and playouts."""
