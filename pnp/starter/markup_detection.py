"""Whether a table's texts are written with **bold**, *italic* and :icons:."""

import re
from collections.abc import Iterable

from pnp.spec.assets import Assets

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})[^\W\d][^*\0]*(?<=\S)\1(?![\w*])")
_ICON = re.compile(r"(?<![^\W\d]):([^\W\d_][\w/-]*):")


def markup_of(texts: Iterable[str], assets: Assets) -> tuple[bool, str | None]:
    """Whether to turn `markup` on, and what to tell the designer about it."""
    text = "\0".join(texts)
    icons = dict.fromkeys(_ICON.findall(text))
    for name in icons:
        try:
            assets.icon(name)
        except ValueError as problem:
            return False, f"markup: off, so :{name}: and stars print as typed, because {problem}"
    if icons or _EMPHASIS.search(text):
        return True, "markup: on, since the text uses **bold**, *italic* or :icons:"
    return False, None
