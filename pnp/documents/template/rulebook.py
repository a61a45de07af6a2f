"""A game's rulebook template, run and read into a document."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from pnp.documents.anchors import dead_links, headings_in, with_anchors
from pnp.documents.document import (
    Block,
    Cover,
    Document,
    Title,
    all_text,
    curled,
)
from pnp.documents.proofreading import proofread
from pnp.documents.template import english
from pnp.documents.template.book_functions import BookFunctions
from pnp.documents.template.context import RulebookContext
from pnp.documents.template.environment import BlankRule
from pnp.documents.template.flow_functions import FLOW_FUNCTIONS, FlowFunctions
from pnp.documents.template.functions import Functions, template_function
from pnp.documents.template.lookup import empty_component
from pnp.documents.template.number_words import NumberWords
from pnp.documents.template.opening import with_opening
from pnp.documents.template.position_functions import PositionFunctions
from pnp.documents.template.reference_functions import ReferenceFunctions
from pnp.draw.painter import Painter
from pnp.expressions.scope import column_name, game_scope
from pnp.model.findings import Finding, Where, has_errors, shown, suggest
from pnp.model.game import Game

_FUNCTIONS = ("piece", "pieces", "figure", "image", "icon", "parts", "credits", "page_break", "in_box")
_POSITION_FUNCTIONS = ("position", "put", "highlight", "arrow", "callout", "label", "anatomy")
_BOOK_FUNCTIONS = ("cover", "box", "sidebar", "wide", "keep_together", "column_break")
_REFERENCE_FUNCTIONS = ("contents", "see", "footnote", "term", "topic", "glossary", "index")


def compose_rulebook(game: Game, painter: Painter) -> Document | None:
    """None if the game has no rulebook.

    Its problems are in `findings`, and it can be typeset even with errors.
    """
    if game.rulebook is None:
        return None
    context = RulebookContext(game, game.rulebook, painter)
    start = Where(shown(game.rulebook.template), 1)
    functions = Functions(context)
    references = ReferenceFunctions(context, functions)
    context.jinja.globals |= _scope(context, functions, references)
    context.jinja.filters |= {name: context.jinja.globals[name] for name in ("words", "ordinal", "plural")}
    markdown = context.jinja.run()
    context.run_deferred()
    blocks = with_anchors(with_opening(context.reader.blocks(markdown or ""), context))
    blocks, notes = references.completed(blocks)
    if markdown is not None and not markdown.strip() and not has_errors(context.findings):
        context.findings.append(
            Finding("warning", "rulebook-blank", "the rulebook is empty; write the rules", start)
        )
    document = Document(
        game.title,
        game.version,
        blocks,
        context.look,
        game.rulebook.language,
        mentioned=frozenset((context.mentioned | _named_in_words(blocks, game)) & set(game.components)),
        files=tuple(context.assets.files),
        notes=notes,
        columns=game.rulebook.columns,
        paper=game.rulebook.paper,
        where=start,
        note_lines=dict(zip(notes, references.note_lines(), strict=True)),
    )
    for link in dead_links(document):
        advice = suggest(link, [f"#{heading.anchor}" for heading in headings_in(blocks)])
        message = f"the link to '{link}' does not match any heading; {advice}"
        context.findings.append(Finding("warning", "rulebook-link", message, context.jinja.locate(link)))
    document = replace(document, findings=tuple(dict.fromkeys(context.findings)))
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


def _scope(context: RulebookContext, functions: Functions, references: ReferenceFunctions) -> dict[str, Any]:
    scope = game_scope(context.game)
    rules = dict(scope["rules"])
    for name in (name for name, value in scope["rules"].items() if value is None or value == ""):
        rules[name] = BlankRule()
        rules[name].name = name
    watched = {"components": _Components(scope["components"], context), "rules": rules}
    numbers = NumberWords(context.say) if context.knows_language and not context.in_english else english
    positions, book = PositionFunctions(context, functions), BookFunctions(context, functions)
    callables = {
        **{name: getattr(functions, name) for name in _FUNCTIONS},
        **{name: getattr(FlowFunctions(context), name) for name in FLOW_FUNCTIONS},
        **{name: getattr(positions, name) for name in _POSITION_FUNCTIONS},
        **{name: getattr(book, name) for name in _BOOK_FUNCTIONS},
        **{name: getattr(references, name) for name in _REFERENCE_FUNCTIONS},
        **{function.__name__: function for function in (numbers.words, numbers.ordinal, numbers.plural)},
    }
    guarded = {name: template_function(name, function, context) for name, function in callables.items()}
    game = scope["game"] | watched | {"title": curled(context.game.title)}
    return scope | watched | guarded | {"game": game}


def _named_in_words(blocks: tuple[Block, ...], game: Game) -> set[str]:
    """The components whose name or title is in the text, in the singular or the plural."""
    body = all_text(block for block in blocks if not isinstance(block, Title | Cover))
    text = f"_{column_name(' '.join(text.text for text, _ in body))}_"

    def occurs(name: str) -> bool:
        stem = re.sub(r"(ies|es|s|y|e)$", "", column_name(name))
        return bool(stem and re.search(rf"_{re.escape(stem)}(ies|es|s|y|e)?_", text))

    return {name for name, component in game.components.items() if occurs(name) or occurs(component.title)}
