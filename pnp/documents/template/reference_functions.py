"""The template functions that help a reader find things. Their names and arguments are public."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pnp.documents.anchors import anchor_for, headings_in
from pnp.documents.document import (
    Block,
    Directory,
    DirectoryEntry,
    Heading,
    Inline,
    Paragraph,
    Text,
    with_blocks_changed,
    words_of,
)
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import Markdown, show
from pnp.documents.template.functions import Functions
from pnp.documents.template.markdown import Embed
from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where, suggest

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Topic(NamedTuple):
    words: str
    anchors: list[str]  # where it is mentioned


class ReferenceFunctions:
    """Anchors that are made here begin with an underscore, which a heading's never holds."""

    def __init__(self, context: RulebookContext, functions: Functions) -> None:
        self._context, self._functions = context, functions
        self._topics: dict[str, _Topic] = {}
        self._meanings: dict[str, Callable[[], tuple[Inline, ...]]] = {}
        self._terms: dict[str, Where] = {}
        self._notes: list[Callable[[], tuple[Inline, ...]]] = []
        self._has_glossary = False
        self._contents_depth = 1
        self.links: dict[str, Where] = {}  # where see() made each

    def contents(self, depth: object = 1) -> Markdown:
        self._contents_depth = arguments.whole(depth, "depth", 1, 3)
        return self._context.defer(lambda: Embed(blocks=(Directory("contents"),)))

    def see(self, heading: object, words: object = None) -> Markdown:
        anchor = anchor_for(_plain(heading))
        self.links.setdefault(f"#{anchor}", self._context.jinja.here())
        page = Text(" " + self._context.say("rulebook-see-page", page="#"), link=f"#{anchor}", page_of=anchor)
        return self._inline(Text(_plain(heading if words is None else words), link=f"#{anchor}"), page)

    def footnote(self, text: object) -> Markdown:
        self._notes.append(self._functions.caption(text))
        number = str(len(self._notes))
        return self._inline(
            Text("\u2060" + number.translate(_RAISED), link=f"#_note{number}", anchor=f"_noted{number}")
        )

    def topic(self, name: object, words: object = None) -> Markdown:
        return self._inline(Text(_plain(name if words is None else words), anchor=self._mention(name)))

    def term(self, name: object, meaning: object = None, *, words: object = None) -> Markdown:
        key, anchor = _key(name), self._mention(name)
        self._terms.setdefault(key, self._context.jinja.here())
        if meaning is not None:
            if key in self._meanings:
                raise TemplateMistake(
                    f"the term '{_plain(name)}' is already defined; remove one of the definitions"
                )
            self._meanings[key] = self._functions.caption(meaning)
        shown = _plain(name if words is None else words)

        def make() -> Embed:
            link = f"#_term-{anchor_for(key)}" if self._has_glossary and key in self._meanings else ""
            return Embed(inlines=(Text(shown, bold=meaning is not None, link=link, anchor=anchor),))

        return self._context.defer(make)

    def glossary(self) -> Markdown:
        self._has_glossary = True
        return self._context.defer(lambda: Embed(blocks=(Directory("glossary"),)))

    def index(self) -> Markdown:
        return self._context.defer(lambda: Embed(blocks=(Directory("index"),)))

    def notes(self) -> dict[str, tuple[Inline, ...]]:
        """Each footnote, by its anchor."""
        return {
            f"_note{number}": (
                Text(str(number).translate(_RAISED), link=f"#_noted{number}", anchor=f"_note{number}"),
                Text(" "),
                *words(),
            )
            for number, words in enumerate(self._notes, 1)
        }

    def completed(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        """With the contents, the glossary and the index filled in, now that the whole book is known."""
        for key in (key for key in self._terms if key not in self._meanings):
            advice = suggest(key, self._meanings, 'define it with term("...", "what it means")')
            message = f"the term '{self._topics[key].words}' has no meaning for the glossary; {advice}"
            self._context.findings.append(Finding("warning", "rulebook-term", message, self._terms[key]))
        topics = sorted(self._topics.items())
        headings = [
            one
            for one in headings_in(blocks)
            if one.level <= self._contents_depth + 1 and words_of(one.inlines)
        ]

        def filled(block: Block, before: Block | None) -> Iterable[Block]:
            match block:
                case Directory(kind="glossary"):
                    return [self._entry(key, topic) for key, topic in topics if key in self._meanings]
                case Directory(kind="index"):
                    return [
                        Directory(
                            "index",
                            tuple(DirectoryEntry(topic.words, tuple(topic.anchors)) for _, topic in topics),
                        )
                    ]
                case Directory():
                    listed = (one for one in headings if one is not before)
                    return [Directory("contents", tuple(map(_contents_entry, listed)))]
            return [block]

        return with_blocks_changed(blocks, filled)

    def _entry(self, key: str, topic: _Topic) -> Paragraph:
        name = Text(topic.words[:1].upper() + topic.words[1:], bold=True, anchor=f"_term-{anchor_for(key)}")
        first = topic.anchors[0]
        page = Text(" " + self._context.say("rulebook-see-page", page="#"), link=f"#{first}", page_of=first)
        return Paragraph((name, Text(". "), *self._meanings[key](), page))

    def _mention(self, name: object) -> str:
        if not _key(name):
            raise TemplateMistake("give the word that the reader would look up")
        topic = self._topics.setdefault(_key(name), _Topic(_plain(name), []))
        topic.anchors.append(f"_at{list(self._topics).index(_key(name))}-{len(topic.anchors)}")
        return topic.anchors[-1]

    def _inline(self, *inlines: Text) -> Markdown:
        return self._context.defer(lambda: Embed(inlines=inlines))


def _contents_entry(heading: Heading) -> DirectoryEntry:
    return DirectoryEntry(words_of(heading.inlines), (heading.anchor,), max(heading.level - 2, 0))


def _plain(value: object) -> str:
    return " ".join(show(as_text(value)).split())


def _key(name: object) -> str:
    """It sorts as a dictionary does, with an accented letter next to the plain one."""
    return unicodedata.normalize("NFKD", _plain(name)).casefold()
