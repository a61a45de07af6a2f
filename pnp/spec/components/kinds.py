"""What each kind of component is made of: the faces, form and spaces of one of its pieces."""

import math
from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Scope, spaces_scope
from pnp.model.cell import Cell
from pnp.model.colors import WHITE
from pnp.model.faces import Element, Face, GroupElement, ShapeElement
from pnp.model.findings import suggest
from pnp.model.forms import D4_CORNERS, DIE_SIDES, Dial, Die, Form, Pyramid, Screen, Standee, TuckBox
from pnp.model.game import Component
from pnp.model.geometry import STANDARD_BLEED, Area
from pnp.model.shapes import Shape, natural_height
from pnp.model.spaces import Spaces
from pnp.spec.components.spaces import entry_values, spaces_plans
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.layouts.library import LayoutPlan
from pnp.spec.layouts.placing import CIRCLE, RECT, Frame, height_for, mirrored, sized
from pnp.spec.named_sizes import Sizes, size_of
from pnp.spec.yaml import value_types as values
from pnp.spec.yaml.fields import Field, Problems, Section
from pnp.spec.yaml.tree import Scalar

_FLAT_KINDS = ("card", "token", "board")
_SAFE = 1.5  # the safe margin of all but cards
_POKER = (63.5, 88.9)
_DIE_EDGES = {4: 30.0, 6: 18.0, 8: 22.0, 12: 14.0, 20: 18.0}
_GOLDEN = (1 + math.sqrt(5)) / 2
_CHIT = 18.0
_CARD_THICKNESS = 0.32
_BOX_CLEARANCE = 2.0


class Makeup(NamedTuple):
    faces: dict[str, Face]
    form: Form | None = None
    spaces: dict[str, Spaces] | None = None


