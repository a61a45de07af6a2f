"""Whether the rulebook has been rewritten since a print record."""

import re
from contextlib import suppress
from pathlib import Path

from pnp.model.findings import GameError
from pnp.model.fingerprint import digest
from pnp.model.game import Game
from pnp.spec.assets import Assets
from pnp.spec.yaml.tree import read_text
from pnp.store.records import Record

_INCLUDED = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+["']([^"']+)["']""")


def rulebook_digest(game: Game) -> str:
    """Of the words of its template, and of the project's templates that it includes. Blank if it has none."""
    if not (book := game.rulebook):
        return ""
    assets, files, words = Assets(game.source), [book.template], []
    folders = [folder for folder in book.folders if folder.is_relative_to(game.source.project)]
    for file in files:  # the list grows
        with suppress(GameError):
            text = read_text(file, [])
            words.append(text.split())
            found = (_find(name, folders, assets) for name in _INCLUDED.findall(text))
            files += (path for path in found if path and path not in files)
    return digest(words)


def _find(name: str, folders: list[Path], assets: Assets) -> Path | None:
    for folder in folders:
        with suppress(ValueError, OSError):
            if (path := assets.path(name, folder)).is_file():
                return path
    return None


def rulebook_has_changed(game: Game, record: Record) -> bool:
    return bool(game.rulebook) and record.rulebook not in (None, rulebook_digest(game))
