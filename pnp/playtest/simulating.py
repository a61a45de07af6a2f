"""Simulating and replaying a loaded game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.breakdowns import breakdowns
from pnp.playtest.evidence import Evidence, Sample
from pnp.playtest.playout import Outcome
from pnp.playtest.replay import Replay, replay
from pnp.playtest.runner import Progress, Run, play_runs
from pnp.playtest.simulation import Simulation, seat_results, spread, supplies
from pnp.rules.loading import ready_match

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_GAMES = 1000


def simulate_games(
    labelled: Sequence[tuple[str, Game]],
    *,
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    facilities: Facilities | None = None,
) -> list[Simulation]:
    """A report for each game, on the same seeds. GameError if one cannot be played, or its engine fails."""
    games = DEFAULT_GAMES if games is None else games
    if games < 1:
        raise OptionError(f"the number of games must be 1 or more, not {games}")
    runs: list[Run] = []
    refusals: list[tuple[str, tuple[Finding, ...]]] = []
    for label, game in labelled:
        try:
            match = ready_match(game, seats=seats, allow_code=allow_code)
            runs.append(Run(match, seat_bots(bots, match, facilities), range(seed, seed + games)))
        except GameError as refusal:
            refusals.append((label, refusal.findings))
    if refusals:
        raise GameError(_without_repeats(refusals, len(labelled)))
    played = play_runs(runs, jobs=jobs, executor=executor, progress=progress)
    reports = [
        _report(*entry, run, outcomes) for entry, run, outcomes in zip(labelled, runs, played, strict=True)
    ]
    if any(outcome.fault for outcomes in played for outcome in outcomes):
        raise GameError(finding for report in reports for finding in report.findings)
    return reports


def replay_game(
    game: Game,
    *,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    seats: int | None = None,
    allow_code: bool = False,
    facilities: Facilities | None = None,
) -> Replay:
    """An exception in the engine ends the replay, and is its `fault`."""
    match = ready_match(game, seats=seats, allow_code=allow_code)
    return replay(match, seat_bots(bots, match, facilities), seed, title=game.title)


def _without_repeats(refusals: list[tuple[str, tuple[Finding, ...]]], games: int) -> Iterator[Finding]:
    """An error that only some values of a sweep cause names them."""
    counts = Counter(finding for _, findings in refusals for finding in findings)
    for label, findings in refusals:
        for finding in findings:
            shared = counts[finding] == games or not label
            yield finding if shared else replace(finding, message=f"{finding.message} (with {label})")


def _report(label: str, game: Game, run: Run, outcomes: list[Outcome]) -> Simulation:
    finished = [outcome for outcome in outcomes if outcome.ending == "finished"]
    variant = [f"variant {game.source.variant}"] if game.source.variant else []
    return Simulation(
        game=game.name,
        title=game.title,
        label=label,
        settings=(*variant, *game.source.settings),
        seed=run.seeds[0],
        games=len(outcomes),
        unfinished=len(outcomes) - len(finished),
        no_winner=sum(not outcome.winners for outcome in finished),
        cooperative=run.match.engine.cooperative,
        seats=seat_results(run.match, run.bots, outcomes),
        length_unit=run.match.engine.length_unit,
        length=spread([outcome.length for outcome in finished]) if finished else None,
        supplies=supplies(run.match, outcomes),
        findings=tuple(breakdowns(Evidence(game, [Sample(run.match, run.bots, outcomes)]))),
    )
