"""Where in a state to find what one seat sees, under names that mean the same from every seat."""

from collections.abc import Iterator
from typing import Any

from pnp.model.cell import as_text
from pnp.playtest.bots.learned.features import whose
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.layout import OUT, ROUND, TURN
from pnp.rules.language.program import Program
from pnp.rules.language.things import Copy, Owner, Player, Space

Labelled = list[tuple[str, int]]  # a label, and an index in the state's values or zones


class SeatSight:
    """What belongs to a space or a copy is kept apart, since it describes an option and not the situation."""

    def __init__(self, program: Program, seat: int) -> None:
        layout, seen = program.layout, program.sight(seat)
        self.seat, self._players = seat, len(layout.players)
        self.roles = [(name, [as_text(value) for value in values]) for name, values in layout.roles.items()]
        self.counters: Labelled = [("the turn", TURN), ("the round", ROUND)]
        self.zones: Labelled = []  # those that it sees into
        self.sizes: Labelled = []
        self.counters_of: dict[Owner, Labelled] = {}
        self.zones_of: dict[Owner, list[tuple[str, int, bool]]] = {}  # with whether it sees into them
        open_counters = {index for _, index in seen.counters}
        counters = [(slot.counter.name, slot.owner, slot.index) for slot in layout.counters]
        for name, first in {"out": OUT, **program.player_values}.items():
            counters += [(name, player, first + player.i) for player in layout.players]
        for name, owner, index in sorted(counters, key=self._order):
            if index in open_counters:
                self.counters_of.setdefault(owner, []).append((name, index))
                if not isinstance(owner, Space | Copy):
                    self.counters.append((self._label(name, owner), index))
        places = [(place.zone.name, place.owner, place.index) for place in layout.places[1:]]
        for name, owner, index in sorted(places, key=self._order):
            is_open = bool(layout.places[index].seen >> seat & 1)
            self.zones_of.setdefault(owner, []).append((name, index, is_open))
            if not isinstance(owner, Space | Copy):
                self.sizes.append((f"the size of {self._label(name, owner)}", index))
                self.zones += [(self._label(name, owner), index)] * is_open
        self.owners = {*self.counters_of, *self.zones_of}

    def values(self, state: PlayEngine) -> Iterator[tuple[str, Any]]:
        yield from ((label, state.values[index]) for label, index in self.counters)
        yield from ((label, len(state.zones[index])) for label, index in self.sizes)
        yield from self.names(state).items()

    def names(self, state: PlayEngine) -> dict[str, Any]:
        return {name: value for name, value in state.names(self.seat).items() if type(value) is not list}

    def _order(self, entry: tuple[str, Owner, int]) -> tuple[str, int]:
        name, owner, index = entry
        return name, (owner.i - self.seat) % self._players if isinstance(owner, Player) else index

    def _label(self, name: str, owner: Owner) -> str:
        if not isinstance(owner, Player):
            return f"the {name}"
        return (
            f"my {name}"
            if owner.i == self.seat
            else f"the {name} of {whose(owner.i, self.seat, self._players)}"
        )


def sights(program: Program) -> list[SeatSight]:
    return [SeatSight(program, player.i) for player in program.layout.players]
