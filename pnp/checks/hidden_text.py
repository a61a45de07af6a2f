"""Words that are printed, but under something else."""

from collections.abc import Iterator
from itertools import combinations, product

from pnp.draw.inspection import Fault, Inspection, PlacedText
from pnp.draw.layers import Ground, glyph_centres, layers_of
from pnp.model.geometry import Area, Matrix
from pnp.text.runs import GlyphRun

_SAMPLED = 8  # letters of each run
_COMPARED = 40  # texts of one group that are held against each other
_WATERMARK = 0.5  # text this transparent is meant to lie under or over other text


def covered(inspection: Inspection) -> Iterator[Fault]:
    """Text under an opaque shape or picture that is drawn after it."""
    owners = {id(run): text.element.name for text in inspection.texts for run in text.runs}
    above = Ground()
    hidden: dict[str, None] = {}
    for layer in reversed(list(layers_of(inspection.items)) if owners else []):
        run = layer.item
        if not isinstance(run, GlyphRun):
            above.layers.append(layer)
        elif id(run) in owners and above.layers:
            letters = glyph_centres(run, layer.matrix, _SAMPLED)
            # A line that strikes the words out hides their middles, but not what is over and under those.
            rise = 0.4 * layer.bounds.height
            if any(all(above.is_opaque_at((x, y + dy)) for dy in (0, -rise, rise)) for x, y in letters):
                hidden[owners[id(run)]] = None
    for name in hidden:
        message = (
            "a later element covers some or all of the text; elements are drawn in order, so put the text "
            "after it, or move one of them"
        )
        yield Fault("warning", "covered-text", name, message)


def overprinted(inspection: Inspection) -> Iterator[Fault]:
    """Lines of two texts in one place. The same words twice are a shadow."""
    groups: dict[Matrix, list[PlacedText]] = {}
    for text in inspection.texts:
        groups.setdefault(text.matrix, []).append(text)
    for texts in groups.values():
        for one, other in combinations(texts[:_COMPARED], 2):
            if (
                _overlap(one.element.area, other.element.area, 0)
                and any(_overlap(a, b, 0.4) for a, b in product(one.extents, other.extents))
                and all(text.runs and text.runs[0].color.alpha > _WATERMARK for text in (one, other))
                and one.runs[0].texts != other.runs[0].texts
            ):
                message = (
                    f"the text prints over that of '{one.element.name.rpartition('.')[2]}'; shorten one, "
                    "or give each a box of its own"
                )
                yield Fault("warning", "overprinted-text", other.element.name, message)


def _overlap(one: Area, other: Area, share: float) -> bool:
    """By more than this share of the lower one's height, both across and down."""
    least = share * min(one.height, other.height)
    return (
        min(one.y + one.height, other.y + other.height) - max(one.y, other.y) > least
        and min(one.x + one.width, other.x + other.width) - max(one.x, other.x) > least
    )
