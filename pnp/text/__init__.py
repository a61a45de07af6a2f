"""Fonts, shaping and line breaking, for faces and rulebooks alike."""
