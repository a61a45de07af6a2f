"""Sorts cutouts into piles that can share a grid, settling each one's back, bleed and tiles."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from pnp.display.drawing import Cutout, Drawing
from pnp.model import limits
from pnp.model.findings import Finding, GameError, Severity, error
from pnp.model.game import Material
from pnp.model.geometry import Area, rectangle
from pnp.model.printing import PrintOptions
from pnp.sheets.frames import folded_frames, plain_frames
from pnp.sheets.near_miss import near_miss
from pnp.sheets.packing import Lot
from pnp.sheets.sheet import Cutting, Style
from pnp.sheets.tiling import Tiling, cutout_id, equal_tilings, still_fits

_BLEED_GUTTER = 1.5  # of white between two bleeds, for the crop marks
_OUTLINE_GAP = 2.0  # for scissors between shaped pieces
_TILE_GAP = 8.0


class Stack(Struct, frozen=True):
    """Copies of one cutout."""

    cutout: Cutout
    copies: int
    material: Material
    tiles: frozenset[int] | None = None  # if it is tiled, print only the tiles of these indexes


def too_many_pages(needed: str, stacks: Iterable[tuple[Cutout, int]]) -> GameError:
    """It points at the piece that takes the most paper."""
    largest, _ = max(stacks, key=lambda stack: stack[0].front.width * stack[0].front.height * stack[1])
    message = (
        f"the pieces need {needed} pages, and the limit is {limits.PAGES:,}; "
        "lower the counts, print a part with --only, or choose a larger --paper"
    )
    return error("too-many-pages", message, largest.piece.where)


def _has_straight_sides(drawing: Drawing) -> bool:
    """Whether it is cut out with straight cuts, apart from any rounded corners."""
    if drawing.rectangular or not drawing.cut:
        return True
    radius = drawing.cut[0][1]
    return (
        radius <= min(drawing.width, drawing.height) / 4
        and len(drawing.cut) in (5, 10)
        and drawing.cut == rectangle(Area(0.0, 0.0, drawing.width, drawing.height), radius)
    )


class Sorter:
    def __init__(
        self, options: PrintOptions, tilings: Mapping[str, Tiling], chosen: Mapping[str, Tiling]
    ) -> None:
        """`tilings` are those already printed. `chosen` ones replace even tiles where new ones are needed."""
        self.options = options
        plain = plain_frames(options)
        folded = folded_frames(options) if options.backs == "fold" else []
        self.frames = {frame.room: frame for frame in plain + folded}
        self.piles: dict[Material, dict[Style, list[Cutout]]] = defaultdict(lambda: defaultdict(list))
        self.tilings: dict[str, Tiling] = {}
        self.missing_backs: list[Cutout] = []
        self.loose_backs: list[Cutout] = []
        self.findings: dict[tuple[str, str], Finding] = {}
        self.newly_tiled: list[Cutout] = []
        self._recorded, self._chosen = tilings, chosen
        self.rooms = tuple(frame.room for frame in plain)
        self._folded = tuple(frame.room for frame in folded)
        self._styles: dict[tuple[float, float, bool, bool, bool], Style | None] = {}
        self._sheet_area = max(room.width * room.height for room in self.rooms)
        self._sheets = 0.0  # the fewest that could hold what has been added
        self.stacks: list[tuple[Cutout, int]] = []

    def add(self, stack: Stack) -> None:
        self.stacks.append((stack.cutout, stack.copies))
        cutout = stack.cutout
        backed = cutout.back is not None
        if backed and (self.options.backs == "none" or (self.options.sleeves and cutout.back_is_decoration)):
            self.missing_backs.append(cutout)
            backed = False
        if backed and self.options.backs == "fold" and not self._folds(cutout.front):
            self.loose_backs.append(cutout)
            self._file(stack, cutout, False)
            self._file(stack, cutout.loose_back(), False)
        else:
            self._file(stack, cutout, backed)

    def lot(self, style: Style, count: int) -> Lot:
        if style.backed:
            rooms = self._folded or self.rooms
        else:
            rooms = self.rooms if style.creased or style.tile else self.rooms + self._folded
        gaps = {"straight": _BLEED_GUTTER if style.bleed else 0.0, "outline": _OUTLINE_GAP, "tile": _TILE_GAP}
        window = style.window
        return Lot(
            window.width, window.height, count, rooms, gaps[style.cutting] / 2, 0 if style.backed else 1
        )

    def _folds(self, front: Drawing) -> bool:
        both = 2 * self.options.bleed
        return any(room.holds(front.width + both, front.height + both) for room in self._folded)

    def _file(self, stack: Stack, cutout: Cutout, backed: bool) -> None:
        front = cutout.front
        kind = (front.width, front.height, _has_straight_sides(front), backed, bool(front.folds))
        if kind not in self._styles:
            self._styles[kind] = self._style(*kind)
        style = self._styles[kind]
        tiling = self._tiling(stack, cutout, style is None) if style is None or self._recorded else None
        if tiling:
            self._file_tiles(stack, cutout, backed, tiling)
        elif style:
            if style.bleed < self.options.bleed:
                problem = f"leaves room on this paper for only {style.bleed:.1f} mm of bleed"
                self._report(
                    "less-bleed", cutout, f"{problem}; choose a larger --paper to get the full bleed"
                )
            self._pile(stack, cutout, style)

    def _style(
        self, width: float, height: float, straight: bool, backed: bool, creased: bool
    ) -> Style | None:
        """None if it needs tiles. A piece that fits the page gives up bleed rather than be tiled."""
        spare = max(
            min(room.width - across, room.height - down)
            for room in self.rooms
            for across, down in ((width, height), (height, width))
        )
        if not any(room.holds(width, height) for room in self.rooms):
            return None
        bleed = min(self.options.bleed, max(0.0, spare / 2))
        cutting: Cutting = "straight" if straight else "outline"
        return Style(Area(0.0, 0.0, width, height).grown(bleed), bleed, cutting, backed, creased)

    def _tiling(self, stack: Stack, cutout: Cutout, needed: bool) -> Tiling | None:
        recorded, bleed = self._recorded.get(cutout_id(cutout)), self.options.bleed
        if recorded and still_fits(recorded, cutout.front, self.rooms, bleed):
            return recorded
        if recorded:
            problem = "no longer fits the tiles that it was printed on, so all of it is printed again"
            self._report("tiling-changed", cutout, problem)
        if not needed:
            return None
        if cutout is not stack.cutout and (front := self.tilings.get(cutout_id(stack.cutout))):
            return front.mirrored()  # so that each tile of a loose back lies behind one of the front's
        even = equal_tilings(cutout.front, self.rooms, bleed)[0][0]
        if not (tiling := self._printed_tiling(cutout, even)):
            self.newly_tiled.append(cutout)
            tiling = self._chosen.get(cutout_id(cutout), even)
        if advice := near_miss(cutout.front, self.options, tiling.columns * tiling.rows):
            self._report("just-too-large", cutout, advice, "note")
        return tiling

    def _printed_tiling(self, cutout: Cutout, even: Tiling) -> Tiling | None:
        """One that suits this paper: its tiles fit, and are no more than are needed."""
        name, bleed = cutout_id(cutout), self.options.bleed
        for seams in (seams for seams in self.options.printed_seams if seams.cutout == name):
            tiling = Tiling(seams.xs, seams.ys, seams.overlap)
            is_few = tiling.columns * tiling.rows <= even.columns * even.rows
            if is_few and still_fits(tiling, cutout.front, self.rooms, bleed):
                return tiling
        return None

    def _file_tiles(self, stack: Stack, cutout: Cutout, backed: bool, tiling: Tiling) -> None:
        if tiling.columns * tiling.rows > limits.PAGES:
            problem = f"{cutout.piece.label} needs more than {limits.PAGES:,} tiles; choose a larger --paper"
            raise error("too-many-pages", problem, cutout.piece.where)
        name, bleed = cutout_id(cutout), self.options.bleed
        self.tilings[name] = tiling
        # Reprinted tiles must join those that are already printed. A loose back's tiles are mirrored.
        wanted = stack.tiles if self._recorded.get(name, tiling) == tiling else None
        if wanted is not None and cutout is not stack.cutout:
            wanted = frozenset(i + tiling.columns - 1 - 2 * (i % tiling.columns) for i in wanted)
        for tile in tiling.tiles(cutout.front):
            if wanted is None or tile.index in wanted:
                style = Style(tile.window(bleed), bleed, "tile", backed, bool(cutout.front.folds), tile)
                self._pile(stack, cutout, style)

    def _pile(self, stack: Stack, cutout: Cutout, style: Style) -> None:
        """Stops once the area alone passes the page limit, since packing so many would take minutes."""
        self._sheets += style.window.width * style.window.height * stack.copies / self._sheet_area
        if self._sheets > limits.PAGES:
            raise too_many_pages(f"at least {math.ceil(self._sheets):,}", self.stacks)
        self.piles[stack.material][style] += [cutout] * stack.copies

    def _report(self, code: str, cutout: Cutout, problem: str, severity: Severity = "warning") -> None:
        """Once for a component, however many rows it has."""
        piece = cutout.piece
        message = f"{piece.label} {problem}"
        finding = Finding(severity, code, message, piece.where, component=piece.component, piece=piece.key)
        self.findings.setdefault((code, piece.component), finding)
