"""New projects: a small game, a spec for a table, or a copy of another game."""
