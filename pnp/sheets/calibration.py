"""The calibration sheet. Held against a light, it shows how far a printer shifts the backs.

The back has one long line for each axis. The front has a ladder along each line, whose rungs step sideways by
half a millimetre. The rung that the line covers shows the offset, whatever the drift on the other axis.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.display.drawing import Group, Item, Page, PathItem
from pnp.model.colors import BLACK
from pnp.model.findings import OptionError
from pnp.model.geometry import Area, Matrix, Point, ellipse, translation
from pnp.model.printing import PrintOptions
from pnp.sheets.frames import PRINTER_REACH, STRIP_LINE, duplex_flip
from pnp.sheets.marks import lines_path
from pnp.sheets.strip import TEXT_SIZE, label_strip
from pnp.text.typeset import label, text_width

_STEP = 0.5
_RUNGS = 11  # on each side of the middle one
_SMALLEST_SIDE = 139.0
_LINE = 0.3
_RING = 9.0


class Wording(NamedTuple):
    heading: str
    steps: tuple[str, ...]
    label: tuple[str, ...]  # beside the ruler
    bold: bool = True  # without it, the bold font need not be loaded


def can_calibrate(options: PrintOptions) -> bool:
    return min(options.paper.width, options.paper.height) >= _SMALLEST_SIDE


def calibration_pages(options: PrintOptions, wording: Wording | None = None) -> list[Page]:
    """A front and a back.

    The back is moved by the given offset, so a correct offset reads on the middle rungs.
    """
    paper, wording = options.paper, wording or _for_the_designer(options)
    if not can_calibrate(options):
        raise OptionError(
            f"the calibration sheet needs paper at least {_SMALLEST_SIDE:g} mm each way; try --paper a5"
        )
    flipped = duplex_flip(options)
    roomy = min(paper.width, paper.height) > 200
    edge = 15.0 if roomy else PRINTER_REACH
    words, top = _instructions(wording, paper.width - 2 * edge, edge, 10.0 if roomy else TEXT_SIZE)
    foot = paper.height - PRINTER_REACH - STRIP_LINE
    top += 10.0 if roomy else 0.0  # so that a drifted line stays out of the text
    level = min(foot - 13, top + 150)  # of the Y ladder; the X ladder stands on it
    x_ladder = Area(paper.width / 2, top + 2, 0.0, level - top - (24 if roomy else 12))
    span = min(paper.width - 2 * edge - 10, 170.0)
    y_ladder = Area((paper.width - span) / 2, level, span, 0.0)
    ring = Area(paper.width / 6 - _RING, top + 6, 2 * _RING, 2 * _RING)
    strip = Area(PRINTER_REACH, foot, paper.width - 2 * PRINTER_REACH, STRIP_LINE)
    front = (
        *words,
        *_x_ladder(x_ladder, options.back_offset[0], flipped, wording.bold),
        *_y_ladder(y_ladder, options.back_offset[1], flipped, wording.bold),
        PathItem(ellipse(ring), stroke=BLACK, width=_LINE),
        label_strip(strip, "pnp", list(wording.label)),
    )
    lines = [
        ((x_ladder.x, x_ladder.y - 6), (x_ladder.x, x_ladder.bottom + 6)),
        ((y_ladder.x - 6, level), (y_ladder.right + 6, level)),
    ]
    marks = (
        PathItem(lines_path(lines), stroke=BLACK, width=_LINE),
        PathItem(ellipse(ring.grown(1.5 - _RING)), fill=BLACK),
    )
    back = Group(marks, flipped.then(translation(*options.back_offset)))
    return [Page(paper.width, paper.height, front), Page(paper.width, paper.height, (back,))]


def _for_the_designer(options: PrintOptions) -> Wording:
    given = ",".join(map(_number, options.back_offset))
    steps = (
        f"Print both pages on one sheet at 100% (actual size), flipping on the {options.flip} edge.",
        "Hold the sheet against a light, with this side towards you. If the dot on the back is not in the "
        "ring, the printer flips on the other edge: change its setting or --flip, and print again.",
        "On each ladder, find the rung that lies on the line from the back, and read its number. If the "
        "line runs between two rungs, take the number halfway between theirs.",
        "Build with --back-offset X,Y, or keep back_offset: [X, Y] in the project's printer.yaml. "
        f"This sheet was made with {given}: if that is right, the lines lie on the rungs with bold numbers.",
    )
    return Wording(
        "Line up the backs with the fronts", steps, ("calibration sheet", f"{options.flip}-edge flip")
    )


def _instructions(wording: Wording, width: float, edge: float, size: float) -> tuple[list[Item], float]:
    """The text, and where it ends."""
    leading = size * 0.46
    y = edge + leading
    items: list[Item] = [*label(wording.heading, edge, y, size * 1.5, bold=wording.bold)]
    for number, step in enumerate(wording.steps, 1):
        y += leading / 3
        for line in _wrapped(f"{number}. {step}", size, width):
            y += leading
            items += label(line, edge, y, size)
    return items, y + leading


def _wrapped(text: str, size: float, width: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if text_width(f"{lines[-1]} {word}", size) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _rungs(given: float, length: float) -> Iterator[tuple[float, float, float, str, bool]]:
    """Each rung's start and end, the remaining drift that it shows, its number, and whether it is bold."""
    pitch = length / (2 * _RUNGS + 1)
    for index, step in enumerate(range(-_RUNGS, _RUNGS + 1)):
        yield index * pitch, (index + 0.85) * pitch, -step * _STEP, _number(given + step * _STEP), step == 0


def _rung(start: Point, end: Point) -> PathItem:
    return PathItem(lines_path([(start, end)]), stroke=BLACK, width=_LINE)


def _x_ladder(along: Area, given: float, flipped: Matrix, bold: bool) -> Iterator[Item]:
    yield from label("X", along.x - 24, along.centre[1] + 2, 16.0, bold=bold)
    for start, end, off, number, middle in _rungs(given, along.height):
        x = along.x + flipped.a * off
        yield _rung((x, along.y + start), (x, along.y + end))
        yield from label(number, x + 2.5, along.y + (start + end) / 2 + 0.9, TEXT_SIZE, bold=bold and middle)


def _y_ladder(along: Area, given: float, flipped: Matrix, bold: bool) -> Iterator[Item]:
    yield from label("Y", along.x, along.y - 10, 16.0, bold=bold)
    for index, (start, end, off, number, middle) in enumerate(_rungs(given, along.width)):
        y = along.y + flipped.d * off
        yield _rung((along.x + start, y), (along.x + end, y))
        # On alternate sides if the numbers would touch.
        above = index % 2 and text_width(_number(-abs(given) - _RUNGS * _STEP), TEXT_SIZE) > end - start
        x, baseline = along.x + (start + end) / 2, y - 2 if above else y + 3.8
        yield from label(number, x, baseline, TEXT_SIZE, bold=bold and middle, anchor="center")
