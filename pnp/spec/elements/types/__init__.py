"""One module for each type of element. The module's name is the `type` that a layout writes."""
