"""The painter that is kept for a whole session, and the names of its pictures."""

import hashlib
import secrets
from collections.abc import Iterable
from pathlib import Path

import msgspec

from pnp.display.drawing import Drawing
from pnp.draw.groundwork import Groundwork
from pnp.draw.inspection import Inspection
from pnp.draw.painter import Painter
from pnp.model.faces import (
    Asset,
    Face,
    assets_in,
)
from pnp.model.game import Source
from pnp.model.printing import Ink
from pnp.spec.assets import Assets

# Browsers keep pictures by name, and the next run may be another pnp with other fonts installed.
RUN = secrets.token_hex(8)


class OutdatedError(Exception):
    """The picture requested belongs to a draft whose files have since changed."""


def content_name(*parts: object) -> str:
    try:
        content = msgspec.msgpack.encode((RUN, parts), enc_hook=str)
    except UnicodeEncodeError:  # a file's name need not be Unicode
        content = ascii((RUN, parts)).encode()
    return hashlib.sha256(content).hexdigest()[:24]


class LastingPainter(Painter):
    """A face is drawn when it is first looked at, which may be after its art was saved again."""

    def __init__(self, source: Source, ink: Ink, bleed: float) -> None:
        super().__init__(ink=ink, bleed=bleed)
        self._source = source
        self._used: set[Face] = set()

    def face(self, face: Face) -> Drawing:
        self._used.add(face)
        return super().face(face)

    def turn_to(self, faces: Iterable[Face]) -> None:
        """Keeps the drawings of this draft and the last, including faces that only nets and rulebooks use."""
        self.keep_only([*faces, *self._used])
        self._used = set()

    def _draw(self, face: Face, groundwork: Groundwork | None = None) -> tuple[Drawing, Inspection]:
        assets = set(assets_in(face))
        if not self._as_read(assets):
            raise OutdatedError
        drawn = super()._draw(face, groundwork)
        if not self._as_read(assets):
            self.keep_only(other for other in self._faces if assets.isdisjoint(assets_in(other)))
            raise OutdatedError
        return drawn

    def _as_read(self, assets: set[Asset]) -> bool:
        now = Assets(self._source)
        try:
            return all(
                now.asset(Path(old.path)).digest == old.digest
                for old in assets
                if old.digest and not old.content
            )
        except ValueError:
            return False
