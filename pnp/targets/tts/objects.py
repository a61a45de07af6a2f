"""A game's pieces as the objects of a save. One unit is an inch."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pnp.display.drawing import Drawing
from pnp.draw.forms.construction import construction_of
from pnp.model.cell import as_text
from pnp.model.faces import Face
from pnp.model.forms import Dial, Die, Pyramid, Standee
from pnp.model.game import Component, Piece
from pnp.model.geometry import INCH
from pnp.model.shapes import Shape, natural_height
from pnp.targets.job import Job
from pnp.targets.tts.facts import facts
from pnp.targets.tts.textures import Texture, Textures

State = dict[str, Any]

_BOX, _CIRCLE, _ROUNDED = 0, 2, 3
_CARD_TYPES = {"rect": 0, "hex": 3, "circle": 4}
_LAID_OUT = 4  # copies of one piece; more go in a bag
_BAG = 2.5
# The size at which a token or a figure appears is not published, so each measures itself once it has loaded.
_SIZING = """function onLoad()
  Wait.condition(function()
    local width = self.getBoundsNormalized().size.x
    if width > 0 and math.abs(width / {width:.4f} - 1) > 0.02 then
      local by, scale = {width:.4f} / width, self.getScale()
      self.setScale({{scale.x * by, scale.y * {upright}, scale.z * by}})
    end
  end, function() return not self.spawning and not self.loading_custom end)
end"""


class TableObject(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: State
    width: float
    depth: float


def state(name: str, nickname: str, scale: float = 1.0, *, upright: bool = False, **more: Any) -> State:
    scale = round(scale, 4)
    place = {"posX": 0.0, "posY": 1.5, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    return {
        "GUID": "",
        "Name": name,
        "Transform": place | {"scaleX": scale, "scaleY": scale if upright else 1.0, "scaleZ": scale},
        "Nickname": plain(nickname),
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        **more,
    }


def plain(text: str) -> str:
    """The game reads square brackets as markup."""
    return text.replace("[", "(").replace("]", ")")


def _image(front: Texture, back: Texture | None = None, **more: Any) -> State:
    return {"ImageURL": front, "ImageSecondaryURL": back or "", "ImageScalar": 1.0, "WidthScale": 0.0, **more}


def _regular(shape: Shape) -> str:
    """The shape's name, if it is one that the game has a mesh for."""
    natural = abs(shape.height - natural_height(shape.name, shape.width)) < 0.03 * shape.height
    return shape.name if shape.name == "rect" or (shape.name in _CARD_TYPES and natural) else ""


def _can_be_rolled(die: Die) -> bool:
    """Chits are square, so they suit only the six-sided one of the game's dice."""
    sides = len(die.results)
    return sides in facts().dice and (die.form != "chits" or sides == 6)


