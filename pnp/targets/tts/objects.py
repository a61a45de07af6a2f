"""A game's pieces as the objects of a save. One unit is an inch."""

from collections.abc import Sequence
from typing import Any

from pnp.display.drawing import Drawing
from pnp.draw.forms.construction import construction_of
from pnp.model.cell import as_text
from pnp.model.faces import Face
from pnp.model.forms import Dial, Die, Pyramid, Standee
from pnp.model.game import Component, Piece
from pnp.model.geometry import INCH
from pnp.model.shapes import Shape
from pnp.targets.job import Job
from pnp.targets.tts.decks import CardMaker
from pnp.targets.tts.facts import facts
from pnp.targets.tts.labels import description, tags
from pnp.targets.tts.snap_points import attached_points
from pnp.targets.tts.states import FACING_SOUTH, SURFACE, State, TableObject, bag, mesh_for, plain, state
from pnp.targets.tts.textures import Texture, Textures

_BOX, _HEX, _CIRCLE, _ROUNDED = 0, 1, 2, 3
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


def _image(front: Texture, back: Texture | None = None, **more: Any) -> State:
    return {"ImageURL": front, "ImageSecondaryURL": back or "", "ImageScalar": 1.0, "WidthScale": 0.0, **more}


def _can_be_rolled(die: Die) -> bool:
    """Whether it can be a rolling die. Chits are square, so they suit only Tabletop Simulator's d6."""
    sides = len(die.results)
    return sides in facts().dice and (die.form != "chits" or sides == 6)


class ObjectMaker:
    def __init__(self, job: Job, textures: Textures) -> None:
        self._job, self._textures = job, textures
        self._cards = CardMaker(job, textures)

    def objects(self, component: Component, pieces: Sequence[Piece]) -> dict[Piece, TableObject]:
        """One copy of each piece."""
        is_deck, tagged = component.kind == "card", tags(component)
        cards, objects = self._cards.cards(pieces) if is_deck else {}, {}
        for piece in pieces:
            name = component.title if len(component.pieces) == 1 else f"{component.title}: {piece.name}"
            thing = cards.get(piece) or self._thing(piece, name)
            if "States" in thing.state:
                message = f"{component.name} shows its {'faces' if piece.form else 'back'} as states"
                self._job.report(
                    "note",
                    "stands-in",
                    f"{message}: point at one and press 1, 2, ... to change it",
                    component.name,
                )
            is_fixed = (
                component.kind == "board" and piece.count == len(pieces) == 1 and "back" not in piece.faces
            )
            thing = thing.with_fields(Locked=is_fixed, Tags=tagged[piece])
            if is_fixed:  # what is locked does not fall
                thing = thing.moved(posY=SURFACE)
            if is_deck and not thing.state["Description"]:
                thing = thing.with_fields(Description=description(piece))
            # An object with a script changes its scale once it has loaded, which would move its points.
            if "LuaScript" not in thing.state and (points := attached_points(piece, thing)):
                thing = thing.with_fields(AttachedSnapPoints=points)
            objects[piece] = thing._replace(piece=piece)
        return objects

    def _thing(self, piece: Piece, name: str) -> TableObject:
        faces, draw = piece.faces, self._job.painter.face
        match piece.form:
            case Die(results=results) as die if _can_be_rolled(die):
                return self._die(piece, name, results)
            case Die():
                chits = [self._flat(name, draw(face), None, face.shape).state for face in faces.values()]
                how = "Shuffle, draw one, and put it back."
                return bag(name, chits, Description=how)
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
        if not (mesh := mesh_for(shape)):
            tokens = [self._token(name, side) for side in (front, back) if side]
            return _with_states(tokens, "Its second state is its back.")
        back, textures = back or self._blank(shape), self._textures
        # A hex that stands on a corner is drawn on its side, and the tile is turned back.
        turn, height = 90.0 * (mesh == "pointed-hex"), depth
        if "hex" in mesh:
            kind, height = _HEX, max(width, depth)
            over, under = textures.hexagon(name, front, turn), textures.hexagon(f"{name} back", back, -turn)
        else:
            kind = _CIRCLE if mesh == "circle" else _ROUNDED if shape.radius else _BOX
            over, under = textures.single(name, front), textures.single(f"{name} back", back)
        image = _image(
            over, under, CustomTile={"Type": kind, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        )
        tile = state("Custom_Tile", name, height / facts().tile_height, CustomImage=image)
        return TableObject(tile, width, depth).moved(rotY=FACING_SOUTH - turn)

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
            die["Description"] = "Read the face. The number in the tooltip only says which side is up."
        return TableObject(die, 1.5, 1.5)


def _with_states(things: Sequence[TableObject], how: str) -> TableObject:
    first, *others = things
    if not others:
        return first
    states = {str(number): other.state | {"Description": how} for number, other in enumerate(others, 2)}
    return first._replace(state=first.state | {"Description": how, "States": states})
