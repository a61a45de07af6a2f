"""Whether a face can be read: its text's size, place and contrast, and its colours in grey."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from operator import itemgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from pnp.display.drawing import ImageItem
from pnp.display.layers import Ground, Layer, glyph_centres, layers_of, letter_color, over
from pnp.display.outlines import depth_within
from pnp.draw.inspection import Fault, Inspection, PlacedText
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Asset, Placed, Span
from pnp.model.game import Piece
from pnp.model.geometry import IDENTITY, POINT, Point, flattened, transformed
from pnp.model.shapes import Shape, outline
from pnp.text.runs import GlyphRun

_SMALLEST, _SMALLEST_STAMP = 7.0, 5.0  # points
_CONTRAST = 3.0
_FAINT_SHARE = 0.25  # of a text's letters: a few that cross a dark line do no harm
WATERMARK = 0.5  # text this transparent is meant to be faint, and may lie under or over other text
_GREY_CONTRAST = 1.5
_OVERHANG = 0.3  # millimetres: an italic's tail, or an accent on the first line, may leave a box by this
_COMPARED = 200  # colourings of one design that each new one is compared with

_Reading = tuple[float, Color, Color, Color]  # a letter's contrast, its run's colour, its own, and its ground


def too_small(inspection: Inspection) -> Iterator[Fault]:
    for text in inspection.texts:
        size = text.size if text.matrix is IDENTITY else text.size * text.matrix.scale
        if text.element.style.paragraphs:  # rich text. A superscript is meant to be small
            spans = (span for span in text.element.spans if isinstance(span, Span) and span.text.strip())
            size *= min((span.look.scale for span in spans if not span.look.rise), default=1.0)
        least = _SMALLEST_STAMP if text.stamp else _SMALLEST
        if size < least - 0.05:
            fix = _how_to_enlarge(text)
            message = f"the text prints at {size:.1f} pt, and under {least:g} pt is hard to read; {fix}"
            yield Fault("warning", "small-text", text.element.name, message)


def _how_to_enlarge(text: PlacedText) -> str:
    shrunk = text.size < text.element.style.size
    if text.element.is_pip:
        return f"{'shorten it, or ' * shrunk}raise pip_size and make sure that the box holds all the pips"
    return "shorten it, enlarge its box or raise min_font_size" if shrunk else "raise its font_size"


def outside_safe_area(inspection: Inspection) -> Iterator[Fault]:
    face = inspection.face
    shape = face.shape
    margin = face.safe - _OVERHANG
    # Most text lies well inside a rectangle, which is a quick test.
    inset = max(margin, shape.radius) if shape.name == "rect" else math.inf
    right, bottom = shape.width - inset, shape.height - inset
    for text in inspection.texts:
        a, b, c, d, across, down = text.matrix
        if (a, b, c, d) == (1, 0, 0, 1) and all(
            inset <= x + across <= right - width and inset <= y + down <= bottom - height
            for x, y, width, height in text.extents
        ):
            continue
        corners = (text.matrix.apply(*corner) for line in text.extents for corner in line.corners())
        depth = min(depth_in(shape, corner) for corner in corners)
        if depth < margin and text.runs:
            # A line's box has empty corners, which a round or pointed piece may cut off at no cost.
            depth = min((depth_in(shape, point) for point in _inked_points(text)), default=depth)
        if depth < margin:
            fate = "will be cut off" if depth < 0 else "may be lost in cutting"
            message = (
                f"the text reaches {face.safe - depth:.1f} mm outside the safe area and {fate}; keep it "
                f"{face.safe:.3g} mm from the edge"
            )
            yield Fault("warning", "outside-safe-area", text.element.name, message)


@lru_cache(maxsize=256)
def _edge(shape: Shape) -> list[list[Point]]:
    return flattened(outline(shape), 8)


@lru_cache(maxsize=4096)
def depth_in(shape: Shape, point: Point) -> float:
    """How far a point lies inside the trim; negative outside it."""
    if shape.name == "circle" and shape.width == shape.height:
        return shape.width / 2 - math.dist(point, shape.area.centre)
    if shape.name == "rect" and not shape.radius:
        return min(*point, shape.width - point[0], shape.height - point[1])
    return depth_within(_edge(shape), point)


def _inked_points(text: PlacedText) -> Iterator[Point]:
    """Points on the letters at the two ends of each run, and at its middle."""
    for run, bend in zip(text.runs, text.bends or repeat(IDENTITY), strict=False):
        unit = run.size * POINT / run.font.units_per_em
        glyphs = run.glyphs
        letters = [each for each, own in zip(glyphs.placed(), glyphs.texts, strict=True) if own.strip()]
        for glyph, right, up in {*letters[:2], *letters[-2:], *letters[len(letters) // 2 :][:1]}:
            x, y = run.x + right * unit, run.y - up * unit
            place = IDENTITY._replace(a=unit, d=-unit, e=x, f=y).then(bend).then(text.matrix)
            for line in flattened(transformed(run.font.outline(glyph), place), 1):
                yield from line


def low_contrast(inspection: Inspection, *, images: bool) -> Iterator[Fault]:
    """Without `images`, text that lies on a bitmap is skipped, so that none is decoded."""
    owners = {id(run): index for index, text in enumerate(inspection.texts) for run in text.runs}
    if not owners:
        return
    beneath = Ground()
    readings: dict[int, list[_Reading]] = {}
    for layer in layers_of(inspection.items):
        run = layer.item
        if not isinstance(run, GlyphRun):
            beneath.layers.append(layer)
        elif id(run) in owners and run.color.alpha > WATERMARK:
            points = glyph_centres(run, layer.matrix, 8)
            near = (other.item for point in points for other in beneath.near(point))
            if images or not any(isinstance(item, ImageItem) and not item.bitmap.color for item in near):
                edge = run.outline if run.outline_width else None
                for point in points:
                    ground = beneath.color_at(point)
                    ink = _ink_at(layer, point, ground)
                    reading = _contrast(ink, edge, ground), run.color, ink, ground
                    readings.setdefault(owners[id(run)], []).append(reading)
    for index, seen in readings.items():
        faint = sorted((reading for reading in seen if reading[0] < _CONTRAST), key=itemgetter(0))
        if len(faint) > _FAINT_SHARE * len(seen) or _one_color_is_faint(seen):
            ratio, _, ink, ground = faint[len(faint) // 2]
            element = inspection.texts[index].element
            change = "darken" if ground.luminance > 0.18 else "lighten"
            others = (
                " or change the pip's fill" if element.is_pip else ", outline it or put a panel behind it"
            )
            message = (
                f"the text ({ink.hex}) has a contrast of {math.floor(ratio * 10) / 10:g} with what is "
                f"beneath it ({ground.hex}), and needs {_CONTRAST:g}; {change} it{others}"
            )
            yield Fault("warning", "low-contrast", element.name, message)


def _ink_at(layer: Layer, point: Point, ground: Color) -> Color:
    """A mask is left out, as `covered` reports what one hides."""
    ink = letter_color(layer, point)
    return ink if layer.blend == "normal" else over(ink, ground, layer.blend)


def _one_color_is_faint(readings: Sequence[_Reading]) -> bool:
    """Whether all the words in some one colour are faint."""
    return bool({own for _, own, *_ in readings} - {own for ratio, own, *_ in readings if ratio >= _CONTRAST})


@lru_cache(maxsize=4096)
def _contrast(ink: Color, edge: Color | None, ground: Color) -> float:
    plain = over(ink, ground).contrast(ground)
    if edge is None:
        return plain
    edge = over(edge, ground)
    return max(plain, over(ink, edge).contrast(edge))


def alike_in_grey(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Fault]]:
    """Pieces that differ from an earlier one only in colours, none of which differ enough in grey."""
    designs: dict[Any, dict[tuple[Color, ...], Piece]] = {}
    for piece in pieces:
        found: list[Color] = []
        colorings = designs.setdefault(_colorless(tuple(piece.faces.values()), found), {})
        colors = tuple(found)
        if colors in colorings:
            continue
        for others, other in colorings.items():
            pairs = [(a, b) for a, b in zip(colors, others, strict=True) if a != b]
            ratio, own, theirs = max((_grey_contrast(a, b), a, b) for a, b in pairs)
            if ratio < _GREY_CONTRAST:
                message = (
                    f"it differs only in colour from '{other.key}' ({own.hex} and {theirs.hex}), and in "
                    f"grey their contrast is {ratio:.1f}; colour-blind players need a symbol or a word on "
                    "each"
                )
                yield piece, Fault("warning", "colour-alone", "", message)
                break
        if len(colorings) < _COMPARED:
            colorings[colors] = piece


@lru_cache(maxsize=4096)
def _grey_contrast(one: Color, other: Color) -> float:
    return over(one, WHITE).contrast(over(other, WHITE))


def _colorless(value: Any, colors: list[Color]) -> Any:
    """The value without its colours, names and stamps. The colours are added to `colors`."""
    if isinstance(value, Color):
        colors.append(value)
        return Color
    if isinstance(value, Asset):
        return value.digest or value.path
    if isinstance(value, Struct) and not isinstance(value, Shape):
        fields = astuple(value)
        if isinstance(value, Placed):
            fields = () if value.stamp else tuple(field for field in fields if field is not value.name)
        return _colorless(fields, colors)
    if type(value) is tuple:
        return tuple(_colorless(each, colors) for each in value)
    return value
