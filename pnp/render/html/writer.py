"""A document as one web page: no script, and nothing to fetch."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from pnp.display.drawing import Bitmap, Drawing, Page
from pnp.documents.anchors import headings_in
from pnp.documents.document import (
    Beside,
    Block,
    Callout,
    Code,
    ColumnBreak,
    Cover,
    Directory,
    DirectoryEntry,
    Document,
    Gallery,
    Heading,
    Inline,
    Listing,
    PageBreak,
    Paragraph,
    Part,
    Parts,
    Picture,
    Rule,
    Table,
    Text,
    Title,
    Together,
    Wide,
    cell_pictures,
    name_of,
    words_of,
)
from pnp.documents.look import INK, QUIET_INK
from pnp.render.html.web_fonts import WebFonts
from pnp.render.numbers import number
from pnp.render.svg.writer import data_uri, inline_svg
from pnp.text.direction import has_right_to_left

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
_EM = 3.7  # millimetres: the type beside which a picture has the width that was asked for
_WIDE_TABLE = 7  # columns
_PHONE_LETTERS = 32  # across a small phone; a table that needs more shows each row as a block
_LEAST_SECTIONS = 4  # for a row of links to them
_IMAGE = re.compile(r'<image [^>]*?\bid="([^"]+)"[^>]*?href="(#[^"]+)"[^>]*/>')


def html_bytes(document: Document) -> bytes:
    return _WebPage(document).markup().encode("utf-8", "replace")


class _WebPage:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._fonts = WebFonts()
        self._symbols: dict[Drawing, str] = {}
        self._bitmaps: dict[str, Bitmap] = {}
        sections = (one for one in headings_in(document.blocks) if one.level <= 2)
        self._anchors = {one.anchor: words for one in sections if (words := name_of(one.inlines))}

    def markup(self) -> str:
        document = self._document
        opening = next(
            (at + 1 for at, block in enumerate(document.blocks) if isinstance(block, Title | Cover)), 0
        )
        head, body = self._blocks(document.blocks[:opening]), self._blocks(document.blocks[opening:])
        direction = ' dir="auto"' if has_right_to_left(document.title) else ""
        return (
            f'<!DOCTYPE html>\n<html lang="{escape(document.language)}"{direction}>\n<head>\n'
            '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
            f"<title>{escape(document.title)}</title>\n<style>\n{self._style()}</style>\n</head>\n<body>\n"
            f"{head}{self._contents()}<main>\n{body}{self._notes()}</main>\n<footer>{escape(document.foot)}</footer>\n"
            f"{self._library()}</body>\n</html>\n"
        )

    def _style(self) -> str:
        look, fonts = self._document.look, self._fonts
        for text, in_heading in self._document.all_text():
            if not text.code:
                typeface = text.typeface or (look.heading_font if in_heading else look.font)
                fonts.use(typeface, True, text.italic, text.text)  # a table's head, say, makes any text bold
                fonts.use(typeface, in_heading, text.italic, text.text)
        fonts.use(look.font, False, False, self._document.foot + "".join(self._anchors.values()))
        colors = {"accent": look.accent, "strong": look.strong, "tint": look.tint, "hairline": look.hairline}
        values = {name: color.hex for name, color in (colors | {"ink": INK, "quiet": QUIET_INK}).items()}
        values |= {"font": fonts.family(look.font), "heading-font": fonts.family(look.heading_font)}
        root = ";".join(f"--{name}:{value}" for name, value in values.items())
        sheet = files("pnp.render.html").joinpath("rulebook.css").read_text("utf-8")
        return "\n".join((f":root{{{root}}}", sheet, *fonts.rules(), ""))

    def _contents(self) -> str:
        has_own = any(isinstance(one, Directory) and one.kind == "contents" for one in self._document.blocks)
        if has_own or len(self._anchors) < _LEAST_SECTIONS:
            return ""
        links = (f'<a href="#{escape(name)}">{escape(words)}</a>' for name, words in self._anchors.items())
        return f"<nav>{' '.join(links)}</nav>\n"

    def _library(self) -> str:
        """Each drawing and each photograph once, however often it shows."""
        symbols: list[str] = []
        for drawing, name in self._symbols.items():
            page = Page(drawing.width, drawing.height, drawing.items)
            svg = inline_svg(page, id_prefix=f"s{len(symbols)}", image_url=self._bitmap)
            inner = _IMAGE.sub(r'<use id="\1" href="\2"/>', svg[svg.index(">") + 1 : svg.rindex("</svg>")])
            symbols.append(f'<g id="{name}" stroke-miterlimit="10">{inner}</g>\n')
        images = (
            f'<image id="{name}" width="{bitmap.width}" height="{bitmap.height}" preserveAspectRatio="none" '
            f'href="{data_uri(bitmap)}"/>\n'
            for name, bitmap in self._bitmaps.items()
        )
        return (
            f'<svg class="library" aria-hidden="true"><defs>\n{"".join((*symbols, *images))}</defs></svg>\n'
        )

    def _bitmap(self, bitmap: Bitmap) -> str:
        self._bitmaps[name := f"_b{bitmap.digest}"] = bitmap
        return f"#{name}"

    def _blocks(self, blocks: Iterable[Block]) -> str:
        return "".join(f"{self._block(block)}\n" for block in blocks)

    def _block(self, block: Block) -> str:
        match block:
            case Title():
                subtitle = self._tag("p", block.subtitle) if block.subtitle else ""
                facts = f'<p class="facts">{escape(block.facts)}</p>' if block.facts else ""
                return f"<header>{self._tag('h1', block.inlines)}{subtitle}{facts}</header>"
            case Heading():
                return self._tag(f"h{block.level}", block.inlines, f' id="{escape(block.anchor)}"')
            case Paragraph():
                return self._tag("p", block.inlines, ' class="small"' if block.small else "")
            case Listing():
                items = "".join(f"<li>{self._blocks(item)}</li>" for item in block.items)
                return (
                    f"<ul>{items}</ul>" if block.start is None else f'<ol start="{block.start}">{items}</ol>'
                )
            case Table():
                return self._table(block)
            case Callout():
                return self._box(block)
            case Cover():
                return self._cover(block)
            case Directory():
                return self._directory(block)
            case Wide() | Together():
                return self._blocks(block.blocks)
            case ColumnBreak():
                return ""
            case Code():
                return f"<pre><code>{escape(block.text)}</code></pre>"
            case Gallery():
                return f'<div class="gallery">{self._figures(block.pictures)}</div>'
            case Beside():
                sides = (self._figures(block.pictures), self._tag("p", block.inlines))
                return f'<div class="beside">{"".join(sides if block.side == "left" else sides[::-1])}</div>'
            case Parts():
                return f'<ul class="parts">{"".join(map(self._part, block.parts))}</ul>'
            case Rule():
                return "<hr>"
            case PageBreak():
                return '<div class="page-break"></div>'

    def _cover(self, cover: Cover) -> str:
        ink = cover.text_color or (cover.color and cover.ink_on(cover.color, self._document.look))
        colors = {"background": cover.color, "color": ink}
        style = ";".join(f"{name}:{color.hex}" for name, color in colors.items() if color)
        art = self._picture(cover.background, kind="backdrop") if cover.background else ""
        title = self._tag("h1", cover.title.inlines) + self._tag("p", cover.title.subtitle)
        shown = "unseen" if not cover.shows_title else "plate" if art and not cover.text_color else ""
        pictures = "".join(map(self._picture, cover.pictures))
        facts = "".join(self._tag("li", fact) for fact in cover.facts)
        return (
            f'<header class="cover" style="{style}">{art}<div class="{shown}">{title}</div>'
            f'<div class="pictures">{pictures}</div><ul>{facts}</ul></header>'
        )

    def _box(self, box: Callout) -> str:
        if not box.kind:
            return f"<blockquote>{self._blocks(box.blocks)}</blockquote>"
        title = self._tag("p", box.title, ' class="title"') if box.title else ""
        ink = box.ink(self._document.look).hex
        return f'<aside class="{box.kind}" style="--box:{ink}">{title}{self._blocks(box.blocks)}</aside>'

    def _directory(self, directory: Directory) -> str:
        """A web page has no page numbers, so an index counts the mentions."""

        def line(entry: DirectoryEntry) -> str:
            if directory.kind == "contents":
                link = Text(words_of(entry.words), link=f"#{entry.anchors[0]}")
                return self._tag("li", [link], f' class="depth{entry.depth}"')
            mentions = (Text(f" {at}", link=f"#{anchor}") for at, anchor in enumerate(entry.anchors, 1))
            return self._tag("li", [*entry.words, Text(":"), *mentions])

        return f'<ul class="{directory.kind}">{"".join(map(line, directory.entries))}</ul>'

    def _notes(self) -> str:
        notes = "".join(self._tag("p", words, ' class="small"') for words in self._document.notes.values())
        return f"<hr>{notes}\n" if notes else ""

    def _table(self, table: Table) -> str:
        folds = _least_letters(table) > _PHONE_LETTERS

        def row(cells: Sequence[tuple[Inline, ...]], tag: str) -> Iterator[str]:
            for index, (cell, align) in enumerate(zip(cells, table.aligns, strict=True)):
                style = "" if align == "start" else f' class="{align}"'
                if folds and tag == "td" and table.head and (label := _label(table.head[index])):
                    style += f' data-label="{escape(label)}"'
                pictures = cell_pictures(cell)
                yield (
                    f"<{tag}{style}>{self._figures(pictures)}</{tag}>"
                    if pictures
                    else self._tag(tag, cell, style)
                )

        head = f"<thead><tr>{''.join(row(table.head, 'th'))}</tr></thead>" if table.head else ""
        body = "".join(f"<tr>{''.join(row(cells, 'td'))}</tr>\n" for cells in table.rows)
        wide = " wide" * (len(table.aligns) >= _WIDE_TABLE) + " folds" * folds
        return f'<div class="table{wide}"><table>{head}<tbody>\n{body}</tbody></table></div>'

    def _part(self, part: Part) -> str:
        tile = f'<span class="tile">{self._picture(part.picture)}</span>'
        note = self._tag("small", part.note) if part.note else ""
        return f"<li>{tile}<b>{escape(part.count)}</b> {self._inlines(part.title)} {note}</li>"

    def _figures(self, pictures: Iterable[Picture]) -> str:
        return "".join(
            f"<figure>{self._picture(own)}"
            f"{self._tag('figcaption', own.caption) if own.caption else ''}</figure>"
            for own in pictures
        )

    def _picture(self, picture: Picture, *, kind: str = "picture") -> str:
        drawing = picture.drawing
        name = self._symbols.setdefault(drawing, f"_p{len(self._symbols)}")
        ems = min(1.15 / picture.height_at(1.0), 2.0) if kind == "icon" else picture.width / _EM
        size = (
            'preserveAspectRatio="xMidYMid slice"' if kind == "backdrop" else f'style="width:{number(ems)}em"'
        )
        role = f'role="img" aria-label="{escape(picture.alt)}"' if picture.alt else 'aria-hidden="true"'
        return (
            f'<svg class="{kind}" {size} {role} '
            f'viewBox="0 0 {number(drawing.width)} {number(drawing.height)}"><use href="#{name}"/></svg>'
        )

    def _tag(self, tag: str, inlines: Sequence[Inline], attributes: str = "") -> str:
        direction = ' dir="auto"' if has_right_to_left(words_of(inlines)) else ""
        return f"<{tag}{attributes}{direction}>{self._inlines(inlines)}</{tag}>"

    def _inlines(self, inlines: Iterable[Inline]) -> str:
        parts = []
        for link, group in groupby(inlines, lambda inline: inline.link if isinstance(inline, Text) else ""):
            inner = "".join(
                self._text(own) if isinstance(own, Text) else self._picture(own, kind="icon") for own in group
            )
            parts.append(f'<a href="{escape(link)}">{inner}</a>' if link and inner else inner)
        return "".join(parts)

    def _text(self, text: Text) -> str:
        if text.page_of:
            return ""
        markup = escape(text.text, quote=False).replace("\n", "<br>")
        for tag, wanted in (("code", text.code), ("em", text.italic), ("strong", text.bold)):
            markup = f"<{tag}>{markup}</{tag}>" if wanted else markup
        styles = [f"color:{text.color.hex}"] if text.color else []
        styles += [f"font-family:{self._fonts.family(text.typeface)}"] if text.typeface else []
        attributes = f' style="{";".join(styles)}"' * bool(styles) + f' id="{escape(text.anchor)}"' * bool(
            text.anchor
        )
        return f"<span{attributes}>{markup}</span>" if attributes else markup


def _label(head: tuple[Inline, ...]) -> str:
    """For a cell whose table is folded. Pictures cannot be shown there, so they are named."""
    return name_of(Text(f" {one.alt.strip(':')} ") if isinstance(one, Picture) else one for one in head)


def _least_letters(table: Table) -> float:
    """How narrow it can be without breaking a word, in letters."""

    def least(cell: tuple[Inline, ...]) -> float:
        pictures = [2 * picture.width / _EM for picture in cell_pictures(cell)]
        return max([1, *pictures, *map(len, words_of(cell).split())])

    columns = zip(*filter(None, (table.head, *table.rows)), strict=True)
    return sum(max(map(least, column)) + 2 for column in columns)
