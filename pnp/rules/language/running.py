"""Runs compiled rules: starts a game, takes each answer, and works out who has won."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, ClassVar, Self

from pnp.model.steps import Site
from pnp.rules.box import Box, copy_into, count_out
from pnp.rules.language.layout import (
    BOX,
    ENDING,
    HAS_CHOSEN,
    LAST,
    ME,
    NEXT,
    NOWHERE,
    OUT,
    RINGS,
    ROUND,
    TURN,
)
from pnp.rules.language.runtime.counters import store
from pnp.rules.language.runtime.faults import FAULTS, FUEL, placed
from pnp.rules.language.runtime.values import LARGEST
from pnp.rules.language.state import State
from pnp.rules.language.things import BLANK, UNSET, Player


class RunningGame(State):
    opening: ClassVar[State]  # as things stand before the flow starts

    @classmethod
    def lay_out(cls, box: Box) -> None:
        """Called once for a match. Raises PlayError."""
        cls.opening = s = cls.__new__(cls)
        s.rules, s.box, s.players, s.module = None, box, len(cls.layout.players), cls.program.plain
        s.stack, s.decision, s.mover, s.options, s.behind, s.chore = [], None, 0, (), {}, None
        s.unrevealed, s.is_guess, s.fuel, s.spent, s.stall, s.log, s.site = (
            (),
            False,
            FUEL,
            0,
            None,
            None,
            None,
        )
        s._lay_out_zones()
        s._lay_out_values()
        cls.program.fresh = s.values[:]

    def _lay_out_zones(self) -> None:
        layout, program = self.layout, self.program
        self.zones = [[] for _ in layout.places]
        homes = {name: layout.first[zone.name] for zone in layout.play.zones.values() for name in zone.start}
        known = [layout.everyone] * len(layout.copies)
        for copy in layout.copies:
            if (home := homes.get(copy.piece.component, BOX)) != BOX:
                known[copy.id] = layout.seen[home]
                count_out(self.box, copy.design.slot, 1)
            if home != BOX or copy.piece.component in program.stocked:
                self.zones[home].append(copy)
        self.known = known if program.has_secrets else []
        self.pools = tuple(range(len(layout.places)))

    def _lay_out_values(self) -> None:
        layout, program, players = self.layout, self.program, self.layout.players
        v: list[Any] = [UNSET] * program.size
        self.values = v
        v[ME], v[NEXT], v[LAST] = players[0], BLANK, players[-1]
        v[TURN] = v[ROUND] = v[ENDING] = v[HAS_CHOSEN] = 0
        v[OUT : OUT + len(players)] = [False] * len(players)
        v[OUT + len(players) : layout.size] = [0] * len(layout.counters)
        v[NOWHERE] = -LARGEST
        v[RINGS] = layout.rings([False] * len(players))
        for first in program.player_values.values():
            v[first : first + 3 * len(players)] = [BLANK] * 3 * len(players)
        for name in program.hidden_names.values():
            v[name.mask] = layout.everyone
        starts = {name: self.module.names[f"start{n}"] for n, name in enumerate(layout.play.counters)}
        for slot in layout.counters:
            me = slot.owner if isinstance(slot.owner, Player) else players[0]
            try:
                self.stall = None
                store(self, slot.index, starts[slot.counter.name](self, v, self.zones, me, slot.owner))
            except FAULTS as problem:
                raise placed(problem, Site(slot.counter.where)) from None

    @classmethod
    def narrated(cls, rules: None, box: Box, players: int) -> Self:
        """A new game that keeps a log."""
        state = cls.__new__(cls)
        state.rules, state.box, state.players = rules, box, players
        state.begin(narrated=True)
        return state

    def set_up(self) -> None:
        self.begin(narrated=False)

    def begin(self, narrated: bool) -> None:
        copy_into(self.box, self.opening.box)
        self._take_over(self.opening)
        if narrated:
            self.module, self.log = self.program.narrated, []
        self.run(self.module.blocks[0])

    def copy(self) -> Self:
        twin = self.__class__.__new__(self.__class__)
        twin.rules, twin.box, twin.players = None, self.box.copy(), self.players
        twin._take_over(self)
        return twin

    def __deepcopy__(self, _: dict[int, Any]) -> Self:
        return self.copy()

    def _take_over(self, other: State) -> None:
        self.values, self.zones = other.values[:], [zone[:] for zone in other.zones]
        self.stack, self.known = other.stack[:], other.known[:]
        self.module, self.decision, self.mover = other.module, other.decision, other.mover
        self.options, self.behind, self.chore = other.options, other.behind, other.chore
        self.pools, self.unrevealed, self.is_guess = other.pools, other.unrevealed, other.is_guess
        self.fuel, self.spent, self.stall = other.fuel, other.spent, None
        self.log, self.site = None, other.site
        if other.log is not None:
            self.log, self.witnesses = other.log[:], other.witnesses

    def run(self, block: Any) -> None:
        try:
            while block:
                block = block(self, self.values, self.zones)
        except FAULTS as problem:
            self._stop(problem)
        self.stall = None

    def apply(self, action: Any) -> None:
        try:
            block = self.module.blocks[self.decision.resume](self, self.values, self.zones, action)  # type: ignore[union-attr]
            while block:
                block = block(self, self.values, self.zones)
        except FAULTS as problem:
            self._stop(problem)
        self.stall = None

    def _stop(self, problem: BaseException) -> None:
        """A guess may be an impossible position, so a fault in one only ends that game."""
        site = self.decision.step.site if self.decision else Site(self.layout.play.where)
        self.decision, self.options = None, ()
        if not self.is_guess:
            raise placed(problem, site) from None

    def to_move(self) -> int:
        return self.mover

    def legal_actions(self) -> Sequence[Any]:
        return self.options

    def is_finished(self) -> bool:
        return self.decision is None

    def length(self) -> int:
        length: int = self.values[self.program.length_slot]
        return length

    def for_each_player(self, function: str) -> list[Any]:
        """Before the end a score may have no value yet, as when it reads a hand that is still to be dealt."""
        results = []
        work_out: Callable[..., Any] = self.module.names[function]
        work = self.fuel, self.spent
        for player in self.layout.players:
            try:
                self.stall = None
                result = work_out(self, self.values, self.zones, player)
            except FAULTS as problem:
                if self.decision is None and not self.is_guess:
                    raise placed(problem, Site(self.layout.play.where)) from None
                result = 0
            results.append(float(result) if isinstance(result, Decimal) else result)
        (self.fuel, self.spent), self.stall = work, None
        return results

    def scores(self) -> list[float]:
        return [score + 0 for score in self.for_each_player("score")]

    def _leaders(self, ties: int) -> list[int]:
        """After the score and so many tie-breaks."""
        seats = [seat for seat in range(self.players) if not self.is_out(seat)] or list(range(self.players))
        for function in ("score", *(f"tie{n}" for n in range(ties))):
            if len(seats) > 1:
                values = self.for_each_player(function)
                highest = max(values[seat] for seat in seats)
                seats = [seat for seat in seats if values[seat] == highest]
        return seats

    def winners(self) -> list[int]:
        if self.layout.play.winners:
            return [seat for seat, wins in enumerate(self.for_each_player("wins")) if wins]
        return self._leaders(len(self.layout.play.ties))

    def pnp_tie_broken(self) -> bool:
        play = self.layout.play
        return bool(play.ties) and not play.winners and self.winners() != self._leaders(0)

    def pnp_are_partners(self, seats: Sequence[int]) -> bool:
        """Without `team`, a team is all the seats that have one value of a role, if any seat has another."""
        if self.layout.play.team:
            teams = self.for_each_player("team")
            return all(teams[seat] == teams[seats[0]] for seat in seats)
        return len(seats) < self.players and any(
            [seat for seat, value in enumerate(values) if value == values[seats[0]]] == list(seats)
            for values in self.layout.roles.values()
        )

    def is_out(self, seat: int) -> bool:
        return bool(self.values[OUT + seat])

    def pnp_eliminated(self) -> list[int]:
        return [seat for seat in range(self.players) if self.values[OUT + seat]]
