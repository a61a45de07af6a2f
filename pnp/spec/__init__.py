"""YAML, tables, expressions and layouts, read into a Game."""
