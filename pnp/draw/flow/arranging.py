"""Turns a face whose elements flow into one whose elements all have their final places."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pnp.draw.art.library import ArtFiles
from pnp.draw.art.placing import window_of
from pnp.draw.elements import Sketch
from pnp.draw.flow.boxes import NO_PLACEMENT, SLIVER, SPILL, Laid, resized, spilt, squeezed, visible_area
from pnp.draw.flow.silhouettes import silhouette
from pnp.draw.flow.stacks import TooIntricateError, fitted_stack
from pnp.draw.inspection import ArtError, Fault
from pnp.draw.lettering import excess_length
from pnp.model.faces import Element, Face, GroupElement, ImageElement, TextElement, flows
from pnp.model.flow import Obstacle, Placement
from pnp.model.geometry import IDENTITY, Area, Matrix, bounds_of, rotation
from pnp.text.lines import SLACK

_MOST_REMEMBERED = 512  # outlines; a deck repeats a few badges


class Arrangement(NamedTuple):
    face: Face
    faults: list[Fault]
    text_scales: dict[str, float]  # how far the text of each stack that fits had to shrink, by its name


class _CycleError(Exception):
    """An element's place depends on itself."""


class Arranger:
    def __init__(self, art_files: ArtFiles) -> None:
        self.art_files = art_files
        self._outlines: dict[tuple[Element, Matrix, float], Obstacle | None] = {}

    def arranged(self, face: Face) -> Arrangement:
        result = Arrangement(face, [], {})
        elements = _Siblings(self, result, face.elements, None, IDENTITY).all_settled()
        return result._replace(face=replace(face, elements=elements))

    def outline(self, element: Element, matrix: Matrix, gap: float) -> Obstacle | None:
        key = element, matrix._replace(e=0.0, f=0.0), gap
        if key not in self._outlines:
            if len(self._outlines) >= _MOST_REMEMBERED:
                self._outlines.clear()
            self._outlines[key] = silhouette(Sketch(self.art_files).alone(element), key[1], gap)
        found = self._outlines[key]
        return found and found.moved(matrix.e, matrix.f)

    def aspect_of(self, image: ImageElement) -> float:
        """Art that cannot be opened is reported when it is drawn."""
        if not image.art.digest:
            return 1.0
        try:
            art = self.art_files.open(image.art, image.page)
            window = window_of(image, art.width, art.height)
        except ArtError:
            return 1.0
        return art.width * window.width / (art.height * window.height)


