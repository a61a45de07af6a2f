"""Checks the bleed before an export: finds art that reaches the cut but does not extend past it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from pnp.display.drawing import Drawing
from pnp.display.layers import Ground, layers_of
from pnp.display.outlines import edges, signed_area
from pnp.model.colors import Color
from pnp.model.geometry import Path, Point, flattened
from pnp.targets.job import Job

_SAMPLES = 32  # round the outline
_DEPTHS = (0.7, 1.5)  # millimetres either side of the cut. Art fills both; a thin border does not
_AT_THE_CUT = (0.25,)
_DIFFERENT = 60  # in the channel that differs most, out of 255
_SHARE = 0.3  # of an edge: a badge that touches it does no harm
_NAMED = 3

Probe = tuple[Point, Point]  # a point on the cut, and the direction that leads out from it


def check_bleed(job: Job) -> None:
    for component, pieces in job.by_component():
        flat = [piece for piece in pieces if not piece.form]
        faces = {face for piece in flat for face in piece.faces.values()}
        bare = {face: bare_sides(job.painter.face(face)) for face in faces}
        by_piece = {
            piece.key: [side for face in piece.faces.values() for side in bare[face]] for piece in flat
        }
        found = {key: sides for key, sides in by_piece.items() if sides}
        if found:
            keys = [f"'{key}'" for key in found]
            named = ", ".join(keys[:_NAMED]) + (f" and {len(keys) - _NAMED} more" if keys[_NAMED:] else "")
            edges_named = " and ".join(dict.fromkeys(side for each in found.values() for side in each))
            message = (
                f"{component.name} {named}: the art at the {edges_named} edge does not extend into the "
                "bleed, so a slightly misplaced cut will show a sliver of another colour; make it reach "
                "past the edge, or keep it 3 mm inside"
            )
            job.report("warning", "no-bleed", message, component.name)


def bare_sides(drawing: Drawing) -> list[str]:
    """The sides where the colour just outside the cut differs from the colour just inside."""
    ground = Ground()
    ground.layers += layers_of(drawing.items)
    sides = {side: probes for side, probes in _probes(drawing.cut).items() if probes}

    def bare(depths: tuple[float, ...]) -> list[str]:
        return [
            side
            for side, probes in sides.items()
            if sum(_stops_at(probe, depths, ground) for probe in probes) > _SHARE * len(probes)
        ]

    found = bare(_DEPTHS)
    is_even_border = len(found) == len(sides) and not bare(_AT_THE_CUT)
    return [] if is_even_border else found


def _stops_at(probe: Probe, depths: tuple[float, ...], ground: Ground) -> bool:
    (x, y), (right, down) = probe

    def color(depth: float) -> Color:
        return ground.color_at((x + right * depth, y + down * depth))

    return all(
        max(abs(a - b) for a, b in zip(color(-inside)[:3], color(outside)[:3], strict=True)) > _DIFFERENT
        for inside in depths
        for outside in depths
    )


@lru_cache(maxsize=64)
def _probes(cut: Path) -> dict[str, list[Probe]]:
    sides: dict[str, list[Probe]] = {"top": [], "right": [], "bottom": [], "left": []}
    for point, (right, down) in _evenly_round(flattened(cut, 8)[0]):
        across = abs(right) > abs(down)
        side = ("right" if right > 0 else "left") if across else ("bottom" if down > 0 else "top")
        sides[side].append((point, (right, down)))
    return sides


def _evenly_round(ring: list[Point]) -> Iterator[Probe]:
    outwards = 1 if signed_area(ring) > 0 else -1
    lengths = [math.dist(*edge) for edge in edges(ring)]
    step = sum(lengths) / _SAMPLES
    for ((x, y), (to_x, to_y)), length, end in zip(edges(ring), lengths, accumulate(lengths), strict=True):
        for sample in range(math.ceil((end - length) / step - 0.5), math.ceil(end / step - 0.5)):
            right, down, back = (to_x - x) / length, (to_y - y) / length, end - (sample + 0.5) * step
            yield (to_x - right * back, to_y - down * back), (down * outwards, -right * outwards)
