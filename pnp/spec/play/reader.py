"""Reads the declarations and steps under `play`. What their names mean is left to the compiler."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pnp.expressions.misreadings import why_always_true
from pnp.expressions.scope import Scope
from pnp.expressions.steps.reading import Placed, parse_cell, parse_wish
from pnp.expressions.steps.words import QUOTE_IT, parse_expression
from pnp.model.expression import ListOf, Literal
from pnp.model.findings import GameError, Where, suggest
from pnp.model.play import Action, Counter, Formula, Play, Role, TableKeys, Term, Trigger, Wish, Zone
from pnp.model.steps import Site, Steps
from pnp.spec.play import keys
from pnp.spec.yaml.fields import FAILED, Field, Section, mapping_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence
from pnp.spec.yaml.value_types import SERIES

T = TypeVar("T")

_TERM = re.compile(r"\s*([^()\s]+)\s*(?:\((.*)\))?\s*")
_KEYWORDS = frozenset(("and", "else", "false", "if", "in", "is", "none", "not", "or", "true"))


class PlayReader:
    def __init__(self, node: Node, scope: Scope, problems: Problems) -> None:
        self._scope, self._problems = scope, problems
        self._top = Section(node, keys.PLAY, "`play`", problems)

    def play(self, where: Where) -> Play:
        top, nodes = self._top, self._top.nodes
        top.need("flow", example="flow: [{turns: offer play or pass}]")
        actions = {name: self._action(name, node, at) for name, node, at in self._named("actions")}
        terms = [self._term(*entry) for entry in self._entries("terms")]
        ties = nodes.get("ties")
        return Play(
            where,
            self._steps(nodes.get("flow")),
            zones={name: self._zone(name, node, at) for name, node, at in self._named("zones")},
            counters={name: self._counter(name, node, at) for name, node, at in self._named("counters")},
            roles={name: self._role(name, node, at) for name, node, at in self._named("roles")},
            terms=self._each_once(list(filter(None, terms))),
            actions=actions,
            after=tuple(filter(None, (self._trigger(*entry, actions) for entry in self._entries("after")))),
            score=self._formula(nodes.get("score")),
            ties=tuple(
                filter(None, map(self._formula, ties.items if isinstance(ties, Sequence) else [ties]))
            ),
            winners=self._test(nodes.get("winners")),
            team=self._formula(nodes.get("team")),
            cooperative=top.get("cooperative", self._scope, False),
            strategies={name: self._wishes(node) for name, node, _ in self._entries("strategies")},
            step_cap=top.get("step_cap", self._scope, Play(where).step_cap),
            texts={name: (self._text(node), at) for name, node, at in self._entries("texts")},
            table=self._table_keys(mapping_of(nodes.get("table"), "`table`", self._problems)),
            ignore=tuple(top.get("ignore", self._scope, ())),
            lines=dict(_lines(top.mapping)),
        )

    def _entries(self, key: str) -> Iterator[tuple[str, Node, Where]]:
        entries = mapping_of(self._top.nodes.get(key), f"`{key}`", self._problems)
        return ((name, node, entries.line_of(name)) for name, node in entries.items.items())

    def _named(self, key: str) -> Iterator[tuple[str, Node, Where]]:
        return (entry for entry in self._entries(key) if self._is_name(entry[0], entry[2]))

    def _is_name(self, name: str, where: Where) -> bool:
        if name.lower() in _KEYWORDS:
            self._problems.add(
                "bad-name", f"'{name}' already has a meaning in expressions; choose another name", where
            )
        elif not name.isidentifier():
            better = re.sub(r"\W+", "_", name).strip("_0123456789") or "draw_pile"
            message = f"'{name}' cannot be a name; use letters, digits and _, as in '{better}'"
            self._problems.add("bad-name", message, where)
        return name.isidentifier() and name.lower() not in _KEYWORDS

    def _attempt(self, parse: Callable[..., T], *arguments: Any) -> T | None:
        try:
            return parse(*arguments)
        except GameError as problem:
            self._problems.findings += problem.findings
            return None

    def _steps(self, node: Node | None) -> Steps:
        return (node and self._attempt(parse_cell, _placed(node), Site(node.where))) or ()

    def _text(self, node: Node) -> str:
        if not isinstance(node, Scalar):
            self._problems.add("bad-value", f"this should be one line of text; {QUOTE_IT}", node.where)
        return node.text if isinstance(node, Scalar) else ""

    def _formula(self, node: Node | None) -> Formula | None:
        if isinstance(node, Sequence):
            items = ListOf(tuple(item.expr for item in map(self._formula, node.items) if item))
            return Formula(items, Site(node.where, str(items)))
        if node is None or not (text := self._text(node).strip()):
            return None
        if text.startswith("{{") and text.endswith("}}"):
            text = text[2:-2]
        site = Site(node.where, text)
        if text.lower() in ("yes", "no"):
            return Formula(Literal(text.lower() == "yes"), site)
        expr = self._attempt(parse_expression, text, site)
        return Formula(expr, site) if expr else None

    def _test(self, node: Node | None) -> Formula | None:
        if isinstance(node, Sequence):
            message = (
                "this should be one test, and a list always counts as true; join tests with `and` or `or`"
            )
            self._problems.add("bad-expression", message, node.where)
            return None
        test = self._formula(node)
        if test and isinstance(test.expr, Literal) and (reason := why_always_true(test.site.text)):
            self._problems.add("bad-expression", reason, test.site.where)
        return test

    def _table_keys(self, node: Node) -> TableKeys:
        return TableKeys(**Section(node, keys.TABLE, "`table`", self._problems).values(self._scope))

    def _zone(self, name: str, node: Node, where: Where) -> Zone:
        section = Section(node, keys.ZONE, f"zone '{name}'", self._problems)
        return Zone(name, where, lines=section.mapping.key_lines, **section.values(self._scope))

    def _counter(self, name: str, node: Node, where: Where) -> Counter:
        section = Section(_in_full(node, "start"), keys.COUNTER, f"counter '{name}'", self._problems)
        start, lines = self._formula(section.nodes.get("start")), section.mapping.key_lines
        return Counter(name, where, start=start, lines=lines, **section.values(self._scope))

    def _role(self, name: str, node: Node, where: Where) -> Role:
        values = Field(name, node, self._problems, SERIES).get(self._scope)
        return Role(name, where, () if values in (None, FAILED) else tuple(values))

    def _term(self, key: str, node: Node, where: Where) -> Term | None:
        head = _TERM.fullmatch(key)
        if head is None:
            message = f"'{key}' cannot name a term; write `high` or `price(card, discount)`. {QUOTE_IT}"
            self._problems.add("bad-name", message, where)
            return None
        parameters = tuple(word.strip() for word in (head[2] or "").split(",") if word.strip())
        if len(set(parameters)) < len(parameters):
            self._problems.add(
                "name-clash", f"'{key}' has two parameters with the same name; rename one", where
            )
        section = Section(_in_full(node, "is"), keys.TERM, f"term '{head[1]}'", self._problems)
        written = section.nodes.get("is")
        if written is None or (isinstance(written, Scalar) and not written.text):
            self._problems.add("missing-key", f"the term '{head[1]}' needs an expression", where)
        value = self._formula(written)
        if not all(self._is_name(name, where) for name in (head[1], *parameters)) or value is None:
            return None
        return Term(head[1], parameters, value, section.get("say", self._scope, ""))

    def _each_once(self, terms: list[Term]) -> dict[str, Term]:
        found: dict[str, Term] = {}
        for term in terms:
            if found.setdefault(term.name, term) is not term:
                message = f"there are two terms called '{term.name}'; rename one"
                self._problems.add("name-clash", message, term.value.site.where)
        return found

    def _action(self, name: str, node: Node, where: Where) -> Action:
        section = Section(_in_full(node, "do"), keys.ACTION, f"action '{name}'", self._problems)
        when, steps = self._test(section.nodes.get("when")), self._steps(section.nodes.get("do"))
        return Action(name, where, when, steps, section.get("say", self._scope, ""))

    def _trigger(self, key: str, node: Node, where: Where, actions: dict[str, Action]) -> Trigger | None:
        steps = self._steps(node)
        match key.split():
            case [name] if name in actions:
                return Trigger("action", name, where, steps)
            case ["eliminate"]:
                return Trigger("eliminate", "", where, steps)
            case ["entering", zone]:
                return Trigger("entering", zone, where, steps)
        forms = "write an action's name, `eliminate` or `entering ZONE`"
        advice = suggest(key, [*actions, "eliminate"], forms)
        self._problems.add("unknown-name", f"nothing can run after '{key}'; {advice}", where)
        return None

    def _wishes(self, node: Node) -> tuple[Wish, ...]:
        items = node.items if isinstance(node, Sequence) else [node]
        sites = (Site(item.where, text) for item in items if (text := self._text(item)))
        return tuple(filter(None, (self._attempt(parse_wish, site.text, site) for site in sites)))


def _in_full(node: Node, key: str) -> Mapping:
    """Expands a short form (a value or a list) into the full mapping."""
    return node if isinstance(node, Mapping) else Mapping({key: node}, node.where)


def _placed(node: Node) -> Any:
    if isinstance(node, Scalar):
        return Placed.at(node.text, node.where, () if node.setting else node.line_starts)
    if isinstance(node, Sequence):
        return [_placed(item) for item in node.items]
    return {Placed.at(key, node.line_of(key)): _placed(item) for key, item in node.items.items()}


def _lines(mapping: Mapping, above: str = "") -> Iterator[tuple[str, Where]]:
    for key, item in mapping.items.items():
        yield above + key, mapping.line_of(key)
        if isinstance(item, Mapping):
            yield from _lines(item, f"{above}{key}.")
