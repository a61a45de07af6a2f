"""A game in progress as a file."""

from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from pnp.model.findings import Where, error, shown
from pnp.model.game import Game
from pnp.store.disk import write_atomically

_FORMAT = 1
_LARGEST = 20_000_000  # bytes


class SavedMove(Struct, frozen=True, array_like=True):
    """A move in a form that can still be read after the rules change."""

    seat: int
    action: str  # its repr
    words: str
    asked: bool = False  # a person chose it, so undo stops here


class SavedGame(Struct, frozen=True):
    game: str
    players: tuple[str, ...]
    seed: int
    moves: tuple[SavedMove, ...]
    format: int = _FORMAT


def saves_folder(game: Game) -> Path:
    """Not under output/, which holds only what can be made again."""
    return game.source.home / "saved" / game.name


def saved_files(game: Game) -> list[Path]:
    """The newest first."""
    files = [file for file in saves_folder(game).glob("*.json") if file.is_file()]
    return sorted(files, key=lambda file: (file.stat().st_mtime, file.name), reverse=True)


def write_save(game: Game, saved: SavedGame) -> Path:
    paths = (saves_folder(game) / f"game-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_atomically(path, msgspec.json.encode(saved) + b"\n")
    return path


def read_save(game: Game, path: Path) -> SavedGame:
    where = Where(shown(path), 1)
    try:
        if path.stat().st_size > _LARGEST:
            raise error("bad-save", "this file is too large to be a saved game", where)
        saved = msgspec.json.decode(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=SavedGame)
    except OSError as fault:
        raise error("bad-save", f"the saved game cannot be read ({fault.strerror})", where) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise error("bad-save", f"this is not a game that `pnp play` saved ({fault})", where) from None
    if saved.format != _FORMAT:
        raise error("bad-save", "this game was saved by a newer pnp; update pnp to open it", where)
    if saved.game != game.name:
        raise error("bad-save", f"this is a saved game of {saved.game}, not of {game.name}", where)
    if len(saved.players) not in game.seatings:
        message = (
            f"this game has {len(saved.players)} players, and the game cannot seat that many with these "
            "pieces"
        )
        raise error("bad-save", message, where)
    return saved
