"""How a kind of component is declared, and what its reader is given."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.expressions.arithmetic import whole
from pnp.expressions.scope import Scope
from pnp.model.faces import Face
from pnp.model.forms import Form
from pnp.model.game import Component
from pnp.model.shapes import Shape
from pnp.model.spaces import Spaces
from pnp.spec.components.spaces import spaces_plans
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.layouts.library import LayoutPlan
from pnp.spec.layouts.placing import RECT, height_for, sized
from pnp.spec.named_sizes import Sizes, size_of
from pnp.spec.registry import Registry
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.keys import ROWS, Keys
from pnp.spec.yaml.problems import Problems

SAFE_MARGIN = 1.5  # for every kind except cards
FACE = v.part("face")

PIECE_KEYS: Keys = {
    "key": v.ValueType(None, {"type": "string"}).key(
        "The column (or an expression) that gives each piece its name in messages, file names and `--only`. "
        "By default, its name column or its first words. A second `Scout` is called `Scout (2)`"
    ),
    "let": v.NAMES.key("Extra named values for the row's expressions. Each can use the ones before it"),
}
COMPONENT_KEYS: Keys = {
    "kind": v.ValueType(None, {}).key("The kind of piece, such as `card`, `token` or `board`"),
    "count": v.COUNT.key(
        "How many copies of each row to print. 0 prints none. A blank prints one, with a warning", 1
    ),
    **PIECE_KEYS,
    "title": v.TEXT.key("Its name in the rulebook and the building guide"),
    "note": v.TEXT.key("A remark about it for the rulebook and the building guide"),
    "material": v.choice("card", "paper", "sticker").key(
        "What to print it on: `card`, `paper` or `sticker`. Different materials never share a sheet", "card"
    ),
    "product": v.ANYTHING.key(
        "Which of a print service's products to make it as, such as `{thegamecrafter: PokerDeck}`"
    ),
}
OUTLINE_KEYS: Keys = {
    "shape": v.SHAPE.key(
        "`rect`, `circle`, `hex`, `pointed-hex`, `triangle`, `diamond`, `pentagon`, `octagon`, `star`, "
        "`drop`, or SVG path data. If `size` is one length, that is the shape's width",
        "rect",
    ),
    "radius": v.WIDTH.key("The radius of a `rect`'s rounded corners"),
}
WORTH_KEY: Keys = {
    "worth": v.between(1, 1e9, whole).key(
        "What one piece is worth, such as 5 for a coin. Used to make change", 1
    )
}


class Makeup(NamedTuple):
    """What one piece is made of."""

    faces: dict[str, Face]
    form: Form | None = None
    spaces: dict[str, Spaces] | None = None


class Blueprint:
    """One component as written in the spec.

    After an error its methods return stand-ins, so reading can continue.
    """

    def __init__(
        self,
        name: str,
        section: Section,
        maker: FaceMaker,
        sizes: Sizes,
        others: Mapping[str, Component],
        problems: Problems,
    ) -> None:
        self.name = name
        self.section = section
        self.maker = maker
        self.others = others  # the components that were read before it
        self.problems = problems
        self.spaces = spaces_plans(section.nodes.get("spaces"), problems)
        self._sizes = sizes
        self._constant_sizes: dict[str, tuple[float, ...]] = {}

    def get(self, key: str, scope: Scope) -> Any:
        """The key's value, or else its declared default, or else None."""
        return self.section.get(key, scope, self.section.default(key))

    def writes(self, key: str) -> bool:
        return key in self.section.nodes

    def size(self, scope: Scope, key: str = "size", default: tuple[float, ...] = ()) -> tuple[float, ...]:
        """One length or two. Give a `default` where it is worked out, and so cannot be declared."""
        if key in self._constant_sizes:
            return self._constant_sizes[key]
        default = default or self.section.default(key)
        if (value := self.section.get(key, scope)) is None:
            return default
        try:
            size = size_of(value, self._sizes)
        except ValueError as problem:
            self.section.report(key, problem)
            size = default
        if self.section.fields[key].is_constant:
            self._constant_sizes[key] = size
        return size

    def outline(self, scope: Scope, size: tuple[float, ...], shape: Shape | None = None) -> Shape:
        """`shape`, or else the one that its `shape` key gives, at a size."""
        shape = shape or self.get("shape", scope) or RECT
        height = size[1] if len(size) > 1 else height_for(shape, size[0])
        return sized(shape, size[0], height, self.section.get("radius", scope))

    def layout(self, key: str, scope: Scope) -> LayoutPlan | None:
        node = self.section.nodes.get(key)
        return self.maker.layouts.plan(node, f"{self.name}.{key}", scope) if node else None

    def face(self, key: str, shape: Shape, scope: Scope, like: Face | None = None) -> Face:
        """A face that the spec leaves out is plain, with the background of `like`."""
        face = self.maker.face(self.layout(key, scope), shape, SAFE_MARGIN, scope)
        return replace(face, background=like.background) if like and not self.writes(key) else face


class Kind(NamedTuple):
    help: str
    own_keys: Keys
    read: Callable[[Blueprint, Scope], Makeup]  # called for each row
    flat: bool = False  # one piece of card, which a box can hold
    reads_others: bool = False  # it is read after the other components
    smallest: float = 0.0  # millimetres: a size this small was probably meant as inches or cm

    @property
    def keys(self) -> Keys:
        return ROWS | COMPONENT_KEYS | self.own_keys


KINDS: Registry[Kind] = Registry("pnp.spec.components.kinds", "KIND")
