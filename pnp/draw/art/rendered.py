"""Vector art that another program makes into pixels, as many as each placement needs."""

import math
from collections.abc import Callable

from pnp.display.bitmaps import tinted
from pnp.display.drawing import Bitmap
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.model.colors import Color

_FEWEST_PIXELS = 256  # on the longer side, so that an icon of any small size is one bitmap
_STEP = 1.2  # sizes go up in steps, so that nearly equal placements share a bitmap
_LONGEST_SIDE = 32_000


class Renderings:
    def __init__(
        self, size: tuple[float, float], dpi: float, render: Callable[[int, int], Bitmap], why: str
    ) -> None:
        """`why` tells the designer why the art must be converted to pixels."""
        self._size, self._dpi, self._render, self._why = size, dpi, render, why
        self._bitmaps: dict[tuple[int, Color | None], Bitmap] = {}

    def bitmap(self, tint: Color | None, inches: tuple[float, float]) -> Bitmap:
        (width, height), longer = self._size, max(self._size)
        needed = max(inches[0] / width, inches[1] / height) * longer * self._dpi
        side = math.ceil(
            _FEWEST_PIXELS * _STEP ** max(0, math.ceil(math.log(needed / _FEWEST_PIXELS, _STEP)))
        )
        across, down = math.ceil(side * width / longer), math.ceil(side * height / longer)
        if across * down > limits.PIXELS or side > _LONGEST_SIDE:
            raise ArtError(
                f"{self._why}, so it must be converted to pixels, and at this size that exceeds the limit "
                f"of {limits.PIXELS // 10**6} million; place it smaller, or export it as a JPEG"
            )
        if (side, None) not in self._bitmaps:
            self._bitmaps[side, None] = self._render(across, down)
        if tint and (side, tint) not in self._bitmaps:
            self._bitmaps[side, tint] = tinted(self._bitmaps[side, None], tint)
        return self._bitmaps[side, tint]
