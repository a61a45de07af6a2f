"""Guesses what each column of a designer's table is for."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from pnp.model.cell import Cell, CellError, ErrorCell, as_text
from pnp.model.colors import parse_color
from pnp.spec.assets import ART_SUFFIXES, packaged_icon_names
from pnp.spec.scope import column_name

# Header words, without their accents, in the languages that tables most often come in.
_WORDS = {
    "id": "id uid no nr num number numero nummer serial index code ref sku seq",
    "aside": "notes note comment comments todo status remarks memo notas notizen version artist author",
    "count": "qty quantity count copies copy amount qte quantite nombre exemplaires anzahl menge cantidad "
    "copias quantidade qtd quantita copie aantal antal ilosc количество 枚数 数量",
    "title": "name title nom titre nombre titulo nome titolo titel naam namn nazwa card carte carta karte "
    "название имя 名前 名称 カード名",
    "text": "text effect rules rule description ability body texte effet texto efecto efeito testo effetto "
    "effekt beschreibung tekst opis текст эффект описание 効果 效果",
    "art": "art image picture img artwork illustration photo file bild imagen imagem immagine afbeelding",
    "quote": "flavor flavour quote lore ambiance",
    "cost": "cost price mana cout prix kosten coste costo custo koszt цена стоимость コスト",
    "type": "type category suit class faction kind typ tipo categorie kategorie тип",
    "color": "color colour couleur farbe colore cor kleur",
    "icon": "icon symbol icone symbole icono",
}
_MOST_STATS = 4


class Column(NamedTuple):
    header: str
    cells: list[str]  # those that are filled in
    rows: int

    def is_called(self, role: str) -> bool:
        bare = "".join(c for c in unicodedata.normalize("NFD", self.header) if not "\u0300" <= c <= "\u036f")
        words = column_name(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", bare))).split(
            "_"
        )
        return bool(set(words) & set(_WORDS[role].split())) or (role == "id" and self.header.strip() == "#")

    @property
    def longest(self) -> int:
        return max(map(len, self.cells), default=0)

    @property
    def whole_numbers(self) -> list[int] | None:
        """Its cells, if most of them are whole numbers: a slip or two does not disguise a column."""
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
    filled = ([as_text(row[n]) for row in rows if type(row[n]) is not ErrorCell] for n in range(len(headers)))
    return [Column(h, list(filter(None, cells)), len(rows)) for h, cells in zip(headers, filled, strict=True)]


class Roles:
    def __init__(self, columns: list[Column]) -> None:
        headers = [column.header for column in columns]
        self._left = [column for column in columns if column.cells and headers.count(column.header) == 1]
        self.count = self._take(_is_count)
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
        self.text = self._take(lambda c: c.is_called("text") and c.is_words)
        self.title = self._take(lambda c: c.is_called("title") and c.longest <= 60)
        self.title = self.title or self._take(
            lambda c: c.is_words and c.longest <= 40 and len(c.cells) == c.rows
        )
        wordiest = max(self._left, key=lambda c: c.longest, default=None)
        self.text = self.text or self._take(lambda c: c is wordiest and c.is_words and c.longest > 6)
        self.stats = [c for c in self._left if c.longest <= 5 and len(c.header) <= 9][:_MOST_STATS]
        self.more = [
            c for c in self._left if c not in self.stats
        ]  # printed under the text, with their headers
        taken = [
            self.count,
            self.art,
            self.color,
            self.icon,
            self.quote,
            self.type,
            self.cost,
            self.text,
            self.title,
        ]
        self.unused = [column for column in columns if column not in (*taken, *self._left)]

    def _take(self, fits: Callable[[Column], bool]) -> Column | None:
        found = next(filter(fits, self._left), None)
        if found:
            self._left.remove(found)
        return found


def _is_count(column: Column) -> bool:
    """Only a column that says so: a guess from its numbers alone could print thousands of cards."""
    words = column_name(column.header).split("_")
    named = column.is_called("count") and not (column.is_called("id") and "of" not in words)
    ambiguous = bool({"nombre", "count", "amount"} & set(words))
    return (
        named
        and bool(column.whole_numbers)
        and not (column.is_serial and (ambiguous or len(column.cells) > 9))
    )


def _is_bookkeeping(column: Column) -> bool:
    named = (
        column.is_called("id")
        and len(set(column.cells)) == len(column.cells)
        and not column.is_called("title")
    )
    return named or column.is_called("aside") or (column.is_serial and column.is_called("id"))
