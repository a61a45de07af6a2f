"""A machine's registration marks, and the part of the page that they leave for art."""

from collections.abc import Iterator

from pnp.display.drawing import Item, PathItem
from pnp.model.colors import BLACK
from pnp.model.findings import OptionError
from pnp.model.geometry import Area, Path, polyline, rectangle
from pnp.model.printing import PrintOptions
from pnp.sheets.marks import lines_path
from pnp.targets.cutter.machines import Cutter

_CLEARANCE = 2.0  # between a mark and any art
_CROSS = 2.0  # from the middle of a cross to the end of an arm
_SMALLEST_AREA = 40.0


def print_areas(cutter: Cutter, options: PrintOptions) -> list[Area]:
    """Each choice of where art may lie: within the machine's reach and the margin, and clear of the marks."""
    paper = options.paper
    reach = cutter.areas.get(paper.name.lower(), (paper.width, paper.height))
    areas = []
    for side, end in _borders(cutter, options):
        side = max(side, options.margin, (paper.width - reach[0]) / 2)
        end = max(end, options.margin, (paper.height - reach[1]) / 2)
        area = Area(side, end, paper.width - 2 * side, paper.height - 2 * end)
        if min(area.width, area.height) - 2 * options.bleed >= _SMALLEST_AREA:
            areas.append(area)
    if not areas:
        raise OptionError(
            f"{paper.name} leaves too little room within the marks of {cutter.title}; "
            "choose a larger --paper, or a smaller --margin or --bleed"
        )
    return areas


def _borders(cutter: Cutter, options: PrintOptions) -> list[tuple[float, float]]:
    """The space that the marks need at the sides, and at the top and bottom."""
    if cutter.marks == "corners":
        # The sensor searches a square at each mark. Art can stay between the squares, or above and below.
        near, clear = cutter.inset + _CLEARANCE, cutter.inset + max(cutter.arm, cutter.square + _CLEARANCE)
        return [(near, clear), (clear, near)]
    return [(0.0, options.margin + 2 * _CROSS + _CLEARANCE / 2 if cutter.marks == "crosses" else 0.0)]


def marks(cutter: Cutter, options: PrintOptions) -> Iterator[Item]:
    paper = options.paper
    if cutter.marks == "crosses":
        yield PathItem(crosses(options), stroke=BLACK, width=0.15)
    elif cutter.marks == "corners":
        near, right, bottom = cutter.inset, paper.width - cutter.inset, paper.height - cutter.inset
        yield PathItem(rectangle(Area(near, near, cutter.square, cutter.square)), BLACK)
        arms = polyline([(right - cutter.arm, near), (right, near), (right, near + cutter.arm)])
        arms += polyline([(near, bottom - cutter.arm), (near, bottom), (near + cutter.arm, bottom)])
        yield PathItem(arms, stroke=BLACK, width=cutter.stroke)


def crosses(options: PrintOptions) -> Path:
    inset, paper = options.margin + _CROSS, options.paper
    centres = (inset, inset), (paper.width - inset, inset), (inset, paper.height - inset)
    arms = ((_CROSS, 0.0), (0.0, _CROSS))
    return lines_path([((x - dx, y - dy), (x + dx, y + dy)) for x, y in centres for dx, dy in arms])
