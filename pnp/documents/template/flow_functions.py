"""The template functions that give a game's set-up, round and turn from its `play` rules."""

from collections.abc import Iterable, Iterator

from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.escaping import Markdown
from pnp.expressions.english.grammar import as_sentence
from pnp.expressions.english.phrases import Phrases
from pnp.expressions.english.sentences import Line, paragraph
from pnp.expressions.english.summary import loop_lines, setup_lines, trigger_lines
from pnp.expressions.english.vocabulary import Vocabulary
from pnp.expressions.sandbox import worked_out
from pnp.expressions.scope import game_scope
from pnp.model.steps import Block, Rounds, Turns

FLOW_FUNCTIONS = ("setup_steps", "turn_steps", "round_steps")
_DEEPEST = 3  # levels of list; anything below that runs on as one sentence


class FlowFunctions:
    def __init__(self, context: RulebookContext) -> None:
        self._context = context

    def setup_steps(self) -> Markdown:
        return self._list(setup_lines(self._words(), self._context.game.components))

    def turn_steps(self) -> Markdown:
        return self._loop(Turns, "turns", "round_steps")

    def round_steps(self) -> Markdown:
        return self._loop(Rounds, "rounds", "turn_steps")

    def _words(self) -> Phrases:
        if self._context.game.play is None:
            raise TemplateMistake("these steps come from the spec's `play` rules, and it has none")
        return Phrases(Vocabulary(game_scope(self._context.game)["game"], worked_out))

    def _loop(self, kind: type[Block], name: str, other: str) -> Markdown:
        words = self._words()
        lines = loop_lines(words, kind)
        if lines is None:
            raise TemplateMistake(f"the flow has no `{name}`; try {other}()")
        notes = "".join(f"\n\n{self._text(paragraph((line,)))}" for line in trigger_lines(words))
        return Markdown(f"{self._list(lines)}{notes}")

    def _list(self, lines: Iterable[Line]) -> Markdown:
        return Markdown("\n".join(self._items(lines, 1)))

    def _items(self, lines: Iterable[Line], depth: int) -> Iterator[str]:
        for number, line in enumerate(lines, 1):
            mark = f"{number}. " if depth == 1 else "- "
            first, *rest = self._item(line, depth)
            yield mark + first
            yield from (" " * len(mark) + text for text in rest)

    def _item(self, line: Line, depth: int) -> list[str]:
        chain = [line]
        while len(chain[-1].inside) == 1:
            chain += chain[-1].inside
        last = chain[-1]
        if depth >= _DEEPEST or not (last.inside or last.choices):
            return [self._text(paragraph((line,)))]
        opening = as_sentence(", ".join(link.text.removesuffix(":") for link in chain) + ":")
        choices = (
            f"- **{self._text(as_sentence(name))}** {self._text(paragraph(does))}"
            for name, does in last.choices
        )
        return [self._text(opening), *self._items(last.inside, depth + 1), *choices]

    def _text(self, text: str) -> str:
        return self._context.jinja.as_markdown(text)
