"""The balance report, made from the preview."""
