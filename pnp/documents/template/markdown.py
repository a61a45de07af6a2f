"""Markdown to a document's blocks."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct
from msgspec.structs import replace

from pnp.documents.document import (
    Beside,
    Block,
    Callout,
    Code,
    Gallery,
    Heading,
    Inline,
    Listing,
    Paragraph,
    Picture,
    Rule,
    Table,
    Text,
    name_of,
    only_pictures,
    words_of,
)
from pnp.documents.look import INK
from pnp.documents.template.escaping import PLACEHOLDER, placeholder, show
from pnp.model.faces import Align, InlineIcon
from pnp.spec.elements.markup import spans_of
from pnp.spec.elements.shorthand import Shorthand

_PLAIN = Text("")
_NUMBER = re.compile(r"[-+−×]?[\d.,]+ ?%?|[-–—]?")
_ALIGNS: dict[str, Align] = {
    "text-align:left": "left",
    "text-align:center": "center",
    "text-align:right": "right",
}
_TABLE_RULE = re.compile(r"^ *\|? *:?-+:? *\|[-:| ]*$", re.MULTILINE)
_ICON_NAME = re.compile(r"(?<![^\W\d]):([^\W\d][\w/-]{0,80}):(?![^\W\d])")
_DEEPEST = 60  # of markdown-it's levels: two to a nested list


class Embed(Struct, frozen=True):
    """What a placeholder stands for: pictures, whole blocks, or words."""

    pictures: tuple[Picture, ...] = ()
    blocks: tuple[Block, ...] = ()
    placing: Literal["line", "beside", "block"] = "line"  # where the pictures go when they are among words
    inlines: tuple[Inline, ...] = ()


class Reader:
    """`icon` pictures a shorthand mark, and `named_icon` a `:name:`. `art` pictures a file, given its path,
    alt text and caption. `report` takes a message and the Markdown that it is about."""

    def __init__(
        self,
        embeds: Sequence[Embed],
        shorthand: Shorthand,
        icon: Callable[[InlineIcon, str], Inline],
        art: Callable[[str, str, tuple[Inline, ...]], Embed],
        report: Callable[[str, str], None],
        *,
        named_icon: Callable[[str], Inline | None],
        quotes: Sequence[str] | None,
    ) -> None:
        self._embeds, self._shorthand, self._art, self._report = embeds, shorthand, art, report
        self._icon, self._named_icon = icon, named_icon
        self._marks = {meaning: mark for mark, meaning in shorthand.items()}
        self._lines: list[str] = []
        options = {"html": False, "maxNesting": _DEEPEST, "typographer": bool(quotes), "quotes": quotes}
        # People indent the body of a Jinja loop, and do not mean it as code.
        self._parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes"]).disable("code")
        # Paths and addresses stay as typed. Whoever follows one decides whether it may be followed.
        self._parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
        self._parser.normalizeLinkText = lambda link: link  # type: ignore[method-assign]
        self._parser.validateLink = lambda url: True  # type: ignore[method-assign]

    def blocks(self, markdown: str) -> tuple[Block, ...]:
        found: dict[str, Any] = {}
        tokens = self._parser.parse(markdown, found)
        self._lines = markdown.split("\n")
        if any(token.level >= _DEEPEST - 1 for token in tokens):
            self._report("lists or quotes are nested too deeply; use fewer levels", "")
        for label, reference in found.get("references", {}).items():
            if " ".join(markdown.upper().split()).count(f"[{label}]") < 2:
                line = self._lines[reference["map"][0]].strip()
                advice = "would be read as a link's address, and not printed; put \\ before its ["
                self._report(f"'{show(line)[:40]}' {advice}", line)
        return self._blocks(SyntaxTreeNode(tokens))

    def line(self, markdown: str) -> tuple[Inline, ...]:
        return self._flat(SyntaxTreeNode(self._parser.parseInline(markdown)))

    def _blocks(self, parent: SyntaxTreeNode) -> tuple[Block, ...]:
        return tuple(block for node in parent.children for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterable[Block]:
        match node.type:
            case "paragraph":
                if rule := _TABLE_RULE.search(node.children[0].content):
                    advice = "put a blank line above it, and one |---| under each heading"
                    self._report(f"this Markdown table cannot be read; {advice}", rule[0].strip())
                return _paragraphs(list(self._inlines(node, _PLAIN)))
            case "heading":
                return [Heading(int(node.tag[1]), self._flat(node))]
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return [Listing(tuple(map(self._blocks, node.children)), start)]
            case "blockquote":
                return [Callout(self._blocks(node))]
            case "table":
                return [self._table(node)]
            case "hr":
                return [Rule()]
        return [Code(self._code(node.content).rstrip("\n").expandtabs(4))]

    def _code(self, text: str) -> str:
        if PLACEHOLDER.search(text):
            self._report("a picture cannot go inside `code`; remove the backticks", text)
        return show(PLACEHOLDER.sub("", text))

    def _table(self, node: SyntaxTreeNode) -> Table:
        lines = [row for section in node.children for row in section.children]
        head, *rows = (tuple(map(self._flat, row.children)) for row in lines)
        for row in lines[1:]:
            source = self._lines[row.map[0]] if row.map else ""
            cells = re.split(r"(?<!\\)\|", source.lstrip("> \t").strip().removeprefix("|"))
            if extra := "".join(cells[len(head) :]).strip():
                self._report(
                    f"a table row has more cells than its {len(head)} headings, so '{show(extra)[:40]}' "
                    "would be lost; add a heading, or write \\| for a bar",
                    extra,
                )
        aligns = tuple(
            _ALIGNS.get(str(cell.attrs.get("style"))) or _natural_align([row[column] for row in rows])
            for column, cell in enumerate(lines[0].children)
        )
        return Table(head if any(head) else (), tuple(rows), aligns)

    def _flat(self, node: SyntaxTreeNode) -> tuple[Inline, ...]:
        """The contents of a heading, a cell or a caption, where no block can stand."""
        inlines: list[Inline] = []
        for inline in self._inlines(node, _PLAIN):
            if isinstance(inline, Embed) and inline.blocks:
                self._report(
                    "a parts list, a box, a page break or a similar block cannot go inside a heading, a "
                    "table or a caption; put it on a line of its own",
                    placeholder(self._embeds.index(inline)),
                )
            inlines += inline.pictures if isinstance(inline, Embed) else [inline]
        return tuple(inlines)

    def _inlines(self, parent: SyntaxTreeNode, style: Text) -> Iterator[Inline | Embed]:
        for node in parent.children:
            match node.type:
                case "text" | "text_special":
                    yield from self._text(node.content, style)
                case "softbreak" | "hardbreak":
                    yield replace(style, text=" " if node.type == "softbreak" else "\n")
                case "code_inline":
                    yield replace(style, text=self._code(node.content), code=True)
                case "strong":
                    yield from self._inlines(node, replace(style, bold=True))
                case "em":
                    yield from self._inlines(node, replace(style, italic=True))
                case "link":
                    yield from self._link(node, style)
                case "image":
                    caption = self.line(str(node.attrs.get("title", "")))
                    yield self._art(show(str(node.attrs["src"])), words_of(self._flat(node)), caption)
                case _:
                    yield from self._inlines(node, style)

    def _link(self, node: SyntaxTreeNode, style: Text) -> Iterator[Inline | Embed]:
        address = show(str(node.attrs["href"]))
        if re.match(r"#|https?://|mailto:", address, re.IGNORECASE):
            yield from self._inlines(node, replace(style, link=address))
        else:
            yield from self._inlines(node, style)
            yield replace(style, text=f" ({address})" if address else "")

    def _text(self, text: str, style: Text) -> Iterator[Inline | Embed]:
        for index, part in enumerate(PLACEHOLDER.split(text)):
            if index % 2:
                for embed in self._embeds[int(part) : int(part) + 1]:
                    yield from (_styled(one, style) for one in embed.inlines) if embed.inlines else [embed]
            elif shown := show(part):
                yield from self.words(shown, style)

    def words(self, text: str, style: Text = _PLAIN) -> Iterator[Inline]:
        """Plain text, with the game's shorthand spelt out."""
        for span in spans_of(text, self._shorthand, bold=style.bold, italic=style.italic, color=INK):
            if isinstance(span, InlineIcon):
                yield self._icon(span, self._marks.get(span) or self._marks[replace(span, tint=None)])
            else:
                words = Text(span.text, span.bold, span.italic, False, style.link, span.color, span.typeface)
                yield from self._with_icons(words)

    def _with_icons(self, words: Text) -> Iterator[Inline]:
        start = 0
        for found in _ICON_NAME.finditer(words.text):
            if icon := self._named_icon(found[1]):
                yield from [replace(words, text=words.text[start : found.start()])] * (found.start() > start)
                yield icon
                start = found.end()
        yield from [replace(words, text=words.text[start:])] * (start < len(words.text))


