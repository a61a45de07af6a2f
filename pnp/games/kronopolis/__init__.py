"""Kronopolis: three periods of one city race to stabilize time."""
