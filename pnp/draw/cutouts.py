"""What one copy of a piece is cut out as. The same faces always give the same Drawing."""

from pnp.display.drawing import Cutout, Drawing
from pnp.draw.forms.unbuildable import UnbuildableError
from pnp.draw.painter import Painter
from pnp.model.faces import Face
from pnp.model.findings import Finding, GameError
from pnp.model.forms import Dial, Die, Form, Pyramid, Screen, Standee, TuckBox
from pnp.model.game import Piece
from pnp.model.shapes import Shape


def cutouts(piece: Piece, painter: Painter) -> tuple[Cutout, ...]:
    """Raises GameError if a piece of these sizes could not be built."""
    drawn = {role: painter.face(face) for role, face in piece.faces.items()}
    try:
        return _formed(piece, piece.form, drawn, painter) if piece.form else _flat(piece, drawn)
    except UnbuildableError as reason:
        message = f"{piece.label} cannot be built: {reason}"
        finding = Finding("error", "unbuildable", message, piece.where, None, piece.component, piece.key)
        raise GameError([finding]) from None


def _formed(piece: Piece, form: Form, drawn: dict[str, Drawing], painter: Painter) -> tuple[Cutout, ...]:
    # A game of flat pieces does not pay for these.
    from pnp.draw.forms.dial import disc_net, pointer_net
    from pnp.draw.forms.dice import die_net, pyramid_net
    from pnp.draw.forms.screen import with_wings
    from pnp.draw.forms.standee import standee_net
    from pnp.draw.forms.tuck_box import BOX_SIDES, box_net

    match form:
        case Die(form="chits" | "stickers"):
            return tuple(Cutout(piece, role, side) for role, side in drawn.items())
        case Die():
            net = die_net(_sides(drawn))
        case Pyramid():
            net = pyramid_net(_sides(drawn))
        case Dial():
            return (
                Cutout(piece, "disc", disc_net(drawn["front"], drawn.get("back"))),
                Cutout(piece, "pointer", pointer_net(drawn["pointer"], drawn["front"])),
            )
        case Standee():
            net = standee_net(drawn["front"], drawn["back"], drawn["base"])
        case TuckBox(width=width, height=height, depth=depth):
            tuck = painter.face(Face(Shape("rect", width, height), 0.0, piece.faces["top"].background))
            net = box_net(width, height, depth, tuple(drawn[role] for role in BOX_SIDES), tuck)
        case Screen(wing=wing):
            return _flat(piece, {role: with_wings(face, wing) for role, face in drawn.items()})
    return (Cutout(piece, "", net),)


def _sides(drawn: dict[str, Drawing]) -> tuple[Drawing, ...]:
    return tuple(drawn[f"side{number}"] for number in range(1, len(drawn) + 1))


def _flat(piece: Piece, drawn: dict[str, Drawing]) -> tuple[Cutout, ...]:
    if "front" not in drawn:
        return ()
    decoration = "back" in drawn and piece.faces["back"].decoration
    return (Cutout(piece, "", drawn["front"], drawn.get("back"), decoration),)
