"""Lays out a stack: its elements follow one another, and all its text shrinks by one factor."""

import math
from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from pnp.draw.flow.boxes import (
    SPILL,
    STEP_DOWN,
    Laid,
    Room,
    Run,
    TextBoxes,
    blocks,
    laid_picture,
    moved,
    no_room,
    placement_of,
    resized,
    spilt,
    visible_area,
)
from pnp.draw.flow.columns import laid_down
from pnp.draw.flow.rows import laid_across
from pnp.draw.inspection import Fault
from pnp.model.faces import Element, GroupElement, ImageElement, ShapeElement, TextElement, flows
from pnp.model.flow import Obstacle, Placement, Stack
from pnp.model.geometry import Area
from pnp.model.shapes import Shape
from pnp.text.flowing import free_span
from pnp.text.typeset import SHARE_ABOVE

_SCALE_STEPS = 50  # the shared shrink is found to one of these
_MOST_WORK = 200_000  # times that an element is laid; each stack inside another can double it
_NO_HEIGHT = "nothing gives its row a height, so it is not printed; give it a `height`, or a `when`"

SETTLED = Stack()  # marks a group whose area is that of a stack's content


class TooIntricateError(Exception):
    """Laying the stack out would take too long."""


class Surroundings(Protocol):
    """What a stack needs to know of the face around it."""

    def obstacles(self, placement: Placement) -> tuple[Obstacle, ...]: ...

    def aspect_of(self, image: ImageElement) -> float: ...

    def with_contents_settled(self, group: GroupElement) -> tuple[GroupElement, list[Fault]]: ...


def fitted_stack(group: GroupElement, around: Surroundings) -> tuple[Laid, float]:
    """The stack in its own area, with its text as large as fits; and the factor by which that shrank."""
    assert group.stack
    layout = _Layout(around)
    room = Room(*group.area, group.stack.direction == "down", around.obstacles(placement_of(group)))

    def attempt(scale: float) -> Laid:
        layout.start(scale)
        return layout.stack(group, room, outermost=True)

    largest = group.stack.text_scale
    if (laid := attempt(largest)).fits or not layout.texts.can_shrink:
        return laid, largest
    best, low, high = None, 0, round(largest * _SCALE_STEPS)
    middle = _estimate(laid, high, group.area.height)
    while high - low > 1:
        middle = middle if low < middle < high else (low + high) // 2
        if (laid := attempt(middle / _SCALE_STEPS)).fits:
            best, low, middle = laid, middle, 0 if best else middle + 1  # an estimate is seldom far out
        elif not layout.texts.can_shrink:
            break
        else:
            high, middle = middle, _estimate(laid, middle, group.area.height)
    return (best, low / _SCALE_STEPS) if best else (laid, layout.texts.scale)


def _estimate(laid: Laid, step: int, height: float) -> int:
    """The step at which a stack that is too tall may fit: a text's area goes with the square of its size."""
    return int(step * math.sqrt(height / (height + laid.too_tall))) if laid.too_tall > 0 else 0


