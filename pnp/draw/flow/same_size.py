"""Gives every piece of a component one size of text, wherever its layout asks for that."""

from collections.abc import Iterator

from msgspec.structs import replace

from pnp.draw.art.library import ArtFiles
from pnp.draw.flow.arranging import Arranger
from pnp.model.faces import Element, Face, GroupElement, TextElement, walk
from pnp.model.game import Component, Game
from pnp.text.curved import typeset_along
from pnp.text.font import FontError
from pnp.text.typeset import typeset


def with_same_sizes(game: Game) -> Game:
    """The sizes are written into the faces, so a change of size calls for a reprint of every piece."""
    arranger = Arranger(ArtFiles())
    return replace(game, components={name: _evened(own, arranger) for name, own in game.components.items()})


def _evened(component: Component, arranger: Arranger) -> Component:
    smallest: dict[str, float] = {}
    for face in {face for piece in component.pieces if piece.count for face in piece.faces.values()}:
        for name, size in _sizes(face, arranger):
            smallest[name] = min(size, smallest.get(name, size))
    if not smallest:
        return component

    def evened(face: Face) -> Face:
        return replace(face, elements=tuple(_capped(element, smallest) for element in face.elements))

    pieces = (
        replace(p, faces={role: evened(face) for role, face in p.faces.items()}) for p in component.pieces
    )
    return replace(component, pieces=tuple(pieces))


def _key(element: Element) -> str:
    """Layouts that extend one another name the same element differently only in the layout's own name.

    Texts that are given different sizes, such as the titles of a front and a back, are meant to differ.
    """
    size = element.style.size if isinstance(element, TextElement) else "stack"
    return f"{size}:{element.name.partition('.')[2].removeprefix('front.')}"


def _asks(element: Element) -> bool:
    return element.placement is not None and element.placement.same_size


def _sizes(face: Face, arranger: Arranger) -> Iterator[tuple[str, float]]:
    """A text's size in points, or a stack's factor.

    One that does not fit is an error, and does not shrink the others.
    """
    asking = {element.name: element for element, _, _ in walk(face.elements) if _asks(element)}
    if not asking:
        return
    arrangement = arranger.arranged(face)
    yield from (
        (_key(asking[name]), scale) for name, scale in arrangement.text_scales.items() if name in asking
    )
    for text, _, _ in walk(arrangement.face.elements):
        if isinstance(text, TextElement) and isinstance(asking.get(text.name), TextElement):
            try:
                if text.along:
                    curved = typeset_along(text.spans, text.style, text.area, text.along)
                    size, fits = curved.size, not curved.excess
                else:
                    block = typeset(text.spans, text.style, text.area, text.obstacles)
                    size, fits = block.size, block.fits
            except FontError:
                continue
            if fits:
                yield _key(text), size


def _capped(element: Element, smallest: dict[str, float]) -> Element:
    size = smallest.get(_key(element)) if _asks(element) else None
    if isinstance(element, TextElement) and size:
        style = element.style
        return replace(
            element, style=replace(style, size=max(min(size, style.size), style.min_size or style.size))
        )
    if not isinstance(element, GroupElement):
        return element
    if element.stack and size:
        return replace(element, stack=replace(element.stack, text_scale=size))
    return replace(element, elements=tuple(_capped(each, smallest) for each in element.elements))
