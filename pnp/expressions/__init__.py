"""The expression language of specs, rulebooks and rules: its sandbox, arithmetic and functions."""
