"""Reports as web pages: what bots found, and what has changed. No other document knows of `playtest`."""
