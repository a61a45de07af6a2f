"""A Tabletop Simulator save."""
