"""Applies `pieces.COMPONENT.KEY.COLUMN` changes, from --set or a variant, to a component's rows."""

from pnp.expressions.scope import Row, Scope, column_name
from pnp.model.findings import suggest
from pnp.spec.components.row_keys import SourceRow, is_kept, keyed_rows
from pnp.spec.yaml.fields import FAILED, Field, Section
from pnp.spec.yaml.overrides import CELL_PATH, Change, parsed_setting
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Scalar


def edits_by_table(changes: list[Change], names: list[str], problems: Problems) -> dict[str, list[Change]]:
    """The changes that apply to cells, each with its path shortened to KEY.COLUMN."""
    by_table: dict[str, list[Change]] = {}
    for edit in (change for change in changes if change.path.startswith(CELL_PATH)):
        path = edit.path.removeprefix(CELL_PATH)
        name = max((name for name in names if path.startswith(f"{name}.")), key=len, default=None)
        if name is None and "." in path:
            name = path.partition(".")[0]
            edit.refuse(f"there is no component '{name}'; {suggest(name, names)}", problems)
        elif name is None or "." not in path[len(name) + 1 :]:
            edit.refuse(
                "a cell's path is pieces.COMPONENT.KEY.COLUMN, as in pieces.cards.Scout.cost", problems
            )
        else:
            by_table.setdefault(name, []).append(edit._replace(path=path[len(name) + 1 :]))
    return by_table


def with_edits(
    name: str, section: Section, rows: list[SourceRow], edits: list[Change], scope: Scope, problems: Problems
) -> list[SourceRow]:
    """Rows are found by the keys that they have before any edit. `where` is applied afterwards."""
    with problems.dropping(lambda finding: finding.component == name):  # an edit may be there to fix a cell
        kept_first = sorted(rows, key=lambda source: not is_kept(section, name, source, scope, problems))
        by_key = {key: source for key, source, _ in keyed_rows(name, section, kept_first, scope, problems)}
    edited: dict[int, Row] = {}
    for edit in edits:
        key, _, column = edit.path.rpartition(".")
        try:
            source = by_key[_matching_key(key, list(by_key), name)]
            row = edited.get(id(source), source.row)
            edited[id(source)] = _with_cell(row, column, edit, scope, problems)
        except ValueError as problem:
            edit.refuse(str(problem), problems)
    return [source._replace(row=edited.get(id(source), source.row)) for source in rows]


def _matching_key(key: str, keys: list[str], table: str) -> str:
    """Capitals matter only if two pieces' keys differ in nothing else."""
    key = " ".join(key.split())
    alike = [key] if key in keys else [other for other in keys if other.casefold() == key.casefold()]
    if len(alike) != 1:
        raise ValueError(f"{table} has no '{key}'; {suggest(key, keys)}")
    return alike[0]


def _with_cell(row: Row, column: str, edit: Change, scope: Scope, problems: Problems) -> Row:
    key = row.headers.get(column, column_name(column))
    if key not in row.cells:
        raise ValueError(f"there is no column '{column}'; {suggest(column, row.cells)}")
    old, node = row.cells[key], edit.value
    if isinstance(node, str):
        is_yaml = not isinstance(old, str) or (node[:1] in ("'", '"') and node[:1] == node[-1:])
        node = parsed_setting(node, edit) if is_yaml else Scalar(node, edit.where, setting=edit.setting)
    if isinstance(node, Scalar):  # as in a table, braces print as they are typed
        value = problems.origins.typed_value(edit.path, node)
    elif (value := Field(column, node, problems).get(scope)) is FAILED:
        return row
    return Row(row.cells | {key: value}, row.headers)
