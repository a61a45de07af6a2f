"""Pages and drawings as SVG, sized in millimetres. Text is outlines, so it needs no font."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.display.drawing import Bitmap, Drawing, Page
from pnp.render.face_pages import face_page
from pnp.render.svg.document import ImageUrl, svg_markup

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'


class LinkedSvg(NamedTuple):
    data: bytes
    assets: dict[str, Bitmap]  # by the path that the SVG links to


def linked_svg(page: Page) -> LinkedSvg:
    """One page, with its images in `assets/`."""
    assets: dict[str, Bitmap] = {}

    def link(bitmap: Bitmap) -> str:
        assets[name := f"assets/{image_name(bitmap)}"] = bitmap
        return name

    return LinkedSvg(svg_bytes(page, image_url=link), assets)


def svg_files(pages: Iterable[LinkedSvg], count: int) -> Iterator[tuple[str, bytes]]:
    """`sheet-001.svg` and so on, each followed by the assets that it is the first to need."""
    written: set[str] = set()
    for number, (data, assets) in enumerate(pages, 1):
        yield f"{sheet_name(number, count)}.svg", data
        yield from ((name, bitmap.data) for name, bitmap in assets.items() if name not in written)
        written.update(assets)


def sheet_name(number: int, count: int) -> str:
    """Padded, so that names sort."""
    return f"sheet-{number:0{max(3, len(str(count)))}}"


def svg_bytes(page: Page, *, image_url: ImageUrl | None = None) -> bytes:
    """One page as a file: self-contained, unless `image_url` says where its images are."""
    return f"{_DECLARATION}{svg_markup(page, id_prefix='n', image_url=image_url or data_uri)}\n".encode()


def inline_svg(drawing: Drawing | Page, *, id_prefix: str, image_url: ImageUrl | None = None) -> str:
    """An <svg> for a web page: a drawing clipped to its cut, or a whole page.

    Each one in a web page needs its own `id_prefix`. An `image_url` should serve `bitmap.data`.
    """
    page = drawing if isinstance(drawing, Page) else face_page(drawing, clip_to_cut=True)
    # Escaped rather than dropped, so that different prefixes stay different.
    name = re.sub(r"^[^A-Za-z]|[^A-Za-z0-9-]", lambda match: f"_{ord(match[0]):x}_", id_prefix)
    return svg_markup(page, id_prefix=f"{name}_", image_url=image_url or data_uri)


def image_name(bitmap: Bitmap) -> str:
    return f"{bitmap.digest}.{'jpg' if bitmap.format == 'jpeg' else 'png'}"


def data_uri(bitmap: Bitmap) -> str:
    return f"data:image/{bitmap.format};base64,{b64encode(bitmap.data).decode()}"
