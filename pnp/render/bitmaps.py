"""Between encoded bytes and Pillow's pixels."""

from io import BytesIO
from typing import TYPE_CHECKING

from pnp.display.drawing import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image


def decoded(bitmap: Bitmap, mode: str) -> "Image":
    from pnp.draw.art.raster import opened

    with opened(bitmap.data) as image:
        return image.convert(mode)


def as_png(image: "Image", **options: object) -> bytes:
    image.info.clear()  # or Pillow copies the source's profile
    buffer = BytesIO()
    image.save(buffer, "PNG", **options)
    return buffer.getvalue()
