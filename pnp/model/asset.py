"""A file that a face refers to."""

from msgspec import Struct


class Asset(Struct, frozen=True):
    """An image, icon or font file that the game may read."""

    path: str  # absolute
    digest: str | None  # of its bytes, and those of its links; None if the file is missing
    credit: str = ""
    takes_color: bool = False  # an icon with no colours of its own takes the colour of the text around it
    content: bytes | None = None  # of an icon from a set, which has no file of its own
    links: tuple[tuple[str, "Asset"], ...] = ()  # the bitmaps that an SVG links to, each with its href
