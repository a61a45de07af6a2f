"""A rulebook's template, run and read into a document."""
