"""The rows of a component or a named table: from `table` or `rows`, times every combination of `each`."""

import itertools
import math
from collections.abc import Iterator, Mapping
from typing import Any

from pnp.expressions.scope import Columns, ReportedError, Row, Scope, cells_of, columns_in, with_row
from pnp.model import limits
from pnp.model.cell import Cell, as_cell
from pnp.model.findings import Where
from pnp.spec.assets import Assets
from pnp.spec.components.row_keys import SourceRow, default_key
from pnp.spec.components.table_files import Listed, read_table_files
from pnp.spec.languages import Languages
from pnp.spec.likely_mistakes import warn_of_misspelt_columns, warn_of_one_value
from pnp.spec.yaml.fields import FAILED, Field, Section, mapping_of, named_fields
from pnp.spec.yaml.origins import CurrentRow
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Node, Scalar, Sequence
from pnp.spec.yaml.value_types import SERIES

_MOST_COMBINATIONS_TRIED = 10 * limits.ROWS  # most may give no row, if a later list is empty


def read_rows(
    name: str, section: Section, scope: Scope, languages: Languages, assets: Assets, problems: Problems
) -> list[SourceRow]:
    """The rows before `where` and translation. Raises ReportedError if they cannot be read."""
    table, rows = section.nodes.get("table"), section.nodes.get("rows")
    if table and rows:
        section.report("rows", "give either `table` or `rows`, not both")
        raise ReportedError
    listed = Listed([], [([], section.where)])
    if table:
        listed = read_table_files(table, scope, assets, problems)
    elif rows:
        listed = _from_rows(rows, scope, problems)
    listed = _with_plain_names(listed, languages)
    each = _Each(name, section, listed.headers, scope, problems)
    columns, is_listed = Columns([*listed.headers, *each.fields]), bool(table or rows)
    found: list[SourceRow] = []
    for cells, where in listed.rows:
        for values in each.combinations(cells, where):
            found.append(
                SourceRow(Row(columns.values([*cells, *values]), columns.headers), where, values, is_listed)
            )
            if len(found) > limits.ROWS:
                raise _too_many_rows(section, problems)
    return found


def _too_many_rows(section: Section, problems: Problems) -> Exception:
    return problems.fatal(f"this makes more than the limit of {limits.ROWS:,} rows", section.where)


def _with_plain_names(listed: Listed, languages: Languages) -> Listed:
    """`Effect (en)` and `Effect (fr)` gain a column `effect`, if there is none."""
    if not (added := languages.unnamed_originals(Columns(listed.headers).keys)):
        return listed
    rows = [([*cells, *(cells[at] for at in added.values())], where) for cells, where in listed.rows]
    return Listed([*listed.headers, *added], rows)


class _Each:
    """The `each` key. A list may depend on the row's columns, and on the lists before it."""

    def __init__(
        self, name: str, section: Section, headers: list[str], scope: Scope, problems: Problems
    ) -> None:
        self.fields = named_fields(section.nodes.get("each"), "`each`", problems, SERIES)
        warn_of_one_value(section.nodes.get("each"), problems)
        self._name, self._scope, self._problems = name, scope, problems
        self._section, self._tried = section, 0
        self._columns = Columns(headers)
        names = Row({}, Columns([*headers, *self.fields]).headers)
        self._fixed = {
            key: _series(field, scope)
            for key, field in self.fields.items()
            if field.is_constant or not columns_in(field.source, names)
        }
        if any(values is FAILED for values in self._fixed.values()):
            raise ReportedError
        if math.prod(map(len, self._fixed.values())) > limits.ROWS:
            raise _too_many_rows(section, problems)

    def combinations(self, cells: list[Any], where: Where) -> Iterator[tuple[Any, ...]]:
        if len(self._fixed) == len(self.fields):
            return itertools.product(*self._fixed.values())
        row = Row(self._columns.values(cells), self._columns.headers)
        current = CurrentRow(self._name, default_key(self._name, SourceRow(row, where, (), True)), row, where)
        return self._after((), current)

    def _after(self, chosen: tuple[Any, ...], current: CurrentRow) -> Iterator[tuple[Any, ...]]:
        if len(chosen) == len(self.fields):
            yield chosen
            return
        key = list(self.fields)[len(chosen)]
        if (values := self._fixed.get(key)) is None:
            # Here a column does not hide `rules` or `players`.
            names = current.row.cells | dict(zip(self.fields, chosen, strict=False)) | {"row": current.row}
            with self._problems.about(current):
                values = _series(self.fields[key], names | self._scope)
        for value in () if values is FAILED else values:
            self._tried += 1
            if self._tried > _MOST_COMBINATIONS_TRIED:
                raise _too_many_rows(self._section, self._problems)
            yield from self._after((*chosen, value), current)


def _series(field: Field, scope: Scope) -> Any:
    values = field.get(scope)
    return values if values is FAILED else [as_cell(value) for value in values or ()]


def _from_rows(node: Node, scope: Scope, problems: Problems) -> Listed:
    if isinstance(node, Sequence):
        rows = [(_written_row(item, scope, problems), item.where) for item in node.items]
    else:
        field = Field("rows", node, problems)
        if (value := field.get(scope)) is FAILED:
            raise ReportedError
        if not isinstance(value, list | tuple) or not all(isinstance(row, Mapping) for row in value):
            field.report("this should be a list of rows, each like {name: Scout, cost: 1}")
            raise ReportedError
        rows = [({str(k): as_cell(v) for k, v in cells_of(row).items()}, node.where) for row in value]
    headers = list(dict.fromkeys(header for row, _ in rows for header in row))
    if len(headers) > limits.COLUMNS:
        raise problems.fatal(f"these rows exceed the limit of {limits.COLUMNS:,} columns", node.where)
    if isinstance(node, Sequence):
        warn_of_misspelt_columns(rows, problems)
    return Listed(
        headers, [([row.get(header, Cell("")) for header in headers], where) for row, where in rows]
    )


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
