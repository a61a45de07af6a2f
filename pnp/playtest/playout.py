"""One seeded game between bots."""

from collections.abc import Callable, Hashable, Sequence
from math import isfinite
from random import Random
from typing import Any, Literal

from msgspec import Struct

from pnp.model.findings import Finding
from pnp.playtest.bots.bot import Bot, Decision
from pnp.rules.box import Box, Usage, usage
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.match import Match

Ending = Literal["finished", "endless", "dead-end", "fault"]
Watcher = Callable[[Engine[Any], int, Hashable], None]  # state, mover and action, before it is applied


class Outcome(Struct, frozen=True):
    seed: int
    ending: Ending
    steps: int
    usage: Usage
    length: int = 0
    scores: tuple[float, ...] = ()
    winners: tuple[int, ...] = ()
    may_be_endless: bool = False
    stuck: str = ""  # who had no action, at a dead end
    fault: Finding | None = None


def play(match: Match, bots: Sequence[Bot], seed: int, watch: Watcher | None = None) -> Outcome:
    """Chance and each seat draw from streams of their own, so a change of bot leaves the dice alone."""
    chance = Random(f"{seed} chance")
    streams = [Random(f"{seed} seat {seat}") for seat in range(match.players)]
    players = [bot.player() for bot in bots]
    box, steps, stuck = Box(match.inventory), 0, ""
    ending: Ending = "finished"
    try:
        state = match.engine(match.rules, box, match.players)
        names = [mover_name(state, seat) for seat in (*range(match.players), CHANCE)]
        while not state.is_finished():
            if steps >= state.step_cap:
                ending = "endless"
                break
            seat, actions = state.to_move(), actions_of(state)
            if seat != CHANCE and seat not in range(match.players):
                raise ValueError(f"to_move() gave {seat!r}; seats run from 0 to {match.players - 1}")
            if not actions:
                ending, stuck = "dead-end", names[seat]
                break
            if seat == CHANCE:
                action = actions[int(chance.random() * len(actions))]
            elif len(actions) == 1:
                action = actions[0]
            else:
                action = players[seat](Decision(state, seat, actions, streams[seat]))
            if watch:
                watch(state, seat, action)
            steps += 1
            state.apply(action)
        scores, winners = _result(state, ending == "finished")
        length = int(state.length())
        return Outcome(seed, ending, steps, usage(box), length, scores, winners, state.may_be_endless, stuck)
    except (Exception, SystemExit) as exception:
        return Outcome(seed, "fault", steps, usage(box), fault=match.fault(exception))


def mover_name(state: Engine[Any], seat: int) -> str:
    return "Chance" if seat == CHANCE else str(state.seat_name(seat))


def _result(state: Engine[Any], finished: bool) -> tuple[tuple[float, ...], tuple[int, ...]]:
    scores = tuple(map(float, state.scores()))
    if len(scores) != state.players:
        raise ValueError(f"scores() gave {len(scores)} scores for {state.players} seats")
    if not all(map(isfinite, scores)):
        raise ValueError(f"scores() gave {list(scores)}; each must be a finite number")
    winners = tuple(sorted(set(state.winners()))) if finished else ()
    if not set(winners) <= set(range(state.players)):
        raise ValueError(f"winners() gave {list(winners)}; seats run from 0 to {state.players - 1}")
    return scores, winners
