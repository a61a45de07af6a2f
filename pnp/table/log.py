"""The moves so far, in the words that one seat may read."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pnp.rules.engine import CHANCE
from pnp.table.history import History, Move

# The number of secret actions may be a secret too, so a run of them is shown as one line.
_UNCOUNTED = ("acts in secret", "something is decided in secret")


class Line(Struct, omit_defaults=True):
    seat: int | None  # whose name goes before the text; None for a whole sentence
    text: str
    times: int = 1
    secret: bool = False  # this seat knows it, and some other does not
    heading: bool = False
    number: int = 0  # as `pnp replay` counts; only with all hands open, since it counts secret moves too
    events: tuple[str, ...] = ()


def log_for(history: History, seat: int | None) -> list[Line]:
    """A seat of None reads everything."""
    opening = [
        Line(None, text, heading=heading) for text, heading in (history.set_up_news or {}).get(seat, ())
    ]
    if seat is None:
        return [*opening, *_open_lines(history.moves)]
    lines: list[Line] = []
    for line in [*opening, *(line for move in history.moves for line in _lines(move, seat))]:
        if not lines or (lines[-1].seat, lines[-1].text) != (line.seat, line.text):
            lines.append(line)
        elif line.text not in _UNCOUNTED:
            lines[-1].times += 1
    return lines


def _open_lines(moves: Iterable[Move]) -> Iterator[Line]:
    for number, move in enumerate(moves, 1):
        first, *others = _lines(move, None) or [Line(move.seat, move.saved.words)]
        first.number, first.events = number, move.events
        yield from (first, *others)


def _lines(move: Move, seat: int | None) -> list[Line]:
    if move.news is not None:
        return [Line(None, text, heading=heading) for text, heading in move.news[seat]]
    if seat in move.hidden_from:
        return [Line(move.seat, move.secret_words or _UNCOUNTED[move.seat == CHANCE])]
    return [Line(move.seat, move.saved.words, secret=bool(move.hidden_from))]
