"""Tests that an engine follows the rules of the interface, in a few games at each player count."""

import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from pnp.checks import engine_promises as promises
from pnp.checks.engine_promises import BrokenPromiseError, State
from pnp.model.findings import Finding, Where, shown
from pnp.playtest.bots.registry import plain_bots, seat_bots
from pnp.playtest.commands import replay_command
from pnp.playtest.playout import Outcome, StuckGameError, play
from pnp.rules.engine import actions_of, overrides
from pnp.rules.match import Match
from pnp.rules.watchdog import ENGINE_FAILURES, watched

# Each test, with the number of points in a game at which it is run.
_TESTS: tuple[tuple[Callable[[State, Random], Any], int], ...] = (
    (promises.pieces_are_conserved, 200),
    (promises.copies_are_independent, 6),
    (promises.bots_leave_the_state_alone, 30),
    (promises.secrets_are_kept, 40),
    (promises.views_are_sound, 8),
)
_MOST_GAMES, _ENOUGH_STEPS = 8, 150  # for each bot and player count: short games are played more often
_MOST_STEPS = 3000


def check_engine(matches: Sequence[Match], seed: int = 0) -> list[Finding]:
    """Reports each kind of broken promise once."""
    findings: dict[str, Finding] = {}
    for match in matches:
        with watched(match.source):
            try:
                for bot in plain_bots(match.engine):
                    for finding in _check_games(match, bot, seed):
                        findings.setdefault(finding.code, finding)
            except StuckGameError:
                break  # the check's other games report such faults
    return list(findings.values())


def _check_games(match: Match, bot: str, first_seed: int) -> Iterator[Finding]:
    steps = 0
    for seed in range(first_seed, first_seed + _MOST_GAMES):
        shared_randomness = random.getstate()
        history, outcome = _record(match, bot, seed)
        if outcome.fault:
            return  # the check's other games report such faults
        if random.getstate() != shared_randomness or _record(match, bot, seed) != (history, outcome):
            yield _not_repeatable(match, outcome, shared=random.getstate() != shared_randomness)
            return
        yield from _check_moments(match, history, outcome)
        if (steps := steps + outcome.steps) >= _ENOUGH_STEPS:
            return


def _record(match: Match, bot: str, seed: int) -> tuple[list[int], Outcome]:
    """A game's moves, as places in the lists of legal actions."""
    history = []

    def watch(state: State, _: int, action: Hashable) -> None:
        actions = list(actions_of(state))
        history.append(actions.index(action) if action in actions else 0)

    return history, play(match, seat_bots(bot, match), seed, watch, most_steps=_MOST_STEPS)


def _not_repeatable(match: Match, outcome: Outcome, *, shared: bool) -> Finding:
    cause = "the engine uses Python's own `random` module" if shared else "one seed gave two different games"
    message = (
        f"{cause}, so no game can be replayed; make each roll and draw a CHANCE step, use only the rng that "
        "you are given, and keep nothing from one game to the next"
    )
    return Finding(
        "error", "not-repeatable", message, match.lines.get("engine"), replay_command(match, outcome)
    )


def _check_moments(match: Match, history: list[int], outcome: Outcome) -> Iterator[Finding]:
    """Each test gets its own game, since it may change the state."""
    for test, moments in _TESTS:
        rng, move = Random(outcome.seed), 0
        # Testing every nth step could line up with the turn order, and always test the same seat.
        chosen = set(rng.sample(range(len(history)), min(moments, len(history))))
        try:
            state = match.start()
            for move, option in enumerate(history):
                actions = actions_of(state)
                if option >= len(actions):
                    break  # a bot changed the state, which its own test reports
                if move in chosen:
                    test(state, rng)
                state.apply(actions[option])
        except BrokenPromiseError as broken:
            message = f"{broken} (before move {move + 1})"
            where = _line_of(match, broken.method)
            yield Finding("error", broken.code, message, where, replay_command(match, outcome))
        except ENGINE_FAILURES as exception:
            fault = match.fault(exception)
            message = f"{fault.message} (in a copy of the game, made before move {move + 1})"
            yield replace(fault, message=message, replay=replay_command(match, outcome))


def _line_of(match: Match, method: str) -> Where | None:
    code = getattr(getattr(match.engine, method), "__code__", None)
    if code and overrides(match.engine, method):
        return Where(shown(Path(code.co_filename)), code.co_firstlineno)
    return match.lines.get("engine")
