"""How a type of element is declared, and what its builder is given."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from pnp.expressions.scope import Scope
from pnp.model.faces import Element
from pnp.model.geometry import Area
from pnp.model.shapes import Shape
from pnp.spec.assets import Assets
from pnp.spec.elements.effects import EFFECT_KEYS, effects_of
from pnp.spec.elements.placement import FLOW_KEYS, SIDES, placement_of
from pnp.spec.elements.shorthand import Shorthand
from pnp.spec.fonts import Fonts
from pnp.spec.layouts.placing import RECT, Frame, sized
from pnp.spec.registry import Registry
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.problems import Problems

Elements = tuple[Element, ...]

ELEMENT_KEYS: Keys = {
    "type": v.ValueType(None, {}).key("The type of element, such as `text`, `image` or `rect`"),
    "when": v.CONDITION.key("An expression without braces. The element is drawn only if it is true"),
    "repeat": v.ValueType(None, {"type": ["object", "number", "string"]}).key(
        "How many times to draw it. Or give names with lists or ranges, as for `each`. `index` numbers the "
        "repeats from 0"
    ),
    "step": v.OFFSET.key("`[right, down]`: how far each repeat moves"),
    "let": v.NAMES.key("Extra named values, for this element and any elements inside it"),
    "rotate": v.NUMBER.key("How far to turn it around its centre, in degrees clockwise", 0),
    "opacity": v.between(0, 1).key(
        "From 0 (invisible) to 1 (solid). In a group it applies to each element separately, so overlapping "
        "elements show through each other",
        1,
    ),
    "stamp": v.FLAG.key(
        "`true` for a version or serial number, so that changing it does not make `pnp reprint` print the "
        "piece again",
        False,
    ),
    "ignore": v.TEXTS.key("The codes of warnings to turn off for this element, such as `[low-resolution]`"),
    **EFFECT_KEYS,
}
PLACE_KEYS: Keys = {
    "box": v.BOX.key(
        "`[x, y, width, height]`, `safe` or `trim`; or `bleed`, which reaches 1/8 in past the trim, "
        "for a picture that was drawn with its own bleed",
        "safe",
    ),
    "at": v.POINT_ON_FACE.key("`[x, y]`: moves its centre there"),
    "size": v.EXTENT.key("`[width, height]` or one length: resizes it and keeps its centre in place"),
    "width": v.RELATIVE.key(
        "Replaces the width of its box. Its left edge stays, unless `at` gives its centre"
    ),
    "height": v.RELATIVE.key(
        "Replaces the height of its box. Its top edge stays, unless `at` gives its centre"
    ),
}
PLACED_KEYS: Keys = ELEMENT_KEYS | PLACE_KEYS | FLOW_KEYS
CLIP_KEYS: Keys = {
    "clip": v.SHAPE.key("A shape to clip it to"),
    "radius": v.WIDTH.key("The radius of its rounded corners"),
}
_GAP_KEYS = {"distance": SIDES, "avoid_gap": ("avoid",)}  # with the keys that they give a gap to

Part = TypeVar("Part")


class Resources(NamedTuple):
    """What all the elements of a game share."""

    assets: Assets
    fonts: Fonts
    shorthand: Shorthand
    problems: Problems
    shared_parts: dict[tuple[Any, ...], Any]  # see Draft.apart_from


class Contents(Protocol):
    """Makes what an element holds, for the present row."""

    scope: Scope

    def children(self, frame: Frame, view: tuple[float, ...] | None = None) -> Elements:
        """Those under its `elements` key."""

    def layout(self, name: str, shape: Shape) -> Elements:
        """Those of the layout that its `layout` key names."""

    def spaces(self, name: str | None) -> Elements:
        """One set of the piece's spaces, or all that are not drawn yet."""


class Draft(dict[str, Any]):
    """One element of a layout, with its values worked out for one row.

    `draft[key]` is the key's value, or else its declared default, or else None.
    """

    __slots__ = ("contents", "frame", "given", "name", "resources", "section")

    def __init__(
        self,
        name: str,
        section: Section,
        given: dict[str, Any],
        frame: Frame,
        resources: Resources,
        contents: Contents,
    ) -> None:
        super().__init__(section.defaults)
        self.update(given)
        self.name = name
        self.section = section
        self.given = given  # the values that are written, and are neither blank nor wrong
        self.frame = frame
        self.resources = resources
        self.contents = contents

    def __missing__(self, key: str) -> None:
        return None

    def need(self, key: str, example: str = "") -> bool:
        """Whether the key has a value. A missing key is an error, but a blank just draws nothing."""
        return self.section.need(key, example=example) and key in self.given

    def unless_none(self, key: str) -> Any:
        """The key's value. Its default applies only if it is not written, so `none` turns it off."""
        return self.given.get(key) if key in self.section.nodes else self[key]

    def apart_from(self, key: str, make: Callable[["Draft"], Part]) -> Part:
        """What `make` gives without reading `key`. Rows that agree on all other keys share it."""
        others = [self.given.get(other) for other in self.section.varying if other != key]
        known_as = make, self.section, self.name, self.frame, *others
        part: Part | None = self.resources.shared_parts.get(known_as)
        if part is None:
            known_remarks = self.resources.problems.remarks
            part = make(self)
            if self.resources.problems.remarks == known_remarks:
                self.resources.shared_parts[known_as] = part
        return part

    def place(self, shape: Shape | None = None) -> Area:
        return self.frame.place(self.given, shape)

    def clip(self, area: Area) -> Shape | None:
        if "clip" not in self.given and "radius" not in self.given:
            return None
        return sized(self["clip"] or RECT, area.width, area.height, self["radius"])

    def warn(self, key: str, code: str, message: str) -> None:
        problems = self.resources.problems
        problems.doubts += 1
        problems.add_for_row(code, message, self.section.fields[key], "warning")

    def placed(self, area: Area, *, rigid: bool = False) -> dict[str, Any]:
        """The fields that every element of a face has. A stack does not resize a `rigid` one."""
        if self.frame.direction:
            for key in self.given.keys() & {"box", "at", "step"}:
                message = (
                    "a stack positions its elements itself; give this one only a `size`, `width` or `height`"
                )
                self.warn(key, "ignored-place", message)
        for key, others in _GAP_KEYS.items():
            if key in self.given and self.section.nodes.keys().isdisjoint(others):
                names = " or ".join(f"`{other}`" for other in others)
                self.warn(key, "ignored-place", f"this has no effect without {names}")
        return {
            "name": self.name,
            "area": area,
            "rotate": self["rotate"],
            "opacity": self["opacity"],
            "stamp": self["stamp"],
            "effects": effects_of(self.given),
            "placement": placement_of(self.given, self.section, bool(self.frame.direction), rigid=rigid),
        }


class ElementType(NamedTuple):
    help: str
    own_keys: Keys
    build: Callable[[Draft], Elements]  # raises ValueError for values that do not go together
    shared_keys: Keys = PLACED_KEYS
    holds_others: bool = False  # it reads `Draft.contents`, so rows with equal values cannot share it

    @property
    def keys(self) -> Keys:
        return self.shared_keys | self.own_keys


ELEMENT_TYPES: Registry[ElementType] = Registry("pnp.spec.elements.types", "ELEMENT")
