"""Imposition: drawings packed onto pages, with backs, tiles and marks."""
