"""Template functions for the cover, boxes and columns. Their names and arguments are public."""

from collections.abc import Callable

from pnp.documents.document import (
    BOX_ICONS,
    Block,
    Callout,
    ColumnBreak,
    Cover,
    Gallery,
    Inline,
    Paragraph,
    Picture,
    Text,
    Title,
    Together,
    Wide,
    only_pictures,
)
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import Markdown
from pnp.documents.template.functions import Functions
from pnp.documents.template.lookup import find_figures
from pnp.documents.template.markdown import Embed
from pnp.documents.template.white_space import with_plain_spaces
from pnp.model.cell import as_text
from pnp.model.faces import InlineIcon
from pnp.spec.yaml.value_types import flag

Caller = Callable[[], str] | None


class BookFunctions:
    def __init__(self, context: RulebookContext, functions: Functions) -> None:
        self._context, self._functions = context, functions

    def cover(
        self,
        *,
        art: object = None,
        figure: object = None,
        color: object = None,
        text_color: object = None,
        title: object = True,
        caller: Caller = None,
    ) -> Markdown:
        if art is not None and figure is not None:
            raise TemplateMistake("give `art` or `figure`, not both")
        try:
            has_title = flag(title)
        except ValueError:
            raise TemplateMistake(
                "`title` must be true or false; the cover prints the rulebook's # title"
            ) from None
        context, contents = self._context, self._contents(caller) if caller else tuple
        piece = None if figure is None else find_figures(context.game, as_text(figure), None, {})[0]
        colors = arguments.color(color), arguments.color(text_color)

        def make() -> Embed:
            behind = None if art is None else context.art(context.find_art(as_text(art)), None)[0]
            if piece:
                context.inspect([piece])
                behind = context.portraits.figure(piece)
            background = Picture(behind, "", behind.width) if behind else None
            pictures = tuple(picture for block in contents() for picture in _pictures_of(block))
            if any(picture.caption for picture in pictures):
                raise TemplateMistake("a picture on the cover cannot have a caption or a label; remove it")
            return Embed(blocks=(Cover(Title(()), (), pictures, background, *colors, has_title),))

        return context.defer(make)

    def box(self, kind: object = "note", title: object = None, *, caller: Caller = None) -> Markdown:
        name = arguments.choice(kind, "a kind of box", BOX_ICONS)
        title = self._context.layout_words(f"rulebook-box-{name}") if title is None else title
        words = self._functions.caption(title)
        contents = self._contents(_needed(caller, "box"))

        def make() -> Embed:
            heading: tuple[Inline, ...] = words()
            if heading:
                callout = Callout((), name)
                icon = InlineIcon(self._context.assets.icon(BOX_ICONS[name]), callout.ink(self._context.look))
                heading = (self._context.icon(icon, ""), Text(" "), *heading)
            return Embed(blocks=(Callout(contents(), name, heading),))

        return self._context.defer(make)

    def sidebar(self, title: object = None, *, caller: Caller = None) -> Markdown:
        words, contents = self._functions.caption(title), self._contents(_needed(caller, "sidebar"))
        return self._context.defer(lambda: Embed(blocks=(Callout(contents(), "sidebar", words()),)))

    def wide(self, *, caller: Caller = None) -> Markdown:
        contents = self._contents(_needed(caller, "wide"))
        return self._context.defer(lambda: Embed(blocks=(Wide(contents()),)))

    def keep_together(self, *, caller: Caller = None) -> Markdown:
        contents = self._contents(_needed(caller, "keep_together"))
        return self._context.defer(lambda: Embed(blocks=(Together(contents()),)))

    def column_break(self) -> Markdown:
        return self._context.defer(lambda: Embed(blocks=(ColumnBreak(),)))

    def _contents(self, caller: Callable[[], str]) -> Callable[[], tuple[Block, ...]]:
        """They are read later, once the pictures among them have been made."""
        markdown = with_plain_spaces(caller())
        return lambda: self._context.reader.blocks(markdown)


def _needed(caller: Caller, name: str) -> Callable[[], str]:
    if caller is None:
        raise TemplateMistake(f"write {{% call {name}(...) %}}, then what it holds, then {{% endcall %}}")
    return caller


def _pictures_of(block: Block) -> tuple[Picture, ...]:
    if isinstance(block, Gallery):
        return block.pictures
    if isinstance(block, Paragraph) and (pictures := only_pictures(block.inlines)):
        return pictures
    raise TemplateMistake(
        "only pictures can go inside cover(); its text comes from the # title and the line in italics after "
        "it"
    )
