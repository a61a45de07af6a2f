"""What a designer wants of a game, and how a sample of games measures up to it."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import NamedTuple

from pnp.model.findings import OptionError, suggest
from pnp.playtest.playout import Outcome
from pnp.playtest.simulation import minutes_of, seat_gap
from pnp.playtest.statistics import USUAL_RISK, Estimate, mean_of, rate_of, z_score
from pnp.rules.match import Match

Measure = Callable[[Sequence[Outcome]], Estimate]

_AMOUNTS = ("length", "minutes")  # every other measure is a share


class Want(NamedTuple):
    name: str
    low: float
    high: float
    measure: Measure

    @property
    def is_share(self) -> bool:
        return self.name not in _AMOUNTS

    def miss(self, value: float) -> float:
        """How far a value is outside the range, in units that can be added up over several wants."""
        return max(self.low - value, value - self.high, 0) / (1 if self.is_share else max(self.high, 1))

    def chance(self, found: Estimate) -> float:
        """That the true value is within the range. No share can lie beyond 0 or 1."""
        too_low = _chance_below(self.low, found) if self.low > 0 and found != (self.low,) * 3 else 0
        not_too_high = 1 if self.is_share and self.high >= 1 else _chance_below(self.high, found)
        return max(not_too_high - too_low, 0)


def _chance_below(bound: float, found: Estimate) -> float:
    reach = found.high - found.value if bound >= found.value else found.value - found.low
    if reach <= 0:
        return float(bound >= found.value)
    return NormalDist().cdf((bound - found.value) / reach * z_score(USUAL_RISK))


def undecided(wants: Sequence[Want], games: Sequence[Outcome]) -> int:
    """The games that would make the seats look even without being a contest, if the wants are about seats."""
    names = {want.name for want in wants}
    about_seats = any(name == "seat-gap" or name.startswith("wins.") for name in names)
    draws = sum(game.drawn for game in games) if about_seats and "draws" not in names else 0
    return draws + (sum(not game.winners for game in games) if "seat-gap" in names else 0)


def read_want(text: str, match: Match) -> Want:
    name, _, bounds = (part.strip() for part in text.partition("="))
    try:
        low, high = (
            float(end.removesuffix("%")) / (100 if bounds.endswith("%") else 1) for end in bounds.split("..")
        )
    except ValueError:
        low = high = math.nan
    if not 0 <= low <= high < math.inf or "..." in bounds or (name in _AMOUNTS and "%" in bounds):
        raise OptionError(f"--want takes NAME=LOW..HIGH, as in length=20..30 or wins=0.6..0.7, not '{text}'")
    want = Want(name, low, high, _measure(name, match))
    if want.is_share and high > 1:
        raise OptionError(
            f"--want {text}: a share runs from 0 to 1, as in {name}={low / 100:g}..{high / 100:g}"
        )
    return want


def _measure(name: str, match: Match) -> Measure:
    seconds, team = match.game.seconds_per_decision, match.engine.cooperative or match.players == 1
    measures: dict[str, Measure] = {
        "length": lambda games: mean_of([game.length for game in _finished(games)]),
        "minutes": lambda games: mean_of(minutes_of(games, seconds or 0)),
        "draws": lambda games: rate_of(sum(game.drawn for game in games), len(games)),
        "seat-gap": seat_gap,
        "wins": lambda games: rate_of(sum(bool(game.winners) for game in games), len(games)),
    }
    for seat, seat_name in enumerate(match.seat_names()):
        measures[f"wins.{seat_name}"] = measures[f"wins.{seat + 1}"] = _wins_of(seat)
    if name not in measures:
        raise OptionError(f"--want: there is no measure '{name}'; {suggest(name, measures)}")
    if name == "minutes" and not seconds:
        raise OptionError(
            "--want minutes needs the time that a choice takes; add `seconds_per_decision: 10` to the spec"
        )
    if name == "wins" and not team:
        raise OptionError(
            "--want wins is for a team or a single player; name a seat, as in wins.1, or use seat-gap"
        )
    if name in ("draws", "seat-gap") and team:
        raise OptionError(f"--want {name} is for rivals; for a team or a single player, use wins")
    return measures[name]


def _wins_of(seat: int) -> Measure:
    return lambda games: rate_of(sum(game.share(seat) for game in games), len(games))


def _finished(games: Sequence[Outcome]) -> list[Outcome]:
    return [game for game in games if game.ending == "finished"]
