"""The engines of the bundled games."""
