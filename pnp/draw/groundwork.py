"""Arranging a face and setting its text: most of the work of drawing, which other cores can do ahead.

Its results are plain values, and this process still draws every face in order, so the output does not depend
on how many cores there are.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple, Self

from msgspec.structs import replace

from pnp.model.faces import DEFAULT_TYPEFACE, Element, Face, GroupElement, TextElement, flows
from pnp.model.game import Piece
from pnp.text.families import font_of
from pnp.text.font import FontError
from pnp.text.typeset import TextBlock, typeset

if TYPE_CHECKING:
    from pnp.draw.flow.arranging import Arranger
    from pnp.draw.inspection import Fault

_FACES_A_TASK = 16
_FACES_A_HELPER = 150  # with fewer, starting it costs more than it saves


class Groundwork(NamedTuple):
    moved: dict[int, Element]  # the face's elements that flow, by index, in their final places
    faults: list["Fault"]
    blocks: list[TextBlock | None]  # for each of `straight_texts`; None if its font cannot be used

    def applied(self, face: Face) -> tuple[Face, dict[int, TextBlock]]:
        """The face as it is arranged, and each text's block by the identity of its element."""
        if self.moved:
            face = replace(
                face, elements=tuple(self.moved.get(n, own) for n, own in enumerate(face.elements))
            )
        pairs = zip(_straight_texts(face.elements), self.blocks, strict=True)
        return face, {id(text): block for text, block in pairs if block}


def _straight_texts(elements: tuple[Element, ...]) -> list[TextElement]:
    texts = []
    for element in elements:
        if type(element) is GroupElement:
            texts += _straight_texts(element.elements)
        elif type(element) is TextElement and not element.along:
            texts.append(element)
    return texts


def _block(text: TextElement) -> TextBlock | None:
    try:
        return typeset(text.spans, text.style, text.area, text.obstacles)
    except FontError:
        return None


class FacesAhead:
    """The distinct faces of some pieces. If there are many, `with` starts other cores on their groundwork."""

    def __init__(self, pieces: Sequence[Piece], cores: int) -> None:
        self.pieces = pieces
        self.faces = list(dict.fromkeys(face for piece in pieces for face in piece.faces.values()))
        self._helpers = min(cores - 1, len(self.faces) // _FACES_A_HELPER)
        self._groundworks: Iterator[Groundwork | None] = repeat(None, len(self.faces))
        self._running = ExitStack()

    def __enter__(self) -> Self:
        if self._helpers > 0:
            from pnp.draw.forked import mapped_ahead

            font_of(DEFAULT_TYPEFACE)  # once, and not in every process
            ahead = mapped_ahead(self._groundwork, self.faces, self._helpers, batch=_FACES_A_TASK)
            self._groundworks = self._running.enter_context(ahead)
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def __iter__(self) -> Iterator[tuple[Face, Groundwork | None]]:
        return zip(self.faces, self._groundworks, strict=True)

    @cached_property
    def _arranger(self) -> "Arranger":
        from pnp.draw.art.library import ArtFiles
        from pnp.draw.flow.arranging import Arranger

        return Arranger(ArtFiles())

    def _groundwork(self, face: Face) -> Groundwork:
        if not flows(face.elements):
            return Groundwork({}, [], list(map(_block, _straight_texts(face.elements))))
        arranged, faults, _ = self._arranger.arranged(face)
        moved = {n: own for n, own in enumerate(arranged.elements) if own is not face.elements[n]}
        return Groundwork(moved, faults, list(map(_block, _straight_texts(arranged.elements))))