class _Siblings:
    """The elements of a face or a group. Each is settled when first asked for, so any may name another."""

    def __init__(
        self,
        arranger: Arranger,
        result: Arrangement,
        elements: tuple[Element, ...],
        outer: "_Siblings | None",
        outward: Matrix,
    ) -> None:
        self.arranger = arranger
        self._result = result
        self._elements = elements
        self._outer = outer
        self._outward = outward  # from these elements' coordinates to those of `outer`
        self._settled: dict[int, Element | None] = {}  # None while it is being settled
        self._by_name: dict[str, list[int]] = {}
        for index, element in enumerate(elements):
            self._by_name.setdefault(element.name.rpartition(".")[2], []).append(index)

    def all_settled(self) -> tuple[Element, ...]:
        return tuple(map(self._element, range(len(self._elements))))

    def _element(self, index: int) -> Element:
        element = self._elements[index]
        if index not in self._settled:
            self._settled[index] = None
            try:
                self._settled[index] = self._settle(element) if flows((element,)) else element
            except _CycleError:
                message = (
                    "it and another element are each placed relative to the other; remove one `avoid`, "
                    "`below`, `above`, `left_of` or `right_of`"
                )
                self._settled[index] = self._failed(element, "circular-place", message)
        if (settled := self._settled[index]) is None:
            raise _CycleError
        return settled

    def _failed(self, element: Element, code: str, message: str) -> Element:
        """Reports an error, and gives a stand-in that draws nothing."""
        self._result.faults.append(Fault("error", code, element.name, message))
        return GroupElement(name=element.name, area=Area(*element.area[:2], 0.0, 0.0), elements=())

    def _named(self, name: str, matrix: Matrix = IDENTITY) -> Iterator[tuple[Element, Matrix]]:
        """The nearest elements of this name, each with a matrix that brings it to where the search began."""
        if name in self._by_name:
            yield from ((self._element(index), matrix) for index in self._by_name[name])
        elif self._outer and self._outward.scale:
            yield from self._outer._named(name, self._outward.inverse().then(matrix))

    def obstacles(self, placement: Placement, unturn: Matrix) -> tuple[Obstacle, ...]:
        found = (each for name in placement.avoid for each in self._named(name, unturn))
        return tuple(filter(None, (self.arranger.outline(*each, placement.avoid_gap) for each in found)))

    def with_contents_settled(
        self, group: GroupElement, faults: list[Fault], turn: Matrix = IDENTITY
    ) -> GroupElement:
        if not flows(group.elements):
            return group
        outward = group.inward.then(rotation(group.rotate, group.area.centre)).then(turn)
        inner = _Siblings(self.arranger, self._result._replace(faults=faults), group.elements, self, outward)
        return replace(group, elements=inner.all_settled())

    def _settle(self, element: Element) -> Element:
        placement, before = element.placement or NO_PLACEMENT, element.area
        if placement.anchors:
            element = replace(resized(element, self._anchored(element, placement)), placement=placement)
        turn = rotation(element.rotate, element.area.centre)
        if isinstance(element, GroupElement):
            if element.stack:
                return self._stack(element, turn)
            element = self.with_contents_settled(element, self._result.faults)
        elif isinstance(element, TextElement):
            found = self.obstacles(placement, turn.inverse())
            element = replace(
                element, obstacles=tuple(o.moved(-element.area.x, -element.area.y) for o in found)
            )
        if element.area.width < before.width - SLACK or element.area.height < before.height - SLACK:
            self._result.faults.extend(_lack_of_room(element, before))
        return replace(element, placement=None)

    def _anchored(self, element: Element, placement: Placement) -> Area:
        edges: dict[str, float] = {}
        for anchor in placement.anchors:
            indexes = [index for name in anchor.targets for index in self._by_name.get(name, ())]
            if indexes:
                other = bounds_of(
                    c for index in indexes for c in visible_area(self._element(index)).corners()
                )
                other = other.grown(anchor.distance)
                sides = {"below": other.bottom, "above": other.y, "right_of": other.right, "left_of": other.x}
                edges[anchor.side] = sides[anchor.side]
        x, y, width, height = element.area
        x, width = _between(edges.get("right_of"), edges.get("left_of"), x, width, placement.fixed_width)
        y, height = _between(edges.get("below"), edges.get("above"), y, height, placement.fixed_height)
        return Area(x, y, width, height)

    def _stack(self, group: GroupElement, turn: Matrix) -> Element:
        try:
            laid, scale = fitted_stack(group, _AroundStack(self, turn))
        except TooIntricateError:
            message = "it has too many stacks inside other stacks; use fewer levels"
            return self._failed(group, "limit", message)
        self._result.faults.extend(laid.faults)
        if max(laid.too_wide, laid.too_tall) > SLACK:
            self._result.faults.append(
                Fault("error", "text-overflow", group.name, _overflow(group, laid, scale))
            )
        elif laid.fits:
            self._result.text_scales[group.name] = min(scale, self._result.text_scales.get(group.name, 1.0))
        if not group.rotate:
            return laid.element
        # It turns about the centre of its box, of which it may fill only a part.
        area = laid.element.area
        x, y = turn.apply(*area.centre)
        return replace(laid.element, area=area._replace(x=x - area.width / 2, y=y - area.height / 2))


class _AroundStack:
    """See pnp.draw.flow.stacks.Surroundings."""

    def __init__(self, siblings: _Siblings, turn: Matrix) -> None:
        self._siblings, self._turn = siblings, turn
        self.aspect_of = siblings.arranger.aspect_of

    def obstacles(self, placement: Placement) -> tuple[Obstacle, ...]:
        return self._siblings.obstacles(placement, self._turn.inverse())

    def with_contents_settled(self, group: GroupElement) -> tuple[GroupElement, list[Fault]]:
        """The faults are reported only if the stack keeps this attempt."""
        faults: list[Fault] = []
        return self._siblings.with_contents_settled(group, faults, self._turn), faults


def _lack_of_room(element: Element, before: Area) -> Iterator[Fault]:
    """For an element that was placed against others, and so made smaller. A text reports its own overflow."""
    area = element.area
    if isinstance(element, GroupElement) and not element.clip:
        taken = visible_area(replace(element, rotate=0.0))
        if (excess := max(taken.right - area.right, taken.bottom - area.bottom)) > SPILL:
            yield spilt(element, excess)
    elif not isinstance(element, TextElement):
        least = SLIVER if isinstance(element, ImageElement) else SLACK
        if area.width < min(least, before.width) or area.height < min(least, before.height):
            yield squeezed(element, area)


def _between(
    start: float | None, end: float | None, at: float, length: float, fixed: bool
) -> tuple[float, float]:
    """Places it along one axis. An element with its own length moves, unless both of its ends are set."""
    if start is None:
        start = end - length if fixed and end is not None else at
    if end is None:
        end = start + length if fixed else at + length
    return start, max(end - start, 0.0)


def _overflow(group: GroupElement, laid: Laid, scale: float) -> str:
    excess = " and ".join(
        f"{excess_length(by)} too {word}"
        for by, word in ((laid.too_wide, "wide"), (laid.too_tall, "tall"))
        if by > SLACK
    )
    shrink = "lower min_font_size" if scale < 1 else "let its text shrink with min_font_size"
    return (
        f"its contents do not fit: they are {excess} for its {round(group.area.width, 1):g} x "
        f"{round(group.area.height, 1):g} mm box; shorten the text, enlarge the box or {shrink}"
    )
