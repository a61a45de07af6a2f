"""Masks, shadows and blending, around the items of any element."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from pnp.display.bounds import ink_bounds
from pnp.display.drawing import Drawing, Effect, Group, Item, PathItem
from pnp.draw.art.pictures import Pictures, shared_drawing
from pnp.draw.bleed import Trim
from pnp.draw.gradients import placed_gradient
from pnp.draw.paints import painted_box
from pnp.model.colors import WHITE, Color
from pnp.model.faces import Placed
from pnp.model.geometry import Area, Matrix, rectangle
from pnp.model.paint import Effects, Gradient

_MARGIN = 0.5  # a gradient's mask reaches at least this share of the box's longer side beyond it


def masked(
    items: list[Item], element: Placed, matrix: Matrix, trim: Trim | None, pictures: Pictures
) -> list[Item]:
    """Applied before the element is turned, since its mask turns with it."""
    mask = element.effects and element.effects.mask
    if not mask or not (inked := ink_bounds(items)):
        return items
    box = painted_box(element)
    if isinstance(mask, Gradient):
        # The same reach for every row, where that is enough, lets them share the mask.
        usual = box.grown(_MARGIN * max(box.width, box.height))
        drawing = _gradient_mask(mask, box, usual if usual.holds(inked) else inked)
    else:
        drawing = pictures.mask(mask, element.name, box, matrix, trim)
    return [Group(tuple(items), effect=Effect(mask=drawing))]


def _gradient_mask(gradient: Gradient, box: Area, reach: Area) -> Drawing:
    """A gradient with no transparency masks by its greys, as a picture with none does."""
    opaque = all(color.alpha >= 1 for color, _ in gradient.stops)
    levels = [round(sum(color[:3]) / 3 if opaque else 255 * color.alpha) for color, _ in gradient.stops]
    greys = tuple((Color(n, n, n), at) for n, (_, at) in zip(levels, gradient.stops, strict=True))
    paint = placed_gradient(replace(gradient, stops=greys), box, reach)
    return shared_drawing(0.0, 0.0, (PathItem(rectangle(reach), paint),))


def finished(items: list[Item], effects: Effects, scale: float) -> list[Item]:
    """Applied after the element is turned, since shadows keep their direction."""
    if effects.shadows:
        from pnp.display.shadows import shadow_of

        cast = (shadow_of(tuple(items), shadow, round(scale, 6)) for shadow in reversed(effects.shadows))
        items = [Group(tuple(filter(None, cast)), low_ink="omit"), *items]
    if effects.low_ink != "lighten":
        items = [Group(tuple(items), low_ink=effects.low_ink)]
    return items if effects.blend == "normal" else [Group(tuple(items), effect=Effect(blend=effects.blend))]


def ready_to_blend(items: Sequence[Item], paper: Area) -> tuple[Item, ...]:
    """Arranged so that every format blends alike.

    In SVG an item blends only with what is inside the same clip, so each that blends is lifted out of its
    groups. And bare paper is white only in some viewers, so it is painted.
    """
    return PathItem(rectangle(paper), WHITE), *_lifted(items)


def _lifted(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if not isinstance(item, Group):
            yield item
        elif item.effect:
            yield replace(item, items=tuple(_lifted(item.items)))
        else:
            for effect, members in groupby(_lifted(item.items), _blending):
                if effect:
                    yield from (
                        Group((replace(item, items=(replace(each, effect=None),)),), effect=effect)
                        for each in members
                        if isinstance(each, Group)
                    )
                else:
                    yield replace(item, items=tuple(members))


def _blending(item: Item) -> Effect | None:
    return item.effect if isinstance(item, Group) and item.effect and item.effect.blend != "normal" else None
