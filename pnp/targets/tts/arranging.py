"""Where objects lie on the table, and where the players sit."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.model.game import Component, Piece
from pnp.targets.tts.decks import deck, is_card
from pnp.targets.tts.facts import facts
from pnp.targets.tts.states import SURFACE, TableObject, bag, state

_GAP = 0.6
_TABLE_WIDTH = 46.0
_TABLE_DEPTH = 34.0
_LAID_OUT = 4  # copies of one piece; more go in a bag
_HAND = (11.0, 6.0, 4.5)  # width, height and depth


class Block(NamedTuple):
    """A group of objects that are placed together. Their positions are measured from its middle."""

    things: list[TableObject]
    width: float
    depth: float


class Seating(NamedTuple):
    hand: list[TableObject]
    blocks: list[Block]  # what lies in front of the player


class Start(NamedTuple):
    """The table as the save opens."""

    shared: list[Block]
    seats: list[Seating]
    unused: Counter[Piece]  # what stays in the box
    facts: list[str]  # what the counters start at
    unmarked: list[str]  # the boards on which the rules put a marker that has no piece


def arranged(shared: Sequence[Block], seats: Sequence[Seating]) -> list[TableObject]:
    """What is shared lies in the middle. Seats go clockwise: along the near edge, and then the far one."""
    middle, near = in_rows(shared), math.ceil(min(len(seats), len(facts().seats)) / 2)
    rows = {-1: seats[:near], 1: seats[near:]}
    placed, colors = list(middle.things), iter(facts().seats)
    for side, row in rows.items():
        areas = [in_rows(seat.blocks, _TABLE_WIDTH / len(row) - _GAP) for seat in row]
        pitch = max([_TABLE_WIDTH / max(len(row), 1), _HAND[0] + _GAP, *(area.width for area in areas)])
        edge = max(middle.depth / 2 + max((area.depth for area in areas), default=0.0), _TABLE_DEPTH / 2)
        for place, (seat, area) in enumerate(zip(row, areas, strict=True)):
            x = side * (place - (len(row) - 1) / 2) * pitch
            placed += (_put(thing, x, side * (edge - area.depth / 2)) for thing in area.things)
            hand = _hand(next(colors, None), seat.hand, facing=180.0 * (side > 0))
            placed += (_put(thing, x, side * (edge + _GAP + _HAND[2] / 2)) for thing in hand)
    return placed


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


def in_rows(blocks: Sequence[Block], width: float = _TABLE_WIDTH) -> Block:
    """In centred rows of about this width, the deepest at the far side."""
    rows: list[list[Block]] = []
    used = math.inf
    for block in sorted(blocks, key=lambda block: -round(block.depth)):
        if used + block.width > width:
            rows.append([])
            used = 0.0
        rows[-1].append(block)
        used += block.width + _GAP
    widths = [sum(block.width + _GAP for block in row) for row in rows]
    depths = [max(block.depth for block in row) + _GAP for row in rows]
    things: list[TableObject] = []
    far = sum(depths) / 2
    for row, row_width, depth in zip(rows, widths, depths, strict=True):
        left = -row_width / 2
        for block in row:
            things += (
                _put(thing, left + (block.width + _GAP) / 2, far - depth / 2) for thing in block.things
            )
            left += block.width + _GAP
        far -= depth
    return Block(things, max(widths, default=0.0), sum(depths))


def _put(thing: TableObject, x: float, z: float) -> TableObject:
    place = thing.state["Transform"]
    return thing.moved(posX=place["posX"] + x, posZ=place["posZ"] + z)


def _hand(color: str | None, cards: Sequence[TableObject], facing: float) -> Iterator[TableObject]:
    """A hand zone about (0, 0), with its cards in it.

    Tabletop Simulator has no colour for an eleventh seat.
    """
    width, height, depth = _HAND
    if color:
        tint = dict(zip("rgba", (*facts().seats[color], 0.0), strict=True))
        zone = TableObject(
            state("HandTrigger", "", FogColor=color, ColorDiffuse=tint, Locked=True), width, depth
        )
        yield zone.moved(posY=SURFACE + height / 2, rotY=facing, scaleX=width, scaleY=height, scaleZ=depth)
    for place, card in enumerate(cards):
        x = (place - (len(cards) - 1) / 2) * min(card.width, (width - card.width) / len(cards))
        turn = (card.state["Transform"]["rotY"] + facing) % 360
        yield card.moved(posX=x, posY=SURFACE + 2 + 0.05 * place, rotY=turn, rotZ=180.0 * (color is None))
