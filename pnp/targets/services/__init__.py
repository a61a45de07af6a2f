"""Print services, each described by its entry in layouts/data/services.yaml."""
