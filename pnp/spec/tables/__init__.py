"""Reading a designer's tables, in whatever form they were saved."""