class ObjectMaker:
    def __init__(self, job: Job, textures: Textures) -> None:
        self._job, self._textures = job, textures
        self._sheet_numbers = itertools.count(1)

    def things(self, component: Component, pieces: Sequence[Piece]) -> Iterator[TableObject]:
        decks: dict[Shape, list[Piece]] = {}
        for piece in pieces:
            name = component.title if len(component.pieces) == 1 else f"{component.title}: {piece.key}"
            if component.kind == "card" and _regular(piece.faces["front"].shape):
                decks.setdefault(piece.faces["front"].shape, []).append(piece)
                continue
            thing = self._thing(piece, name)
            if "States" in thing.state:
                message = (
                    f"{component.name} shows its {'faces' if piece.form else 'back'} by a change of state"
                )
                self._job.report("note", "stands-in", f"{message}: press 1, 2, ... over one", component.name)
            thing.state["Locked"] = (
                component.kind == "board"
                and piece.count == 1
                and len(pieces) == 1
                and "back" not in piece.faces
            )
            if piece.count <= _LAID_OUT:
                yield from [thing] * piece.count
            else:
                yield TableObject(
                    state("Bag", name, ContainedObjects=[thing.state] * piece.count), _BAG, _BAG
                )
        for shape, cards in decks.items():
            yield self._deck(component, shape, cards)

    def _thing(self, piece: Piece, name: str) -> TableObject:
        faces, draw = piece.faces, self._job.painter.face
        match piece.form:
            case Die(results=results) as die if _can_be_rolled(die):
                return self._die(piece, name, results)
            case Die():
                chits = [self._flat(name, draw(face), None, face.shape).state for face in faces.values()]
                how = "Shuffle, draw one, and put it back."
                return TableObject(state("Bag", name, ContainedObjects=chits, Description=how), _BAG, _BAG)
            case Pyramid():
                sides = [self._flat(name, draw(face), None, face.shape) for face in faces.values()]
                return _with_states(sides, "Each of its states is one side.")
            case Dial(positions=positions):
                back, shape = draw(faces["back"]), faces["front"].shape
                settings = [
                    construction_of(piece).picture(self._job.painter, position) for position in positions
                ]
                discs = [self._flat(name, disc, back, shape) for disc in settings]
                return _with_states(discs, "Each of its states is one position.")
            case Standee():
                return self._figurine(name, draw(faces["front"]), draw(faces["back"]))
        if "front" not in faces:
            return TableObject(state("BlockSquare", name, 0.5, upright=True), 1.0, 1.0)
        return self._flat(
            name, draw(faces["front"]), draw(faces["back"]) if "back" in faces else None, faces["front"].shape
        )

    def _figurine(self, name: str, front: Drawing, back: Drawing) -> TableObject:
        image = _image(
            self._textures.single(f"{name} front", front, cut_out=True),
            self._textures.single(f"{name} back", back, cut_out=True),
        )
        width = front.width / INCH
        script = _SIZING.format(width=width, upright="by")
        figurine = state("Figurine_Custom", name, width, upright=True, CustomImage=image, LuaScript=script)
        return TableObject(figurine, width, width)

    def _flat(self, name: str, front: Drawing, back: Drawing | None, shape: Shape) -> TableObject:
        width, depth = shape.width / INCH, shape.height / INCH
        if _regular(shape) not in ("rect", "circle"):
            tokens = [self._token(name, side) for side in (front, back) if side]
            return _with_states(tokens, "Its second state is its back.")
        kind = _CIRCLE if shape.name == "circle" else _ROUNDED if shape.radius else _BOX
        tile = {"Type": kind, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        over = self._textures.single(name, front)
        image = _image(
            over, self._textures.single(f"{name} back", back or self._blank(shape)), CustomTile=tile
        )
        return TableObject(
            state("Custom_Tile", name, depth / facts().tile_height, CustomImage=image), width, depth
        )

    def _token(self, name: str, drawing: Drawing) -> TableObject:
        width, depth = drawing.width / INCH, drawing.height / INCH
        token = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False}
        image = _image(self._textures.single(name, drawing, cut_out=True), CustomToken=token)
        script = _SIZING.format(width=width, upright=1)
        return TableObject(
            state("Custom_Token", name, depth / facts().card_height, CustomImage=image, LuaScript=script),
            width,
            depth,
        )

    def _blank(self, shape: Shape) -> Drawing:
        return self._job.painter.face(Face(shape, 0.0))

    def _die(self, piece: Piece, name: str, results: Sequence[dict[str, Any]]) -> TableObject:
        template = facts().dice[len(results)]
        image = _image(
            self._textures.die(name, list(piece.faces.values()), template), CustomDice={"Type": template.type}
        )
        die = state("Custom_Dice", name, CustomImage=image)
        values = [plain(as_text(result["value"])) for result in results]
        if template.rotations:
            die["RotationValues"] = [
                {
                    "Value": int(value) if value.isascii() and value.isdigit() else value,
                    "Rotation": dict(zip("xyz", turn, strict=True)),
                }
                for value, turn in zip(values, template.rotations, strict=True)
            ]
        elif values != [str(number + 1) for number in range(len(values))]:
            die["Description"] = "Read the face. The number in the tooltip is only that of its side."
        return TableObject(die, 1.5, 1.5)

    def _deck(self, component: Component, shape: Shape, pieces: Sequence[Piece]) -> TableObject:
        """Landscape cards stay landscape, as the game turns a card over like a book's page."""
        scale, (most_across, most_down) = shape.height / INCH / facts().card_height, facts().sheet
        cards: list[State] = []
        sheets: State = {}
        for start in range(0, len(pieces), most_across * most_down - 1):
            own = pieces[start : start + most_across * most_down - 1]
            number = next(self._sheet_numbers)
            sheet = {str(number): self._sheet(component.name, shape, own)}
            sheets |= sheet
            for slot, piece in enumerate(own):
                card = state(
                    "CardCustom",
                    piece.key,
                    scale,
                    CardID=100 * number + slot,
                    CustomDeck=sheet,
                    Hands=True,
                    SidewaysCard=False,
                )
                cards += [card] * piece.count
        deck = dict(cards[0])
        if len(cards) > 1:
            inside = [card | {"Name": "Card"} for card in cards]
            deck = state(
                "DeckCustom",
                component.title,
                scale,
                DeckIDs=[card["CardID"] for card in cards],
                CustomDeck=sheets,
                ContainedObjects=inside,
            )
            deck["Transform"]["rotZ"] = 180.0 * all("back" in piece.faces for piece in pieces)
        return TableObject(deck, shape.width / INCH, shape.height / INCH)

    def _sheet(self, name: str, shape: Shape, pieces: Sequence[Piece]) -> State:
        draw, (most_across, most_down) = self._job.painter.face, facts().sheet
        # The game keeps the last slot for the face that a hidden card shows.
        slots = len(pieces) + 1
        grids = ((across, max(2, math.ceil(slots / across))) for across in range(2, most_across + 1))
        columns, rows = min(
            (grid for grid in grids if grid[1] <= most_down),
            key=lambda g: (max(g[0] * shape.width, g[1] * shape.height), g),
        )
        backs = [
            draw(piece.faces["back"]) if "back" in piece.faces else self._blank(shape) for piece in pieces
        ]
        unique = len(set(backs)) > 1
        return {
            "FaceURL": self._textures.sheet(
                name, [draw(piece.faces["front"]) for piece in pieces], columns, rows
            ),
            "BackURL": self._textures.sheet(f"{name} backs", backs, columns, rows)
            if unique
            else self._textures.single(f"{name} back", backs[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": not unique,
            "UniqueBack": unique,
            "Type": _CARD_TYPES[shape.name],
        }


def _with_states(things: Sequence[TableObject], how: str) -> TableObject:
    first, *others = things
    if not others:
        return first
    states = {str(number): other.state | {"Description": how} for number, other in enumerate(others, 2)}
    return first._replace(state=first.state | {"Description": how, "States": states})
