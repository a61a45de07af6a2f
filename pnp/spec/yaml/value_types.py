"""The types of a spec's values: how each is read, and what the JSON Schema says of it.

A reader takes what an expression gave (a Cell, a number, a list, a dict) and raises ValueError.
"""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from pnp.expressions.arithmetic import number, whole
from pnp.model import limits
from pnp.model.cell import Cell, CellError, TranslatedCell, as_text, untranslated
from pnp.model.colors import Color, parse_color
from pnp.model.findings import suggest
from pnp.model.geometry import POINT, parse_length, parse_path, path_bounds
from pnp.model.shapes import SHAPE_NAMES, Shape

Schema = dict[str, Any]
# A share of the width or height that an element is placed in, plus millimetres: `100% - 6`.
Relative = tuple[float, float]

_RANGE = re.compile(r"\s*(-?\d{1,9})\s*(?:\.\.|…)\s*(-?\d{1,9})\s*")
_RELATIVE = re.compile(r"\s*(-?[\d.]{1,12})\s*%\s*(?:([+-])(.+))?")
_FLAGS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_LENGTH: Schema = {"type": ["number", "string"]}


class ValueType(NamedTuple):
    read: Callable[[Any], Any] | None  # None for a part with keys of its own, which its owner reads
    schema: Schema
    keeps_blank: bool = False  # otherwise a blank is as if the key were left out
    bare: bool = False  # an expression without braces
    any_length: bool = False  # a list in which an extra item would not be an error
    help: str = ""  # for the manual and the schema
    default: Any = None  # as a designer would write it
    default_value: Any = None  # the same, once it is read

    def key(self, help: str, default: Any = None) -> "ValueType":
        """Declares a key that takes a value of this type."""
        value = self.read(default) if self.read and default is not None else None
        return self._replace(help=help, default=default, default_value=value)


def text(value: Any) -> str:
    if isinstance(value, str):  # nearly always, and the test for a Mapping is slow
        return as_text(value)
    if isinstance(value, Mapping | list | tuple):
        raise ValueError("this should be text; put it in quotes if it starts with [ or {, or contains ': '")
    if callable(value):
        raise ValueError("this is a function; add ( ) after its name")
    return as_text(value)


def name(value: Any) -> str:
    """Text that names something, such as a colour or an icon, and so is the same in every language."""
    return text(untranslated(value))


def _file_name(value: Any) -> str:
    """A translated cell is kept, since the file may exist under either of its names."""
    words = printed_text(value)
    return value if type(value) is TranslatedCell else words


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(text, value if isinstance(value, list) else [value]))


def printed_text(value: Any) -> str:
    words = text(value)
    if len(words) > limits.TEXT:
        raise ValueError(f"this text exceeds the limit of {limits.TEXT:,} characters")
    return words


def length(value: Any, bare: float = 1.0) -> float:
    if isinstance(value, int | float | Decimal):
        size = float(value) * bare
    elif isinstance(value, Cell) and value.number is not None and "%" not in value:
        size = float(number(value)) * bare
    else:
        size = parse_length(as_text(value), bare)
    if abs(size) > 5 * limits.LENGTH:
        raise ValueError(f"{size:g} mm is far over the limit of {limits.LENGTH:g} mm")
    return size


def width(value: Any) -> float:
    if (size := length(value)) < 0:
        raise ValueError(f"{as_text(value)} cannot be negative")
    return size


def side(value: Any) -> float:
    if not 1 <= (size := length(value)) <= limits.LENGTH:
        raise ValueError(
            f"a size must be from 1 mm to the limit of {limits.LENGTH:g} mm, but this is {size:g} mm"
        )
    return size


def font_size(value: Any) -> float:
    if not 0.5 <= (size := round(length(value, POINT) / POINT, 6)) <= 2000:
        raise ValueError(f"a font size must be from 0.5 to 2,000 points, but this is {size:g}")
    return size


