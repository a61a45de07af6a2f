"""Applies `pieces.COMPONENT.KEY.COLUMN` changes, from --set or a variant, to a component's rows."""

from typing import Any

from pnp.expressions.scope import Row, Scope, column_name
from pnp.model.cell import as_text
from pnp.model.findings import suggest
from pnp.spec.components.row_keys import SourceRow, is_kept, keyed_rows
from pnp.spec.languages import Languages, by_plain_name, is_blank
from pnp.spec.yaml.fields import FAILED, Field, Section
from pnp.spec.yaml.overrides import CELL_PATH, Change, parsed_setting
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Scalar


def edits_by_table(changes: list[Change], names: list[str], problems: Problems) -> dict[str, list[Change]]:
    """The changes that apply to cells."""
    by_table: dict[str, list[Change]] = {}
    for edit in (change for change in changes if change.path.startswith(CELL_PATH)):
        path = edit.path.removeprefix(CELL_PATH)
        name = max((name for name in names if path.startswith(f"{name}.")), key=len, default=None)
        if name is None and "." in path:
            name = path.partition(".")[0]
            edit.refuse(f"there is no component '{name}'; {suggest(name, names)}", problems)
        elif name is None or not _within(name, edit):
            edit.refuse(
                "a cell's path is pieces.COMPONENT.KEY.COLUMN, as in pieces.cards.Scout.cost", problems
            )
        else:
            by_table.setdefault(name, []).append(edit)
    return by_table


def _within(table: str, edit: Change) -> list[Change]:
    """Each reading of the edit that names a cell, with its path shortened to KEY.COLUMN."""
    readings = (one._replace(path=one.path.removeprefix(f"{CELL_PATH}{table}.")) for one in edit.readings())
    return [reading for reading in readings if "." in reading.path]


def with_edits(
    name: str,
    section: Section,
    rows: list[SourceRow],
    edits: list[Change],
    scope: Scope,
    languages: Languages,
    problems: Problems,
) -> list[SourceRow]:
    """Rows are found by the keys that they have before any edit. `where` is applied afterwards."""
    with problems.dropping(lambda finding: finding.component == name):  # an edit may be there to fix a cell
        kept_first = sorted(rows, key=lambda source: not is_kept(section, name, source, scope, problems))
        by_key = {key: source for key, source, _ in keyed_rows(name, section, kept_first, scope, problems)}
    by_row: dict[int, dict[str, tuple[Change, Any]]] = {}
    for edit in edits:
        try:
            source, column, reading = _cell_named(_within(name, edit), by_key, name)
            if (value := _new_value(source.row.cells[column], reading, scope, problems)) is not FAILED:
                by_row.setdefault(id(source), {})[column] = reading, value
        except ValueError as problem:
            edit.refuse(str(problem), problems)
    return [
        source._replace(row=_edited(source.row, by_row[id(source)], languages, problems))
        if id(source) in by_row
        else source
        for source in rows
    ]


def _cell_named(
    readings: list[Change], by_key: dict[str, SourceRow], table: str
) -> tuple[SourceRow, str, Change]:
    """The first reading that names a cell, with its row and column. Raises ValueError if none does."""
    failures = []
    for reading in readings:
        key, _, header = reading.path.rpartition(".")
        try:
            source = by_key[_matching_key(key, list(by_key), table)]
        except ValueError as problem:
            failures.append(problem)
            continue
        column = source.row.headers.get(header, column_name(header))
        if column not in source.row.cells:
            raise ValueError(f"there is no column '{header}'; {suggest(header, source.row.cells)}")
        return source, column, reading
    raise failures[0]


def _matching_key(key: str, keys: list[str], table: str) -> str:
    """Capitals matter only if two pieces' keys differ in nothing else."""
    key = " ".join(key.split())
    alike = [key] if key in keys else [other for other in keys if other.casefold() == key.casefold()]
    if len(alike) != 1:
        raise ValueError(f"{table} has no '{key}'; {suggest(key, keys)}")
    return alike[0]


def _new_value(old: Any, edit: Change, scope: Scope, problems: Problems) -> Any:
    node = edit.value
    if isinstance(node, str):
        is_yaml = not isinstance(old, str) or (node[:1] in ("'", '"') and node[:1] == node[-1:])
        node = parsed_setting(node, edit) if is_yaml else Scalar(node, edit.where, setting=edit.setting)
    if isinstance(node, Scalar):  # as in a table, braces print as they are typed
        return problems.origins.typed_value(edit.path, node)
    return Field(edit.path.rpartition(".")[2], node, problems).get(scope)


def _edited(row: Row, edits: dict[str, tuple[Change, Any]], languages: Languages, problems: Problems) -> Row:
    """A new original also replaces the translation of the old one, unless that is edited too."""
    for name, key in by_plain_name(languages.original, row.cells).items():
        if key in edits and name not in edits and row.cells.get(name) is row.cells[key]:
            edits = edits | {name: edits[key]}  # `effect` only stands for `Effect (en)`
    cells = row.cells | {column: value for column, (_, value) in edits.items()}
    for name, key in languages.translations(row).items():
        if name in edits and key not in edits and not is_blank(cells[key]) and cells[name] != row.cells[name]:
            edit, cells[key] = edits[name]
            if edit.variant not in languages.variants and any(map(str.isalpha, as_text(cells[key]))):
                piece = edit.path.rpartition(".")[0]
                message = (
                    f"this changes the `{name}` of '{piece}' but not its translation, so the new text is "
                    f"printed untranslated; change its `{key}` too"
                )
                problems.add("missing-translation", message, edit.where, "warning")
    return Row(cells, row.headers)
