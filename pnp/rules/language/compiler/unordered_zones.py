"""Warns of steps that rely on the top or bottom of a zone from which `draw` picks at random."""

from collections.abc import Iterator

from pnp.expressions.english.vocabulary import last_name
from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.findings import Finding
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import FLOW, Plan


def unordered_zones(
    unit: Unit, plan: Plan, steps: list[st.Step], expressions: list[tuple[e.Expr, st.Site]]
) -> Iterator[Finding]:
    """One warning for each zone."""
    play = unit.play
    drawn = {last_name(step.source) for step in steps if isinstance(step, st.Draw)}
    unordered = {name for name, zone in play.zones.items() if name in drawn and not zone.ordered}
    uses = [
        (last_name(step.to), step.site)
        for step in steps
        if isinstance(step, st.Take | st.Move | st.Draw) and step.under
    ]
    hands = {name for name in unordered if play.zones[name].seen_by == "owner"}  # `hand[0]` is its only card
    for expr, site in expressions:
        picked = (last_name(part.of) for part in e.walk(expr) if isinstance(part, e.Index | e.Slice))
        uses += [(name, site) for name in picked if name not in hands]
    for name, site in uses:
        if name in unordered:
            unordered.remove(name)
            message = (
                f"this relies on the order of '{name}', but `draw` picks from it at random; give the "
                "zone `ordered: true`"
            )
            yield site.finding("unordered-zone", message, "warning")
    written = [play.flow, *(routine.steps for routine in plan.routines.values() if routine.key != FLOW)]
    for name, site in (use for part in written for use in _put_on_top(unit, part)):
        if name in unordered:
            unordered.remove(name)
            message = (
                f"what this puts on top of '{name}' may not be drawn next, because `draw` picks from it at "
                "random; give the zone `ordered: true`, or, if you want a random draw, `shuffle` it after "
                "this step"
            )
            yield site.finding("unordered-zone", message, "warning")


def _put_on_top(unit: Unit, steps: st.Steps) -> Iterator[tuple[str, st.Site]]:
    """Cards that go onto a face-down deck, one by one or freshly shuffled, and are not then shuffled in."""
    waiting, shuffled = list[tuple[str, st.Site]](), set[str]()
    for step in st.every_step(steps):
        if isinstance(step, st.Shuffle):
            shuffled.add(last_name(step.zone))
            waiting = [(name, site) for name, site in waiting if name != last_name(step.zone)]
        elif isinstance(step, st.Turns | st.Rounds):  # what came before was the set-up
            waiting = []
        elif isinstance(step, st.Move) and _is_a_deck(unit, last_name(step.to)):
            is_placed = not step.count if step.piece else last_name(step.source) in shuffled
            waiting += [(last_name(step.to), step.site)] * is_placed
    yield from waiting


def _is_a_deck(unit: Unit, name: str) -> bool:
    """Nobody expects a bag, or a heap of tokens, to have a top."""
    zone, held = unit.play.zones.get(name), unit.facts.kind("holds", name).named("copy")
    are_cards = all(unit.layout.components[component].kind == "card" for component in held)
    return bool(zone and zone.seen_by == "nobody" and are_cards and "bag" not in name)
