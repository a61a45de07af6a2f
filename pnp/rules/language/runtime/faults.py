"""The errors that can happen in play, and which step each is reported at."""

import time
import traceback
from typing import Any, NamedTuple, NoReturn

from pnp.expressions.evaluator import ExpressionError
from pnp.expressions.sandbox import TEMPLATE_FAULTS, describe
from pnp.model.steps import Site
from pnp.rules.inventory import BoxError
from pnp.rules.language import limits
from pnp.rules.language.state import State
from pnp.rules.language.things import shown
from pnp.rules.source import PlayError

SITES = "__sites__"  # in generated code's globals: the site of each line
TERM = "term "  # how the `cell` of a term's site starts
FUEL = 1000


class FaultError(Exception):
    """The rules asked for something impossible. By default it is reported at the running step."""

    def __init__(self, code: str, message: str, site: Site | None = None) -> None:
        super().__init__(message)
        self.code, self.site = code, site


FAULTS = (FaultError, BoxError, *TEMPLATE_FAULTS)


def explain(problem: BaseException) -> tuple[str, str]:
    """The code and the message for one of FAULTS."""
    if isinstance(problem, FaultError | ExpressionError | BoxError):
        return problem.code, str(problem)
    if isinstance(problem, AttributeError) and problem.name in ("i", "n", "bit", "design", "seat"):
        message = f"this needs a player, a space or a piece, and was given {shown(problem.obj)}"
        return "wrong-kind", f"{message}; test it first, as in `x and x.name`"
    if type(problem) is ValueError and str(problem).startswith(("max()", "min()")):
        return (
            "bad-value",
            "an empty list has no highest or lowest value; write `max(... or [0])`, or test it first",
        )
    return describe(problem)


def placed(problem: BaseException, otherwise: Site) -> PlayError:
    frames = traceback.walk_tb(problem.__traceback__)
    sites = [site for frame, line in frames if (site := frame.f_globals.get(SITES, {}).get(line))]
    code, message = explain(problem)
    steps = [site for site in sites if not site.cell.startswith(TERM)]
    if steps and sites[-1] is not steps[-1]:
        message += f" (in the {sites[-1].cell} at {sites[-1].where})"
    site = getattr(problem, "site", None) or (steps or sites or [otherwise])[-1]
    return PlayError(site.finding(code, message))


def fail(code: str, message: str) -> NoReturn:
    raise FaultError(code, message)


def unset(name: str) -> NoReturn:
    fail("unset-name", f"'{name}' has not been set in this case; give it a value earlier")


def too_deep() -> NoReturn:
    fail("limit", f"this keeps running itself, more than {limits.CALLS} levels deep; add a way to stop")


class Loop(NamedTuple):
    """A block that runs again and again."""

    site: Site
    depth: int


class _Stall:
    """The work done since the last move."""

    def __init__(self) -> None:
        self.passes = 0
        self.deadline = time.thread_time() + limits.MOVE_SECONDS
        self.states: list[tuple[Any, ...]] = []
        self.watched = 0  # passes since it was found to be stuck
        self.outermost: tuple[tuple[int, int], Site] | None = None

    def is_stuck(self, s: State, loop: Loop | None) -> bool:
        self.passes += FUEL
        if loop:
            now = (loop, s.values[:], [zone[:] for zone in s.zones], s.stack[:])
            if now in self.states:
                return True
            self.states = [*self.states[-11:], now]
        return self.passes > limits.MOVE_WORK or time.thread_time() > self.deadline

    def watch(self, s: State, loop: Loop | None) -> None:
        """Continues a little longer, since the running loop may be a harmless one inside the endless one."""
        self.watched += 1
        if loop and (not self.outermost or (len(s.stack), loop.depth) < self.outermost[0]):
            self.outermost = (len(s.stack), loop.depth), loop.site
        if self.watched < FUEL and time.thread_time() < self.deadline + 1:
            return
        if not self.outermost:
            fail(
                "limit",
                f"this takes more than the limit of {limits.MOVE_WORK:,} loop repeats for one move; check "
                "for a loop that never ends",
            )
        message = (
            "this loop makes no progress: it repeats while nobody has anything to choose or roll; give it a "
            "way to end, or make sure that an action is always available"
        )
        raise FaultError("endless-loop", message, self.outermost[1])


def refuel(s: State, loop: Loop | None = None) -> None:
    """Compiled code counts the passes of its loops, and calls this now and then to check the limits."""
    stall = s.stall = s.stall or _Stall()
    if stall.watched or stall.is_stuck(s, loop):
        s.fuel = 0
        stall.watch(s, loop)
        return
    s.fuel = FUEL
    s.spent += FUEL
    if s.spent > limits.GAME_WORK:
        fail("limit", f"one game takes more than the limit of {limits.GAME_WORK:,} loop repeats")


def tick(s: State) -> bool:
    """Counts one pass from within an expression."""
    s.fuel -= 1
    if s.fuel < 0:
        refuel(s)
    return True
