"""Reads a spec's `play` key into a `Play`."""
