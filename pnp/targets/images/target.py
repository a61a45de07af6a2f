"""The target `images`."""

from functools import partial
from typing import Any

from pnp.model.findings import suggest
from pnp.targets.shared.web_folder import BASE_URL
from pnp.targets.target import FileMaker, Option, Request, Target, whole_number

_SUFFIXES = {"png": ".png", "jpeg": ".jpg", "jpg": ".jpg"}
_TRUE_SIZE_IN_TABLETOPIA = 254  # ten pixels to the millimetre


def _suffix(name: Any) -> str:
    if (word := str(name).strip().lower()) not in _SUFFIXES:
        raise ValueError(f"'{name}' is not an image format; {suggest(word, ('png', 'jpeg'))}")
    return _SUFFIXES[word]


FORMAT = Option("format", "png|jpeg", "the image format", _suffix, ".png", "png")
DPI = Option(
    "dpi", "N", "the resolution, in pixels per inch", whole_number(20, 1200), _TRUE_SIZE_IN_TABLETOPIA, "254"
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.images.files import image_files

    return partial(image_files, suffix=request[FORMAT], dpi=request[DPI], base_url=request[BASE_URL])


IMAGES = Target(
    name="images",
    help="Faces and sprite sheets, for Screentop, Tabletopia and PlayingCards.io",
    prepare=_prepare,
    options=(FORMAT, DPI, BASE_URL),
    print_keys=(),
)
