"""Replaces all that one seat cannot know with a guess. No step of it may depend on what it replaces."""

from collections.abc import Callable
from random import Random
from typing import Any

from pnp.rules.box import count_out
from pnp.rules.language.layout import BOX, ME
from pnp.rules.language.program import HiddenName
from pnp.rules.language.runtime.counters import store
from pnp.rules.language.state import Chore, State
from pnp.rules.language.things import BLANK, Copy, Place, Player

_HOLDERS = frozenset((Copy, Place, list, tuple, dict))


def guess(s: State, seat: int, rng: Random) -> None:
    """The options of the waiting decision are left as they were."""
    guesser = _Guesser(s, seat, rng)
    guesser.deal()
    guesser.guess_values()
    _renumber(s)


def choose_again(s: State, seat: int, rng: Random) -> None:
    """The others' choices in `together` that are not yet revealed."""
    waiting = s.values[ME], s.mover, s.options, s.behind
    for decision, player in s.unrevealed:
        if player.i != seat:
            s.values[ME] = player
            has_options = s.module.names[decision.ask](s, s.values, s.zones)
            action = rng.choice(s.options) if has_options else BLANK
            s.values[decision.pending + player.i] = (
                s.behind.get(action, BLANK) if decision.indirect else action
            )
    s.values[ME], s.mover, s.options, s.behind = waiting


class _Guesser:
    def __init__(self, s: State, seat: int, rng: Random) -> None:
        self.s, self.seat, self.rng, self.bit = s, seat, rng, 1 << seat
        self.unseen = [place for place in s.layout.places if not place.seen & self.bit]
        self.was_at: dict[Copy, tuple[Place, int]] = {}  # each copy in a zone that the seat cannot see
        self.dealt: list[Copy] = []
        self.stand_ins: dict[Copy, Copy] = {}

    def deal(self) -> None:
        s, known, bit = self.s, self.s.known, self.bit
        pools: dict[int, list[Copy]] = {}
        for place in self.unseen:
            zone = s.zones[place.index]
            self.was_at |= {copy: (place, at) for at, copy in enumerate(zone)}
            pools.setdefault(s.pools[place.index], []).extend([c for c in zone if not known[c.id] & bit])
        for pool in pools.values():
            pool.sort(key=_design_number)
            self.rng.shuffle(pool)
        for place in self.unseen:
            self._fill(place, pools[s.pools[place.index]])
        for place, zone in zip(s.layout.places, s.zones, strict=True):
            for copy in zone if place.index != BOX else ():
                known[copy.id] = place.seen | (known[copy.id] & bit)
        for copy in s.zones[BOX]:
            known[copy.id] = s.layout.everyone if known[copy.id] & bit else 0
        for copy in self.dealt if s.layout.slots_of else ():
            for index in s.layout.slots_of.get(copy, ()):
                store(s, index, s.program.fresh[index])

    def _fill(self, place: Place, pool: list[Copy]) -> None:
        s, known, bit = self.s, self.s.known, self.bit
        old = s.zones[place.index]
        if place.zone.ordered:
            new = [copy if known[copy.id] & bit else pool.pop() for copy in old]
        else:
            new = sorted([copy for copy in old if known[copy.id] & bit], key=_design_number)
            new += [pool.pop() for _ in range(len(old) - len(new))]
            if place.zone.name in s.program.shuffled:
                self.rng.shuffle(new)
        s.zones[place.index] = new
        self.dealt += [copy for copy in new if not known[copy.id] & bit]
        for copies, change in ((old, 1), (new, -1)) if place.index == BOX else ():
            for copy in copies:
                if not known[copy.id] & bit:
                    count_out(s.box, copy.design.slot, change)

    def guess_values(self) -> None:
        s = self.s
        s.values = self._guessed(dict(enumerate(s.values)))
        s.stack = [
            (label, slots, *self._guessed(dict(zip(slots, held, strict=True))))
            for label, slots, *held in s.stack
        ]
        for slot in s.layout.counters:
            if not slot.seen & self.bit:
                store(s, slot.index, self._counter(slot.counter.name, slot.index))
        if s.chore:  # what has been drawn so far lies at one end of the zone that it went to
            zone, count = s.zones[s.chore.to], len(s.chore.drawn)
            drawn = zone[len(zone) - count :] if s.chore.under else zone[:count][::-1]
            chore = s.chore
            s.chore = Chore(chore.source, chore.to, chore.wanted, chore.under, chore.unshuffled, tuple(drawn))

    def _guessed(self, values: dict[int, Any]) -> list[Any]:
        hidden, guessed = self.s.program.hidden_names, []
        for slot, value in values.items():
            if slot in hidden and not values[hidden[slot].mask] & self.bit:
                value = self._secret(value, hidden[slot], values[hidden[slot].mask])
            elif type(value) in _HOLDERS:
                value = _mapped(value, self._alike)
            guessed.append(value)
        return guessed

    def _counter(self, name: str, index: int) -> Any:
        """One of the values that it is ever set to; else what the seat has itself, or what it began with."""
        s = self.s
        if samples := s.program.samples[name]:
            return self.rng.choice(samples)
        is_mine_too = isinstance(s.layout.slot_at[index].owner, Player)
        if is_mine_too and s.layout.slot_at[own := s.layout.first[name] + self.seat].seen & self.bit:
            return s.values[own]
        return s.program.fresh[index]

    def _alike(self, copy: Copy) -> Copy:
        """For a piece whose design the seat knows, though perhaps not where it now lies."""
        if copy not in self.was_at or self.s.known[copy.id] & self.bit:
            return copy
        return next(other for other in self.dealt if other.n == copy.n)

    def _secret(self, value: Any, name: HiddenName, mask: int) -> Any:
        if not (mask & self.s.layout.surely_a_piece and isinstance(value, Copy)):
            return self.rng.choice(name.samples)
        if value not in self.stand_ins:
            self.stand_ins[value] = self._stand_in(value, name.always)
        return self.stand_ins[value]

    def _stand_in(self, copy: Copy, always: bool) -> Copy:
        """Any piece of the zone in which a secret one lay."""
        zones = self.s.zones
        if copy not in self.was_at:
            return self.rng.choice(next(zone for zone in zones if copy in zone)) if always else copy
        place, at = self.was_at[copy]
        free = [other for other in zones[place.index] if other not in self.stand_ins.values()]
        return zones[place.index][at] if place.zone.ordered or not free else self.rng.choice(free)


