"""Translations whose originals have been edited since a print record."""

from collections.abc import Iterator

from pnp.model.findings import Finding, Where, shown
from pnp.model.game import Game
from pnp.model.row_matching import Row, matched_rows
from pnp.pipeline.records.cells import table_cells, table_rows, typed_cells
from pnp.pipeline.records.rulebook_text import translated_templates, translation_digests
from pnp.spec.translation_checks import left_behind
from pnp.store.records import Record


def stale_translations(game: Game, record: Record) -> list[Finding]:
    """In the chosen language; or, for the original, in all of the game's languages."""
    languages = (game.language,) if game.is_translation else game.translations
    if not languages:
        return []
    findings = (
        Finding(
            "warning",
            "stale-translation",
            f"{name} '{new.key}': since it was printed, {said}",
            where,
            component=name,
        )
        for name, old, new, where in _rows_then_and_now(game, record)
        for said in left_behind(old.cells, new.cells, game.original_language, languages)
    )
    return list(dict.fromkeys(game.ignored.remaining([*findings, *_stale_rulebooks(game, record)])))


def _stale_rulebooks(game: Game, record: Record) -> Iterator[Finding]:
    then, now = record.translated_rulebooks, translation_digests(game)
    for original, translation in translated_templates(game):
        was_edited = then.get(original.name) not in (None, now[original.name])
        if was_edited and then.get(translation.name) == now[translation.name]:
            message = f"since it was printed, {original.name} has changed, but {translation.name} has not"
            yield Finding("warning", "stale-translation", message, Where(shown(translation), 1))


def _rows_then_and_now(game: Game, record: Record) -> Iterator[tuple[str, Row, Row, Where | None]]:
    for name, component in game.components.items():
        pieces = [piece for piece in component.pieces if piece.count]
        old = [Row(entry.key, entry.cells or {}) for entry in record.pieces if entry.component == name]
        new = [Row(piece.key, typed_cells(piece.values, piece.headers)) for piece in pieces]
        for now, was in sorted(matched_rows(old, new).items()):
            if pieces[now].copy <= 1:
                yield name, old[was], new[now], pieces[now].where
    for name, cells in table_cells(game).items():
        old, new = table_rows((record.tables or {}).get(name, [])), table_rows(cells)
        for now, was in sorted(matched_rows(old, new).items()):
            yield name, old[was], new[now], game.lines.get("tables")
