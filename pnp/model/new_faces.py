"""How a later stage hears of each face while the spec is still being read."""

from collections.abc import Callable
from contextvars import ContextVar

from pnp.model.faces import Face

# It may hear a face twice, or one that is changed or left out later.
face_listener: ContextVar[Callable[[Face], None] | None] = ContextVar("faces", default=None)
