"""The only code that uses the network: it downloads a table for `pnp pull` and `pnp new --table URL`."""
