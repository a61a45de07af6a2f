"""The game's box during play: which pieces are out of it, and a record of what the rules asked for."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from msgspec import Struct

from pnp.model.game import Piece
from pnp.model.spaces import Spaces
from pnp.rules.inventory import BoxError, Inventory, selection, spaces_label
from pnp.rules.making_change import exchange, handful

_NO_PILES: dict[Hashable, int] = {}


class OffTrackMarker(Struct, frozen=True):
    """A marker that was sent to a space which is not printed."""

    component: str
    spaces: str | None
    value: Any

    @property
    def track(self) -> str:
        return spaces_label(self.component, self.spaces)

    def __str__(self) -> str:
        return f"{self.track} has no space {self.value}"


class Usage(Struct, frozen=True):
    """What one game asked of the box."""

    peaks: dict[int, int]  # by Inventory slot; above its count after a shortage
    touched: frozenset[str]  # components
    piled: frozenset[str]
    off_track: tuple[OffTrackMarker, ...]


class Box:
    """Pieces are named by their component and, as keywords, by values in their columns."""

    __slots__ = ("_inventory", "_off_track", "_out", "_peak", "_piles", "_touched")

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._out = [0] * len(inventory.counts)
        self._peak = self._out[:]
        self._piles: dict[tuple[int, ...], dict[Hashable, int]] = {}
        self._touched: frozenset[str] = frozenset()
        self._off_track: tuple[OffTrackMarker, ...] = ()

    def copy(self) -> "Box":
        duplicate = Box.__new__(Box)
        duplicate._inventory, duplicate._touched, duplicate._off_track = (
            self._inventory,
            self._touched,
            self._off_track,
        )
        duplicate._out, duplicate._peak = self._out[:], self._peak[:]
        duplicate._piles = (
            {slots: piles.copy() for slots, piles in self._piles.items()} if self._piles else {}
        )
        return duplicate

    def __contains__(self, component: str) -> bool:
        """Whether the spec has this component, for a part that the game can be played without."""
        return component in self._inventory.components

    def pieces(self, component: str, /, **columns: Any) -> tuple[Piece, ...]:
        """The printed designs, wherever their copies are now."""
        self._touch(component)
        pieces = self._inventory.pieces
        return tuple(
            pieces[slot] for slot in self._inventory.select(component, columns) if pieces[slot].count
        )

    def faces(self, component: str, /, *read: str) -> tuple[Any, ...]:
        """Each face of a die or a pyramid: its `value`, or the named column, or a tuple of several."""
        self._touch(component)
        return self._inventory.faces(component, read)

    def spaces(self, component: str, name: str | None = None, /) -> Spaces:
        """A board's printed spaces. `name` picks one of several sets."""
        self._touch(component)
        return self._inventory.spaces(component, name)

    def mark(self, component: str, value: Any, name: str | None = None, /) -> None:
        """Move a marker to the space with this value. If none is printed, that is recorded."""
        self._touch(component)
        if value not in self._inventory.marks(component, name):
            marker = OffTrackMarker(component, name, value)
            if marker not in self._off_track:
                self._off_track += (marker,)

    def left(self, component: str, /, **columns: Any) -> int:
        """How many are still in the box."""
        counts, out, left = self._inventory.counts, self._out, 0
        for slot in self._inventory.select(component, columns):
            if counts[slot] > out[slot]:
                left += counts[slot] - out[slot]
        return left

    def remaining(self, component: str, /, *read: str, **columns: Any) -> list[Any]:
        """An entry for each copy still in the box, to draw from: its key, or the named columns."""
        self._touch(component)
        counts, out = self._inventory.counts, self._out
        readings = self._inventory.readings(component, read, columns)
        return [value for slot, value in readings for _ in range(counts[slot] - out[slot])]

    def take(self, component: str, count: int = 1, /, **columns: Any) -> None:
        """Take pieces out. A plentiful supply never refuses; ask `left` before taking from any other."""
        inventory, out, peak = self._inventory, self._out, self._peak
        slots = inventory.require(component, columns)
        if count < 0:
            raise ValueError(f"cannot take {count} of {selection(component, columns)}")
        wanted = count
        for slot in slots:
            spare = inventory.counts[slot] - out[slot]
            if spare > 0:
                out[slot] += spare if spare < wanted else wanted
                if out[slot] > peak[slot]:
                    peak[slot] = out[slot]
                wanted -= spare
                if wanted <= 0:
                    break
        if wanted > 0:
            if component not in inventory.plentiful:
                message = (
                    f"the rules take {count} of {selection(component, columns)} with {count - wanted} left"
                )
                found = inventory.components[component]
                where = found.lines.get("count", found.where)
                raise BoxError("too-few", f"{message} in the box; print more", component, where)
            out[slots[0]] += wanted
            peak[slots[0]] = max(peak[slots[0]], out[slots[0]])
        total = inventory.totals[component]
        out[total] += count
        if out[total] > peak[total]:
            peak[total] = out[total]

    def put_back(self, component: str, count: int = 1, /, **columns: Any) -> None:
        inventory, out = self._inventory, self._out
        slots = inventory.require(component, columns)
        first, owed = slots[0], count
        if len(slots) > 1 and out[first] > inventory.counts[first]:
            # Pieces taken beyond the printed count go back first.
            lent = min(owed, out[first] - inventory.counts[first])
            out[first] -= lent
            owed -= lent
        for slot in reversed(slots):
            returned = out[slot] if out[slot] < owed else owed
            out[slot] -= returned
            owed -= returned
        if owed or count < 0:
            raise ValueError(f"cannot put back {count} of {selection(component, columns)}: fewer were taken")
        out[inventory.totals[component]] -= count

    def held(self, component: str, pile: Hashable, /, **columns: Any) -> int:
        """What a pile of tokens is worth. A pile's name is yours to choose: a seat, a square."""
        slots, _ = self._inventory.denominations(component, columns)
        return self._piles.get(slots, _NO_PILES).get(pile, 0)

    def piles(self, component: str, /, **columns: Any) -> Mapping[Any, int]:
        """Every pile that is not empty, with its worth."""
        slots, _ = self._inventory.denominations(component, columns)
        return self._piles.get(slots, _NO_PILES).copy()

    def gain(self, component: str, pile: Hashable, amount: int, /, **columns: Any) -> None:
        """Add to a pile, using any denominations that add up. If none do, a shortage is recorded."""
        if amount:
            self._change(component, pile, amount, columns)

    def pay(self, component: str, pile: Hashable, amount: int, /, **columns: Any) -> None:
        """Return an amount from a pile to the box, taking change."""
        if amount:
            self._change(component, pile, -amount, columns)

    def _change(self, component: str, pile: Hashable, by: int, columns: Mapping[str, Any]) -> None:
        inventory, out, peak = self._inventory, self._out, self._peak
        slots, worths = inventory.denominations(component, columns)
        piles = self._piles.get(slots)
        if piles is None:
            piles = self._piles[slots] = {}
        before = piles.get(pile, 0)
        after = before + by
        if after < 0:
            raise ValueError(f"pile {pile!r} of '{component}' holds {before}, and cannot pay {-by}")
        old, new = handful(before, worths), handful(after, worths)
        if old is None or new is None:
            message = f"no tokens of {selection(component, columns)} add up to {after}; add one worth 1"
            raise BoxError("no-change", message, component, inventory.components[component].where)
        if after:
            piles[pile] = after
        else:
            del piles[pile]
        counts, enough = inventory.counts, True
        for slot, returned, taken in zip(slots, old, new, strict=True):
            out[slot] = used = out[slot] + taken - returned
            if used > counts[slot]:
                enough = False
            elif used > peak[slot]:
                peak[slot] = used
        if not enough:
            wanted, stock = tuple(out[slot] for slot in slots), tuple(counts[slot] for slot in slots)
            for slot, used in zip(slots, exchange(wanted, [*piles.values()], worths, stock), strict=True):
                peak[slot] = max(peak[slot], used)

    def _touch(self, component: str) -> None:
        if component not in self._touched:
            self._touched |= {component}


