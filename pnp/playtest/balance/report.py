"""What `balance` found: the values that the terminal, the JSON and the page all show."""

from typing import Any

from msgspec import Struct

from pnp.model.findings import Finding
from pnp.playtest.simulation import Simulation
from pnp.playtest.statistics import Estimate

# The most important first. A finding with any other code comes before these.
_IMPORTANCE = (
    "dominant-strategy",
    "weak-bot",  # a strategy that beats the bot says more, since it shows what the bot overlooks
    "often-drawn",
    "seat-advantage",
    "strong-piece",
    "little-skill",
    "runaway-leader",
    "early-knockout",
    "weak-piece",
    "dead-action",
    "often-tied",
)


class Topic(Struct, frozen=True):
    """One question about the game. It has an answer whether or not anything is wrong."""

    title: str
    answer: str
    findings: tuple[Finding, ...] = ()


class PieceEffect(Struct, frozen=True):
    component: str
    key: str
    how: str  # "taken", "dealt" or "played"
    per_game: float  # how often that happens, among all the players
    chosen: float | None  # the share of its chances on which it was chosen; None if it is dealt
    effect: Estimate  # on the chance to win
    trials: int  # behind that: pairs of games, or times that it was dealt
    verdict: str = ""  # "strong", "weak" or neither

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__struct_fields__} | {"effect": list(self.effect)}


class ActionUse(Struct, frozen=True):
    kind: str
    per_game: float
    chosen: float  # the share of its chances on which it was chosen


class Challenge(Struct, frozen=True):
    """One player, or a whole team, played in another way, on the same seeds as usual."""

    words: str  # such as "never chooses 'pass'"
    games: int
    rate: float  # of wins
    usual: float  # in the same seats, without the change
    gain: Estimate
    replay: str  # a game that the change decided, if there was one


class Balance(Struct, frozen=True):
    overview: Simulation  # of the main sample
    played: int  # games, with all the experiments
    topics: tuple[Topic, ...]
    faults: tuple[Finding, ...]  # where play broke down
    pieces: tuple[PieceEffect, ...] = ()
    actions: tuple[ActionUse, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    lessons: tuple[str, ...] = ()  # what the bots have learnt, if they learn

    @property
    def game(self) -> str:
        return self.overview.game

    @property
    def games(self) -> int:
        return self.overview.games

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The most important first."""
        found = [*self.faults, *(finding for topic in self.topics for finding in topic.findings)]
        return tuple(sorted(found, key=_rank))

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "games": self.games,
            "played": self.played,
            "bots": list(self.overview.by_bot),
            "findings": [finding.as_json() for finding in self.findings],
            "pieces": [piece.as_json() for piece in self.pieces],
            "actions": [
                {"name": action.kind, "per_game": action.per_game, "chosen": action.chosen}
                for action in self.actions
            ],
            "topics": {topic.title: topic.answer for topic in self.topics},
            "simulation": self.overview.as_json(),
        }


def _rank(finding: Finding) -> tuple[int, int]:
    place = _IMPORTANCE.index(finding.code) if finding.code in _IMPORTANCE else -1
    return ("error", "warning", "note").index(finding.severity), place
