"""The engines of the bundled games: `engine: some-name` is the one Engine in `some_name`, here."""
