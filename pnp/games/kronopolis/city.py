"""What never changes in a game: the rule values, the printed timeline and the buildings' designs."""

from dataclasses import dataclass
from typing import Annotated, Final

from msgspec import Struct

from pnp.rules.box import Box
from pnp.rules.values import Range, RuleError

PERIODS: Final = ("past", "present", "future")
EFFECTS: Final = ("yield", "refine", "anchor", "steer", "travel", "stabilize")
KRONOLIUM: Final = "Kronolium"
KRONOLIUM_FACE: Final = "K"

Square = str  # its printed label, such as "4c"
Pile = dict[str, int]  # by material, or KRONOLIUM


@dataclass(frozen=True)
class Rules:
    eras: Annotated[int, Range(len(PERIODS))]
    laps: Annotated[int, Range(1)]
    workers: Annotated[int, Range(1)]
    worker_cost: Annotated[int, Range(0)]
    pile_limit: Annotated[int, Range(1)]
    fuel_per_turn: Annotated[int, Range(1)]

    def __post_init__(self) -> None:
        if self.eras % len(PERIODS):
            raise RuleError(
                "eras", "the three periods share the eras equally, and each has a side of the die"
            )

    @property
    def turns(self) -> int:
        return self.eras * self.laps


class Design(Struct, frozen=True):
    """A kind of building, as its tile describes it."""

    period: str
    name: str
    effect: str
    cost: int
    power: int


class Place(Struct, frozen=True):
    period: str
    era: int
    row: int  # from 1 at the top


class City(Struct, frozen=True):
    places: dict[Square, Place]  # left to right, and top to bottom within an era
    eras: dict[int, tuple[Square, ...]]  # top first
    squares: dict[str, tuple[Square, ...]]  # by period, as are the rest
    designs: dict[str, dict[str, Design]]
    materials: dict[str, str]

    def below(self, square: Square) -> tuple[Square, ...]:
        place = self.places[square]
        return self.eras[place.era][place.row :]


def read_city(box: Box) -> City:
    spaces = sorted(box.spaces("timeline", "squares"), key=lambda space: (space.column, space.row))
    places = {space.label: Place(space.region, space.column, space.row) for space in spaces}
    eras: dict[int, tuple[Square, ...]] = {}
    for square, place in places.items():
        eras[place.era] = (*eras.get(place.era, ()), square)
    return City(
        places,
        eras,
        squares={period: tuple(s for s in places if places[s].period == period) for period in PERIODS},
        designs={period: _designs(box, period) for period in PERIODS},
        materials={period: box.pieces("resources", period=period)[0]["material"] for period in PERIODS},
    )


def _designs(box: Box, period: str) -> dict[str, Design]:
    return {
        tile["name"]: Design(period, tile["name"], tile["effect"], tile["cost"], tile["power"])
        for tile in box.pieces("buildings", period=period)
    }


def periods_ahead(period: str, reach: int) -> tuple[str, ...]:
    """Time is a loop: the past comes after the future."""
    index = PERIODS.index(period)
    return (*PERIODS[index + 1 :], *PERIODS[:index])[:reach]


def materials_in(pile: Pile) -> int:
    return sum(pile.values()) - pile.get(KRONOLIUM, 0)
