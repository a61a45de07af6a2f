"""One game, move by move, with whatever went wrong shown where it happened."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding, OptionError, plural
from pnp.playtest.bots.bot import Bot
from pnp.playtest.playout import Forced, Outcome, StuckGameError, mover_name, play
from pnp.rules.box import Box, Usage, usage
from pnp.rules.engine import CHANCE, Engine
from pnp.rules.inventory import Inventory
from pnp.rules.match import Match
from pnp.rules.watchdog import watched


class Move(Struct, frozen=True):
    number: int  # from 1; 0 is the set-up
    mover: str
    text: str
    secret: bool = False
    scores: tuple[float, ...] | None = None  # after it, if it changed them
    events: tuple[str, ...] = ()  # shortages, and markers that left their tracks
    seat: int = CHANCE
    action: str = ""  # its repr, by which the table makes it again
    commentary: tuple[str, ...] = ()  # if the engine gives it: a sentence for the move, then what followed


class Replay(Struct, frozen=True):
    title: str
    seats: tuple[str, ...]
    bots: tuple[str, ...]
    unit: str
    moves: tuple[Move, ...]
    outcome: Outcome

    @property
    def fault(self) -> Finding | None:
        """What stopped the game, if the engine raised an exception or took a piece that was not there."""
        return self.outcome.fault

    def text(self) -> str:
        seats = ", ".join(f"{seat} ({bot})" for seat, bot in zip(self.seats, self.bots, strict=True))
        lines = [f"{self.title}, seed {self.outcome.seed}: {seats}"]
        for move in self.moves:
            line = f"{move.number:>5}  {move.mover}: {move.text}" if move.number else "       Set-up"
            said = move.commentary
            if said and move.number:
                if said == ("",) and not (move.scores or move.events):
                    continue
                said = said if said[0] else said[1:] or said  # what follows an untold move takes its line
                line = f"{move.number:>5}  {said[0]}"
            line += " (in secret)" if move.secret and move.commentary[:1] != ("",) else ""
            line += (
                " (by --choose)" if self.outcome.forced and self.outcome.forced.move == move.number else ""
            )
            lines.append(line + (f"  [scores {as_text(move.scores)}]" if move.scores else ""))
            lines += (f"         {sentence}" for sentence in said[1:])
            lines += (f"       !! {event}" for event in move.events)
        return "\n".join([*lines, self._ending()]) + "\n"

    def _ending(self) -> str:
        outcome = self.outcome
        if outcome.fault:
            return f"       !! stopped after {plural(outcome.steps, 'step')}: {outcome.fault.message}"
        length = plural(outcome.length, self.unit.removesuffix("s"), self.unit)
        scores = f"Scores: {as_text(outcome.scores)}."
        if outcome.ending == "dead-end":
            return f"       !! dead end after {length}: {outcome.stuck} has no legal action. {scores}"
        if outcome.ending == "endless":
            return f"       !! unfinished after {plural(outcome.steps, 'step')} ({length}). {scores}"
        winners = " and ".join(self.seats[seat] for seat in outcome.winners) or "nobody"
        return f"{'Drawn between' if outcome.drawn else 'Won by'} {winners} after {length}. {scores}"


def replay(
    match: Match, bots: Sequence[Bot], seed: int, *, title: str, forced: Forced | None = None
) -> Replay:
    """The very game that a check or a simulation played with this seed."""
    recorder = _Recorder(match)
    try:
        with watched(match.source):
            outcome = play(match, bots, seed, recorder.watch, forced=forced)
    except StuckGameError as stuck:
        outcome = stuck.outcome
    if forced and forced.move > outcome.steps and not outcome.fault:
        raise OptionError(f"--choose {forced}: this game has only {plural(outcome.steps, 'move')}")
    recorder.close(outcome.usage, outcome.scores or recorder.scores)
    return Replay(
        title, match.seat_names(), outcome.bots, match.engine.length_unit, (*recorder.moves,), outcome
    )


def box_events(inventory: Inventory, before: Usage, after: Usage) -> tuple[str, ...]:
    """The shortages that a move caused, and the markers that it sent off their tracks."""
    shortages = (
        f"shortage: {peak} of {piece.label} are needed, and the box has {piece.count}"
        for slot, peak in after.peaks.items()
        if slot < len(inventory.pieces)
        and peak > max((piece := inventory.pieces[slot]).count, before.peaks.get(slot, 0))
    )
    return (*shortages, *(f"off the track: {marker}" for marker in after.off_track[len(before.off_track) :]))


class _Recorder:
    """A move's effects are known only when the next one is about to be made."""

    def __init__(self, match: Match) -> None:
        self.inventory = match.inventory
        self.moves: list[Move] = []
        self.pending = Move(0, "", "")
        self.scores: tuple[float, ...] = ()
        self.used = usage(Box(match.inventory))

    def watch(self, state: Engine[Any], seat: int, action: Hashable) -> None:
        description = mover_name(state, seat), state.describe(action), bool(state.hidden_from(action))
        if not self.moves:
            self.pending = replace(self.pending, commentary=tuple(state.pnp_commentary(None)))
        self.close(usage(state.box), tuple(map(float, state.scores())))
        commentary = tuple(state.pnp_commentary(action))
        self.pending = Move(
            len(self.moves), *description, seat=seat, action=repr(action), commentary=commentary
        )

    def close(self, used: Usage, scores: tuple[float, ...]) -> None:
        changed = scores if scores != self.scores and (self.scores or any(scores)) else None
        events = box_events(self.inventory, self.used, used)
        self.moves.append(replace(self.pending, scores=changed, events=events))
        self.scores, self.used = scores, used
