"""Bitmaps as PDF images, with their compressed bytes untouched wherever PDF can read them."""

import struct
import zlib
from collections.abc import Iterator

from PIL import Image

from pnp.display.bitmaps import as_png, decoded, opened_bytes
from pnp.display.drawing import Bitmap
from pnp.model.colors import Color
from pnp.render.pdf.file import Entries, PdfFile

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}


def embed_bitmap(file: PdfFile, bitmap: Bitmap) -> str:
    size, channels = (bitmap.width, bitmap.height), len(bitmap.mode)
    if bitmap.format == "jpeg":
        return file.late_stream(lambda: bitmap.data, bitmap.digest, _image(*size, channels, "/DCTDecode"))
    if bitmap.color:
        return _embed_one_color(file, bitmap, bitmap.color)
    if bitmap.mode != "RGBA":
        return file.late_stream(lambda: _pixels(bitmap.data), bitmap.digest, _png_image(*size, channels))
    image = decoded(bitmap, "RGBA")
    return embed_image(file, image.convert("RGB"), image.getchannel("A"))


def embed_image(file: PdfFile, image: Image.Image, alpha: Image.Image | None = None, level: int = 6) -> str:
    mask: Entries = {"SMask": embed_image(file, alpha, level=level)} if alpha else {}
    # PNG filters any four channels alike, so it can carry inks.
    channels = Image.frombytes("RGBA", image.size, image.tobytes()) if image.mode == "CMYK" else image
    return embed_png(file, as_png(channels, compress_level=level), len(image.mode), mask)


def embed_png(file: PdfFile, data: bytes, channels: int, more: Entries | None = None) -> str:
    """PDF's Flate filter undoes PNG's row filters, so the pixel data goes in as it is."""
    width, height = struct.unpack_from(">II", data, 16)
    return file.stream(_pixels(data), {**_png_image(width, height, channels), **(more or {})})


def embed_cmyk(file: PdfFile, bitmap: Bitmap, data: bytes) -> str:
    """A CMYK JPEG, or a PNG whose four channels are inks, exactly as it is."""
    if data.startswith(b"\x89PNG"):
        return embed_png(file, data, 4)
    inverted: Entries = {"Decode": [1, 0] * 4} if "adobe" in opened_bytes(data).info else {}
    return file.stream(data, {**_image(bitmap.width, bitmap.height, 4, "/DCTDecode"), **inverted})


def _embed_one_color(file: PdfFile, bitmap: Bitmap, color: Color) -> str:
    # Unless it is asked to interpolate, a viewer shows a shadow's few pixels as squares.
    smooth: Entries = {"Interpolate": "true"}
    entries: Entries = {
        **_image(bitmap.width, bitmap.height, 1, "/FlateDecode"),
        **smooth,
        "ColorSpace": f"[/Indexed/DeviceRGB 0<{color.hex[1:]}>]",
        "BitsPerComponent": 1,
        "SMask": embed_png(file, bitmap.data, 1, smooth),
    }
    return file.stream(zlib.compress(bytes((bitmap.width + 7) // 8 * bitmap.height)), entries)


def _png_image(width: int, height: int, channels: int) -> Entries:
    return {
        **_image(width, height, channels, "/FlateDecode"),
        "DecodeParms": {"Predictor": 15, "Colors": channels, "BitsPerComponent": 8, "Columns": width},
    }


def _pixels(png: bytes) -> bytes:
    return b"".join(_pixel_chunks(png))


def _pixel_chunks(data: bytes) -> Iterator[bytes]:
    start = 8
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        if kind == b"IDAT":
            yield data[start + 8 : start + 8 + length]
        start += length + 12


def _image(width: int, height: int, channels: int, compression: str) -> Entries:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "ColorSpace": _SPACES[channels],
        "BitsPerComponent": 8,
        "Filter": compression,
    }
