"""The preflight of ink: which art a press's limit will make lighter."""

from collections.abc import Iterable

from PIL import Image

from pnp.display.bitmaps import decoded
from pnp.display.drawing import Bitmap, Drawing, ImageItem, PathItem
from pnp.display.visitor import leaves
from pnp.model.colors import Color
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
        colors, bitmaps = _paints(drawings)
        peaks = [sum(unlimited.flat(color)) for color in colors]
        for bitmap in bitmaps:
            inks = unlimited.separated(
                decoded(bitmap, "RGB").resize(_SAMPLE, Image.Resampling.NEAREST)
            ).tobytes()
            peaks += map(sum, zip(inks[::4], inks[1::4], inks[2::4], inks[3::4], strict=True))
        if (peak := round(max(peaks, default=0) / 2.55)) > limit + _UNSEEN:
            message = (
                f"the darkest colours of {component.name} would take {peak}% ink; they are held to {limit}%, "
                "and will print a little lighter"
            )
            job.report("note", "ink-limit", message, component.name)


def _paints(drawings: set[Drawing]) -> tuple[set[Color], set[Bitmap]]:
    colors: set[Color] = set()
    bitmaps: set[Bitmap] = set()
    for item, _ in leaves(item for drawing in drawings for item in drawing.items):
        if isinstance(item, ImageItem):
            bitmaps.add(item.bitmap)
        elif isinstance(item, PathItem):
            colors.update(color for color in (item.fill, item.stroke) if color and color.alpha == 1)
    return colors, bitmaps
