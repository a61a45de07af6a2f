"""Warns of steps that are allowed, but seldom do what the designer meant."""

from collections.abc import Iterator

from pnp.expressions.english.vocabulary import last_name
from pnp.expressions.steps.words import WHEN_FOR_IF
from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.findings import Finding
from pnp.model.play import Play
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.unordered_zones import unordered_zones
from pnp.rules.language.compiler.unreachable import unreachable_steps
from pnp.rules.language.compiler.walker import Plan
from pnp.rules.language.compiler.wrong_player import wrong_players


def likely_mistakes(unit: Unit, plan: Plan) -> Iterator[Finding]:
    steps = [step for routine in plan.routines.values() for step in st.every_step(routine.steps)]
    expressions = [(blank, step.site) for step in steps for blank in st.blanks(step)]
    expressions += _outside_steps(unit.play)
    for step in steps:
        yield from _if_for_when(step)
        yield from _and_for_both(unit.play, step)
    for expr, site in expressions:
        yield from _or_without_a_test(expr, site)
    for routine in plan.routines.values():
        yield from _item_outside_its_loop(routine.steps, unit.facts.all("given", routine.group))
    yield from unordered_zones(unit, plan, steps, expressions)
    yield from wrong_players(unit, plan)
    yield from unreachable_steps(unit, plan)
    yield from _unused_ties(unit.play)


def _outside_steps(play: Play) -> Iterator[tuple[e.Expr, st.Site]]:
    formulas = [play.score, play.winners, play.team, *play.ties]
    formulas += [action.when for action in play.actions.values()]
    formulas += [term.value for term in play.terms.values()]
    yield from ((formula.expr, formula.site) for formula in formulas if formula)
    for wishes in play.strategies.values():
        yield from ((expr, wish.site) for wish in wishes for expr in (wish.best, wish.when) if expr)


def _if_for_when(step: st.Step) -> Iterator[Finding]:
    """In `set gold to 5 if poor`, the `if` is read as part of the last expression."""
    for blank in st.blanks(step):
        if isinstance(blank, e.Conditional) and blank.otherwise is None:
            problem = f"`{blank}` has no `else`, so it is blank whenever the test fails"
            yield step.site.finding("missing-else", f"{problem}; {WHEN_FOR_IF}", "warning")


def _or_without_a_test(expr: e.Expr, site: st.Site) -> Iterator[Finding]:
    """`suit == "sun" or "moon"` is always true, and `suit == ("sun" or "moon")` ignores the moon."""
    for part in e.walk(expr):
        match part:
            case e.Binary("or" | "and", left, e.Literal(value) as right) if not isinstance(value, bool):
                while isinstance(left, e.Binary) and left.sign == "and":
                    left = left.right
                if isinstance(left, e.Compare) or (isinstance(left, e.Literal) and part.sign == "or"):
                    other = left.rest[-1][1] if isinstance(left, e.Compare) else left
                    message = (
                        f"{right} stands alone after `{part.sign}`, so nothing is compared with it; write "
                        f"both comparisons in full, or use a list, as in `x in [{other}, {right}]`"
                    )
                    yield site.finding("misread-expression", message, "warning")


def _and_for_both(play: Play, step: st.Step) -> Iterator[Finding]:
    """`eliminate a and b` puts out only b, and `choose card from hand or pile` offers only the hand."""
    values = [
        getattr(step, key, None) for key in ("player", "what", "to", "piece", "options", "items", "amount")
    ]
    for part in (part for blank in st.blanks(step) for part in e.walk(blank)):
        values += (
            part.arguments[:1] if isinstance(part, e.Call) and last_name(part.function) == "count" else ()
        )
    for value in (value for value in values if isinstance(value, e.Binary)):
        are_zones = {last_name(value.left), last_name(value.right)} <= set(play.zones)
        is_guard = value.left in e.walk(value.right) and not isinstance(step, st.Eliminate)  # `x and x.cost`
        if (value.sign == "and" and not is_guard) or (value.sign == "or" and are_zones):
            message = (
                f"`{value}` gives only one of the two, not both; to use both, write a separate step for "
                "each, or put + between two zones or two numbers"
            )
            yield step.site.finding("misread-expression", message, "warning")


def _item_outside_its_loop(steps: st.Steps, given: frozenset[str]) -> Iterator[Finding]:
    """A step that was not indented under its `each` runs once, for the last item."""
    everything = list(st.every_step(steps))
    loops = [step for step in everything if isinstance(step, st.Each)]
    others = {step.name for step in everything if isinstance(step, st.Choose | st.Roll)}
    others |= {last_name(step.target) for step in everything if isinstance(step, st.Set)}
    others |= {loop.name for loop in loops if any(map(_ends_a_phase, st.every_step(loop.body)))}  # a search
    inside = {(loop.name, step) for loop in loops for step in st.every_step([loop])}
    items = {loop.name for loop in loops} - others - given
    for step in everything if items else ():
        read = {part.name for blank in st.blanks(step) for part in e.walk(blank) if isinstance(part, e.Name)}
        for name in sorted(name for name in read & items if (name, step) not in inside):
            message = (
                f"this is outside `each {name}`, so it runs only once, for the last `{name}`; move it into "
                "that block"
            )
            yield step.site.finding("outside-loop", message, "warning")


def _ends_a_phase(step: st.Step) -> bool:
    return isinstance(step, st.End) and step.what not in ("turn", "round", "game")


def _unused_ties(play: Play) -> Iterator[Finding]:
    if play.winners and play.ties:
        message = "`ties` is not used, because `winners` says who wins; remove one of them"
        yield Finding("warning", "never-used", message, play.lines["ties"])
