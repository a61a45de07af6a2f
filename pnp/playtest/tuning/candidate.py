"""One set of values, and what its games have shown so far."""

from collections.abc import Sequence
from math import prod

from pnp.model.findings import Finding
from pnp.playtest.evidence import Sample
from pnp.playtest.playout import Outcome
from pnp.playtest.runner import Lineup
from pnp.playtest.simulating import findings_of
from pnp.playtest.statistics import rate_of
from pnp.playtest.tuning.space import Point
from pnp.playtest.tuning.wants import Want, undecided
from pnp.rules.match import Match

_LIKELY, _HOPELESS = 0.5, 0.02  # chances that every want is met
_MOST_UNFINISHED, _MOST_UNDECIDED = 0.2, 0.5  # shares of games


class Standing:
    """How some games measure up to the wants."""

    def __init__(self, wants: Sequence[Want], games: Sequence[Outcome]) -> None:
        self.games, self.unfinished = len(games), sum(game.ending != "finished" for game in games)
        self.measured = {want.name: want.measure(games) for want in wants}
        self.miss = sum(want.miss(self.measured[want.name].value) for want in wants)
        self.chance = prod(want.chance(self.measured[want.name]) for want in wants)

    @property
    def is_hopeless(self) -> bool:
        return self.chance < _HOPELESS and self.miss > 0


class Candidate:
    standing: Standing

    def __init__(self, point: Point, change: float, match: Match, lineup: Lineup) -> None:
        self.point, self.change, self.match, self.lineup = point, change, match, lineup
        self.games: list[Outcome] = []

    def rank(self) -> tuple[int, float, float]:
        """Lowest first: the smallest change that is likely to do, then the likeliest, then the nearest."""
        standing = self.standing
        if standing.chance >= _LIKELY:
            return 0, self.change, -standing.chance
        return (2, standing.miss, self.change) if standing.is_hopeless else (1, -standing.chance, self.change)

    def faults(self, games: list[Outcome], wants: Sequence[Want]) -> tuple[Finding, ...]:
        """Why these games rule it out, if they do."""
        if findings := findings_of(Sample(self.match, self.lineup.bots, games)):
            return findings
        where = self.match.lines.get("engine") or self.match.lines.get("play")
        if sum(game.ending != "finished" for game in games) > _MOST_UNFINISHED * len(games):
            return (Finding("error", "unfinished", "too many games do not come to an end", where),)
        if rate_of(undecided(wants, games), len(games)).low > _MOST_UNDECIDED:
            message = "most games are drawn or won by nobody, so the seats' wins say little"
            return (Finding("error", "often-drawn", message, where),)
        return ()
