"""The rows of a `table` key: one file, or several whose rows follow one another."""

from typing import Any, NamedTuple

from pnp.expressions.scope import ReportedError, Scope, column_name
from pnp.model.cell import Cell
from pnp.model.findings import GameError, Where, shown
from pnp.spec.assets import Assets
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Node, in_full, items_of


class Listed(NamedTuple):
    headers: list[str]
    rows: list[tuple[list[Any], Where]]


def table_entries(node: Node) -> list[Node]:
    """One for each file. A bare name is given as `{file: NAME}`."""
    return [in_full(item, "file") for item in items_of(node)]


def read_table_files(node: Node, scope: Scope, assets: Assets, problems: Problems) -> Listed:
    """Raises ReportedError if a file cannot be read."""
    entries = table_entries(node)
    if not entries:
        problems.add("bad-value", "table: this list is empty; name a file", node.where)
    tables: dict[object, tuple[str, Listed]] = {}
    for entry in entries:
        if found := _read_file(entry, scope, assets, problems):
            file, sheet, listed = found
            if (file, sheet) in tables:
                problems.add("bad-value", f"table: {file} is in this list twice; remove one", entry.where)
            tables[file, sheet] = file, listed
    if not entries or len(tables) < len(entries):
        raise ReportedError
    (_, joined), *others = tables.values()
    for entry, (file, listed) in zip(entries[1:], others, strict=True):
        _warn_of_other_columns(joined, listed, file, entry.where, problems)
        joined = _joined(joined, listed)
    return joined


def _read_file(
    entry: Node, scope: Scope, assets: Assets, problems: Problems
) -> tuple[str, str | None, Listed] | None:
    """The file as messages name it, its sheet and its rows."""
    known_problems = problems.count
    section = Section(entry, keys.TABLE, "a table", problems)
    given = section.values(scope)
    if not section.need("file") or problems.count > known_problems or section.has_unknown_keys:
        return None
    name, field = given.pop("file", ""), section.fields["file"]
    url = given.pop("url", None)  # only `pnp pull` uses it
    try:
        # The person at the keyboard, through --set, can name a table outside the project.
        outside = assets.source.file.parent / name
        typed = field.is_constant and field.folder is None and outside.is_file()
        if url and not typed and not assets.path(name, field.folder).exists():
            raise ValueError(f"there is no file '{name}' yet; run `pnp pull` to fetch it")
        path = outside if typed else assets.existing(name, field.folder)
        assets.files[path] = None
        table = read_table(path, TableOptions(**given), section.where)
    except GameError as problem:
        problems.findings += problem.findings
        return None
    except (ValueError, OSError) as problem:
        field.report(str(problem))
        return None
    problems.findings += table.findings
    rows = [(list(row.cells), row.where) for row in table.rows]
    return shown(path), given.get("sheet"), Listed(list(table.headers), rows)


def _columns(headers: list[str]) -> dict[tuple[str, int], str]:
    """Each header by its name, and by how many before it have that name."""
    names = [column_name(header) or header for header in headers]
    return {(name, names[:at].count(name)): headers[at] for at, name in enumerate(names)}


def _joined(first: Listed, second: Listed) -> Listed:
    """Columns are matched by name, in any order. A column that a file lacks is blank in its rows."""
    columns = _columns(first.headers)
    columns |= {name: header for name, header in _columns(second.headers).items() if name not in columns}
    rows = []
    for listed in (first, second):
        place = {name: at for at, name in enumerate(_columns(listed.headers))}
        places = [place.get(name) for name in columns]
        rows += [
            ([Cell() if at is None else cells[at] for at in places], where) for cells, where in listed.rows
        ]
    return Listed(list(columns.values()), rows)


def _warn_of_other_columns(
    first: Listed, second: Listed, file: str, where: Where, problems: Problems
) -> None:
    """If each has a column that the other lacks, the two may be one column under two names."""
    old, new = _columns(first.headers), _columns(second.headers)
    lacking = ", ".join(f"'{header}'" for name, header in old.items() if name not in new)
    extra = ", ".join(f"'{header}'" for name, header in new.items() if name not in old)
    if lacking and extra:
        message = (
            f"{file} has {extra} but not {lacking}, which is blank in its rows; "
            "if these are the same column, give them the same name"
        )
        problems.add("table-columns", message, where, "warning")
