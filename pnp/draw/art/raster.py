"""PNG, JPEG and WebP, made into bitmaps that every back end shows alike.

A Bitmap's PNG has 8 bits a channel, no palette and no interlacing. Its colours are sRGB, and it
carries no EXIF turn, which a browser would apply a second time.
"""

import io
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace
from PIL import Image, ImageOps, UnidentifiedImageError

from pnp.display.bitmaps import MODES, encoded, inks_of, stored, tinted, with_original
from pnp.display.drawing import Bitmap, ImageItem, Original, StoredFile
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.geometry import IDENTITY, Matrix

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_ORIENTATION = 0x0112
# By EXIF orientation: the stored unit square, onto the upright one.
_TURNS = {
    2: Matrix(-1, 0, 0, 1, 1, 0),
    3: Matrix(-1, 0, 0, -1, 1, 1),
    4: Matrix(1, 0, 0, -1, 0, 1),
    5: Matrix(0, 1, 1, 0, 0, 0),
    6: Matrix(0, 1, -1, 0, 1, 0),
    7: Matrix(0, -1, -1, 0, 1, 1),
    8: Matrix(0, -1, 1, 0, 0, 1),
}
_TOO_MANY = f"the limit is {limits.PIXELS // 10**6} million pixels, so save a smaller copy"


class RasterArt:
    loss_code = ""

    def __init__(self, data: bytes, file: StoredFile | None = None) -> None:
        """With a `file`, data that needs no converting is left on disk."""
        with opened(data) as image:
            self._turn = _turn(image)
            size = image.size if self._turn.a else (image.height, image.width)
            bitmap = _bitmap(image, data, self._turn != IDENTITY)
        self._bitmaps: dict[Color | None, Bitmap] = {
            None: replace(bitmap, source=file) if file and bitmap.source is data else bitmap
        }
        self.pixels: tuple[int, int] | None = size
        self.width, self.height = float(size[0]), float(size[1])
        self.losses: tuple[str, ...] = ()

    def picture(self, tint: Color | None, opacity: float, inches: tuple[float, float]) -> ImageItem:
        if tint and tint not in self._bitmaps:
            self._bitmaps[tint] = tinted(self._bitmaps[None], tint)
        return ImageItem(self._bitmaps[tint], self._turn, opacity)


def upright_in_srgb(data: bytes) -> Bitmap:
    """For a renderer that knows nothing of EXIF turns or colour profiles."""
    with opened(data) as image:
        if _turn(image) == IDENTITY:
            return _bitmap(image, data, False)
        return encoded(_in_srgb(ImageOps.exif_transpose(image), _foreign_profile(image)), "png")


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """An image of which only the header has been read. Whatever goes wrong with it is an ArtError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own pixel limit, and its remarks on odd EXIF
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                if image.width * image.height > limits.PIXELS:
                    raise ArtError(f"is {image.width:,} x {image.height:,} pixels; {_TOO_MANY}")
                yield image
    except Image.DecompressionBombError:
        raise ArtError(f"is too large; {_TOO_MANY}") from None
    except UnidentifiedImageError:
        raise ArtError("is not a PNG, JPEG, WebP, SVG or PDF image, or is damaged; save it as one") from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error, zlib.error) as problem:
        raise ArtError(f"is damaged ({problem}); copy or save it again") from None


def _turn(image: Image.Image) -> Matrix:
    exif = Image.Exif()
    try:
        exif.load(image.info.get("exif", b""))
        orientation = exif.get(_ORIENTATION)
    except (SyntaxError, ValueError, OSError, struct.error):
        return IDENTITY  # damaged EXIF does the picture no harm
    return _TURNS.get(orientation, IDENTITY) if isinstance(orientation, int) else IDENTITY


def _verify_png(data: bytes, row: int, rows: int) -> None:
    """Checks the checksums, and that each row is there, without making pixels of them."""
    parts, at = [], 8
    while (kind := data[at + 4 : at + 8]) != b"IEND":
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if end + 4 > len(data) or zlib.crc32(data[at + 4 : end]) != int.from_bytes(data[end : end + 4]):
            raise ValueError("it is cut short, or its checksum is wrong")
        if kind == b"IDAT":
            parts.append(data[at + 8 : end])
        at = end + 4
    stream, pending, batch = zlib.decompressobj(), b"".join(parts), max(1, 8_000_000 // row)
    for done in range(0, rows, batch):
        wanted = min(batch, rows - done) * row
        filtered, pending = stream.decompress(pending, wanted), stream.unconsumed_tail
        if len(filtered) < wanted or max(filtered[::row]) > 4:  # a row begins with its filter's number
            raise ValueError("rows of it are missing")


def _bitmap(image: Image.Image, data: bytes, turned: bool) -> Bitmap:
    width, height = image.size
    profile = _foreign_profile(image)
    if image.format in ("JPEG", "MPO"):
        if profile or image.mode == "CMYK":
            shown = encoded(_in_srgb(image, profile), "jpeg")
            return with_original(shown, Original("cmyk", data)) if image.mode == "CMYK" else shown
        image.draft(None, (1, 1))
        image.load()  # at an eighth of its size, which is enough to show that it is whole
        return stored(_without_exif(data) if turned else data, "jpeg", image.mode, width, height)
    if image.format == "PNG" and image.mode in MODES and not (profile or turned):
        depth, interlaced = data[24], data[28]
        if depth == 8 and not interlaced and not image.info.keys() & {"transparency", "loop"}:
            _verify_png(data, 1 + width * len(image.mode), height)
            return stored(data, "png", image.mode, width, height)
    image.load()
    lossy = image.format == "WEBP" and data[12:16] == b"VP8 "
    return encoded(_in_srgb(image, profile), "jpeg" if lossy else "png")


def _without_exif(data: bytes) -> bytes:
    """A JPEG less its APP1 segments. The compressed picture is untouched."""
    kept, at = [data[:2]], 2
    while data[at : at + 1] == b"\xff" and data[at + 1 : at + 2] not in (b"\xda", b"\xff"):
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if data[at + 1 : at + 2] != b"\xe1":
            kept.append(data[at:end])
        at = end
    return b"".join([*kept, data[at:]])


def _foreign_profile(image: Image.Image) -> bytes | None:
    """Its ICC profile, unless that is sRGB or a grey one."""
    profile = image.info.get("icc_profile")
    if not profile or profile[16:20] != (b"CMYK" if image.mode == "CMYK" else b"RGB "):
        return None
    from PIL import ImageCms

    try:
        name = ImageCms.getProfileDescription(ImageCms.ImageCmsProfile(io.BytesIO(profile)))
    except (ImageCms.PyCMSError, OSError):
        return None  # viewers ignore a damaged profile too
    return None if "srgb" in name.lower() and "linear" not in name.lower() else bytes(profile)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode == "CMYK":
        image = inks_of(image)
    elif image.mode.startswith("I"):
        deep = image.convert("I")
        clear = image.info.get("transparency")
        image = deep.point(lambda value: value * (1 / 257) + 0.5).convert("L")
        if clear is not None:
            image.putalpha(deep.point([255 * (value != clear) for value in range(65536)], "L"))
            image = image.convert("RGBA")
    elif image.has_transparency_data:
        image = image.convert("RGBA")
    else:
        image = image.convert("L" if image.mode in ("1", "L") and not profile else "RGB")
    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile and mode != "L":
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        except ImageCms.PyCMSError as problem:
            raise ArtError(f"has an unusable colour profile ({problem}); save it as sRGB") from None
    return image.convert(mode)
