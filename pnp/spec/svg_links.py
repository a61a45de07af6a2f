"""The files that an SVG's images link to. Reading the SVG itself is for pnp.draw, which opens only these."""

import gzip
import html
import re
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from pnp.model import limits

_LINK = re.compile(
    rb"""<(?:\w{1,20}:)?(?:image|feImage)\b[^<>]*?\s(?:\w{1,20}:)?href\s*=\s*(["'])\s*(?!data:|#)(.{1,1000}?)\1"""
)
_MOST_LINKS = 1_000


@lru_cache(maxsize=8192)
def linked_names(path: Path, _digest: str) -> dict[str, str]:
    """Each href, with the name of the file that it means. `_digest` only keys the cache."""
    data = b""
    with suppress(OSError, EOFError, zlib.error), path.open("rb") as file:
        data = file.read(limits.SVG_BYTES)
        if data.startswith(b"\x1f\x8b"):
            file.seek(0)
            data = gzip.GzipFile(fileobj=file).read(limits.SVG_BYTES)
    links = [html.unescape(link.decode(errors="replace")).strip() for _, link in _LINK.findall(data)]
    # Inkscape writes file:///home/... or file:///C:/... for an image that it did not find beside the SVG.
    return {
        link: unquote(re.sub(r"^file:///(?=\w:)|^file://(?=/)", "", link)) for link in links[:_MOST_LINKS]
    }
