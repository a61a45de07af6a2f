"""Simulating and replaying a loaded game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.bots.learned.bot import LearnedBot
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.breakdowns import breakdowns
from pnp.playtest.evidence import Evidence, Sample
from pnp.playtest.idle_habits import idle_habits
from pnp.playtest.playout import Forced
from pnp.playtest.ranges import Setting
from pnp.playtest.replay import Replay, replay
from pnp.playtest.runner import Lineup, Progress, Run, play_runs
from pnp.playtest.simulation import Simulation, fairest, summarise
from pnp.rules.loading import ready_match

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_GAMES = 1000


class Sweep(NamedTuple):
    reports: list[Simulation]  # of the settings that could be played
    errors: list[Finding]  # of the others


def simulate_games(settings: Sequence[Setting], **options: Any) -> list[Simulation]:
    """As `simulate_sweep`, but GameError if any setting cannot be played."""
    reports, errors = simulate_sweep(settings, **options)
    if errors:
        raise GameError(errors)
    return reports


def explain_bots(game: Game, bots: str | None, seats: int | None, facilities: Facilities) -> str:
    """What those of the bots that learn have learnt."""
    seated = dict.fromkeys(seat_bots(bots, ready_match(game, seats=seats), facilities)) if game.play else {}
    parts = [[f"The {bot.name} bot describes its play:", *bot.lessons()] for bot in seated if bot.lessons()]
    if parts:
        return "\n\n".join(map("\n  ".join, parts))
    if any(bot.name.startswith(LearnedBot.keyword) for bot in seated):
        return "The learned bot found nothing to say about how it plays."
    return "Only the learned bot can explain itself; add --bots learned."


def simulate_sweep(
    settings: Sequence[Setting],
    *,
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    rotate: bool = False,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    facilities: Facilities | None = None,
) -> Sweep:
    """A report for each setting, on the same seeds. GameError if none can be played."""
    seeds = range(seed, seed + checked_games(DEFAULT_GAMES if games is None else games))
    facilities = (facilities or Facilities())._replace(jobs=jobs, executor=executor)
    runs: list[tuple[str, Run]] = []
    failures: list[tuple[str, tuple[Finding, ...]]] = []
    for label, game in settings:
        try:
            if isinstance(game, GameError):
                raise game
            match = ready_match(game, seats=seats, allow_code=allow_code)
            runs.append((label, Run(match, seat_bots(bots, match, facilities), seeds, rotate)))
        except GameError as refusal:
            failures.append((label, refusal.findings))
    played = play_runs([run for _, run in runs], jobs=jobs, executor=executor, progress=progress)
    reports = []
    for (label, run), outcomes in zip(runs, played, strict=True):
        findings = findings_of(Sample(run.match, run.bots, outcomes))
        if any(outcome.fault for outcome in outcomes):
            failures.append((label, findings))
        else:
            reports.append(summarise(run.match, outcomes, label=label, findings=findings + idle_habits(run)))
    errors = list(dict.fromkeys(_naming_settings(failures, len(settings))))
    if not reports:
        raise GameError(errors)
    best = fairest(reports)
    return Sweep([replace(report, fairest=report is best) for report in reports], errors)


def replay_game(
    game: Game,
    *,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    rotate: bool = False,
    choose: str | None = None,
    seats: int | None = None,
    allow_code: bool = False,
    facilities: Facilities | None = None,
) -> Replay:
    """An exception in the engine ends the replay, and is its `fault`."""
    forced = None if choose is None else Forced.parse(choose)
    match = ready_match(game, seats=seats, allow_code=allow_code)
    seated = Lineup(seat_bots(bots, match, facilities), rotate).seated(seed)
    return replay(match, seated, seed, title=game.title, forced=forced)


def checked_games(games: int) -> int:
    if games < 1:
        raise OptionError(f"the number of games must be 1 or more, not {games}")
    return games


def findings_of(sample: Sample) -> tuple[Finding, ...]:
    return tuple(breakdowns(Evidence(sample.match.game, [sample])))


def _naming_settings(failures: list[tuple[str, tuple[Finding, ...]]], settings: int) -> Iterator[Finding]:
    """An error that only some values of a sweep cause names them."""
    counts = Counter(finding for _, findings in failures for finding in findings)
    for label, findings in failures:
        for finding in findings:
            shared = counts[finding] == settings or not label
            yield finding if shared else replace(finding, message=f"{finding.message} (with {label})")
