"""Typesetting: from styled text to placed glyphs, on a face or a rulebook's page."""
