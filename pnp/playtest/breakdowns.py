"""Where play broke down: the engine failed, nobody could move, or a marker left its track."""

from collections.abc import Iterator

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where
from pnp.playtest.evidence import Evidence, listed
from pnp.playtest.playout import Outcome


def breakdowns(evidence: Evidence) -> list[Finding]:
    return [*_faults(evidence), *_dead_ends(evidence), *_off_track(evidence)]


def _faults(evidence: Evidence) -> Iterator[Finding]:
    worst = evidence.worst(lambda game: [(game.fault.code, game.fault.where)] if game.fault else [])
    for hits in worst.values():
        first = hits.games[0]
        if first.fault:
            message = f"{first.fault.message} (seed {first.seed}; {hits})"
            yield replace(first.fault, message=message, replay=evidence.command(hits.sample, first))


def _dead_ends(evidence: Evidence) -> Iterator[Finding]:
    for hits in evidence.worst(lambda game: ["stuck"] if game.ending == "dead-end" else []).values():
        first = min(hits.games, key=lambda game: game.steps)
        yield dead_end(first, str(hits), evidence.engine_line, evidence.command(hits.sample, first))


def dead_end(game: Outcome, among: str, where: Where | None, replay: str) -> Finding:
    message = (
        f"the game reached a dead end in {among}: it is not over, but {game.stuck} has no legal "
        "action; add a rule for this case, or the pieces that it lacks"
    )
    return Finding("error", "dead-end", message, where, replay)


def _off_track(evidence: Evidence) -> Iterator[Finding]:
    for track, hits in evidence.worst(lambda game: (marker.track for marker in game.usage.off_track)).items():
        first = hits.games[0]
        marker = next(marker for marker in first.usage.off_track if marker.track == track)
        spaces = evidence.inventory.spaces(marker.component, marker.spaces)
        games = (game for sample in evidence.samples for game in sample.outcomes)
        values = {off.value for game in games for off in game.usage.off_track if off.track == track}
        if all(isinstance(value, int | float) for value in values):
            wanted = " to ".join(map(as_text, sorted({min(values), max(values)})))
        else:
            wanted = listed(sorted(map(as_text, values)))
        ends = f"{as_text(spaces[0].value)} to {as_text(spaces[-1].value)}"
        message = f"a marker left {track} in {hits}: it runs from {ends}, and play reached {wanted}"
        command = evidence.command(hits.sample, first)
        yield Finding(
            "error", "off-track", f"{message}; add those spaces", spaces.where, command, marker.component
        )
