"""The box that a placed line inks."""

from pnp.model.geometry import POINT, Area
from pnp.text.lines import Icons
from pnp.text.runs import GlyphRun

Edges = tuple[float, float, float, float]  # left, top, right, bottom


def inked(runs: tuple[GlyphRun, ...], icons: Icons) -> Area | None:
    """None for a blank line."""
    if len(runs) == 1 and not icons:
        edges = _run_edges(runs[0])
    else:
        boxes = [(area.x, area.y, area.right, area.bottom) for _, area in icons]
        edges = _union([*filter(None, map(_run_edges, runs)), *boxes])
    if not edges:
        return None
    left, top, right, bottom = edges
    return Area(left, top, right - left, bottom - top)


def _union(boxes: list[Edges]) -> Edges | None:
    if not boxes:
        return None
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
    start, end = run.words[0], run.words[-1]
    first, last = run.font.inks[start.ids[0]], run.font.inks[end.ids[-1]]
    if not (run.ink and first and last) or start.advances[0] <= 0 or end.advances[-1] <= 0:
        return None
    bottom, top = run.ink
    return first.left, -top, run.advance - end.advances[-1] + last.right, -bottom


def _every_glyph(run: GlyphRun) -> Edges | None:
    boxes: list[Edges] = []
    for glyph, x, up in run.glyphs.placed():
        if ink := run.font.inks[glyph]:
            boxes.append((x + ink.left, -up - ink.top, x + ink.right, -up - ink.bottom))
    return _union(boxes)
