"""Where objects lie on the table, and where the players sit."""

import math
from collections.abc import Iterator, Mapping, Sequence

from pnp.model.game import Component, Piece
from pnp.targets.tts.decks import deck, is_card
from pnp.targets.tts.facts import facts
from pnp.targets.tts.states import TableObject, bag, state

GAP = 0.6
TABLE_WIDTH = 46.0
_TABLE_DEPTH = 34.0
_SURFACE = 1.0
_LAID_OUT = 4  # copies of one piece; more go in a bag
_HAND = (11.0, 6.0, 4.5)  # width, height and depth


def as_boxed(
    component: Component, counts: Mapping[Piece, int], objects: Mapping[Piece, TableObject]
) -> Iterator[TableObject]:
    """Cards in decks, a few copies side by side, and many in a bag."""
    decks: dict[tuple[float, float], list[Piece]] = {}
    for piece, count in counts.items():
        thing = objects[piece]
        if is_card(thing):
            decks.setdefault((thing.width, thing.depth), []).extend([piece] * count)
        elif count <= _LAID_OUT:
            yield from [thing] * count
        else:
            yield bag(thing.state["Nickname"], [thing.state] * count, Tags=thing.state["Tags"])
    for cards in filter(None, decks.values()):
        face_down = len(cards) > 1 and all("back" in piece.faces for piece in cards)
        yield deck(component.title, [objects[piece] for piece in cards]).moved(rotZ=180.0 * face_down)


def in_rows(sizes: Sequence[tuple[float, float]], width: float) -> tuple[list[tuple[float, float]], float]:
    """The middle of each of these widths and depths, in rows about (0, 0), the deepest at the far side.

    Also gives the depth of them all.
    """
    rows: list[list[int]] = []
    used = math.inf
    for index in sorted(range(len(sizes)), key=lambda index: -round(sizes[index][1])):
        if used + sizes[index][0] > width:
            rows.append([])
            used = 0.0
        rows[-1].append(index)
        used += sizes[index][0] + GAP
    depths = [max(sizes[index][1] for index in row) + GAP for row in rows]
    middles, far = {}, sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -sum(sizes[index][0] + GAP for index in row) / 2
        for index in row:
            middles[index] = left + (sizes[index][0] + GAP) / 2, far - depth / 2
            left += sizes[index][0] + GAP
        far -= depth
    return [middles[index] for index in range(len(sizes))], sum(depths)


def put(thing: TableObject, x: float, z: float) -> TableObject:
    """What is locked does not fall, so it starts on the table."""
    return thing.moved(posX=x, posZ=z, **({"posY": _SURFACE} if thing.state["Locked"] else {}))


def hands(players: int, depth: float) -> list[TableObject]:
    """A hand zone for each seat, clockwise: along the near edge, and then the far one.

    `depth` is what lies between the edges.
    """
    colors = list(facts().seats.items())[:players]
    near = math.ceil(len(colors) / 2)
    edge = (max(depth, _TABLE_DEPTH) + _HAND[2]) / 2 + GAP
    zones = []
    for seat, (name, (red, green, blue)) in enumerate(colors):
        side, place, count = (-1, seat, near) if seat < near else (1, seat - near, len(colors) - near)
        tint = {"r": red, "g": green, "b": blue, "a": 0.0}
        zone = TableObject(
            state("HandTrigger", "", FogColor=name, ColorDiffuse=tint, Locked=True), *_HAND[::2]
        )
        x = side * (place - (count - 1) / 2) * max(TABLE_WIDTH / count, _HAND[0] + GAP)
        zone = zone.moved(posX=x, posY=_SURFACE + _HAND[1] / 2, posZ=side * edge, rotY=180.0 * (side > 0))
        zones.append(zone.moved(scaleX=_HAND[0], scaleY=_HAND[1], scaleZ=_HAND[2]))
    return zones
