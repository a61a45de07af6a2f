"""What the table needs to know about a game's rules that never changes: its boards, dice and markers."""

from collections.abc import Iterator
from functools import lru_cache

from pnp.model.findings import Finding, suggest
from pnp.model.game import Piece
from pnp.model.play import Counter, Zone
from pnp.model.scene import chip
from pnp.model.spaces import Spaces
from pnp.rules.language.layout import PLAYER, spaces_family
from pnp.rules.language.program import Program

_PILE_WORDS = ("discard", "trash", "grave", "past", "spent", "used")
_ROLLED = ("die", "dial", "pyramid")
_SMALLEST_MAIN_BOARD = 100.0  # millimetres across


class TablePlan:
    def __init__(self, program: Program) -> None:
        layout = self._layout = program.layout
        play, self.keys = layout.play, layout.play.table
        self.pieces = {
            name: [design.piece for design in designs]
            for name, designs in layout.designs_of.items()
            if designs
        }
        self.zones = [zone for zone in play.zones.values() if zone.name not in self.keys.hide]
        self.counters = [counter for counter in play.counters.values() if counter.name not in self.keys.hide]
        dealt = {name for zone in play.zones.values() for name in zone.start}
        loose = {
            name: pieces[0] for name, pieces in self.pieces.items() if name not in {*self.keys.hide, *dealt}
        }
        kinds = {name: layout.components[name].kind for name in loose}
        used = {*program.named, *(counter.track.partition(".")[0] for counter in self.counters)}
        self.boards = [
            name for name in loose if name in used and kinds[name] == "board" and loose[name].spaces
        ]
        self.dice = [loose[name] for name in loose if name in program.named and kinds[name] in _ROLLED]
        self.aids = [
            loose[name]
            for name in loose
            if name not in (*program.named, *self.boards) and kinds[name] in ("card", "board")
        ]

    def is_main(self, name: str) -> bool:
        """Whether a board or a zone gets most of the room."""
        if self.keys.main or name not in self.boards:
            return name in self.keys.main
        shape = self.pieces[name][0].faces["front"].shape
        return min(shape.width, shape.height) >= _SMALLEST_MAIN_BOARD

    def is_piled(self, zone: Zone) -> bool:
        if zone.name in (*self.keys.piles, *self.keys.spread):
            return zone.name in self.keys.piles
        is_shuffled_back = any(other.refill == zone.name for other in self._layout.play.zones.values())
        return zone.seen_by == "nobody" or is_shuffled_back or any(word in zone.name for word in _PILE_WORDS)

    def track_of(self, counter: Counter) -> tuple[str, Spaces] | None:
        """The board on which a counter is marked, and the set of spaces."""
        board, _, name = counter.track.partition(".")
        if board not in self.boards:
            return None
        sets = self.pieces[board][0].spaces
        return board, sets[name] if name else next(iter(sets.values()))

    def is_personal(self, board: str) -> bool:
        """Whether each player has a copy of a board, on which only their own counters are marked."""
        tracked = [one for one in self.counters if one.track.partition(".")[0] == board]
        copies = sum(piece.count for piece in self.pieces[board])
        return (
            bool(tracked)
            and all(one.per == PLAYER for one in tracked)
            and copies >= len(self._layout.players) > 1
        )

    def copy_for(self, component: str, seat: int) -> Piece:
        designs = self.pieces[component]
        return designs[seat % len(designs)]

    def marker(self, board: str, spaces: Spaces, seat: int | None, text: str) -> Piece:
        """A piece that the spaces are made to hold, unless zones or counters put those there; else a chip."""
        is_taken = spaces_family(board, spaces.name) in self._layout.families.values()
        held = [name for name in spaces.holds if name in self.pieces and not is_taken]
        return self.copy_for(held[0], seat or 0) if held else chip(text)

    def has_zones(self, board: str) -> bool:
        return any(self._layout.families[zone.name].startswith(f"space:{board}.") for zone in self.zones)


def wrong_table_names(program: Program) -> Iterator[Finding]:
    play, components = program.layout.play, program.layout.components
    boards = [
        name for name, component in components.items() if any(piece.spaces for piece in component.pieces)
    ]
    shared_zones = [zone.name for zone in play.zones.values() if not zone.per]
    for key, names, kinds, known in (
        (
            "hide",
            play.table.hide,
            "zone, counter, role or component",
            [*play.zones, *play.counters, *play.roles, *components],
        ),
        ("main", play.table.main, "board or shared zone", [*boards, *shared_zones]),
        ("piles", play.table.piles, "zone", list(play.zones)),
        ("spread", play.table.spread, "zone", list(play.zones)),
    ):
        for name in (name for name in names if name not in known):
            message = f"table.{key}: there is no {kinds} called '{name}'; {suggest(name, known)}"
            yield Finding("error", "unknown-name", message, play.lines.get(f"table.{key}", play.where))


@lru_cache(maxsize=8)
def plan_of(program: Program) -> TablePlan:
    return TablePlan(program)
