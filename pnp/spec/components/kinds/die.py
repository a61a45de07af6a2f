import math

from pnp.expressions.scope import Scope
from pnp.model.colors import WHITE
from pnp.model.faces import Face, GroupElement, ShapeElement
from pnp.model.forms import D4_CORNERS, DIE_SIDES, Die
from pnp.model.geometry import Area
from pnp.model.shapes import Shape, natural_height
from pnp.spec.components.declaration import FACE, SAFE_MARGIN, Blueprint, Kind, Makeup
from pnp.spec.components.side_results import SideLayout, numbered_sides, read_results, side_layout
from pnp.spec.layouts.placing import RECT, sized
from pnp.spec.yaml import value_types as v

_EDGES = {4: 30.0, 6: 18.0, 8: 22.0, 12: 14.0, 20: 18.0}
_CHIT = 18.0
_MOST_CHITS = 100
_GOLDEN = (1 + math.sqrt(5)) / 2

_KEYS = {
    "size": v.SIZE.key(
        "The length of an edge. By default " + ", ".join(f"{mm:g} mm for a d{n}" for n, mm in _EDGES.items())
    ),
    "faces": v.SERIES.key(
        "The result on each side. A die has 4, 6, 8, 12 or 20, or any number if it is printed as chits. A "
        "result is a single value, or several named values that include `value`",
        "1..6",
    ),
    "face": FACE.key(
        "The layout of a side. It can read the result's values by name, or as `face.NAME`. It is drawn in a "
        "square at the side's centre, or on a d4 in each corner. By default, pips or numbers"
    ),
    "form": v.choice("net", "chits", "stickers").key(
        "`net` to fold and glue, `chits` to draw from a bag, or `stickers` for a blank die", "net"
    ),
}


def _read(blueprint: Blueprint, scope: Scope) -> Makeup:
    form = blueprint.get("form", scope)
    written = len(blueprint.section.get("faces", scope, ()))
    allowed = [written] if form == "chits" and 1 < written <= _MOST_CHITS else list(DIE_SIDES)
    results = read_results(blueprint, scope, allowed, "; to draw from a bag instead, add `form: chits`")
    count = len(results)
    edge = blueprint.size(scope, default=(_EDGES.get(count, _CHIT),))[0]
    numbers = [result["value"] for result in results]
    dotted = count == 6 and all(value in range(1, 7) for value in numbers)
    sides = [side_layout(blueprint, each, scope, "die-pips" if dotted else "die-number") for each in results]
    if form == "chits" or count == 6:
        width = edge if count == 6 else _CHIT
        square = sized(RECT, width, width)
        faces = [blueprint.maker.face(plan, square, SAFE_MARGIN, inner) for plan, inner in sides]
    else:
        faces = _polygon_sides(blueprint, edge, sides)
    plain = not blueprint.writes("face") and all(numbers.count(n + 1) == 1 for n in range(count))
    return Makeup(numbered_sides(faces), Die(results, edge, form, plain))


def _polygon_sides(blueprint: Blueprint, edge: float, sides: list[SideLayout]) -> list[Face]:
    """A side's layout is drawn in a square about its centre, so that one serves every solid and form."""
    polygon = DIE_SIDES[len(sides)]
    width = edge * _GOLDEN if polygon == "pentagon" else edge
    shape = Shape(polygon, width, natural_height(polygon, width))
    inradius = edge / 2 / math.tan(math.pi / (5 if polygon == "pentagon" else 3))
    x, y = width / 2, shape.height - inradius
    is_d4 = len(sides) == 4
    size, reach = (edge * 0.27, edge * 0.21) if is_d4 else (inradius * 1.45, 0.0)
    square, name = sized(RECT, size, size), f"{blueprint.name}.face"
    squares = [blueprint.maker.face(plan, square, 0.0, inner) for plan, inner in sides]

    def side(number: int) -> Face:
        background = squares[number].background
        marks = []
        for turn, result in zip(
            (0.0, 120.0, 240.0), D4_CORNERS[number] if is_d4 else (number,), strict=False
        ):
            across, up = reach * math.sin(math.radians(turn)), reach * math.cos(math.radians(turn))
            area = Area(round(x + across - size / 2, 6), round(y - up - size / 2, 6), size, size)
            elements, own = squares[result].elements, squares[result].background
            if own != background:  # a d4's other results keep their own colours
                patch = ShapeElement(name=name, area=square.area, shape=square, fill=own or WHITE)
                elements = (patch, *elements)
            marks.append(GroupElement(name=name, area=area, rotate=turn, elements=elements))
        return Face(shape, SAFE_MARGIN, background, tuple(marks))

    return [side(number) for number in range(len(sides))]


KIND = Kind("A die, printed as a net, chits or stickers", _KEYS, _read)
