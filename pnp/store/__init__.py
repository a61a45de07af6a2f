"""All writing: published output and print records."""
