"""The heuristic: it rates each legal action in food, one bite being worth about 1.

A butterfly lays one egg, so a family never grows. Before the last spring the bot therefore makes small
butterflies that its rivals' can pair with, and saves food for their eggs. In the last it makes large ones.
Under the two-player rule every butterfly scores, so it pupates even if it will have no food for the egg.
"""

from collections import Counter
from functools import lru_cache
from itertools import chain
from random import Random

from pnp.games.caterpillars.actions import Action
from pnp.games.caterpillars.rules import OPPOSITE
from pnp.games.caterpillars.state import State

_NEVER = -100.0
_FAMILY = 3  # about as many caterpillars as one spring has time to turn into pupae
_LIFE = 5.0  # what one of those is worth
_BITES_USED = 0.5  # the share of coming action points that will go on eating
_MEAL = 0.8  # what a food within reach is worth, before it is eaten
_SHELTER = 0.03  # the share of a caterpillar's worth that each further turn on its leaf adds
_BLOCKED = 0.2  # the share that it loses where it could not pupate
_DANGER = 0.3  # a chance of falling that is not worth taking


def choose(game: State, actions: list[Action], rng: Random) -> Action:
    ratings = list(map(_Rater(game).rate, actions))
    best = max(ratings)
    return rng.choice([action for action, rating in zip(actions, ratings, strict=True) if rating == best])


