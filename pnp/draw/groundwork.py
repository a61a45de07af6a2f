"""Arranging a face and setting its text: most of the work of drawing, which other cores can do ahead.

Its results are plain values, and this process still draws every face in order, so the output does not depend
on how many cores there are.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from pnp.model.faces import DEFAULT_TYPEFACE, Element, Face, GroupElement, TextElement, flows
from pnp.model.game import Piece
from pnp.model.new_faces import face_listener
from pnp.text.families import font_of
from pnp.text.font import FontError
from pnp.text.typeset import TextBlock, typeset

if TYPE_CHECKING:
    from pnp.draw.flow.arranging import Arranger
    from pnp.draw.forked import ForkedMap
    from pnp.draw.inspection import Fault

_FACES_A_TASK = 16
_FACES_A_HELPER = 150  # with fewer, starting it costs more than it saves
_WORTH_KEEPING = 0.8  # of the faces that helpers have been given, the share that must be wanted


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


@contextmanager
def faces_ahead(cores: int) -> Iterator["FacesAhead"]:
    """If a game is read within this, other cores start on its faces at once. An inner use joins the outer."""
    if isinstance(outer := face_listener.get(), FacesAhead):
        yield outer
        return
    with closing(FacesAhead(cores)) as faces:
        token = face_listener.set(faces)
        try:
            yield faces
        finally:
            face_listener.reset(token)


class FacesAhead:
    """The distinct faces of some pieces. If there are many, other cores lay their groundwork."""

    def __init__(self, cores: int) -> None:
        self.pieces: Sequence[Piece] = ()
        self.faces: dict[Face, None] = {}
        self._most_helpers = cores - 1
        self._is_listening = cores > 1
        self._added: dict[Face, None] = {}
        self._forked: ForkedMap[Face, Groundwork] | None = None

    def __call__(self, face: Face) -> None:
        if self._is_listening and face not in self._added:
            self._add([face])

    def expect(self, pieces: Sequence[Piece]) -> None:
        """Says which pieces are wanted, now that the game has been read."""
        self.pieces, self._is_listening = pieces, False
        self.faces = dict.fromkeys(face for piece in pieces for face in piece.faces.values())
        new = [face for face in self.faces if face not in self._added]
        if len(self.faces) - len(new) < _WORTH_KEEPING * len(self._added):  # as after --only or `same_size`
            self.close()
            self._added, self._forked, new = {}, None, list(self.faces)
        self._add(new)
        if self._forked:
            self._forked.end()

    def close(self) -> None:
        if self._forked:
            self._forked.close()

    def __iter__(self) -> Iterator[tuple[Face, Groundwork | None]]:
        if not self._forked:
            yield from zip(self.faces, repeat(None))
            return
        with closing(self._forked):
            yield from (pair for pair in zip(self._added, self._forked, strict=True) if pair[0] in self.faces)

    def _add(self, faces: list[Face]) -> None:
        self._added.update(dict.fromkeys(faces))
        if not (helpers := min(self._most_helpers, len(self._added) // _FACES_A_HELPER)):
            return
        if not self._forked:
            from pnp.draw.forked import ForkedMap

            font_of(DEFAULT_TYPEFACE)  # once, and not in every process
            self._forked, faces = ForkedMap(self._groundwork, _FACES_A_TASK), list(self._added)
        for face in faces:
            self._forked.add(face)
        self._forked.start(helpers)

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
