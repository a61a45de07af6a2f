"""The bots that take the seats of a game."""
