"""A piece's faces, laid on the image that a product asks for."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from pnp.display.drawing import Item, Page, PathItem, Use
from pnp.display.outlines import distance_to_edge, offset
from pnp.draw.forms.tuck_box import BOX_SIDES
from pnp.model.colors import WHITE
from pnp.model.faces import Face
from pnp.model.forms import TuckBox
from pnp.model.geometry import (
    Area,
    Matrix,
    Path,
    Point,
    encloses,
    flattened,
    mirror_x,
    parse_path,
    path_bounds,
    rectangle,
    rotation,
    scaling,
    transformed,
    translation,
)
from pnp.model.paint import plain_color
from pnp.model.shapes import Shape, outline
from pnp.targets.job import Job
from pnp.targets.services.catalogue import Product, Service
from pnp.targets.services.matching import Match
from pnp.targets.shared.artwork import Artwork

_OVERHANG = 0.3  # millimetres: a line's box is a little larger than its letters


class Artworks:
    """Makes the artwork for one service, once for each face."""

    def __init__(self, job: Job, service: Service) -> None:
        self._job, self._service = job, service
        self._made: dict[tuple[object, ...], Artwork] = {}

    def side(
        self, face: Face | None, match: Match, *, back: bool = False, foot: Face | None = None
    ) -> Artwork:
        """Blank if there is no face. A turned front has its top to the right, a turned back to the left."""
        key = (face, match, back and (match.turned or bool(match.product.outline)), foot)
        if key not in self._made:
            self._made[key] = self._side(face, match, back, foot)
        return self._made[key]

    def _side(self, face: Face | None, match: Match, back: bool, foot: Face | None) -> Artwork:
        product = match.product
        image = Area(0.0, 0.0, *self._service.image_size(product))
        area = self._panel(product, "front") if product.panels else _centred(image, *product.size)
        trim = transformed(
            outline(Shape(product.shape, area.width, area.height)), translation(area.x, area.y)
        )
        if product.outline:
            trim = transformed(parse_path(product.outline), scaling(self._service.pixel))
            trim = transformed(trim, mirror_x(image.width)) if back else trim
        if not image.holds(area):
            trim = rectangle(image)  # a die is printed only on the flat of its side
        items: list[Item] = []
        placed = []
        if face:
            turn = (-90 if back else 90) * match.turned
            matrix = _onto(face, area, turn, match.scale if match.exact or not product.panels else None)
            items.append(self._filling(face, matrix, image))
            placed.append((face, matrix))
        safe = offset(trim, -self._service.safe)
        if placed and product.use == "die":
            safe = transformed(self._job.painter.face(placed[0][0]).safe, placed[0][1])
        if foot and "base" in product.panels:
            # A slotted foot stands on edge, so it takes only the colour of the base that it replaces.
            base = self._panel(product, "base")
            seam = (area.bottom + base.y) / 2
            paint = rectangle(Area(0.0, seam, image.width, image.height - seam))
            items.append(PathItem(paint, plain_color(foot.background)))
            trim += rectangle(base)
        boxed = area if image.holds(area) else None
        page = Page(image.width, image.height, tuple(items), trim=boxed, bleed=image)
        return Artwork(page, trim, safe, _folds(product, area), tuple(placed))

    def box(self, faces: dict[str, Face], box: TuckBox, product: Product) -> Artwork:
        """The flaps go down first, then each panel's bleed, so that no face is covered by another."""
        image = Area(0.0, 0.0, *self._service.image_size(product))
        areas = {role: self._panel(product, role) for role in BOX_SIDES}
        placed = {
            r: (faces[r], _onto(faces[r], area, product.panels[r].turn, None)) for r, area in areas.items()
        }
        items: list[Item] = [PathItem(rectangle(image), plain_color(faces["top"].background))]
        if box.wrapped:
            front = areas["front"]
            made = replace(box, width=front.width, height=front.height, depth=areas["left"].width)
            # The ends come last. Past the top, the picture is the front's, which shows through the notch.
            for role, (face, matrix) in placed.items():
                face = _rewrapped(face, made.wrap_area(role), areas[role], matrix.scale)
                placed[role] = face, matrix
                panel = areas[role].grown(self._service.bleed)
                flaps = panel.grown(made.depth)
                if role in ("top", "bottom"):
                    flaps = flaps._replace(x=panel.x, width=panel.width)
                items.append(self._filling(replace(face, elements=face.elements[:1]), matrix, flaps))
        for bleed in (self._service.bleed, 0.0):
            for role, area in areas.items():
                items += (
                    # The paper stops short of the face's edge, where it would show as a hairline.
                    PathItem(rectangle(area.grown(bleed - self._service.pixel)), WHITE),
                    self._filling(*placed[role], area.grown(bleed)),
                )
        trim, safe = (
            tuple(segment for area in areas.values() for segment in rectangle(area.grown(-inset)))
            for inset in (0.0, self._service.safe)
        )
        return Artwork(Page(image.width, image.height, tuple(items)), trim, safe, (), tuple(placed.values()))

    def _panel(self, product: Product, role: str) -> Area:
        return Area(*(number * self._service.pixel for number in product.panels[role].area))

    def _filling(self, face: Face, matrix: Matrix, area: Area) -> Use:
        """The face, drawn with enough bleed to fill the area."""
        clip = transformed(rectangle(area), matrix.inverse())
        seen, shape = path_bounds(clip), face.shape
        bleed = max(-seen.x, -seen.y, seen.right - shape.width, seen.bottom - shape.height)
        return Use(self._job.painter_with(bleed, self._service.dpi).face(face), matrix, clip)

    def lines_crossed(self, artwork: Artwork) -> Iterator[str]:
        """Yields "trim" for each text that the cut would reach, and "safe" for one outside the safe zone."""
        lines = {"trim": flattened(artwork.trim, 8), "safe": flattened(artwork.safe, 8)}
        for face, matrix in artwork.placed:
            for text in self._job.painter.inspect(face).texts:
                onto = text.matrix.then(matrix)
                points = [onto.apply(*corner) for line in text.extents for corner in line.corners()]
                inward = onto.inverse()
                for name, rings in lines.items():
                    # A slot can reach into a line between its corners.
                    tips = [Area(*inward.apply(*point), 0.0, 0.0) for ring in rings for point in ring]
                    bitten = any(line.grown(-_OVERHANG).holds(tip) for line in text.extents for tip in tips)
                    if bitten or (rings and any(_outside(rings, point) for point in points)):
                        yield name
                        break


