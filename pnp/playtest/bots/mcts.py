"""Monte Carlo tree search over what each seat knows.

Every trial starts from a fresh guess at the hidden things. Each seat has a tree of its own, which does not
branch on what that seat cannot see, so a simulated rival never answers a secret. Each seat maximises its own
reward, which serves extra turns and any number of seats. A cheap bot, the guide, suggests the first move to
try in every position, and plays on from where the trees end.
"""

import math
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Self

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Player, Request
from pnp.playtest.bots.rollouts import Rollouts, plays_for_the_long_run
from pnp.playtest.bots.simple import RandomBot
from pnp.rules.engine import CHANCE, Engine, actions_of, has_heuristic, overrides

_QUICK = "60:random"  # with no argument; a heuristic can cost fifty times as much a trial
_MOST_TRIALS = 1_000_000
_EXPLORATION = 0.7
_TRUST = 1.0  # the head start of the guide's move, as a share of the range of rewards
_WIDENING = 8  # trials through a position before any move but the guide's is tried there
# How often a seat that has missed a rival's choice moves at random. It would otherwise learn to follow
# whichever secret the search favours.
_GUESSING = 0.5
_UNSEEN = object()  # in a seat's tree, any action that is hidden from it


class MctsBot(Bot, frozen=True):
    keyword = "mcts"
    argument = "TRIALS"

    trials: int
    guide: Bot
    to_the_end: bool

    @classmethod
    def check_argument(cls, name: str, argument: str) -> None:
        trials, _, named = argument.partition(":")
        if not (
            trials.isascii() and trials.isdigit() and len(trials) < 9 and 0 < int(trials) <= _MOST_TRIALS
        ):
            raise OptionError(f"'{name}' needs from 1 to {_MOST_TRIALS:,} trials, as in mcts:200")
        if named.partition(":")[0] == cls.keyword:
            raise OptionError(f"in '{name}', name a fast bot to play out the trials, such as random")

    @classmethod
    def prepare(cls, request: Request) -> Self:
        trials, _, named = (_QUICK if request.argument is None else request.argument).partition(":")
        guide = request.prepare(named or ("heuristic" if has_heuristic(request.match.engine) else "random"))
        to_the_end = not isinstance(guide, RandomBot) and plays_for_the_long_run(request.match, guide)
        return cls(request.name, int(trials), guide, to_the_end)

    def choose(self, decision: Decision) -> Hashable:
        search = _Search(self, decision)
        trials = max(self.trials, 2 * len(decision.actions))
        for done in range(1, trials + 1):
            search.run_trial()
            if search.lead() > trials - done:
                break
        return search.best_action()


class _Node:
    __slots__ = ("children", "offered", "passes", "reward", "suggested", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, _Node] = {}
        self.passes = 0  # how often its owner has chosen here
        self.suggested = False
        self.offered = 1  # how often its action was legal: a guess may rule it out
        self.visits = 0  # how often its owner chose its action
        self.reward = 0.0  # in all

    def child(self, key: Hashable) -> "_Node":
        if key not in self.children:
            self.children[key] = _Node()
        return self.children[key]


class _Search:
    def __init__(self, bot: MctsBot, decision: Decision) -> None:
        self._decision = decision
        start = decision.guess()
        self._has_secrets = overrides(type(start), "hidden_from")
        self._roots = [_Node() for _ in range(start.players if self._has_secrets else 1)]  # one serves all
        self._root = self._roots[decision.seat if self._has_secrets else 0]
        self._guide: Player | None = None if isinstance(bot.guide, RandomBot) else bot.guide.player()
        self._rollouts = Rollouts(start, self._guide, decision.rng, to_the_end=bot.to_the_end)
        self._low, self._high = 1.0, 0.0

    def run_trial(self) -> None:
        state = self._decision.guess()
        self._rollouts.begin()
        path = self._descend(state, self._decision.rng)
        rewards = self._rollouts.finish(state)
        own = rewards[self._decision.seat]
        self._low, self._high = min(self._low, own), max(self._high, own)
        for node, mover in path:
            node.visits += 1
            node.reward += rewards[mover]

    def lead(self) -> int:
        """By how many trials the favourite is ahead."""
        second, first = sorted([0, 0, *(child.visits for child in self._root.children.values())])[-2:]
        return first - second

    def best_action(self) -> Hashable:
        children = self._root.children
        tried = [action for action in self._decision.actions if action in children]
        self._decision.rng.shuffle(tried)
        return max(tried, key=lambda action: (children[action].visits, children[action].reward))

    def _descend(self, state: Engine[Any], rng: Random) -> list[tuple[_Node, int]]:
        """Follows the trees until a seat tries something new. Returns the seats' choices on the way."""
        path: list[tuple[_Node, int]] = []
        nodes = self._roots
        guessing: set[int] = set()
        while not state.is_finished() and (actions := actions_of(state)):
            if nodes is self._roots and not (
                actions := [one for one in self._decision.actions if one in actions]
            ):
                raise ValueError("redraw() changed the legal actions of the seat to move")
            mover = state.to_move()
            chooses = mover != CHANCE and (len(actions) > 1 or not path)
            watcher = (mover if chooses else self._decision.seat) if self._has_secrets else 0
            thinks = chooses and not (mover in guessing and rng.random() < _GUESSING)
            action = self._select(nodes[watcher], state, actions) if thinks else rng.choice(actions)
            hidden = state.hidden_from(action) if self._has_secrets else ()
            keys = [_UNSEEN if seat in hidden and seat != mover else action for seat in range(len(nodes))]
            is_new = keys[watcher] not in nodes[watcher].children
            nodes = [node.child(key) for node, key in zip(nodes, keys, strict=True)]
            self._rollouts.apply(state, action)
            if chooses:
                path.append((nodes[watcher], mover))
                guessing.update(seat for seat in hidden if seat != mover)
            if len(actions) > 1 and (not nodes[watcher].visits if chooses else is_new):
                break
        return path

    def _select(self, node: _Node, state: Engine[Any], actions: Sequence[Hashable]) -> Hashable:
        rng, children = self._decision.rng, node.children
        node.passes += 1
        tried = [action for action in actions if action in children and children[action].visits]
        if self._guide and (not tried or (node is not self._root and node.passes <= _WIDENING)):
            action = self._guide(Decision(state, state.to_move(), actions, rng))
            node.child(action).suggested = True
            return action
        is_open = node is self._root or not self._guide or len(tried) ** 2 * _WIDENING < node.passes * 2
        if is_open and len(tried) < len(actions):
            return rng.choice([action for action in actions if action not in tried])
        spread = max(self._high - self._low, 0.01)
        best, best_bound = tried[0], -math.inf
        for action in tried:
            child = children[action]
            child.offered += 1
            mean = (child.reward + _TRUST * spread * child.suggested) / child.visits
            bound = mean + _EXPLORATION * spread * math.sqrt(math.log(child.offered) / child.visits)
            if bound > best_bound:
                best, best_bound = action, bound
        return best
