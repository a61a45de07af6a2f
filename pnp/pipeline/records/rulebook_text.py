"""Whether the rulebook has been rewritten since a print record."""

import re
from contextlib import suppress
from pathlib import Path

from pnp.model.findings import GameError
from pnp.model.fingerprint import digest
from pnp.model.game import Game, Rulebook
from pnp.spec.assets import Assets
from pnp.spec.languages import codes_of
from pnp.spec.rulebook_keys import TEMPLATE_SUFFIX
from pnp.spec.yaml.tree import read_text
from pnp.store.records import Record

_INCLUDED = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+["']([^"']+)["']""")


def rulebook_digest(game: Game) -> str:
    """Blank if it has no rulebook."""
    return _template_digest(game, game.rulebook, game.rulebook.template) if game.rulebook else ""


def _template_digest(game: Game, book: Rulebook, template: Path) -> str:
    """Of its words, and those of the project's templates that it includes."""
    assets, files, words = Assets(game.source), [template], []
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


def translated_templates(game: Game) -> list[tuple[Path, Path]]:
    """Each original template with its translation: in the chosen language, or for the original in all."""
    if not (book := game.rulebook):
        return []
    assets, folder = Assets(game.source), book.template.parent
    stem, *tags = book.template.name.removesuffix(TEMPLATE_SUFFIX).split(".")

    def template(tags: list[str]) -> Path | None:
        return _find(".".join([stem, *tags]) + TEMPLATE_SUFFIX, [folder], assets)

    if not game.is_translation:
        codes = dict.fromkeys(code for language in game.translations for code in codes_of(language))
        return [(book.template, found) for code in codes if (found := template([*tags, code]))]
    others = [tag for tag in tags if tag not in (*codes_of(game.language), *game.language_variants)]
    original = template(others) if others != tags else None
    return [(original, book.template)] if original else []


def translation_digests(game: Game) -> dict[str, str]:
    """Of each of the translated templates and their originals, by file name."""
    book, files = game.rulebook, (file for pair in translated_templates(game) for file in pair)
    return {file.name: _template_digest(game, book, file) for file in files} if book else {}
