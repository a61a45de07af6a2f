"""What the back ends read from a Bitmap's encoded bytes."""

import struct
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING

from pnp.draw.drawing import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

APP1, APP2, APP14 = 0xE1, 0xE2, 0xEE  # where a JPEG keeps its EXIF, its ICC profile and Adobe's mark
_START_OF_SCAN = 0xDA
_ICC_LABEL = b"ICC_PROFILE\0"


def jpeg_segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each segment before the pixels. Its body begins four bytes in."""
    start = 2
    while start + 4 <= len(data) and data[start] == 0xFF and data[start + 1] != _START_OF_SCAN:
        if data[start + 1] == 0xFF:  # padding
            start += 1
            continue
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        yield data[start + 1], start, end
        start = end


def _jpeg_bodies(data: bytes, marker: int, label: bytes) -> list[bytes]:
    return [
        data[start + 4 + len(label) : end]
        for found, start, end in jpeg_segments(data)
        if found == marker and data.startswith(label, start + 4)
    ]


def has_inverted_inks(bitmap: Bitmap) -> bool:
    """Adobe's CMYK JPEGs, which are nearly all of them, store full ink as zero."""
    return bitmap.mode == "CMYK" and bool(_jpeg_bodies(bitmap.data, APP14, b"Adobe"))


def png_chunks(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """The kind, start and end of each chunk. Its body lacks the first eight bytes and the last four."""
    start = 8
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        yield kind, start, start + length + 12
        start += length + 12


def color_profile(bitmap: Bitmap) -> bytes | None:
    """A JPEG's own ICC profile, such as a phone's Display P3, if it is whole and suits the pixels."""
    if bitmap.format != "jpeg":
        return None
    # Each part begins with its number and the count of parts.
    profile = b"".join(part[2:] for part in sorted(_jpeg_bodies(bitmap.data, APP2, _ICC_LABEL)))
    space = {"L": b"GRAY", "RGB": b"RGB ", "CMYK": b"CMYK"}.get(bitmap.mode)
    whole = profile[36:40] == b"acsp" and int.from_bytes(profile[:4]) <= len(profile)
    return profile if whole and profile[16:20] == space else None


def decoded(bitmap: Bitmap) -> "Image":
    """The pixels as stored, in the bitmap's mode."""
    from PIL import ImageChops, JpegImagePlugin, PngImagePlugin

    # Not Image.open, which warns about sizes that limits.PIXELS allows.
    reader = JpegImagePlugin.JpegImageFile if bitmap.format == "jpeg" else PngImagePlugin.PngImageFile
    with reader(BytesIO(bitmap.data)) as file:
        deep = file.mode.startswith("I")
        image = (file.point(lambda value: value / 257) if deep else file).convert(bitmap.mode)
    image.info.clear()
    if bitmap.mode == "CMYK" and not has_inverted_inks(bitmap):
        return ImageChops.invert(image)  # Pillow takes every CMYK JPEG for Adobe's
    return image


def in_srgb(bitmap: Bitmap) -> "Image":
    """The pixels as a screen shows them: RGB, or RGBA if the bitmap has alpha."""
    image = decoded(bitmap)
    if profile := color_profile(bitmap):
        from PIL import ImageCms

        try:
            source, screen = BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, screen, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            pass  # viewers, too, ignore a profile that they cannot read
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGB")


def encoded(image: "Image", file_format: str, **options: object) -> bytes:
    buffer = BytesIO()
    image.save(buffer, file_format, **options)
    return buffer.getvalue()
