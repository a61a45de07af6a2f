"""What a net's maker raises. It knows only drawings, so its caller names the piece and the line."""


class UnbuildableError(Exception):
    """Why these sizes cannot be built, and how to mend them."""
