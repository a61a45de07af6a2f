"""What a piece needs beyond its faces to be built: one value for each kind that is not flat.

`Piece.faces` names the faces by role:

    card, token, board   front, and perhaps back
    die, pyramid         side1, side2, ...
    dial                 front and back of the disc, and pointer
    standee              front, back and base
    screen               front (the outside), and perhaps back (the inside)
    box                  front, back, left, right, top, bottom
    stock                perhaps front, which only the rulebook pictures
"""

from typing import Any, ClassVar, Literal

from msgspec import Struct

from pnp.model.geometry import Area

DIAL_HOLE = 6.0  # what an office punch makes

# The shape of a side, by the number of sides. Triangles and pentagons point up.
DIE_SIDES = {4: "triangle", 6: "rect", 8: "triangle", 12: "pentagon", 20: "triangle"}

# A d4 is read at its top corner. For each side: which results stand at its apex, lower right and lower left.
D4_CORNERS = ((0, 1, 2), (0, 2, 3), (0, 3, 1), (1, 3, 2))


class Form(Struct, frozen=True):
    """A kind that folds has a subclass, here or beside its keys. It lists every field for fingerprints."""

    module: ClassVar[str]  # in pnp.draw.forms, which cuts it out
    # Users' print records depend on the tag and on the names in `printed`, so never change them.
    tag: ClassVar[str]
    printed: ClassVar[tuple[tuple[Any, ...], ...]] = ()  # name, field, and any value that is left out
    unprinted: ClassVar[tuple[str, ...]] = ()  # fields that change the print only through the faces

    @property
    def material(self) -> str | None:
        """What it is printed on by default, if that is not card."""
        return None


class Die(Form, frozen=True):
    """Side n shows result n, except on a d4 as a net or stickers, whose sides follow D4_CORNERS."""

    module, tag = "die", "Die"
    printed = (("form", "form"),)
    unprinted = ("results", "edge", "plain")

    results: tuple[dict[str, Any], ...]  # each face's values; always has "value"
    edge: float
    form: Literal["net", "chits", "stickers"] = "net"  # chits are square, whatever the solid
    plain: bool = False  # 1 to n with no layout of its own: any bought die will do

    @property
    def material(self) -> str | None:
        return "sticker" if self.form == "stickers" else None


class Pyramid(Form, frozen=True):
    """Three equal triangles round a base."""

    module, tag = "pyramid", "Pyramid"
    unprinted = ("results",)

    results: tuple[dict[str, Any], ...]


class Dial(Form, frozen=True):
    """A pointer that turns about the disc's centre. It is drawn pointing up, at the first position."""

    module, tag = "dial", "Dial"
    unprinted = ("positions",)

    positions: tuple[Any, ...]  # evenly spaced, clockwise from the top


class Standee(Form, frozen=True):
    """A figure that stands on its base."""

    module, tag = "standee", "Standee"


class Screen(Form, frozen=True):
    module, tag = "screen", "Screen"
    printed = (("wing", "wing"),)

    wing: float  # the width of each of the two side panels, within the face's width


class TuckBox(Form, frozen=True):
    """Outer sizes, which leave room round the cards."""

    module, tag = "tuck_box", "TuckBox"
    unprinted = ("width", "height", "depth", "holds", "cards", "wrapped", "fold_marks")

    width: float
    height: float
    depth: float
    holds: tuple[str, ...]  # components
    cards: int
    wrapped: bool = False  # the first element of each face is its part of one picture
    fold_marks: bool = False  # beside the net, in place of lines across it

    def wrap_area(self, role: str) -> Area:
        """Where a picture that runs round the box lies, measured from the corner of one side.

        It shows the four walls in a row, with the top above the front and the bottom below it.
        """
        width, height, depth = self.width, self.height, self.depth
        x, y = {
            "back": (0.0, depth),
            "left": (width, depth),
            "front": (width + depth, depth),
            "right": (2 * width + depth, depth),
            "top": (width + depth, 0.0),
            "bottom": (width + depth, depth + height),
        }[role]
        return Area(-x, -y, 2 * (width + depth), height + 2 * depth)
