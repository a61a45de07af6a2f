"""Moving pieces between zones, and keeping track of who knows where each one is."""

from collections.abc import Sequence
from typing import Any

from pnp.rules.box import count_out
from pnp.rules.language.layout import BOX, HAS_CHOSEN, ROUND, TURN
from pnp.rules.language.runtime.counters import store
from pnp.rules.language.runtime.faults import FaultError, fail
from pnp.rules.language.runtime.values import Designs, as_piece
from pnp.rules.language.state import EventKind, State
from pnp.rules.language.things import Copy, Design, Place, Player, shown


def shift(s: State, at: int, source: int, to: int, under: bool, openly: int = 0, drawn: bool = False) -> Copy:
    """Moves the copy at a position. `openly` is a mask of seats that see it whatever the zones."""
    layout, zones = s.layout, s.zones
    copy = zones[source].pop(at)
    if under:
        zones[to].append(copy)
    else:
        zones[to].insert(0, copy)
    seen = layout.seen[source] | layout.seen[to] | openly
    if s.known:
        _follow(s, copy, source, to, seen, drawn and layout.places[source].zone.ordered)
    if source == BOX or to == BOX or layout.slots_of:
        _arrive(s, (copy,), source, to)
    if s.log is not None:
        s.note("move", drawn, seen, pieces=(copy,), source=layout.places[source], to=layout.places[to])
    return copy


def _follow(s: State, copy: Copy, source: int, to: int, seen: int, from_top: bool) -> None:
    """What seats remember must not depend on which piece moved unseen, or which of two identical ones."""
    known, layout = s.known, s.layout
    blind = layout.everyone & ~layout.seen[source]
    if blind & ~seen:
        _pool(s, source, to)
    if blind and not from_top:
        lost = blind if layout.places[source].zone.ordered else blind & ~seen
        surprised = blind & seen & ~known[copy.id]
        kept = ~lost
        for other in s.zones[source] if lost else ():
            known[other.id] &= kept
        for other in s.zones[source] if surprised else ():
            if other.n == copy.n and (mistaken := known[other.id] & surprised):
                known[other.id] ^= mistaken
                surprised ^= mistaken
        known[copy.id] = 0
    known[copy.id] |= seen


def lose_track(s: State, counter: int) -> None:
    """Knowing a copy means knowing its counters, so a secret one makes other seats forget its zone."""
    copy = s.layout.slot_at[counter].owner
    assert isinstance(copy, Copy)
    place = place_of(s, copy)
    for other in s.zones[place.index] if s.known else ():
        s.known[other.id] &= place.seen


def _pool(s: State, one: int, other: int) -> None:
    if s.pools[one] != s.pools[other]:
        low, high = sorted((s.pools[one], s.pools[other]))
        s.pools = tuple(low if pool == high else pool for pool in s.pools)


def _arrive(s: State, copies: Sequence[Copy], source: int, to: int) -> None:
    layout = s.layout
    for copy in copies:
        if (source == BOX) != (to == BOX):
            count_out(s.box, copy.design.slot, 1 if source == BOX else -1)
        if layout.seen[to] != layout.everyone:
            for index in layout.slots_of.get(copy, ()):
                store(s, index, s.program.fresh[index])


def move(s: State, piece: Any, source: int, to: int, under: bool, openly: int = 0) -> Copy:
    """Moves a copy. Given a design, moves the top copy of it."""
    zone = s.zones[source]
    if type(piece) is Copy and source != BOX:
        if piece in zone:
            return shift(s, zone.index(piece), source, to, under, openly)
    else:
        n = as_piece(piece).n
        for at, copy in enumerate(zone):
            if copy.n == n:
                return shift(s, at, source, to, under, openly)
    advice = "test for it first, with exists() or `in`"
    raise FaultError("missing-piece", f"{shown(piece)} is not in {s.layout.places[source]}; {advice}")


