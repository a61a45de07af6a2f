"""Bots, the games that they play, and what those games show."""
