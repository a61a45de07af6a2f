"""Verdicts on a sample of playouts. Each says how many games it rests on, and how to see one."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding, Severity, plural
from pnp.model.game import Game, Piece
from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import chance_of_at_least, covering
from pnp.rules.loading import replay_command
from pnp.rules.match import Match

TOLERATED = 0.01  # of games may run short, or fail to end
DOUBT = 0.001  # the chance that a check calls any one tolerable fault an error
ENOUGH_TO_MISS = 50  # games, before a part that none used is worth a word
ENOUGH_TO_SIZE = 50  # games, before a count is said to cover 99% of them
_LISTED = 6


class Sample(NamedTuple):
    match: Match
    bots: tuple[str, ...]
    outcomes: list[Outcome]


class _Hits(NamedTuple):
    """The games of one sample in which something happened."""

    sample: Sample
    games: list[Outcome]

    def __str__(self) -> str:
        _, bots, outcomes = self.sample
        players = plural(len(bots), f"{bots[0]} bot") if len(set(bots)) == 1 else "bots " + ", ".join(bots)
        return f"{len(self.games):,} of {plural(len(outcomes), 'game')} with {players}"

    @property
    def rate(self) -> float:
        return len(self.games) / len(self.sample.outcomes)


def judge(game: Game, samples: Sequence[Sample], *, quick: bool, every_count: bool) -> list[Finding]:
    """A quick check's few games give errors only: anything less would come and go by chance."""
    judging = _Judge(game, samples)
    findings = [*judging.faults(), *judging.dead_ends(), *judging.strays(), *judging.shortages()]
    findings += judging.endless()
    if quick:
        return [finding for finding in findings if finding.severity == "error"]
    played = [outcome for sample in samples for outcome in sample.outcomes]
    if every_count and len(played) >= ENOUGH_TO_MISS and not any(outcome.fault for outcome in played):
        findings += [*judging.unwon(), *judging.unused(played)]
    return findings


def breakdowns(game: Game, sample: Sample) -> list[Finding]:
    """Where play broke down: what a simulation must say beside its figures."""
    judging = _Judge(game, [sample])
    return [*judging.faults(), *judging.dead_ends(), *judging.strays()]


def in_doubt(sample: Sample) -> bool:
    """Whether a game ran short or failed to end, which only more games can show to be a fault."""
    counts = sample.match.inventory.counts
    return any(
        (outcome.ending == "endless" and not outcome.may_be_endless)
        or any(peak > counts[slot] for slot, peak in outcome.usage.peaks.items())
        for outcome in sample.outcomes
    )


