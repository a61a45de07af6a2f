"""A rulebook or a guide before it is typeset. Both the PDF pages and the HTML file are made from it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple, replace

from pnp.display.drawing import Drawing
from pnp.documents.look import INK, Look
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Align, Typeface
from pnp.model.findings import Finding, Where
from pnp.model.printing import Paper

BOX_ICONS = {
    "note": "circle-info",
    "tip": "lightbulb",
    "example": "dice",
    "warning": "triangle-exclamation",
    "variant": "house",
}
_WARNING = Color(0xA8, 0x2A, 0x1E)
_TITLE_CONTRAST = 4.0
_CELL_PICTURE = 11.0  # millimetres tall, for a picture whose width was not chosen


class Text(Struct, frozen=True):
    """A stretch of text in one style. A newline in it breaks the line."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    color: Color | None = None
    typeface: Typeface | None = None
    anchor: str = ""  # the name by which a link finds it
    page_of: str = ""  # an anchor, whose page's number takes the place of # in the text. Only paper shows it
    marks_note: bool = False  # it is a footnote's raised number


class Picture(Struct, frozen=True):
    """Among words it is as tall as the line. Elsewhere it is `width` wide, or less if the page is small."""

    drawing: Drawing  # all that it shows lies within its width and height
    alt: str
    width: float
    caption: tuple["Inline", ...] = ()
    sized: bool = False  # the designer chose its width

    def height_at(self, width: float) -> float:
        return width * self.drawing.height / self.drawing.width


Inline = Text | Picture


class Title(Struct, frozen=True):
    inlines: tuple[Inline, ...]
    subtitle: tuple[Inline, ...] = ()
    facts: str = ""  # players and version


class Cover(Struct, frozen=True):
    title: Title
    facts: tuple[tuple[Inline, ...], ...]
    pictures: tuple[Picture, ...] = ()
    background: Picture | None = None  # fills the page, and is cropped
    color: Color | None = None
    text_color: Color | None = None
    shows_title: bool = True  # not if the art holds it
    where: Where | None = None  # its title's line in the template

    @staticmethod
    def ink_on(ground: Color, look: Look) -> Color:
        """For the title: white or the accent, or near black if neither can be read."""
        ink = max((WHITE, look.strong), key=ground.contrast)
        return ink if ground.contrast(ink) >= _TITLE_CONTRAST else max((WHITE, INK), key=ground.contrast)


class Heading(Struct, frozen=True):
    level: int  # 1 to 6
    inlines: tuple[Inline, ...]
    anchor: str = ""


class Paragraph(Struct, frozen=True):
    inlines: tuple[Inline, ...]
    small: bool = False


class Listing(Struct, frozen=True):
    items: tuple[tuple["Block", ...], ...]
    start: int | None = None  # the first number, or None for bullets


class Table(Struct, frozen=True):
    head: tuple[tuple[Inline, ...], ...]
    rows: tuple[tuple[tuple[Inline, ...], ...], ...]
    aligns: tuple[Align, ...]


class Enclosure(Struct, frozen=True):
    """What a `{% call %}` or a quotation puts round some blocks."""

    blocks: tuple["Block", ...]


class Callout(Enclosure, frozen=True):
    kind: str = ""  # one of BOX_ICONS, or "sidebar"; blank for Markdown's own
    title: tuple[Inline, ...] = ()

    def ink(self, look: Look) -> Color:
        return _WARNING if self.kind == "warning" else look.strong


class Wide(Enclosure, frozen=True):
    """Across all of a page's columns."""


class Together(Enclosure, frozen=True):
    """In one column of one page, if any can hold it."""


class DirectoryEntry(Struct, frozen=True):
    words: tuple[Inline, ...]
    anchors: tuple[str, ...]
    depth: int = 0


class Directory(Struct, frozen=True):
    """A list that is made from the whole book. A glossary has become paragraphs by the time it is set."""

    kind: Literal["contents", "index", "glossary"]
    entries: tuple[DirectoryEntry, ...] = ()
    depth: int = 1  # the levels of heading that the contents list


class Code(Struct, frozen=True):
    text: str


class Gallery(Struct, frozen=True):
    """Pictures side by side, each over its caption."""

    pictures: tuple[Picture, ...]


class Beside(Struct, frozen=True):
    """A paragraph with pictures at one side."""

    pictures: tuple[Picture, ...]
    inlines: tuple[Inline, ...]
    side: Literal["left", "right"]


class Part(Struct, frozen=True):
    picture: Picture
    count: str
    title: tuple[Inline, ...]
    note: tuple[Inline, ...] = ()


class Parts(Struct, frozen=True):
    parts: tuple[Part, ...]


class Rule(Struct, frozen=True):
    pass


class PageBreak(Struct, frozen=True):
    pass


class ColumnBreak(Struct, frozen=True):
    pass


Block = (
    Title
    | Heading
    | Paragraph
    | Listing
    | Table
    | Callout
    | Code
    | Gallery
    | Beside
    | Parts
    | Rule
    | PageBreak
    | ColumnBreak
    | Cover
    | Wide
    | Together
    | Directory
)


