"""Call-outs and sidebars: how each kind of box looks."""

from collections.abc import Callable, Sequence

from pnp.documents.document import Block, Callout
from pnp.documents.layout.slices import Backdrop, Column, Slice, height_of, kept, spaced
from pnp.documents.layout.typography import NARROWEST, Typography
from pnp.model.colors import WHITE

Flow = Callable[[Sequence[Block], Typography, Column], list[Slice]]


def box_slices(box: Callout, typography: Typography, column: Column, flow: Flow) -> list[Slice]:
    em = typography.em
    if column.width < (NARROWEST + 2) * em:
        return _title(box, typography, column) + flow(box.blocks, typography, column)
    pad, backdrop = min(0.9 * em, column.width * 0.035), _backdrop(box, typography, column)
    if backdrop.radius:
        pad = 0.9 * em
    inner = column.inset(pad + backdrop.bar_width, pad)
    slices = _title(box, typography, inner) + flow(box.blocks, typography, inner)
    return on_backdrop(slices, backdrop, 0.7 * pad, typography)


def _backdrop(box: Callout, typography: Typography, column: Column) -> Backdrop:
    """The kinds differ in form as well as colour, so that they can be told apart in grey."""
    em, look, ink = typography.em, typography.look, box.ink(typography.look)
    tint = None if look.low_ink else typography.tint
    match box.kind:
        case "tip" | "sidebar":
            return Backdrop(column, tint, radius=0.5 * em, outline=None if tint else typography.hairline)
        case "example":
            return Backdrop(column, None, radius=0.5 * em, outline=ink)
        case "variant":
            return Backdrop(column, None, radius=0.5 * em, outline=ink, dash=(0.35 * em, 0.25 * em))
        case "warning":
            return Backdrop(column, tint and ink.mixed(WHITE, 0.92), ink, 0.28 * em)
    return Backdrop(column, tint, look.accent, 0.28 * em)


def _title(box: Callout, typography: Typography, column: Column) -> list[Slice]:
    if not box.title:
        return []
    size = typography.size * (1.15 if box.kind == "sidebar" else 1.0)
    style = typography.style(size, color=box.ink(typography.look), heading=True, leading=1.25)
    slices = typography.lines(box.title, column, style, bold=typography.bold_headings)
    for piece in slices:
        piece.keep = True
    return spaced(slices, 0.0, 0.3 * typography.em)


def on_backdrop(slices: list[Slice], backdrop: Backdrop, pad: float, typography: Typography) -> list[Slice]:
    if not slices:
        return []
    slices[0].gap = slices[-1].gap_below = 0.0
    slices[-1].keep = True
    slices = [Slice(pad, keep=True, is_padding=True), *slices, Slice(pad, is_padding=True)]
    for piece in {id(piece): piece for own in slices for piece in (own, *own.head)}.values():
        piece.backdrops = (backdrop, *piece.backdrops)
    whole_up_to = typography.room * (0.65 if typography.in_columns else 0.45)
    return kept(slices) if height_of(slices) < whole_up_to else slices
