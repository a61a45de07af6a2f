"""A game in progress as a file. Later releases must still read this format: add only optional keys."""

import json
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from pnp.model.cell import as_text
from pnp.model.command_line import game_argument, typed
from pnp.model.findings import GameError, Where, error, plural, shown
from pnp.model.game import Game
from pnp.spec.symlinks import within
from pnp.store.disk import write_atomically

_FORMAT = 1
_LARGEST = 20_000_000  # bytes
_MOST_CHANGES = 3  # rule values that are named


class SavedMove(Struct, frozen=True, array_like=True):
    """A move in a form that can still be read after the rules change."""

    seat: int  # from 0, or CHANCE
    action: str  # its repr
    words: str
    asked: bool = False  # a person chose it, so undo stops here


class SavedGame(Struct, frozen=True, kw_only=True):
    """`options`, `rules` and `scores` are never applied. They show whether it is still the same game."""

    game: str
    options: tuple[str, ...] = ()  # such as --variant and its name
    rules: dict[str, str] = {}  # by path, as --set takes it
    players: tuple[str, ...]
    seed: int
    scores: tuple[str, ...] = ()
    moves: tuple[SavedMove, ...]


class _Versioned(Struct):
    format: int


def saves_folder(game: Game) -> Path:
    """Not under output/, which holds only what can be made again."""
    return game.source.home / "saved" / game.name


def saved_files(game: Game) -> list[Path]:
    """The newest first."""
    files = [file for file in saves_folder(game).glob("*.json") if file.is_file()]
    return sorted(files, key=lambda file: (file.stat().st_mtime, file.name), reverse=True)


def write_save(game: Game, saved: SavedGame) -> Path:
    """A move to a line, and in ASCII, which reads alike in whatever encoding an editor saves it."""
    folder = within(game.source.home, "saved", game.name)
    paths = (folder / f"game-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists())
    keys = {"format": _FORMAT, **msgspec.to_builtins(saved)}
    moves = ",\n".join(f"    {json.dumps(move)}" for move in keys.pop("moves"))
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}," for key, value in keys.items())
    write_atomically(path, "\n".join(["{", *lines, '  "moves": [', moves, "  ]", "}\n"]).encode())
    return path


def bad_save(path: Path, message: str, line: int = 1) -> GameError:
    return error("bad-save", message, Where(shown(path), line))


def read_save(game: Game, path: Path) -> SavedGame:
    try:
        if path.stat().st_size > _LARGEST:
            raise bad_save(path, "this file is too large to be a saved game")
        data = json.loads(path.read_bytes())
        if msgspec.convert(data, _Versioned).format > _FORMAT:
            raise bad_save(path, "this game was saved by a newer pnp; update pnp to open it")
        saved = msgspec.convert(data, SavedGame)
    except OSError as fault:
        raise bad_save(path, f"the saved game cannot be read ({fault.strerror})") from None
    except json.JSONDecodeError as fault:
        message = f"this file is damaged, or is not a game that `pnp play` saved ({fault.msg})"
        raise bad_save(path, message, fault.lineno) from None
    except (msgspec.ValidationError, ValueError, RecursionError) as fault:
        raise bad_save(path, f"this is not a game that `pnp play` saved ({fault})") from None
    if saved.game != game.name:
        raise bad_save(path, f"this is a saved game of {saved.game}, not of {game.name}")
    if len(saved.players) not in game.seatings:
        players = plural(len(saved.players), "player")
        raise bad_save(
            path, f"this saved game has {players}, but {game.name} cannot seat that number with these pieces"
        )
    return saved


def load_command(game: Game, saved: SavedGame, path: Path) -> str:
    code = ["--allow-code"] if isinstance(game.engine, Path) else []
    return typed(["pnp", "play", game_argument(game.source), *saved.options, *code, "--load", shown(path)])


def rule_values(values: Mapping[str, Any], path: str = "rules") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from rule_values(value, f"{path}.{key}")
        else:
            yield f"{path}.{key}", as_text(value)


def differences(game: Game, path: Path, saved: SavedGame, replayed: SavedGame) -> str:
    """How the game differs from when it was saved. Scores may be secret, so none is given."""
    sentences = []
    if saved.options != replayed.options:
        then, now = (typed([*one.options]) or "the standard rules" for one in (saved, replayed))
        sentences.append(f"This game was saved with {then}, but is now being played with {now}.")
    changed = [
        f"{rule} from {value} to {replayed.rules[rule]}"
        for rule, value in saved.rules.items()
        if replayed.rules.get(rule, value) != value
    ]
    if changed:
        more = f" and {len(changed) - _MOST_CHANGES} more" if len(changed) > _MOST_CHANGES else ""
        sentences.append(f"Changed since it was saved: {', '.join(changed[:_MOST_CHANGES])}{more}.")
    if saved.scores and replayed.scores and saved.scores != replayed.scores:
        sentences.append("With the current rules and pieces, the saved moves lead to different scores.")
    if saved.options != replayed.options:
        sentences.append(f"To continue it as it was saved, run: {load_command(game, saved, path)}")
    return " ".join(sentences)
