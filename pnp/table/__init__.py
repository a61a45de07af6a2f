"""A game that people play: its moves, its bots, and what each seat may see of it."""
