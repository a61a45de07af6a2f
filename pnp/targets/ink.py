"""Checks ink coverage before an export: finds art that a press's ink limit will make lighter."""

from collections.abc import Iterable

from pnp.display.drawing import Bitmap
from pnp.display.paints import paints_in
from pnp.model.colors import Color
from pnp.render.pdf.press import has_own_inks, separated
from pnp.render.pdf.separation import Separator
from pnp.targets.job import Job

_SAMPLE = (48, 48)
_UNSEEN = 5  # per cent of ink


def check_ink(job: Job, profile: bytes | None, limit: int, components: Iterable[str]) -> None:
    unlimited, wanted = Separator(profile, 400), set(components)
    for component, pieces in job.by_component():
        if component.name not in wanted:
            continue
        drawings = {job.painter.face(face) for piece in pieces for face in piece.faces.values()}
        peaks = {False: 0, True: 0}  # by whether the designer gave the inks
        for paint in set(paints_in(item for drawing in drawings for item in drawing.items)):
            own = has_own_inks(paint)
            peaks[own] = max(peaks[own], round(_most_ink(paint, unlimited) / 2.55))
        if peaks[False] > limit + _UNSEEN:
            message = (
                f"the darkest colours of {component.name} would take {peaks[False]}% ink; they are reduced "
                f"to {limit}%, and will print a little lighter"
            )
            job.report("note", "ink-limit", message, component.name)
        if peaks[True] > limit + 1:
            message = (
                f"the CMYK colours or pictures of {component.name} take up to {peaks[True]}% ink, and the "
                f"limit is {limit}%; pnp does not change them, so lighten them or the print may smear"
            )
            job.report("warning", "ink-limit", message, component.name)


def _most_ink(paint: Color | Bitmap, separator: Separator) -> int:
    color = paint if isinstance(paint, Color) else paint.color
    if color:
        return sum(separator.flat(color)) if color.alpha == 1 else 0
    assert isinstance(paint, Bitmap)
    inks = separated(paint, separator, _SAMPLE).tobytes()
    return max(map(sum, zip(inks[::4], inks[1::4], inks[2::4], inks[3::4], strict=True)))
