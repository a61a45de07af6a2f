"""Finding the pieces and figures that a template names."""

from collections.abc import Mapping, Sequence

from pnp.documents.template.arguments import TemplateMistake, described, mismatch, same
from pnp.expressions.scope import Row, row_of
from pnp.model.cell import as_text
from pnp.model.findings import suggest
from pnp.model.game import Game, Piece


def find_pieces(game: Game, name: str, key: object, columns: Mapping[str, object]) -> list[Piece]:
    """The pieces of a component or a figure that have this key, and these values. There is at least one."""
    if name in game.components:
        if not game.components[name].total:
            raise empty_component(name)
        found = _matching(game.components[name].pieces, name, key, columns)
        if not any(piece.count for piece in found):
            problem = (
                f"the game has no copies of {found[0].label}; show another piece, or give it a count above 0"
            )
            raise TemplateMistake(problem, "rulebook-piece")
        return [piece for piece in found if piece.count]
    if name not in (figures := [figure.component for figure in game.figures.values()]):
        advice = suggest(name, [*game.components, *figures])
        raise TemplateMistake(f"there is no component or figure '{name}'; {advice}", "rulebook-component")
    return find_figures(game, name, key, columns)


def find_figures(game: Game, name: str, key: object, columns: Mapping[str, object]) -> list[Piece]:
    if not (figures := [figure for figure in game.figures.values() if figure.component == name]):
        advice = suggest(name, (figure.component for figure in game.figures.values()))
        raise TemplateMistake(f"there is no figure '{name}'; {advice}", "rulebook-component")
    return _matching(figures, name, key, columns)


def _matching(pieces: Sequence[Piece], name: str, key: object, columns: Mapping[str, object]) -> list[Piece]:
    wanted = dict(columns)
    found = list(pieces)
    if isinstance(key, Row) and (own := [piece for piece in pieces if piece.values is key.cells]):
        found = own
    elif isinstance(key, Mapping):
        wanted |= {as_text(column): value for column, value in key.items()}
    elif key is not None:
        found = [p for p in pieces if p.key == as_text(key)] or [
            p for p in pieces if same(p.key, key) or same(p.name, key)
        ]
        if not found:
            advice = suggest(as_text(key), (piece.key for piece in pieces))
            raise TemplateMistake(f"{name} has no piece '{as_text(key)}'; {advice}", "rulebook-piece")
    matching = [piece for piece in found if _has(row_of(piece), wanted)]
    if not matching:
        advice = mismatch(wanted, map(row_of, found))
        raise TemplateMistake(f"{name} has no piece with {described(wanted)}; {advice}", "rulebook-piece")
    return matching


def _has(row: Row, wanted: Mapping[str, object]) -> bool:
    return all(column in row and same(row[column], value) for column, value in wanted.items())


def empty_component(name: str) -> TemplateMistake:
    return TemplateMistake(
        f"the rulebook names '{name}', but the game has no copies of it; give it a count above 0, or put "
        f'this passage inside {{% if in_box("{name}") %}}',
        "rulebook-empty",
    )
