"""From screen colours to the four inks of a press, within a limit on their total.

A press's ICC profile is applied with the relative colorimetric intent and black point compensation.
Without one, a formula stands in: greys are black ink alone, the darkest tones gain 60/40/40 below it,
and any other colour gets the inks that come nearest to it in a simple model of coated SWOP paper.
"""

from functools import cache
from io import BytesIO
from itertools import product
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath

from pnp.model.colors import Color
from pnp.model.findings import OptionError
from pnp.model.inks import SOLID_BLACK, Cmyk, look_without_black

# Solid black ink looks dark grey, so a grey takes more ink than its share of the way to black.
_BLACK_CURVE = [min(255, round(depth * 255 / (255 - SOLID_BLACK))) for depth in range(256)]
_RICH_BLACK = (0.6, 0.4, 0.4)  # below solid black, which alone prints as charcoal
_RICH_FROM = 48  # the brightest channel at which a colour starts to get it
_GREY_PULL = 0.03  # how firmly black is held to the colour's grey part, against matching the colour
_GRID = 9
_SWEEPS = 20
_NEAR_GREY = 12  # the spread between a colour's channels below which coloured ink fades out
_BAND_PIXELS = 4_000_000


class Separator:
    """Flat colours and pixels go the same way, so a flattened patch matches the vectors around it."""

    def __init__(self, profile: bytes | None, ink_limit: int) -> None:
        if not 100 <= ink_limit <= 400:
            raise OptionError(f"the ink limit is {ink_limit}%; give one from 100 to 400, such as 240 or 300")
        self._limit = ink_limit * 255 // 100
        self._transform: ImageCms.ImageCmsTransform | None = None
        self.condition = ""  # the profile's description
        if profile is not None:
            self._transform, self.condition = _read_profile(profile)

    def flat(self, color: Color) -> Cmyk:
        if color.inks:
            return color.inks
        cyan, magenta, yellow, black = self.separated(Image.new("RGB", (1, 1), color[:3])).tobytes()
        return cyan, magenta, yellow, black

    def fine(self, color: Color) -> Cmyk:
        """For text and thin lines: greys and near-blacks in black alone, so that they stay sharp."""
        darkest, lightest = min(color[:3]), max(color[:3])
        is_grey = darkest == lightest or (lightest < 64 and lightest - darkest <= _NEAR_GREY)
        if is_grey and not color.inks:
            return 0, 0, 0, _BLACK_CURVE[255 - darkest]
        return self.flat(color)

    def separated(self, image: Image.Image) -> Image.Image:
        """An RGB image as CMYK within the limit. It works in bands, to spare memory."""
        result = Image.new("CMYK", image.size)
        rows = max(1, _BAND_PIXELS // image.width)
        for top in range(0, image.height, rows):
            band = image.crop((0, top, image.width, min(top + rows, image.height)))
            result.paste(self._limited(self._converted(band)), (0, top))
        return result

    def _converted(self, image: Image.Image) -> Image.Image:
        if self._transform is None:
            return _by_formula(image)
        return self._transform.apply(image)

    def _limited(self, image: Image.Image) -> Image.Image:
        """Black stays, as it carries the detail; the other three shrink together, which keeps the hue."""
        *colored, black = (band.convert("I") for band in image.split())

        def within(v: dict[str, Any]) -> list[Any]:
            total = v["c"] + v["m"] + v["y"]
            room, divisor = v["min"](total, self._limit - v["k"]), v["max"](total, 1)
            return [(v[ink] * room / divisor).im for ink in "cmy"]

        bands = ImageMath.lambda_eval(within, k=black, **dict(zip("cmy", colored, strict=True)))
        return Image.merge("CMYK", [band.convert("L") for band in (*bands, black)])


def _read_profile(data: bytes) -> tuple[ImageCms.ImageCmsTransform, str]:
    advice = "ask the print shop for the ICC profile of its press, or leave the profile out"
    if data[36:40] != b"acsp":
        raise OptionError(f"the colour profile is not an ICC file; {advice}")
    if (data[12:16], data[16:20]) != (b"prtr", b"CMYK"):
        raise OptionError(f"the colour profile is not a CMYK output profile; {advice}")
    if data[8] > 2:
        raise OptionError(
            f"the colour profile is ICC version {data[8]}, and PDF/X-1a can hold only version 2; "
            "ask the print shop for a version 2 profile of its press, or leave the profile out"
        )
    try:
        press = ImageCms.ImageCmsProfile(BytesIO(data))
        transform = ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            press,
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        raise OptionError(f"the colour profile is damaged; {advice}") from None
    return transform, press.profile.profile_description or "Custom press"


def _by_formula(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    spread = ImageChops.subtract(lightest, ImageChops.darker(ImageChops.darker(red, green), blue))
    # The table's cells straddle the greys, and would tint them.
    greys = Image.merge("CMYK", [*[Image.new("L", image.size)] * 3, ImageChops.invert(lightest)])
    colorful = spread.point([min(255, value * 255 // _NEAR_GREY) for value in range(256)])
    *colored, black = Image.composite(image.filter(_ink_table()), greys, colorful).split()
    depth = [max(0, 1 - value / _RICH_FROM) for value in range(256)]
    rich = (lightest.point([round(255 * share * deep) for deep in depth]) for share in _RICH_BLACK)
    return Image.merge("CMYK", [*map(ImageChops.lighter, colored, rich), black.point(_BLACK_CURVE)])


@cache
def _ink_table() -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(_GRID, _inks_for, channels=4, target_mode="CMYK")


def _inks_for(*wanted: float) -> tuple[float, ...]:
    """The inks that come nearest to a colour. The look is linear in each, so each in turn is solved for."""
    grey = black = 1 - max(wanted)
    inks = [0.0, 0.0, 0.0]
    for _, index in product(range(_SWEEPS), range(3)):
        without, full = (look_without_black([*inks[:index], ink, *inks[index + 1 :]]) for ink in (0.0, 1.0))
        slope = [(1 - black) * (b - a) for a, b in zip(without, full, strict=True)]
        missing = [want - (1 - black) * a for want, a in zip(wanted, without, strict=True)]
        inks[index] = _clamped(_dot(slope, missing) / (_dot(slope, slope) + 1e-9))
        look = [a + (b - a) * inks[index] for a, b in zip(without, full, strict=True)]
        light = (_dot(look, list(wanted)) + _GREY_PULL * (1 - grey)) / (_dot(look, look) + _GREY_PULL)
        black = _clamped(1 - light)
    return (*inks, black)


def _dot(first: list[float], second: list[float]) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))
