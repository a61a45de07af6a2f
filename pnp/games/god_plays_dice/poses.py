"""A pose is a hex with a facing. Six sets of hexes side by side in one integer hold any number of poses."""

from functools import lru_cache

from pnp.games.god_plays_dice.chart import FACINGS, Chart, Hexes

Poses = int


class Compass:
    """Moves poses about one chart. A move may leave bits off the board, for the next mask to clear."""

    def __init__(self, chart: Chart) -> None:
        self._whole, self._stride = chart.whole, chart.stride
        self._width = chart.whole.bit_length() + chart.stride  # the margin keeps a step within its own lane
        self._lanes = [chart.whole << self._width * facing for facing in FACINGS]
        self.every_way = sum(1 << self._width * facing for facing in FACINGS)  # times hexes gives poses

    def poses(self, hexes: Hexes, facing: int | None) -> Poses:
        return hexes * self.every_way if facing is None else hexes << self._width * facing

    def hexes(self, poses: Poses) -> Hexes:
        width = self._width
        poses |= poses >> 3 * width
        return (poses | poses >> width | poses >> 2 * width) & self._whole

    def astern(self, poses: Poses) -> Poses:
        """One step back, with the same facing."""
        (ne, e, se, sw, w, nw), stride = self._lanes, self._stride
        return (
            (poses & ne) << stride - 1
            | (poses & e) >> 1
            | (poses & se) >> stride
            | (poses & sw) >> stride - 1
            | (poses & w) << 1
            | (poses & nw) << stride
        )

    def veered(self, poses: Poses) -> Poses:
        """Turned 60° to either side."""
        width = self._width
        return poses << width | poses >> width | poses << 5 * width | poses >> 5 * width


@lru_cache(maxsize=8)
def compass_of(chart: Chart) -> Compass:
    return Compass(chart)
