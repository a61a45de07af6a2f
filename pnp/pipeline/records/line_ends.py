"""An SVG draws the same with Windows or Unix line ends, but a fingerprint hashes its bytes.

Git and text editors change line ends without being asked. So a piece is also compared with a record as it
would be if its SVG files still had the line ends that they were recorded with.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.faces import Asset
from pnp.model.game import Game, Piece

Digests = dict[str, str]


class _Svg(NamedTuple):
    """The digests of one file."""

    as_saved: str
    unix: str
    windows: str


def unusual_line_ends(game: Game) -> Digests:
    """For a record: each SVG's digest with Unix line ends, to its real digest where that differs."""
    return {svg.unix: svg.as_saved for svg in _svgs(game) if svg.unix != svg.as_saved}


class LineEnds:
    def __init__(self, game: Game, recorded: Mapping[str, str] | None) -> None:
        """`recorded` is None for a record that does not say, whose files may have had either kind."""
        svgs = list(_svgs(game))
        guesses = [{svg.as_saved: (recorded or {}).get(svg.unix, svg.unix) for svg in svgs}]
        if recorded is None:
            guesses.append({svg.as_saved: svg.windows for svg in svgs})
        self._guesses = [guess for guess in guesses if any(now != then for now, then in guess.items())]

    def versions(self, piece: Piece) -> Iterator[Piece]:
        """The piece, and then each way in which it may have been recorded."""
        yield piece
        for digests in self._guesses:
            yield replace(piece, faces={role: _with(digests, face) for role, face in piece.faces.items()})


def _svgs(game: Game) -> Iterator[_Svg]:
    for asset in game.assets:
        path = Path(asset.path)
        if asset.digest and path.suffix.lower() == ".svg" and path.is_relative_to(game.source.project):
            with suppress(OSError):
                saved = path.read_bytes()
                unix = saved.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
                forms = (saved, unix, unix.replace(b"\n", b"\r\n"))
                yield _Svg(*(hashlib.sha256(data).hexdigest() for data in forms))


def _with(digests: Digests, value: Any) -> Any:
    if isinstance(value, Asset):
        return replace(value, digest=digests.get(value.digest or "", value.digest))
    if isinstance(value, Struct):
        return replace(value, **{key: _with(digests, getattr(value, key)) for key in value.__struct_fields__})
    return tuple(_with(digests, item) for item in value) if type(value) is tuple else value
