"""The names by which a link finds a heading."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from pnp.documents.document import Block, Callout, Heading, Listing, all_text, words_of

_TOP_OF_PAGE = ("", "top")  # every browser knows these


def anchors(blocks: Iterable[Block]) -> list[str]:
    """One for each heading, in order. They are made as GitHub makes them, so that `[see](#set-up)` works."""
    names: dict[str, None] = {}
    for heading in _headings(blocks):
        name = stem = (
            re.sub(r"[^\w -]|_", "", words_of(heading.inlines).lower()).replace(" ", "-") or "section"
        )
        repeats = 0
        while name in names:
            repeats += 1
            name = f"{stem}-{repeats}"
        names[name] = None
    return list(names)


def dead_links(blocks: tuple[Block, ...]) -> list[str]:
    """The links within the document that lead to no heading."""
    known = {*anchors(blocks), *_TOP_OF_PAGE}
    links = dict.fromkeys(text.link for text, _ in all_text(blocks) if text.link.startswith("#"))
    return [link for link in links if unquote(link[1:]) not in known]


def _headings(blocks: Iterable[Block]) -> Iterator[Heading]:
    for block in blocks:
        match block:
            case Heading():
                yield block
            case Callout():
                yield from _headings(block.blocks)
            case Listing():
                yield from _headings(inner for item in block.items for inner in item)