def usage(box: Box) -> Usage:
    pieces = box._inventory.pieces
    peaks = {slot: peak for slot, peak in enumerate(box._peak) if peak}
    taken_from = {pieces[slot].component for slot in peaks if slot < len(pieces)}
    piled = frozenset(pieces[slots[0]].component for slots in box._piles)
    return Usage(peaks, box._touched | taken_from, piled, box._off_track)


def taken(box: Box) -> Counter[str]:
    """By component: what was taken and not put back. Piles of tokens are not counted."""
    return Counter({name: box._out[slot] for name, slot in box._inventory.totals.items() if box._out[slot]})


def contents(box: Box) -> tuple[Any, ...]:
    """All that the rules can learn from a box, without its records."""
    piles = {slots: dict(piles) for slots, piles in box._piles.items() if piles}
    return tuple(box._out), piles


def count_out(box: Box, slot: int, change: int) -> None:
    """Records that copies of one design left the box, or came back, for rules that keep their own count."""
    out, peak, inventory = box._out, box._peak, box._inventory
    for index in (slot, inventory.totals[inventory.pieces[slot].component]):
        out[index] += change
        if out[index] > peak[index]:
            peak[index] = out[index]


def copy_into(box: Box, model: Box) -> None:
    box._out, box._peak = model._out[:], model._peak[:]
    box._piles = {slots: piles.copy() for slots, piles in model._piles.items()}
    box._touched, box._off_track = model._touched, model._off_track
