"""What the elements that have a fill and a stroke have in common."""

from pnp.model.colors import BLACK
from pnp.model.faces import ShapeElement
from pnp.model.geometry import Area, parse_path, path_bounds
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import PLACE_KEYS, PLACED_KEYS, Draft, Elements
from pnp.spec.layouts.placing import fitted
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.paint_values import PAINT

STROKE_KEYS: Keys = {
    "stroke": PAINT.key(
        "The colour, gradient or pattern of its outline. Black if you give only a `stroke_width` or a `dash`"
    ),
    "stroke_width": v.WIDTH.key("The width of its outline", "1pt"),
    "dash": v.DASH.key("Makes the outline dashed: `[dash length, gap length]`"),
    "round": v.FLAG.key("`true` rounds the stroke's ends and corners", False),
}
PAINT_KEYS: Keys = {
    "fill": PAINT.key("The colour, [gradient or pattern](../guides/add-gradients-and-shadows.md) inside it"),
    **STROKE_KEYS,
}
SHAPE_KEYS: Keys = PLACED_KEYS | PAINT_KEYS

_KEYS_THAT_PRINT = frozenset({"fill", "stroke", "stroke_width", "dash"})


def painted(
    draft: Draft, area: Area, shape: Shape, *, outlined: bool = False, rigid: bool | None = None
) -> Elements:
    """An `outlined` shape has a black stroke unless its `stroke` is written.

    By default a stack resizes only rectangles and circles; `rigid` says otherwise.
    """
    given, written = draft.given, draft.section.nodes
    if not outlined and _KEYS_THAT_PRINT.isdisjoint(written):
        message = f"this {draft.section.variety} prints nothing; give it a `fill` or a `stroke`"
        draft.resources.problems.add("invisible", message, draft.section.where, "warning")
    outlined = outlined or "stroke_width" in given or "dash" in given
    stroke = given.get("stroke", BLACK if outlined and "stroke" not in written else None)
    width = draft["stroke_width"] if stroke else 0.0
    if not width and "fill" not in given:
        return ()
    element = ShapeElement(
        shape=shape,
        fill=given.get("fill"),
        stroke=stroke if width else None,
        stroke_width=width,
        dash=draft["dash"] or (),
        round_ends=draft["round"],
        **draft.placed(area, rigid=shape.name not in ("rect", "circle") if rigid is None else rigid),
    )
    if draft.frame.direction and rigid is None and (own := element.placement):
        side, fixed = (
            ("height", own.fixed_height) if draft.frame.direction == "down" else ("width", own.fixed_width)
        )
        if not fixed and not own.grow:
            raise ValueError(f"a shape in a stack needs a `{side}`, a `size` or `grow: true`")
    return (element,)


def placed_path(draft: Draft, data: str, view: tuple[float, ...] | None = None) -> tuple[Area, Shape]:
    """With no place of its own and no view, a path's numbers are millimetres on the face."""
    area = seen = Area(*view) if view else path_bounds(parse_path(data))
    if view or draft.given.keys() & PLACE_KEYS:
        area = fitted(draft.place(), seen.width, seen.height) if seen.width or seen.height else seen
    return area, Shape("path", area.width, area.height, data=data, view=seen)
