"""The compiler's stages in order: resolve the declarations, lower the steps until kinds settle, emit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pnp.expressions.scope import ComponentView
from pnp.model import steps as st
from pnp.model.expression import Name
from pnp.model.findings import Finding, GameError, error, has_errors
from pnp.model.game import Component
from pnp.model.play import Counter, Play, Wish, Zone
from pnp.rules.language import limits
from pnp.rules.language.compiler import (
    blocks,
    cells,
    choice_steps,
    counter_steps,
    dice,
    kinds,
    piece_steps,
    routines,
)
from pnp.rules.language.compiler.declarations import Declarations
from pnp.rules.language.compiler.digest import digest_of
from pnp.rules.language.compiler.emitting import emit
from pnp.rules.language.compiler.expressions import translate
from pnp.rules.language.compiler.final_checks import final_checks
from pnp.rules.language.compiler.formulas import lower_formulas
from pnp.rules.language.compiler.likely_mistakes import likely_mistakes
from pnp.rules.language.compiler.secrecy import player_slots
from pnp.rules.language.compiler.strategies import WishLowering
from pnp.rules.language.compiler.terms import function_of, lower_term, names_read
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import FLOW, Plan, Routine
from pnp.rules.language.compiler.working_names import GIVEN_NAMES
from pnp.rules.language.layout import ROUND, TURN, Layout
from pnp.rules.language.program import HiddenName, Program, WishList

_MOST_PASSES = 80
_LOWERERS: dict[type[st.Step], Callable[..., None]] = {
    st.Set: counter_steps.change,
    st.Add: counter_steps.change,
    st.Pay: counter_steps.change,
    st.Eliminate: counter_steps.eliminate,
    st.Take: piece_steps.take,
    st.Move: piece_steps.move,
    st.Draw: piece_steps.draw,
    st.Shuffle: piece_steps.shuffle,
    st.Swap: piece_steps.swap,
    st.Show: piece_steps.show,
    st.Roll: dice.roll,
    st.Choose: choice_steps.choose,
    st.Offer: choice_steps.offer,
    st.Together: choice_steps.together,
    st.DoCell: cells.do_cell,
    st.DoAction: routines.do_action,
    st.End: routines.end,
    st.Block: blocks.once,
    st.If: blocks.branches,
    st.Phase: blocks.phase,
    st.For: blocks.as_player,
    st.Repeat: blocks.repeat,
    st.Rounds: blocks.rounds,
    st.Turns: blocks.turns,
    st.While: blocks.as_long_as,
    st.Each: blocks.each,
}


def compile_play(
    play: Play, components: Mapping[str, Component], players: int, given: Mapping[str, Any]
) -> tuple[Program, list[Finding]]:
    """`given` holds `rules`, `vars` and `tables`. Returns any warnings too, or raises GameError."""
    declarations = Declarations(play, components)
    if any(finding.code != "name-clash" for finding in declarations.findings):
        raise GameError(declarations.findings)
    if declarations.state_size(players) > limits.STATE:
        message = (
            f"counting one for each owner, there are more than {limits.STATE:,} zones and counters; use fewer"
        )
        raise error("limit", message, play.where)
    layout = Layout(play, components, players, declarations.families)
    declarations.check(layout)
    if declarations.findings:
        raise GameError(declarations.findings)
    views = {name: ComponentView(component) for name, component in components.items()}
    unit = Unit(declarations, layout, {**given, "players": players, "components": views})
    _begin(unit)
    plan = _settled(unit, _lower_all)
    findings = [*declarations.findings, *unit.findings]
    findings += [] if findings else final_checks(unit, plan)
    findings += unit.warnings | dict.fromkeys(likely_mistakes(unit, plan))
    strategies = {}
    for name, listed in play.strategies.items():
        try:
            strategies[name], warnings = _compile_wishes(unit, plan, listed)
            findings += warnings
        except GameError as problem:
            findings += [] if unit.findings else problem.findings
    if has_errors(findings):
        raise GameError(findings)
    if unit.facts.all("worth polishing"):
        unit.polishes = True
        plan = _settled(unit, _lower_all)
    return _program(unit, plan, strategies), findings


def _begin(unit: Unit) -> None:
    facts, play = unit.facts, unit.play
    facts.widen(
        kinds.copies_of(name for name, copies in unit.layout.copies_of.items() if copies), "holds", "box"
    )
    facts.add([name for name, zone in play.zones.items() if zone.ordered], "shuffled")
    facts.add([FLOW], "called")
    facts.add(GIVEN_NAMES, "working names")
    for steps in play.written_steps():
        routines.note_player_values(unit, steps)
    for name, zone in play.zones.items():
        facts.widen(
            kinds.copies_of(start for start in zone.start if unit.layout.copies_of[start]), "holds", name
        )


def _settled(unit: Unit, lower: Callable[[Unit], Any]) -> Any:
    """Repeats the passes until nothing changes, since what one learns about kinds can affect any step."""
    for _ in range(_MOST_PASSES):
        unit.begin_pass()
        result = lower(unit)
        if not unit.facts.grew:
            return result
    raise error(
        "limit", "these rules depend on each other through too long a chain; shorten it", unit.play.where
    )


def _lower_all(unit: Unit) -> Plan:
    play, plan, done = unit.play, Plan(_LOWERERS), set()
    unit.builder.entries.add(unit.builder.label(FLOW))  # as label 0, which therefore no cell has
    for name, zone in play.zones.items():
        unit.facts.widen(unit.facts.kind("holds", zone.refill), "holds", name)
    flow = Routine(FLOW, FLOW, unit.once("flow", lambda: (*_opening_shuffles(play), *play.flow)))
    uncalled = [routines.action_routine(unit, name) for name in play.actions]
    uncalled += filter(None, (routines.trigger_routine(unit, one.event, one.name) for one in play.after))
    lower_formulas(unit)
    for routine in (flow, *uncalled):
        plan.routines.setdefault(routine.key, routine)
        while waiting := [one for key, one in plan.routines.items() if key not in done]:
            for one in waiting:
                done.add(one.key)
                routines.lower_routine(unit, plan, one)
    _lower_terms(unit)
    return plan


def _opening_shuffles(play: Play) -> list[st.Step]:
    started = (zone for zone in play.zones.values() if zone.start)
    return [st.Shuffle(Name(zone.name), site=st.Site(zone.where, f"shuffle {zone.name}")) for zone in started]


def _lower_terms(unit: Unit) -> None:
    for term in unit.play.terms.values():
        lower_term(unit, translate, term)


def _compile_wishes(game: Unit, plan: Plan, wishes: Sequence[Wish]) -> tuple[WishList, list[Finding]]:
    """Terms are compiled again, since strategies may give them values of other kinds."""
    unit = game.fork()

    def lower(unit: Unit) -> WishLowering:
        lowering = WishLowering(unit, plan.option_kinds)
        for wish in wishes:
            lowering.lower(wish)
        of_wishes = unit.warnings.copy()  # those of the terms have been given already
        _lower_terms(unit)
        unit.warnings = of_wishes
        return lowering

    lowering = _settled(unit, lower)
    if unit.findings:
        raise GameError(unit.findings)
    module = emit(unit.builder, unit.names)
    functions = {n: [module.names[name] for name in names] for n, names in lowering.functions.items()}
    return WishList(functions, lowering.peeks), list(unit.warnings)


def _program(unit: Unit, plan: Plan, strategies: dict[str, WishList]) -> Program:
    facts, play, layout = unit.facts, unit.play, unit.layout
    names = {name: unit.slot("name", name) for name in sorted(facts.all("working names"))}
    player_values = {name: player_slots(unit, name) for name in sorted(facts.all("player values"))}
    hidden = _hidden_names(unit, plan, names, player_values)
    declared: list[Zone | Counter] = [*play.zones.values(), *play.counters.values()]
    plain_terms = (name for name, term in play.terms.items() if not term.parameters)
    holds = {name: facts.kind("holds", name).named("copy") for name in (*play.zones, "box")}
    return Program(
        layout=layout,
        plain=emit(unit.builder, unit.names),
        emit_narrated=partial(emit, unit.builder, unit.names, narrated=True),
        strategies=strategies,
        decisions=plan.decisions,
        size=unit.size,
        names=names,
        player_values=player_values,
        terms={
            name: (function_of(unit, name), [names[n] for n in names_read(unit, name)])
            for name in plain_terms
        },
        hidden_names=hidden,
        samples={
            n: () if n in facts.all("added to") else facts.kind("set to", n).samples for n in play.counters
        },
        hidden_faces=facts.all("hidden faces"),
        shuffled=facts.all("shuffled"),
        holds=holds,
        stocked=frozenset(name for zone in (*play.zones, *facts.all("read whole")) for name in holds[zone]),
        named=frozenset(unit.declarations.named),
        cells=plan.cells,
        has_secrets=bool(facts.all("secret names") or player_values)
        or any(d.seen_by != "all" for d in declared),
        has_private_knowledge=bool(facts.all("has private steps") or player_values)
        or any(d.seen_by == "owner" for d in declared),
        length_slot=ROUND if "round" in facts.all("blocks") else TURN,
        digest=digest_of(layout, unit.given),
    )


def _guesses(kind: kinds.Kind) -> tuple[Any, ...]:
    return kind.samples or (([],) if "list" in kind.atoms else (0,))


def _hidden_names(
    unit: Unit, plan: Plan, names: dict[str, int], player_values: dict[str, int]
) -> dict[int, HiddenName]:
    facts, players = unit.facts, len(unit.layout.players)
    hidden = {slot: HiddenName(slot + 1, ((),)) for slot in plan.hidden_lists}
    for name in facts.all("secret names"):
        always = name in facts.all("chosen secretly")
        if name in names:
            hidden[names[name]] = HiddenName(names[name] + 1, _guesses(facts.kind("name", name)), always)
        for slot in (
            range(player_values[name], player_values[name] + players) if name in player_values else ()
        ):
            hidden[slot] = HiddenName(slot + players, _guesses(facts.kind("player value", name)), always)
    return hidden
