"""A Bitmap's pixels: encoding, decoding, recolouring and sampling them."""

import hashlib
import io
import struct
import warnings
import zlib
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from pnp.display.drawing import Bitmap, Original
from pnp.model.colors import Color
from pnp.model.geometry import INCH

MODES: dict[str, Literal["L", "RGB", "RGBA"]] = {"L": "L", "RGB": "RGB", "RGBA": "RGBA"}
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_PALETTE_TYPE = 3
_SAMPLE = (64, 64)
_FLAT_COLORS = 600  # a sample with more is taken for a photograph
_PREVIEW = 192  # pixels a side, for judging colours


def stored(data: bytes, kind: Literal["jpeg", "png"], mode: str, width: int, height: int) -> Bitmap:
    return Bitmap(hashlib.sha256(data).hexdigest()[:32], kind, MODES[mode], width, height, data)


def encoded(image: Image.Image, kind: Literal["jpeg", "png"]) -> Bitmap:
    buffer = io.BytesIO()
    image.info = {}
    if kind == "jpeg":
        image.save(buffer, "JPEG", quality=95, subsampling=0)
    else:
        image.save(buffer, "PNG", compress_level=3)
    return stored(buffer.getvalue(), kind, image.mode, *image.size)


def lossless(image: Image.Image) -> Bitmap:
    """A rendered RGBA image, without its alpha if it is opaque."""
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] == 255:
        return encoded(image.convert("RGB"), "png")
    # Viewers smooth colour and alpha separately, so the black of transparent pixels would show as a dark
    # fringe.
    colors = image.reduce(4).resize(image.size, Image.Resampling.BILINEAR)
    colors.paste(image, mask=alpha.point([0] + [255] * 255))
    colors.putalpha(alpha)
    return encoded(colors, "png")


def as_png(image: Image.Image, **options: object) -> bytes:
    image.info.clear()  # or Pillow copies the source's profile
    buffer = io.BytesIO()
    image.save(buffer, "PNG", **options)
    return buffer.getvalue()


def png_bytes(image: Image.Image, *, dpi: float = 300) -> bytes:
    """An RGB or RGBA image as a PNG file, favouring speed."""
    if image.resize(_SAMPLE, Image.Resampling.NEAREST).getcolors(_FLAT_COLORS) is None:
        return as_png(image, compress_level=1, dpi=(dpi, dpi))
    return _unfiltered(image, dpi)


def _unfiltered(image: Image.Image, dpi: float) -> bytes:
    """Pillow tries its filters on every row. That pays for photographs; flat art is as small without them,
    in a third of the time."""
    per_metre = round(dpi / INCH * 1000)
    return _png(image, _COLOR_TYPES[image.mode], b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1))


def _png(image: Image.Image, color_type: int, *more_chunks: bytes) -> bytes:
    # A row begins with a zero for "no filter". A byte of padding after each row serves the next.
    rows = memoryview(image.tobytes("raw", image.mode, image.width * len(image.mode) + 1))
    deflate = zlib.compressobj(1)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *image.size, 8, color_type, 0, 0, 0),
        *more_chunks,
        b"IDAT" + deflate.compress(b"\0") + deflate.compress(rows[:-1]) + deflate.flush(),
        b"IEND",
    )
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"".join((b"\x89PNG\r\n\x1a\n", *framed))


def image_of(bitmap: Bitmap) -> Image.Image:
    return opened_bytes(bitmap.data)


