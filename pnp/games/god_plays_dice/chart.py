"""The printed hexes as bits of an integer, so that a whole set of them takes a step in one shift."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pnp.model.spaces import Space, Spaces

Hex = int  # one bit; 0 is off the board
Hexes = int  # any number of bits

HOME, MIRACLE = "home", "miracle"
_AXIAL = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))  # in the order of Space.steps
FACINGS = range(len(_AXIAL))


@dataclass(frozen=True, eq=False)
class Chart:
    hexes: dict[str, Hex]  # by label
    labels: dict[Hex, str]
    steps: dict[Hex, tuple[Hex, ...]]  # by facing
    neighbours: dict[Hex, Hexes]
    off_centre: dict[Hex, int]  # in half hexes, east or west of the top hex
    rows: dict[Hex, int]  # from 0 at the bottom
    constellations: dict[Hex, int]  # from 0 at the bottom
    regions: dict[str, Hexes]
    stride: int  # how many bits a step south-east moves a hex; a step east moves it one
    whole: Hexes
    home: Hexes
    miracle: Hex
    star_hexes: Hexes  # where a star may stand
    west: Hexes  # each row's first hex
    east: Hexes

    def around(self, hexes: Hexes) -> Hexes:
        """Every hex that is beside one of these."""
        stride = self.stride
        rightward, leftward = hexes | hexes << 1, hexes | hexes >> 1
        return (hexes << 1 | hexes >> 1 | leftward << stride | rightward >> stride) & self.whole

    def joined(self, start: Hexes, within: Hexes) -> Hexes:
        """These hexes, and all of `within` that a chain of neighbours links to them."""
        stride = self.stride
        while True:
            rightward, leftward = start | start << 1, start | start >> 1
            grown = start | (rightward | leftward | leftward << stride | rightward >> stride) & within
            if grown == start:
                return start
            start = grown

    def named(self, hexes: Hexes) -> list[str]:
        return [self.labels[one] for one in each(hexes)]


def each(hexes: Hexes) -> Iterator[Hex]:
    """Row by row from the top left."""
    while hexes:
        yield (one := hexes & -hexes)
        hexes ^= one


def first(hexes: Hexes) -> Hex:
    return hexes & -hexes


def turned(facing: int, sixths: int) -> int:
    return (facing + sixths) % len(FACINGS)


def chart_of(spaces: Spaces) -> Chart:
    places = _places(spaces)
    left, top = (min(axis) for axis in zip(*places.values(), strict=True))
    stride = max(q for q, _ in places.values()) - left + 2  # a spare column stops a shift from wrapping
    bits = [1 << (q - left + (r - top) * stride) for _, (q, r) in sorted(places.items())]

    def where(test: Callable[[Space], bool]) -> Hexes:
        return sum(bits[space.index] for space in spaces if test(space))

    regions: dict[str, Hexes] = {}
    for space in spaces:
        regions[space.region] = regions.get(space.region, 0) | bits[space.index]
    return Chart(
        hexes={space.label: bits[space.index] for space in spaces},
        labels={bits[space.index]: space.label for space in spaces},
        steps={bits[s.index]: tuple(0 if to is None else bits[to] for to in s.steps) for s in spaces},
        neighbours={bits[s.index]: sum(bits[to] for to in s.steps if to is not None) for s in spaces},
        off_centre={bits[index]: abs(2 * q + r) for index, (q, r) in places.items()},
        rows={bits[space.index]: spaces[-1].row - space.row for space in spaces},
        constellations=dict(zip(bits, _constellations(spaces), strict=True)),
        regions=regions,
        stride=stride,
        whole=sum(bits),
        home=regions[HOME],
        miracle=regions[MIRACLE],
        star_hexes=where(lambda space: space.region not in (HOME, MIRACLE)),
        west=where(lambda space: space.index == 0 or spaces[space.index - 1].row != space.row),
        east=where(lambda space: space is spaces[-1] or spaces[space.index + 1].row != space.row),
    )


def _places(spaces: Spaces) -> dict[int, tuple[int, int]]:
    """Axial coordinates by index, found by walking the printed steps."""
    places, reached = {0: (0, 0)}, [0]
    for index in reached:
        q, r = places[index]
        for (across, down), to in zip(_AXIAL, spaces[index].steps, strict=True):
            if to is not None and to not in places:
                places[to] = (q + across, r + down)
                reached.append(to)
    return places


def _constellations(spaces: Spaces) -> list[int]:
    """Home counts with the lowest constellation, and the Miracle Point with the highest."""
    rising = [space.region for space in reversed(spaces.spaces) if space.region not in (HOME, MIRACLE)]
    order = {region: number for number, region in enumerate(dict.fromkeys(rising))}
    order |= {HOME: 0, MIRACLE: len(order) - 1}
    return [order[space.region] for space in spaces]
