"""The marks that show how tiles join: seams, alignment marks, names and maps."""

from collections.abc import Iterator

from pnp.display.drawing import Drawing, Group, Item, PathItem, Use
from pnp.model.colors import WHITE, Color
from pnp.model.geometry import Area, Matrix, polygon, rectangle, rotation, scaling, translation
from pnp.model.words import Words
from pnp.sheets.marks import INK, cut_line, lines_path
from pnp.sheets.strip import TEXT_SIZE, shortened
from pnp.sheets.tiling import Tile, Tiling
from pnp.text.typeset import label, text_width

_ARROW = 3.5
_MAP = 3.6
_GREY = Color(150, 150, 150)


def tile_marks(tile: Tile, name: str, say: Words) -> tuple[Item, ...]:
    """In the drawing's coordinates. All but the seam's hairline lies in the overlap, which ends up hidden."""
    flaps: list[Item] = []
    for matrix, length, neighbour, trimmed in _seams(tile):
        action = say("tile-cut-off" if trimmed else "tile-glue-under", tile=neighbour.name)
        items = (
            *_seam(length, tile.tiling.overlap / 2, trimmed),
            *_arrows(length),
            *_caption(tile, name, action, length, matrix),
        )
        flaps.append(Group(items, matrix))
    return tuple(flaps)


def _seams(tile: Tile) -> Iterator[tuple[Matrix, float, Tile, bool]]:
    """Each seam, as a matrix that lays the x axis along it with the overlap below."""
    tiling, area = tile.tiling, tile.area
    top_left, top_right, bottom_right, bottom_left = area.corners()
    for present, turn, corner, length, step in (
        (tile.column > 0, 90, top_left, area.height, -1),
        (tile.row > 0, 180, top_right, area.width, -tiling.columns),
        (tile.column < tiling.columns - 1, 270, bottom_right, area.height, 1),
        (tile.row < tiling.rows - 1, 0, bottom_left, area.width, tiling.columns),
    ):
        if present:
            yield rotation(turn).then(translation(*corner)), length, tiling.tile(tile.index + step), step < 0


def _seam(length: float, flap: float, trimmed: bool) -> tuple[PathItem, ...]:
    """Solid where it is cut; dotted where the next tile's edge is laid."""
    if trimmed:
        return cut_line(lines_path([((-flap, 0.0), (length + flap, 0.0))]))
    path = lines_path([((0.0, 0.15), (length, 0.15))])
    return PathItem(path, stroke=WHITE, width=0.3), PathItem(path, stroke=INK, width=0.3, dash=(0.3, 0.7))


def _arrow_places(length: float) -> tuple[float, ...]:
    inset = 8.0 if length > 80 else _ARROW / 2
    return (inset, length / 2, length - inset) if length > 200 else (inset, length - inset)


def _arrows(length: float) -> Iterator[Item]:
    for x in _arrow_places(length):
        arrow = polygon([(x, 0.2), (x + _ARROW / 2, _ARROW), (x - _ARROW / 2, _ARROW)])
        yield PathItem(arrow, stroke=WHITE, width=0.4, join="round")
        yield PathItem(arrow, fill=INK)


def _caption(tile: Tile, name: str, action: str, length: float, matrix: Matrix) -> Iterator[Item]:
    """Whatever fits between two arrows, from: the tile's name, a map, what to do, and the piece's name."""
    first, second, *_ = _arrow_places(length)
    start, room = first + _ARROW / 2 + 0.5, second - first - _ARROW - 1
    with_map = text_width(tile.name, TEXT_SIZE) + _MAP + 3 <= room
    indent = _MAP + 2 if with_map else 1.0
    words = f"{tile.name}: {action}"
    spare = room - indent - 1 - text_width(words, TEXT_SIZE)
    if spare < 0:
        words = tile.name
    elif spare > 12:
        words = f"{shortened(name, spare - 3)} · {words}"
    yield PathItem(rectangle(Area(start, 0.6, indent + text_width(words, TEXT_SIZE) + 1, 4.2)), fill=WHITE)
    yield from label(words, start + indent, 3.6, TEXT_SIZE, color=INK)
    if with_map:
        upright = matrix._replace(e=0.0, f=0.0).inverse()  # the map lies as the board does
        yield Group(_small_map(tile), upright.then(translation(start + 1 + _MAP / 2, 2.7)))


def _small_map(tile: Tile) -> tuple[Item, ...]:
    """The tiles as a grid about the origin, with this one filled."""
    tiling, half = tile.tiling, _MAP / 2
    across, down = _MAP / tiling.columns, _MAP / tiling.rows
    lines = [((i * across - half, -half), (i * across - half, half)) for i in range(tiling.columns + 1)]
    lines += [((-half, i * down - half), (half, i * down - half)) for i in range(tiling.rows + 1)]
    own = rectangle(Area(tile.column * across - half, tile.row * down - half, across, down))
    return PathItem(lines_path(lines), stroke=INK, width=0.1), PathItem(own, fill=INK)


def tile_map(tiling: Tiling, drawing: Drawing, *, width: float = 120.0, height: float = 90.0) -> Drawing:
    """The drawing, reduced to fit `width` by `height`, with its seams and the name of each tile."""
    scale = min(width / drawing.width, height / drawing.height)
    whole = Area(0.0, 0.0, drawing.width * scale, drawing.height * scale)
    clip = drawing.cut or rectangle(Area(0.0, 0.0, drawing.width, drawing.height))
    outline = Group((PathItem(clip, stroke=_GREY, width=0.2 / scale),), scaling(scale))
    items: list[Item] = [Use(drawing, scaling(scale), clip), outline]
    for tile in tiling.tiles(drawing):
        area = Area(*(length * scale for length in tile.area))
        items += (
            PathItem(rectangle(area), stroke=WHITE, width=0.8),
            PathItem(rectangle(area), stroke=INK, width=0.3),
        )
        size = 11.0 if min(area.width, area.height) > 12 else TEXT_SIZE
        (x, y), half = area.centre, text_width(tile.name, size, bold=True) / 2 + 1
        if 2 * half <= area.width:
            plate = rectangle(Area(x - half, y - size * 0.24, 2 * half, size * 0.48), 1.0)
            items.append(PathItem(plate, fill=WHITE, stroke=INK, width=0.15))
            items += label(tile.name, x, y + size * 0.125, size, color=INK, bold=True, anchor="center")
    return Drawing(whole.width, whole.height, tuple(items), cut=rectangle(whole), rectangular=True)
