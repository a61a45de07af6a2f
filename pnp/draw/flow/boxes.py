"""One element of a stack, given the room that it has."""

import math
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from pnp.draw.inspection import Fault
from pnp.model.faces import Element, GroupElement, ImageElement, ShapeElement, TextElement, TextStyle
from pnp.model.flow import Align, Obstacle, Placement
from pnp.model.geometry import POINT, Area, bounds_of, bounds_under, rotation
from pnp.text.font import FontError
from pnp.text.lines import SLACK
from pnp.text.typeset import SHARE_ABOVE, measure, typeset
from pnp.text.words import Paragraph, paragraphs_of

NO_PLACEMENT = Placement()
STEP_DOWN = 0.5  # millimetres at a time, to move a picture off an obstacle
_TRIES = 4
_CLOSE_ENOUGH = 0.5  # millimetres of spare height that are not worth another try
SPILL = 0.5  # millimetres by which a group's elements may pass its room unremarked
SLIVER = 2.0  # millimetres: a picture that is left less room than this cannot be made out
_FLOURISH = 0.05  # ems that a text's box is wider than its lines, for letters that lean out of them


class Room(Struct, frozen=True, gc=False):
    """Where an element starts and what it may take, in the coordinates of the outermost stack's area."""

    x: float
    y: float
    width: float
    height: float | None = None  # None if it is as tall as it needs
    fills_width: bool = True  # otherwise it is only as wide as it needs
    obstacles: tuple[Obstacle, ...] = ()
    min_font_size: float | None = None
    align: Align = "start"  # for a text that has none of its own


class Laid(Struct, frozen=True):
    element: Element  # with its area settled
    too_wide: float = 0.0  # by how much a stack's elements pass its room
    too_tall: float = 0.0
    cramped: bool = False  # a text does not fit its own box, which is reported when it is drawn
    blocked: bool = False  # a picture lies on an obstacle
    faults: tuple[Fault, ...] = ()  # reported only if the stack keeps this attempt

    @property
    def fits(self) -> bool:
        return not self.cramped and max(self.too_wide, self.too_tall) <= SLACK


Lay = Callable[[Element, Room], Laid]


class Run(Struct, frozen=True):
    """Elements that have been laid one after another, and the area that they take."""

    parts: list[Laid]
    area: Area
    too_wide: float = 0.0


def placement_of(element: Element) -> Placement:
    return element.placement or NO_PLACEMENT


def no_room(element: Element, message: str) -> Fault:
    return Fault("warning", "no-room", element.name, message)


def squeezed(element: Element, area: Area) -> Fault:
    return no_room(
        element,
        f"the other elements leave it only {round(area.width, 1):g} x {round(area.height, 1):g} mm; shorten "
        "the text, or give this element a `width` or `height` of its own",
    )


def spilt(group: GroupElement, excess: float) -> Fault:
    return no_room(
        group,
        f"its elements reach {excess:.1f} mm past the room that is left for it, because a group does not "
        "shrink; give it a `size`, or use a stack",
    )


def natural_width(lay: Lay, element: Element, room: Room) -> float:
    """How much of the room's width it needs, with nothing in the way."""
    if placement_of(element).fixed_width:
        return element.area.width
    return lay(element, Room(0.0, 0.0, room.width, None, False, (), room.min_font_size)).element.area.width


def using_spare(room: Room, lay: Callable[[float], tuple[Run, float]]) -> Run:
    """Shares out the room's spare height. Text that moves past an obstacle changes height, so it retries."""
    best, used = lay(0.0)
    if room.height is None:
        return best
    shared, step = 0.0, room.height - used
    for tries in range(_TRIES):
        if step <= (_CLOSE_ENOUGH if tries else SLACK):
            break
        run, used = lay(shared + step)
        if used <= room.height + SLACK:
            best, shared, step = run, shared + step, room.height - used
        else:
            step /= 2
    return best


def moved(element: Element, right: float, down: float) -> Element:
    x, y, width, height = element.area
    return replace(element, area=Area(x + right, y + down, width, height))


def resized(element: Element, area: Area) -> Element:
    """The element in another area, with its placement applied."""
    size = {"width": area.width, "height": area.height}
    if isinstance(element, ShapeElement):
        return replace(element, area=area, placement=None, shape=replace(element.shape, **size))
    if isinstance(element, ImageElement | GroupElement) and element.clip:
        return replace(element, area=area, placement=None, clip=replace(element.clip, **size))
    return replace(element, area=area, placement=None)


