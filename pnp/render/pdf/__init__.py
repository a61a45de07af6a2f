"""PDF and PDF/X."""
