"""PDFs for any print shop."""
