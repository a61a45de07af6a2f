"""SVG art: read safely, then kept as vectors or else rendered by resvg."""
