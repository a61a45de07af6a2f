"""Which pieces --only, --where and --added ask for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnp.expressions.evaluator import evaluate
from pnp.expressions.misreadings import why_always_true
from pnp.expressions.scope import game_scope, piece_scope
from pnp.expressions.work_limit import game_budget
from pnp.model.findings import GameError, OptionError, Where, suggest
from pnp.model.game import Game, Piece, Source


class Selection(NamedTuple):
    """Which pieces are wanted. It counts as false if that is the whole game."""

    only: Sequence[str] = ()  # each is COMPONENT or COMPONENT:KEY,KEY
    where: Sequence[str] = ()  # expressions, all of which must be true
    added: bool = False

    def __bool__(self) -> bool:
        return any(self)


WHOLE_GAME = Selection()


def selection_of(only: str | Sequence[str], where: str | Sequence[str], added: bool = False) -> Selection:
    return Selection(
        [only] if isinstance(only, str) else only, [where] if isinstance(where, str) else where, added
    )


def selected(game: Game, selection: Selection) -> list[Piece]:
    """With `added`, a piece that the base game has fewer of is given with only the extra copies."""
    wanted = {piece for entry in selection.only for piece in _named(game, entry)}
    pieces = [piece for piece in game.printed_pieces() if piece in wanted or not wanted]
    for expression in selection.where:
        pieces = _matching(game, pieces, expression, all_must_read=bool(wanted))
    return _added(game, pieces) if selection.added else pieces


def _matching(game: Game, pieces: list[Piece], expression: str, *, all_must_read: bool) -> list[Piece]:
    """A component that lacks the expression's columns is skipped, unless it was asked for by name."""
    if not expression.strip():
        raise OptionError('--where needs a test, as in --where "cost > 2"')
    if reason := why_always_true(expression):
        raise OptionError(f"--where {expression}: {reason}")
    scope, found = game_scope(game), []
    unreadable: dict[str, str] = {}
    with game_budget():
        for piece in (piece for piece in pieces if piece.component not in unreadable):
            try:
                if evaluate(expression, piece_scope(scope, piece), Where("--where", 1)):
                    found.append(piece)
            except GameError as problem:
                [finding] = problem.findings
                has_matches = bool(found) and found[-1].component == piece.component
                if finding.code == "bad-expression":
                    raise OptionError(f"--where: {finding.message}") from None
                if finding.code != "unknown-name" or all_must_read or has_matches:
                    raise OptionError(f"--where: {piece.label}: {finding.message}") from None
                unreadable[piece.component] = finding.message
    if unreadable and unreadable.keys() == {piece.component for piece in pieces}:
        best = max(unreadable.values(), key=lambda message: "did you mean" in message)
        raise OptionError(f"--where: {best} (text needs quotes, as in --where \"type == 'Land'\")")
    if not found:
        raise OptionError(
            f"--where: `{expression}` matches no piece; check the spelling, including capital letters"
        )
    return found


def _added(game: Game, pieces: list[Piece]) -> list[Piece]:
    """The copies that the last variant adds. A variant that is a translation is kept in both versions."""
    from pnp.pipeline.records.comparison import Comparison, record_of_prints

    source = game.source
    last = next((name for name in reversed(source.variants) if name not in game.language_variants), None)
    if last is None:
        raise OptionError("--added prints what an expansion adds to the game; name one with --variant")
    base = _base_game(replace(source, variants=tuple(name for name in source.variants if name != last)))
    extra = Comparison(record_of_prints(base), game).added
    added = [p if extra[p] == p.count else replace(p, count=extra[p]) for p in pieces if p in extra]
    if not added:
        raise OptionError(f"--added: the variant '{last}' adds nothing to print")
    return added


def _base_game(source: Source) -> Game:
    """Without each --set that is about something that only the expansion has."""
    from pnp.pipeline.sizing import with_text_sized
    from pnp.spec.loader import load_source
    from pnp.spec.yaml.overrides import SettingError

    try:
        return with_text_sized(load_source(source))
    except SettingError as problem:
        others = tuple(setting for setting in source.settings if setting != problem.setting)
        return _base_game(replace(source, settings=others))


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
    """`Scout` also means `Scout (2)` and `Scout #2`. Case matters only where two keys differ in it."""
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
