"""The rulebook and the guide, from template to pages."""
