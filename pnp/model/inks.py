"""How the four inks of a press look on a screen, in a simple model of coated SWOP paper."""

from collections.abc import Sequence

Cmyk = tuple[int, int, int, int]  # 0 to 255

SOLID_BLACK = 35  # solid black ink alone looks like this grey
# How solid inks look in sRGB. Cyan, magenta and yellow count 1, 2 and 4 in the index.
_OVERPRINTS = (
    (255, 255, 255),
    (0, 174, 239),
    (236, 0, 140),
    (46, 49, 146),
    (255, 242, 0),
    (0, 166, 81),
    (237, 28, 36),
    (54, 54, 57),
)


def look_without_black(inks: Sequence[float]) -> list[float]:
    """Neugebauer's model: the overprints, each weighted by the share of the paper that it covers."""
    cyan, magenta, yellow = inks
    shares = [
        y * m * c for y in (1 - yellow, yellow) for m in (1 - magenta, magenta) for c in (1 - cyan, cyan)
    ]
    red = green = blue = 0.0
    for share, (r, g, b) in zip(shares, _OVERPRINTS, strict=True):
        red, green, blue = red + share * r, green + share * g, blue + share * b
    return [red / 255, green / 255, blue / 255]


def look_of(inks: Cmyk) -> tuple[int, int, int]:
    light = 255 - inks[3] / 255 * (255 - SOLID_BLACK)
    red, green, blue = (round(light * share) for share in look_without_black([ink / 255 for ink in inks[:3]]))
    return red, green, blue
