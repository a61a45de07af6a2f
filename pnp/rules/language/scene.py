"""The Scene of a game with `play` rules, derived from its zones, counters and spaces."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from pnp.expressions.english.grammar import readable
from pnp.model.play import Counter, Zone
from pnp.model.scene import Role, Shown, Tray, chip
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.layout import OUT
from pnp.rules.language.table_plan import plan_of
from pnp.rules.language.things import PIECES, Copy, Owner, Place, Player, Slot, Space, shown
from pnp.rules.on_table import space_marked, tokens

_MOST_FANNED = 10  # face-down cards in a hand; more make a pile
_FAN_SCALE = 0.75
_ROOMY = 3.0  # a space this many times as wide as a piece has words or art to keep clear
_MOST_DICE = 8
_CHIP_LETTERS = 3


def name_of(state: PlayEngine, copy: Copy, place: Place) -> str:
    """Copies that the rules cannot tell apart share a name."""
    layout = state.layout
    counters = [state.values[index] for index in layout.slots_of.get(copy, ())]
    carries = copy.id if any(state.zones[index] for index in layout.places_of.get(copy, ())) else ""
    return f"{place.index} {copy.n} {counters} {carries}"


def _title(declared: Zone | Counter) -> str:
    text = declared.title or readable(declared.name)
    return text[:1].upper() + text[1:]


def _text(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else shown(value)


def _aside(one: Shown, space: Space) -> Shown:
    room, faces = space.space.shape, list(one.piece.faces.values())
    if not faces or room.name != "rect" or room.width < _ROOMY * faces[0].shape.width:
        return one
    size = faces[0].shape
    return replace(one, offset=((room.width - size.width) / 2 - 1, max(room.height - size.height, 0) / 2 - 1))


class Arranger:
    """Makes the trays for one seat, or with all hands open for None."""

    def __init__(self, state: PlayEngine, seat: int | None) -> None:
        self._state, self._seat, self._plan = state, seat, plan_of(state.program)
        layout, zones, counters = state.layout, {*map(id, self._plan.zones)}, {*map(id, self._plan.counters)}
        self._places: dict[Owner, list[Place]] = defaultdict(list)
        self._slots: dict[Owner, list[Slot]] = defaultdict(list)
        for place in (place for place in layout.places if id(place.zone) in zones):
            self._places[place.owner].append(place)
        for slot in (slot for slot in layout.counters if id(slot.counter) in counters and self._sees(slot)):
            self._slots[slot.owner].append(slot)

    def trays(self) -> Iterator[Tray]:
        plan = self._plan
        for board in plan.boards:
            if not plan.is_personal(board):
                yield Tray("", tuple(self._board(board)), role="main" if plan.is_main(board) else "side")
        dice = (
            Shown(die, name=die.component, scale=1.4)
            for die in plan.dice
            for _ in range(min(die.count, _MOST_DICE))
        )
        yield from self._owned_trays(None, list(dice))
        for player in self._state.layout.players:
            boards = [
                one for board in plan.boards if plan.is_personal(board) for one in self._board(board, player)
            ]
            yield from self._owned_trays(player, boards)
        if plan.aids:
            yield Tray("Reference", tuple(map(Shown, plan.aids)), role="aid")

    def _sees(self, held: Place | Slot) -> bool:
        return self._seat is None or bool(held.seen >> self._seat & 1)

    def _owned_trays(self, owner: Player | None, pieces: list[Shown]) -> Iterator[Tray]:
        """A tray for each zone, and one for the counters."""
        seat = owner.i if owner else None
        for place in self._places[owner]:
            role: Role = "main" if owner is None and self._plan.is_main(place.zone.name) else "side"
            is_piled = self._plan.is_piled(place.zone)
            yield Tray(
                _title(place.zone),
                tuple(self._contents(place, is_piled)),
                (),
                seat,
                role,
                is_piled,
                place.zone.ordered,
            )
        for slot in self._slots[owner]:
            pieces += self._tokens(slot, arrange="pile")
        if (facts := tuple(self._facts(owner))) or pieces:
            yield Tray("", tuple(pieces), facts, seat)

    def _facts(self, owner: Player | None) -> Iterator[tuple[str, str]]:
        values = self._state.values
        if owner and values[OUT + owner.i]:
            yield "Out of the game", ""
        for name, by_seat in self._state.layout.roles.items() if owner else ():
            if owner and name not in self._plan.keys.hide:
                yield readable(name).capitalize(), _text(by_seat[owner.i])
        for slot in self._slots[owner]:
            if values[slot.index] != "":
                yield _title(slot.counter), _text(values[slot.index])

    def _tokens(self, slot: Slot, **placing: Any) -> list[Shown]:
        amount, denominations = self._state.values[slot.index], self._plan.pieces.get(slot.counter.tokens)
        return tokens(denominations, amount, **placing) if denominations and isinstance(amount, int) else []

    # Zones

    def _contents(self, place: Place, is_piled: bool = False, **placing: Any) -> Iterator[Shown]:
        copies = self._state.zones[place.index]
        if self._sees(place):
            for name, alike in self._grouped(place, copies, is_piled):
                yield from self._copy(alike[0], name, len(alike), placing)
        elif copies:
            piece = self._plan.pieces[min(copy.piece.component for copy in copies)][0]
            face_down = Shown(piece, count=len(copies), hidden=True, arrange="pile", **placing)
            is_hand = (
                place.zone.seen_by == "owner" and len(copies) <= _MOST_FANNED and not (placing or is_piled)
            )
            yield (
                replace(face_down, arrange="fan", scale=_FAN_SCALE, badge=str(len(copies)))
                if is_hand
                else face_down
            )

    def _grouped(self, place: Place, copies: list[Copy], is_piled: bool) -> list[tuple[str, list[Copy]]]:
        """Identical copies lie together, in the order of their rows, unless the zone keeps an order."""
        if place.zone.ordered:
            return [(name_of(self._state, copy, place), [copy]) for copy in copies]
        on_top = int(is_piled)
        groups: dict[str, list[Copy]] = defaultdict(list)
        for copy in (*copies[:on_top], *sorted(copies[on_top:], key=lambda copy: copy.n)):
            groups[name_of(self._state, copy, place)].append(copy)
        return list(groups.items())

    def _copy(self, copy: Copy, name: str, count: int, placing: dict[str, Any]) -> Iterator[Shown]:
        """With its own counters and zones on it."""
        marks = [slot for slot in self._slots[copy] if self._state.values[slot.index]]
        words = [self._mark_text(slot) for slot in marks if not slot.counter.tokens]
        badge = ", ".join([f"×{count}", *words] if count > 1 and words else words)
        yield Shown(copy.piece, name=name, count=count, arrange="pile", badge=badge, **placing)
        for slot in marks:
            yield from self._tokens(slot, on=name, arrange="pile")
        for place in self._places[copy]:
            yield from self._contents(place, on=name)

    def _mark_text(self, slot: Slot) -> str:
        value = self._state.values[slot.index]
        return _title(slot.counter) + ("" if value is True else f" {_text(value)}")

    # Boards

    def _board(self, board: str, owner: Player | None = None) -> Iterator[Shown]:
        name = f"{board} {owner.seat}" if owner else board
        yield Shown(self._plan.copy_for(board, owner.i if owner else 0), name=name)
        for (component, _), spaces in self._state.layout.boards.items():
            for space in spaces if component == board else ():
                yield from self._on_space(space, name)
        for player in [owner] if owner else [None, *self._state.layout.players]:
            for slot in self._slots[player]:
                yield from self._marker(slot, board, name, is_shared=owner is None)

    def _on_space(self, space: Space, board: str) -> Iterator[Shown]:
        for place in self._places[space]:
            yield from (
                _aside(one, space) if one.on == board else one
                for one in self._contents(place, on=board, at=space.space)
            )
        for slot in self._slots[space]:
            value = self._state.values[slot.index]
            if slot.counter.tokens:
                yield from self._tokens(slot, on=board, at=space.space, arrange="pile")
            elif value:
                yield Shown(
                    value.piece if isinstance(value, PIECES) else chip(self._chip_text(slot)),
                    board,
                    space.space,
                )

    def _chip_text(self, slot: Slot) -> str:
        value = self._state.values[slot.index]
        if isinstance(value, Player):
            return str(value.seat)
        return (_title(slot.counter) if value is True else _text(value))[: 2 * _CHIP_LETTERS]

    def _marker(self, slot: Slot, board: str, name: str, *, is_shared: bool) -> Iterator[Shown]:
        """For a counter on a track, or one that holds a space of a board on which the rules put no pieces."""
        value, track, plan = self._state.values[slot.index], self._plan.track_of(slot.counter), self._plan
        if track and track[0] == board:
            spaces, space = (
                track[1],
                value.space if isinstance(value, Space) else space_marked(track[1], value),
            )
        elif isinstance(value, Space) and value.board == board and not plan.has_zones(board):
            spaces, space = plan.pieces[board][0].spaces[value.set], value.space
        else:
            return
        seat = slot.owner.i if isinstance(slot.owner, Player) else None
        text = _title(slot.counter)[:_CHIP_LETTERS] if seat is None else str(seat + 1)
        piece = plan.marker(board, spaces, seat, text)
        look_alike = is_shared and seat is not None and len(plan.pieces.get(piece.component, ())) == 1
        yield Shown(piece, name, space, badge=text if look_alike else "")
