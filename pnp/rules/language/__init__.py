"""Rules written under `play`: `compiler` turns them into Python, which calls on `runtime`."""
