"""The rows of a component or a named table: from `table` or `rows`, times every combination of `each`."""

import itertools
import math
from collections import abc
from typing import Any, NamedTuple

from pnp.expressions.scope import Columns, ReportedError, Row, Scope, cells_of, with_row
from pnp.model import limits
from pnp.model.cell import Cell, as_cell
from pnp.model.findings import GameError, Where
from pnp.spec.assets import Assets
from pnp.spec.likely_mistakes import warn_of_misspelt_columns, warn_of_one_value
from pnp.spec.tables.reader import read_table
from pnp.spec.tables.table import TableOptions
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import FAILED, Field, Problems, Section, mapping_of, named_fields
from pnp.spec.yaml.tree import Node, Scalar, Sequence, in_full
from pnp.spec.yaml.value_types import SERIES


class Line(NamedTuple):
    row: Row
    where: Where
    combination: tuple[Any, ...] = ()  # its values from `each`
    listed: bool = False  # whether it comes from `table` or `rows`


_Listed = tuple[list[str], list[tuple[list[Any], Where]]]


def read_rows(section: Section, scope: Scope, assets: Assets, problems: Problems) -> list[Line]:
    """Before `where`. Raises ReportedError if they cannot be had."""
    table, rows = section.nodes.get("table"), section.nodes.get("rows")
    if table and rows:
        section.report("rows", "give either `table` or `rows`, not both")
        raise ReportedError
    headers: list[str] = []
    listed: list[tuple[list[Any], Where]] = [([], section.where)]
    if table:
        headers, listed = _from_table(table, scope, assets, problems)
    elif rows:
        headers, listed = _from_rows(rows, scope, problems)
    each = named_fields(section.nodes.get("each"), "`each`", problems, SERIES)
    warn_of_one_value(section.nodes.get("each"), problems)
    lists = [field.get(scope) for field in each.values()]
    if any(values is FAILED for values in lists):
        raise ReportedError
    lists = [[as_cell(value) for value in values or ()] for values in lists]
    if len(listed) * math.prod(map(len, lists)) > limits.ROWS:
        raise problems.fatal(f"this makes more than the limit of {limits.ROWS:,} rows", section.where)
    columns = Columns([*headers, *each])
    return [
        Line(
            Row(columns.values([*cells, *combination]), columns.headers),
            where,
            combination,
            bool(table or rows),
        )
        for cells, where in listed
        for combination in itertools.product(*lists)
    ]


def _from_table(node: Node, scope: Scope, assets: Assets, problems: Problems) -> _Listed:
    section = Section(in_full(node, "file"), keys.TABLE, "a table", problems)
    known_problems = problems.count
    given = section.values(scope)
    if not section.need("file") or problems.count > known_problems or section.has_unknown_keys:
        raise ReportedError
    name, field = given.pop("file", ""), section.fields["file"]
    try:
        # Only the person at the keyboard, through --set, can name a table outside the project.
        outside = assets.source.file.parent / name
        typed = field.is_constant and field.folder is None and outside.is_file()
        path = outside if typed else assets.existing(name, field.folder)
        assets.files[path] = None
        table = read_table(path, TableOptions(**given), section.where)
    except GameError as problem:
        problems.findings += problem.findings
        raise ReportedError from None
    except (ValueError, OSError) as problem:
        field.report(str(problem))
        raise ReportedError from None
    problems.findings += table.findings
    return list(table.headers), [(list(row.cells), row.where) for row in table.rows]


def _from_rows(node: Node, scope: Scope, problems: Problems) -> _Listed:
    if isinstance(node, Sequence):
        rows = [(_written_row(item, scope, problems), item.where) for item in node.items]
    else:
        field = Field("rows", node, problems)
        if (value := field.get(scope)) is FAILED:
            raise ReportedError
        if not isinstance(value, list | tuple) or not all(isinstance(row, abc.Mapping) for row in value):
            field.report("this should be a list of rows, each like {name: Scout, cost: 1}")
            raise ReportedError
        rows = [({str(k): as_cell(v) for k, v in cells_of(row).items()}, node.where) for row in value]
    headers = list(dict.fromkeys(header for row, _ in rows for header in row))
    if len(headers) > limits.COLUMNS:
        raise problems.fatal(f"these rows pass the limit of {limits.COLUMNS:,} columns", node.where)
    if isinstance(node, Sequence):
        warn_of_misspelt_columns(rows, problems)
    return headers, [([row.get(header, Cell("")) for header in headers], where) for row, where in rows]


def _written_row(node: Node, scope: Scope, problems: Problems) -> dict[str, Any]:
    """A value with an expression sees the row's plain values, and those worked out before it."""
    items = mapping_of(node, "a row", problems).items
    cells: dict[str, Any] = {}
    varying = {}
    for header, item in items.items():
        if isinstance(item, Scalar) and "{" not in item.text:
            cells[header] = item.value
        elif (field := Field(header, item, problems)).is_constant:
            cells[header] = field.get(scope)
        else:
            varying[header] = field
    for header, field in varying.items():
        columns = Columns(list(cells))
        row = Row(columns.values(list(cells.values())), columns.headers)
        cells[header] = as_cell(field.get(with_row(scope, row)))
    if any(value is FAILED for value in cells.values()):
        raise ReportedError
    return {header: cells[header] for header in items}
