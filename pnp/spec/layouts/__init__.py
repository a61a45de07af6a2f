"""Layouts: found by name, and run for a row to give a face."""
