"""Monte Carlo tree search over what one seat knows.

Every iteration starts from a fresh view, so hidden things are guessed anew each time, and the tree is keyed
by actions alone. Each seat maximises its own reward, which serves extra turns and any number of seats.
"""

import math
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from pnp.playtest.bots.bot import Bot, Decision
from pnp.rules.engine import CHANCE, Engine, actions_of

ITERATIONS = 60  # or two for each legal action, if that is more
ROLLOUT_STEPS = 12  # after these the scores are judged, since a game may be long or never end
EXPLORATION = 0.7
WIN_WEIGHT = 0.75  # of a finished game's reward; the scores give the rest, so a lost cause still has an aim


class _Node:
    __slots__ = ("children", "offered", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, _Node] = {}
        self.offered = 1  # how often its action was legal: a guess may rule it out
        self.visits = 0
        self.reward = 0.0  # in all, for the seat that chose it


class MctsBot(Bot, frozen=True):
    keyword = "mcts"

    def choose(self, decision: Decision) -> Hashable:
        return _search(decision)


def _search(decision: Decision) -> Hashable:
    seat, actions, rng, root = decision.seat, decision.actions, decision.rng, _Node()
    start = _standings(decision.guess())
    low, high = 1.0, 0.0
    for _ in range(max(ITERATIONS, 2 * len(actions))):
        guess = decision.guess()
        path = _descend(root, guess, rng, EXPLORATION * max(high - low, 0.01))
        _roll_out(guess, rng)
        rewards = _rewards(guess, start)
        low, high = min(low, rewards[seat]), max(high, rewards[seat])
        for node, mover in path:
            node.visits += 1
            node.reward += rewards[mover]
    tried = [(action, root.children[action]) for action in actions if action in root.children]
    if not tried:
        raise ValueError("redraw() changed the legal actions of the seat to move")
    rng.shuffle(tried)
    return max(tried, key=lambda entry: (entry[1].visits, entry[1].reward))[0]


def _descend(node: _Node, state: Engine[Any], rng: Random, exploration: float) -> list[tuple[_Node, int]]:
    """Follow the tree until a seat tries something new. Returns the seats' choices on the way."""
    path = []
    while not state.is_finished() and (actions := actions_of(state)):
        mover, children = state.to_move(), node.children
        if mover == CHANCE:
            action = actions[int(rng.random() * len(actions))]
        elif untried := [action for action in actions if action not in children]:
            action = untried[int(rng.random() * len(untried))]
        else:
            action = _most_promising(children, actions, exploration)
        state.apply(action)
        fresh = action not in children
        node = children[action] = _Node() if fresh else children[action]
        if mover != CHANCE:
            path.append((node, mover))
        if fresh:
            break
    return path


def _most_promising(
    children: dict[Hashable, _Node], actions: Sequence[Hashable], exploration: float
) -> Hashable:
    best, best_bound = actions[0], -math.inf
    for action in actions:
        child = children[action]
        child.offered += 1
        visits = child.visits or 1  # none, if another guess made this step chance's
        bound = child.reward / visits + exploration * math.sqrt(math.log(child.offered) / visits)
        if bound > best_bound:
            best, best_bound = action, bound
    return best


def _roll_out(state: Engine[Any], rng: Random) -> None:
    for _ in range(ROLLOUT_STEPS):
        if state.is_finished() or not (actions := actions_of(state)):
            return
        state.apply(actions[int(rng.random() * len(actions))])


def _standings(state: Engine[Any]) -> list[float]:
    """Each seat's lead over its best rival; with no rival, its score."""
    scores = list(state.scores())
    if state.cooperative or len(scores) == 1:
        return scores
    second, best = sorted(scores)[-2:]
    return [score - (second if score == best else best) for score in scores]


def _rewards(state: Engine[Any], start: list[float]) -> list[float]:
    """From 0 to 1, by seat."""
    gains = [now - before for now, before in zip(_standings(state), start, strict=True)]
    rewards = [0.5 + 0.5 * gain / (abs(gain) + 2) for gain in gains]
    if not state.is_finished():
        return rewards
    winners = state.winners()
    share = 1.0 if state.cooperative or not winners else 1 / len(winners)
    return [
        WIN_WEIGHT * share * (seat in winners) + (1 - WIN_WEIGHT) * reward
        for seat, reward in enumerate(rewards)
    ]
