"""Commands for those who work on pnp. They are not installed with it."""
