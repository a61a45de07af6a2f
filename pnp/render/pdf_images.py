"""Bitmaps as PDF images, with their compressed bytes untouched wherever PDF can read them."""

import struct

from pnp.draw.drawing import Bitmap
from pnp.render.bitmaps import color_profile, decoded, encoded, has_inverted_inks, png_chunks
from pnp.render.pdf_file import Entries, PdfFile, Value

_SPACES = {"L": ("/DeviceGray", 1), "RGB": ("/DeviceRGB", 3), "CMYK": ("/DeviceCMYK", 4)}
_GREY, _TRUE_COLOR, _PALETTE = 0, 2, 3  # PNG's colour types without alpha


def image_entries(width: int, height: int, space: Value, bits: int = 8) -> Entries:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "ColorSpace": space,
        "BitsPerComponent": bits,
    }


class PdfImages:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._profiles: dict[bytes, str] = {}

    def embed(self, bitmap: Bitmap) -> str:
        if bitmap.format == "jpeg":
            return self._jpeg(bitmap)
        _, _, bits, kind, _, _, interlaced = struct.unpack_from(">IIBBBBB", bitmap.data, 16)
        if bitmap.mode != "RGBA" and kind in (_GREY, _TRUE_COLOR, _PALETTE) and bits <= 8 and not interlaced:
            return self._png(bitmap.data, {})
        image = decoded(bitmap)
        mask: Entries = {}
        if image.mode == "RGBA":
            alpha, image = image.getchannel("A"), image.convert("RGB")
            if alpha.getextrema() != (255, 255):
                mask = {"SMask": self._png(encoded(alpha, "PNG"), {})}
        return self._png(encoded(image, "PNG"), mask)

    def _jpeg(self, bitmap: Bitmap) -> str:
        device, channels = _SPACES[bitmap.mode]
        space: Value = device
        if profile := color_profile(bitmap):
            if profile not in self._profiles:
                self._profiles[profile] = self._file.stream(profile, {"N": channels, "Alternate": device})
            space = ["/ICCBased", self._profiles[profile]]
        entries = {**image_entries(bitmap.width, bitmap.height, space), "Filter": "/DCTDecode"}
        if has_inverted_inks(bitmap):
            entries["Decode"] = [1, 0] * 4
        return self._file.stream(bitmap.data, entries)

    def _png(self, data: bytes, extra: Entries) -> str:
        """PDF's Flate filter undoes PNG's row filters, so a plain PNG's pixel data goes in as it is."""
        width, height, bits, kind = struct.unpack_from(">IIBB", data, 16)
        chunks = list(png_chunks(data))
        device, channels = _SPACES["RGB" if kind == _TRUE_COLOR else "L"]
        space: Value = device
        if kind == _PALETTE:
            palette = dict(chunks)[b"PLTE"]
            space = ["/Indexed", "/DeviceRGB", len(palette) // 3 - 1, f"<{palette.hex()}>"]
        entries: Entries = {
            **image_entries(width, height, space, bits),
            "Filter": "/FlateDecode",
            "DecodeParms": {"Predictor": 15, "Colors": channels, "BitsPerComponent": bits, "Columns": width},
            **extra,
        }
        return self._file.stream(b"".join(body for name, body in chunks if name == b"IDAT"), entries)
