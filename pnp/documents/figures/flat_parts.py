"""The guide's pictures of parts as they are cut out, with what the steps name pointed out."""

import math

from pnp.display.drawing import Drawing, Item, PathItem, Use
from pnp.documents.document import Picture
from pnp.draw.cutouts import cutouts
from pnp.draw.forms.construction import construction_of
from pnp.draw.painter import Painter
from pnp.model.colors import WHITE
from pnp.model.game import Piece
from pnp.model.geometry import Area, Point, ellipse, polyline, scaling, transformed, translation
from pnp.model.words import Words
from pnp.sheets.marks import INK, fold_line
from pnp.text.typeset import label, text_width

_WIDEST, _TALLEST, _LARGEST = 60.0, 50.0, 1.4
_TEXT_SIZE = 9.0
_LEADER = 4.0  # between a part and its names
_LINE = 4.0  # from one name to the next
_PADDING = 2.0


def flat_parts(piece: Piece, painter: Painter, say: Words) -> tuple[Picture, ...]:
    """The pictures, all at one scale. There are none for a piece whose steps name no part."""
    parts = [
        (cutout.front, {say(entry): point for entry, point in named.items()})
        for cutout in cutouts(piece, painter)
        if (named := construction_of(piece).landmarks(cutout))
    ]
    scale = min([_LARGEST, *(min(_WIDEST / net.width, _TALLEST / net.height) for net, _ in parts)])
    return tuple(_picture(net, named, scale, say) for net, named in parts)


def _picture(net: Drawing, named: dict[str, Point], scale: float, say: Words) -> Picture:
    on_left = {name for name, (x, _) in named.items() if x < 0.49 * net.width}
    left, right = (
        max((text_width(name, _TEXT_SIZE) + _LEADER + 1 for name in names), default=_PADDING)
        for names in (on_left, named.keys() - on_left)
    )
    place = scaling(scale).then(translation(left, _PADDING))
    items: list[Item] = [
        Use(net, place, net.cut),
        PathItem(transformed(net.inner_cuts, place), fill=WHITE),
        *fold_line(transformed(net.folds, place)),
        PathItem(transformed((*net.cut, *net.inner_cuts), place), stroke=INK, width=0.2, join="round"),
    ]
    lowest = {True: -math.inf, False: -math.inf}
    for name, point in sorted(named.items(), key=lambda pair: pair[1][1]):
        spot, side = place.apply(*point), name in on_left
        lowest[side] = max(spot[1], lowest[side] + _LINE)
        x = left - _LEADER if side else left + net.width * scale + _LEADER
        items += _call_out(name, spot, (x, lowest[side]))
    width = left + net.width * scale + right
    height = max(net.height * scale + _PADDING, *lowest.values()) + _PADDING
    shown = tuple(item for item in items if not isinstance(item, PathItem) or item.path)
    return Picture(Drawing(width, height, shown), say("build-flat-part", names=", ".join(named)), width)


def _call_out(name: str, spot: Point, end: Point) -> tuple[Item, ...]:
    leader, (x, y) = polyline([spot, end]), end
    leftward = x < spot[0]
    return (
        PathItem(leader, stroke=WHITE, width=0.5),
        PathItem(ellipse(Area(*spot, 0.0, 0.0).grown(0.6)), fill=INK, stroke=WHITE, width=0.2),
        PathItem(leader, stroke=INK, width=0.2),
        *label(
            name,
            x - 0.7 if leftward else x + 0.7,
            y + 0.9,
            _TEXT_SIZE,
            color=INK,
            anchor="right" if leftward else "left",
        ),
    )
