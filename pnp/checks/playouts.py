"""The games that a check plays: each simple bot, at each player count."""

from collections.abc import Sequence

from pnp.checks.play_verdicts import needs_more_games
from pnp.model.doubtful import listening_for_doubts
from pnp.playtest.bots.registry import plain_bots, seat_bots
from pnp.playtest.evidence import Sample
from pnp.playtest.playout import Outcome
from pnp.playtest.replay import replay
from pnp.playtest.runner import Batch, Lineup, Progress, Run, Runner, play_runs
from pnp.rules.match import Match

FULL_GAMES = 200  # for each bot at each player count
GAMES_TO_CALL_ENDLESS = 10
QUICK_GAMES = 6  # in all, but at least one for each bot at each player count
QUICK_GAMES_IN_DOUBT = 6  # for one bot and count, which is enough to prove a severe shortage


def full_samples(
    matches: Sequence[Match], games: int | None, seed: int, jobs: int | None, progress: Progress | None
) -> list[Sample]:
    with listening_for_doubts(None):  # other processes have no listener, and findings must not depend on jobs
        samples = _samples(matches, range(seed, seed + (games or FULL_GAMES)), jobs, progress)
    # Only a replay calls describe(), and every finding's command needs that to work.
    first = samples[0]
    first.outcomes[0] = replay(first.match, first.bots, seed, title="").outcome
    return samples


def quick_samples(matches: Sequence[Match], games: int | None, seed: int) -> list[Sample]:
    games = games or max(QUICK_GAMES // (len(matches) * len(plain_bots(matches[0].engine))), 1)
    samples = _samples(matches, range(seed, seed + games), 1, None)
    if doubtful := next(filter(needs_more_games, samples), None):
        more = Run(doubtful.match, doubtful.bots, range(seed + games, seed + QUICK_GAMES_IN_DOUBT))
        doubtful.outcomes.extend(play_runs([more], jobs=1)[0])
    return samples


def _samples(
    matches: Sequence[Match], seeds: range, jobs: int | None, progress: Progress | None
) -> list[Sample]:
    runs = [Run(match, seat_bots(bot, match), seeds) for match in matches for bot in plain_bots(match.engine)]
    first, rest = seeds[:GAMES_TO_CALL_ENDLESS], seeds[GAMES_TO_CALL_ENDLESS:]
    with Runner(jobs) as runner:
        outcomes = runner.run([_batch(run, first) for run in runs], None if rest else progress)
        samples = [Sample(run.match, run.bots, played) for run, played in zip(runs, outcomes, strict=True)]
        going_on = [
            (run, one) for run, one in zip(runs, samples, strict=True) if rest and not _never_ends(one)
        ]
        if going_on:
            outcomes = runner.run([_batch(run, rest) for run, _ in going_on], progress)
            for (_, sample), played in zip(going_on, outcomes, strict=True):
                sample.outcomes.extend(played)
    return samples


def _batch(run: Run, seeds: range) -> Batch[Outcome]:
    return Batch(run.match, Lineup(run.bots), seeds)


def _never_ends(sample: Sample) -> bool:
    """Each such game runs to the step cap, so playing them all would take minutes and show nothing new."""
    return all(game.ending == "endless" and not game.may_be_endless for game in sample.outcomes)
