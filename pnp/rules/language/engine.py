"""The engine that compiled rules make: what bots, reports and the table can ask of a game in progress."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Self

from pnp.rules.engine import CHANCE, PieceMove
from pnp.rules.language import commentary
from pnp.rules.language.layout import ROUND, TURN
from pnp.rules.language.running import RunningGame
from pnp.rules.language.runtime import guessing, moving
from pnp.rules.language.runtime.faults import FAULTS, FUEL, explain, placed
from pnp.rules.language.state import Event
from pnp.rules.language.things import PIECES, UNSET, Copy, Design, Place, Player, Space
from pnp.rules.source import PlayError

_MOST_GUESSES = 20
_FIELDS: dict[type, str] = {Design: "piece", Space: "space", Player: "player", Place: "place"}


class Option(NamedTuple):
    """What one legal action stands for."""

    value: Any
    action: str = ""  # of an offer
    piece: Design | None = None
    copy: Copy | None = None
    space: Space | None = None
    player: Player | None = None
    place: Place | None = None  # the zone that is the option, or that its copy lies in


def _is_for_another_decision(problem: BaseException, actions: Sequence[Any]) -> bool:
    """A wish may read a name that has no value yet, or (through a term) a part that these options lack."""
    is_no_thing = isinstance(problem, AttributeError) and problem.obj in actions
    return is_no_thing or explain(problem)[0] in ("unset-name", "unknown-name")


@lru_cache(maxsize=2_000)
def _marking(space: Space) -> Any:
    return space.space.value


class PlayEngine(RunningGame):
    @property
    def turn(self) -> int:
        return int(self.values[TURN])

    @property
    def round(self) -> int:
        return int(self.values[ROUND])

    def chosen(self, action: Any) -> Any:
        return self.behind.get(action, action) if self.decision and self.decision.indirect else action

    def option(self, action: Any) -> Option:
        value = self.chosen(action)
        if isinstance(value, Copy):
            return Option(value, piece=value.design, copy=value, place=moving.place_of(self, value))
        if self.decision and self.decision.kind == "offer":
            return Option(value, action=value)
        return Option(value, **({field: value} if (field := _FIELDS.get(type(value))) else {}))

    def names(self, seat: int) -> dict[str, Any]:
        """The working names that have values, and that a seat knows."""
        values, hidden = self.values, self.program.hidden_names
        return {
            name: values[slot]
            for name, slot in self.program.names.items()
            if values[slot] is not UNSET and (slot not in hidden or values[slot + 1] >> seat & 1)
        }

    def in_play(self) -> Counter[str]:
        return Counter(copy.piece.component for zone in self.zones[1:] for copy in zone)

    def pnp_action_kind(self, action: Any) -> str:
        if isinstance(action, Space):
            action = _marking(action)
        return str(action) if isinstance(action, str) else ""

    def pnp_piece_of(self, action: Any) -> PieceMove | None:
        if self.chore and self.mover == CHANCE:
            owner = None if self.chore.unshuffled else self.layout.places[self.chore.to].owner
            return (
                (action.piece.component, action.piece.key, owner.i, "dealt")
                if type(owner) is Player
                else None
            )
        if self.mover == CHANCE or not isinstance(value := self.chosen(action), PIECES):
            return None
        owner = moving.place_of(self, value).owner if isinstance(value, Copy) else None
        if isinstance(owner, Player) and owner.i != self.mover:
            return None
        return (
            value.piece.component,
            value.piece.key,
            self.mover,
            "played" if type(owner) is Player else "taken",
        )

    def follow(self, strategy: str, rng: Random, among: Sequence[Any] | None = None) -> Hashable:
        """What a strategy picks for the seat to move. It sees only what that seat may."""
        assert self.decision
        wishes = self.program.strategies[strategy]
        actions, player = self.options if among is None else among, self.layout.players[self.mover]
        s = self.view(self.mover, rng) if wishes.peeks and not self.is_guess else self
        work = s.fuel, s.spent
        for wish in wishes.wishes[self.decision.id]:
            try:
                if liked := wish(s, s.values, s.zones, player, actions):
                    actions = liked
                    break
            except FAULTS as problem:
                if not (self.is_guess or _is_for_another_decision(problem, actions)):
                    raise placed(problem, self.decision.step.site) from None
        (s.fuel, s.spent), s.stall = work, None
        action: Hashable = actions[int(rng.random() * len(actions))] if len(actions) > 1 else actions[0]
        return action

    def ask_again(self) -> bool:
        """Works out the options again after the state was changed. Returns whether there are any."""
        if self.chore:
            self.options = self.zones[self.chore.source][-self.chore.unshuffled :]
        elif self.decision:
            try:
                self.module.names[self.decision.ask](self, self.values, self.zones)
            except FAULTS:
                self.options = ()
            self.stall = None
        return bool(self.options) or self.decision is None

    def narrating(self) -> Self:
        """A copy that keeps a log from here on."""
        twin = self.copy()
        twin.module, twin.log = self.program.narrated, []
        return twin

    def events_of(self, action: Any) -> list[Event]:
        """The events that an action would lead to, up to any fault."""
        twin = self.narrating()
        with suppress(PlayError):
            twin.apply(action)
        return twin.log or []

    def describe(self, action: Any) -> str:
        return commentary.move(self, action, self.events_of(action))

    def pnp_commentary(self, action: Any) -> list[str]:
        if action is None:
            return ["", *commentary.story(self, self.narrated(None, self.box.copy(), self.players).log or [])]
        events = self.events_of(action)
        if self.chore and self.chore.unshuffled:
            return ["", *commentary.story(self, events)]
        return [commentary.headline(self, action, events), *commentary.story(self, events[1:])]


class SecretiveEngine(PlayEngine):
    """For a game in which not everyone sees everything."""

    def hidden_from(self, action: Any) -> list[int]:
        events = self.events_of(action)
        if self.chore and self.chore.unshuffled:
            seen = self.layout.seen[self.chore.source]
        else:
            seen = events[0].seen if events else self.layout.everyone
        if isinstance(value := self.chosen(action), Copy):
            for event in (event for event in events if value in event.pieces):
                seen |= event.seen
        for event in events:
            is_own = (
                event.kind == "reveal" and event.player.i == self.mover and event.decision is self.decision
            )
            if is_own or (event.kind == "count" and events[0].kind == "roll" and event is events[1]):
                seen |= event.seen
        return [seat for seat in range(self.players) if not seen >> seat & 1]

    def redraw(self, seat: int, rng: Random) -> None:
        """A guess that leaves another seat with nothing to choose cannot be right, and is made again."""
        self.module, self.log, self.site, self.is_guess = self.program.plain, None, None, True
        is_asked = self.decision is not None and self.mover == seat
        if not (is_asked and self.decision and self.decision.indirect):
            self.behind = {}
        for _ in range(_MOST_GUESSES):
            self.fuel, self.spent, self.stall = FUEL, 0, None
            guessing.guess(self, seat, rng)
            guessing.choose_again(self, seat, rng)
            if is_asked or self.ask_again():
                return
