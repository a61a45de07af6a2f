"""Keys that position an element relative to others: by an edge, in a stack, or around an obstacle."""

from typing import Any, get_args

from pnp.model.flow import Anchor, Placement, Side
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.keys import Keys

SIDES: tuple[Side, ...] = get_args(Side)

FLOW_KEYS: Keys = {
    "below": v.TEXTS.key(
        "Puts its top edge below another element. Give a name, or several to go below the lowest of them"
    ),
    "above": v.TEXTS.key("Puts its bottom edge above the named elements"),
    "right_of": v.TEXTS.key("Puts its left edge to the right of the named elements"),
    "left_of": v.TEXTS.key("Puts its right edge to the left of the named elements"),
    "distance": v.LENGTH.key("The gap that `below`, `above`, `right_of` and `left_of` leave", 0),
    "grow": v.ValueType(lambda value: _growth(value), {"type": ["boolean", "number", "string"]}).key(
        "In a stack, `true` makes it fill the space that is left. If several elements grow, they share the "
        "space equally, or in proportion to the numbers that you give"
    ),
}
FITTING_KEYS: Keys = {
    "avoid": v.TEXTS.key("The names of elements that its text wraps around"),
    "avoid_gap": v.between(0, 20, v.length).key("The gap between the text and the elements in `avoid`", 1),
    "same_size": v.FLAG.key(
        "`true` gives its text the same size on every piece of the component: the size that the fullest "
        "piece needs",
        False,
    ),
}
_KEYS_THAT_FLOW = frozenset({*SIDES, "grow", "avoid", "same_size"})
_SHARE = v.between(0, 1000)


def _growth(value: Any) -> float:
    try:
        return float(v.flag(value))
    except ValueError:
        assert _SHARE.read
        return float(_SHARE.read(value))


def placement_of(given: dict[str, Any], section: Section, in_stack: bool, *, rigid: bool) -> Placement | None:
    """A `rigid` element keeps the size that its builder gave it."""
    if not in_stack and _KEYS_THAT_FLOW.isdisjoint(given):
        return None
    distance = given.get("distance", section.default("distance"))
    anchors = tuple(Anchor(side, given[side], distance) for side in SIDES if side in given)
    if in_stack and anchors:
        raise ValueError(f"in a stack it follows the element before it, so remove `{anchors[0].side}`")
    if in_stack and given.get("same_size"):
        raise ValueError(
            "all the text of a stack shrinks together, so put `same_size` on the outermost stack"
        )
    if not in_stack and given.get("grow"):
        raise ValueError("`grow` works only in a stack, and this element is not in one; remove it")
    rigid = rigid or "size" in given or not isinstance(given.get("box", ""), str)
    return Placement(
        fixed_width=rigid or "width" in given,
        fixed_height=rigid or "height" in given,
        grow=given.get("grow", 0.0),
        anchors=anchors,
        avoid=given.get("avoid", ()),
        avoid_gap=given.get("avoid_gap", section.default("avoid_gap")) if "avoid" in given else 0.0,
        same_size=given.get("same_size", False),
    )
