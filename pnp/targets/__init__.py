"""What `pnp export` can make. Each target is declared once, and listed in `registry`."""