def relative(value: Any) -> Relative:
    if isinstance(value, str) and (match := _RELATIVE.fullmatch(value)):
        more = length(match[3]) * (-1 if match[2] == "-" else 1) if match[2] else 0.0
        return float(number(match[1])) / 100, more
    return 0.0, length(value)


def items(value: Any, read: Callable[[Any], Any], count: int | None, looks: str) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple) or (count is not None and len(value) != count):
        raise ValueError(f"this should look like {looks}")
    return tuple(map(read, value))


def _box(value: Any) -> Any:
    if isinstance(value, str) and value in ("safe", "trim", "bleed"):
        return as_text(value)
    return items(value, relative, 4, "[x, y, width, height], or be safe, trim or bleed")


def _point(value: Any) -> tuple[Relative, ...]:
    return items(value, relative, 2, "[x, y]")


def _extent(value: Any) -> tuple[Relative, ...]:
    return (
        (relative(value),)
        if not isinstance(value, list | tuple)
        else items(value, relative, 2, "[width, height]")
    )


def _view(value: Any) -> tuple[float, ...]:
    numbers = items(value, _real, None, "[width, height]")
    if len(numbers) not in (2, 4) or not all(1e-3 < size < 1e6 for size in numbers[-2:]):
        raise ValueError("this should look like [width, height] or [x, y, width, height], with sizes above 0")
    return (0.0, 0.0, *numbers)[-4:]


def _color(value: Any) -> Color | None:
    word = name(value)
    return None if word.lower() in ("none", "transparent") else parse_color(word)


def flag(value: Any) -> bool:
    if (word := as_text(untranslated(value)).lower()) not in _FLAGS:
        raise ValueError(f"'{word[:40]}' should be true or false")
    return _FLAGS[word]


def _dash(value: Any) -> tuple[float, ...]:
    lengths = items(value, width, None, "[dash, gap]")
    if lengths and sum(lengths) < 0.1:
        raise ValueError("a dash and its gap must be at least 0.1 mm together")
    return lengths


def _path_data(value: Any) -> str:
    data = text(value).strip()
    parse_path(data)
    return data


def _shape(value: Any) -> Shape:
    """A shape with no size yet."""
    if isinstance(value, Shape):
        return value
    word = name(value).strip()
    if re.match(r"[Mm]\s*[-\d.]", word):
        bounds = path_bounds(parse_path(word))
        if min(bounds.width, bounds.height) <= 0:
            raise ValueError("this outline has no area; give a closed shape")
        return Shape("path", bounds.width, bounds.height, data=word)
    shape = {"square": "rect", "rectangle": "rect", "hexagon": "hex", "ellipse": "circle"}.get(word, word)
    if shape not in SHAPE_NAMES:
        raise ValueError(f"unknown shape '{word[:40]}'; {suggest(word, SHAPE_NAMES)}")
    return Shape(shape, 0.0, 0.0)


def series(value: Any) -> list[Any]:
    """A list, a range such as `1..5` (either way), or one value."""
    if isinstance(value, list | tuple | range):
        return list(value)
    if isinstance(value, str) and (match := _RANGE.fullmatch(value)):
        first, last = int(match[1]), int(match[2])
        if abs(last - first) >= limits.ROWS:
            raise ValueError(f"this range exceeds the limit of {limits.ROWS:,} values")
        step = 1 if last >= first else -1
        return [Cell(n) for n in range(first, last + step, step)]
    if isinstance(value, str) and re.fullmatch(r"[-\d.\s]*\d\s*\.\.+\s*\d[\d.]*", value):
        raise ValueError(f"'{value[:40]}' is not a range; write two whole numbers, as in 1..5")
    return [value]


def _count(value: Any) -> int:
    try:
        if (count := whole(value)) >= 0:
            return count
    except CellError as problem:
        if "decimal" in str(problem):
            raise
    raise ValueError(f"'{as_text(value)[:40]}' is not a count; write a whole number, 0 or more")


