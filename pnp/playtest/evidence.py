"""Games that were played, searched for what a finding needs: how often it happened, and one to replay."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from pnp.model.findings import plural
from pnp.model.game import Game
from pnp.playtest.bots.bot import Bot
from pnp.playtest.commands import replay_command
from pnp.playtest.playout import Outcome
from pnp.rules.match import Match

_MOST_LISTED = 6


class Sample(NamedTuple):
    match: Match
    bots: tuple[Bot, ...]
    outcomes: list[Outcome]


class Occurrences(NamedTuple):
    """The games of one sample in which something happened."""

    sample: Sample
    games: list[Outcome]

    def __str__(self) -> str:
        bots = [bot.name for bot in self.sample.bots]
        players = plural(len(bots), f"{bots[0]} bot") if len(set(bots)) == 1 else "bots " + ", ".join(bots)
        return f"{len(self.games):,} of {plural(len(self.sample.outcomes), 'game')} with {players}"

    @property
    def rate(self) -> float:
        return len(self.games) / len(self.sample.outcomes)


class Evidence:
    def __init__(self, game: Game, samples: Sequence[Sample]) -> None:
        self.game, self.samples = game, samples
        self.inventory = samples[0].match.inventory
        self.engine_line = game.lines.get("engine")

    def worst(self, events: Callable[[Outcome], Iterable[Hashable]]) -> dict[Hashable, Occurrences]:
        """For each event, the sample in which it happened most."""
        worst: dict[Hashable, Occurrences] = {}
        for sample in self.samples:
            games: dict[Hashable, list[Outcome]] = {}
            for outcome in sample.outcomes:
                for event in dict.fromkeys(events(outcome)):
                    games.setdefault(event, []).append(outcome)
            for event, affected in games.items():
                if event not in worst or len(affected) > len(worst[event].games):
                    worst[event] = Occurrences(sample, affected)
        return worst

    def command(self, sample: Sample, outcome: Outcome) -> str:
        return replay_command(sample.match, outcome)


def listed(words: Sequence[str]) -> str:
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more