def _styled(inline: Inline, style: Text) -> Inline:
    if isinstance(inline, Picture):
        return inline
    bold, italic = inline.bold or style.bold, inline.italic or style.italic
    return replace(inline, bold=bold, italic=italic, link=inline.link or style.link)


def _natural_align(cells: list[tuple[Inline, ...]]) -> Align:
    """For a column that names no alignment: numbers and pictures are centred."""
    return "center" if any(cells) and all(_NUMBER.fullmatch(name_of(cell)) for cell in cells) else "start"


def _paragraphs(contents: list[Inline | Embed]) -> Iterator[Block]:
    """A paragraph, cut at each thing that must stand alone."""
    if not words_of(inline for inline in contents if isinstance(inline, Text)):
        contents = [inline for inline in contents if not isinstance(inline, Text)]
    for alone, group in groupby(contents, lambda inline: isinstance(inline, Embed) and bool(inline.blocks)):
        if alone:
            yield from (block for embed in group if isinstance(embed, Embed) for block in embed.blocks)
        else:
            yield from _around_figures(list(group))


def _around_figures(contents: list[Inline | Embed]) -> Iterator[Block]:
    figures: list[Picture] = []
    words: list[Inline | Embed] = []
    has_words = any(isinstance(inline, Text) and inline.text.strip() for inline in contents)
    for inline in contents:
        if isinstance(inline, Embed) and (inline.placing == "block" or not has_words):
            yield from _paragraph(words)
            words = []
            figures += inline.pictures
        elif not (figures and isinstance(inline, Text) and not inline.text.strip()):
            if figures:
                yield Gallery(tuple(figures))
                figures = []
            words.append(inline)
    yield from [Gallery(tuple(figures))] if figures else _paragraph(words)


def _paragraph(contents: list[Inline | Embed]) -> Iterator[Block]:
    inlines: list[Inline] = []
    beside: list[Picture] = []
    side: Literal["left", "right"] = "left"
    for inline in contents:
        if not isinstance(inline, Embed):
            inlines.append(inline)
        elif inline.placing == "line":
            inlines += inline.pictures
        else:
            side = "right" if words_of(inlines) and not beside else side
            beside += inline.pictures
    while inlines and isinstance(inlines[0], Text) and not inlines[0].text.strip():
        del inlines[0]
    if inlines and isinstance(inlines[0], Text):
        inlines[0] = replace(inlines[0], text=inlines[0].text.lstrip())
    if beside:
        yield Beside(tuple(beside), tuple(inlines), side)
    elif words_of(inlines) or only_pictures(inlines):
        yield Paragraph(tuple(inlines))
