"""Caterpillars & Butterflies: its rule values, needs, engine and bot."""
