"""Searching for the values that give a game the wanted figures. Start at `search.py`."""
