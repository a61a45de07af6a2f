"""Pieces of each kind that is folded, made without a spec. Each face has a colour of its own."""

from pnp.model.colors import Color
from pnp.model.faces import Face, Span, TextElement, TextStyle
from pnp.model.findings import Where
from pnp.model.forms import DIE_SIDES, Dial, Die, Pyramid, Screen, Standee, TuckBox
from pnp.model.game import Piece
from pnp.model.shapes import Shape, natural_height

WHERE = Where("game.yaml", 12)


def face(shape, text, tint=0):
    style = TextStyle(size=9, align="center", valign="middle")
    words = TextElement(name="part.label", area=shape.area, spans=(Span(text),), style=style)
    return Face(shape, 1.5, Color(250 - 6 * tint, 130 + tint * 47 % 110, 110 + tint * 83 % 130), (words,))


def piece(form, shapes):
    faces = {
        role: face(shape, role.removeprefix("side"), n) for n, (role, shape) in enumerate(shapes.items())
    }
    return Piece("part", "part", {}, 1, faces, WHERE, form)


def die(sides, edge, form="net"):
    name = "rect" if form == "chits" else DIE_SIDES[sides]
    width = edge * (1 + 5**0.5) / 2 if name == "pentagon" else edge
    shape = Shape(name, width, natural_height(name, width))
    results = tuple({"value": n} for n in range(1, sides + 1))
    return piece(Die(results, edge, form), {f"side{n}": shape for n in range(1, sides + 1)})


def pyramid(width, height):
    results = tuple({"value": word} for word in ("ice", "water", "steam"))
    return piece(Pyramid(results), {f"side{n}": Shape("triangle", width, height) for n in (1, 2, 3)})


def dial(across=22, pointer=("drop", 9, 13.5), disc="circle"):
    plate = Shape(disc, across, natural_height(disc, across))
    return piece(Dial(("I", "II", "III")), {"front": plate, "back": plate, "pointer": Shape(*pointer)})


def standee(figure=("rect", 20, 32, 3), base=("rect", 20, 16)):
    return piece(Standee(), {"front": Shape(*figure), "back": Shape(*figure), "base": Shape(*base)})


def screen(width=240, height=90, wing=55):
    return piece(Screen(wing), dict.fromkeys(("front", "back"), Shape("rect", width, height)))


def box(width=65.5, height=90.9, depth=19):
    wall, side, end = (Shape("rect", *size) for size in ((width, height), (depth, height), (width, depth)))
    shapes = {"front": wall, "back": wall, "left": side, "right": side, "top": end, "bottom": end}
    return piece(TuckBox(width, height, depth, ("cards",), 54), shapes)
