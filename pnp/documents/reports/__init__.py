"""Web pages that show what bots found. They are the only documents that know of `playtest`."""
