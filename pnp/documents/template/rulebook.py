"""A game's rulebook template, run and read into a document."""

import re
from collections.abc import Mapping
from typing import Any

from pnp.documents.anchors import anchors, dead_links
from pnp.documents.document import Block, Document, Gallery, Heading, Paragraph, Text, Title, all_text, curled
from pnp.documents.proofreading import proofread
from pnp.documents.template import english
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.environment import BlankRule
from pnp.documents.template.flow_functions import FLOW_FUNCTIONS, FlowFunctions
from pnp.documents.template.functions import Functions, template_function
from pnp.documents.template.lookup import empty_component
from pnp.documents.template.number_words import NumberWords
from pnp.documents.template.position_functions import PositionFunctions
from pnp.draw.painter import Painter
from pnp.expressions.scope import column_name, game_scope
from pnp.model.findings import Finding, Where, has_errors, shown, suggest
from pnp.model.game import Game
from pnp.model.words import Words

_FUNCTIONS = ("piece", "pieces", "figure", "image", "icon", "parts", "credits", "page_break", "in_box")
_POSITION_FUNCTIONS = ("position", "put", "highlight", "arrow", "callout", "label")


def compose_rulebook(game: Game, painter: Painter) -> Document | None:
    """None if the game has no rulebook. Its faults are in `findings`; even with errors it can be set."""
    if game.rulebook is None:
        return None
    context = RulebookContext(game, game.rulebook, painter)
    start = Where(shown(game.rulebook.template), 1)
    context.jinja.globals |= _scope(context)
    context.jinja.filters |= {name: context.jinja.globals[name] for name in ("words", "ordinal", "plural")}
    markdown = context.jinja.run()
    context.run_deferred()
    blocks = _with_title(
        context.reader.blocks(markdown or ""),
        game,
        _facts(game, context.say) if context.knows_language else "",
    )
    if markdown is not None and not markdown.strip() and not has_errors(context.findings):
        context.findings.append(
            Finding("warning", "rulebook-blank", "the rulebook is empty; write the rules", start)
        )
    for link in dead_links(blocks):
        advice = suggest(link, [f"#{name}" for name in anchors(blocks)])
        message = f"the link to '{link}' leads to no heading; {advice}"
        context.findings.append(Finding("warning", "rulebook-link", message, context.jinja.locate(link)))
    document = Document(
        game.title,
        game.version,
        blocks,
        context.look,
        game.rulebook.language,
        findings=tuple(dict.fromkeys(context.findings)),
        mentioned=frozenset((context.mentioned | _named_in_words(blocks, game)) & set(game.components)),
        files=tuple(context.assets.files),
    )
    return proofread(document, "rulebook", context.jinja.locate, game.lines.get("rulebook", start))


class _Components(dict[str, Any]):
    """Notes each component that the template asks for by name."""

    def __init__(self, views: Mapping[str, Any], context: RulebookContext) -> None:
        super().__init__(views)
        self._context = context

    def __getitem__(self, name: str) -> Any:
        view = super().__getitem__(name)
        self._context.mentioned.add(name)
        if not view.component.total:
            mistake = empty_component(name)
            self._context.jinja.report(mistake.code, str(mistake))
        return view


def _scope(context: RulebookContext) -> dict[str, Any]:
    scope = game_scope(context.game)
    rules = dict(scope["rules"])
    for name in (name for name, value in scope["rules"].items() if value is None or value == ""):
        rules[name] = BlankRule()
        rules[name].name = name
    watched = {"components": _Components(scope["components"], context), "rules": rules}
    numbers = NumberWords(context.say) if context.knows_language and not context.in_english else english
    functions = Functions(context)
    positions = PositionFunctions(context, functions)
    callables = {
        **{name: getattr(functions, name) for name in _FUNCTIONS},
        **{name: getattr(FlowFunctions(context), name) for name in FLOW_FUNCTIONS},
        **{name: getattr(positions, name) for name in _POSITION_FUNCTIONS},
        **{function.__name__: function for function in (numbers.words, numbers.ordinal, numbers.plural)},
    }
    guarded = {name: template_function(name, function, context) for name, function in callables.items()}
    game = scope["game"] | watched | {"title": curled(context.game.title)}
    return scope | watched | guarded | {"game": game}


def _with_title(blocks: tuple[Block, ...], game: Game, facts: str) -> tuple[Block, ...]:
    """The opening `#` heading and the italics after it, or else the game's title. A cover may go first."""
    at = 1 if len(blocks) > 1 and isinstance(blocks[0], Gallery) and isinstance(blocks[1], Heading) else 0
    heading = blocks[at] if blocks else None
    if not isinstance(heading, Heading) or heading.level != 1:
        return (Title((Text(curled(game.title)),), facts=facts), *blocks)
    rest = blocks[at + 1 :]
    if (
        rest
        and isinstance(rest[0], Paragraph)
        and all(i.italic for i in rest[0].inlines if isinstance(i, Text))
    ):
        return (*blocks[:at], Title(heading.inlines, rest[0].inlines, facts), *rest[1:])
    return (*blocks[:at], Title(heading.inlines, facts=facts), *rest)


def _facts(game: Game, say: Words) -> str:
    counts = [count for count in game.player_counts if count <= game.players]
    if len(counts) > 1 and counts == list(range(counts[0], counts[-1] + 1)):
        players = f"{counts[0]}–{counts[-1]}"
    else:
        players = f" {say('or')} ".join(filter(None, (", ".join(map(str, counts[:-1])), str(game.players))))
    facts = (
        say("rulebook-players", count=int(players == "1"), counts=players),
        game.version and say("rulebook-version", version=game.version),
    )
    return "  ·  ".join(filter(None, facts))


def _named_in_words(blocks: tuple[Block, ...], game: Game) -> set[str]:
    """The components whose name or title is in the text, in the singular or the plural."""
    body = all_text(block for block in blocks if not isinstance(block, Title))
    text = f"_{column_name(' '.join(text.text for text, _ in body))}_"

    def occurs(name: str) -> bool:
        stem = re.sub(r"(ies|es|s|y|e)$", "", column_name(name))
        return bool(stem and re.search(rf"_{re.escape(stem)}(ies|es|s|y|e)?_", text))

    return {name for name, component in game.components.items() if occurs(name) or occurs(component.title)}
