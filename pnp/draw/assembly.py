"""How to fold and glue a piece, for the guide."""

from pnp.model.forms import DIAL_HOLE, Dial, Die, Pyramid, Screen, Standee, TuckBox
from pnp.model.game import Piece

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
    f"Punch out the small circle in the front disc. An office punch of {DIAL_HOLE:g} mm or 1/4 in fits it.",
    "Fold the stem under the pointer and glue it there. Keep its two ears free of glue.",
    "Bend the ears down, push them through the hole from the printed side, and spread them flat behind it.",
    "Fold the back disc behind the front one and glue them at the rim only. "
    "Turn the pointer once before the glue dries.",
)
_STANDEE = (
    _SCORE,
    "Fold the figure at its top with the print outside, and glue its halves together down to the feet.",
    "Bend the two feet outwards, so that their print faces up.",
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