@lru_cache(maxsize=1024)
def _leaf_odds(die: tuple[int, ...], last_leaf: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """By a leaf's distance from the season marker: its chance to fall next, and the turns it has left."""
    turns = [0.0]
    for lead in range(1, last_leaf + 1):
        turns.append(sum(1 + turns[lead - pips] for pips in die if pips < lead) / len(die))
    return tuple(sum(pips >= lead for pips in die) / len(die) for lead in range(last_leaf + 1)), tuple(turns)


class _Rater:
    """Rates the actions of the seat that is to move."""

    def __init__(self, game: State) -> None:
        self.game, self.seat = game, game.to_move()
        self.mine = game.caterpillars[self.seat]
        self.raised = [pupa.size for pupa in game.pupae if pupa.seat == self.seat]
        self.store = game.stores[self.seat]
        self.last_spring = game.spring == game.rules.springs
        self._risks, self._turns = _leaf_odds(game.die, game.rules.last_leaf)
        self.rooms = game.rooms()
        self.crowds = Counter(chain.from_iterable(game.caterpillars))
        self._arrivals: dict[int, float] = {}
        self.worths = self._butterfly_worths() if game.phase in ("act", "arrive") else {}
        self.best_size = max(self.worths, key=self.worths.__getitem__)[0] if self.worths else 0

    def rate(self, action: Action) -> float:
        match action:
            case "walk", leaf, to:
                return self.walk(leaf, to)
            case "eat", leaf:
                return self.eat(leaf)
            case "set_out", leaf:
                return self.set_out(leaf)
            case "arrive", leaf:
                return self.arrive(leaf)
            case "place" | "lay", leaf:
                return self.start_on(leaf)
            case "pupate", leaf, size, sex:
                return self.pupate(leaf, size, sex)
            case "provide", leaf:
                return self.provide(leaf)
            case "mate", size, _, partner:
                return self.mate(size, partner)
        return 0.0

    def risk(self, leaf: int) -> float:
        return self._risks[leaf - self.game.season]

    def turns(self, leaf: int) -> float:
        return self._turns[leaf - self.game.season]

    def _butterfly_worths(self) -> dict[tuple[int, str], float]:
        """What each unused butterfly would be worth, leaving out those that would be worth nothing."""
        scores = self.game.generation_scores()
        worths = {
            (size, sex): size * scores + (0 if self.last_spring else self._as_parent(size, sex))
            for size, sex in self.game.unused(self.seat)
        }
        return {piece: worth for piece, worth in worths.items() if worth > 0}

    def _as_parent(self, size: int, sex: str) -> float:
        game = self.game
        rivals = [pupa for pupa in game.pupae if pupa.seat != self.seat and pupa.size == size]
        mates = sum(pupa.sex == OPPOSITE[sex] for pupa in rivals)
        lonely = mates - (len(rivals) - mates)
        if lonely > 0:
            return _LIFE + 1 / size
        return max(_LIFE / size + lonely, 0.0) if self._may_find_mate() else 0.0

    def _may_find_mate(self) -> bool:
        """Whether to make a butterfly that has no mate yet: not while an earlier one is still waiting."""
        game = self.game
        offered = {(pupa.size, OPPOSITE[pupa.sex]) for pupa in game.pupae if pupa.seat != self.seat}
        waiting = any(pupa.seat == self.seat and (pupa.size, pupa.sex) not in offered for pupa in game.pupae)
        return not waiting and sum(map(len, game.caterpillars)) > len(self.mine)

    def _bites_to_clear(self, leaf: int, arriving: int = 0) -> int | None:
        """The bites that make room here for the best butterfly. None if eating cannot make enough."""
        bites = max(self.best_size - (self.rooms[leaf] - arriving + 1), 0)
        return bites if bites <= self.game.food[leaf] else None

    def _prospect(self, leaf: int, arriving: int) -> float:
        """What it is worth to have one caterpillar on this leaf."""
        game = self.game
        company = self.crowds[leaf] - 1 + arriving
        life = _LIFE * min(max(_FAMILY - len(self.raised), 1) / len(self.mine), 1.0)
        meals = min(game.food[leaf] / (1 + company), game.rules.action_points)
        meals += min(sum(game.food[near] for near in game.neighbours(leaf)), game.rules.action_points) / 4
        blocked = bool(self.best_size) and self._bites_to_clear(leaf, arriving) is None
        return life * (1 - self.risk(leaf) + _SHELTER * self.turns(leaf) - _BLOCKED * blocked) + _MEAL * meals

    def start_on(self, leaf: int) -> float:
        """A good leaf to start a spring on falls late, and is not shared."""
        return self.turns(leaf) - 2.5 * self.crowds[leaf]

    def eat(self, leaf: int) -> float:
        bites = self._bites_to_clear(leaf)
        in_time = bites and bites / self.game.rules.action_points + 0.5 < self.turns(leaf)
        clearing = 0.5 + 0.2 / bites if bites and in_time else 0.0
        return 1 + clearing - 0.04 * self.turns(leaf)

    def walk(self, leaf: int, to: int) -> float:
        return (self.arrive(to) - self._prospect(leaf, 0)) / self.game.rules.costs.short_walk - 0.05

    def set_out(self, leaf: int) -> float:
        best = max(self.arrive(to) for to in self.game.far_leaves(leaf))
        return (best - self._prospect(leaf, 0)) / self.game.rules.costs.long_walk - 0.05

    def arrive(self, to: int) -> float:
        if to not in self._arrivals:
            self._arrivals[to] = self._prospect(to, 1)
        return self._arrivals[to]

    def pupate(self, leaf: int, size: int, sex: str) -> float:
        worth = self.worths.get((size, sex), 0.0)
        needs_eggs = not (self.last_spring or self.game.two_player_rule)
        if not worth or (needs_eggs and not self._can_feed_eggs(leaf, size)):
            return _NEVER
        if worth < max(self.worths.values()) and self.risk(leaf) < _DANGER and self._can_wait(leaf):
            return _NEVER
        return _LIFE + worth - 0.1 * self.turns(leaf)

    def _can_wait(self, leaf: int) -> bool:
        """Whether to wait for a better butterfly: there is time, and eating will make room for it."""
        latest = max(map(self.turns, self.mine))
        return self._bites_to_clear(leaf) is not None and latest > min(len(self.mine), _FAMILY)

    def _can_feed_eggs(self, leaf: int, size: int) -> bool:
        game, others = self.game, self.mine[:]
        others.remove(leaf)
        bites = max(map(self.turns, others), default=0) * game.rules.action_points / game.rules.costs.eat
        share = sum(game.food.values()) / sum(map(bool, game.caterpillars))
        return self.store - size + _BITES_USED * min(bites, share) >= size + sum(self.raised)

    def mate(self, size: int, partner: int) -> float:
        """Cheap eggs first, and with the rival who has fewest."""
        return -size - 0.1 * len(self.game.caterpillars[partner])

    def provide(self, leaf: int) -> float:
        """Food goes where the bot can reach it, or else on a leaf that will soon fall."""
        if leaf in self.mine:
            return _LIFE + self.turns(leaf)
        return (
            _LIFE / 2 if any(near in self.mine for near in self.game.neighbours(leaf)) else 0
        ) - self.turns(leaf)
