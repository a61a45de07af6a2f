"""`pnp changes`: how the game differs from a print record, for people to read."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.documents.reports.changes import (
    ChangeReport,
    ColumnChange,
    FacePicture,
    RowChange,
    SideChange,
    ValueChange,
)
from pnp.documents.reports.changes_page import changes_html
from pnp.draw.painter import Painter
from pnp.expressions.scope import column_name
from pnp.model.game import Game, Piece
from pnp.model.row_matching import Row, matched_rows
from pnp.pipeline.outputs import CHANGES, kit_folder
from pnp.pipeline.records.cells import Cells, rule_changes, table_cells, table_rows, typed_cells
from pnp.pipeline.records.comparison import Comparison, boxed_pieces
from pnp.pipeline.records.pictures import faces_pdf, pictures_from
from pnp.pipeline.records.rulebook_text import rulebook_has_changed
from pnp.pipeline.records.stale_translations import stale_translations
from pnp.spec.languages import is_in_a_language
from pnp.spec.words import words_of
from pnp.store.publish import publish
from pnp.store.records import PrintedPiece, existing_record, read_pictures, record_path

_MOST_PICTURED = 300  # pieces: with more, the page would be slow to make and to open


class _Pair(NamedTuple):
    """The old and new versions of a piece. Either may be missing."""

    old: PrintedPiece | None
    new: Piece | None
    prints_alike: bool = False


def write_changes(game: Game, since: str | None, out: Path | None) -> tuple[ChangeReport, Path]:
    report, folder = change_report(game, since), kit_folder(game, out)
    [name] = publish(folder, CHANGES, [("changes.html", changes_html(report, words_of(game)))])
    return report, folder / name


def change_report(game: Game, since: str | None, *, sleeves: bool = False) -> ChangeReport:
    record = existing_record(game, since)
    comparison = Comparison(record, game, sleeves=sleeves)
    every = list(_pairs(game, comparison))
    pairs = [pair for pair in every if not pair.prints_alike or any(_values(game, pair))]
    pictured = pairs[:_MOST_PICTURED]
    old_pages = [page for pair in pictured if pair.old for page in pair.old.pages.values()]
    then = pictures_from(read_pictures(record_path(game, since), record), old_pages)
    faces = list(dict.fromkeys(face for pair in pictured if pair.new for face in pair.new.faces.values()))
    now = {faces[n]: one for n, one in pictures_from(faces_pdf(faces, Painter()), range(len(faces))).items()}
    rows = []
    for number, pair in enumerate(pairs):
        old = {role: then[n] for role, n in pair.old.pages.items() if n in then} if pair.old else {}
        new = {role: now[face] for role, face in pair.new.faces.items() if face in now} if pair.new else {}
        rows.append(_piece_change(game, pair, _sides(old, new) if number < _MOST_PICTURED else ()))
    tables = table_cells(game)
    if record.tables is not None:
        for name in tables | record.tables:
            rows += _table_changes(name, record.tables.get(name, []), tables.get(name, []))
    printed = set(game.printed_pieces())
    return ChangeReport(
        title=game.title,
        old_version=record.version,
        new_version=game.version,
        rules=tuple(rule_changes(record.rules, game.rules)),
        rows=tuple(rows),
        columns=tuple(dict.fromkeys(one for pair in every for one in _column_changes(game, pair))),
        to_print={piece: n for piece, n in comparison.added.items() if piece in printed},
        to_find=tuple(f"{n} x {p.printed_label}" for p, n in comparison.added.items() if p not in printed),
        to_remove=tuple(f"{n} x {entry.printed_label}" for entry, n in comparison.removed),
        knows_cells=record.tables is not None,
        new_rulebook=rulebook_has_changed(game, record),
        findings=tuple(stale_translations(game, record)),
    )


def _pairs(game: Game, comparison: Comparison) -> Iterator[_Pair]:
    entries = comparison.record.pieces
    old: dict[str, list[int]] = {}
    for index, entry in enumerate(entries):
        old.setdefault(entry.component, []).append(index)
    new: dict[str, list[Piece]] = {}
    for piece in boxed_pieces(game):
        new.setdefault(piece.component, []).append(piece)
    for name in [name for name in new if name not in old]:
        # A component that was only renamed is still the same one.
        for former in (former for former in old if former not in new):
            if any(comparison.prints_alike(index, new[name][0]) for index in old[former]):
                old[name] = old.pop(former)
                break
    for name in new | old:
        indexes, pieces = old.get(name, []), new.get(name, [])
        matches = matched_rows(*_rows(comparison, indexes, pieces))
        for number, piece in enumerate(pieces):
            if number in matches:
                index = indexes[matches[number]]
                yield _Pair(entries[index], piece, comparison.prints_alike(index, piece))
            else:
                yield _Pair(None, piece)
        kept = set(matches.values())
        yield from (_Pair(entries[index], None) for n, index in enumerate(indexes) if n not in kept)


def _rows(comparison: Comparison, indexes: list[int], pieces: list[Piece]) -> tuple[list[Row], list[Row]]:
    """The rows used for matching. An older record has no cells, so fingerprints are used instead."""
    entries = [comparison.record.pieces[index] for index in indexes]
    if comparison.record.tables is None:
        return (
            [Row(entry.key, {"look": entry.fingerprint}) for entry in entries],
            [Row(piece.key, {"look": comparison.fingerprint_of(piece)}) for piece in pieces],
        )
    return (
        [Row(entry.key, entry.cells or {}) for entry in entries],
        [Row(piece.key, typed_cells(piece.values, piece.headers)) for piece in pieces],
    )


def _values(game: Game, pair: _Pair) -> Iterator[ValueChange]:
    old, new = pair.old, pair.new
    if not old or not new:
        return
    cells = [] if old.cells is None else _cell_changes(old.cells, typed_cells(new.values, new.headers))
    if pair.prints_alike:  # a new column is reported once, and not on every row where it does not show
        both = (old.cells or {}).keys() & typed_cells(new.values, new.headers).keys()
        cells = [change for change in cells if change.name in both]
    yield from cells
    copies = ValueChange("changes-count", str(old.count), str(new.count), "piece")
    # If a quantity column caused the change, it has been reported already.
    if old.count != new.count and (
        len(cells) != 1 or (cells[0].old, cells[0].new) != (copies.old, copies.new)
    ):
        yield copies
    if old.material not in ("", material := game.components[new.component].material):
        yield ValueChange("changes-material", old.material, material, "piece")


def _column_changes(game: Game, pair: _Pair) -> Iterator[ColumnChange]:
    if pair.old and pair.new and (old := pair.old.cells) is not None:
        new, title = typed_cells(pair.new.values, pair.new.headers), game.components[pair.new.component].title
        if added := tuple(name for name in new if name not in old):
            yield ColumnChange(title, "new", added)
        if removed := tuple(name for name in old if name not in new):
            yield ColumnChange(title, "removed", removed)


def _cell_changes(old: Cells, new: Cells) -> list[ValueChange]:
    changes = (ValueChange(column, old.get(column, ""), new.get(column, "")) for column in new | old)
    found = [change for change in changes if change.old != change.new]
    return [change for change in found if not any(_stands_for(change, other) for other in found)]


def _stands_for(change: ValueChange, other: ValueChange) -> bool:
    """A table with `Effect (en)` is given a column `effect`, which the designer never typed."""
    is_same_edit = (change.old, change.new) == (other.old, other.new)
    return is_same_edit and is_in_a_language(column_name(other.name), change.name)


def _piece_change(game: Game, pair: _Pair, sides: tuple[SideChange, ...]) -> RowChange:
    piece = pair.new or pair.old
    assert piece
    component = game.components.get(piece.component)
    return RowChange(
        group=component.title if component else piece.component,
        name=component.title if component and piece.key == piece.component else piece.name or piece.key,
        how="changed" if pair.old and pair.new else "new" if pair.new else "removed",
        copies=piece.count,
        values=tuple(_values(game, pair)),
        looks_different=not pair.prints_alike,
        sides=sides,
    )


def _sides(old: Mapping[str, FacePicture], new: Mapping[str, FacePicture]) -> tuple[SideChange, ...]:
    """The sides that look different; or just the first, to show which piece it is."""
    sides = [SideChange(role, old.get(role), new.get(role)) for role in {**new, **old}]
    different = [side for side in sides if side.old != side.new] if old and new else []
    return tuple(different or sides[:1])


def _table_changes(name: str, old: Sequence[Cells], new: Sequence[Cells]) -> Iterator[RowChange]:
    before, after = table_rows(old), table_rows(new)
    matches = matched_rows(before, after)
    for number, row in enumerate(after):
        if number not in matches:
            yield RowChange(group=name, name=row.key, how="new", values=tuple(_cell_changes({}, new[number])))
        elif values := _cell_changes(old[matches[number]], new[number]):
            yield RowChange(group=name, name=row.key, how="changed", values=tuple(values))
    for number in sorted(set(range(len(old))) - set(matches.values())):
        yield RowChange(group=name, name=before[number].key, how="removed")
