"""Components: their rows, kinds and spaces, made into pieces."""
