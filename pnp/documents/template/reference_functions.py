"""The template functions that help a reader find things. Their names and arguments are public."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pnp.documents.anchors import HeadingFinder, headings_in
from pnp.documents.document import (
    Block,
    Cover,
    Directory,
    DirectoryEntry,
    Heading,
    Inline,
    Paragraph,
    Text,
    all_text,
    curled,
    name_of,
    with_blocks_changed,
    with_texts_changed,
)
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import PLACEHOLDER, Markdown, show
from pnp.documents.template.functions import Functions
from pnp.documents.template.markdown import Embed
from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where, suggest

Notes = dict[str, tuple[Inline, ...]]  # each footnote, by its anchor
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_JOINER = "\u2060"  # prints nothing, and allows no line break


class _Topic(NamedTuple):
    words: str
    number: int
    anchors: list[str]  # where it is mentioned


class _Passage(NamedTuple):
    """A footnote, or a term's meaning."""

    words: Callable[[], tuple[Inline, ...]]
    anchor: str  # of the place that gave it
    where: Where


class ReferenceFunctions:
    """Anchors that are made here begin with an underscore, which a heading's never holds."""

    def __init__(self, context: RulebookContext, functions: Functions) -> None:
        self._context, self._functions = context, functions
        self._topics: dict[str, _Topic] = {}
        self._meanings: dict[str, _Passage] = {}
        self._terms: dict[str, Where] = {}
        self._notes: list[_Passage] = []
        self._sought: dict[str, tuple[str, Where]] = {}  # by see(), under a link that stands in for it
        self._has_glossary = False

    def contents(self, depth: object = 1) -> Markdown:
        directory = Directory("contents", depth=arguments.whole(depth, "depth", 1, 3))
        return self._context.defer(lambda: Embed(blocks=(directory,)))

    def see(self, heading: object, words: object = None) -> Markdown:
        anchor, shown = f"_see{len(self._sought)}", _plain(heading if words is None else words)
        self._sought[f"#{anchor}"] = _plain(heading), self._context.jinja.here()
        page = self._page_of(anchor)
        return self._context.defer(
            lambda: Embed(inlines=(*self._printed(shown, Text("", link=f"#{anchor}")), page))
        )

    def footnote(self, text: object) -> Markdown:
        number = str(len(self._notes) + 1)
        anchor, raised = f"_noted{number}", _JOINER + number.translate(_RAISED)
        self._notes.append(_Passage(self._functions.caption(text), anchor, self._context.jinja.here()))
        mark = Text(raised, link=f"#_note{number}", anchor=anchor, marks_note=True)
        return self._context.defer(lambda: Embed(inlines=(mark,)))

    def topic(self, name: object, words: object = None) -> Markdown:
        shown, anchor = self._mention(name, words)
        return self._context.defer(lambda: Embed(inlines=_anchored(self._printed(shown), anchor)))

    def term(self, name: object, meaning: object = None, *, words: object = None) -> Markdown:
        key, (shown, anchor), where = _key(name), self._mention(name, words), self._context.jinja.here()
        self._terms.setdefault(key, where)
        if meaning is not None:
            if key in self._meanings:
                raise TemplateMistake(
                    f"the term '{_plain(name)}' is already defined; remove one of the definitions"
                )
            self._meanings[key] = _Passage(self._functions.caption(meaning), anchor, where)

        def make() -> Embed:
            link = f"#_term{self._topics[key].number}" if self._has_glossary and key in self._meanings else ""
            style = Text("", bold=meaning is not None, link=link)
            return Embed(inlines=_anchored(self._printed(shown, style), anchor))

        return self._context.defer(make)

    def glossary(self) -> Markdown:
        self._has_glossary = True
        return self._context.defer(lambda: Embed(blocks=(Directory("glossary"),)))

    def index(self) -> Markdown:
        return self._context.defer(lambda: Embed(blocks=(Directory("index"),)))

    def completed(self, blocks: tuple[Block, ...]) -> tuple[tuple[Block, ...], Notes]:
        """With the lists and references filled in, now that the whole book is known; and its footnotes."""
        notes = dict(self._footnotes())
        self._context.findings += (*self._term_findings(), *self._note_findings(blocks, notes))
        headings = [one for one in headings_in(blocks) if name_of(one.inlines)]
        topics = sorted(self._topics.items(), key=lambda entry: _dictionary_order(entry[0]))
        # A mention inside a {% set %} may never be printed, and so has no page.
        printed = _anchors_in((*blocks, *map(Paragraph, notes.values()))) if topics else set()
        glossary = [
            self._definition(topic, self._meanings[key], printed)
            for key, topic in topics
            if self._has_glossary and key in self._meanings
        ]
        index = tuple(self._index_entries((topic for _, topic in topics), printed | _anchors_in(glossary)))

        def filled(block: Block, before: Block | None) -> Iterable[Block]:
            match block:
                case Directory(kind="glossary"):
                    return glossary
                case Directory(kind="index"):
                    return [replace(block, entries=index)]
                case Directory():
                    listed = (one for one in headings if one is not before and one.level <= block.depth + 1)
                    return [replace(block, entries=tuple(map(_contents_entry, listed)))]
            return [block]

        return self._with_headings_found(with_blocks_changed(blocks, filled), notes, headings)

    def note_lines(self) -> list[Where]:
        return [note.where for note in self._notes]

    def _footnotes(self) -> Iterator[tuple[str, tuple[Inline, ...]]]:
        for number, note in enumerate(self._notes, 1):
            mark = Text(str(number).translate(_RAISED), link=f"#{note.anchor}", anchor=f"_note{number}")
            yield mark.anchor, (mark, Text(" "), *note.words())

    def _note_findings(self, blocks: tuple[Block, ...], notes: Notes) -> Iterator[Finding]:
        covers = (block for block in blocks if isinstance(block, Cover))
        misplaced = _anchors_in((*covers, *map(Paragraph, notes.values())))
        message = "a footnote cannot go on the cover or inside another footnote; move it into the text"
        for note in self._notes:
            if note.anchor in misplaced:
                yield Finding("error", "rulebook-call", message, note.where)

    def _term_findings(self) -> Iterator[Finding]:
        for key in (key for key in self._terms if key not in self._meanings):
            advice = suggest(key, self._meanings, 'define it with term("...", "what it means")')
            message = f"the term '{self._topics[key].words}' has no meaning for the glossary; {advice}"
            yield Finding("warning", "rulebook-term", message, self._terms[key])
        if self._meanings and not self._has_glossary:
            message = "the meaning of a term is printed only in the glossary; add {{ glossary() }}"
            yield Finding("warning", "rulebook-term", message, next(iter(self._meanings.values())).where)

    def _definition(self, topic: _Topic, meaning: _Passage, printed: set[str]) -> Paragraph:
        name = self._printed(topic.words[:1].upper() + topic.words[1:], Text("", bold=True))
        places = [anchor for anchor in (meaning.anchor, *topic.anchors) if anchor in printed]
        page = map(self._page_of, places[:1])
        return Paragraph((*_anchored(name, f"_term{topic.number}"), Text(". "), *meaning.words(), *page))

    def _index_entries(self, topics: Iterable[_Topic], printed: set[str]) -> Iterator[DirectoryEntry]:
        for topic in topics:
            if anchors := tuple(anchor for anchor in topic.anchors if anchor in printed):
                yield DirectoryEntry(self._printed(topic.words), anchors)

    def _with_headings_found(
        self, blocks: tuple[Block, ...], notes: Notes, headings: list[Heading]
    ) -> tuple[tuple[Block, ...], Notes]:
        if not self._sought:
            return blocks, notes
        finder = HeadingFinder(headings)
        found = {link: self._heading_for(*sought, finder, headings) for link, sought in self._sought.items()}

        def linked(text: Text) -> Text:
            if (anchor := found.get(text.link)) is None:
                return text
            return replace(text, link=f"#{anchor}", page_of=text.page_of and anchor)

        notes = {anchor: with_texts_changed(words, linked) for anchor, words in notes.items()}
        return with_texts_changed(blocks, linked), notes

    def _heading_for(self, words: str, where: Where, finder: HeadingFinder, headings: list[Heading]) -> str:
        matches = finder.matches(name_of(self._printed(words)))
        if not matches:
            advice = suggest(words, [name_of(heading.inlines) for heading in headings])
            message = f"'{words}' does not match any heading; {advice}"
            self._context.findings.append(Finding("error", "rulebook-link", message, where))
            return "top"
        chosen = min(matches, key=lambda heading: heading.level)
        if (count := sum(heading.level == chosen.level for heading in matches)) > 1:
            message = f"{count} headings match '{words}', so the page may be wrong; give each its own name"
            self._context.findings.append(Finding("warning", "rulebook-link", message, where))
        return chosen.anchor

    def _mention(self, name: object, words: object) -> tuple[str, str]:
        """What to print, and its anchor."""
        shown = _plain(name if words is None else words)
        if not _key(name):
            raise TemplateMistake("give the word that the reader would look up")
        if not shown:
            raise TemplateMistake("`words` is blank; give the words to print here, or leave it out")
        topic = self._topics.setdefault(_key(name), _Topic(_plain(name), len(self._topics), []))
        topic.anchors.append(f"_at{topic.number}-{len(topic.anchors)}")
        return shown, topic.anchors[-1]

    def _printed(self, words: str, *style: Text) -> tuple[Inline, ...]:
        return tuple(self._context.reader.words(curled(words) if self._context.in_english else words, *style))

    def _page_of(self, anchor: str) -> Text:
        words = self._context.layout_words("rulebook-see-page", page="#")
        return Text(f" {words}", link=f"#{anchor}", page_of=anchor)


def _anchored(inlines: tuple[Inline, ...], anchor: str) -> tuple[Inline, ...]:
    first, *rest = inlines
    if isinstance(first, Text):
        return (replace(first, anchor=anchor), *rest)
    return (first, Text(_JOINER, anchor=anchor), *rest)


def _anchors_in(blocks: Iterable[Block]) -> set[str]:
    return {text.anchor for text, _ in all_text(blocks)}


def _contents_entry(heading: Heading) -> DirectoryEntry:
    return DirectoryEntry((Text(name_of(heading.inlines)),), (heading.anchor,), max(heading.level - 2, 0))


def _plain(value: object) -> str:
    text = show(as_text(value))
    if PLACEHOLDER.search(text):
        raise TemplateMistake("only words can go here; put the picture or the other function outside it")
    return " ".join(text.split())


def _key(name: object) -> str:
    return unicodedata.normalize("NFKD", _plain(name)).casefold()


def _dictionary_order(key: str) -> tuple[str, str]:
    """Accents and punctuation only settle ties, and 2 comes before 10."""
    letters = re.sub(r"[^\w ]", "", key)
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), letters), key
