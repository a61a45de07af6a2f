"""Replaces all that one seat cannot know with a guess. No step of it may depend on what it replaces."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from random import Random
from typing import Any

from msgspec.structs import replace

from pnp.rules.box import count_out
from pnp.rules.language.layout import BOX, ME
from pnp.rules.language.program import HiddenName
from pnp.rules.language.runtime.counters import store
from pnp.rules.language.state import State
from pnp.rules.language.things import BLANK, Copy, Place, Player

_HOLDERS = frozenset((Copy, Place, list, tuple, dict))
_design_number = attrgetter("n")


def guess(s: State, seat: int, rng: Random) -> None:
    """The options of the waiting decision are left as they were."""
    guesser = _Guesser(s, seat, rng)
    guesser.deal()
    guesser.guess_values()
    _renumber(s, 1 << seat)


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
        self.true_zones = s.zones[:]
        self.dealt: list[Copy] = []
        self.stand_ins: dict[Copy, Copy] = {}

    def _shuffle(self, copies: list[Copy]) -> None:
        random = self.rng.random
        copies.sort(key=lambda _: random())  # several times faster than Random.shuffle

    def deal(self) -> None:
        s, known, bit, layout = self.s, self.s.known, self.bit, self.s.layout
        unseen = [place for place in layout.places if not place.seen & bit and s.zones[place.index]]
        pools: dict[int, list[Copy]] = {}
        for place in unseen:
            unknown = [copy for copy in s.zones[place.index] if not known[copy.id] & bit]
            pools.setdefault(s.pools[place.index], []).extend(unknown)
        for pool in pools.values():
            pool.sort(key=_design_number)
            self._shuffle(pool)
        for place in unseen:
            self._fill(place, pools[s.pools[place.index]])
        for copy in self.dealt if layout.slots_of else ():
            for index in layout.slots_of.get(copy, ()):
                name = layout.slot_at[index].counter.name
                is_face = name in s.program.hidden_faces
                _change(s, index, self._counter(name, index) if is_face else s.program.fresh[index])

    def _fill(self, place: Place, pool: list[Copy]) -> None:
        s, known, bit = self.s, self.s.known, self.bit
        old = s.zones[place.index]
        kept = [copy for copy in old if known[copy.id] & bit]
        dealt = pool[: len(old) - len(kept)]
        del pool[: len(dealt)]
        if kept and place.zone.ordered:
            others = iter(dealt)
            new = [copy if known[copy.id] & bit else next(others) for copy in old]
        else:
            new = sorted(kept, key=_design_number) + dealt
            if kept and place.zone.name in s.program.shuffled:
                self._shuffle(new)
        s.zones[place.index] = new
        self.dealt += dealt
        if place.index == BOX and dealt:
            for copies, change in ((old, 1), (new, -1)):
                for copy in copies:
                    count_out(s.box, copy.design.slot, change)

    def guess_values(self) -> None:
        s = self.s
        s.values = self._guessed(range(len(s.values)), s.values)
        s.stack = [(label, slots, *self._guessed(slots, held)) for label, slots, *held in s.stack]
        for slot in s.layout.hidden_counters:
            if not slot.seen & self.bit:
                _change(s, slot.index, self._counter(slot.counter.name, slot.index))
        if chore := s.chore:  # what has been drawn so far lies at one end of the zone that it went to
            zone, count = s.zones[chore.to], len(chore.drawn)
            drawn = zone[len(zone) - count :] if chore.under else zone[:count][::-1]
            s.chore = replace(chore, drawn=tuple(drawn))

    def _guessed(self, slots: Sequence[int], values: list[Any]) -> list[Any]:
        """`values` are those of these slots."""
        guessed = [_mapped(value, self._alike) if type(value) in _HOLDERS else value for value in values]
        for slot, name in self.s.program.hidden_names.items():
            if slot in slots and not (mask := values[slots.index(name.mask)]) & self.bit:
                guessed[slots.index(slot)] = self._secret(values[slots.index(slot)], name, mask)
        return guessed

    def _counter(self, name: str, index: int) -> Any:
        """A guess: a value that the counter is ever set to, or an amount near the seat's own or its start."""
        s = self.s
        if samples := s.program.samples[name]:
            may_be_unchanged = s.layout.play.counters[name].start or len(samples) == 1
            return self.rng.choice((*samples, s.program.fresh[index]) if may_be_unchanged else samples)
        like, own = [s.program.fresh[index]], s.layout.first[name] + self.seat
        if isinstance(s.layout.slot_at[index].owner, Player) and s.layout.slot_at[own].seen & self.bit:
            like.append(s.values[own])
        if not all(type(value) is int for value in like):
            return like[-1]
        return self.rng.randint(2 * min(0, *like), 2 * max(1, *like))

    def _alike(self, copy: Copy) -> Copy:
        """For a piece whose design the seat knows, though perhaps not where it now lies."""
        if self.s.known[copy.id] & self.bit:
            return copy
        return next((other for other in self.dealt if other.n == copy.n), copy)

    def _secret(self, value: Any, name: HiddenName, mask: int) -> Any:
        if not (mask & self.s.layout.surely_a_piece and isinstance(value, Copy)):
            return self.rng.choice(name.samples)
        if value not in self.stand_ins:
            self.stand_ins[value] = self._stand_in(value, name.always)
        return self.stand_ins[value]

    def _stand_in(self, copy: Copy, always: bool) -> Copy:
        """Any piece of the zone in which a secret one lay."""
        index = next(index for index, zone in enumerate(self.true_zones) if copy in zone)
        place, zone = self.s.layout.places[index], self.s.zones[index]
        if place.seen & self.bit:
            return self.rng.choice(zone) if always else copy
        free = [other for other in zone if other not in self.stand_ins.values()]
        if place.zone.ordered or not free:
            return zone[self.true_zones[index].index(copy)]
        return self.rng.choice(free)


