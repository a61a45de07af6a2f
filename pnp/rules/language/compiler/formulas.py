"""The expressions outside any step: counters' starts, the score, tie-breaks, winners and teams."""

from pnp.model.expression import Binary, Expr, Literal, Name, walk
from pnp.model.play import Counter, Formula
from pnp.model.steps import Site
from pnp.rules.language.compiler import kinds
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, Names
from pnp.rules.language.compiler.counter_steps import check_counter_value
from pnp.rules.language.compiler.expressions import translate
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import FLOW
from pnp.rules.language.layout import PLAYER

_ME = Code("me", kinds.PERSON)


def lower_formulas(unit: Unit) -> None:
    play, facts = unit.play, unit.facts
    facts.add(["start", "end"], "called")
    facts.add(facts.all("made in", FLOW), "given", "end")
    for n, counter in enumerate(play.counters.values()):
        _start(unit, counter, f"start{n}(s, v, z, me, this)")
    zero = Formula(Literal(0), Site(play.where))
    for name, formula in [
        ("score", play.score or zero),
        *((f"tie{n}", tie) for n, tie in enumerate(play.ties)),
    ]:
        code = _context(unit, formula, "end").number(formula.expr)
        _define(unit, f"{name}(s, v, z, me)", code.text)
    if play.winners:
        _define(unit, "wins(s, v, z, me)", _wins(_context(unit, play.winners, "end"), play.winners.expr).text)
    if play.team:
        _define(unit, "team(s, v, z, me)", _context(unit, play.team, "end").code(play.team.expr).text)


def _wins(context: Context, expr: Expr) -> Code:
    """A player, or a list that has any, counts as true whoever is being tested."""
    code = context.test(expr)
    if not isinstance(expr, Binary) and PLAYER in code.kind.atoms | code.kind.items.atoms:
        better = f"me {'==' if PLAYER in code.kind.atoms else 'in'} {expr}"
        message = f"`winners` is tested for each player, and this makes everyone win; write `{better}`"
        context.warn("wrong-player", message)
    return code


def _context(unit: Unit, formula: Formula, group: str) -> Context:
    unit.builder.site = formula.site
    return Context(unit, translate, Names(FLOW, group), _ME, formula.site)


def _define(unit: Unit, signature: str, value: str) -> None:
    with unit.builder.function(signature):
        unit.builder.line(f"return {value}")


def _start(unit: Unit, counter: Counter, signature: str) -> None:
    formula = counter.start or Formula(Literal(0), Site(counter.where))
    context, family = _context(unit, formula, "start"), unit.layout.families[counter.name]
    if family not in ("", PLAYER):
        context = context.binding("this", Code("this", kinds.Kind(frozenset([family]))))
    value, names = context.code(formula.expr), list(unit.play.counters)
    for later in (name for name in names[names.index(counter.name) :] if Name(name) in walk(formula.expr)):
        context.error(
            "unset-name",
            f"'{later}' has no starting value yet; declare it above '{counter.name}'",
            always=True,
        )
    check_counter_value(context, counter.name, formula.expr, value)
    unit.facts.widen(value.kind.settled(), "counter", counter.name)
    _define(unit, signature, f"stored({value.text})")
