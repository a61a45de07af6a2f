"""Compiles a strategy.

Each of its entries, or wishes, becomes a function at each decision where it applies.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pnp.model import expression as e
from pnp.model.cell import Cell, as_text
from pnp.model.findings import Finding, suggest
from pnp.model.play import Wish
from pnp.rules.language.compiler import kinds, left_out, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, Names
from pnp.rules.language.compiler.expressions import translate
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.things import Design, Space, quick

_ME = Code("me", kinds.PERSON)
_KINDS_OF_WISH = (
    "name an action, a piece's key or a value to choose; or write `best it.cost` for the highest, "
    "and `best -it.cost` for the lowest"
)


def _key(thing: Design | Space) -> str:
    """The same in every language."""
    return thing.piece.key if isinstance(thing, Design) else str(thing)


class WishLowering:
    """`option_kinds` are those of the game's decisions."""

    def __init__(self, unit: Unit, option_kinds: Sequence[Kind]) -> None:
        self._unit, self._option_kinds = unit, option_kinds
        self._any_option = kinds.joined(option_kinds)
        self.functions: dict[int, list[str]] = {n: [] for n in range(len(option_kinds))}  # by decision
        self.peeks = False

    def lower(self, wish: Wish) -> None:
        self._unit.builder.site = wish.site
        if wish.best:
            self._best(wish, wish.best)
        elif wanted := self._named(wish):
            self._wanted(wish, wanted)
        elif left_out.has_piece(self._unit, wish.wanted.strip("\"'")):
            return
        elif wish.value and (
            not isinstance(wish.value, e.Name | e.Literal) or self._resolves(wish, wish.value)
        ):
            self._worked_out(wish, wish.value)
        else:
            advice = suggest(wish.wanted, self._words(), _KINDS_OF_WISH)
            self._unit.report(
                wish.site, "unknown-name", f"no player is ever offered '{wish.wanted}'; {advice}"
            )

    def _context(self, wish: Wish, option: Kind) -> Context:
        return Context(self._unit, translate, Names("strategy"), _ME, wish.site, {"it": Code("it", option)})

    def _words(self) -> list[str]:
        samples = (value for kind in self._option_kinds for value in kind.samples if isinstance(value, str))
        return [*self._unit.play.actions, *map(_key, self._unit.layout.designs), *samples]

    def _named(self, wish: Wish) -> list[Any]:
        """The options that its text names."""
        layout, literal = self._unit.layout, wish.value if isinstance(wish.value, e.Literal) else None
        text = literal.value if literal and isinstance(literal.value, str) else wish.wanted
        things: list[Design | Space] = [
            *layout.designs,
            *(space for board in layout.board_of.values() for space in board.spaces),
        ]
        named: list[Any] = [thing for thing in things if _key(thing).casefold() == text.casefold()]
        named = [
            thing
            for thing in named
            if self._any_option.families & kinds.kind_of(thing).families or "any" in self._any_option.atoms
        ]
        if text in self._unit.play.actions or self._may_be_word(text):
            named.append(text)
        if literal and not isinstance(literal.value, str):
            named.append(literal.value)
        elif Cell(text).number is not None:
            named.append(Cell(text).number)
        return named

    def _may_be_word(self, text: str) -> bool:
        """If not all of a choice's words are known, any may be among them."""
        return any(
            text in kind.texts or text in map(as_text, kind.samples) or kind.atoms & {"any", "text"}
            for kind in self._option_kinds
        )

    def _resolves(self, wish: Wish, expr: e.Expr) -> bool:
        with self._trial() as mistakes:
            self._context(wish, kinds.ANY).code(expr)
        return isinstance(expr, e.Name) and not mistakes

    @contextmanager
    def _trial(self) -> Iterator[dict[Finding, None]]:
        """Mistakes made inside it are collected, and not reported."""
        reported, self._unit.findings = self._unit.findings, {}
        yield self._unit.findings
        self._unit.findings = reported

    def _test(self, context: Context, wish: Wish) -> str:
        return self._seen(context.test(wish.when)).text if wish.when else "True"

    def _seen(self, code: Code) -> Code:
        own = (
            one.owner == _ME.text and secrecy.seen_by(self._unit, one.name) == "owner"
            for one in code.all_secrets
        )
        self.peeks = self.peeks or not all(own)
        return code

    def _define(self, decisions: Sequence[int], lines: list[str]) -> None:
        """The function returns the actions that it prefers, or none."""
        builder = self._unit.builder
        name = f"w{len(builder.functions)}"
        with builder.function(f"{name}(s, v, z, me, actions)"):
            builder.line(*lines)
        for decision in decisions:
            self.functions[decision].append(name)

    def _wanted(self, wish: Wish, wanted: list[Any]) -> None:
        kind = kinds.kind_of([quick(value) for value in wanted]).items
        kind |= kinds.copies_of(kind.named("design"))
        test, keys = self._test(self._context(wish, kind), wish), self._unit.refer(frozenset(wanted))
        found = f"return [a for a, it in matching(s, actions, {keys}) if {test}]"
        self._define(
            list(self.functions),
            [f"if {keys}.isdisjoint(actions) and not s.decision.indirect: return ()", found],
        )

    def _worked_out(self, wish: Wish, expr: e.Expr) -> None:
        context = self._context(wish, kinds.ANY)
        value = self._seen(context.code(expr))
        if value.place:
            value = Code(f"PLACES[{value.place}]", Kind(frozenset(f"zone:{name}" for name in value.zones)))
        test = self._test(self._context(wish, value.kind | kinds.copies_of(value.kind.named("design"))), wish)
        sorts = value.kind.sorts | (kinds.PIECES if value.kind.sorts & kinds.PIECES else frozenset())
        fitting = [
            n
            for n, kind in enumerate(self._option_kinds)
            if kind.atoms and ("any" in sorts or not kind.lacks(sorts))
        ]
        self._define(
            fitting, [f"return [a for a, it in matching(s, actions) if {test} and same(it, {value.text})]"]
        )

    def _best(self, wish: Wish, expr: e.Expr) -> None:
        """It applies at the decisions whose options it can judge."""
        by_kind: dict[Kind, list[int]] = {}
        for n, kind in enumerate(self._option_kinds):
            if kind.atoms:
                by_kind.setdefault(Kind(kind.atoms, kind.item), []).append(n)
        failures = []
        for kind, decisions in by_kind.items():
            context = self._context(wish, kind)
            with self._trial() as mistakes:
                test, worth = self._test(context, wish), self._seen(context.number(expr))
            if mistakes:
                failures.append((not kind.families, mistakes))
            else:
                self._define(
                    decisions,
                    [f"return best([({worth.text}, a) for a, it in matching(s, actions) if {test}])"],
                )
        if failures and len(failures) == len(by_kind):
            self._unit.findings |= min(failures, key=lambda failure: failure[0])[1]
