"""Works out the positions that depend on text: stacks, elements against an edge, and what text avoids."""
