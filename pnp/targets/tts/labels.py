"""What a piece's tooltip says, and the tags by which players search and scripts select it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pnp.model.cell import as_text
from pnp.model.faces import Element, GroupElement, InlineIcon, Span, TextElement
from pnp.model.game import Component, Piece
from pnp.targets.tts.states import plain

_SHORT = 24  # characters
_MOST_CATEGORIES = 12


def description(piece: Piece) -> str:
    """The words on its front. A short value is named after its column, as a bare "2" would say nothing."""
    columns: dict[str, list[str]] = {}
    for header, column in piece.headers.items():
        columns.setdefault(as_text(piece.values.get(column, "")), []).append(header)
    lines = []
    for text in dict.fromkeys(_texts(piece.faces["front"].elements)):
        headers = columns.get(text, []) if len(text) <= _SHORT else []
        if text and text != piece.name:
            lines.append(f"{headers[0]}: {text}" if len(headers) == 1 else text)
    return plain("\n".join(lines))


def _texts(elements: Iterable[Element]) -> Iterator[str]:
    for element in (element for element in elements if not element.stamp):
        if isinstance(element, GroupElement):
            yield from _texts(element.elements)
        elif isinstance(element, TextElement):
            yield "".join(map(_words, element.spans)).strip()


def _words(span: object) -> str:
    if isinstance(span, InlineIcon):
        return f"({Path(span.art.path).stem})"
    return span.text if isinstance(span, Span) else ""


def tags(component: Component) -> dict[Piece, list[str]]:
    """The component's name, and each piece's value in the columns that sort pieces, such as a suit."""
    pieces = component.pieces
    columns = [[as_text(piece.values.get(name, "")) for piece in pieces] for name in pieces[0].values]
    categories = [cells for cells in columns if _is_category(cells)]
    return {
        piece: list(dict.fromkeys([component.name, *(cells[row] for cells in categories)]))
        for row, piece in enumerate(pieces)
    }


def _is_category(cells: list[str]) -> bool:
    words = set(cells)
    return 1 < len(words) <= min(len(cells) - 1, _MOST_CATEGORIES) and all(
        len(word) <= _SHORT and word.replace(" ", "").replace("-", "").isalpha() for word in words
    )
