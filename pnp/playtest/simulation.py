"""What a playtest found: the figures that the terminal, the JSON and the page all show."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import fsum
from typing import Any

from msgspec import Struct

from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import USUAL_RISK, Estimate, covering, difference_of, interval, mean_of
from pnp.rules.match import Match


class Spread(Struct, frozen=True):
    mean: float
    mean_interval: tuple[float, float]  # 95%
    least: float
    low: float  # the 5th percentile
    median: float
    high: float  # the 95th
    most: float
    counts: tuple[tuple[float, int], ...]  # each value, with its number of games

    def as_json(self) -> dict[str, Any]:
        keys = ("mean", "min", "p5", "median", "p95", "max")
        figures = (self.mean, self.least, self.low, self.median, self.high, self.most)
        return dict(zip(keys, figures, strict=True)) | {"mean_interval": list(self.mean_interval)}


class SeatResult(Struct, frozen=True):
    """Of a seat; or of a team or a bot, in whichever seats."""

    name: str
    bot: str  # or several, parted by commas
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
    draws: int  # finished games whose win is shared between rivals
    tie_breaks: int
    team: SeatResult | None  # in a cooperative game
    seats: tuple[SeatResult, ...]
    bots: tuple[SeatResult, ...]
    length_unit: str
    length: Spread | None  # over finished games
    minutes: Spread | None  # if the spec gives a time for a decision
    supplies: tuple[Supply, ...]
    outcomes: tuple[Outcome, ...]
    findings: tuple[Finding, ...] = ()
    fairest: bool = False  # of a sweep's reports

    @property
    def wins(self) -> list[float]:
        return [seat.wins for seat in self.seats]

    @property
    def cooperative(self) -> bool:
        return self.team is not None

    @property
    def sides(self) -> tuple[SeatResult, ...]:
        """Those who can win: the seats, or their one team."""
        return (self.team,) if self.team else self.seats

    @property
    def by_bot(self) -> dict[str, float]:
        return {bot.name: bot.wins for bot in self.bots}

    def seat_gap(self, risk: float = USUAL_RISK) -> Estimate:
        return seat_gap(self.outcomes, risk)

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
            "minutes": self.minutes.as_json() if self.minutes else None,
            "draws": self.draws,
            "tie_breaks": self.tie_breaks,
            "by_bot": self.by_bot,
            "fairest": self.fairest,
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


def summarise(
    match: Match, outcomes: Sequence[Outcome], *, label: str = "", findings: tuple[Finding, ...] = ()
) -> Simulation:
    game, seats = match.game, range(match.players)
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    cooperative = any(outcome.cooperative for outcome in outcomes)
    seconds = game.seconds_per_decision
    return Simulation(
        game=game.name,
        title=game.title,
        label=label,
        settings=game_settings(game),
        seed=outcomes[0].seed,
        games=len(outcomes),
        unfinished=len(outcomes) - len(finished),
        no_winner=sum(not outcome.winners for outcome in finished),
        draws=sum(outcome.drawn for outcome in finished),
        tie_breaks=sum(outcome.tie_broken for outcome in finished),
        team=_result("Team", outcomes, [seats] * len(outcomes)) if cooperative else None,
        seats=tuple(
            _result(name, outcomes, [[seat]] * len(outcomes)) for seat, name in enumerate(match.seat_names())
        ),
        bots=tuple(
            _result(bot, outcomes, [[seat for seat in seats if game.bots[seat] == bot] for game in outcomes])
            for bot in dict.fromkeys(outcomes[0].bots)
        ),
        length_unit=match.engine.length_unit,
        length=spread([outcome.length for outcome in finished]) if finished else None,
        minutes=spread(minutes_of(finished, seconds)) if finished and seconds else None,
        supplies=_supplies(match, outcomes),
        outcomes=tuple(outcomes),
        findings=findings,
    )


def game_settings(game: Game) -> tuple[str, ...]:
    """How it differs from its spec, in words."""
    variant = [f"variant {game.source.variant}"] if game.source.variant else []
    return (*variant, *game.source.settings)


def minutes_of(outcomes: Sequence[Outcome], seconds_per_decision: float) -> list[float]:
    """Of each finished game."""
    return [game.decisions * seconds_per_decision / 60 for game in outcomes if game.ending == "finished"]


def seat_gap(outcomes: Sequence[Outcome], risk: float = USUAL_RISK) -> Estimate:
    """The best seat's rate of wins less the worst's. The interval allows for every pair of seats."""
    pairs = list(combinations(range(len(outcomes[0].bots)), 2))
    gaps = [
        difference_of([game.share(one) - game.share(other) for game in outcomes], risk / len(pairs))
        for one, other in pairs
    ]
    return Estimate(
        max((max(gap.low, -gap.high, 0.0) for gap in gaps), default=0.0),
        max((abs(gap.value) for gap in gaps), default=0.0),
        max((max(gap.high, -gap.low) for gap in gaps), default=0.0),
    )


def fairest(reports: Sequence[Simulation]) -> Simulation | None:
    """Of several, the one whose seats are closest. Seats that mostly draw or lose together do not count."""
    decisive = [
        report
        for report in reports
        if len(report.sides) > 1 and 2 * (report.unfinished + report.no_winner + report.draws) <= report.games
    ]
    return (
        min(decisive, key=lambda report: report.seat_gap().value) if decisive and len(reports) > 1 else None
    )


def spread(values: Sequence[float]) -> Spread:
    values = sorted(tidy(value) for value in values)
    low, median, high = (covering(values, percent) for percent in (5, 50, 95))
    mean, counts = mean_of(values), tuple(Counter(values).items())
    return Spread(mean.value, (mean.low, mean.high), values[0], low, median, high, values[-1], counts)


def _result(name: str, outcomes: Sequence[Outcome], held: Sequence[Sequence[int]]) -> SeatResult:
    """`held` gives its seats in each game."""
    games = list(zip(outcomes, held, strict=True))
    wins = tidy(round(fsum(min(fsum(map(game.share, seats)), 1) for game, seats in games), 9))
    scores = [
        fsum(game.scores[seat] for seat in seats) / len(seats)
        for game, seats in games
        if game.ending == "finished"
    ]
    bots = ", ".join(dict.fromkeys(game.bots[seat] for game, seats in games for seat in seats))
    return SeatResult(
        name, bots, wins, wins / len(games), interval(wins, len(games)), spread(scores) if scores else None
    )


def _supplies(match: Match, outcomes: Sequence[Outcome]) -> tuple[Supply, ...]:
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


def tidy(number: float) -> float:
    """A whole number as an int, so that JSON shows a count as one."""
    return int(number) if number == int(number) else number
