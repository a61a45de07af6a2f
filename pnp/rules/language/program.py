"""What compiling gives: a game's code at one player count, and all that is known about it before play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from pnp.model.steps import Site, Step
from pnp.rules.language.layout import OUT, ROUND, TURN, Layout
from pnp.rules.language.things import Owner, Player

DecisionKind = Literal["offer", "choose", "roll", "draw", "shuffle"]


class Decision(Struct, frozen=True, eq=False):
    """A point at which the game waits for a player or for chance."""

    id: int
    kind: DecisionKind
    step: Step
    resume: int  # the label of the code that takes the answer
    ask: str = ""  # the function that works out the options again
    name: str = ""  # the working name that takes the answer
    actions: tuple[str, ...] = ()
    within: str = ""  # the action that holds the step
    phase: str = ""  # the phase that holds it, if they are written together
    indirect: bool = False  # the options stand for the values in the state's `behind`
    pending: int = 0  # in `together`, the first of the slots that hold the answers until all have chosen


class HiddenName(NamedTuple):
    """A working name that may hold what some seats do not know."""

    mask: int  # the slot that says which seats know it
    samples: tuple[Any, ...]  # values that it can take, to guess from
    always: bool = False  # a piece in it is secret even where it lies in the open


class Module(Struct, frozen=True, eq=False):
    """Generated code, ready to run."""

    source: str
    names: dict[str, Any]
    blocks: dict[int, Callable[..., Any]]  # by label
    sites: dict[int, Site]  # by line


class WishList(NamedTuple):
    """A strategy: for each decision, a function for each wish, which gives the actions that meet it."""

    wishes: dict[int, list[Callable[..., Any]]]
    peeks: bool  # it reads hidden information, so it must be given a guess


class Sight(NamedTuple):
    """What one seat sees, as (label, index). Labels count clockwise from it, so all seats share them."""

    counters: tuple[tuple[str, int], ...]
    zones: tuple[tuple[str, int], ...]
    sizes: tuple[tuple[str, int], ...]


@dataclass(eq=False)
class Program:
    layout: Layout
    plain: Module
    emit_narrated: Callable[[], Module]
    decisions: list[Decision]
    size: int  # of a state's `values`
    names: dict[str, int]  # the slot of each working name
    player_values: dict[str, int]  # the first slot of each name that `together` makes
    terms: dict[str, tuple[str, list[int]]]  # without parameters: the function, and the names that it reads
    hidden_names: dict[int, HiddenName]  # by slot
    samples: Mapping[str, tuple[Any, ...]]  # by counter
    hidden_faces: frozenset[str]  # the counters of copies that are set to a secret roll
    shuffled: frozenset[str]  # the zones whose order the rules can tell
    holds: dict[str, list[str]]  # by zone, the components that can be in it
    stocked: frozenset[str]  # the components that can leave the box
    named: frozenset[str]  # the components that the rules mention
    cells: dict[tuple[Any, str], Site]  # each that a `do` can run, by its design or space and its column
    has_secrets: bool
    has_private_knowledge: bool  # one seat can come to know something that another does not
    length_slot: int
    digest: str
    strategies: dict[str, WishList]
    fresh: list[Any] = field(default_factory=list)  # `values` before the flow starts
    _sights: dict[int, Sight] = field(default_factory=dict)

    @cached_property
    def narrated(self) -> Module:
        """The same code, which also keeps a log."""
        return self.emit_narrated()

    def sight(self, seat: int) -> Sight:
        if seat not in self._sights:
            self._sights[seat] = self._sight(seat)
        return self._sights[seat]

    def _sight(self, seat: int) -> Sight:
        layout, players = self.layout, self.layout.players

        def listed(entries: list[tuple[str, Owner, int]]) -> tuple[tuple[str, int], ...]:
            return tuple(sorted((_label(name, owner, seat, len(players)), at) for name, owner, at in entries))

        counters: list[tuple[str, Owner, int]] = [("turn", None, TURN), ("round", None, ROUND)]
        counters += [("out", player, OUT + player.i) for player in players]
        counters += [(s.counter.name, s.owner, s.index) for s in layout.counters if s.seen >> seat & 1]
        for name, first in self.player_values.items():
            seen = [players[seat]] if first in self.hidden_names else players
            counters += [(name, player, first + player.i) for player in seen]
        zones = [(place.zone.name, place.owner, place.index) for place in layout.places[1:]]
        visible = [entry for entry in zones if layout.seen[entry[2]] >> seat & 1]
        return Sight(listed(counters), listed(visible), listed(zones))


def _label(name: str, owner: Owner, seat: int, players: int) -> str:
    if isinstance(owner, Player):
        away = (owner.i - seat) % players
        return f"rivals[{away - 1}].{name}" if away else name
    return f"{owner!r}.{name}" if owner else name
