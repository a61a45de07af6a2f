"""Guesses what each column of a designer's table is for."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.expressions.scope import Columns
from pnp.model.cell import Cell, CellError, ErrorCell, as_text
from pnp.model.colors import parse_color
from pnp.spec.assets import ART_SUFFIXES, packaged_icon_names
from pnp.starter.header_words import ROLE_WORDS, header_words

_MOST_STATS = 4
# Codes that are seldom anything else at the end of a header, as `id` and `no` are.
_LANGUAGES = (  # noqa: SIM905
    "ar bg ca cs da de el en es fi fr he hu it ja ko nb nl pl pt ro ru sk sv tr uk zh"
).split()


class Column(NamedTuple):
    header: str
    key: str  # its name in a row
    by_row: list[str]
    cells: list[str]  # those that are filled in

    @property
    def words(self) -> set[str]:
        return set(header_words(self.header))

    def is_called(self, *roles: str) -> bool:
        return any(self.words & ROLE_WORDS[role] for role in roles)

    def is_called_only(self, *roles: str) -> bool:
        """Whether the header has only such words: true of `Card count`, but not of `Player count`."""
        return self.words <= frozenset().union(
            *(ROLE_WORDS[r] for r in (*roles, "piece", "pieces", "filler"))
        )

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)

    @property
    def whole_numbers(self) -> list[int] | None:
        """Its cells, if most of them are whole numbers. A typo or two is tolerated."""
        numbers = [int(n) for n in map(_number, self.cells) if n is not None and n >= 0 and n == int(n)]
        return numbers if len(numbers) >= 0.75 * len(self.cells) > 0 else None

    @property
    def is_serial(self) -> bool:
        numbers = self.whole_numbers or []
        counts_up = len(numbers) > 3 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        return counts_up or (len(set(numbers)) == len(numbers) and min(numbers, default=0) >= 1000)

    @property
    def is_words(self) -> bool:
        return sum(_number(cell) is None for cell in self.cells) > len(self.cells) / 2


def _number(text: str) -> float | None:
    try:
        number = Cell(text).number
    except CellError:
        return None
    return None if number is None else float(number)


def _is_color(text: str) -> bool:
    try:
        parse_color(text)
    except ValueError:
        return False
    return True


def columns_of(headers: tuple[str, ...], rows: list[tuple[object, ...]]) -> list[Column]:
    columns = []
    for at, (header, key) in enumerate(zip(headers, Columns(headers).keys, strict=True)):
        by_row = ["" if type(row[at]) is ErrorCell else as_text(row[at]) for row in rows]
        columns.append(Column(header, key, by_row, list(filter(None, by_row))))
    return columns


class Roles:
    """Each role takes its column from those that are left, so the surest guesses come first."""

    def __init__(self, columns: list[Column]) -> None:
        self.translations = _translations(columns)
        self._taken = [column for same in self.translations.values() for column in same]
        self._left = [column for column in columns if column.cells and column not in self._taken]
        self.count = self._take(
            lambda c: _is_count(c) and c.is_called("copies") and len(c.words) == 1,
            lambda c: _is_count(c) and c.is_called("copies"),
            lambda c: _is_count(c) and not c.is_called("amount"),
            _is_count,
        )
        self.art = self._take(
            lambda c: sum(x.lower().endswith(ART_SUFFIXES) for x in c.cells) > len(c.cells) / 2
        )
        self._left = [c for c in self._left if not _is_bookkeeping(c)]
        self.art = self.art or self._take(lambda c: c.is_called("art") and " " not in "".join(c.cells))
        self.color = self._take(lambda c: c.is_called("color") and all(map(_is_color, c.cells)))
        self.icon = self._take(lambda c: c.is_called("icon") and set(c.cells) <= packaged_icon_names())
        self.quote = self._take(lambda c: c.is_called("quote") and c.longest <= 130)
        self.type = self._take(lambda c: c.is_called("type") and c.longest <= 30)
        self.cost = self._take(lambda c: c.is_called("cost") and c.longest <= 4)
        self.text = self._take(
            lambda c: c.is_called("text") and c.is_called_only("text") and c.is_words,
            lambda c: c.is_called("text") and c.is_words,
        )
        self.title = self._take(
            lambda c: c.is_called("title") and c.is_called_only("title") and c.longest <= 60,
            lambda c: c.is_called("title") and c.longest <= 60,
            lambda c: c.is_called("piece", "pieces") and c.is_called_only() and c.longest <= 60,
            lambda c: c in self._left[:2] and _could_be_names(c) and not _in_series(c, columns),
        )
        wordiest = max(self._left, key=lambda c: c.longest, default=None)
        self.text = self.text or self._take(lambda c: c is wordiest and c.is_words and c.longest > 6)
        headers = [column.header for column in columns]
        short = (
            c for c in self._left if c.longest <= 5 and len(c.header) <= 9 and headers.count(c.header) == 1
        )
        self.stats = [c for c in short if not (c.is_words and _in_series(c, columns))][:_MOST_STATS]
        # These are printed under the text, with their headers.
        self.more = [column for column in self._left if column not in self.stats]
        self.unused = [column for column in columns if column not in (*self._taken, *self._left)]

    def _take(self, *tests: Callable[[Column], bool]) -> Column | None:
        """Tries the tests in order, and takes the first column that passes one."""
        found = next((column for fits in tests for column in self._left if fits(column)), None)
        if found:
            self._left.remove(found)
            self._taken.append(found)
        return found


def _translations(columns: list[Column]) -> dict[str, list[Column]]:
    """By language, the columns such as `Effect (fr)` that stand beside an `Effect`."""
    keys, found = {column.key for column in columns}, dict[str, list[Column]]()
    for column in columns:
        name, _, language = column.key.rpartition("_")
        if language in _LANGUAGES and name in keys:
            found.setdefault(language, []).append(column)
    return found


def _is_count(column: Column) -> bool:
    """Goes only by the header: a guess from the numbers alone could print thousands of cards."""
    if not column.is_called_only("copies", "count", "amount", "id") or "id" in column.words:
        return False
    if column.is_called("copies"):  # if it holds `2x`, the build says so
        return not column.is_serial or len(column.cells) <= 9
    # `Number of cards` and `No. in deck` count them. `Card number` and `Copy no.` name them.
    named = column.is_called("count", "amount")
    if column.is_called("id"):
        named = "cards" in column.words or (
            column.is_called("pieces", "count") and column.is_called("filler")
        )
    is_sure = (
        bool(column.words & {"many", "nb", "nbre", "frequency", "freq", "menge"}) and len(column.cells) <= 9
    )
    return named and bool(column.whole_numbers) and (is_sure or not column.is_serial)


def _is_bookkeeping(column: Column) -> bool:
    named = column.is_called("id") and (column.is_called_only("id") or "id" in column.words)
    distinct = len(set(column.cells)) == len(column.cells)
    # `Effect status` is the designer's own note, but a `Status effect` is an effect.
    is_aside = column.is_called("aside") and header_words(column.header)[-1] not in ROLE_WORDS["text"]
    return (named and distinct) or is_aside or (column.is_serial and column.is_called("id"))


def _could_be_names(column: Column) -> bool:
    return column.is_words and column.longest <= 40 and len(column.cells) == len(column.by_row)


def _in_series(column: Column, columns: list[Column]) -> bool:
    """Whether it is one of a series such as `Answer A`, `Answer B`. None of those is the title."""
    stem, _, mark = column.header.rpartition(" ")
    return len(mark) == 1 and bool(stem) and sum(c.header[:-1] == f"{stem} " for c in columns) > 1
