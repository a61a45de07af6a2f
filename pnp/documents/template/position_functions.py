"""`position`, and the functions that are called inside it. Their names and arguments are public."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pnp.documents.document import Listing, Paragraph, Picture, Together
from pnp.documents.figures.diagram import diagram
from pnp.documents.figures.position import Mark, Position
from pnp.documents.template import arguments
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import Markdown, show
from pnp.documents.template.functions import Functions, printed_width
from pnp.documents.template.markdown import Embed
from pnp.draw.placing import ARRANGEMENTS, Placed, Spot
from pnp.expressions.work_limit import charge
from pnp.model.cell import as_text
from pnp.model.findings import Where

Step = Callable[[Position], None]
_USUAL_SCALE, _LARGEST = 0.8, (148.0, 120.0)
_STEPS_A_MARK = 20
_MOST_POINTERS = 20


class PositionFunctions:
    def __init__(self, context: RulebookContext, functions: Functions) -> None:
        self._context, self._functions = context, functions
        self._open: list[list[tuple[Step, Where]]] = []

    def position(
        self,
        board: object = None,
        key: object = None,
        *,
        face: object = None,
        crop: object = None,
        width: object = None,
        scale: object = None,
        caption: object = None,
        caller: Callable[[], str] | None = None,
        **columns: object,
    ) -> Markdown:
        steps = self._steps(caller) if caller else []
        base = None if board is None else self._functions.find(board, key, columns)[0]
        words = self._functions.caption(caption)
        if crop is not None and not isinstance(crop, list | tuple):
            crop = [crop]

        def size(across: float, down: float) -> float:
            return printed_width(across, down, width, scale, usual=_USUAL_SCALE, largest=_LARGEST)

        def make() -> Embed:
            position, portraits = Position(self._context.painter), self._context.portraits
            if base:
                is_figure = base in self._context.game.figures.values()
                position.lay_board(
                    base, portraits.figure(base) if is_figure else portraits.of(base, face), face
                )
            for step, where in steps:
                self._context.attempt(partial(step, position), where)
            if not position.placed:
                raise TemplateMistake("this position shows nothing; name a board, or put() a piece in it")
            self._context.inspect(dict.fromkeys(placed.piece for placed in position.placed))
            shown = [spot for place in crop or () for spot in position.spots(place)]
            drawing, wide = diagram(position, self._context.look, shown, size)
            sized = width is not None or scale is not None
            return Embed(
                (Picture(drawing, self._context.say("rulebook-position"), wide, words(), sized),),
                placing="block",
            )

        return self._context.defer(make)

    def anatomy(
        self,
        component: object,
        key: object = None,
        *,
        elements: object = None,
        face: object = None,
        width: object = None,
        scale: object = None,
        **columns: object,
    ) -> Markdown:
        if not isinstance(elements, Mapping) or not 0 < len(elements) <= _MOST_POINTERS:
            example = 'elements={"cost": "What it costs"}'
            raise TemplateMistake(
                f"list 1 to {_MOST_POINTERS} of the piece's elements, each with its explanation, as in "
                f"{example}"
            )

        def pointers() -> str:
            for number, name in enumerate(elements, 1):
                self._tag("pointer", number, {"element": name}, None)
            return ""

        wanted: dict[str, Any] = {**columns, "face": face, "width": width, "scale": scale, "caller": pointers}
        picture = self.position(component, key, **wanted)
        meanings = [self._functions.caption(meaning) for meaning in elements.values()]

        def make() -> Embed:
            legend = Listing(tuple((Paragraph(words()),) for words in meanings), start=1)
            return Embed(blocks=(Together((*self._context.reader.blocks(picture), legend)),))

        return self._context.defer(make)

    def _steps(self, caller: Callable[[], str]) -> list[tuple[Step, Where]]:
        self._open.append([])
        try:
            stray = show(caller()).replace(">", " ").replace("?", " ").strip()
        finally:
            steps = self._open.pop()
        if stray:
            raise TemplateMistake(
                "only put(), highlight(), arrow(), callout() and label() can go inside a position, each in "
                f"{{{{ }}}}; move '{stray[:40]}' out of it, or into `caption`"
            )
        return steps

    def _later(self, name: str, step: Step) -> str:
        if not self._open:
            raise TemplateMistake(f"{name}() belongs between {{% call position(...) %}} and {{% endcall %}}")
        charge(_STEPS_A_MARK)
        self._open[-1].append((step, self._context.jinja.here()))
        return ""

    def put(
        self,
        component: object,
        key: object = None,
        *,
        at: object = None,
        on: object = None,
        id: object = None,
        face: object = None,
        count: object = 1,
        arrange: object = None,
        turn: object = 0,
        scale: object = 1,
        offset: object = (0, 0),
        **columns: object,
    ) -> str:
        piece = self._functions.find(component, key, columns)[0]
        copies = arguments.whole(count, "count", 0, 1_000_000)
        style = (
            None if arrange is None else arguments.choice(arrange, "a way to arrange pieces", ARRANGEMENTS)
        )
        degrees, size = (
            arguments.number(turn, "turn", -3600, 3600),
            arguments.number(scale, "scale", 0.05, 20),
        )
        shift = arguments.point(offset, "offset")

        def step(position: Position) -> None:
            drawing = self._context.portraits.of(piece, face)
            base = None if on is None else position.piece_named(on)
            if at is not None:
                spot = position.spot(at, base)
            elif under := base or position.board:
                spot = under.whole()
            else:
                spot = position.next_in_row()
            if copies:
                position.add(Placed(piece, drawing, spot, copies, degrees, size, shift, style), id, face)

        return self._later("put", step)

    def highlight(self, *places: object, color: object = None) -> str:
        ink = arguments.color(color)

        def step(position: Position) -> None:
            position.marks.append(
                Mark("highlight", [s for place in places for s in position.spots(place)], ink)
            )

        return self._later("highlight", step)

    def arrow(self, *places: object, color: object = None, bend: object = 0, dashed: object = False) -> str:
        if len(places) < 2:
            raise TemplateMistake('an arrow needs two places or more, such as arrow("A1", "B2")')
        ink, bulge = arguments.color(color), arguments.number(bend, "bend", -2, 2)

        def step(position: Position) -> None:
            spots: list[Spot] = [position.spot(place) for place in places]
            position.marks.append(Mark("arrow", spots, ink, bend=bulge, dashed=bool(dashed)))

        return self._later("arrow", step)

    def callout(self, text: object, at: object, *, color: object = None) -> str:
        return self._tag("callout", text, at, color)

    def label(self, text: object, at: object, *, color: object = None) -> str:
        return self._tag("label", text, at, color)

    def _tag(self, kind: str, text: object, at: object, color: object) -> str:
        ink, words = arguments.color(color), arguments.short_text(show(as_text(text)))
        return self._later(
            kind, lambda position: position.marks.append(Mark(kind, [position.spot(at)], ink, words))
        )
