"""A value as the designer typed it: text when printed, a number when calculated with."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from decimal import Decimal
from functools import lru_cache
from typing import Any, ClassVar

_FALSE_WORDS = frozenset({"", "no", "false"})
# These count as true, like any other word, although the designer may well mean "no".
FALSE_LOOKING = frozenset((
    "n", "f", "off", "none", "n/a", "-", "–", "—", "✗", "✘", "❌", "☐", "faux", "falsch", "falso", "onwaar",
    "fałsz", "falskt", "falsk", "usann", "epätosi", "hamis", "nepravda", "yanlış", "ложь", "non", "nein",
    "não", "nao", "nee", "nej", "nei", "nie", "ne", "нет", "いいえ", "否",
))  # fmt: skip
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?", re.ASCII)
_THOUSANDS = r"[+-]?[1-9]\d{{0,2}}([{0}]\d{{3}})+([{1}]\d+)?"
_GROUPED = {
    ".": re.compile(_THOUSANDS.format(", '’\u00a0\u202f", "."), re.ASCII),
    ",": re.compile(_THOUSANDS.format(". '’\u00a0\u202f", ","), re.ASCII),
}
_AS_ASCII = str.maketrans("−０１２３４５６７８９．，＋－％", "-0123456789.,+-%")
_LONGEST_NUMBER = 40


class CellError(ValueError):
    """A cell cannot be used in the way that was asked."""


# Called when a cell is read in a way that the designer may not have meant: as true although it is in
# FALSE_LOOKING (the second argument is then None), or as equal to a cell that looks like a different id.
DoubtListener = Callable[["Cell", "Cell | None"], None]
doubt_listener: ContextVar[DoubtListener | None] = ContextVar("doubt", default=None)


class Cell(str):
    """Text that compares as a number with numbers and with other numeric cells."""

    __slots__ = ()
    marks: ClassVar[str] = ".,"  # the decimal marks that it may have been written with
    trusts_point: ClassVar[bool] = True  # whether 1.000 is read as 1, or is ambiguous

    @property
    def number(self) -> Decimal | None:
        """Its value, or None if it is not a number. Raises CellError if it could be two."""
        readings = _readings(str.__str__(self), self.marks, self.trusts_point)
        if len(readings) > 1:
            one, other = (f"{reading.normalize():f}" for reading in readings)
            raise CellError(
                f"'{self}' could be {one} or {other}; "
                'give its table `decimal: "."` or `decimal: ","`, or write the number another way'
            )
        return readings[0] if readings else None

    def __bool__(self) -> bool:
        text = self.strip().lower()
        if text in FALSE_LOOKING and (listener := doubt_listener.get()):
            listener(self, None)
        return text not in _FALSE_WORDS and _readings(text, self.marks, True) != (Decimal(0),)

    def changed(self, change: Callable[[str], str]) -> "Cell":
        """The same kind of cell, with its text changed."""
        return type(self)(change(str.__str__(self)))

    def lower(self) -> str:
        """Still a cell, so that sorting without regard to case puts 9 before 10."""
        return self.changed(str.lower)

    def __hash__(self) -> int:
        return str.__hash__(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            if str.__eq__(self, other):
                return True
            if not isinstance(other, Cell):
                return False
            return other == self if type(other) is TranslatedCell else self._is_same_number(other)
        if isinstance(other, bool):
            return bool(self) == other
        if isinstance(other, int | float | Decimal):
            return self.number == Decimal(str(other))
        return NotImplemented  # so that an unknown name on the other side can raise its error

    def _is_same_number(self, other: "Cell") -> bool:
        mine = _readings(str.__str__(self), self.marks, self.trusts_point)
        if not mine or mine != (theirs := _readings(str.__str__(other), other.marks, other.trusts_point)):
            return False
        # 1.1 and 1.10 may be two paragraphs, and 1E2 and 100 two codes. 1 and 1.0, or 7 and 007, are alike.
        spelt_apart = (
            mine[0] != int(mine[0]) and mine[0].as_tuple() != theirs[0].as_tuple() and "%" not in self + other
        )
        if (spelt_apart or "e" in (self + other).lower()) and (listener := doubt_listener.get()):
            listener(self, other)
        return True

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: object) -> bool:
        return self._order(other) < 0

    def __le__(self, other: object) -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: object) -> bool:
        return self._order(other) > 0

    def __ge__(self, other: object) -> bool:
        return self._order(other) >= 0

    def _order(self, other: object) -> int:
        mine: Any
        theirs: Any
        if isinstance(other, str):
            mine, theirs = self.number, (other if isinstance(other, Cell) else Cell(other)).number
            if mine is None or theirs is None:
                mine, theirs = str.__str__(self), str.__str__(other)
        else:
            mine, theirs = number_of(self), number_of(other)
        return int(mine > theirs) - int(mine < theirs)


class PointCell(Cell):
    """From a table with `decimal: "."`, or a workbook's own number."""

    __slots__ = ()
    marks = "."


