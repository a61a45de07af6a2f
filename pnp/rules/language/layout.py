"""Numbers everything in a game at one player count, and gives each counter and zone its place in a state."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, Final

from msgspec import Struct

from pnp.model.game import Component
from pnp.model.play import Counter, Play, Zone
from pnp.rules.language.boards import Board
from pnp.rules.language.things import Copy, Design, Owner, Place, Player, Slot, Space

# The first slots of a state's `values`.
ME, TURN, ROUND, NEXT, LAST = range(5)  # LAST is whoever last had a turn
ENDING = 5  # a mask of the turn, round and phases that a called action or cell has ended
RINGS = 6  # a Ring for each player
HAS_CHOSEN = 7
NOWHERE = 8  # a number that no counter can hold, for the edge of a board
OUT = 9  # one for each player

BOX: Final = 0  # the first of a state's `zones`
PLAYER: Final = "player"


def spaces_family(component: str, name: str) -> str:
    return f"space:{component}.{name}"


def family_of(thing: Any) -> str:
    """Owners of one family have the same zones and counters."""
    if isinstance(thing, Space):
        return spaces_family(thing.board, thing.set)
    if isinstance(thing, Copy | Design):
        return f"copy:{thing.piece.component}"
    return PLAYER if isinstance(thing, Player) else ""


class Ring(Struct, frozen=True, eq=False):
    """The players who are still in the game, as seen from one seat."""

    seats: list[Player]
    rivals: list[Player]
    left: Player
    right: Player


class Layout:
    """`families` gives the family that owns each zone and counter, or "" if it is shared."""

    def __init__(
        self, play: Play, components: Mapping[str, Component], players: int, families: Mapping[str, str]
    ) -> None:
        self.play, self.components, self.families = play, components, families
        self.everyone = (1 << players) - 1
        self.surely_a_piece = 1 << players  # in a working name's mask: everyone knows that it holds a piece
        self.players = [Player(i, i + 1, 1 << i) for i in range(players)]
        self.roles = {name: role.values[:players] for name, role in play.roles.items()}
        pieces = [piece for component in components.values() for piece in component.pieces]
        slots = [slot for slot, piece in enumerate(pieces) if piece.count]
        self.designs = [Design(n, pieces[slot], slot) for n, slot in enumerate(slots)]
        self.designs_of: dict[str, list[Design]] = {name: [] for name in components}
        self.copies_of: dict[str, list[Copy]] = {name: [] for name in components}
        self.copies_like = [self._add_copies(design, ids) for ids in [count()] for design in self.designs]
        self.copies = [copy for copies in self.copies_like for copy in copies]
        self.board_of = {
            spaces_family(name, printed.name): Board(name, printed)
            for name, designs in self.designs_of.items()
            for printed in (designs[0].piece.spaces.values() if designs else ())
        }
        self.first: dict[str, int] = {}  # by name, the index of the first owner's zone or counter
        self.places = [Place(BOX, Zone("box", play.where, seen_by="nobody"), None, 0)]
        self.counters: list[Slot] = []
        self._place_zones_and_counters()
        self._rings: dict[tuple[Any, ...], tuple[Ring, ...]] = {}

    def _add_copies(self, design: Design, ids: "count[int]") -> list[Copy]:
        piece, others = design.piece, self.copies_of[design.piece.component]
        copies = [
            Copy(next(ids), len(others) + k, design.n, design, piece, k + 1) for k in range(piece.count)
        ]
        self.designs_of[piece.component].append(design)
        others += copies
        return copies

    def _place_zones_and_counters(self) -> None:
        for zone in self.play.zones.values():
            self.first[zone.name] = len(self.places)
            for owner in self.owners(self.families[zone.name]):
                self.places.append(Place(len(self.places), zone, owner, self._seen(zone, owner)))
        self.size = OUT + len(self.players)  # of `values`, before the working names
        for counter in self.play.counters.values():
            self.first[counter.name] = self.size
            for owner in self.owners(self.families[counter.name]):
                self.counters.append(Slot(self.size, counter, owner, self._seen(counter, owner)))
                self.size += 1
        self.seen = [place.seen for place in self.places]
        self.slot_at = {slot.index: slot for slot in self.counters}
        self.hidden_counters = [slot for slot in self.counters if slot.seen != self.everyone]
        self.slots_of: dict[Copy, list[int]] = {}
        self.places_of: dict[Copy, list[int]] = {}
        for owned, entries in ((self.slots_of, self.counters), (self.places_of, self.places)):
            for entry in entries:
                if isinstance(entry.owner, Copy):
                    owned.setdefault(entry.owner, []).append(entry.index)

    def _seen(self, declared: Zone | Counter, owner: Owner) -> int:
        if declared.seen_by == "all":
            return self.everyone
        return owner.bit if declared.seen_by == "owner" and isinstance(owner, Player) else 0

    @property
    def boards(self) -> dict[tuple[str, str], list[Space]]:
        found = (board.spaces for board in self.board_of.values())
        return {(spaces[0].board, spaces[0].set): spaces for spaces in found if spaces}

    def owners(self, family: str) -> Sequence[Owner]:
        if family in self.board_of:
            return self.board_of[family].spaces
        if family == PLAYER:
            return self.players
        return self.copies_of.get(family.partition(":")[2], []) if family else [None]

    def rings(self, out: Sequence[Any]) -> tuple[Ring, ...]:
        key = tuple(out)
        if key not in self._rings:
            self._rings[key] = tuple(self._ring(player, out) for player in self.players)
        return self._rings[key]

    def _ring(self, player: Player, out: Sequence[Any]) -> Ring:
        seats = [other for other in self.players[player.i :] + self.players[: player.i] if not out[other.i]]
        rivals = [other for other in seats if other is not player]
        return Ring(seats, rivals, *((rivals[0], rivals[-1]) if rivals else (player, player)))
