"""Turns each row of a component into a Piece."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, cast

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Scope, cells_of, column_name, with_row
from pnp.model import limits
from pnp.model.cell import ErrorCell, as_text
from pnp.model.findings import plural, suggest
from pnp.model.game import Component, Piece
from pnp.spec.components.declaration import KINDS, Blueprint, Makeup
from pnp.spec.components.rows import Line
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.likely_mistakes import warn_of_tiny_size, warn_of_unread_counts
from pnp.spec.named_sizes import Sizes
from pnp.spec.yaml.fields import FAILED, CurrentRow, Field, Problems, Section, named_fields, with_names
from pnp.spec.yaml.tree import Scalar
from pnp.spec.yaml.value_types import TEXT

_NAME_COLUMNS = ("name", "card_name", "title", "card", "nom", "nombre", "nome", "naam", "titel", "titre")
_LONGEST_KEY = 60


def is_kept(section: Section, name: str, line: Line, scope: Scope, problems: Problems) -> bool:
    """Whether a row passes `where`."""
    if "where" not in section.fields:
        return True
    with problems.about(CurrentRow(name, _default_key(name, line, 0), line.row, line.where)):
        return section.fields["where"].get(with_row(scope, line.row)) is True


def _key_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return next(filter(None, map(_key_text, cells_of(value).values())), "")
    if isinstance(value, list | tuple | ErrorCell):
        return ""
    return " ".join(as_text(value).split())[:_LONGEST_KEY]


def _default_key(component: str, line: Line, number: int) -> str:
    """A row's name, or else its first cell with a word in it; then its values from `each`."""
    cells = line.row.cells
    parts = [_key_text(value) or str(number) for value in line.combination]
    if line.listed:
        own = list(cells.values())[: len(cells) - len(line.combination)]
        names = (cells[column] for column in _NAME_COLUMNS if column in cells)
        words = (cell for cell in own if any(map(str.isalpha, _key_text(cell))))
        found = (text for source in (names, words, own) for cell in source if (text := _key_text(cell)))
        parts.insert(0, next(found, f"row {line.where.line}"))
    return "-".join(parts) or component


class ComponentReader:
    def __init__(self, maker: FaceMaker, sizes: Sizes, scope: Scope, problems: Problems) -> None:
        self.components: dict[str, Component] = {}
        self._maker = maker
        self._sizes = sizes
        self._scope = scope
        self._problems = problems
        self._copies = 0

    def add(self, name: str, section: Section, lines: list[Line]) -> None:
        kind = KINDS[section.variety]
        pieces = self.pieces(name, kind.read, section, lines)
        warn_of_unread_counts(name, section, pieces, self._problems)
        warn_of_tiny_size(kind.smallest, section, pieces, self._problems)
        materials = (piece.form.material for piece in pieces if piece.form and piece.form.material)
        self.components[name] = Component(
            name=name,
            kind=section.variety,
            title=section.get("title", self._scope, name.replace("_", " ").replace("-", " ")),
            pieces=pieces,
            where=section.where,
            note=section.get("note", self._scope, ""),
            material=section.get("material", self._scope, next(materials, section.default("material"))),
            products=self._products(section),
            lines={key: node.where for key, node in section.nodes.items()} | section.mapping.key_lines,
        )
        self._copies += self.components[name].total
        if self._copies > limits.PIECES:
            message = f"with {name} the box holds {self._copies:,} pieces; the limit is {limits.PIECES:,}"
            raise self._problems.fatal(message, section.mapping.line_of("count"))

    def _products(self, section: Section) -> dict[str, str]:
        products = section.get("product", self._scope) or {}
        if isinstance(products, Mapping):
            return {target: as_text(product) for target, product in products.items()}
        section.report("product", f"say whose product it is, as in {{thegamecrafter: {as_text(products)}}}")
        return {}

    def pieces(
        self, name: str, read: Callable[[Blueprint, Scope], Makeup], section: Section, lines: list[Line]
    ) -> tuple[Piece, ...]:
        blueprint = Blueprint(name, section, self._maker, self._sizes, self.components, self._problems)
        let = named_fields(section.nodes.get("let"), "`let`", self._problems)
        key_field = self._key_field(section, lines)
        kept = [line for line in lines if is_kept(section, name, line, self._scope, self._problems)]
        pieces: list[Piece] = []
        uses: Counter[str] = Counter()
        made_before = self._maker.made
        for number, line in enumerate(kept, 1):
            key = _default_key(name, line, number)
            self._problems.row = CurrentRow(name, key, line.row, line.where)
            if (scope := with_names(with_row(self._scope, line.row), let)) is None:
                continue
            if key_field and (written := key_field.get(scope)) not in (None, FAILED):
                key = _key_text(written) or key
            key = _distinct(key, uses)
            self._problems.row = CurrentRow(name, key, line.row, line.where)
            count = self._count(section, scope)
            self._problems.row_is_unprinted = not count
            self._maker.start_piece()
            faces, form, spaces = read(blueprint, scope)
            self._problems.row_is_unprinted = False
            worth = blueprint.get("worth", scope) or 1
            cells, headers = line.row.cells, line.row.headers
            pieces.append(
                Piece(name, key, cells, count, faces, line.where, form, spaces or {}, worth, headers)
            )
            self._check_size(section, made_before, number / len(kept))
        self._problems.row = None
        return tuple(pieces)

    def _check_size(self, section: Section, made_before: int, share_done: float) -> None:
        """Stops early when the first rows show that the rest cannot fit the limit."""
        made = self._maker.made - made_before
        if self._maker.made > limits.ELEMENTS or (
            made > limits.ELEMENTS / 10 and made / share_done > 2 * limits.ELEMENTS
        ):
            raise self._problems.fatal(
                f"this game passes the limit of {plural(limits.ELEMENTS, 'element')}", section.where
            )

    def _count(self, section: Section, scope: Scope) -> int:
        if "count" not in section.fields:
            return 1
        count = section.fields["count"].get(scope)
        if count is None:
            message = "the count is blank, so one copy is printed; write 1, or 0 for none"
            self._problems.add_for_row("blank-count", message, section.fields["count"], "warning")
        return 1 if count is None or count is FAILED else cast(int, count)

    def _key_field(self, section: Section, lines: list[Line]) -> Field | None:
        """`key` is a column's name, or a template."""
        node = section.nodes.get("key")
        if node is None or not lines:
            return None
        if isinstance(node, Scalar) and not is_template(node.text):
            row = lines[0].row
            column = row.headers.get(node.text, column_name(node.text))
            if column not in row.cells:
                section.report(
                    "key", f"key: there is no column '{node.text}'; {suggest(node.text, row.cells)}"
                )
                return None
            node = Scalar(
                "{{ " + (column if column.isidentifier() else f"row[{column!r}]") + " }}", node.where
            )
        return Field("key", node, self._problems, TEXT)


def _distinct(key: str, uses: Counter[str]) -> str:
    """Two cards of one name are `Scout` and `Scout (2)`."""
    uses[key] += 1
    return key if uses[key] == 1 else _distinct(f"{key} ({uses[key]})", uses)
