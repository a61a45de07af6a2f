"""The names by which a link finds a heading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from msgspec.structs import replace

from pnp.documents.document import Block, Document, Heading, inner_blocks, name_of, with_blocks_changed

_TOP_OF_PAGE = ("", "top")  # every browser knows these


def anchor_for(words: str) -> str:
    """As GitHub makes them, so that `[see](#set-up)` works."""
    return re.sub(r"[^\w -]|_", "", words.lower()).replace(" ", "-") or "section"


def with_anchors(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """Each heading gets one of its own."""
    taken: set[str] = set()

    def named(block: Block, _: Block | None) -> tuple[Block]:
        if not isinstance(block, Heading):
            return (block,)
        name = stem = anchor_for(name_of(block.inlines))
        repeats = 0
        while name in taken:
            repeats += 1
            name = f"{stem}-{repeats}"
        taken.add(name)
        return (replace(block, anchor=name),)

    return with_blocks_changed(blocks, named)


class HeadingFinder:
    """Finds headings by their exact words, or else whatever their case and punctuation."""

    def __init__(self, headings: Iterable[Heading]) -> None:
        self._found: dict[tuple[int, str], list[Heading]] = {}
        for heading in headings:
            for spelling in enumerate(_spellings(name_of(heading.inlines))):
                self._found.setdefault(spelling, []).append(heading)

    def matches(self, words: str) -> list[Heading]:
        return next(filter(None, map(self._found.get, enumerate(_spellings(words)))), [])


def _spellings(words: str) -> tuple[str, str]:
    words = unicodedata.normalize("NFC", words)
    return words, re.sub(r"\W+", "-", anchor_for(words))


def dead_links(document: Document) -> list[str]:
    """The links within the document that lead nowhere."""
    texts = [text for text, _ in document.all_text()]
    known = {*_TOP_OF_PAGE, *(one.anchor for one in headings_in(document.blocks))}
    known.update(text.anchor for text in texts)
    links = dict.fromkeys(text.link for text in texts if text.link.startswith("#"))
    return [link for link in links if unquote(link[1:]) not in known]


def headings_in(blocks: Iterable[Block]) -> Iterator[Heading]:
    for block in blocks:
        yield from [block] if isinstance(block, Heading) else headings_in(inner_blocks(block))
