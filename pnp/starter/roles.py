"""Guesses what each column of a designer's table is for."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from pnp.expressions.scope import column_name
from pnp.model.cell import Cell, CellError, ErrorCell, as_text
from pnp.model.colors import parse_color
from pnp.spec.assets import ART_SUFFIXES, packaged_icon_names

# Header words, without their accents, in the languages that tables most often come in.
_WORDS = {
    "id": "id uid n no nr num number numero nummer serial index code ref sku seq номер 番号 编号",
    "aside": "notes note comment comments todo status remarks memo notas notizen version artist author "
    "illustrator commentaire commentaires remarques kommentar comentarios 備考 备注",
    "count": "qty quantity count copies copy amount frequency freq qte quantite nombre nb exemplaires anzahl "
    "anz menge stuck stuckzahl exemplare cantidad copias quantidade qtd quantita copie aantal antal ilosc "
    "liczba количество колво копии 枚数 数量 张数 수량 כמות العدد الكمية",
    "title": "name title nom titre nombre titulo nome titolo titel naam namn nazwa "
    "название имя 名前 名称 名 이름",
    "text": "text effect rules rule description ability body texte effet texto efecto efeito testo effetto "
    "effekt beschreibung fahigkeit habilidad capacite descripcion tekst opis текст эффект описание 効果 效果 "
    "テキスト 描述",
    "art": "art image picture img artwork illustration photo file bild imagen imagem immagine "
    "afbeelding 画像",
    "quote": "flavor flavour quote lore ambiance",
    "cost": "cost price mana cout prix kosten coste costo custo koszt цена стоимость コスト 费用",
    "type": "type category suit class faction kind typ tipo categorie kategorie тип 種類 タイプ 类型",
    "color": "color colour couleur farbe colore cor kleur",
    "icon": "icon symbol icone symbole icono",
    # These say what a header is about, and not what it holds.
    "piece": "card cards carte cartes carta cartas karte karten kaart kaarten карта карты карт deck カード",
    "filler": "of in per the to print total de du des d la le en di im der",
}
_ROLES = {role: frozenset(words.split()) for role, words in _WORDS.items()}
_COMPOUND = re.compile("^(karten|kaart|card|カード|卡牌)(?=...?)(?!s$|en$)")
_MOST_STATS = 4


class Column(NamedTuple):
    header: str
    cells: list[str]  # those that are filled in
    rows: int

    @property
    def words(self) -> set[str]:
        """`cardName` and `Kartenname` are two words each, and `#` is `number`."""
        bare = "".join(c for c in unicodedata.normalize("NFD", self.header) if not "\u0300" <= c <= "\u036f")
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", bare))
        name = column_name(re.sub("[#№]", " number ", re.sub("º|(?<=[Кк]ол)-", "", spaced)))
        return set(_COMPOUND.sub(r"\1_", name).split("_"))

    def is_called(self, role: str) -> bool:
        return bool(self.words & _ROLES[role])

    def is_called_only(self, *roles: str) -> bool:
        """`Card count` is, and `Player count` is not."""
        return self.words <= frozenset().union(*(_ROLES[role] for role in (*roles, "piece", "filler")))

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
    """Each role takes its column from those that are left, so the surest guesses come first."""

    def __init__(self, columns: list[Column]) -> None:
        headers = [column.header for column in columns]
        self._left = [column for column in columns if column.cells and headers.count(column.header) == 1]
        self._taken: list[Column] = []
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
        self.title = self._take(
            lambda c: c.is_called("title") and c.is_called_only("title") and c.longest <= 60,
            lambda c: c.is_called("title") and c.longest <= 60,
            lambda c: c.is_called("piece") and c.is_called_only() and c.longest <= 60,
            lambda c: c in self._left[:2] and _could_be_names(c) and not _in_series(c, columns),
        )
        wordiest = max(self._left, key=lambda c: c.longest, default=None)
        self.text = self.text or self._take(lambda c: c is wordiest and c.is_words and c.longest > 6)
        short = (c for c in self._left if c.longest <= 5 and len(c.header) <= 9)
        self.stats = [c for c in short if not (c.is_words and _in_series(c, columns))][:_MOST_STATS]
        # These are printed under the text, with their headers.
        self.more = [column for column in self._left if column not in self.stats]
        self.unused = [column for column in columns if column not in (*self._taken, *self._left)]

    def _take(self, *tests: Callable[[Column], bool]) -> Column | None:
        """The first column that passes the first test that any passes."""
        found = next((column for fits in tests for column in self._left if fits(column)), None)
        if found:
            self._left.remove(found)
            self._taken.append(found)
        return found


def _is_count(column: Column) -> bool:
    """Only a column that says so: a guess from its numbers alone could print thousands of cards."""
    words = column.words
    if words in ({"qty"}, {"quantity"}, {"copies"}):
        return not column.is_serial or len(column.cells) <= 9  # if it holds `2x`, the build says so
    if not column.whole_numbers or not column.is_called_only("count", "id") or "id" in words:
        return False
    # `Number of cards` and `No. in deck` count them. `Card number` and `Copy no.` name them.
    if column.is_called("id"):
        of_many = column.is_called("count") or bool(words & {"cards", "cartes", "cartas", "karten", "deck"})
        named = of_many and (column.is_called("filler") or "cards" in words)
    else:
        named = column.is_called("count")
    ambiguous = column.is_called("id") or bool({"nombre", "count", "amount"} & words)
    return named and not (column.is_serial and (ambiguous or len(column.cells) > 9))


def _is_bookkeeping(column: Column) -> bool:
    named = column.is_called("id") and (column.is_called_only("id") or "id" in column.words)
    distinct = len(set(column.cells)) == len(column.cells)
    return (named and distinct) or column.is_called("aside") or (column.is_serial and column.is_called("id"))


def _could_be_names(column: Column) -> bool:
    return column.is_words and column.longest <= 40 and len(column.cells) == column.rows


def _in_series(column: Column, columns: list[Column]) -> bool:
    """`Answer A`, `Answer B`: such columns are printed alike, so none is the title."""
    stem, _, mark = column.header.rpartition(" ")
    return len(mark) == 1 and bool(stem) and sum(c.header[:-1] == f"{stem} " for c in columns) > 1
