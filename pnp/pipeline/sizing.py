"""The last step of loading a game that will be drawn."""

from pnp.model.faces import flows, walk
from pnp.model.game import Game


def with_text_sized(game: Game) -> Game:
    """Sets the size of each `same_size` text. That needs fonts, which the spec's reader never opens."""
    faces = (
        face for own in game.components.values() for piece in own.pieces for face in piece.faces.values()
    )
    elements = (element for face in faces if flows(face.elements) for element, _, _ in walk(face.elements))
    if not any(element.placement and element.placement.same_size for element in elements):
        return game
    from pnp.draw.flow.same_size import with_same_sizes

    return with_same_sizes(game)