class Document(Struct, frozen=True, eq=False):
    title: str
    version: str
    blocks: tuple[Block, ...]
    look: Look = Look()
    language: str = "en"
    findings: tuple[Finding, ...] = ()
    mentioned: frozenset[str] = frozenset()  # components that it names, pictures or lists
    files: tuple[Path, ...] = ()  # the templates and art that were read or looked for
    notes: dict[str, tuple[Inline, ...]] = {}  # footnotes, by anchor
    columns: int = 1
    paper: Paper | None = None  # its own, in place of the printer's
    where: Where | None = None  # the start of its template
    note_lines: dict[str, Where] = {}  # by each footnote's anchor

    def all_text(self) -> Iterator[tuple[Text, bool]]:
        return all_text((*self.blocks, *map(Paragraph, self.notes.values())))

    def is_bound_on_the_right(self) -> bool:
        """Whether most of its letters run from right to left. A rulebook need not name its language."""
        kinds = Counter(unicodedata.bidirectional(sign) for text, _ in self.all_text() for sign in text.text)
        return kinds["R"] + kinds["AL"] > kinds["L"]

    @property
    def foot(self) -> str:
        return curled(self.title) + (f" · v{self.version}" if self.version else "")


def curled(title: str) -> str:
    """The text with curly apostrophes.

    After a digit the mark means feet, and a pair of them is a quotation.
    """
    title = re.sub(r"(?<=[^\W\d])'(?=[^\W\d])", "’", title)
    return re.sub(r"(?<=[^\W\d])'", "’", title) if title.count("'") == 1 else title


def words_of(inlines: Iterable[Inline]) -> str:
    return " ".join("".join(inline.text for inline in inlines if isinstance(inline, Text)).split())


def name_of(inlines: Iterable[Inline]) -> str:
    """The words by which a heading is listed and found: without footnote marks or page numbers."""
    return words_of(one for one in inlines if isinstance(one, Text) and not (one.marks_note or one.page_of))


def only_pictures(inlines: Iterable[Inline]) -> tuple[Picture, ...]:
    """The pictures, if there are no words among them."""
    inlines = tuple(inlines)
    return () if words_of(inlines) else tuple(inline for inline in inlines if isinstance(inline, Picture))


def cell_pictures(cell: tuple[Inline, ...]) -> list[Picture]:
    """Pictures with no words in their cell stand larger than a line."""
    return [
        picture
        if picture.sized
        else replace(picture, width=min(picture.width, _CELL_PICTURE / max(picture.height_at(1.0), 0.6)))
        for picture in only_pictures(cell)
    ]


def inner_blocks(block: Block) -> Iterable[Block]:
    if isinstance(block, Listing):
        return (inner for item in block.items for inner in item)
    return block.blocks if isinstance(block, Enclosure) else ()


def with_blocks_changed(
    blocks: Iterable[Block], change: Callable[[Block, Block | None], Iterable[Block]]
) -> tuple[Block, ...]:
    """At every depth, in reading order. `change` is also given the block before."""
    changed: list[Block] = []
    before = None
    for block in blocks:
        if isinstance(block, Listing):
            block = replace(block, items=tuple(with_blocks_changed(item, change) for item in block.items))
        elif isinstance(block, Enclosure):
            block = replace(block, blocks=with_blocks_changed(block.blocks, change))
        changed += change(block, before)
        before = block
    return tuple(changed)


def with_texts_changed(part: Any, change: Callable[[Text], Text]) -> Any:
    """Any part of a document, with every text in it changed."""
    if isinstance(part, Text):
        return change(part)
    if type(part) is tuple:
        return tuple(with_texts_changed(inner, change) for inner in part)
    if isinstance(part, Struct) and not isinstance(part, Drawing):
        return type(part)(*with_texts_changed(astuple(part), change))
    return part


def all_text(blocks: Iterable[Block]) -> Iterator[tuple[Text, bool]]:
    """Every stretch of text, and whether it is set in the heading font."""
    for block in blocks:
        yield from ((text, True) for text in _texts(_heading_inlines(block)))
        yield from ((text, False) for text in _texts(_body_inlines(block)))
        yield from all_text(inner_blocks(block))


def _heading_inlines(block: Block) -> Iterable[Inline]:
    match block:
        case Title() | Heading():
            return block.inlines
        case Cover():
            return block.title.inlines
        case Callout():
            return block.title
    return ()


def _body_inlines(block: Block) -> Iterable[Inline]:
    match block:
        case Title():
            return (*block.subtitle, Text(block.facts))
        case Cover():
            return (
                *block.title.subtitle,
                *block.pictures,
                *(inline for fact in block.facts for inline in fact),
            )
        case Directory():
            return (inline for entry in block.entries for inline in entry.words)
        case Paragraph():
            return block.inlines
        case Table():
            return (inline for row in (block.head, *block.rows) for cell in row for inline in cell)
        case Code():
            return (Text(block.text, code=True),)
        case Gallery():
            return block.pictures
        case Beside():
            return (*block.pictures, *block.inlines)
        case Parts():
            return (inline for part in block.parts for inline in (Text(part.count), *part.title, *part.note))
    return ()


def _texts(inlines: Iterable[Inline]) -> Iterator[Text]:
    for inline in inlines:
        if isinstance(inline, Text):
            yield inline
        else:
            yield from _texts(inline.caption)
