"""What a playtest found: the figures that the terminal, the JSON and the page all show."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import Any

from msgspec import Struct

from pnp.model.findings import Finding
from pnp.playtest.bots.bot import Bot
from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import covering, interval
from pnp.rules.match import Match


class Spread(Struct, frozen=True):
    mean: float
    least: float
    low: float  # the 5th percentile
    median: float
    high: float  # the 95th
    most: float
    counts: tuple[tuple[float, int], ...]  # each value, with its number of games

    def as_json(self) -> dict[str, Any]:
        keys = ("mean", "min", "p5", "median", "p95", "max")
        return dict(
            zip(keys, (self.mean, self.least, self.low, self.median, self.high, self.most), strict=True)
        )


class SeatResult(Struct, frozen=True):
    name: str
    bot: str
    wins: float  # a shared win is split; a cooperative one counts in full
    rate: float  # of all games, finished or not
    interval: tuple[float, float]  # 95%
    score: Spread | None  # over finished games


class Supply(Struct, frozen=True):
    """How many were out of the box at once: of one plentiful piece, or of a whole limited component."""

    label: str
    component: str
    printed: int
    plentiful: bool
    peak: Spread
    cover: int  # enough for 99% of games
    short: int  # games in which it ran short


class Simulation(Struct, frozen=True):
    game: str
    title: str
    label: str  # what sets it apart in a sweep, such as "rules.years=3"; else ""
    settings: tuple[str, ...]
    seed: int
    games: int
    unfinished: int
    no_winner: int  # finished games that nobody won
    cooperative: bool
    seats: tuple[SeatResult, ...]
    length_unit: str
    length: Spread | None  # over finished games
    supplies: tuple[Supply, ...]
    findings: tuple[Finding, ...] = ()

    @property
    def wins(self) -> list[float]:
        return [seat.wins for seat in self.seats]

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "games": self.games,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "length": {
                "unit": self.length_unit,
                **(self.length.as_json() if self.length else {"mean": None}),
            },
            "label": self.label,
            "settings": list(self.settings),
            "seed": self.seed,
            "players": len(self.seats),
            "seats": [seat.name for seat in self.seats],
            "bots": [seat.bot for seat in self.seats],
            "cooperative": self.cooperative,
            "no_winner": self.no_winner,
            "win_intervals": [list(seat.interval) for seat in self.seats],
            "scores": [seat.score.as_json() if seat.score else None for seat in self.seats],
            "supplies": [
                {
                    "name": supply.label,
                    "component": supply.component,
                    "printed": supply.printed,
                    "plentiful": supply.plentiful,
                    "peak": supply.peak.as_json(),
                    "covers_99": supply.cover,
                    "short_games": supply.short,
                }
                for supply in self.supplies
            ],
        }


def spread(values: Sequence[float]) -> Spread:
    values = sorted(_tidy(value) for value in values)
    low, median, high = (covering(values, percent) for percent in (5, 50, 95))
    mean = fsum(values) / len(values)
    return Spread(mean, values[0], low, median, high, values[-1], tuple(Counter(values).items()))


def seat_results(match: Match, bots: Sequence[Bot], outcomes: Sequence[Outcome]) -> tuple[SeatResult, ...]:
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    results = []
    for seat, (name, bot) in enumerate(zip(match.seat_names(), bots, strict=True)):
        won = (outcome.winners for outcome in finished if seat in outcome.winners)
        wins = _tidy(fsum(1 if match.engine.cooperative else 1 / len(winners) for winners in won))
        score = spread([outcome.scores[seat] for outcome in finished]) if finished else None
        results.append(
            SeatResult(name, bot.name, wins, wins / len(outcomes), interval(wins, len(outcomes)), score)
        )
    return tuple(results)


def supplies(match: Match, outcomes: Sequence[Outcome]) -> tuple[Supply, ...]:
    inventory = match.inventory
    plentiful = inventory.plentiful.union(*(outcome.usage.piled for outcome in outcomes))
    found = []
    for name in inventory.components:
        rows = [(inventory.totals[name], name)]
        if name in plentiful:
            rows = [(slot, inventory.pieces[slot].label) for slot in inventory.select(name, {})]
        for slot, label in rows:
            peaks = [outcome.usage.peaks.get(slot, 0) for outcome in outcomes]
            printed = inventory.counts[slot]
            if any(peaks):
                short = sum(peak > printed for peak in peaks)
                cover = covering(peaks, 99)
                found.append(Supply(label, name, printed, name in plentiful, spread(peaks), cover, short))
    return tuple(found)


def _tidy(number: float) -> float:
    """A whole number as an int, so that JSON shows a count as one."""
    return int(number) if number == int(number) else number