def visible_area(element: Element) -> Area:
    """What a settled element takes up: for text its lines, and for a group what it holds."""
    area = element.area
    if isinstance(element, TextElement) and not element.along:
        area = lines_area(element)
    elif isinstance(element, GroupElement) and not element.clip and not element.stack and element.elements:
        corners = (corner for each in element.elements for corner in visible_area(each).corners())
        area = bounds_under(bounds_of(corners), element.inward)
    return bounds_under(area, rotation(element.rotate, element.area.centre)) if element.rotate else area


def lines_area(text: TextElement) -> Area:
    try:
        block = typeset(text.spans, text.style, text.area, text.obstacles)
    except FontError:
        return text.area
    across = bounds_of(c for line in block.extents for c in line.corners()) if block.extents else text.area
    above = (
        0.0 if text.obstacles else max(text.area.height - block.height, 0.0) * SHARE_ABOVE[text.style.valign]
    )
    return Area(across.x, text.area.y + above, across.width, block.height)


def blocks(obstacles: tuple[Obstacle, ...], area: Area) -> bool:
    spans = filter(None, (obstacle.between(area.y, area.bottom) for obstacle in obstacles))
    return any(left < area.right and right > area.x for left, right in spans)


class TextBoxes:
    """Measures the texts of one stack, which is laid out several times while they shrink."""

    def __init__(self) -> None:
        self.scale = 1.0
        self.can_shrink = False  # whether any text that was measured is above its smallest size
        self._paragraphs: dict[int, list[Paragraph]] = {}
        self._measured: dict[tuple[object, ...], tuple[float, float]] = {}

    def laid(self, text: TextElement, room: Room) -> Laid:
        style = self._shrunk(text.style, room.min_font_size)
        obstacles = tuple(each.moved(-room.x, -room.y) for each in room.obstacles)
        width, height = self._size(text, style, room.width, obstacles)
        cramped = width > room.width + SLACK or (room.height is not None and height > room.height + SLACK)
        if room.fills_width or obstacles:
            width = room.width
        else:
            width = min(width + _FLOURISH * style.size * POINT, room.width)
        if room.height is None and style.valign != "top":
            style = replace(style, valign="top")
        if style.align == "start" and room.align != "start":
            style = replace(style, align=room.align)
        area = Area(room.x, room.y, width, height if room.height is None else room.height)
        return Laid(
            replace(text, area=area, style=style, obstacles=obstacles, placement=None), cramped=cramped
        )

    def _shrunk(self, style: TextStyle, stack_minimum: float | None) -> TextStyle:
        least = min(style.min_size or stack_minimum or style.size, style.size)
        size = (
            style.size
            if self.scale == 1
            else max(math.floor(style.size * self.scale * 10 + 1e-6) / 10, least)
        )
        self.can_shrink |= size > least
        return replace(style, size=size, min_size=None)

    def _size(
        self, text: TextElement, style: TextStyle, width: float, obstacles: tuple[Obstacle, ...]
    ) -> tuple[float, float]:
        key = (id(text), style.size, width, *((each.x, each.y) for each in obstacles))
        if key not in self._measured:
            try:
                if id(text) not in self._paragraphs:
                    self._paragraphs[id(text)] = paragraphs_of(text.spans, style)
                self._measured[key] = measure(self._paragraphs[id(text)], style, width, obstacles)
            except FontError:  # reported when the text is drawn
                self._measured[key] = 0.0, 0.0
        return self._measured[key]


def laid_picture(image: ImageElement, room: Room, aspect_of: Callable[[ImageElement], float]) -> Laid:
    """A side that is not given follows from the other and the picture's proportions."""
    width, height, own = room.width, room.height, placement_of(image)
    if height is None:
        height = 0.0 if own.grow and room.fills_width else width / aspect_of(image)
    elif not room.fills_width:
        width = min(width, height * aspect_of(image))
    area = Area(room.x, room.y, width, height)
    is_squeezed = min(width, height) < SLIVER if own.grow else width < SLIVER and not own.fixed_width
    faults = (squeezed(image, area),) if is_squeezed and not (own.fixed_width and own.fixed_height) else ()
    return Laid(resized(image, area), blocked=blocks(room.obstacles, area), faults=faults)
