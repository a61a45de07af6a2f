"""How to fold and glue a piece, for the guide."""

from pnp.display.drawing import Cutout
from pnp.model.forms import DIAL_HOLE, Dial, Die, Pyramid, Screen, Standee, TuckBox
from pnp.model.game import Piece
from pnp.model.geometry import Area, Point, path_bounds

_SCORE = "Score the dashed lines with a blunt point and a ruler, then cut along the solid line."
_SOLID = (
    "Each tab has a number, and so has the edge that it meets. The edges’ numbers lie outside the cut, "
    "so keep the offcut beside you as a key.",
    _SCORE,
    "Crease every fold with the print on the outside.",
    "Glue each tab behind its edge, in order from 1. The last side has no tabs: press it down like a lid.",
)
_DIAL = (
    "Cut out the pair of discs in one piece, and the pointer with its T-shaped stem.",
    f"Punch out the hole in the front disc. An office punch of {DIAL_HOLE:g} mm or 1/4 in fits it.",
    "Fold the stem under the pointer and glue it there. Keep its two ears free of glue.",
    "Bend the ears down, push them through the hole from the printed side, and spread them flat behind it.",
    "Fold the back disc behind the front one and glue them at the rim only. "
    "Turn the pointer once before the glue dries.",
)
_STANDEE = (
    _SCORE,
    "Fold the figure at its top with the print outside, and glue its halves together down to the feet.",
    "Bend one foot outwards and the other foot the other way, so that their print faces up.",
    "Fold the blank sole under both feet and glue it to them.",
)
_SCREEN = (_SCORE, "Bend both wings away from the outside, towards the player, until the screen stands.")
_BOX = (
    _SCORE,
    "Crease every fold with the print on the outside.",
    "Glue tab 1 behind the free edge of the back, to make a sleeve.",
    "At the bottom, fold in the two small flaps, close the floor and tuck in its flap. Glue it if you like.",
    "Put in the cards, and close the lid in the same way, without glue.",
)


def assembly_steps(piece: Piece) -> tuple[str, ...]:
    """A piece that is only cut out has no steps."""
    match piece.form:
        case Die() as die:
            return _die_steps(die)
        case Pyramid():
            return _SOLID
        case Dial():
            return _DIAL
        case Standee():
            return _STANDEE
        case Screen():
            return _SCREEN
        case TuckBox():
            return _BOX
        case None:
            return ()


def landmarks(cutout: Cutout) -> dict[str, Point]:
    """Where on a flat part lie the things that its steps name. A solid's tabs are numbered instead."""
    net, faces = path_bounds(cutout.front.cut), cutout.piece.faces
    middle = net.centre[0]
    match cutout.piece.form:
        case Dial() if cutout.part == "disc":
            return {
                "front disc": (net.x + 0.17 * net.width, net.y + 0.15 * net.height),
                "hole": path_bounds(cutout.front.inner_cuts).centre,
                "back disc": (net.x + 0.83 * net.width, net.y + 0.15 * net.height),
            }
        case Dial():
            length = faces["pointer"].shape.height
            return {
                "pointer": (middle, net.y + 0.8 * length),
                "stem": (middle, net.y + 1.2 * length),
                "ears": (net.right - 1.5, net.y + 1.5 * length),
            }
        case Standee():
            height, depth = faces["front"].shape.height, faces["base"].shape.height
            return {
                "foot": (middle, net.y + depth / 4),
                "other foot": (middle, net.bottom - 1.25 * depth),
                "top": (middle, net.y + depth / 2 + height),
                "sole": (middle, net.bottom - depth / 2),
            }
        case TuckBox() as box:
            return _box_landmarks(box, net)
    return {}


def _box_landmarks(box: TuckBox, net: Area) -> dict[str, Point]:
    top, front = net.centre[1] - box.height / 2, net.x + box.width + box.depth
    bottom, right = top + box.height, front + box.width
    return {
        "lid": (net.x + box.width / 6, top - box.depth / 2),
        "back": (net.x + box.width / 6, top + box.height / 4),
        "small flaps": (front - box.depth / 2, bottom + min(box.width / 5, 6.0)),
        "tab 1": ((right + box.depth + net.right) / 2, top + box.height / 4),
        "floor": (right - box.width / 6, bottom + box.depth / 2),
    }


def _die_steps(die: Die) -> tuple[str, ...]:
    sides = len(die.results)
    if die.form == "chits":
        return (
            f"Cut out the {sides} chits and put them in a cup.",
            "For each roll, draw one without looking, read it and put it back.",
        )
    reading = ("Read a roll at the corner that points up.",) if sides == 4 else ()
    if die.form == "net":
        return *_SOLID, *reading
    placing = (
        "Turn them so that the three sides at each corner agree." if sides == 4 else "One goes on each side."
    )
    return (
        f"Cut out the {sides} stickers.",
        f"Stick them on a blank d{sides} with edges of {die.edge:g} mm or more. {placing}",
        *reading,
    )
