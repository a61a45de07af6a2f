"""What is known before play about the values that an expression can take.

Kinds find mistakes, such as a player where a number belongs, and let most operations be plain Python.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pnp.expressions.scope import ComponentView, cells_of
from pnp.model.cell import Cell, ErrorCell
from pnp.rules.language.layout import PLAYER, family_of
from pnp.rules.language.things import Copy, Design, Face, Place, Player, Space, is_word, quick

MOST_SAMPLES = 24
_DEEPEST = 3


class Kind(Struct, frozen=True):
    """A set of possible types, called atoms. With none, no value is known to reach it.

    The atoms are int, bool, number, word, blank, none, text (any other), face, player, list, mapping and any;
    and, each with a name after a colon, space, copy, design and zone.
    """

    atoms: frozenset[str] = frozenset()
    item: "Kind | None" = None  # of a list, or a mapping's values
    samples: tuple[Any, ...] = ()  # some of its values
    roams: bool = False  # a player who is sometimes not `me`
    order_of: frozenset[str] = frozenset()  # the zones whose order a list has
    texts: frozenset[str] = frozenset()  # all the words that it can be, and the other cells that hold text

    def __or__(self, other: "Kind") -> "Kind":
        if not other.atoms or other == self:
            return self
        item = self.item | other.item if self.item and other.item else self.item or other.item
        samples = tuple(dict.fromkeys(self.samples + other.samples))[:MOST_SAMPLES]
        roams, order_of = self.roams or other.roams, self.order_of | other.order_of
        texts = self.texts | other.texts if other.texts else self.texts
        return Kind(self.atoms | other.atoms, item, samples, roams, order_of, texts)

    @property
    def sorts(self) -> frozenset[str]:
        """The atoms without their names."""
        return _sorts(self.atoms)

    @property
    def items(self) -> "Kind":
        return ANY if "any" in self.atoms else self.item or NOTHING

    @property
    def families(self) -> frozenset[str]:
        """Of the players, spaces and pieces among its values."""
        things = (atom for atom in self.atoms if atom.partition(":")[0] in THINGS)
        return frozenset(atom.replace("design:", "copy:", 1) if atom[0] == "d" else atom for atom in things)

    def named(self, *sorts: str) -> list[str]:
        return sorted({name for sort, _, name in (a.partition(":") for a in self.atoms) if sort in sorts})

    def within(self, sorts: frozenset[str]) -> bool:
        return self.sorts <= sorts

    def lacks(self, sorts: frozenset[str]) -> bool:
        """Whether it has values, and none of them is of these sorts."""
        return bool(self.atoms) and "any" not in self.atoms and self.sorts.isdisjoint(sorts)

    def settled(self) -> "Kind":
        """As it is known elsewhere in the rules, where `me` may be someone else."""
        return replace(self, roams=False, item=self.item and self.item.settled())

    def __str__(self) -> str:
        return " or ".join(dict.fromkeys(_WORDS[sort] for sort in sorted(self.sorts)))


@lru_cache(maxsize=1024)
def _sorts(atoms: frozenset[str]) -> frozenset[str]:
    return frozenset(atom.partition(":")[0] for atom in atoms)


def _of(*atoms: str) -> Kind:
    return Kind(frozenset(atoms))


NOTHING = Kind()
ANY, INT, TEXT, BLANK, PERSON = _of("any"), _of("int"), _of("text"), _of("blank"), _of(PLAYER)
BOOL = Kind(frozenset(["bool"]), samples=(False, True))
NUMBER = _of("int", "number")

WHOLE = frozenset(("int", "bool"))
NUMERIC = WHOLE | {"number"}
MAYBE_NUMERIC = NUMERIC | {"text", "face"}
PIECES = frozenset(("copy", "design"))
THINGS = PIECES | {PLAYER, "space"}
LIST = frozenset(["list"])
TEXTS = frozenset(("word", "text", "blank", "face"))
PLAIN = NUMERIC | {"word", "blank", "none"}  # Python's == compares these as the evaluator does
SCALARS = PLAIN | TEXTS

_WORDS = {
    "int": "a number", "number": "a number", "bool": "true or false", "word": "a word", "text": "text",
    "blank": "a blank", "none": "a blank", "face": "a die's face", "player": "a player", "list": "a list",
    "mapping": "a row", "any": "any value", "space": "a space", "copy": "a piece", "design": "a piece",
    "zone": "a zone",
}  # fmt: skip


def list_of(item: Kind, order_of: frozenset[str] = frozenset(), atom: str = "list") -> Kind:
    inner: Kind | None = item
    for _ in range(_DEEPEST):
        inner = inner and inner.item
    return Kind(frozenset([atom]), ANY if inner else item, order_of=order_of)


def copies_of(components: Iterable[str]) -> Kind:
    return _of(*(f"copy:{name}" for name in components))


def joined(kinds: Iterable[Kind]) -> Kind:
    result, texts = NOTHING, set[str]()
    for kind in dict.fromkeys(kinds):
        result |= replace(kind, texts=frozenset()) if kind.texts else kind  # joined once, for a long column
        texts |= kind.texts
    return replace(result, texts=frozenset(texts)) if texts else result


def kind_of(value: Any) -> Kind:
    """The kind of a value, as `quick` returns it."""
    if isinstance(value, list | tuple):
        return list_of(joined(map(kind_of, value)))
    if isinstance(value, ComponentView):
        return ANY
    if isinstance(value, Mapping):
        cells = (cell for cell in cells_of(value).values() if not isinstance(cell, ErrorCell))
        return list_of(joined(kind_of(quick(cell)) for cell in cells), atom="mapping")
    atom = _atom(value)
    samples = () if atom == "any" or isinstance(value, Copy) else (value,)
    is_text = atom == "word" or (atom == "text" and isinstance(value, Cell))
    return Kind(frozenset([atom]), samples=samples, texts=frozenset(samples if is_text else ()))


def _atom(value: Any) -> str:
    if isinstance(value, Design):
        return f"design:{value.piece.component}"
    if isinstance(value, Player | Space | Copy):
        return family_of(value)
    if isinstance(value, Place):
        return f"zone:{value.zone.name}"
    if isinstance(value, Face):
        return "face"
    if isinstance(value, str):
        return "word" if type(value) is str and is_word(value) else "text" if len(value) else "blank"
    if type(value) is int:
        return "int" if value.bit_length() < 60 else "number"
    return {bool: "bool", Decimal: "number", type(None): "none"}.get(type(value), "any")