class CommaCell(Cell):
    """From a table with `decimal: ","`."""

    __slots__ = ()
    marks = ","


class DoubtfulCell(Cell):
    """From a table that seems to use decimal commas but does not say so: 1.000 is ambiguous too."""

    __slots__ = ()
    trusts_point = False


class ErrorCell(Cell):
    """A spreadsheet's error, or a formula with no stored value. Using it is an error; the text says which."""

    __slots__ = ()


class TranslatedCell(Cell):
    """Prints as its translation. Comparisons, tests and engines know it by its original text too."""

    original: Cell

    @classmethod
    def of(cls, original: Cell, translation: str) -> "TranslatedCell":
        cell = cls(translation)
        cell.original = original
        return cell

    @property
    def number(self) -> Decimal | None:
        return self.original.number

    def changed(self, change: Callable[[str], str]) -> Cell:
        return self.of(self.original.changed(change), change(str.__str__(self)))

    def __bool__(self) -> bool:
        return bool(self.original)

    def __hash__(self) -> int:
        return str.__hash__(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, TranslatedCell):  # two names may share a translation, and still differ
            return self.original == other.original
        return str.__eq__(self, other) is True or self.original == other

    def __contains__(self, part: object) -> bool:
        return str.__contains__(self, part) or part in self.original  # type: ignore[operator]


def untranslated(value: Any) -> Any:
    return value.original if type(value) is TranslatedCell else value


def in_both_languages(work: Callable[..., Any], values: Sequence[Any]) -> Any:
    """Text made from a translated cell is a translated cell too. Any other result is the original's."""
    result = work(*values)
    if TranslatedCell not in map(type, values):
        return result
    return _paired(work(*map(untranslated, values)), result)


def _paired(original: Any, translation: Any) -> Any:
    if isinstance(translation, list):
        return list(map(_paired, original, translation)) if len(original) == len(translation) else translation
    if isinstance(translation, str):
        return TranslatedCell.of(Cell(original), as_text(translation)) if len(original) else translation
    return original


@lru_cache(maxsize=8192)
def _readings(text: str, marks: str, trusts_point: bool) -> tuple[Decimal, ...]:
    """Every number that the text could be."""
    text = text.strip().translate(_AS_ASCII)
    if len(text) > _LONGEST_NUMBER:
        return ()
    if text.endswith("%") and not text.endswith("%%"):
        return tuple(reading / 100 for reading in _readings(text[:-1], marks, trusts_point))
    if trusts_point and "." in marks and _PLAIN.fullmatch(text):
        return (Decimal(text),)
    found = []
    for mark in marks:
        other_mark = "," if mark == "." else "."
        if _GROUPED[mark].fullmatch(text):
            found.append(Decimal(re.sub(rf"[^-\d{mark}]", "", text).replace(mark, ".")))
        elif other_mark not in text and _PLAIN.fullmatch(text.replace(mark, ".")):
            found.append(Decimal(text.replace(mark, ".")))
    return tuple(dict.fromkeys(found))


def as_cell(value: Any) -> Any:
    """Text that an expression made counts as if it had been typed: `0` is false, and `12` equals 12."""
    return Cell(value) if type(value) is str else value


def number_of(value: object) -> Decimal:
    """A value as a number. Raises CellError with the reason if it is not one."""
    if isinstance(value, Decimal):
        return value
    if isinstance(value, int):
        return Decimal(value)
    if isinstance(value, float):
        return Decimal(repr(value))
    if value is None or (isinstance(value, str) and not value.strip()):
        raise CellError("a blank is not a number; fill it in, or write `(name or 0)` to count a blank as 0")
    if isinstance(value, str):
        number = (value if isinstance(value, Cell) else Cell(value)).number
        if number is None:
            raise CellError(f"'{value[:60]}' is not a number")
        return number
    raise CellError(f"{'a list' if isinstance(value, list | tuple | range) else 'this'} is not a number")


def as_text(value: object) -> str:
    """A value as it prints: a cell as typed, a calculated number with no trailing zeros."""
    if isinstance(value, str):
        return str.__str__(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float | Decimal):
        text = f"{number_of(value):.10f}".rstrip("0").rstrip(".")
        return "0" if text == "-0" else text
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {as_text(item)}" for key, item in value.items())
    if isinstance(value, list | tuple | range):
        return ", ".join(map(as_text, value))
    return str(value)


def plain(value: object) -> Any:
    """Cells as ordinary Python and JSON values: int, float, bool, None or str, in lists and dicts."""
    if isinstance(value, Mapping):
        return {as_text(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, Cell):
        value = untranslated(value)
        text = str.__str__(value)
        readings = _readings(text, value.marks, value.trusts_point)
        if len(readings) != 1:
            return {"true": True, "false": False, "": None}.get(text.lower(), text)
        value = readings[0]
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return value


def column_letters(column: int) -> str:
    """A, B, ... AA, as in a spreadsheet, for columns counted from 0."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
