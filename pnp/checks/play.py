"""Whether the box can play the game: its rule values, the engine's needs, and then playouts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError, has_errors
from pnp.model.game import Game

if TYPE_CHECKING:
    from pnp.rules.match import Match

FULL_GAMES = 200  # for each bot at each player count
QUICK_GAMES = 6  # in all, but at least one for each bot at each player count
QUICK_GAMES_IN_DOUBT = 6  # for one bot and count, which is enough to prove a severe shortage


def check_play(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    quick: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> tuple[list[Finding], int]:
    """The findings, and how many games were played. `games` is for each bot at each player count."""
    if games is not None and games < 0:
        raise OptionError(f"the number of games cannot be {games}")
    if game.engine is None:
        return [], 0
    # Imported here, so that a game with no engine starts faster.
    from pnp.checks.play_verdicts import judge, needs_more_games
    from pnp.playtest.bots.registry import seat_bots
    from pnp.playtest.evidence import Sample
    from pnp.playtest.replay import replay
    from pnp.playtest.runner import Run, play_runs
    from pnp.rules.engine import has_heuristic
    from pnp.rules.loading import find_engine, left_out
    from pnp.rules.match import Match

    try:
        source = find_engine(game, allow_code=allow_code)
    except GameError as failure:
        return list(failure.findings), 0
    if source is None:
        return [left_out(game)], 0
    matches = [Match.of(game, source, seats) for seats in sorted(game.seatings, reverse=True)]
    findings = _before_play(matches)
    playable = [match for match in matches if not has_errors(match.findings)]
    if not playable or games == 0:
        return findings, 0
    bots = ("random", "heuristic") if has_heuristic(playable[0].engine) else ("random",)
    games = games or (max(QUICK_GAMES // (len(playable) * len(bots)), 1) if quick else FULL_GAMES)
    runs = [
        Run(match, seat_bots(bot, match), range(seed, seed + games)) for match in playable for bot in bots
    ]
    outcomes = play_runs(runs, jobs=1 if quick else jobs, progress=progress)
    samples = [Sample(run.match, run.bots, played) for run, played in zip(runs, outcomes, strict=True)]
    if not quick:
        # Only a replay calls describe(), and every finding's command needs that to work.
        first = samples[0]
        first.outcomes[0] = replay(first.match, first.bots, seed, title=game.title).outcome
    if quick and (doubtful := next(filter(needs_more_games, samples), None)):
        more = Run(doubtful.match, doubtful.bots, range(seed + games, seed + QUICK_GAMES_IN_DOUBT))
        doubtful.outcomes.extend(play_runs([more], jobs=1)[0])
    findings += judge(game, samples, quick=quick, every_count=len(playable) == len(matches))
    return findings, sum(len(sample.outcomes) for sample in samples)


def _before_play(matches: list["Match"]) -> list[Finding]:
    """Each finding once, as worded for the most players. One that only some counts have names them."""
    findings: list[Finding] = []
    seated: dict[object, list[int]] = {}
    for match in matches:
        for finding in dict.fromkeys(match.findings):
            counts = seated.setdefault(_subject(finding), [])
            if match.players not in counts:
                counts.insert(0, match.players)
            if counts[-1] == match.players:
                findings.append(finding)
    return [
        finding
        if len(counts := seated[_subject(finding)]) == len(matches)
        else replace(finding, message=f"{finding.message} (with {' or '.join(map(str, counts))} seated)")
        for finding in findings
    ]


def _subject(finding: Finding) -> object:
    return finding.code, finding.component or finding.where
