"""A Scene as the page draws it: sprites, and the outlines that can be clicked. Lengths are millimetres."""

from msgspec import Struct

from pnp.draw.scenes import Cluster, Copy, lay_out, shape_of
from pnp.model.cell import as_text
from pnp.model.game import Game
from pnp.model.geometry import Area, path_bounds, transformed, translation
from pnp.model.scene import Click, Scene, Tray
from pnp.model.spaces import Corner, Space
from pnp.preview.table.pictures import TablePictures
from pnp.render.svg.document import path_data
from pnp.table.sight import piece_words

Box = tuple[float, float, float, float]  # x, y, width and height, from the top left of the cluster


class Sprite(Struct, omit_defaults=True):
    """It has no id, so a hidden piece cannot be tracked. The page finds what moved by comparing frames."""

    picture: str
    box: Box
    component: str
    key: str  # empty if the seat does not know it
    label: str
    copies: int  # how many it represents; 0 for the lower layers of a pile
    turn: float = 0.0
    badge: str = ""
    faded: bool = False
    is_round: bool = False  # for a piece with no picture
    rolls: int = 0
    on_corner: bool = False  # so it stands above the outlines of the spaces round it


class Spot(Struct, omit_defaults=True):
    id: int
    box: Box
    outline: str  # SVG path data, from the top left of its box
    label: str
    arrow: float | None = None
    on_corner: bool = False


class Group(Struct):
    width: float
    height: float
    sprites: list[Sprite]
    spots: list[Spot]


class TrayPicture(Struct):
    title: str
    facts: list[tuple[str, str]]
    seat: int | None
    role: str
    piled: bool
    groups: list[Group]


class Felt:
    """Raises SceneError if the scene cannot be laid out."""

    def __init__(self, scene: Scene, game: Game, pictures: TablePictures) -> None:
        self._game, self._pictures = game, pictures
        self._homes: dict[str, tuple[Cluster, Area, Group]] = {}
        self._labels: dict[str, str] = {}
        self._spots: dict[object, int] = {}
        self.trays = [self._tray(tray) for tray in scene.trays]

    def _tray(self, tray: Tray) -> TrayPicture:
        groups = [self._group(cluster) for cluster in lay_out(tray)]
        facts = [(str(label), as_text(value)) for label, value in tray.facts]
        return TrayPicture(tray.title, facts, tray.seat, tray.role, tray.piled, groups)

    def _group(self, cluster: Cluster) -> Group:
        area = cluster.area()
        sprites = [self._sprite(copy, area) for copy in cluster.copies()]
        group = Group(round(area.width, 2), round(area.height, 2), sprites, [])
        self._homes |= dict.fromkeys(cluster.names(), (cluster, area, group))
        return group

    def _sprite(self, copy: Copy, within: Area) -> Sprite:
        shown, (x, y) = copy.shown, copy.centre
        self._labels[shown.name] = label = piece_words(self._game, shown)
        return Sprite(
            self._pictures.name(shown),
            _box(Area(x - copy.width / 2, y - copy.height / 2, copy.width, copy.height), within),
            shown.piece.component,
            "" if shown.hidden else shown.piece.key,
            label,
            copy.stands_for,
            round(copy.turn, 1),
            (shown.badge or (str(shown.count) if copy.stands_for > 1 else "")) if copy.is_top else "",
            shown.faded,
            shape_of(shown.piece).name == "circle",
            shown.rolls,
            isinstance(shown.at, Corner),
        )

    def spot(self, click: Click) -> int | None:
        """The number of the outline to highlight for a click. None if it needs a button."""
        if click.on not in self._homes:
            return None
        place = click.at if isinstance(click.at, Space | Corner) else None
        key = click.on, (place.x, place.y) if place else click.at
        if key not in self._spots:
            cluster, area, group = self._homes[click.on]
            outline = cluster.outline(click.on, click.at)
            bounds = path_bounds(outline)
            data = path_data(transformed(outline, translation(-bounds.x, -bounds.y)))
            self._spots[key] = len(self._spots)
            label = place.label if place else self._labels[click.on]
            spot = Spot(
                self._spots[key], _box(bounds, area), data, label, click.arrow, isinstance(place, Corner)
            )
            group.spots.append(spot)
        return self._spots[key]


def _box(area: Area, within: Area) -> Box:
    return (
        round(area.x - within.x, 2),
        round(area.y - within.y, 2),
        round(area.width, 2),
        round(area.height, 2),
    )
