"""Whether a phone could read each QR code, as it is printed."""

from collections.abc import Iterator
from itertools import product

from pnp.checks.legibility import depth_in
from pnp.display.layers import Ground, layers_of, traced
from pnp.draw.inspection import Fault, Inspection
from pnp.model.colors import Color
from pnp.model.faces import ShapeElement
from pnp.model.geometry import Area, Matrix, encloses
from pnp.model.shapes import Shape, outline

_SMALLEST_SQUARE = 0.35  # millimetres
_CUTTING_ERROR = 1.0  # millimetres
_CONTRAST = 4.0
_SAMPLED = 9  # squares each way
_MOST_MISREAD = 0.08  # of those: error correction allows for a small logo


def unreadable_codes(inspection: Inspection, *, is_cut: bool, colors: bool) -> Iterator[Fault]:
    """Without `colors`, only each code's size and place are checked."""
    for code, matrix in inspection.codes:
        dark = code.elements[-1]
        assert isinstance(dark, ShapeElement) and dark.shape.view
        view = dark.shape.view
        square, count = dark.area.width / view.width, round(view.width + 2 * view.x)
        inked = dark.area.grown(view.x * square)
        depth = min(depth_in(inspection.face.shape, matrix.apply(*corner)) for corner in inked.corners())
        if square * matrix.scale < _SMALLEST_SQUARE:
            message = (
                f"this QR code's squares are {square * matrix.scale:.2f} mm, too small for many phones; make "
                f"it at least {view.width * _SMALLEST_SQUARE + 0.5:.0f} mm wide, or shorten its text"
            )
        elif is_cut and depth < _CUTTING_ERROR:
            message = "part of this QR code may be cut off; move it away from the edge"
        elif not (colors and (message := _misreading(inspection, dark.shape, inked, count, matrix))):
            continue
        yield Fault("warning", "unreadable-qr", code.name, message)


def _misreading(inspection: Inspection, dark: Shape, inked: Area, count: int, matrix: Matrix) -> str:
    """Compares the colours that some squares end up with. Empty if they can be told apart."""
    ground, bars = Ground(), traced(outline(dark))[0]
    ground.layers += layers_of(inspection.items)
    shares = [(round(step * (count - 1) / (_SAMPLED - 1)) + 0.5) / count for step in range(_SAMPLED)]
    darks: list[Color] = []
    lights: list[Color] = []
    for across, down in product(shares, repeat=2):
        point = inked.x + across * inked.width, inked.y + down * inked.height
        (darks if encloses(bars, point) else lights).append(ground.color_at(matrix.apply(*point)))
    ink, paper = _middle(darks), _middle(lights)
    if not _stands_out(ink, paper):
        return "a phone may not read this QR code; make it dark on a light `background`, with nothing over it"
    misread = sum(not _stands_out(each, paper) for each in darks)
    misread += sum(not _stands_out(ink, each) for each in lights)
    if misread > _MOST_MISREAD * _SAMPLED**2:
        return "too much of this QR code is hidden, by another element or by a clip or a mask; move it"
    return ""


def _middle(colors: list[Color]) -> Color:
    return sorted(colors, key=lambda color: color.luminance)[len(colors) // 2]


def _stands_out(ink: Color, paper: Color) -> bool:
    return ink.luminance < paper.luminance and ink.contrast(paper) >= _CONTRAST
