"""Bitmaps as PDF images, with their compressed bytes untouched wherever PDF can read them."""

import struct
from collections.abc import Iterator

from pnp.display.bitmaps import as_png, decoded
from pnp.display.drawing import Bitmap
from pnp.render.pdf.file import Entries, PdfFile

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}


def embed_bitmap(file: PdfFile, bitmap: Bitmap) -> str:
    channels = len(bitmap.mode)
    if bitmap.format == "jpeg":
        return file.stream(bitmap.data, _image(bitmap.width, bitmap.height, channels, "/DCTDecode"))
    if bitmap.mode != "RGBA":
        return embed_png(file, bitmap.data, channels)
    image = decoded(bitmap, "RGBA")
    mask = embed_png(file, as_png(image.getchannel("A")), 1)
    return embed_png(file, as_png(image.convert("RGB")), 3, mask=mask)


def embed_png(file: PdfFile, data: bytes, channels: int, *, mask: str | None = None) -> str:
    """PDF's Flate filter undoes PNG's row filters, so the pixel data goes in as it is.

    Four channels are taken for inks.
    """
    width, height = struct.unpack_from(">II", data, 16)
    entries: Entries = {
        **_image(width, height, channels, "/FlateDecode"),
        "DecodeParms": {"Predictor": 15, "Colors": channels, "BitsPerComponent": 8, "Columns": width},
        **({"SMask": mask} if mask else {}),
    }
    return file.stream(b"".join(_pixel_chunks(data)), entries)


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