def _change(s: State, index: int, value: Any) -> None:
    if s.values[index] is not value:
        store(s, index, value)


def _mapped(value: Any, change: Callable[[Any], Any], kinds: tuple[type, ...] = (Copy,)) -> Any:
    if type(value) in kinds:
        return change(value)
    if type(value) in (list, tuple):
        return type(value)([_mapped(item, change, kinds) for item in value])
    if type(value) is dict:
        return {key: _mapped(item, change, kinds) for key, item in value.items()}
    return value


def _renumber(s: State, bit: int) -> None:
    """Puts identical copies in order, since which of them lies where could reveal an unseen draw.

    What the other seats knew is forgotten too, except for what they can see.
    """
    layout, known, zones = s.layout, s.known[:], s.zones[:]
    unused = list(map(iter, layout.copies_like))
    new: dict[Any, Any] = {}
    for index in _zones_in_order(s):
        s.zones[index] = fresh = [next(unused[copy.n]) for copy in zones[index]]
        seen = layout.seen[index]
        for old, copy in zip(zones[index], fresh, strict=True):
            new[old], s.known[copy.id] = copy, seen | known[old.id] & bit
    if layout.slots_of or layout.places_of:
        _carry_belongings(s, new)

    def renamed(value: Any) -> Any:
        return _mapped(value, lambda thing: new.get(thing, thing), (Copy, Place))

    s.values = [renamed(value) if type(value) in _HOLDERS else value for value in s.values]
    s.stack, s.behind = renamed(s.stack), renamed(s.behind)
    if chore := s.chore:
        source, to = (renamed(layout.places[index]).index for index in (chore.source, chore.to))
        s.chore = replace(chore, source=source, to=to, drawn=renamed(chore.drawn))


def _zones_in_order(s: State) -> Iterable[int]:
    """A copy's own zones come in the order in which the copies are met, whatever their numbers."""
    places_of, zones = s.layout.places_of, s.zones
    order = [place.index for place in s.layout.places if zones[place.index] and type(place.owner) is not Copy]
    if not places_of:
        return order
    for index in order:
        order += [own for copy in zones[index] for own in places_of.get(copy, ())]
    return dict.fromkeys([*order, *range(len(zones))])


def _carry_belongings(s: State, new: dict[Any, Any]) -> None:
    """Each copy's counters and zones go with it. The zones are added to `new`."""
    layout, values, zones = s.layout, s.values[:], s.zones[:]
    for old, copy in [(old, copy) for old, copy in new.items() if old is not copy]:
        for was, now in zip(layout.slots_of.get(old, ()), layout.slots_of.get(copy, ()), strict=True):
            _change(s, now, values[was])
        for was, now in zip(layout.places_of.get(old, ()), layout.places_of.get(copy, ()), strict=True):
            s.zones[now], new[layout.places[was]] = zones[was], layout.places[now]
