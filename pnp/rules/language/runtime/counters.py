"""Changes to counters that the box must record, and changes to who is out."""

from typing import Any

from pnp.model.cell import plain
from pnp.rules.language.layout import LAST, NEXT, OUT, RINGS
from pnp.rules.language.runtime.faults import fail
from pnp.rules.language.runtime.values import as_whole
from pnp.rules.language.state import State
from pnp.rules.language.things import BLANK, Copy, Player, Space


def store(s: State, index: int, value: Any) -> None:
    """Sets a counter that may have a `track` or `tokens`."""
    counter = s.layout.slot_at[index].counter
    if counter.tokens:
        amount = as_whole(value)
        if amount < 0:
            fail("cannot-pay", f"'{counter.name}' is made of tokens, so it cannot be {amount}")
        s.box.gain(counter.tokens, index, amount - s.box.held(counter.tokens, index))
    if counter.track:
        board, _, name = counter.track.partition(".")
        mark = value.space.value if isinstance(value, Space) else plain(value)
        s.box.mark(board, mark if isinstance(mark, int | float | str | None) else str(mark), name or None)
    s.values[index] = value


def note_count(s: State, index: int, value: Any, is_set: bool) -> None:
    """Before the counter changes."""
    slot = s.layout.slot_at[index]
    hidden_with_it = s.known[slot.owner.id] if s.known and isinstance(slot.owner, Copy) else slot.seen
    s.note("count", value, slot.seen & hidden_with_it, before=s.values[index], slot=slot, is_set=is_set)


def set_out(s: State, player: Player, out: bool) -> None:
    values = s.values
    values[OUT + player.i] = out
    values[RINGS] = s.layout.rings(values[OUT : OUT + len(s.layout.players)])


def next_player(s: State) -> Player | None:
    """Whose turn it is, if `next` has been set or someone is out. None if all are."""
    values = s.values
    wanted, values[NEXT] = values[NEXT], BLANK
    ring = values[RINGS][wanted.i if wanted else (values[LAST].i + 1) % len(s.layout.players)]
    return ring.seats[0] if ring.seats else None
