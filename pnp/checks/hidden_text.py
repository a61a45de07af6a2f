"""Checks for text that is drawn but cannot be seen."""

from collections.abc import Iterator, Sequence
from itertools import product

from pnp.checks.legibility import WATERMARK
from pnp.display.layers import Ground, glyph_centres, is_unclipped, layers_of, strength_at
from pnp.draw.inspection import Fault, Inspection, PlacedText
from pnp.model.geometry import IDENTITY, Area, Matrix, bounds_of, bounds_under
from pnp.text.runs import GlyphRun

_SAMPLED = 8  # letters of each run
_MOST_PAIRS = 20_000  # of a run and a layer above it, on one face: more would take minutes
_COMPARED = 40  # how many of the next texts down the face each one is compared with
_MASKED_OUT = 0.3  # of a letter's ink
_MASKED = "a `mask` hides some or all of the text; move the text, or take it out of the masked group"
_COVERED = (
    "a later element covers some or all of the text; elements are drawn in order, so put the text after it, "
    "or move one of them"
)
_CLIPPED = "the text runs outside the `clip` or `radius` of its group, and is cut off; give it a smaller box"


def covered(inspection: Inspection) -> Iterator[Fault]:
    """Text under an opaque shape or picture that is drawn after it, or outside its group's clip or mask."""
    owners = {id(run): text.element.name for text in inspection.texts for run in text.runs}
    above, pairs = Ground(), 0
    hidden: dict[str, str] = {}
    for layer in reversed(layers_of(inspection.items) if owners else []):
        run = layer.item
        if not isinstance(run, GlyphRun):
            above.layers.append(layer)
        elif id(run) in owners and (above.layers or layer.place.clips or layer.place.effects):
            if (pairs := pairs + len(above.layers)) > _MOST_PAIRS:
                break
            letters = glyph_centres(run, layer.matrix, _SAMPLED)
            # A strike-through line hides the middle of the letters, but not their tops and bottoms.
            rise = 0.4 * layer.bounds.height
            if any(all(above.is_opaque_at((x, y + dy)) for dy in (0, -rise, rise)) for x, y in letters):
                hidden[owners[id(run)]] = _COVERED
            elif not all(is_unclipped(layer, letter) for letter in letters):
                hidden[owners[id(run)]] = _CLIPPED
            elif any(strength_at(layer, letter) < _MASKED_OUT for letter in letters):
                hidden[owners[id(run)]] = _MASKED
    for name, message in hidden.items():
        yield Fault("warning", "covered-text", name, message)


def overprinted(inspection: Inspection) -> Iterator[Fault]:
    """Lines of two texts that overlap. The same words printed twice are taken to be a shadow."""
    if len(inspection.texts) < 2:
        return
    # Texts with the same rotation are compared, whichever group or stack they are in.
    groups: dict[tuple[float, ...], list[tuple[Area, int, Sequence[Area]]]] = {}
    for index, text in enumerate(inspection.texts):
        turn, (area, *extents) = _upright(text.matrix, (text.element.area, *text.extents))
        if text.bends:
            area = bounds_of(corner for line in extents for corner in line.corners())
        groups.setdefault(turn, []).append((area, index, extents))
    for texts in groups.values():
        texts.sort(key=lambda text: text[0].y)
        for at, (area, index, lines) in enumerate(texts):
            for other_area, other_index, other_lines in texts[at + 1 : at + _COMPARED]:
                if other_area.y >= area.y + area.height:
                    break
                if _overlap(area, other_area, 0) and any(
                    _overlap(a, b, 0.4) for a, b in product(lines, other_lines)
                ):
                    yield from _clash(*(inspection.texts[each] for each in sorted((index, other_index))))


def _upright(matrix: Matrix, areas: Sequence[Area]) -> tuple[Matrix, Sequence[Area]]:
    """The matrix's rotation, and where the areas lie once that rotation is undone."""
    if matrix is IDENTITY:
        return IDENTITY, areas
    if matrix[:4] == IDENTITY[:4]:
        return IDENTITY, [Area(x + matrix.e, y + matrix.f, width, height) for x, y, width, height in areas]
    turn = Matrix(*(round(part / matrix.scale, 6) for part in matrix[:4]))
    unturned = matrix.then(turn.inverse())
    return turn, [bounds_under(area, unturned) for area in areas]


def _clash(first: PlacedText, second: PlacedText) -> Iterator[Fault]:
    if (
        all(text.runs and text.runs[0].color.alpha > WATERMARK for text in (first, second))
        and first.runs[0].glyphs.texts != second.runs[0].glyphs.texts
    ):
        message = (
            f"the text prints over the text of '{first.element.name.rpartition('.')[2]}'; shorten one, or "
            "give them boxes that do not overlap"
        )
        yield Fault("warning", "overprinted-text", second.element.name, message)


def _overlap(one: Area, other: Area, share: float) -> bool:
    """Whether they overlap both across and down, by more than this share of the smaller height."""
    least = share * min(one.height, other.height)
    return (
        min(one.y + one.height, other.y + other.height) - max(one.y, other.y) > least
        and min(one.x + one.width, other.x + other.width) - max(one.x, other.x) > least
    )
