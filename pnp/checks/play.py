"""Checks that the game can be played with its pieces: the rule values, the engine's needs, then playouts."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError, has_errors
from pnp.model.game import Game
from pnp.model.ignoring import not_ignored

if TYPE_CHECKING:
    from pnp.rules.match import Match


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
        raise OptionError(f"the number of games cannot be {games}; use 0 or more")
    if not game.has_rules:
        return [], 0
    # Imported here, so that a game with no engine starts faster.
    from pnp.checks.play_verdicts import judge
    from pnp.checks.playouts import full_samples, quick_samples
    from pnp.rules.loading import find_engine, left_out
    from pnp.rules.match import Match

    try:
        source = find_engine(game, allow_code=allow_code)
    except GameError as failure:
        return list(failure.findings), 0
    if source is None:
        return [left_out(game)], 0
    matches = [Match.of(game, source, seats) for seats in sorted(game.seatings, reverse=True)]
    ignore = game.play.ignore if game.play else ()
    findings = not_ignored(_before_play(matches), ignore)
    playable = [match for match in matches if not has_errors(match.findings)]
    if games == 0 and game.play:
        findings += _set_up_faults(playable, seed)
    if not playable or games == 0:
        return findings, 0
    try:
        if quick:
            samples = quick_samples(playable, games, seed)
        else:
            samples = full_samples(playable, games, seed, jobs, progress)
    except GameError as failure:
        return [*findings, *failure.findings], 0
    findings += judge(game, samples, quick=quick, every_count=len(playable) == len(matches))
    if game.play and not quick:
        from pnp.checks.rules_in_play import check_rules_in_play

        findings += check_rules_in_play(samples, every_count=len(playable) == len(matches))
    if isinstance(game.engine, Path) and not quick:  # pnp's tests do this for its own engines
        from pnp.checks.engine_suite import check_engine

        known = {(finding.code, finding.where) for finding in findings}
        findings += [
            found for found in check_engine(playable, seed) if (found.code, found.where) not in known
        ]
    return not_ignored(findings, ignore), sum(len(sample.outcomes) for sample in samples)


def _set_up_faults(matches: list["Match"], seed: int) -> list[Finding]:
    """For `play` rules. When games are played, they find these, and give a command that shows them."""
    from pnp.rules.language.engine import PlayEngine
    from pnp.rules.language.loading import finish_set_up
    from pnp.rules.source import PlayError

    found: dict[object, Finding] = {}
    for match in matches:
        try:
            if isinstance(state := match.start(), PlayEngine):
                finish_set_up(state, Random(seed))
        except PlayError as fault:
            found.setdefault(_subject(fault.finding), fault.finding)
    return list(found.values())


def _before_play(matches: list["Match"]) -> list[Finding]:
    """Each finding once, worded for the most players. If only some player counts have it, it names them."""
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
        else replace(finding, message=f"{finding.message} (with {' or '.join(map(str, counts))} players)")
        for finding in findings
    ]


def _subject(finding: Finding) -> object:
    return finding.code, finding.component or finding.where
