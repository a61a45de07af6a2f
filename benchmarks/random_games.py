"""Random games a second: rules written under `play`, beside OpenSpiel's C++, both driven from Python."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

import pnp
from benchmarks import verify
from benchmarks.table import Line, Target, figure
from pnp.rules.loading import ready_match

_RULES = Path(__file__).parents[1] / "tests" / "rules" / "language" / "games"
_GAMES = (("Pig", "pig", "pig", 300, 0.7), ("four in a row", "four-in-a-row", "connect_four", 2000, 0.25))
_BATCHES = 9


def beside_open_spiel() -> Iterator[Line]:
    import pyspiel

    for title, ours, theirs, games, least in _GAMES:
        start, their_start = ready_match(pnp.load(_RULES / f"{ours}.yaml")).start, pyspiel.load_game(theirs)
        rates = []
        for seed in range(_BATCHES):  # alternating, so that both run under the same load
            our_seconds, our_moves = _timed(_our_game, start, games, seed)
            their_seconds, their_moves = _timed(_their_game, their_start.new_initial_state, games, seed)
            verify.need(our_moves == their_moves, f"the two did not play the same games of {title}")
            rates.append((games / our_seconds, games / their_seconds))
        yield Line(
            f"Random games a second, {title} in `play`",
            figure(median(our for our, _ in rates)),
            f"OpenSpiel: {figure(median(their for _, their in rates))}",
            median(our / their for our, their in rates),
            Target("{} of it", least, 1),
        )


def _timed(play: Callable[..., int], start: Callable[[], Any], games: int, seed: int) -> tuple[float, int]:
    random, began = Random(seed).random, process_time()
    moves = sum(play(start(), random) for _ in range(games))
    return process_time() - began, moves


def _our_game(state: Any, random: Callable[[], float]) -> int:
    moves = 0
    while not state.is_finished():
        actions = state.legal_actions()
        state.apply(actions[int(random() * len(actions))])
        moves += 1
    return moves


def _their_game(state: Any, random: Callable[[], float]) -> int:
    moves = 0
    while not state.is_terminal():
        actions = state.legal_actions()
        state.apply_action(actions[int(random() * len(actions))])
        moves += 1
    return moves
