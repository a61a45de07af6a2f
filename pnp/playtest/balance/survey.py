"""Watching ordinary games: what was on offer, what was chosen, and how things stood at half time."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import permutations
from statistics import median_low
from typing import Any, NamedTuple

from msgspec import Struct

from pnp.playtest.playout import Outcome, play
from pnp.playtest.runner import Lineup
from pnp.rules.engine import CHANCE, Engine, actions_of, overrides
from pnp.rules.match import Match

ACTION, DEALT = "action", "dealt"
MOST_KINDS = 24  # of action that are studied
_FIRST_PLAYS = 3  # in a draft, a seat has seen another's hand by then

# What an option is about: (how, component, key) for a piece, or (ACTION, "", kind).
Subject = tuple[str, str, str]


class Opening(NamedTuple):
    """The options of one step that are about one subject."""

    seat: int  # whom they concern
    options: list[int]  # places among the legal actions, from 0


def openings(state: Engine[Any], mover: int, actions: Sequence[Hashable]) -> dict[Subject, Opening]:
    found: dict[Subject, Opening] = {}
    if mover != CHANCE:
        for index, action in enumerate(actions):
            if kind := state.pnp_action_kind(action):
                found.setdefault((ACTION, "", kind), Opening(mover, [])).options.append(index)
    if overrides(type(state), "pnp_piece_of"):
        for index, action in enumerate(actions):
            if piece := state.pnp_piece_of(action):
                component, key, seat, how = piece
                subject = DEALT if mover == CHANCE else how, component, key
                if subject not in found:
                    found[subject] = Opening(seat, [])
                found[subject].options.append(index)
    return found


class Record(Struct):
    """One watched game. A chance is a step at which there was also an option about something else."""

    outcome: Outcome
    chances: Counter[Subject]
    chosen: Counter[Subject]  # at its chances
    happened: Counter[Subject]  # with or without a choice
    offered_to: set[tuple[str, int]]  # a kind of action, and a seat that had a chance at it
    rivals: set[tuple[str, str]]  # kinds that were offered together
    turns: Counter[frozenset[str]]  # the kinds that were chosen in each turn
    passed_on: Counter[str]  # by component: the seats that were soon offered a piece not dealt to them
    leader: int | None  # at half time, if one seat led
    out_early: bool  # a seat was out by half time


class Watch(Struct, frozen=True):
    lineup: Lineup

    def __call__(self, match: Match, seed: int) -> Record:
        notes = _Notes()
        outcome = play(match, self.lineup.seated(seed), seed, notes.watch)
        early = any(out for step, _, out in notes.standings if 2 * step <= outcome.steps)
        tallies = notes.chances, notes.chosen, notes.happened, notes.offered_to, notes.rivals
        turns = Counter(frozenset(kinds) for kinds in notes.turns)
        return Record(outcome, *tallies, turns, notes.passed_on(), notes.leader(outcome.steps), early)


class _Notes:
    def __init__(self) -> None:
        self.chances, self.chosen, self.happened = Counter[Subject](), Counter[Subject](), Counter[Subject]()
        self.offered_to: set[tuple[str, int]] = set()
        self.rivals: set[tuple[str, str]] = set()
        self.standings: list[tuple[int, tuple[float, ...], bool]] = []  # as each turn or round begins
        self._dealt: set[tuple[int, str, str]] = set()
        self._plays = Counter[tuple[int, str]]()
        self._passed_to: set[tuple[int, str]] = set()
        self.turns: list[set[str]] = []
        self._step, self._length, self._turn = 0, -1, (CHANCE, -1)

    def watch(self, state: Engine[Any], mover: int, action: Hashable) -> None:
        if (length := state.length()) != self._length:
            self._length = length
            self.standings.append((self._step, tuple(state.scores()), bool(state.pnp_eliminated())))
        self._step += 1
        actions = actions_of(state)
        if not (found := openings(state, mover, actions)):
            return
        taken, kinds = actions.index(action), {}
        self._note_hands(found, taken)
        for subject, (_, options) in found.items():
            self.happened[subject] += taken in options
            if len(options) < len(actions):
                self.chances[subject] += 1
                self.chosen[subject] += taken in options
                if subject[0] == ACTION:
                    kinds[subject[2]] = taken in options
        if kinds:
            self._note_kinds(kinds, mover)

    def _note_kinds(self, kinds: dict[str, bool], mover: int) -> None:
        """Each kind that was on offer, with whether it was chosen."""
        if self._turn != (mover, self._length):
            self._turn = mover, self._length
            self.turns.append(set())
        self.turns[-1].update(kind for kind, chosen in kinds.items() if chosen)
        self.offered_to.update((kind, mover) for kind in kinds)
        self.rivals.update(permutations(list(kinds)[:MOST_KINDS], 2))

    def _note_hands(self, found: dict[Subject, Opening], taken: int) -> None:
        playing = set()
        for (how, component, key), (seat, options) in found.items():
            if how == DEALT and taken in options:
                self._dealt.add((seat, component, key))
            elif how == "played" and self._plays[seat, component] < _FIRST_PLAYS:
                playing.add((seat, component))
                if (seat, component, key) not in self._dealt:
                    self._passed_to.add((seat, component))
        self._plays.update(playing)

    def passed_on(self) -> Counter[str]:
        return Counter(component for _, component in self._passed_to)

    def leader(self, steps: int) -> int | None:
        """None too if no turn began near the middle of the game."""
        near = [(abs(step - steps / 2), scores) for step, scores, _ in self.standings]
        distance, scores = min(near, default=(steps, ()))
        best = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return best[0] if len(best) == 1 and distance <= steps / 6 else None


class Survey:
    """The totals of many records."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records, self.outcomes = records, [record.outcome for record in records]
        self.chances, self.chosen, self.happened = Counter[Subject](), Counter[Subject](), Counter[Subject]()
        self.games_offered, self.games_chosen = Counter[Subject](), Counter[Subject]()
        self.passed_on, self.turns = Counter[str](), Counter[frozenset[str]]()
        for record in records:
            self.chances.update(record.chances)
            self.chosen.update(record.chosen)
            self.happened.update(record.happened)
            self.passed_on.update(record.passed_on)
            self.turns.update(record.turns)
            self.games_offered.update(record.chances.keys())
            self.games_chosen.update((+record.chosen).keys())
        self.offered_to = set().union(*(record.offered_to for record in records))
        self.rivals = set().union(*(record.rivals for record in records))

    def kinds(self) -> list[str]:
        """Of action that are studied."""
        return self.all_kinds()[:MOST_KINDS]

    def all_kinds(self) -> list[str]:
        """Of action, the most often offered first."""
        return [kind for (how, _, kind), _ in self.chances.most_common() if how == ACTION]

    def share_chosen(self, subject: Subject) -> float:
        return self.chosen[subject] / max(self.chances[subject], 1)

    def takes_whole_turns(self, kind: str) -> bool:
        """Whether choosing it usually means going without the other kinds, and not just putting them off."""
        turns = sum(count for kinds, count in self.turns.items() if kind in kinds)
        return 2 * self.turns[frozenset([kind])] > turns

    def usual_chances(self, subject: Subject) -> int:
        """In a game that has any."""
        return median_low(record.chances[subject] for record in self.records if record.chances[subject])


def action_subject(kind: str) -> Subject:
    return ACTION, "", kind
