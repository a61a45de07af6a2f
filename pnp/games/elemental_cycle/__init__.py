"""Elemental Cycle: two players sow stones of four elements round a ring of bowls."""
