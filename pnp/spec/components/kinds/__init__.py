"""One module for each kind of component. The module's name is the `kind` that a spec writes."""
