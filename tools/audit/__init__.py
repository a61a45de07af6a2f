"""The mutation audit: damages each bundled game, and sees whether `pnp check` notices."""
