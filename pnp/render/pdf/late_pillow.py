"""reportlab imports Pillow at once, which a PDF with no bitmaps never needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import PIL


class _LateImage:
    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("PIL.Image"), name)


@contextmanager
def pillow_put_off() -> Iterator[None]:
    """Within it, `from PIL import Image` gives a stand-in that imports the module when it is used."""
    modules, stand_in = vars(PIL), _LateImage()
    modules.setdefault("Image", stand_in)
    try:
        yield
    finally:
        if modules["Image"] is stand_in:
            del modules["Image"]
