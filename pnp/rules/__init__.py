"""The engine interface, the finite Box, and finding a game's engine."""
