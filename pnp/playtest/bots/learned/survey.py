"""What some random games show about a game: how its numbers range, and where it pays to look ahead."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from random import Random
from statistics import pstdev

from msgspec import Struct

from pnp.playtest.bots.learned import work
from pnp.playtest.bots.learned.features import Scale, is_number, scale_of, word_for
from pnp.playtest.bots.learned.lookahead import Lookahead, guesser
from pnp.playtest.bots.learned.sight import SeatSight, sights
from pnp.playtest.bots.rollouts import leads
from pnp.rules.engine import CHANCE
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.things import Design, Space
from pnp.rules.match import Match

_GAMES, _STEPS = 60, 8_000  # whichever is reached first
_LONGEST_GAME = 4_000  # steps
_MOST_WORDS = 16  # for one counter; the commonest count
_SMALL_ZONE = 13  # pieces on average: the contents of a larger one are not read
_FEW_DESIGNS = 24
MOST_TRIED = 64  # options that are looked ahead from
_ENOUGH_TRIES = 150  # of looking ahead at one decision
_GAME_WORK = 16_000  # that the costly senses may add to a game, so that thousands can still be played
_TRIES_TO_END = 30  # games
_CONSTANCY = 0.7
_SURPRISING = 0.02  # of an option's outcomes differ from its usual one


class Survey(Struct, frozen=True):
    scales: dict[str, Scale]  # by label
    facts: list[str]  # the features of a situation that are not numbers
    small_zones: list[str]
    looks_ahead: list[int]  # the decisions at which an option's outcome cannot be told from its name
    in_detail: list[int]  # the decisions whose pieces or spaces are compared with those around them
    steps: int  # of a long random game
    length: float  # of a usual one
    spread: float  # of a seat's lead at the end


def survey(match: Match, rng: Random) -> Survey:
    state = start(match)
    notes, seats = _Notes(type(state)), sights(state.program)
    games = steps = longest = 0
    lengths: list[int] = []
    ends: list[float] = []
    while games < _GAMES and steps < _STEPS:
        state, taken, player = start(match), 0, Whimsical(rng)
        while not state.is_finished() and taken < _LONGEST_GAME and (actions := state.legal_actions()):
            if state.to_move() != CHANCE and len(actions) > 1:
                notes.add(state, seats[state.to_move()], rng)
            state.apply(player.choose(state, actions))
            taken += 1
        games, steps, longest = games + 1, steps + taken, max(longest, taken)
        lengths.append(state.length())
        ends += map(float, leads(state))
    return Survey(
        {label: scale_of(values) for label, values in notes.numbers.items()},
        notes.facts(),
        [label for label, sizes in notes.sizes.items() if sum(sizes) <= _SMALL_ZONE * len(sizes)],
        *notes.affordable_senses(games),
        longest,
        max(sum(lengths) / games, 1),
        pstdev(ends) or 1.0,
    )


def can_end(match: Match, rng: Random) -> bool:
    """Whether any of a few games comes to an end. If none does, there is nothing to learn from."""
    for _ in range(_TRIES_TO_END):
        state, taken, player = start(match), 0, Whimsical(rng)
        state.is_guess = True  # a fault of the rules ends the game here, and is reported by a real one
        while not state.is_finished() and taken < state.step_cap and (actions := state.legal_actions()):
            state.apply(player.choose(state, actions))
            taken += 1
        if state.is_finished():
            return True
    return False


def start(match: Match) -> PlayEngine:
    state = match.start()
    assert isinstance(state, PlayEngine)
    return state


class Whimsical:
    """For one game, it keeps to favourite actions, and so reaches positions that random play never does."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._liking: dict[Hashable, float] = defaultdict(rng.random)

    def choose(self, state: PlayEngine, actions: Sequence[Hashable]) -> Hashable:
        if state.decision and state.decision.kind == "offer" and self._rng.random() < _CONSTANCY:
            return max(actions, key=self._liking.__getitem__)
        return self._rng.choice(actions)


class _Notes:
    def __init__(self, engine: type[PlayEngine]) -> None:
        self.numbers: dict[str, list[float]] = defaultdict(list)
        self.sizes: dict[str, list[int]] = defaultdict(list)
        self._words: dict[str, Counter[str]] = defaultdict(Counter)
        self._held: dict[str, set[str]] = defaultdict(set)
        self._outcomes: dict[int, dict[str, Counter[tuple[str, ...]]]] = defaultdict(
            lambda: defaultdict(Counter)
        )
        self._costs: Counter[tuple[str, int]] = Counter()  # by sense and decision
        self._tries: Counter[int] = Counter()
        self._visits: Counter[int] = Counter()
        self._lookahead = Lookahead(engine.program)

    def add(self, state: PlayEngine, sight: SeatSight, rng: Random) -> None:
        for label, value in sight.values(state):
            if is_number(value):
                self.numbers[label].append(value)
            else:
                self._words[label][word_for(value, sight.seat, state.players, sight.roles)] += 1
        for label, index in sight.zones:
            self.sizes[label].append(len(state.zones[index]))
            self._held[label].update(copy.piece.key for copy in state.zones[index])
        assert state.decision
        decision, actions = state.decision.id, state.legal_actions()
        self._visits[decision] += 1
        if isinstance(actions[0], Design | Space):
            each = work.SPACE_IN_DETAIL if isinstance(actions[0], Space) else work.PIECE_IN_DETAIL
            self._costs["detail", decision] += each * (len(actions) + 1)
        if self._tries[decision] < _ENOUGH_TRIES and len(actions) <= MOST_TRIED:
            self._tries[decision] += 1
            before = self._lookahead.work
            outcomes = self._lookahead.read(guesser(state, rng)(), actions)
            self._costs["ahead", decision] += self._lookahead.work - before
            for action, features in zip(actions, outcomes, strict=True):
                name = "" if isinstance(action, Space) else word_for(action, sight.seat, state.players)
                self._outcomes[decision][name][tuple(features)] += 1

    def facts(self) -> list[str]:
        words = [
            f"{label} is {word}"
            for label, counts in self._words.items()
            if len(counts) > 1
            for word, _ in counts.most_common(_MOST_WORDS)
        ]
        held = (item for item in self._held.items() if len(item[1]) <= _FEW_DESIGNS)
        return words + [f"{label} holds {key}" for label, keys in held for key in sorted(keys)]

    def affordable_senses(self, games: int) -> tuple[list[int], list[int]]:
        """Where to look ahead, and where to read in detail. The cheapest are taken first."""
        surprising, left = self._surprising_decisions(), float(_GAME_WORK * games)
        taken: dict[str, list[int]] = {"ahead": [], "detail": []}
        costs = {
            (sense, decision): cost * self._visits[decision] / self._tries[decision]
            if sense == "ahead"
            else cost
            for (sense, decision), cost in self._costs.items()
            if sense == "detail" or decision in surprising
        }
        for (sense, decision), cost in sorted(costs.items(), key=lambda item: item[1]):
            if cost <= left * (1 if any(taken.values()) else 2):
                taken[sense].append(decision)
                left -= cost
        return taken["ahead"], taken["detail"]

    def _surprising_decisions(self) -> list[int]:
        def is_surprising(by_option: dict[str, Counter[tuple[str, ...]]]) -> bool:
            usual = sum(max(counts.values()) for counts in by_option.values())
            return usual < (1 - _SURPRISING) * sum(counts.total() for counts in by_option.values())

        return sorted(decision for decision, outcomes in self._outcomes.items() if is_surprising(outcomes))
