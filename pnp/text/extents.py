"""The box that a placed line inks."""

from pnp.model.geometry import POINT, Area
from pnp.text.lines import Icons
from pnp.text.runs import GlyphRun

Edges = tuple[float, float, float, float]  # left, top, right, bottom


def inked(runs: tuple[GlyphRun, ...], icons: Icons) -> Area | None:
    """None for a blank line."""
    boxes: list[Edges] = list(filter(None, map(_run_edges, runs)))
    for _, area in icons:
        boxes.append((area.x, area.y, area.right, area.bottom))
    if not boxes:
        return None
    left, top, right, bottom = boxes[0] if len(boxes) == 1 else _union(boxes)
    return Area(left, top, right - left, bottom - top)


def _union(boxes: list[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _run_edges(run: GlyphRun) -> Edges | None:
    edges = _ends_only(run) or _every_glyph(run)
    if not edges:
        return None
    left, top, right, bottom = edges
    unit, rim = run.size * POINT / run.font.units_per_em, run.outline_width
    return (
        run.x + left * unit - rim,
        run.y + top * unit - rim,
        run.x + right * unit + rim,
        run.y + bottom * unit + rim,
    )


def _ends_only(run: GlyphRun) -> Edges | None:
    """The quick way, for a run whose first and last glyphs are its outermost."""
    font, glyphs = run.font, run.glyphs
    first, last = font.ink(glyphs[0]), font.ink(glyphs[-1])
    if run.offsets or not first or not last or run.advances[0] <= 0 or run.advances[-1] <= 0:
        return None
    bottom, top = font.height_range(glyphs)
    return first.left, -top, sum(run.advances) - run.advances[-1] + last.right, -bottom


def _every_glyph(run: GlyphRun) -> Edges | None:
    boxes: list[Edges] = []
    pen = 0
    offsets = run.offsets or ((0, 0),) * len(run.glyphs)
    for glyph, advance, (right, up) in zip(run.glyphs, run.advances, offsets, strict=True):
        if ink := run.font.ink(glyph):
            boxes.append((pen + right + ink.left, -up - ink.top, pen + right + ink.right, -up - ink.bottom))
        pen += advance
    return _union(boxes) if boxes else None
