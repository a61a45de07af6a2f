"""Pages and drawings as PDF, SVG, PNG and HTML."""
