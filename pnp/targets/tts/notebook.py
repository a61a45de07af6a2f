"""The rulebook as plain text, for the notebook."""

import itertools
from collections.abc import Iterable, Iterator

from pnp.documents import document as book


def notebook_paragraphs(rulebook: book.Document) -> Iterator[str]:
    yield from paragraphs(rulebook.blocks)
    yield from map(_words, rulebook.notes.values())


def paragraphs(blocks: Iterable[book.Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case book.Title() | book.Heading():
                yield _words(block.inlines).upper()
            case book.Listing(items=items, start=start):
                marks = itertools.repeat("-") if start is None else (f"{n}." for n in itertools.count(start))
                yield "\n".join(
                    f"{mark} {' '.join(paragraphs(item))}" for item, mark in zip(items, marks, strict=False)
                )
            case book.Table():
                yield "\n".join(" | ".join(map(_words, row)) for row in (block.head, *block.rows))
            case book.Cover():
                yield from paragraphs([block.title])
            case book.Enclosure():
                yield from (
                    [_words(block.title).strip()] if isinstance(block, book.Callout) and block.title else []
                )
                yield from paragraphs(block.blocks)
            case book.Parts():
                yield "\n".join(f"- {part.count} {_words(part.title)}" for part in block.parts)
            case book.Paragraph() | book.Beside():
                yield _words(block.inlines)
            case book.Code():
                yield block.text
            case book.Gallery():
                yield from (f"(Picture: {words})" for one in block.pictures if (words := _words(one.caption)))


def _words(inlines: Iterable[book.Inline]) -> str:
    return "".join(
        one.text * (not one.page_of) if isinstance(one, book.Text) else f"({one.alt})" * bool(one.alt)
        for one in inlines
    )
