"""Letting one player play in another way, against the same rivals and on the same seeds."""

from collections.abc import Sequence
from math import ceil, log2
from statistics import fmean

from msgspec import Struct

from pnp.playtest.balance.report import Challenge
from pnp.playtest.balance.study import Study
from pnp.playtest.bots.bot import Bot
from pnp.playtest.bots.habits import Habit, with_habits
from pnp.playtest.playout import Outcome, play
from pnp.playtest.runner import Batch, Lineup
from pnp.playtest.statistics import difference_of
from pnp.rules.match import Match

_LOOKS = (0.25, 0.25, 0.5)  # the games of each look at a test, as shares of the main sample
_FEWEST_GAMES = 30  # in a look


class Plan(Struct, frozen=True):
    """A way to play: the seat's usual bot with habits, or else another bot."""

    always: str = ""
    never: str = ""
    bot: Bot | None = None
    seats: tuple[int, ...] = ()  # that take turns to follow it; by default, all

    @property
    def habits(self) -> tuple[Habit, ...]:
        return ("always", self.always), ("never", self.never)

    def __str__(self) -> str:
        if self.bot:
            return f"plays as the {self.bot.name} bot does"
        return " and ".join(f"{habit} chooses '{kind}'" for habit, kind in self.habits if kind)


class _Trial(Struct, frozen=True):
    lineup: Lineup
    plan: Plan
    most_steps: int

    def __call__(self, match: Match, seed: int) -> Outcome:
        plan, bots = self.plan, list(self.lineup.seated(seed))
        for seat in range(match.players) if match.engine.cooperative else [self.seat(seed)]:
            bots[seat] = plan.bot or with_habits(bots[seat], plan.habits)
        return play(match, bots, seed, most_steps=self.most_steps)

    @property
    def seats(self) -> Sequence[int]:
        return self.plan.seats or range(len(self.lineup.bots))

    def usual_share(self, game: Outcome) -> float:
        """Over all its seats, which is steadier than the one seat's own luck."""
        return fmean(map(game.share, self.seats))

    def seat(self, seed: int) -> int:
        # Rotating bots must not fall in step with the seat, or one bot would always be the one replaced.
        turn = seed // len(self.lineup.bots) if self.lineup.rotate else seed
        return self.seats[turn % len(self.seats)]


def most_promising(study: Study, plans: Sequence[Plan], games: int) -> Plan:
    """By successive halving, with about so many games in all, on the seeds of the main sample."""
    gains: dict[Plan, list[float]] = {plan: [] for plan in plans}
    rounds, start = max(ceil(log2(len(plans))), 1), 0
    while len(gains) > 1 and start < study.games:
        usual = study.outcomes[start : start + max(games // (rounds * len(gains)), 2)]
        seeds, start = range(usual[0].seed, usual[-1].seed + 1), start + len(usual)
        trials = [_Trial(study.lineup, plan, study.most_steps) for plan in gains]
        for trial, played in zip(
            trials, _play(study, "Trying simple strategies", trials, seeds), strict=True
        ):
            for new, old in zip(played, usual, strict=True):
                gains[trial.plan].append(new.share(trial.seat(new.seed)) - trial.usual_share(old))
        ranked = sorted(gains, key=lambda plan: -fmean(gains[plan]))
        gains = {plan: gains[plan] for plan in ranked[: ceil(len(ranked) / 2)]}
    return next(iter(gains))


def measure(
    study: Study,
    doing: str,
    plans: Sequence[Plan],
    *,
    against: float,
    risk: float,
    rivals: Lineup | None = None,
) -> list[Challenge]:
    """What each plan gains, on fresh seeds. Play stops once a gain is surely above or below `against`."""
    lineup, risk = rivals or study.lineup, risk / (len(_LOOKS) * max(len(plans), 1))
    trials = [_Trial(lineup, plan, study.most_steps) for plan in plans]
    results: dict[Plan, Challenge] = {}
    games: dict[Plan, list[Outcome]] = {plan: [] for plan in plans}
    usual: list[Outcome] = []
    for part in _LOOKS:
        if not trials:
            break
        seeds = study.fresh_seeds(max(int(part * study.games), _FEWEST_GAMES))
        unchanged, *changed = _play(study, doing, [_Trial(lineup, Plan(), study.most_steps), *trials], seeds)
        usual += unchanged
        for trial, played in zip(trials, changed, strict=True):
            games[trial.plan] += played
            results[trial.plan] = _compare(study, trial, games[trial.plan], usual, risk)
        trials = [t for t in trials if results[t.plan].gain.low <= against <= results[t.plan].gain.high]
    return [results[plan] for plan in plans]


def _play(study: Study, doing: str, trials: Sequence[_Trial], seeds: range) -> list[list[Outcome]]:
    played = study.run(doing, [Batch(study.match, trial, seeds) for trial in trials])
    study.count(outcome for outcomes in played for outcome in outcomes)
    return played


def _compare(
    study: Study, trial: _Trial, games: list[Outcome], usual: list[Outcome], risk: float
) -> Challenge:
    new, old = [game.share(trial.seat(game.seed)) for game in games], [*map(trial.usual_share, usual)]
    gain = difference_of([after - before for after, before in zip(new, old, strict=True)], risk)
    changes = [won - game.share(trial.seat(game.seed)) for won, game in zip(new, usual, strict=True)]
    example = games[changes.index(max(changes) if gain.value >= 0 else min(changes))]
    return Challenge(str(trial.plan), len(games), fmean(new), fmean(old), gain, study.replay(example))