def _design_number(copy: Copy) -> int:
    return copy.n


def _mapped(value: Any, change: Callable[[Any], Any], kinds: tuple[type, ...] = (Copy,)) -> Any:
    if type(value) in kinds:
        return change(value)
    if type(value) in (list, tuple):
        return type(value)([_mapped(item, change, kinds) for item in value])
    if type(value) is dict:
        return {key: _mapped(item, change, kinds) for key, item in value.items()}
    return value


def _renumber(s: State) -> None:
    """Which of several like copies lies where could give away an unseen draw, so they are put in order."""
    layout = s.layout
    unused = [iter(copies) for copies in layout.copies_like]
    new: dict[Any, Any] = {}
    owned = {index for indexes in layout.places_of.values() for index in indexes}
    walk = [index for index in range(len(s.zones)) if index not in owned]
    for index in walk:
        for copy in s.zones[index]:
            new[copy] = next(unused[copy.n])
            walk += layout.places_of.get(copy, ())
    for copy in (copy for index in sorted(owned) for copy in s.zones[index] if copy not in new):
        new[copy] = next(unused[copy.n])
    values, zones, known = s.values[:], s.zones[:], s.known[:]
    for old, copy in list(new.items()):
        s.known[copy.id] = known[old.id]
        if old in layout.slots_of or old in layout.places_of:
            for was, now in zip(layout.slots_of.get(old, ()), layout.slots_of.get(copy, ()), strict=True):
                store(s, now, values[was])
            for was, now in zip(layout.places_of.get(old, ()), layout.places_of.get(copy, ()), strict=True):
                s.zones[now], new[layout.places[was]] = zones[was], layout.places[now]

    def renamed(value: Any) -> Any:
        return _mapped(value, lambda thing: new.get(thing, thing), (Copy, Place))

    s.zones = [[new[copy] for copy in zone] for zone in s.zones]
    s.values = [renamed(value) if type(value) in _HOLDERS else value for value in s.values]
    s.stack, s.behind = renamed(s.stack), renamed(s.behind)
    if chore := s.chore:
        source, to = (renamed(layout.places[index]).index for index in (chore.source, chore.to))
        s.chore = Chore(source, to, chore.wanted, chore.under, chore.unshuffled, renamed(chore.drawn))
