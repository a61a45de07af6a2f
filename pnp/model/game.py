"""A game: what is in its box, and the numbers that its rules use."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from pnp.model.cell import TranslatedCell, as_text, plain, untranslated
from pnp.model.colors import Color
from pnp.model.faces import DEFAULT_TYPEFACE, Asset, Face, Typeface
from pnp.model.findings import Finding, Where
from pnp.model.forms import Form
from pnp.model.ignoring import Ignored
from pnp.model.play import Play
from pnp.model.printing import Paper
from pnp.model.spaces import Spaces
from pnp.model.words import Words

Material = Literal["card", "paper", "sticker"]


def piece_label(component: str, key: str) -> str:
    """What messages call a piece."""
    return component if key == component else f"{component} '{key}'"


class Piece(Struct, frozen=True, eq=False):
    """One design, and how many copies of it the box holds. Pieces are compared by identity."""

    component: str
    key: str  # what messages, file names and --only call it; unique in its component
    values: dict[str, Any]  # its row by column name, as Cells
    count: int  # may be 0
    faces: dict[str, Face]  # by role: see pnp.model.forms
    where: Where  # its row
    form: Form | None = None
    spaces: dict[str, Spaces] = {}
    worth: int = 1  # a token's denomination
    headers: dict[str, str] = {}  # a column's header as typed, to its key in `values`
    copy: int = 0  # from 1, if each copy of its row prints differently and so is a piece of its own

    def __getitem__(self, column: str) -> Any:
        """A column as a plain value: int, float, bool, str or None."""
        return plain(self.values[column])

    @property
    def name(self) -> str:
        """What players call it: its key, in the game's language."""
        cells = self.values.values()
        if TranslatedCell not in map(type, cells):
            return self.key
        # The key is made from the longest cell that begins it: `Fire-Drake` is not named after its type.
        texts = [cell for cell in cells if isinstance(cell, str)]
        texts.sort(key=lambda cell: (-len(untranslated(cell)), type(cell) is not TranslatedCell))
        for cell in texts:
            rest = self.key.removeprefix(untranslated(cell))
            if rest != self.key and (not rest or rest.startswith((" (", " #", "-"))):  # as in `Scout #2`
                return as_text(cell) + rest
        return self.key

    @property
    def label(self) -> str:
        return piece_label(self.component, self.key)

    @property
    def printed_label(self) -> str:
        """For someone who has to find it in the box, where it may have a translated name."""
        return piece_label(self.component, self.name)


class Component(Struct, frozen=True):
    name: str
    kind: str  # a module of pnp.spec.components.kinds
    title: str  # what players call it
    pieces: tuple[Piece, ...]
    where: Where
    note: str = ""  # for the parts list and the guide
    material: Material = "card"
    products: dict[str, str] = {}  # by export target
    lines: dict[str, Where] = {}  # where each of its keys is written

    @property
    def total(self) -> int:
        return sum(piece.count for piece in self.pieces)


class Check(Struct, frozen=True):
    """One of the spec's own `checks`."""

    that: str  # a bare expression
    otherwise: str  # a template for the message
    where: Where
    each: str | None = None  # a component: the check runs on each of its rows
    severity: Literal["error", "warning"] = "error"


class Seating(Struct, frozen=True):
    """`rules` and `vars`, as Cells in lists and dicts, when `players` is the number seated."""

    players: int
    rules: dict[str, Any]
    vars: dict[str, Any]


class Rulebook(Struct, frozen=True):
    template: Path
    folders: tuple[Path, ...]  # where `include`, `import` and `extends` look, in order
    accent: Color = Color(0x22, 0x44, 0x66)
    paper_color: Color | None = None  # a tint for call-outs and table heads
    font: Typeface = DEFAULT_TYPEFACE
    heading_font: Typeface = DEFAULT_TYPEFACE
    language: str = "en"
    columns: int = 1
    paper: Paper | None = None  # in place of the printer's
    booklet: bool = False  # a kit also has it imposed for folding
    markup: bool = False  # :icons: are read
    words: Words | None = None  # in that language, if the spec's `language` names it


class Source(Struct, frozen=True):
    """Where a game came from: enough to load it again, and to write the command that does."""

    argument: str  # GAME, as it was given
    file: Path
    project: Path  # only this folder and pnp's own files may be read
    home: Path  # holds output/ and printed/
    bundled: bool = False
    settings: tuple[str, ...] = ()  # each --set, as PATH=VALUE
    variants: tuple[str, ...] = ()  # in the order that they apply
    players: int | None = None  # --players, if it was given

    @property
    def variant(self) -> str | None:
        """Its variants as one name, such as `fr.wilds`."""
        return ".".join(self.variants) or None

    @property
    def typed(self) -> str:
        """The arguments that select this game and variant on the command line."""
        game = f'"{self.argument}"' if " " in self.argument else self.argument
        return " --variant ".join([game, *self.variants])


class Game(Struct, frozen=True, eq=False):
    name: str
    title: str
    version: str
    source: Source
    player_counts: tuple[int, ...]  # all that the spec allows
    players: int  # what the box is made for
    seatings: dict[int, Seating]  # for each allowed count up to `players`
    components: dict[str, Component]
    figures: dict[str, Piece] = {}  # drawn for the rulebook; not in the box
    tables: dict[str, tuple[Any, ...]] = {}  # the spec's own `tables`, as rows for expressions
    checks: tuple[Check, ...] = ()
    seconds_per_decision: float | None = None  # for estimates of the playing time
    engine: str | Path | None = None  # a bundled engine's name, or a Python file in the project
    rulebook: Rulebook | None = None
    age: int | None = None  # the minimum age
    playing_time: str = ""  # minutes, a range of them, or words
    shorthand: dict[str, Any] = {}  # the designer's own marks, to a Span or an InlineIcon
    icon_folders: tuple[Path, ...] = ()
    assets: tuple[Asset, ...] = ()  # all the art, icons and fonts that faces use
    files: tuple[Path, ...] = ()  # all that was read or looked for
    lines: dict[str, Where] = {}  # of top-level keys, and of "rules.NAME" and "vars.NAME"
    element_lines: dict[str, Where] = {}
    findings: tuple[Finding, ...] = ()  # warnings and notes from reading it
    language: str = ""  # a code such as fr or pt-BR, if the spec names one
    original_language: str = ""  # the spec's own, before any variant
    translations: tuple[str, ...] = ()  # the languages of all its variants
    language_variants: tuple[str, ...] = ()  # those of its variants that chose the language
    words: Words | None = None  # pnp's own, in that language
    ignored: Ignored = Ignored()
    play: Play | None = None  # its rules, if they are written in YAML

    @property
    def rules(self) -> dict[str, Any]:
        """The rule values for `players`, as plain values."""
        rules: dict[str, Any] = plain(self.seatings[self.players].rules)
        return rules

    @property
    def has_rules(self) -> bool:
        """Whether bots can play it."""
        return self.engine is not None or self.play is not None

    @property
    def is_translation(self) -> bool:
        return self.language != self.original_language

    @property
    def full_title(self) -> str:
        """With its version, if it has one."""
        return f"{self.title} {self.version}".strip()

    @property
    def kit_name(self) -> str:
        """Its folder under output/."""
        return f"{self.name}.{self.source.variant}" if self.source.variant else self.name

    def printed_pieces(self) -> Iterator[Piece]:
        for component in self.components.values():
            if component.kind != "stock":
                yield from (piece for piece in component.pieces if piece.count)