def _rewrapped(face: Face, picture: Area, panel: Area, scale: float) -> Face:
    """Moves a face's wrap-around picture to where it belongs on the panel that the face is centred on."""
    x = (picture.x - panel.width / 2) / scale + face.shape.width / 2
    y = (picture.y - panel.height / 2) / scale + face.shape.height / 2
    moved = replace(face.elements[0], area=Area(x, y, picture.width / scale, picture.height / scale))
    return replace(face, elements=(moved, *face.elements[1:]))


def _outside(rings: list[list[Point]], point: Point) -> bool:
    if any(encloses([ring], point) for ring in rings):
        return False
    return all(distance_to_edge(point, *edge) > _OVERHANG for ring in rings for edge in pairwise(ring))


def _centred(image: Area, width: float, height: float) -> Area:
    return Area((image.width - width) / 2, (image.height - height) / 2, width, height)


def _onto(face: Face, area: Area, turn: float, scale: float | None) -> Matrix:
    """Centres a face on an area. With no `scale`, it is as large as the area holds."""
    width, height = face.shape.width, face.shape.height
    scale = scale or min(area.width / width, area.height / height)
    return (
        translation(-width / 2, -height / 2)
        .then(scaling(scale))
        .then(rotation(turn))
        .then(translation(*area.centre))
    )


def _folds(product: Product, area: Area) -> Path:
    places = (area.x + product.wing, area.right - product.wing) if product.wing else ()
    return tuple(segment for x in places for segment in (("M", x, area.y), ("L", x, area.bottom)))