def move_some(s: State, count: int, piece: Any, source: int, to: int, under: bool, openly: int) -> list[Copy]:
    if count < 0:
        fail("bad-value", f"this cannot move {count} pieces")
    piece = as_piece(piece)
    alike = [copy for copy in s.zones[source] if copy.n == piece.n]
    if len(alike) < count:
        lack = f"this needs {count} of {piece.piece.label}, and {s.layout.places[source]} has {len(alike)}"
        if source == BOX or is_set_up(s):
            fail("too-few", f"{lack}; print at least {count - len(alike)} more")
        fail("missing-piece", f"{lack}; test for them first, with count()")
    alike.sort(key=lambda copy: copy is not piece)
    return [shift(s, s.zones[source].index(copy), source, to, under, openly) for copy in alike[:count]]


def move_each(s: State, pieces: Any, source: int, to: int, under: bool, openly: int) -> list[Copy]:
    """One piece, or a list of them, which keeps its order."""
    if not isinstance(pieces, list | tuple):
        pieces = [pieces]
    order = 1 if under else -1
    if source == BOX or isinstance(pieces, Designs):
        moved = [move_some(s, 1, piece, source, to, under, openly)[0] for piece in pieces[::order]]
    else:
        moved = [move(s, piece, source, to, under, openly) for piece in pieces[::order]]
    return moved[::order]


def move_all(s: State, source: int, to: int, under: bool, kind: EventKind = "move") -> list[Copy]:
    zones = s.zones
    moved, zones[source] = zones[source], []
    if moved:
        zones[to] = zones[to] + moved if under else moved + zones[to]
        _pour(s, moved, source, to, kind)
    return moved


def swap(s: State, one: int, other: int) -> None:
    zones = s.zones
    zones[one], zones[other] = zones[other], zones[one]
    _pour(s, zones[other], one, other, "swap")
    _pour(s, zones[one], other, one, "swap")


def _pour(s: State, moved: list[Copy], source: int, to: int, kind: EventKind) -> None:
    layout = s.layout
    seen = layout.seen[source] | layout.seen[to]
    if known := s.known:
        # Those who knew only that a piece was somewhere in a heap cannot say where it lies in a pile.
        loses_place = layout.places[to].zone.ordered and not layout.places[source].zone.ordered
        for copy in moved:
            known[copy.id] = seen if loses_place else known[copy.id] | seen
        if seen != layout.everyone:
            _pool(s, source, to)
    if source == BOX or to == BOX or layout.slots_of:
        _arrive(s, moved, source, to)
    if s.log is not None:
        s.note(kind, False, seen, pieces=tuple(moved), source=layout.places[source], to=layout.places[to])


def show(s: State, shown_thing: Any, player: Player | None) -> int:
    """Shows to a player, or to everyone if there is none. Returns a mask of the seats that were shown it."""
    to = player.bit if player else s.layout.everyone
    place = shown_thing if isinstance(shown_thing, Place) else None
    pieces: Sequence[Copy | Design]
    if place:
        pieces = s.zones[place.index]
    else:
        pieces = [*map(as_piece, shown_thing if isinstance(shown_thing, list | tuple) else [shown_thing])]
    copies = [piece for piece in pieces if isinstance(piece, Copy)]
    for copy in copies if s.known else ():
        home = place or place_of(s, copy)
        strangers = to & ~home.seen & ~s.known[copy.id]
        for other in s.zones[home.index] if strangers else ():
            if other.n == copy.n and other not in copies:
                s.known[other.id] &= ~strangers  # it may be the very one that they saw before
        s.known[copy.id] |= to
    if s.log is not None:
        seen = to | (place.seen if place else viewers(s, copies))
        s.note("show", player, seen, pieces=tuple(pieces), source=place)
    return to


def place_of(s: State, copy: Copy) -> Place:
    return s.layout.places[next((index for index, zone in enumerate(s.zones) if copy in zone), BOX)]


def viewers(s: State, value: Any) -> int:
    """A mask of the seats that see the zones where these pieces lie."""
    seen = s.layout.everyone
    for piece in value if isinstance(value, list) else [value]:
        if type(piece) is Copy and (place := place_of(s, piece)).index != BOX:
            seen &= place.seen
    return seen


def knowers(s: State, index: int) -> int:
    """A mask of the seats that know all that a zone holds."""
    mask = s.layout.everyone
    for copy in s.zones[index]:
        mask &= s.known[copy.id]
    return mask


def is_set_up(s: State) -> bool:
    return not (s.values[TURN] or s.values[ROUND] or s.values[HAS_CHOSEN])
