"""Which rows become pieces, and what each is called. Neither depends on the language that is chosen."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp.expressions.evaluator import column_in_expression, is_template
from pnp.expressions.scope import Row, Scope, cells_of, column_name, with_row
from pnp.model.cell import ErrorCell, as_text
from pnp.model.findings import Where, suggest
from pnp.spec.yaml.fields import FAILED, Field, Section, named_fields, with_names
from pnp.spec.yaml.origins import CurrentRow
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Scalar
from pnp.spec.yaml.value_types import TEXT

_NAME_COLUMNS = ("name", "card_name", "title", "card", "nom", "nombre", "nome", "naam", "titel", "titre")
_LONGEST_KEY = 60


class SourceRow(NamedTuple):
    row: Row
    where: Where
    combination: tuple[Any, ...] = ()  # its values from `each`
    listed: bool = False  # whether it comes from `table` or `rows`
    original: Row | None = None  # if `row` is a translation

    @property
    def untranslated(self) -> Row:
        return self.row if self.original is None else self.original


def is_kept(section: Section, name: str, source: SourceRow, scope: Scope, problems: Problems) -> bool:
    """Whether a row passes `where`."""
    if "where" not in section.fields:
        return True
    with problems.about(CurrentRow(name, default_key(name, source), source.untranslated, source.where)):
        return section.fields["where"].get(with_row(scope, source.untranslated)) is True


def keyed_rows(
    name: str, section: Section, rows: list[SourceRow], scope: Scope, problems: Problems
) -> Iterator[tuple[str, SourceRow, Scope]]:
    """Each row with its key and its names. Problems are reported at that row until the next is asked for."""
    let = named_fields(section.nodes.get("let"), "`let`", problems)
    key_field = _key_field(section, rows, problems)
    uses: Counter[str] = Counter()
    with problems.about(None):
        for number, source in enumerate(rows, 1):
            key = default_key(name, source, number)
            problems.row = CurrentRow(name, key, source.row, source.where)
            if (names := with_names(with_row(scope, source.row), let)) is None:
                continue
            if key_field:
                original = (
                    names if source.original is None else with_names(with_row(scope, source.original), let)
                )
                if (written := key_field.get(original or names)) not in (None, FAILED):
                    key = _key_text(written) or key
            key = _distinct(key, uses)
            problems.row = CurrentRow(name, key, source.row, source.where)
            yield key, source, names


def default_key(component: str, source: SourceRow, number: int = 0) -> str:
    """A row's name, or else its first cell with a word in it; then its values from `each`."""
    cells = source.untranslated.cells
    parts = [_key_text(value) or str(number) for value in source.combination]
    if source.listed:
        parts.insert(0, _name_in(cells, len(cells) - len(source.combination)) or f"row {source.where.line}")
    return "-".join(parts) or component


def _name_in(cells: dict[str, Any], own_columns: int) -> str:
    for column in _NAME_COLUMNS:
        if column in cells and (name := _key_text(cells[column])):
            return name
    texts = list(filter(None, map(_key_text, list(cells.values())[:own_columns])))
    return next((text for text in texts if any(map(str.isalpha, text))), texts[0] if texts else "")


def _key_text(value: Any) -> str:
    if not isinstance(value, str) and isinstance(value, Mapping):  # the test for a Mapping is slow
        return next(filter(None, map(_key_text, cells_of(value).values())), "")
    if isinstance(value, list | tuple | ErrorCell):
        return ""
    return " ".join(as_text(getattr(value, "untranslated", value)).split())[:_LONGEST_KEY]


def _key_field(section: Section, rows: list[SourceRow], problems: Problems) -> Field | None:
    """`key` is a column's name, or a template."""
    node = section.nodes.get("key")
    if node is None or not rows:
        return None
    if isinstance(node, Scalar) and not is_template(node.text):
        row = rows[0].row
        column = row.headers.get(node.text, column_name(node.text))
        if column not in row.cells:
            section.report("key", f"key: there is no column '{node.text}'; {suggest(node.text, row.cells)}")
            return None
        node = Scalar("{{ " + column_in_expression(column, column) + " }}", node.where)
    return Field("key", node, problems, TEXT)


def _distinct(key: str, uses: Counter[str]) -> str:
    """Two cards of one name are `Scout` and `Scout (2)`."""
    uses[key] += 1
    return key if uses[key] == 1 else _distinct(f"{key} ({uses[key]})", uses)
