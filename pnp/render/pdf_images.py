"""Bitmaps as PDF images, with their compressed bytes untouched wherever PDF can read them."""

import struct
from collections.abc import Callable

from pnp.draw.drawing import Bitmap
from pnp.render.bitmaps import color_profile, decoded, encoded, has_inverted_inks, png_chunks
from pnp.render.pdf_file import Entries, PdfFile, Value

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_GREY, _TRUE_COLOR, _PALETTE, _WITH_ALPHA = 0, 2, 3, 6  # PNG's colour types
_CHANNELS = {_GREY: 1, _TRUE_COLOR: 3, _PALETTE: 1, _WITH_ALPHA: 4}


def embed_bitmap(file: PdfFile, bitmap: Bitmap, embed_profile: Callable[[bytes, int], str]) -> str:
    if bitmap.format == "jpeg":
        profile = color_profile(bitmap)
        space = ["/ICCBased", embed_profile(profile, len(bitmap.mode))] if profile else _SPACES[bitmap.mode]
        return embed_jpeg(file, bitmap, space)
    _, _, bits, kind, _, _, interlaced = struct.unpack_from(">IIBBBBB", bitmap.data, 16)
    if bitmap.mode != "RGBA" and kind in (_GREY, _TRUE_COLOR, _PALETTE) and bits <= 8 and not interlaced:
        return embed_png(file, bitmap.data, {})
    image = decoded(bitmap)
    mask: Entries = {}
    if image.mode == "RGBA":
        alpha, image = image.getchannel("A"), image.convert("RGB")
        if alpha.getextrema() != (255, 255):
            mask = {"SMask": embed_png(file, encoded(alpha, "PNG"), {})}
    return embed_png(file, encoded(image, "PNG"), mask)


def embed_jpeg(file: PdfFile, bitmap: Bitmap, space: Value) -> str:
    entries = {**_image(bitmap.width, bitmap.height, space, 8), "Filter": "/DCTDecode"}
    if has_inverted_inks(bitmap):
        entries["Decode"] = [1, 0] * 4
    return file.stream(bitmap.data, entries)


def embed_png(file: PdfFile, data: bytes, extra: Entries) -> str:
    """PDF's Flate filter undoes PNG's row filters, so a plain PNG's pixel data goes in as it is."""
    width, height, bits, kind = struct.unpack_from(">IIBB", data, 16)

    def body(wanted: bytes) -> bytes:
        return b"".join(data[start + 8 : end - 4] for name, start, end in png_chunks(data) if name == wanted)

    space: Value = _SPACES["L" if kind == _GREY else "RGB"]
    if kind == _PALETTE:
        palette = body(b"PLTE")
        space = ["/Indexed", space, len(palette) // 3 - 1, f"<{palette.hex()}>"]
    rows = {"Predictor": 15, "Colors": _CHANNELS[kind], "BitsPerComponent": bits, "Columns": width}
    entries = {**_image(width, height, space, bits), "Filter": "/FlateDecode", "DecodeParms": rows, **extra}
    return file.stream(body(b"IDAT"), entries)


def _image(width: int, height: int, space: Value, bits: int) -> Entries:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "ColorSpace": space,
        "BitsPerComponent": bits,
    }
