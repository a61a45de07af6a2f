"""Draws and shuffles, which ask chance for one piece at a time. Each returns whether it is waiting."""

from pnp.model.findings import plural
from pnp.rules.engine import CHANCE
from pnp.rules.language.runtime.faults import fail, tick
from pnp.rules.language.runtime.moving import is_set_up, move_all, shift
from pnp.rules.language.state import Chore, State
from pnp.rules.language.things import Copy, Place


def begin_shuffle(s: State, index: int) -> bool:
    return _work(s, index, 0, 0, False, _scramble(s, s.layout.places[index]), ())


def begin_draw(s: State, count: int, source: int, to: int, under: bool) -> bool:
    return _work(s, source, to, count, under, 0, ())


def go_on(s: State, copy: Copy) -> bool:
    """Continues the draw or shuffle, now that chance has picked the next piece."""
    chore = s.chore
    assert chore
    zone, source = s.zones[chore.source], chore.source
    if chore.unshuffled:
        zone.remove(copy)
        zone.insert(len(zone) + 1 - chore.unshuffled, copy)
        return _work(s, source, chore.to, chore.wanted, chore.under, chore.unshuffled - 1, chore.drawn)
    shift(s, zone.index(copy), source, chore.to, chore.under, drawn=True)
    return _work(s, source, chore.to, chore.wanted - 1, chore.under, 0, (*chore.drawn, copy))


def _work(
    s: State, source: int, to: int, wanted: int, under: bool, unshuffled: int, drawn: tuple[Copy, ...]
) -> bool:
    zones, from_top = s.zones, []
    while unshuffled < 2 and wanted > 0:
        place, unshuffled = s.layout.places[source], 0
        if not zones[source]:
            if _refill(s, place):
                unshuffled = _scramble(s, place)
            else:
                _run_out(s, place, wanted)
                wanted = 0
        elif place.zone.ordered:
            tick(s)
            from_top.append(shift(s, 0, source, to, under, drawn=True))
            wanted -= 1
        else:
            break
    if unshuffled < 2:
        unshuffled = 0
    s.chore = Chore(source, to, wanted, under, unshuffled, (*drawn, *from_top))
    if unshuffled or wanted > 0:
        s.mover, s.options = CHANCE, zones[source][-unshuffled:]
        return True
    return False


def _scramble(s: State, place: Place) -> int:
    """How many pieces chance must put in order. A heap whose order nothing reads needs no shuffle."""
    zone = s.zones[place.index]
    has_order = place.zone.name in s.program.shuffled
    if s.log is not None and zone and (has_order or place.seen != s.layout.everyone):
        s.note("shuffle", source=place)
    if s.known and place.zone.ordered:
        for copy in zone:
            s.known[copy.id] = place.seen
    return len(zone) if has_order else 0


def _refill(s: State, place: Place) -> bool:
    layout, name = s.layout, place.zone.refill
    if not name:
        return False
    index = layout.first[name] + (place.owner.i if place.owner and layout.families[name] else 0)
    return bool(move_all(s, index, place.index, False, "refill"))


def _run_out(s: State, place: Place, wanted: int) -> None:
    if not is_set_up(s):
        return
    if s.shortfalls is None:
        lack = f"{place} runs out during set-up, {plural(wanted, 'piece')} short"
        fail("too-few", f"{lack}; print more, or deal fewer")
    s.shortfalls.append((s.site, place, wanted))
