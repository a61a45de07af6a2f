"""Cards, and the sheets of images from which Tabletop Simulator cuts them."""

import itertools
import math
from collections.abc import Sequence

from pnp.model.faces import Face
from pnp.model.game import Piece
from pnp.model.geometry import INCH
from pnp.model.shapes import Shape
from pnp.targets.job import Job
from pnp.targets.tts.facts import facts
from pnp.targets.tts.states import State, TableObject, mesh_for, state
from pnp.targets.tts.textures import Textures

_CARD_TYPES = {"rect": 0, "hex": 3, "circle": 4}


class CardMaker:
    def __init__(self, job: Job, textures: Textures) -> None:
        self._job, self._textures = job, textures
        self._sheet_numbers = itertools.count(1)

    def cards(self, pieces: Sequence[Piece]) -> dict[Piece, TableObject]:
        """The pieces of one component that have a shape that Tabletop Simulator allows for a card."""
        by_shape: dict[Shape, list[Piece]] = {}
        for piece in pieces:
            if mesh_for(shape := piece.faces["front"].shape) in _CARD_TYPES:
                by_shape.setdefault(shape, []).append(piece)
        capacity = math.prod(facts().sheet) - 1  # the last slot is for the face that a hidden card shows
        cards: dict[Piece, TableObject] = {}
        for shape, alike in by_shape.items():
            for start in range(0, len(alike), capacity):
                own, number = alike[start : start + capacity], next(self._sheet_numbers)
                sheet = {str(number): self._sheet(shape, own)}
                cards |= {piece: _card(piece, 100 * number + slot, sheet) for slot, piece in enumerate(own)}
        return cards

    def _sheet(self, shape: Shape, pieces: Sequence[Piece]) -> State:
        draw, (most_across, most_down), name = self._job.painter.face, facts().sheet, pieces[0].component
        grids = (
            (across, max(2, math.ceil((len(pieces) + 1) / across))) for across in range(2, most_across + 1)
        )
        columns, rows = min(
            (grid for grid in grids if grid[1] <= most_down),
            key=lambda g: (max(g[0] * shape.width, g[1] * shape.height), g),
        )
        fronts = [draw(piece.faces["front"]) for piece in pieces]
        backs = [draw(piece.faces.get("back") or Face(shape, 0.0)) for piece in pieces]
        unique = len(set(backs)) > 1
        return {
            "FaceURL": self._textures.sheet(name, fronts, columns, rows),
            "BackURL": self._textures.sheet(f"{name} backs", backs, columns, rows)
            if unique
            else self._textures.single(f"{name} back", backs[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": not unique,
            "UniqueBack": unique,
            "Type": _CARD_TYPES[shape.name],
        }


def _card(piece: Piece, number: int, sheet: State) -> TableObject:
    """A landscape card stays landscape, as Tabletop Simulator turns a card over like a book's page."""
    shape = piece.faces["front"].shape
    card = state(
        "CardCustom",
        piece.name,
        shape.height / INCH / facts().card_height,
        CardID=number,
        CustomDeck=sheet,
        Hands=True,
        HideWhenFaceDown=True,
        SidewaysCard=False,
    )
    return TableObject(card, shape.width / INCH, shape.height / INCH)


def is_card(thing: TableObject) -> bool:
    return "CardID" in thing.state


def deck(name: str, cards: Sequence[TableObject]) -> TableObject:
    """The first card is on top when the deck lies face down."""
    if len(cards) == 1:
        return cards[0]
    states = [card.state for card in cards]
    whole = state(
        "DeckCustom",
        name,
        states[0]["Transform"]["scaleX"],
        DeckIDs=[card["CardID"] for card in states],
        CustomDeck={number: sheet for card in states for number, sheet in card["CustomDeck"].items()},
        ContainedObjects=[card | {"Name": "Card"} for card in states],
        Tags=[tag for tag in states[0]["Tags"] if all(tag in card["Tags"] for card in states)],
    )
    return cards[0]._replace(state=whole)
