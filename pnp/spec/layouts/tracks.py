"""The widths of columns and the heights of rows, in a table or in a grid of spaces."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.spec.yaml import value_types as v

TRACKS_HELP = "Each is a length, a percentage, or a share of what is left such as `1x` or `2x`"

_SHARE = re.compile(r"\s*(\d{1,4}(?:\.\d{1,4})?) *(?:x|fr)\s*")


class Track(NamedTuple):
    share: float = 1.0  # of the room that the others leave; 0 if it has a length
    size: v.Relative = (0.0, 0.0)

    def length(self, whole: float) -> float:
        return self.size[0] * whole + self.size[1]


def _track(value: Any) -> Track:
    if isinstance(value, str) and (match := _SHARE.fullmatch(value)):
        track = Track(float(match[1]))
    else:
        track = Track(0.0, v.relative(value))
    if track.share <= 0 and max(track.size) <= 0:
        raise ValueError(f"'{v.text(value)}' leaves no room; each width or height must be above 0")
    return track


TRACKS = v.ValueType(
    lambda value: v.items(value, _track, None, "[30, 1x, 2x]"), v.TEXTS.schema, any_length=True
)


def lengths_of(tracks: Sequence[Track], whole: float, gap: float) -> list[float]:
    """Tracks with gaps between them, in a room of length `whole`."""
    left = whole - gap * (len(tracks) - 1) - sum(track.length(whole) for track in tracks)
    shares = sum(track.share for track in tracks)
    if left < -1e-6 or (shares and left <= 0):
        raise ValueError(
            f"these columns or rows need {whole - left:g} mm or more, and their box has {whole:g} mm"
        )
    return [left * track.share / shares if track.share else track.length(whole) for track in tracks]
