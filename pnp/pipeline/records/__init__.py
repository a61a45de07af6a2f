"""The commands that use print records: `pnp printed`, `pnp reprint` and `pnp changes`."""
