"""What is drawn, but cannot be seen."""

from collections.abc import Iterator
from itertools import combinations, product

from pnp.checks.legibility import WATERMARK
from pnp.display.layers import Ground, glyph_centres, is_unclipped, layers_of
from pnp.draw.inspection import Fault, Inspection, PlacedText
from pnp.model.faces import Face, ImageElement
from pnp.model.geometry import Area, Matrix
from pnp.text.runs import GlyphRun

_SAMPLED = 8  # letters of each run
_MOST_PAIRS = 20_000  # of a run and a layer above it, on one face: more would take minutes
_COMPARED = 40  # texts of one group that are compared with each other
_COVERED = (
    "a later element covers some or all of the text; elements are drawn in order, so put the text after it, "
    "or move one of them"
)
_CLIPPED = "the text runs outside the `clip` or `radius` of its group, and is cut off; give it a smaller box"


def covered(inspection: Inspection) -> Iterator[Fault]:
    """Text under an opaque shape or picture that is drawn after it, or outside its group's clip."""
    owners = {id(run): text.element.name for text in inspection.texts for run in text.runs}
    above, pairs = Ground(), 0
    hidden: dict[str, str] = {}
    for layer in reversed(layers_of(inspection.items) if owners else []):
        run = layer.item
        if not isinstance(run, GlyphRun):
            above.layers.append(layer)
        elif id(run) in owners and (above.layers or layer.clips):
            if (pairs := pairs + len(above.layers)) > _MOST_PAIRS:
                break
            letters = glyph_centres(run, layer.matrix, _SAMPLED)
            # A line that strikes the words out hides their middles, but not what is over and under those.
            rise = 0.4 * layer.bounds.height
            if any(all(above.is_opaque_at((x, y + dy)) for dy in (0, -rise, rise)) for x, y in letters):
                hidden[owners[id(run)]] = _COVERED
            elif not all(is_unclipped(layer, letter) for letter in letters):
                hidden[owners[id(run)]] = _CLIPPED
    for name, message in hidden.items():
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
                and all(text.runs and text.runs[0].color.alpha > WATERMARK for text in (one, other))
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


def off_the_piece(face: Face) -> Iterator[Fault]:
    """A picture or an icon that lies wholly outside the trim, as the last of a long `repeat` may."""
    lost = (e for e in face.elements if isinstance(e, ImageElement) and not e.rotate)
    for name in dict.fromkeys(e.name for e in lost if not _overlap(e.area, face.shape.area, 0)):
        message = "it lies off the piece, and is not printed; move it, or give its `repeat` a smaller `step`"
        yield Fault("warning", "off-the-piece", name, message)
