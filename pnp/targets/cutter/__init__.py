"""Sheets with matching cut files, for cutting machines."""