class _Judge:
    def __init__(self, game: Game, samples: Sequence[Sample]) -> None:
        self.game, self.samples = game, samples
        self.inventory = samples[0].match.inventory
        self.engine_line = game.lines.get("engine")

    def worst(self, happenings: Callable[[Outcome], Iterable[Hashable]]) -> dict[Hashable, _Hits]:
        """For each thing that happened, the sample in which it did so most."""
        worst: dict[Hashable, _Hits] = {}
        for sample in self.samples:
            games: dict[Hashable, list[Outcome]] = {}
            for outcome in sample.outcomes:
                for happening in dict.fromkeys(happenings(outcome)):
                    games.setdefault(happening, []).append(outcome)
            for happening, hit in games.items():
                if happening not in worst or len(hit) > len(worst[happening].games):
                    worst[happening] = _Hits(sample, hit)
        return worst

    def command(self, sample: Sample, outcome: Outcome) -> str:
        return replay_command(self.game, sample.match.players, sample.bots, outcome.seed)

    def severity(self, hits: _Hits) -> Severity:
        tail = chance_of_at_least(len(hits.games), len(hits.sample.outcomes), TOLERATED)
        if tail * len(self.samples) < DOUBT:
            return "error"
        return "warning" if hits.rate > TOLERATED else "note"

    def faults(self) -> Iterator[Finding]:
        worst = self.worst(lambda game: [(game.fault.code, game.fault.where)] if game.fault else [])
        for hits in worst.values():
            first = hits.games[0]
            if first.fault:
                message = f"{first.fault.message} (seed {first.seed}; {hits})"
                yield replace(first.fault, message=message, replay=self.command(hits.sample, first))

    def dead_ends(self) -> Iterator[Finding]:
        for hits in self.worst(lambda game: ["stuck"] if game.ending == "dead-end" else []).values():
            first = min(hits.games, key=lambda game: game.steps)
            message = (
                f"the game reached a dead end in {hits}: it is not over, but {first.stuck} has no legal "
                "action; add a rule for this case, or the pieces that it lacks"
            )
            yield Finding("error", "dead-end", message, self.engine_line, self.command(hits.sample, first))

    def strays(self) -> Iterator[Finding]:
        for track, hits in self.worst(lambda game: (stray.track for stray in game.usage.strays)).items():
            first = hits.games[0]
            stray = next(stray for stray in first.usage.strays if stray.track == track)
            spaces = self.inventory.spaces(stray.component, stray.spaces)
            games = (game for sample in self.samples for game in sample.outcomes)
            values = {off.value for game in games for off in game.usage.strays if off.track == track}
            if all(isinstance(value, int | float) for value in values):
                wanted = " to ".join(map(as_text, sorted({min(values), max(values)})))
            else:
                wanted = _listed(sorted(map(as_text, values)))
            ends = f"{as_text(spaces[0].value)} to {as_text(spaces[-1].value)}"
            message = f"a marker left {track} in {hits}: it runs from {ends}, and play reached {wanted}"
            command = self.command(hits.sample, first)
            yield Finding(
                "error", "off-track", f"{message}; add those spaces", spaces.where, command, stray.component
            )

    def shortages(self) -> Iterator[Finding]:
        pieces = self.inventory.pieces

        def short(game: Outcome) -> Iterator[int]:
            peaks = game.usage.peaks.items()
            return (slot for slot, peak in peaks if slot < len(pieces) and peak > pieces[slot].count)

        worst = self.worst(short)
        for slot, piece in enumerate(pieces):
            if slot in worst:
                yield self.shortage(slot, piece, worst[slot])

    def shortage(self, slot: int, piece: Piece, hits: _Hits) -> Finding:
        needs = [[game.usage.peaks.get(slot, 0) for game in sample.outcomes] for sample in self.samples]
        cover, most = max(covering(need, 99) for need in needs), max(map(max, needs))
        severity = self.severity(hits)
        message = f"{piece.label} ran short in {hits}: the box has {piece.count}"
        if len(hits.sample.outcomes) < ENOUGH_TO_SIZE:
            message += f"; print {most} or more: `pnp check` plays enough games to say how many"
        elif cover > piece.count:
            message += f"; print {cover} to cover 99% of games (the most needed was {most})"
        else:
            message += f", which covers 99% of games; {most} would have covered them all"
        if severity == "warning":
            message += "; play more --games to be sure"
        component = self.game.components[piece.component]
        where = component.lines.get("count", piece.where) if piece.where == component.where else piece.where
        command = self.command(hits.sample, hits.games[0])
        return Finding(severity, "shortage", message, where, command, piece.component, piece.key)

    def endless(self) -> Iterator[Finding]:
        worst = self.worst(lambda game: [game.may_be_endless] if game.ending == "endless" else [])
        for legal, hits in worst.items():
            first = hits.games[0]
            message = f"play had not ended after {plural(first.steps, 'step')} in {hits}"
            severity: Severity
            if legal:
                severity, message = "note", f"{message}, which the rules allow"
            else:
                certain = self.severity(hits) == "error"
                severity = "error" if certain else "warning"
                message += "; see that the end can be reached, or raise the engine's step_cap"
            yield Finding(severity, "unfinished", message, self.engine_line, self.command(hits.sample, first))

    def unwon(self) -> Iterator[Finding]:
        """Only a warning: bots cannot show that nobody could win."""
        played = [game for sample in self.samples for game in sample.outcomes]
        if all(game.ending == "finished" and not game.winners for game in played):
            last = self.samples[-1]
            message = (
                f"nobody won any of {plural(len(played), 'game')}; see that the goal can be reached with "
                "these pieces and rule values"
            )
            yield Finding(
                "warning", "never-won", message, self.engine_line, self.command(last, last.outcomes[0])
            )

    def unused(self, played: list[Outcome]) -> Iterator[Finding]:
        """Components that the engine never mentions, and pieces left behind when their fellows were taken."""
        known = set().union(*(game.usage.touched for game in played), *(s.match.named for s in self.samples))
        taken = set().union(*(game.usage.peaks for game in played))
        command, games = self.command(self.samples[0], played[0]), plural(len(played), "game")
        for name, component in self.game.components.items():
            slots = [slot for slot in self.inventory.select(name, {}) if self.inventory.pieces[slot].count]
            idle = [self.inventory.pieces[slot] for slot in slots if slot not in taken]
            ignored = name not in known or (name in self.inventory.plentiful and len(idle) == len(slots))
            if idle and ignored and component.kind != "box":
                what, where = f"'{name}' was", component.where
            elif idle and len(idle) < len(slots):
                keys = _listed([f"'{piece.key}'" for piece in idle])
                what, where = f"{name} {keys} {'was' if len(idle) == 1 else 'were'}", idle[0].where
            else:
                continue
            message = f"{what} never used in {games}; if players have no use for a part either, leave it out"
            yield Finding("note", "never-used", message, where, command, name)


def _listed(words: Sequence[str]) -> str:
    more = f" and {len(words) - _LISTED} more" if len(words) > _LISTED else ""
    return ", ".join(words[:_LISTED]) + more
