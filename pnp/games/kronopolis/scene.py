"""Kronopolis on the table. Workers that have done their job this turn are faded."""

from collections.abc import Iterator
from statistics import fmean

from pnp.games.kronopolis.actions import Action
from pnp.games.kronopolis.city import KRONOLIUM, PERIODS, Square
from pnp.games.kronopolis.engine import Kronopolis
from pnp.model.game import Piece
from pnp.model.geometry import Point
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.model.spaces import Space
from pnp.rules.on_table import OnTable, first_piece, space_marked

_BOARD = "timeline"
_DICE = (*(f"{period}_die" for period in PERIODS), "flux_die")
_WORKER_SCALE, _WORKER_OFFSET = 0.6, (10.0, -3.0)  # at the side of a square, clear of what lies on it
_JOBS = {
    "rest": "Rest",
    "gather": "Gather",
    "rebuild": "Rebuild a lost worker",
    "activate": "Activate the building",
}


class KronopolisOnTable(Kronopolis, OnTable):
    def scene(self, seat: int | None) -> Scene:
        box, squares = self.box, self._squares()
        board = (
            Shown(first_piece(box, _BOARD), name=_BOARD),
            *self._contents(squares),
            *self._workers(squares),
            *self._pawns(),
        )
        aid = first_piece(box, "aids", period=self.period)
        trays = (
            Tray("", board, role="main"),
            Tray(
                f"The {self.period} can build",
                tuple(self._tiles()),
                tuple(self.table.stock(self.period).items()),
            ),
            Tray("Dice", tuple(Shown(first_piece(box, die), name=die) for die in _DICE)),
            Tray("Reference", (Shown(aid), Shown(aid, face="back")), role="aid"),
        )
        status = f"Turn {self.turn} of {self.rules.turns}: the flux will strike {', '.join(self.exposed())}"
        return Scene(trays, self._prompt(), "" if self.is_finished() else status, step=self.step)

    def _squares(self) -> dict[Square, Space]:
        return {space.label: space for space in self.box.spaces(_BOARD, "squares")}

    def _token(self, good: str) -> Piece:
        if good == KRONOLIUM:
            return first_piece(self.box, "kronolium", value=1)
        return first_piece(self.box, "resources", material=good, value=1)

    def _contents(self, squares: dict[Square, Space]) -> Iterator[Shown]:
        table = self.table
        for square, design in table.buildings.items():
            yield Shown(
                first_piece(self.box, "buildings", period=design.period, name=design.name),
                _BOARD,
                squares[square],
            )
        for square, fuel in table.fuel.items():
            yield Shown(
                self._token(KRONOLIUM),
                _BOARD,
                squares[square],
                count=fuel,
                arrange="pile",
                scale=0.6,
                offset=(-8, 6),
            )
        for square, pile in table.piles.items():
            for good, amount in pile.items():
                scale = 0.9 if len(pile) == 1 else 0.65
                yield Shown(
                    self._token(good),
                    _BOARD,
                    squares[square],
                    f"{good} {square}",
                    amount,
                    arrange="pile",
                    scale=scale,
                    offset=(-3, 0),
                )

    def _workers(self, squares: dict[Square, Space]) -> Iterator[Shown]:
        is_working = self.step not in ("assign", "flux", "steer", "won", "lost")
        for square, worker in self.table.posted.items():
            is_active = is_working and square == self.active
            yield Shown(
                first_piece(self.box, "workers", period=worker),
                _BOARD,
                squares[square],
                scale=_WORKER_SCALE,
                offset=_WORKER_OFFSET,
                badge="now" if is_active else "",
                faded=is_working and not is_active and square not in self.waiting,
            )
        for period, pool in self.table.pools.items():
            place = self._pool_place([squares[square] for square in self.city.squares[period]])
            for worker in pool:
                yield Shown(
                    first_piece(self.box, "workers", period=worker),
                    _BOARD,
                    place,
                    scale=_WORKER_SCALE,
                    arrange="row",
                )

    def _pool_place(self, squares: list[Space]) -> Point:
        """A row below the right half of the period."""
        last = squares[-1]
        return fmean((fmean(square.x for square in squares), last.x)), last.y + last.shape.height

    def _pawns(self) -> Iterator[Shown]:
        for track, value in (("flux", self.era), ("compression", self.compression)):
            space = space_marked(self.box.spaces(_BOARD, track), value)
            yield Shown(first_piece(self.box, "pawns"), _BOARD, space, scale=0.6, offset=(9, 0))

    def _tiles(self) -> Iterator[Shown]:
        for tile in self.box.pieces("buildings", period=self.period):
            left = self.box.left("buildings", period=self.period, name=tile["name"])
            yield Shown(tile, name=f"tile {tile['name']}", count=max(left, 1), arrange="pile", faded=not left)

    def _prompt(self) -> str:
        match self.step:
            case "assign":
                return f"Put a worker of the {self.period} on a square."
            case "pay" if self.bill:
                return f"Pay {self.bill.amount} more {' or '.join(self.bill.goods)}. Pick a pile."
            case "store":
                return f"Where do you store {self.produce[1]} {self.produce[0]}?"
            case "carry":
                return f"Pick a pile to carry to the {self.destination}."
            case "land":
                return f"Where in the {self.destination} does the worker land?"
            case "steer":
                return f"The flux die shows {self.flux_roll}. Steer the flux to an era."
        return f"What does the worker on {self.active} do?"

    def clicks(self, action: Action) -> list[Click]:
        match action:
            case "carry", None:
                return [Click(label="Carry nothing")]
            case "assign" | "store" | "land" | "carry", str(square):
                return [Click(_BOARD, self._squares()[square])]
            case "build", name:
                return [Click(f"tile {name}", label=f"Build the {name}")]
            case "pay", square, good:
                return [Click(f"{good} {square}")]
            case "travel", period:
                return [Click(label=f"Travel to the {period}")]
            case "steer", era:
                return [Click(_BOARD, space_marked(self.box.spaces(_BOARD, "flux"), era))]
        return [Click(label=_JOBS[action[0]])]

    def rolled(self, action: Action) -> dict[str, object]:
        return {"flux_die" if action[0] == "roll" else f"{self.period}_die": action[-1]}
