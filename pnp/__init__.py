"""Print-and-play kits from one YAML file."""