def opened_bytes(data: bytes) -> Image.Image:
    """A file that has been checked. Its pixels are decoded on first use, so a JPEG's thumbnail is quick."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow's own pixel limit, and its remarks on odd EXIF
        return Image.open(io.BytesIO(data))


def decoded(bitmap: Bitmap, mode: str) -> Image.Image:
    return image_of(bitmap).convert(mode)


def inks_of(image: Image.Image) -> Image.Image:
    """The CMYK pixels of a JPEG, or of a PNG whose four channels are inks."""
    if image.mode == "RGBA":
        return Image.frombytes("CMYK", image.size, image.tobytes())
    # Pillow takes every CMYK JPEG to be stored inverted, as only those with Adobe's marker are.
    return image if "adobe" in image.info else ImageChops.invert(image)


def with_original(bitmap: Bitmap, original: Original) -> Bitmap:
    return replace(
        bitmap,
        digest=hashlib.sha256(bitmap.digest.encode() + original.data).hexdigest()[:32],
        original=original,
    )


def one_color(alpha: Image.Image, color: Color) -> Bitmap:
    """A single colour, as opaque as a grey image is light. Its PNG's pixels are that image's."""
    if color.alpha < 1:
        alpha = alpha.point(_scaled(color.alpha))
    palette = b"PLTE" + bytes(color[:3]) * 256, b"tRNS" + bytes(range(256))
    data = _png(alpha, _PALETTE_TYPE, *palette)
    return replace(
        stored(data + bytes(color.inks or ()), "png", "RGBA", *alpha.size), source=data, color=color
    )


@lru_cache(maxsize=16)
def _scaled(share: float) -> list[int]:
    return [round(value * share) for value in range(256)]


def tinted(bitmap: Bitmap, tint: Color, *, by_alpha: bool = False) -> Bitmap:
    """Its shape in one colour. Where nothing is transparent, the shape is what is dark, unless `by_alpha`."""
    with image_of(bitmap) as image:
        shape = image.convert("RGBA").getchannel("A")
        if not by_alpha and shape.getextrema()[0] == 255:
            shape = ImageChops.invert(image.convert("L"))
    return one_color(shape, tint)


def as_mask(bitmap: Bitmap) -> Bitmap:
    """White where it is opaque. If nothing is transparent, its own greys."""
    image = decoded(bitmap, "RGBA")
    alpha = image.getchannel("A")
    return encoded(image.convert("L") if alpha.getextrema()[0] == 255 else alpha, "png")


def cut_out(bitmap: Bitmap, box: tuple[int, int, int, int]) -> Bitmap:
    return encoded(_last_decoded(bitmap).crop(box), "png")


@lru_cache(maxsize=1)  # a sheet of sprites is cut up once for each card
def _last_decoded(bitmap: Bitmap) -> Image.Image:
    return decoded(bitmap, bitmap.mode)


def enlarged(bitmap: Bitmap, times: int) -> Bitmap:
    """With each pixel as a square of pixels, which no viewer's smoothing can blur much."""
    size = bitmap.width * times, bitmap.height * times
    return encoded(decoded(bitmap, bitmap.mode).resize(size, Image.Resampling.NEAREST), "png")


def lightened(bitmap: Bitmap, kept: float) -> Bitmap:
    """The bitmap with only the share `kept` of its ink."""
    curve = [round(255 - (255 - value) * kept) for value in range(256)]
    table = curve if bitmap.mode == "L" else curve * 3 + (list(range(256)) if bitmap.mode == "RGBA" else [])
    return encoded(decoded(bitmap, bitmap.mode).point(table), bitmap.format)


@lru_cache(maxsize=32)
def _preview(bitmap: Bitmap) -> Image.Image:
    with image_of(bitmap) as file:
        image = file.convert("RGBA") if bitmap.color else file
        image.thumbnail((_PREVIEW, _PREVIEW), Image.Resampling.BOX)
        return image.convert("RGBA")


def pixel_at(bitmap: Bitmap, x: float, y: float) -> Color:
    """The colour around a point of its unit square."""
    image = _preview(bitmap)
    left, top = min(int(x * image.width), image.width - 1), min(int(y * image.height), image.height - 1)
    red, green, blue, alpha = image.crop((left, top, left + 1, top + 1)).tobytes()
    return Color(red, green, blue, alpha / 255)


def flat_color(bitmap: Bitmap) -> Color | None:
    """The one colour of a symbol on a transparent ground; None for any other picture."""
    if bitmap.mode != "RGBA":
        return None
    image = _preview(bitmap)
    solid = image.getchannel("A").point([255 * (value > 100) for value in range(256)])
    if solid.getextrema() != (0, 255):
        return None
    statistics = ImageStat.Stat(image.convert("RGB"), solid)
    red, green, blue = map(round, statistics.mean)
    return Color(red, green, blue) if max(statistics.stddev) < 25 else None
