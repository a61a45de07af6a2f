"""Reads the sentences of `play` rules into the trees of `pnp.model.steps`."""
