"""What is wrong with a game, found by experiments with bots. Start at `analysis.py`."""
