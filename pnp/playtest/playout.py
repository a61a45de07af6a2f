"""One seeded game between bots."""

from collections.abc import Callable, Hashable, Sequence
from math import isfinite
from random import Random
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from pnp.model.findings import Finding, OptionError, plural
from pnp.playtest.bots.bot import Bot, Decision, Player
from pnp.rules.box import Box, Usage, usage
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.match import Match
from pnp.rules.watchdog import ENGINE_FAILURES, EngineStuck

Ending = Literal["finished", "endless", "dead-end", "fault"]
Watcher = Callable[[Engine[Any], int, Hashable], None]  # state, mover and action, before it is applied


class Forced(Struct, frozen=True):
    """One move, of a seat or of chance, that must be among certain options. Both count from 1."""

    move: int
    options: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.move}={','.join(map(str, self.options))}"

    @classmethod
    def parse(cls, text: str) -> "Forced":
        move, _, options = text.partition("=")
        numbers = [move, *options.split(",")]
        if not all(number.isdecimal() and len(number) < 10 and int(number) for number in numbers):
            raise OptionError(f"--choose takes MOVE=OPTION, as in 57=2, not '{text}'")
        return cls(int(move), tuple(map(int, numbers[1:])))


class Shortcut(NamedTuple):
    """The start of a game that has been played before, so that its bots need not think again."""

    actions: Sequence[Hashable]  # up to the forced move, with the one that was chosen there
    streams: list[Random]  # of the seats, as they stood then


class Outcome(Struct, frozen=True):
    seed: int
    bots: tuple[str, ...]  # by seat
    ending: Ending
    steps: int
    usage: Usage
    forced: Forced | None = None
    length: int = 0
    decisions: int = 0  # steps at which a seat had a choice
    options: int = 0  # in all those choices
    scores: tuple[float, ...] = ()
    winners: tuple[int, ...] = ()
    cooperative: bool = False
    partners_won: bool = False
    tie_broken: bool = False
    may_be_endless: bool = False
    stuck: str = ""  # who had no action, at a dead end
    fault: Finding | None = None

    @property
    def drawn(self) -> bool:
        """Whether rivals share the win."""
        return len(self.winners) > 1 and not (self.cooperative or self.partners_won)

    def share(self, seat: int) -> float:
        """A seat's part of the win. Only in a cooperative game does it count in full for each winner."""
        return 0.0 if seat not in self.winners else 1.0 if self.cooperative else 1 / len(self.winners)


class StuckGameError(Exception):
    """The engine had to be stopped. It is raised, since every further game might take as long."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome)
        self.outcome = outcome


def play(
    match: Match,
    bots: Sequence[Bot],
    seed: int,
    watch: Watcher | None = None,
    *,
    forced: Forced | None = None,
    shortcut: Shortcut | None = None,
    most_steps: float = float("inf"),
) -> Outcome:
    """A fault of the engine is part of the outcome. A game that passes `most_steps` is left unfinished."""
    chance = chance_stream(seed).random
    known, streams = shortcut or ((), [seat_stream(seed, seat) for seat in range(match.players)])
    players, names = [bot.player() for bot in bots], tuple(bot.name for bot in bots)
    box, steps, decisions, options, stuck = Box(match.inventory), 0, 0, 0, ""
    forced_move = forced.move if forced else 0
    ending: Ending = "finished"
    try:
        state = match.engine(match.rules, box, match.players)
        movers = {seat: mover_name(state, seat) for seat in (*range(match.players), CHANCE)}
        while not state.is_finished():
            if steps >= state.step_cap or steps >= most_steps:
                ending = "endless"
                break
            seat, actions = state.to_move(), actions_of(state)
            if seat not in movers:
                raise ValueError(f"to_move() gave {seat!r}; seats run from 0 to {match.players - 1}")
            if not actions:
                ending, stuck = "dead-end", movers[seat]
                break
            if seat == CHANCE:
                action = actions[int(chance() * len(actions))]
            elif len(actions) == 1:
                action = actions[0]
            else:
                decision = Decision(state, seat, actions, streams[seat])
                action = known[steps] if steps < len(known) else players[seat](decision)
                decisions, options = decisions + 1, options + len(actions)
            if steps + 1 == forced_move and forced:
                players = [bot.player() for bot in bots]  # so that a shortcut makes no difference
                action = _overrule(action, forced, Decision(state, seat, actions, Random(seed)), players)
            if watch:
                watch(state, seat, action)
            steps += 1
            state.apply(action)
        result: dict[str, Any] = {"decisions": decisions, "options": options}
        result |= _result(state, ending == "finished")
        return Outcome(seed, names, ending, steps, usage(box), forced, stuck=stuck, **result)
    except _NoSuchOptionError:
        raise
    except ENGINE_FAILURES as exception:
        fault = match.fault(exception)
        outcome = Outcome(seed, names, "fault", steps, usage(box), forced, fault=fault)
        if isinstance(exception, EngineStuck) or fault.code in ("endless-loop", "limit"):
            raise StuckGameError(outcome) from None
        return outcome


def chance_stream(seed: int) -> Random:
    """Chance and each seat draw from streams of their own, so a change of bot leaves the dice alone."""
    return Random(f"{seed} chance")


def seat_stream(seed: int, seat: int) -> Random:
    return Random(f"{seed} seat {seat}")


def rotated(bots: Sequence[Bot], seed: int) -> tuple[Bot, ...]:
    """Each seed moves the bots on by one seat."""
    return tuple(bots[(seat - seed) % len(bots)] for seat in range(len(bots)))


def mover_name(state: Engine[Any], seat: int) -> str:
    return "Chance" if seat == CHANCE else str(state.seat_name(seat))


class _NoSuchOptionError(OptionError):
    """The mistake is the command's, and not the engine's."""


def _overrule(action: Hashable, forced: Forced, decision: Decision, players: Sequence[Player]) -> Hashable:
    """The usual choice has been made first, so the game's streams run on as they would have."""
    if max(forced.options) > len(decision.actions):
        options = plural(len(decision.actions), "option")
        raise _NoSuchOptionError(f"--choose {forced}: move {forced.move} has only {options}")
    allowed = [decision.actions[option - 1] for option in forced.options]
    if action in allowed:
        return action
    if decision.seat == CHANCE:
        return decision.rng.choice(allowed)
    return decision.among(allowed, players[decision.seat])


def _result(state: Engine[Any], finished: bool) -> dict[str, Any]:
    scores = tuple(map(float, state.scores()))
    if len(scores) != state.players:
        raise ValueError(f"scores() gave {len(scores)} scores for {state.players} seats")
    if not all(map(isfinite, scores)):
        raise ValueError(f"scores() gave {list(scores)}; each must be a finite number")
    winners = tuple(sorted(set(state.winners()))) if finished else ()
    if not set(winners) <= set(range(state.players)):
        raise ValueError(f"winners() gave {list(winners)}; seats run from 0 to {state.players - 1}")
    return {
        "length": int(state.length()),
        "scores": scores,
        "winners": winners,
        "cooperative": bool(state.cooperative),
        "partners_won": len(winners) > 1 and bool(state.pnp_are_partners(winners)),
        "tie_broken": finished and bool(state.pnp_tie_broken()),
        "may_be_endless": state.may_be_endless,
    }
