"""All that a game in progress holds. Compiled code calls it `s`, its `values` `v` and its `zones` `z`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.steps import Site
from pnp.rules.engine import Engine
from pnp.rules.language.layout import ME, Layout
from pnp.rules.language.program import Decision, Module, Program
from pnp.rules.language.things import Copy, Place, Player, Slot

EventKind = Literal[
    "turn", "round", "phase", "action", "cell", "choose", "roll", "move", "refill", "shuffle", "swap", "show",
    "count", "eliminate", "reveal",
]  # fmt: skip


class Event(Struct, frozen=True):
    """Something that happened, in a game that keeps a log."""

    kind: EventKind
    site: Site | None
    player: Player  # who did it
    seen: int  # a mask of the seats that see the details
    value: Any = None  # what was chosen, rolled or set; for a move, whether it was a draw
    before: Any = None
    is_set: bool = False  # a counter was set, and not added to or paid from
    pieces: tuple[Any, ...] = ()
    source: Place | None = None
    to: Place | None = None
    slot: Slot | None = None
    decision: Decision | None = None
    noticed: int = -1  # a mask of the seats that know that it happened at all


class Chore(Struct, frozen=True):
    """A draw or a shuffle that is waiting for chance."""

    source: int
    to: int = 0
    wanted: int = 0  # still to be drawn
    under: bool = False
    unshuffled: int = 0  # at the bottom of the source
    drawn: tuple[Copy, ...] = ()


class State(Engine[None]):
    program: ClassVar[Program]
    layout: ClassVar[Layout]

    module: Module
    values: list[Any]
    zones: list[list[Copy]]  # each with its top first
    stack: list[tuple[Any, ...]]  # for each call: the label to return to, some slots, and what they held
    decision: Decision | None
    mover: int
    options: Sequence[Any]
    behind: dict[Any, Any]
    chore: Chore | None
    # These three are kept only in a game with secrets.
    known: list[int]  # for each copy, a mask of the seats that know where it is
    pools: tuple[int, ...]  # for each zone; those that have exchanged pieces unseen share a number
    unrevealed: tuple[tuple[Decision, Player], ...]  # the choices made so far in `together`
    is_guess: bool
    fuel: int  # passes of loops left until the work limits are next checked
    spent: int
    stall: Any  # the work done since the last move
    log: list[Event] | None
    site: Site | None  # the running step, in a game that keeps a log
    witnesses: Mapping[int, int] = {}  # by block, the seats that know that it runs; kept only with a log
    shortfalls: list[tuple[Any, Place, int]] | None = None  # when set-up is tried: step, zone and number

    def note(self, kind: EventKind, value: Any = None, seen: int = -1, **details: Any) -> None:
        assert self.log is not None
        player = details.pop("player", self.values[ME])
        self.log.append(Event(kind, self.site, player, seen & self.layout.everyone, value, **details))

    def note_witnesses(self, block: int, outer: int, knowers: int) -> None:
        self.witnesses = {**self.witnesses, block: self.witnesses.get(outer, -1) & knowers}

    def hush(self, block: int, actors: int) -> None:
        """Keeps the last event from all but those who took part in it or know that its block runs."""
        assert self.log
        self.log[-1] = replace(self.log[-1], noticed=self.witnesses.get(block, -1) | actors)
