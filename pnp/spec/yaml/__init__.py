"""YAML files, read key by key against the declared keys and their types."""
