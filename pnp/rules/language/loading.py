"""Makes an engine of a game's `play`, for one box and one number of players."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from pnp.expressions.work_limit import OverLimitError, game_budget
from pnp.model.findings import Finding, GameError, plural
from pnp.rules.box import Box
from pnp.rules.engine import CHANCE
from pnp.rules.inventory import Inventory
from pnp.rules.language.compiler.stages import compile_play
from pnp.rules.language.engine import PlayEngine, SecretiveEngine
from pnp.rules.language.layout import ROUND
from pnp.rules.language.on_table import PlayOnTable
from pnp.rules.language.program import Program
from pnp.rules.language.runtime.moving import is_set_up
from pnp.rules.language.table_plan import wrong_table_names
from pnp.rules.language.things import Place
from pnp.rules.source import PlayError, PlaySource

_MOST_SET_UP_STEPS = 5000


class Compiled(NamedTuple):
    engine: type[PlayEngine]
    findings: list[Finding]
    named: frozenset[str] = frozenset()


class _Strategy(NamedTuple):
    name: str
    pnp_reads_no_secret: bool = True  # `follow` makes its own guess if it needs one

    def __call__(self, state: PlayEngine, actions: Sequence[Any], rng: Random) -> Hashable:
        return state.follow(self.name, rng, actions)


def compile_engine(
    source: PlaySource, inventory: Inventory, rules: Mapping[str, Any], players: int
) -> Compiled:
    play = source.play
    given = {"rules": rules, "vars": source.vars[players], "tables": source.tables}
    try:
        with game_budget():
            program, findings = compile_play(play, inventory.components, players, given)
        engine = _engine_class(program)
        engine.lay_out(Box(inventory))
        return Compiled(
            engine,
            [*findings, *wrong_table_names(program), *_too_few_to_deal(engine, inventory)],
            program.named,
        )
    except GameError as problem:
        return Compiled(PlayEngine, list(problem.findings))
    except PlayError as fault:
        return Compiled(PlayEngine, [fault.finding])
    except (OverLimitError, RecursionError, MemoryError, SyntaxError):  # three are Python's limits
        message = "these rules are too long or too deeply nested; move some parts into actions and terms"
        return Compiled(PlayEngine, [Finding("error", "limit", message, play.where)])


def _engine_class(program: Program) -> type[PlayEngine]:
    play = program.layout.play
    attributes = {
        "__module__": __name__,
        "program": program,
        "layout": program.layout,
        "length_unit": "rounds" if program.length_slot == ROUND else "turns",
        "cooperative": play.cooperative,
        "step_cap": play.step_cap,
        "pnp_seats_know_the_same": not program.has_private_knowledge,
        "pnp_strategies": {name: _Strategy(name) for name in program.strategies},
    }
    return type(
        "CompiledRules", (SecretiveEngine, PlayOnTable) if program.has_secrets else (PlayOnTable,), attributes
    )


def finish_set_up(state: PlayEngine, rng: Random) -> None:
    """Makes chance's moves up to the first turn, round or choice. Raises PlayError."""
    for _ in range(_MOST_SET_UP_STEPS):
        if state.is_finished() or state.mover != CHANCE or not is_set_up(state):
            break
        state.apply(rng.choice(state.options))


def _set_up(engine: type[PlayEngine], inventory: Inventory, narrated: bool) -> list[tuple[Any, Place, int]]:
    """Returns each draw that ran short. Raises PlayError if a step lacks pieces in any other way."""
    state = engine.__new__(engine)
    state.rules, state.box, state.players = None, Box(inventory), len(engine.layout.players)
    state.shortfalls = []
    try:
        state.begin(narrated)
        finish_set_up(state, Random(0))
    except PlayError as fault:  # any other fault is left to play, which can show it
        if fault.finding.code == "too-few" and is_set_up(state) and not state.shortfalls:
            raise
    return state.shortfalls


def _too_few_to_deal(engine: type[PlayEngine], inventory: Inventory) -> list[Finding]:
    if not engine.layout.play.zones or not _set_up(engine, inventory, narrated=False):
        return []
    # This version knows the steps, but is slow to make.
    shortfalls = _set_up(engine, inventory, narrated=True)
    findings: dict[str, Finding] = {}
    for site, place, _ in shortfalls:
        short = sum(count for _, other, count in shortfalls if other is place)
        held = " or ".join(f"'{name}'" for name in engine.program.holds[place.zone.name]) or "pieces"
        lack = f"{place} runs out during set-up for {plural(len(engine.layout.players), 'player')}"
        message = f"{lack}; it needs {short} more of {held}, so print more or deal fewer"
        findings.setdefault(place.zone.name, site.finding("too-few", message))
    return list(findings.values())
