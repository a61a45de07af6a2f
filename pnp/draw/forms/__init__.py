"""Nets: the flat shapes that fold into dice, pyramids, dials, standees, screens and boxes."""
