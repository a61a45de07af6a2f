"""Art files: bitmaps and SVG."""