class _Layout:
    def __init__(self, around: Surroundings) -> None:
        self.texts = TextBoxes()
        self._around = around
        self._work = 0
        self._depends_on_place = False  # whether what was last laid looked at the face around it
        self._in_the_open: dict[tuple[int, Room], Laid | None] = {}

    def start(self, scale: float) -> None:
        self.texts.scale, self.texts.can_shrink = scale, False
        self._in_the_open = {}

    def _laid(self, element: Element, room: Room) -> Laid:
        """Where no obstacle is in the way, an element that was laid in as much room before is only moved."""
        if isinstance(element, GroupElement) or (room.obstacles and isinstance(element, TextElement)):
            key = id(element), replace(room, x=0.0, y=0.0, obstacles=())
            if key not in self._in_the_open:
                before, self._depends_on_place = self._depends_on_place, False
                laid = self._laid_anew(element, key[1])
                self._in_the_open[key] = None if self._depends_on_place else laid
                self._depends_on_place |= before
            if known := self._in_the_open[key]:
                placed = moved(known.element, room.x, room.y)
                if not (room.obstacles and blocks(room.obstacles, placed.area)):
                    return replace(known, element=placed)
        return self._laid_anew(element, room)

    def _laid_anew(self, element: Element, room: Room) -> Laid:
        self._work += 1
        if self._work > _MOST_WORK:
            raise TooIntricateError
        placement = placement_of(element)
        if placement.fixed_width:
            room = replace(room, width=element.area.width, fills_width=True)
        if placement.fixed_height and not (placement.grow and room.height):
            room = replace(room, height=element.area.height)
        if placement.avoid:
            self._depends_on_place = True
            room = replace(room, obstacles=room.obstacles + self._around.obstacles(placement))
        if isinstance(element, TextElement) and not element.along:
            return self.texts.laid(element, room)
        if isinstance(element, ImageElement):
            return laid_picture(element, room, self._around.aspect_of)
        if isinstance(element, GroupElement):
            return self.stack(element, room) if element.stack else self._group(element, room)
        area = Area(room.x, room.y, room.width * room.fills_width, room.height or 0.0)
        if room.obstacles and not placement.fixed_width:  # a divider stops short of an obstacle
            near = [obstacle.moved(-area.x, 0.0) for obstacle in room.obstacles]
            left, right = free_span(near, area.width, area.y, area.bottom)
            area = area._replace(x=area.x + left, width=right - left)
        rigid = placement.fixed_width and placement.fixed_height
        is_flat = not (area.height or placement.fixed_height or placement.grow)
        faults = (no_room(element, _NO_HEIGHT),) if is_flat else ()
        return Laid(resized(element, area), blocked=rigid and blocks(room.obstacles, area), faults=faults)

    def _group(self, group: GroupElement, room: Room) -> Laid:
        """A group's elements keep their places in it, so it reaches as far as they do."""
        self._depends_on_place |= flows(group.elements)
        group, faults = self._around.with_contents_settled(
            replace(group, area=group.area._replace(x=room.x, y=room.y))
        )
        width, height, own = room.width, room.height, placement_of(group)
        if height is None or not own.fixed_width:
            taken = visible_area(replace(group, rotate=0.0))
            width = width if room.fills_width else taken.right - room.x
            height = taken.bottom - room.y if height is None else height
            if not (own.fixed_width or group.clip) and (excess := taken.right - room.x - width) > SPILL:
                faults.append(spilt(group, excess))
        area = Area(room.x, room.y, width, height)
        return Laid(resized(group, area), blocked=blocks(room.obstacles, area), faults=tuple(faults))

    def stack(self, group: GroupElement, room: Room, *, outermost: bool = False) -> Laid:
        """The outermost stack takes as much of its room as it needs; one inside it takes what it is given."""
        stack = group.stack
        assert stack
        top, right, bottom, left = stack.padding
        inner = replace(
            room,
            x=room.x + left,
            y=room.y + top,
            width=max(room.width - left - right, 0.0),
            height=None if room.height is None else room.height - top - bottom,
            align="start",
            min_font_size=stack.min_font_size or room.min_font_size,
        )
        run = self._content(stack, group.elements, inner)
        while outermost and inner.height is not None and any(part.blocked for part in run.parts):
            inner = replace(inner, y=inner.y + STEP_DOWN, height=inner.height - STEP_DOWN)
            run = self._content(stack, group.elements, inner)
        if inner.height is None and run.area.height < stack.min_height - top - bottom:
            room = replace(room, height=stack.min_height)
            run = self._content(stack, group.elements, replace(inner, height=stack.min_height - top - bottom))
        x, y, width, height = run.area
        area = Area(x - left, y - top, width + left + right, height + top + bottom)
        too_tall = 0.0 if room.height is None else max(area.bottom - room.y, stack.min_height) - room.height
        if room.fills_width:
            area = area._replace(x=room.x, width=room.width)
        if room.height is not None and not outermost:
            area = area._replace(y=room.y, height=room.height)
        elif area.height < stack.min_height:
            above = (stack.min_height - area.height) * SHARE_ABOVE[stack.valign or "top"]
            area = area._replace(y=area.y - above, height=stack.min_height)
        parts = tuple(moved(part.element, -area.x, -area.y) for part in run.parts)
        whole = Shape("rect", area.width, area.height, stack.radius)
        if stack.grid:
            elements = (*parts, *_painted(group, stack, _cell_outlines(parts, whole)))
        else:
            elements = (*_painted(group, stack, whole), *parts)
        return Laid(
            replace(group, area=area, elements=elements, stack=SETTLED, placement=None),
            max([run.too_wide, *(part.too_wide for part in run.parts)]),
            max([too_tall, *(part.too_tall for part in run.parts)]),
            any(part.cramped for part in run.parts),
            any(part.blocked for part in run.parts),
            tuple([fault for part in run.parts for fault in part.faults]),
        )

    def _content(self, stack: Stack, elements: Sequence[Element], room: Room) -> Run:
        return (laid_across if stack.direction == "right" else laid_down)(self._laid, stack, elements, room)


def _cell_outlines(rows: Sequence[Element], whole: Shape) -> Shape:
    """As one path, so that a line which two cells share is inked once, and low ink treats all alike."""
    cells = (
        moved(cell, row.area.x, row.area.y).area
        for row in rows
        if isinstance(row, GroupElement)
        for cell in row.elements
        if isinstance(cell, GroupElement)
    )
    data = "".join(
        f"M{x:.4f} {y:.4f}h{width:.4f}v{height:.4f}h{-width:.4f}z" for x, y, width, height in cells
    )
    return replace(whole, name="path", data=data, view=whole.area)


def _painted(group: GroupElement, stack: Stack, shape: Shape) -> tuple[Element, ...]:
    if not stack.fill and not stack.stroke:
        return ()
    return (
        ShapeElement(
            name=group.name,
            area=shape.area,
            shape=shape,
            fill=stack.fill,
            stroke=stack.stroke,
            stroke_width=stack.stroke_width,
        ),
    )
