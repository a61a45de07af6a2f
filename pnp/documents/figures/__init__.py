"""The pictures in a document: pieces, positions and flat parts."""