class MakeupReader:
    """For the pieces of one component. After a problem it carries on with a stand-in, to find the rest."""

    def __init__(
        self,
        name: str,
        kind: str,
        section: Section,
        maker: FaceMaker,
        sizes: Sizes,
        others: Mapping[str, Component],
        problems: Problems,
    ) -> None:
        self._name = name
        self._kind = kind
        self._section = section
        self._maker = maker
        self._problems = problems
        self._sizes = sizes
        self._spaces = spaces_plans(section.nodes.get("spaces"), problems)
        self._fixed_size: dict[str, tuple[float, ...]] = {}
        self._others = others  # what a box may hold
        self._read = {
            **dict.fromkeys((*_FLAT_KINDS, "figure"), self._flat),
            "die": self._die,
            "dial": self._dial,
            "pyramid": self._pyramid,
            "standee": self._standee,
            "screen": self._screen,
            "box": self._box,
            "stock": self._stock,
        }[kind]

    def makeup(self, scope: Scope) -> Makeup:
        self._maker.start_piece()
        return self._read(scope)

    def _size(self, scope: Scope, default: tuple[float, ...], key: str = "size") -> tuple[float, ...]:
        if key in self._fixed_size:
            return self._fixed_size[key]
        if (value := self._section.get(key, scope)) is None:
            return default
        try:
            size = size_of(value, self._sizes)
        except ValueError as problem:
            self._section.report(key, problem)
            size = default
        if self._section.fields[key].is_constant:
            self._fixed_size[key] = size
        return size

    def _outline(
        self, scope: Scope, size: tuple[float, ...], shape: Shape = RECT, key: str = "shape"
    ) -> Shape:
        shape = self._section.get(key, scope, shape)
        height = size[1] if len(size) > 1 else height_for(shape, size[0])
        return sized(shape, size[0], height, self._section.get("radius", scope))

    def _plan(self, key: str, scope: Scope) -> LayoutPlan | None:
        node = self._section.nodes.get(key)
        return self._maker.layouts.plan(node, f"{self._name}.{key}", scope) if node else None

    def _face(self, key: str, shape: Shape, scope: Scope, like: Face | None = None) -> Face:
        """A face that the spec leaves out is plain, in the background of the face that it is like."""
        face = self._maker.face(self._plan(key, scope), shape, _SAFE, scope)
        return replace(face, background=like.background) if like and key not in self._section.nodes else face

    def _flat(self, scope: Scope) -> Makeup:
        if self._kind in ("board", "figure"):
            self._section.need("size", example="size: [400, 300]")
        shape = self._outline(scope, self._size(scope, (20.0,) if self._kind == "token" else _POKER))
        safe = {"card": STANDARD_BLEED, "figure": 0.0}.get(self._kind, _SAFE)
        spaces = {
            plan.name: plan.spaces(Frame(shape.width, shape.height, safe), scope) for plan in self._spaces
        }
        if spaces:
            scope = scope | {"spaces": spaces_scope(spaces)}
        drawn: dict[str, dict[str, tuple[Element, ...]]] = {"front": {}, "back": {}}
        for plan in self._spaces:
            side = drawn[plan.section.get("side", scope, "front")]
            side[plan.name] = plan.elements(spaces[plan.name], self._name, self._maker, scope)
        front, written = self._plan("front", scope), self._section.nodes.get("front")
        if front is None and isinstance(written, Scalar) and is_template(written.text):
            chosen = Field("front", written, self._problems, values.TEXT)
            if chosen.get(scope) is None:
                message = "no layout is named, so the front is blank; name one, or write `none`"
                self._problems.add_for_row("blank-front", message, chosen, "warning")
        faces = {"front": self._maker.face(front, shape, safe, scope, drawn["front"])}
        if (back := self._plan("back", scope)) or drawn["back"]:
            faces["back"] = self._maker.face(back, mirrored(shape), safe, scope, drawn["back"])
        return Makeup(faces, spaces=spaces)

    def _stock(self, scope: Scope) -> Makeup:
        if not {"front", "size"} & self._section.nodes.keys():
            return Makeup({})
        return Makeup({"front": self._face("front", self._outline(scope, self._size(scope, (20.0,))), scope)})

    def _results(self, scope: Scope, default: int, allowed: list[int]) -> tuple[dict[str, Any], ...]:
        entries = self._section.get("faces", scope)
        if entries is not None and len(entries) not in allowed:
            numbers = " or ".join(", ".join(map(str, allowed)).rsplit(", ", 1))
            advice = "; to draw from a bag instead, add `form: chits`" if self._kind == "die" else ""
            self._section.report("faces", f"a {self._kind} has {numbers} faces, not {len(entries)}{advice}")
            entries = list(islice(cycle(entries), default))  # the stand-ins keep the names that layouts read
        return tuple(map(entry_values, entries or [Cell(n + 1) for n in range(default)]))

    def _side_plan(
        self, result: dict[str, Any], scope: Scope, default: str
    ) -> tuple[LayoutPlan | None, Scope]:
        inner = scope | result | {"face": result, "row": scope["row"], "game": scope["game"]}
        written = "face" in self._section.nodes
        return self._plan("face", inner) if written else self._maker.layouts.bundled(default), inner

    def _die(self, scope: Scope) -> Makeup:
        form = self._section.get("form", scope, "net")
        written = len(self._section.get("faces", scope, ()))
        results = self._results(
            scope, 6, [written] if form == "chits" and 1 < written <= 100 else list(DIE_SIDES)
        )
        count = len(results)
        edge = self._size(scope, (_DIE_EDGES.get(count, _CHIT),))[0]
        numbers = [result["value"] for result in results]
        dotted = count == 6 and all(value in range(1, 7) for value in numbers)
        sides = [self._side_plan(result, scope, "die-pips" if dotted else "die-number") for result in results]
        if form == "chits" or count == 6:
            square = edge if count == 6 else _CHIT
            faces = [
                self._maker.face(plan, sized(RECT, square, square), _SAFE, inner) for plan, inner in sides
            ]
        else:
            faces = self._polygon_sides(edge, sides)
        plain = "face" not in self._section.nodes and all(numbers.count(n + 1) == 1 for n in range(count))
        return Makeup(_numbered(faces), Die(results, edge, form, plain))

    def _polygon_sides(self, edge: float, sides: list[tuple[LayoutPlan | None, Scope]]) -> list[Face]:
        """A side's layout is drawn in a square about its centre, so that one serves every solid and form."""
        name = DIE_SIDES[len(sides)]
        width = edge * _GOLDEN if name == "pentagon" else edge
        shape = Shape(name, width, natural_height(name, width))
        inradius = edge / 2 / math.tan(math.pi / (5 if name == "pentagon" else 3))
        x, y = width / 2, shape.height - inradius
        size = edge * 0.27 if len(sides) == 4 else inradius * 1.45
        square = sized(RECT, size, size)
        blanks = [self._maker.face(plan, square, 0.0, inner) for plan, inner in sides]

        def side(number: int) -> Face:
            background = blanks[number].background
            results = D4_CORNERS[number] if len(sides) == 4 else (number,)
            reach = edge * 0.21 if len(sides) == 4 else 0.0
            marks = []
            for turn, result in zip((0.0, 120.0, 240.0), results, strict=False):
                across, up = reach * math.sin(math.radians(turn)), reach * math.cos(math.radians(turn))
                area = Area(round(x + across - size / 2, 6), round(y - up - size / 2, 6), size, size)
                name, own = f"{self._name}.face", blanks[result].background
                elements = blanks[result].elements
                if own != background:  # a d4's other results keep their own colours
                    patch = ShapeElement(name=name, area=square.area, shape=square, fill=own or WHITE)
                    elements = (patch, *elements)
                marks.append(GroupElement(name=name, area=area, rotate=turn, elements=elements))
            return Face(shape, _SAFE, background, tuple(marks))

        return [side(number) for number in range(len(sides))]

    def _pyramid(self, scope: Scope) -> Makeup:
        results = self._results(scope, 3, [3])
        shape = self._outline(scope, self._size(scope, (35.0,)), Shape("triangle", 0, 0))
        sides = [self._side_plan(result, scope, "pyramid-side") for result in results]
        faces = [self._maker.face(plan, shape, _SAFE, inner) for plan, inner in sides]
        return Makeup(_numbered(faces), Pyramid(results))

    def _dial(self, scope: Scope) -> Makeup:
        size = self._size(scope, (24.0,))[0]
        self._section.need("positions", example="positions: 1..3")
        positions = self._section.get("positions", scope, [Cell(1), Cell(2)])
        if not 2 <= len(positions) <= 60:
            self._section.report(
                "positions", f"a dial has 2 to 60 positions, and this list has {len(positions)}"
            )
        scope = scope | {"positions": positions}
        disc = sized(CIRCLE, size, size)
        pointer = self._outline(
            scope, self._size(scope, (size * 0.4,), "pointer_size"), Shape("drop", 0, 0), "pointer_shape"
        )
        front = self._face("front", disc, scope)
        faces = {
            "front": front,
            "back": self._face("back", disc, scope, front),
            "pointer": self._face("pointer", pointer, scope),
        }
        return Makeup(faces, Dial(tuple(positions)))

    def _standee(self, scope: Scope) -> Makeup:
        shape = self._outline(scope, self._size(scope, (20.0, 35.0)))
        base = self._size(scope, (shape.width, max(12.0, shape.height / 2)), "base_size")
        front = self._face("front", shape, scope)
        back = self._face("back" if "back" in self._section.nodes else "front", mirrored(shape), scope)
        faces = {
            "front": front,
            "back": back,
            "base": self._face("base", sized(RECT, base[0], base[-1]), scope, front),
        }
        return Makeup(faces, Standee())

    def _screen(self, scope: Scope) -> Makeup:
        shape = self._outline(scope, self._size(scope, (270.0, 100.0)))
        wing = self._section.get("wing", scope, shape.width / 4)
        if 2 * wing >= shape.width - 10:
            self._section.report(
                "wing", f"two wings of {wing:g} mm leave no middle in a screen {shape.width:g} mm wide"
            )
        scope = scope | {"wing": wing}
        roles = ["front", "back"] if self._plan("back", scope) else ["front"]
        return Makeup({role: self._face(role, shape, scope) for role in roles}, Screen(wing))

    def _box(self, scope: Scope) -> Makeup:
        box = self._box_size(scope)
        scope = scope | {
            "box": {"width": box.width, "height": box.height, "depth": box.depth, "cards": box.cards}
        }
        panel, side, end = (
            sized(RECT, *size)
            for size in ((box.width, box.height), (box.depth, box.height), (box.width, box.depth))
        )
        front = self._face("front", panel, scope)
        faces = {
            "front": front,
            "back": self._face("back", panel, scope) if "back" in self._section.nodes else front,
        }
        faces["left"] = faces["right"] = self._face("side", side, scope, front)
        faces["top"] = faces["bottom"] = self._face("end", end, scope, front)
        return Makeup(faces, box)

    def _box_size(self, scope: Scope) -> TuckBox:
        self._section.need("holds", "size", example="holds: cards")
        holds = self._section.get("holds", scope, ())
        flat = [other.name for other in self._others.values() if other.kind in _FLAT_KINDS]
        for name in holds:
            if name not in flat:
                self._section.report("holds", f"'{name}' is not a deck of flat pieces; {suggest(name, flat)}")
                holds = ()
        pieces = [piece for name in holds for piece in self._others[name].pieces if piece.count]
        sizes = [sorted(piece.faces["front"].shape.area[2:]) for piece in pieces] or [list(_POKER)]
        cards = sum(piece.count for piece in pieces)
        stack = cards * self._section.get("thickness", scope, _CARD_THICKNESS)
        needed = (max(size[0] for size in sizes), max(size[1] for size in sizes), stack)
        size = (
            needed[0] + _BOX_CLEARANCE,
            needed[1] + _BOX_CLEARANCE,
            max(round(stack + _BOX_CLEARANCE, 1), 8.0),
        )
        try:
            if (written := self._section.get("size", scope)) is not None:
                size = values.items(written, values.side, 3, "[width, height, depth]")
            if pieces and any(room < need + 0.5 for room, need in zip(size, needed, strict=True)):
                raise ValueError("this box is too small for its {:g} x {:g} x {:g} mm deck".format(*needed))
            values.side(size[2])
        except ValueError as problem:
            self._section.report("size", problem)
        return TuckBox(size[0], size[1], size[2], holds, cards)


def _numbered(faces: list[Face]) -> dict[str, Face]:
    return {f"side{number}": face for number, face in enumerate(faces, 1)}