def _focus(value: Any) -> tuple[float, ...]:
    named = {
        "center": (0.5, 0.5),
        "top": (0.5, 0.0),
        "bottom": (0.5, 1.0),
        "left": (0.0, 0.5),
        "right": (1.0, 0.5),
    }
    if isinstance(value, str) and value in named:
        return named[value]
    return items(value, _bounded(0, 1, _real), 2, f"[0.5, 0.2], or be one of {', '.join(named)}")


def _drift(value: Any) -> float:
    if abs(size := length(value)) > 25:
        raise ValueError(f"{size:g} mm is too large for a back offset; the limit is 25 mm")
    return size


def _back_offset(value: Any) -> tuple[float, ...]:
    return items(value.split(",") if isinstance(value, str) else value, _drift, 2, "X,Y")


def _real(value: Any) -> float:
    return float(number(value))


def _bounded(least: float, most: float, read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def read_between(value: Any) -> Any:
        if not least <= (result := read(value)) <= most:
            raise ValueError(f"{as_text(value)} should be between {least:,.10g} and {most:,.10g}")
        return result

    return read_between


def between(least: float, most: float, read: Callable[[Any], Any] = _real) -> ValueType:
    return ValueType(_bounded(least, most, read), _LENGTH)


def choice(*words: str, **synonyms: str) -> ValueType:
    def read(value: Any) -> str:
        word = name(value).strip().lower()
        if (word := synonyms.get(word, word)) not in words:
            raise ValueError(f"'{word[:40]}' is not allowed here; {suggest(word, words)}")
        return word

    return ValueType(
        read, {"anyOf": [{"enum": [*words, *synonyms]}, {"type": "string", "pattern": r"\{[{%]"}]}
    )


def part(definition: str) -> ValueType:
    return ValueType(None, {"$ref": f"#/$defs/{definition}"})


def parts(definition: str) -> ValueType:
    """Named parts."""
    return ValueType(None, {"type": ["object", "null"], "additionalProperties": part(definition).schema})


_LIST: Schema = {"type": ["array", "string"]}
_ANY_SHAPE: Schema = {"type": ["array", "string", "number"]}

ANYTHING = ValueType(lambda value: value, {}, keeps_blank=True)
NAMES = ValueType(None, {"type": ["object", "null"]})
TEXT = ValueType(text, _SCALAR)
WORDS = ValueType(printed_text, _SCALAR, keeps_blank=True)
NAME = ValueType(name, _SCALAR)
FILE = ValueType(_file_name, _SCALAR, keeps_blank=True)
TEXTS = ValueType(_texts, _LIST)
CONDITION = ValueType(bool, _SCALAR, keeps_blank=True, bare=True)
FLAG = ValueType(flag, {"type": ["boolean", "string"]})
NUMBER = between(-1e6, 1e6)
COUNT = ValueType(_count, _LENGTH)
LENGTH = ValueType(length, _LENGTH)
RELATIVE = ValueType(relative, _LENGTH)
WIDTH = ValueType(width, _LENGTH)
SIDE = ValueType(side, _LENGTH)
FONT_SIZE = ValueType(font_size, _LENGTH)
COLOR = ValueType(_color, {"type": "string"})
BOX = ValueType(_box, _LIST)
POINT_ON_FACE = ValueType(_point, _LIST)
POINTS = ValueType(lambda value: items(value, _point, None, "[[x, y], [x, y], ...]"), _LIST)
EXTENT = ValueType(_extent, _ANY_SHAPE)
OFFSET = ValueType(lambda value: items(value, length, 2, "[right, down]"), _LIST)
VIEW = ValueType(_view, _LIST)
DASH = ValueType(_dash, _LIST)
PATH_DATA = ValueType(_path_data, {"type": "string"})
SHAPE = ValueType(_shape, {"anyOf": [{"enum": list(SHAPE_NAMES)}, {"type": "string"}]})
SERIES = ValueType(series, _ANY_SHAPE)
SIZE = ValueType(lambda value: value, _ANY_SHAPE)
FOCUS = ValueType(_focus, _LIST)
HEADER = ValueType(lambda value: _texts(value) if isinstance(value, list) else whole(value), {})
BACK_OFFSET = ValueType(_back_offset, {})
