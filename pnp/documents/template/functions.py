"""The functions that a rulebook's template calls. Their names and arguments are public."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from jinja2 import Undefined
from msgspec.structs import replace

from pnp.display.drawing import Drawing
from pnp.documents.credits import credit_blocks
from pnp.documents.document import (
    Block,
    Heading,
    Inline,
    Listing,
    PageBreak,
    Paragraph,
    Part,
    Parts,
    Picture,
    Text,
)
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import Markdown
from pnp.documents.template.lookup import empty_component, find_figures, find_pieces
from pnp.documents.template.markdown import Embed
from pnp.expressions.work_limit import charge
from pnp.model.cell import as_text, untranslated
from pnp.model.faces import InlineIcon
from pnp.model.findings import suggest
from pnp.model.game import Component, Piece

_STEPS_A_PICTURE = 40  # so that the template's limit on steps bounds its pictures too
_MOST_SIDE_BY_SIDE = 200


def template_function(
    name: str, function: Callable[..., Any], context: RulebookContext
) -> Callable[..., Any]:
    """A wrong call is reported at its line and the template continues, so that all are found in one run."""
    signature = inspect.signature(function)

    def call(*given: Any, **named: Any) -> Any:
        for value in (*given, *named.values()):
            if isinstance(value, Undefined):
                return context.jinja.as_markdown(value)
        try:
            try:
                signature.bind(*given, **named)
            except TypeError as problem:
                raise TemplateMistake(_wrong_call(name, signature, named, problem)) from None
            return function(*given, **named)
        except TemplateMistake as mistake:
            context.jinja.report(mistake.code, str(mistake))
            return ""

    return call


def _wrong_call(name: str, signature: inspect.Signature, named: Mapping[str, Any], problem: TypeError) -> str:
    known = [word for word in signature.parameters if word not in ("caller", "columns")]
    unknown = next((word for word in named if word not in signature.parameters), None)
    if unknown == "caller":
        return f"{name}() has no contents, so write {{{{ {name}(...) }}}} without {{% call %}}"
    if unknown and "columns" not in signature.parameters:
        return f"{name}() has no argument '{unknown}'; {suggest(unknown, known)}"
    return (
        f"{name}() was given the wrong arguments ({problem}); it takes {', '.join(known) or 'no arguments'}"
    )


def printed_width(
    width: float, height: float, asked: object, scale: object, *, usual: float, largest: tuple[float, float]
) -> float:
    """What the template asked for; else the `usual` scale, but no larger than `largest`."""
    if asked is not None and scale is not None:
        raise TemplateMistake("give `width` or `scale`, not both")
    if asked is not None:
        return arguments.length(asked, "width")
    if scale is not None:
        return width * arguments.number(scale, "scale", 0.01, 50)
    return min(width * usual, largest[0], largest[1] * width / height)


class Functions:
    def __init__(self, context: RulebookContext) -> None:
        self._context, self._game = context, context.game

    def find(self, component: object, key: object, columns: Mapping[str, object]) -> list[Piece]:
        name = as_text(component.get("name") if isinstance(component, Mapping) else component)
        charge(_STEPS_A_PICTURE)
        self._context.mentioned.add(name)
        return find_pieces(self._game, name, key, columns)

    def caption(self, caption: object) -> Callable[[], tuple[Inline, ...]]:
        markdown = self._context.jinja.as_markdown(caption)
        return lambda: self._context.reader.line(markdown)

    def piece(
        self,
        component: object,
        key: object = None,
        *,
        face: object = None,
        width: object = None,
        scale: object = None,
        caption: object = None,
        **columns: object,
    ) -> Markdown:
        return self._pictures(self.find(component, key, columns)[:1], face, width, scale, caption)

    def pieces(
        self,
        component: object,
        *,
        face: object = None,
        width: object = None,
        scale: object = None,
        label: object = None,
        **columns: object,
    ) -> Markdown:
        found = self.find(component, None, columns)
        if len(found) > _MOST_SIDE_BY_SIDE:
            raise TemplateMistake(
                f"{len(found):,} pieces match, and the limit is {_MOST_SIDE_BY_SIDE}; choose fewer"
            )
        charge(_STEPS_A_PICTURE * len(found))
        if label is None:
            designs = {
                tuple(piece.faces.values()) if face is None else piece.faces.get(as_text(face), piece): piece
                for piece in found
            }
            return self._pictures(list(designs.values()), face, width, scale, None)
        column = arguments.choice(label, f"a column of {found[0].component}", found[0].values)
        return Markdown(
            "".join(self._pictures([own], face, width, scale, own.values[column]) for own in found)
        )

    def _pictures(
        self, pieces: list[Piece], face: object, width: object, scale: object, caption: object
    ) -> Markdown:
        words = self.caption(caption)
        sized = width is not None or scale is not None

        def picture(piece: Piece) -> Picture:
            drawing = self._context.portraits.alone(piece, face)
            component = self._game.components.get(piece.component)
            largest = (130.0, 95.0) if component and component.kind in ("board", "screen") else (56.0, 56.0)
            wide = printed_width(drawing.width, drawing.height, width, scale, usual=1.0, largest=largest)
            return Picture(drawing, piece.label, wide, words(), sized)

        def make() -> Embed:
            self._context.inspect(pieces)
            return Embed(tuple(map(picture, pieces)), placing="beside" if sized or words() else "line")

        return self._context.defer(make)

    def figure(
        self,
        figure_name: object,
        key: object = None,
        *,
        width: object = None,
        scale: object = None,
        caption: object = None,
        **columns: object,
    ) -> Markdown:
        figure = find_figures(self._game, as_text(figure_name), key, columns)[0]

        def draw() -> tuple[Drawing, float]:
            self._context.inspect([figure])
            drawing = self._context.portraits.figure(figure)
            return drawing, drawing.width

        return self._art(draw, figure.label, width, scale, caption)

    def image(self, file: object, *, width: object = None, caption: object = None) -> Markdown:
        context, name = self._context, as_text(file)
        return self._art(lambda: context.art(context.find_art(name), None), "", width, None, caption)

    def _art(
        self,
        draw: Callable[[], tuple[Drawing, float]],
        alt: str,
        width: object,
        scale: object,
        caption: object,
    ) -> Markdown:
        charge(_STEPS_A_PICTURE)
        words = self.caption(caption)

        def make() -> Embed:
            drawing, own = draw()
            wide = printed_width(own, 1.0, width, scale, usual=1.0, largest=(own, 1.0))
            picture = Picture(drawing, alt, wide, words(), width is not None or scale is not None)
            return Embed((picture,), placing="beside" if wide < 75 else "block")

        return self._context.defer(make)

    def icon(self, name: object, *, color: object = None, width: object = None) -> Markdown:
        charge(_STEPS_A_PICTURE // 4)
        try:
            icon = InlineIcon(self._context.assets.icon(as_text(untranslated(name))), arguments.color(color))
        except ValueError as problem:
            raise TemplateMistake(str(problem), "missing-art") from None

        def make() -> Embed:
            picture = self._context.icon(icon, as_text(name))
            if width is None:
                return Embed((picture,))
            return Embed(
                (replace(picture, width=arguments.length(width, "width"), sized=True),), placing="beside"
            )

        return self._context.defer(make)

    def in_box(self, component: object) -> bool:
        found = self._game.components.get(as_text(component))
        return bool(found and found.total)

    def parts(self, *names: object, home: object = None, total: object = None) -> Markdown:
        chosen = [self._component(name) for name in names]
        chosen = chosen or [component for component in self._game.components.values() if component.total]
        charge(_STEPS_A_PICTURE * len(chosen))
        self._context.mentioned.update(component.name for component in chosen)
        say = self._context.say
        home_words = self.caption(say("heading-household") if home is None else home)
        total_words = self.caption(say("rulebook-parts-total") if total is None else total)

        def make() -> Embed:
            printed = [component for component in chosen if component.kind != "stock"]
            household = [component for component in chosen if component.kind == "stock"]
            blocks: list[Block] = [*self._list(printed)]
            if len(printed) > 1 and total_words():
                count = Text(f": {say.figure(sum(component.total for component in printed))}")
                blocks.append(Paragraph((*total_words(), count), small=True))
            if household:
                blocks += (Heading(4, home_words()), *self._list(household))
            return Embed(blocks=tuple(blocks))

        return self._context.defer(make)

    def _component(self, name: object) -> Component:
        if (word := as_text(name)) not in self._game.components:
            problem = f"there is no component '{word}'; {suggest(word, self._game.components)}"
            raise TemplateMistake(problem, "rulebook-component")
        if not self._game.components[word].total:
            raise empty_component(word)
        return self._game.components[word]

    def _list(self, components: list[Component]) -> Iterator[Block]:
        """Tiles for those that have a picture, then a plain list of the rest."""
        parts = [self._part(component) for component in components]
        if pictured := tuple(part for part in parts if isinstance(part, Part)):
            yield Parts(pictured)
        if plain := tuple((part,) for part in parts if isinstance(part, Paragraph)):
            yield Listing(plain)

    def _part(self, component: Component) -> Part | Paragraph:
        pieces = [piece for piece in component.pieces if piece.count]
        self._context.inspect(pieces if component.kind == "stock" else ())
        drawing = self._context.portraits.sample(pieces, fanned=component.kind == "card")
        title, note = (tuple(self._context.reader.words(text)) for text in (component.title, component.note))
        count = f"{component.total:,} ×"
        if drawing:
            return Part(Picture(drawing, component.title, drawing.width), count, title, note)
        lead = Text(f"{count} ", bold=True, color=self._context.look.strong)
        return Paragraph((lead, *title, Text(". " if note else ""), *note))

    def credits(self) -> Markdown:
        assets = self._context.assets.used
        return self._context.defer(
            lambda: Embed(blocks=credit_blocks([*self._game.assets, *assets.values()]))
        )

    def page_break(self) -> Markdown:
        return self._context.defer(lambda: Embed(blocks=(PageBreak(),)))
