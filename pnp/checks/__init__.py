"""Every check, and finding a game's engine."""
