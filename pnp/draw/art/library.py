"""Art files, each opened once."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from pnp.draw.art.formats import looks_like_svg
from pnp.draw.art.placing import Picture
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.faces import Asset, Face, assets_in


class Art(Protocol):
    width: float  # upright, in any unit
    height: float
    pixels: tuple[int, int] | None  # None for vector art
    losses: tuple[str, ...]  # what it holds that will not print as drawn

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> Picture: ...


class ArtFiles:
    def __init__(self) -> None:
        self._opened: dict[str | None, Art | str] = {}  # by digest: the art, or what is wrong with it

    def open(self, asset: Asset) -> Art:
        if asset.digest not in self._opened:
            try:
                self._opened[asset.digest] = _open(asset.content or _read(Path(asset.path)))
            except ArtError as problem:
                self._opened[asset.digest] = str(problem)
            except OSError as problem:
                raise ArtError(f"cannot be read ({problem.strerror}); check that you can open it") from None
        art = self._opened[asset.digest]
        if isinstance(art, str):
            raise ArtError(art)
        return art

    def keep_only(self, faces: Iterable[Face]) -> None:
        unused = set(self._opened)
        for face in faces:
            if not unused:
                break
            unused -= {asset.digest for asset in assets_in(face)}
        for digest in unused:
            del self._opened[digest]


def _read(path: Path) -> bytes:
    if path.stat().st_size > limits.ART_BYTES:
        raise ArtError(f"is larger than the limit of {limits.ART_BYTES // 10**6} MB; save a smaller copy")
    return path.read_bytes()


def _open(data: bytes) -> Art:
    if looks_like_svg(data):
        from pnp.draw.art.svg.picture import SvgArt

        return SvgArt(data)
    from pnp.draw.art.raster import RasterArt

    return RasterArt(data)
