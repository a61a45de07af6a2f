"""Turns a `Play` into a `Program`. `stages.py` runs the stages in order."""
