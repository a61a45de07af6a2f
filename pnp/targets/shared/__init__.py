"""What several targets use: the order sheet, the proof, nesting and cut files."""
