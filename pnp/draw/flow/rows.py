"""The elements of a stack that runs across."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnp.draw.flow.boxes import Lay, Room, Run, natural_width, placement_of, using_spare
from pnp.model.faces import Element, GroupElement, ShapeElement, TextElement
from pnp.model.flow import Stack
from pnp.model.geometry import Area
from pnp.text.lines import SHARE_BEFORE, SLACK
from pnp.text.typeset import SHARE_ABOVE


def laid_across(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> Run:
    return _rows(lay, stack, list(_wrapped(lay, stack, elements, room)) if stack.wrap else [elements], room)


def _wrapped(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> Iterator[list[Element]]:
    row: list[Element] = []
    used = 0.0
    for element in elements:
        width = natural_width(lay, element, room)
        if row and used + width > room.width + SLACK:
            yield row
            row, used = [], 0.0
        row.append(element)
        used += width + stack.gap
    yield row


def _rows(lay: Lay, stack: Stack, rows: Sequence[Sequence[Element]], room: Room) -> Run:
    if len(rows) == 1 and room.height is not None and stack.valign is None:
        return _row(lay, stack, rows[0], room)

    def lowered(spare: float) -> tuple[Run, float]:
        y = top = room.y + spare * SHARE_ABOVE[stack.valign or "top"]
        runs = []
        for row in rows:
            runs.append(_row(lay, stack, row, replace(room, y=y, height=None)))
            y += runs[-1].area.height + stack.gap
        left, right = min(run.area.x for run in runs), max(run.area.right for run in runs)
        area = Area(left, top, right - left, y - stack.gap - top)
        parts = [part for run in runs for part in run.parts]
        return Run(parts, area, max(run.too_wide for run in runs)), area.height + spare

    return using_spare(room, lowered)


def _row(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> Run:
    """Its shapes and stacks stretch to its height, which is that of its room if it has any of those."""
    widths = _widths(lay, stack, elements, room)
    spare = room.width - sum(widths) - stack.gap * (len(widths) - 1)
    spreads = stack.spread and len(elements) > 1 and spare > 0
    gap = stack.gap + (spare / (len(elements) - 1) if spreads else 0.0)
    x = left = room.x + (0.0 if spreads else max(spare, 0.0) * SHARE_BEFORE[stack.align or "left"])
    cells = []
    for width in widths:
        cells.append(replace(room, x=x, width=width, height=None, fills_width=True))
        x += width + gap
    parts = [lay(element, cell) for element, cell in zip(elements, cells, strict=True)]
    stretched = [_stretches_in_row(element, stack) for element in elements]
    height = max([(room.height or 0.0) * any(stretched), *(part.element.area.height for part in parts)])
    for index, (element, cell) in enumerate(zip(elements, cells, strict=True)):
        unused = height - parts[index].element.area.height
        if unused > SLACK and stretched[index]:
            parts[index] = lay(element, replace(cell, height=height))
        elif down := unused * SHARE_ABOVE[stack.valign or "top"]:
            parts[index] = lay(element, replace(cell, y=cell.y + down))
    bottom = max((part.element.area.bottom for part in parts), default=room.y)
    return Run(parts, Area(left, room.y, x - gap - left if parts else 0.0, bottom - room.y), -spare)


def _widths(lay: Lay, stack: Stack, elements: Sequence[Element], room: Room) -> list[float]:
    """Those with no width take what they need, or else equal shares. The rest goes to `grow`."""
    placements = list(map(placement_of, elements))
    widths = [e.area.width if own.fixed_width else 0.0 for e, own in zip(elements, placements, strict=True)]
    left = max(room.width - sum(widths) - stack.gap * (len(widths) - 1), 0.0)
    flexible = [index for index, own in enumerate(placements) if not own.fixed_width]
    growth = {index: own.grow for index, own in enumerate(placements) if own.grow}
    is_flush = room.fills_width and stack.align in (None, "left") and not stack.spread
    if (
        not growth
        and is_flush
        and flexible[-1:] == [len(elements) - 1]
        and isinstance(elements[-1], TextElement)
    ):
        growth = {len(elements) - 1: 1.0}  # it has room to go round an obstacle, and need not be measured
    if any(index not in growth for index in flexible):
        free = replace(room, width=left)
        needs = sorted((natural_width(lay, elements[index], free), index) for index in flexible)
        unclaimed = left
        for number, (need, index) in enumerate(needs):
            claim = min(need, unclaimed / (len(needs) - number))
            unclaimed -= claim
            if index not in growth:
                widths[index], left = claim, left - claim
    for index, share in growth.items():
        widths[index] += left * share / sum(growth.values())
    return widths


def _stretches_in_row(element: Element, stack: Stack) -> bool:
    if placement_of(element).fixed_height:
        return False
    return isinstance(element, ShapeElement) or (
        stack.valign is None and isinstance(element, GroupElement) and bool(element.stack)
    )
