"""A document, set on pages."""
