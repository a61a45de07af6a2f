"""The `learned` bot, which teaches itself any game whose rules are written in `play`."""
