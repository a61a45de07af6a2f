"""Checks of a game's spec, print, rulebook and play."""
