"""The elements of a stack that runs down."""

from collections.abc import Sequence

from msgspec.structs import replace

from pnp.draw.flow.boxes import STEP_DOWN, Laid, Lay, Room, Run, natural_width, placement_of, using_spare
from pnp.model.faces import Element, GroupElement
from pnp.model.flow import Stack
from pnp.model.geometry import Area
from pnp.text.lines import SHARE_BEFORE, SLACK
from pnp.text.typeset import SHARE_ABOVE

_MOST_COLUMNS = 12


def laid_down(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> Run:
    if not room.fills_width:
        widest = max((natural_width(lay, element, room) for element in elements), default=0.0)
        room = replace(room, width=min(widest, room.width), fills_width=True)
    if stack.wrap and room.height is not None:
        return using_spare(room, lambda spare: _lowered_columns(lay, stack, elements, room, spare))
    return using_spare(room, lambda spare: _column(lay, stack, elements, room, spare))


def _column(
    lay: Lay, stack: Stack, elements: Sequence[Element], room: Room, spare: float
) -> tuple[Run, float]:
    """With `spare` millimetres shared out. Also gives the height that this uses, spare and all."""
    growth = sum(placement_of(element).grow for element in elements)
    spreads = stack.spread and not growth and len(elements) > 1
    gap = stack.gap + (spare / (len(elements) - 1) if spreads else 0.0)
    outside = 0.0 if growth or spreads else spare
    y = top = room.y + outside * SHARE_ABOVE[stack.valign or "top"]
    parts = []
    for element in elements:
        more = spare * placement_of(element).grow / growth if growth else 0.0
        while (part := _in_column(lay, stack, element, replace(room, y=y, height=None), more)).blocked:
            y += STEP_DOWN
        parts.append(part)
        y += part.element.area.height + gap
    height = y - gap - top if parts else 0.0
    widest = max((part.element.area.width for part in parts), default=0.0)
    return Run(parts, Area(room.x, top, room.width, height), widest - room.width), height + outside


def _in_column(lay: Lay, stack: Stack, element: Element, room: Room, more_height: float) -> Laid:
    """Text takes the whole width and the stack's alignment. Anything else that is aligned is moved."""
    room = replace(room, align=stack.align or "start")
    if stack.align and (placement_of(element).fixed_width or isinstance(element, GroupElement)):
        width = natural_width(lay, element, room)
        room = replace(room, x=room.x + (room.width - width) * SHARE_BEFORE[stack.align], width=width)
    part = lay(element, room)
    return lay(element, replace(room, height=part.element.area.height + more_height)) if more_height else part


def _lowered_columns(
    lay: Lay, stack: Stack, elements: Sequence[Element], room: Room, spare: float
) -> tuple[Run, float]:
    run = _columns(lay, stack, elements, replace(room, y=room.y + spare * SHARE_ABOVE[stack.valign or "top"]))
    return run, run.area.height + spare


def _columns(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> Run:
    """As few columns of equal width as hold the elements."""
    assert room.height is not None
    plain = replace(stack, valign="top", spread=False)
    for count in range(1, min(max(len(elements), 1), _MOST_COLUMNS) + 1):
        width = (room.width + stack.gap) / count - stack.gap
        runs, rest = [], list(elements)
        for number in range(count):
            column = replace(room, x=room.x + number * (width + stack.gap), width=width, fills_width=True)
            run = _column(lay, plain, rest, column, 0.0)[0]
            taken = sum(part.element.area.bottom <= room.y + room.height + SLACK for part in run.parts)
            if number < count - 1:
                run, rest = _column(lay, plain, rest[: taken or 1], column, 0.0)[0], rest[taken or 1 :]
            runs.append(run)
        height = max(run.area.height for run in runs)
        if height <= room.height + SLACK or room.width <= count * stack.gap:  # no room for another gap
            break
    parts = [part for run in runs for part in run.parts]
    return Run(parts, Area(room.x, room.y, room.width, height), max(run.too_wide for run in runs))
