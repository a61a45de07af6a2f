"""Which pieces --only asks for."""

import re
from collections.abc import Iterable

from pnp.model.findings import OptionError, suggest
from pnp.model.game import Game, Piece


def selected(game: Game, only: Iterable[str]) -> list[Piece]:
    """Each entry is `COMPONENT` or `COMPONENT:KEY,KEY`. With none, every printed piece."""
    wanted = {piece for entry in only for piece in _named(game, entry)}
    return [piece for piece in game.printed_pieces() if piece in wanted or not wanted]


def _named(game: Game, entry: str) -> list[Piece]:
    name, colon, keys = (entry, "", "") if entry in game.components else entry.partition(":")
    if not colon and name not in game.components and "," in name:
        return [piece for part in name.split(",") for piece in _named(game, part.strip())]
    if name not in game.components:
        raise OptionError(f"--only: there is no component '{name}'; {suggest(name, game.components)}")
    pieces = [piece for piece in game.printed_pieces() if piece.component == name]
    if not pieces:
        raise OptionError(f"--only: {name} has nothing to print")
    if not colon:
        return pieces
    if not _keyed(pieces, keys) and _keyed(list(game.components[name].pieces), keys):
        raise OptionError(f"--only: {name} '{keys}' has a count of 0, so there is nothing to print")
    # A key may itself hold a comma.
    return _keyed(pieces, keys) or [
        piece for key in keys.split(",") for piece in _keyed(pieces, key, needed=True)
    ]


def _keyed(pieces: list[Piece], key: str, needed: bool = False) -> list[Piece]:
    """`Scout` also means `Scout (2)`, and case matters only where it tells two pieces apart."""
    key = " ".join(key.split())
    for flags in (0, re.IGNORECASE):
        pattern = re.compile(re.escape(key) + r"( \(\d+\))?( #\d+)?", flags)
        if found := [piece for piece in pieces if pattern.fullmatch(piece.key)]:
            return found
    if needed:
        raise OptionError(
            f"--only: {pieces[0].component} has no '{key}'; {suggest(key, (p.key for p in pieces))}"
        )
    return []
