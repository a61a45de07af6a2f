"""Colours: sRGB with alpha, and the inks of one that was written as CMYK."""

import re
from functools import lru_cache
from typing import NamedTuple

from pnp.model.findings import suggest
from pnp.model.inks import Cmyk, look_of

# The named colours of CSS.
_NAMED = """
aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc bisque:ffe4c4
black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a burlywood:deb887
cadetblue:5f9ea0 chartreuse:7fff00 chocolate:d2691e coral:ff7f50 cornflowerblue:6495ed cornsilk:fff8dc
crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b darkgoldenrod:b8860b darkgray:a9a9a9
darkgreen:006400 darkgrey:a9a9a9 darkkhaki:bdb76b darkmagenta:8b008b darkolivegreen:556b2f
darkorange:ff8c00 darkorchid:9932cc darkred:8b0000 darksalmon:e9967a darkseagreen:8fbc8f
darkslateblue:483d8b darkslategray:2f4f4f darkslategrey:2f4f4f darkturquoise:00ced1 darkviolet:9400d3
deeppink:ff1493 deepskyblue:00bfff dimgray:696969 dimgrey:696969 dodgerblue:1e90ff firebrick:b22222
floralwhite:fffaf0 forestgreen:228b22 fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff gold:ffd700
goldenrod:daa520 gray:808080 green:008000 greenyellow:adff2f grey:808080 honeydew:f0fff0 hotpink:ff69b4
indianred:cd5c5c indigo:4b0082 ivory:fffff0 khaki:f0e68c lavender:e6e6fa lavenderblush:fff0f5
lawngreen:7cfc00 lemonchiffon:fffacd lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff
lightgoldenrodyellow:fafad2 lightgray:d3d3d3 lightgreen:90ee90 lightgrey:d3d3d3 lightpink:ffb6c1
lightsalmon:ffa07a lightseagreen:20b2aa lightskyblue:87cefa lightslategray:778899 lightslategrey:778899
lightsteelblue:b0c4de lightyellow:ffffe0 lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff
maroon:800000 mediumaquamarine:66cdaa mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db
mediumseagreen:3cb371 mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc
mediumvioletred:c71585 midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5
navajowhite:ffdead navy:000080 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 orange:ffa500 orangered:ff4500
orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 paleturquoise:afeeee palevioletred:db7093
papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f pink:ffc0cb plum:dda0dd powderblue:b0e0e6 purple:800080
rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f royalblue:4169e1 saddlebrown:8b4513 salmon:fa8072
sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee sienna:a0522d silver:c0c0c0 skyblue:87ceeb
slateblue:6a5acd slategray:708090 slategrey:708090 snow:fffafa springgreen:00ff7f steelblue:4682b4
tan:d2b48c teal:008080 thistle:d8bfd8 tomato:ff6347 turquoise:40e0d0 violet:ee82ee wheat:f5deb3
white:ffffff whitesmoke:f5f5f5 yellow:ffff00 yellowgreen:9acd32
"""
_BY_NAME = dict(pair.split(":") for pair in _NAMED.split())
_HEX = re.compile(r"[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}")
_RGB = re.compile(r"rgba?\(\s*(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})(?:[\s,/]+([01]|[01]?\.\d+))?\s*\)")
_CMYK = re.compile(r"(?:device-)?cmyk\(([^()]*)\)")


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0
    inks: Cmyk | None = None  # what a CMYK export prints, whatever the other fields say

    @property
    def hex(self) -> str:
        """`#rrggbb`, without the alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it: 0 for black, 1 for white."""
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in self[:3])
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Color") -> float:
        """WCAG's ratio, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: "Color", share: float) -> "Color":
        """This colour with `share` of the other one in it."""
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(self[:3], other[:3], strict=True))
        return Color(red, green, blue, self.alpha)

    def faded(self, opacity: float) -> "Color":
        return self if opacity == 1 else self._replace(alpha=self.alpha * opacity)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    """A CSS name, `#rgb`, `#rrggbb`, `#rrggbbaa`, `rgb(r, g, b)` or `cmyk(c, m, y, k)`; or ValueError."""
    word = text.strip().lower()
    digits = word[1:] if word.startswith("#") else _BY_NAME.get(word.replace(" ", ""), "")
    if _HEX.fullmatch(digits):
        red, green, blue, *alpha = bytes.fromhex(
            digits if len(digits) > 4 else "".join(d * 2 for d in digits)
        )
        return Color(red, green, blue, alpha[0] / 255 if alpha else 1.0)
    match = _RGB.fullmatch(word)
    if match and max(map(int, match.groups()[:3])) <= 255 and float(match[4] or 1) <= 1:
        return Color(int(match[1]), int(match[2]), int(match[3]), float(match[4] or 1))
    if match := _CMYK.fullmatch(word):
        return _of_inks(match[1])
    if _HEX.fullmatch(word):
        advice = f'did you mean "#{word}"?'
    else:
        advice = suggest(word, _BY_NAME, otherwise='write a name such as navy, or "#1a2b3c" in quotes')
    raise ValueError(f"'{text[:60]}' is not a colour; {advice}")


def _of_inks(text: str) -> Color:
    parts = text.replace(",", " ").replace("%", " ").split()
    shares = [float(part) / 100 for part in parts if re.fullmatch(r"\d{1,3}(\.\d{1,9})?", part, re.ASCII)]
    # Values from 0 to 1, as CSS writes them, would print almost nothing.
    is_fractions = "%" not in text and 0 < max(shares, default=0) <= 0.01
    if not len(parts) == len(shares) == 4 or max(shares) > 1 or is_fractions:
        raise ValueError(f"'cmyk({text[:40]})' needs four percentages, as in cmyk(0%, 80%, 100%, 10%)")
    cyan, magenta, yellow, black = (round(255 * share) for share in shares)
    inks = cyan, magenta, yellow, black
    return Color(*look_of(inks), 1.0, inks)
