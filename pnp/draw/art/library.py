"""Art files, each opened once."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from pnp.display.drawing import Item, StoredFile
from pnp.draw.art.formats import looks_like_pdf, looks_like_svg
from pnp.draw.art.placing import Picture
from pnp.draw.inspection import ArtError, PlacedImage
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.faces import Asset, Face, assets_in

DPI = 300
_IN_MEMORY = 30_000_000  # bytes of art; bitmaps beyond that are read again when they are written


class Art(Protocol):
    width: float  # upright, in any unit
    height: float
    pixels: tuple[int, int] | None  # None for vector art
    losses: tuple[str, ...]  # features that will not print as drawn
    loss_code: str  # of the findings for those

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> Picture: ...


class SharedItems(NamedTuple):
    items: tuple[Item, ...]
    bitmaps: tuple[PlacedImage, ...]


class ArtFiles:
    def __init__(self, dpi: float = DPI) -> None:
        """`dpi` is the least resolution of vector art that has to be made into pixels."""
        self.shared_items: dict[Hashable, SharedItems] = {}  # by the element that was drawn, and its place
        self._dpi = dpi
        self._opened: dict[tuple[str | None, int], Art | str] = {}  # the art, or what is wrong with it
        self._sizes: dict[tuple[str | None, int], int] = {}
        self._held = 0  # the sum of those

    def open(self, asset: Asset, page: int = 1) -> Art:
        key = asset.digest, page
        if key not in self._opened:
            try:
                data = asset.content or _read(Path(asset.path))
                self._sizes[key] = len(data)
                self._held += len(data)
                self._opened[key] = self._art(asset, data, page)
            except ArtError as problem:
                self._opened[key] = str(problem)
            except OSError as problem:
                raise ArtError(f"cannot be read ({problem.strerror}); check that you can open it") from None
        art = self._opened[key]
        if isinstance(art, str):
            raise ArtError(art)
        return art

    def opened_or_none(self, asset: Asset) -> Art | None:
        try:
            return self.open(asset) if asset.digest else None
        except ArtError:
            return None

    def keep_only(self, faces: Iterable[Face]) -> None:
        self.shared_items.clear()
        unused = {digest for digest, _ in self._opened}
        for face in faces:
            if not unused:
                break
            unused -= {asset.digest for asset in assets_in(face)}
        for key in [key for key in self._opened if key[0] in unused]:
            del self._opened[key]
            self._held -= self._sizes.pop(key, 0)

    def _art(self, asset: Asset, data: bytes, page: int) -> Art:
        if looks_like_pdf(data):
            from pnp.draw.art.pdf import PdfArt

            return PdfArt(data, page, self._dpi)
        if page != 1:
            raise ArtError("is not a PDF, so it has only one page; remove `page`")
        if looks_like_svg(data):
            from pnp.draw.art.svg.picture import SvgArt

            return SvgArt(data, dict(asset.links), self._dpi)
        from pnp.draw.art.raster import RasterArt

        on_disk = StoredFile(asset.path, asset.digest or "") if self._held > _IN_MEMORY else None
        return RasterArt(data, on_disk)


def _read(path: Path) -> bytes:
    if path.stat().st_size > limits.ART_BYTES:
        raise ArtError(f"is larger than the limit of {limits.ART_BYTES // 10**6} MB; save a smaller copy")
    return path.read_bytes()
