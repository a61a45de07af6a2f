"""Turns a sample of playouts into findings.

Each says how many games it is based on, and how to replay one.
"""

from collections.abc import Iterator, Sequence

from pnp.model.findings import Finding, Severity, plural
from pnp.model.game import Game, Piece
from pnp.playtest.breakdowns import breakdowns
from pnp.playtest.evidence import Evidence, Occurrences, Sample, listed
from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import chance_of_at_least, covering

TOLERATED_RATE = 0.01  # the share of games that may run short of pieces, or fail to end
FALSE_ERROR_RISK = 0.001  # the chance that a tolerable fault is wrongly reported as an error
GAMES_TO_CALL_UNUSED = 50  # games needed before a part is reported as unused
GAMES_TO_ADVISE_A_COUNT = 50  # games needed before a count is said to cover 99% of them


def judge(game: Game, samples: Sequence[Sample], *, quick: bool, every_count: bool) -> list[Finding]:
    """A quick check reports only errors: with so few games, warnings would come and go by chance."""
    judging = _Judge(game, samples)
    findings = [*breakdowns(judging), *judging.shortages(), *judging.endless()]
    if quick:
        return [finding for finding in findings if finding.severity == "error"]
    played = [outcome for sample in samples for outcome in sample.outcomes]
    if every_count and len(played) >= GAMES_TO_CALL_UNUSED and not any(outcome.fault for outcome in played):
        findings += [*judging.never_won(), *judging.unused(played)]
    return findings


def needs_more_games(sample: Sample) -> bool:
    """Whether a game ran short or failed to end.

    More games are then needed to tell if that is a real problem.
    """
    counts = sample.match.inventory.counts
    return any(
        (outcome.ending == "endless" and not outcome.may_be_endless)
        or any(peak > counts[slot] for slot, peak in outcome.usage.peaks.items())
        for outcome in sample.outcomes
    )


class _Judge(Evidence):
    def severity(self, hits: Occurrences) -> Severity:
        tail = chance_of_at_least(len(hits.games), len(hits.sample.outcomes), TOLERATED_RATE)
        if tail * len(self.samples) < FALSE_ERROR_RISK:
            return "error"
        return "warning" if hits.rate > TOLERATED_RATE else "note"

    def shortages(self) -> Iterator[Finding]:
        pieces = self.inventory.pieces

        def short(game: Outcome) -> Iterator[int]:
            peaks = game.usage.peaks.items()
            return (slot for slot, peak in peaks if slot < len(pieces) and peak > pieces[slot].count)

        worst = self.worst(short)
        for slot, piece in enumerate(pieces):
            if slot in worst:
                yield self.shortage(slot, piece, worst[slot])

    def shortage(self, slot: int, piece: Piece, hits: Occurrences) -> Finding:
        needs = [[game.usage.peaks.get(slot, 0) for game in sample.outcomes] for sample in self.samples]
        cover, most = max(covering(need, 99) for need in needs), max(map(max, needs))
        severity = self.severity(hits)
        message = f"{piece.label} ran short in {hits}: the box has {piece.count}"
        if all(game.ending == "endless" and not game.may_be_endless for game in hits.games):
            message += "; those games never ended, so fix that before you print more"
        elif len(hits.sample.outcomes) < GAMES_TO_ADVISE_A_COUNT:
            message += f"; print {most} or more, and run `pnp check` for a better estimate"
        elif cover > piece.count:
            message += f"; print {cover} to cover 99% of games (the most needed was {most})"
        else:
            message += f", which covers 99% of games; {most} would have been enough for every game"
        if severity == "warning":
            message += "; use a higher --games to be sure"
        component = self.game.components[piece.component]
        where = component.lines.get("count", piece.where) if piece.where == component.where else piece.where
        command = self.command(hits.sample, hits.games[0])
        return Finding(severity, "shortage", message, where, command, piece.component, piece.key)

    def endless(self) -> Iterator[Finding]:
        worst = self.worst(lambda game: [game.may_be_endless] if game.ending == "endless" else [])
        for legal, hits in worst.items():
            first = hits.games[0]
            message = f"the game had not ended after {plural(first.steps, 'step')} in {hits}"
            severity: Severity
            if legal:
                severity, message = "note", f"{message}, which the rules allow"
            else:
                certain = self.severity(hits) == "error"
                severity = "error" if certain else "warning"
                message += "; check that the game can end, or raise `step_cap`"
            yield Finding(severity, "unfinished", message, self.engine_line, self.command(hits.sample, first))

    def never_won(self) -> Iterator[Finding]:
        """Only a warning: bots cannot show that nobody could win."""
        played = [game for sample in self.samples for game in sample.outcomes]
        if all(game.ending == "finished" and not game.winners for game in played):
            last = self.samples[-1]
            message = (
                f"nobody won any of {plural(len(played), 'game')}; check that the goal can be reached with "
                "these pieces and rule values"
            )
            yield Finding(
                "warning", "never-won", message, self.engine_line, self.command(last, last.outcomes[0])
            )

    def unused(self, played: list[Outcome]) -> Iterator[Finding]:
        """Components that the engine never mentions, and pieces that no game took although it took others."""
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
                keys = listed([f"'{piece.key}'" for piece in idle])
                what, where = f"{name} {keys} {'was' if len(idle) == 1 else 'were'}", idle[0].where
            else:
                continue
            message = f"{what} never used in {games}; if people do not need it either, you can leave it out"
            yield Finding("note", "never-used", message, where, command, name)
