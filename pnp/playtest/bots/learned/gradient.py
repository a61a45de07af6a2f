"""Learning from each decision: options that did better than expected become likelier (actor and critic).

It finds thresholds and tactics. It seldom finds a plan that pays only if it is followed all game.
"""

import math
from collections.abc import Hashable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from msgspec import Struct

from pnp.playtest.bots.learned.arena import Arena
from pnp.playtest.bots.learned.lookahead import guesser
from pnp.playtest.bots.learned.policy import Choices, Weights, chances, draw, weigh
from pnp.playtest.bots.rollouts import leads
from pnp.rules.language.engine import PlayEngine

_RATE = 0.04
_SITUATION_RATE = 1.5  # times that, shared among the features of the situation
_CRITIC_RATE = 0.15
_FORESIGHT = 0.8  # the weight of later events, against the critic's view of the next decision
_NEGLIGIBLE = 0.01
_LEADS = (0.02, 0.1, 0.25, 0.45, 0.7, 1.0, 1.4, 2.0, 3.0)  # in usual final leads


class Learner(Struct):
    weights: Weights
    critic: list[float] = []  # the log odds of winning that each feature of the situation adds
    surprise: float = 0.01  # the mean square of the critic's errors


class _Move(NamedTuple):
    choices: Choices
    shares: list[float]
    taken: int
    situation: list[int]  # as the critic sees it


def practise(arena: Arena, learner: Learner, work: int, pace: float, rng: Random) -> Learner:
    """Plays itself until it has done this much work. `pace` scales the size of its steps."""
    size = len(arena.senses.situation.names)
    program = arena.senses.program
    critic = learner.critic[:] or [0.0] * (size + 2 * len(_LEADS) + len(program.decisions))
    learner = Learner(learner.weights.copy(), critic, learner.surprise)
    moves: list[list[_Move]] = []

    def choose(state: PlayEngine, actions: Sequence[Hashable]) -> int:
        assert state.decision
        choices = weigh(arena.senses, learner.weights, state, actions, guesser(state, rng), learning=True)
        taken = draw(shares := chances(choices.scores, 1.0), rng)
        # The critic only grades moves after the game, so it may know the true scores.
        lead = float(leads(state)[state.to_move()]) / arena.survey.spread
        first = size + len(_LEADS) * (lead < 0)
        judged = [first + rung for rung, least in enumerate(_LEADS) if abs(lead) >= least]
        judged += (size + 2 * len(_LEADS) + state.decision.id, *choices.situation)
        moves[state.to_move()].append(_Move(choices, shares, taken, judged))
        arena.extra_work += 50 + len(choices.situation) * (2 + len(actions)) // 3
        return taken

    until = arena.work_done + work
    while arena.work_done < until:
        moves = [[] for _ in range(arena.match.players)]
        for own, reward in zip(moves, arena.play([choose] * len(moves), rng), strict=True):
            _learn(learner, own, reward, size, pace)
    return learner


def _learn(learner: Learner, moves: list[_Move], reward: float, size: int, pace: float) -> None:
    critic, target = learner.critic, reward
    expected = [1 / (1 + math.exp(-max(sum(itemgetter(*move.situation)(critic)), -30))) for move in moves]
    for move, value in zip(reversed(moves), reversed(expected), strict=True):
        error = target - value
        target = value + _FORESIGHT * error
        step = _CRITIC_RATE * pace * error / math.sqrt(len(move.situation))
        for feature in move.situation:
            critic[feature] += step
        learner.surprise += 0.001 * (error * error - learner.surprise)
        advantage = max(-4.0, min(error / math.sqrt(learner.surprise + 1e-6), 4.0))
        _reinforce(learner.weights, move, _RATE * pace * advantage, size)


def _reinforce(weights: Weights, move: _Move, step: float, size: int) -> None:
    plain, rows, situation = weights.plain, weights.rows, move.choices.situation
    for index, (option, share) in enumerate(zip(move.choices.options, move.shares, strict=True)):
        if abs(pull := (index == move.taken) - share) < _NEGLIGIBLE:
            continue
        change = step * pull / math.sqrt(max(len(option.features) / 4, 1))
        for name in option.features:
            plain[name] = plain.get(name, 0.0) + change
        change = step * pull * _SITUATION_RATE / math.sqrt(len(situation))
        for name in option.main:
            row = rows.get(name) or rows.setdefault(name, [0.0] * size)
            for feature in situation:
                row[feature] += change


def averaged(one: Learner, other: Learner) -> Learner:
    """Of two that set out from the same weights."""

    def mean(first: list[float] | None, second: list[float] | None) -> list[float]:
        if first and second:
            return [(a + b) / 2 for a, b in zip(first, second, strict=True)]
        return [a / 2 for a in first or second or ()]

    ours, theirs = one.weights, other.weights
    plain = {
        name: (ours.plain.get(name, 0) + theirs.plain.get(name, 0)) / 2 for name in ours.plain | theirs.plain
    }
    rows = {name: mean(ours.rows.get(name), theirs.rows.get(name)) for name in ours.rows | theirs.rows}
    return Learner(Weights(plain, rows), mean(one.critic, other.critic), (one.surprise + other.surprise) / 2)
