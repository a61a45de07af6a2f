"""One zip for remote testers."""
