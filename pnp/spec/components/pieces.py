"""Turns each row of a component into a Piece."""

from collections.abc import Callable, Iterator, Mapping
from typing import cast

from pnp.expressions.scope import Scope
from pnp.model import limits
from pnp.model.cell import as_text
from pnp.model.findings import plural
from pnp.model.game import Component, Piece
from pnp.spec.components.declaration import KINDS, Blueprint, Makeup
from pnp.spec.components.row_keys import SourceRow, is_kept, keyed_rows
from pnp.spec.languages import Languages
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.layouts.numbering import PieceNumbers
from pnp.spec.likely_mistakes import in_place_of, tiny_size, warn_of_single_braces, warn_of_unread_counts
from pnp.spec.named_sizes import Sizes
from pnp.spec.translation_checks import PrintedWords, warn_of_cells
from pnp.spec.yaml.fields import FAILED, Section
from pnp.spec.yaml.origins import CurrentRow
from pnp.spec.yaml.problems import Problems


class ComponentReader:
    def __init__(
        self, maker: FaceMaker, sizes: Sizes, scope: Scope, languages: Languages, problems: Problems
    ) -> None:
        self.components: dict[str, Component] = {}
        self.printed_words = PrintedWords(languages, problems)
        self._maker = maker
        self._sizes = sizes
        self._scope = scope
        self._problems = problems
        self._languages = languages
        self._copies = 0

    def add(self, name: str, section: Section, rows: list[SourceRow]) -> None:
        kind = KINDS[section.variety]
        earlier = len(self._problems.findings)
        pieces = self.pieces(name, kind.read, section, rows)
        if tiny := tiny_size(name, kind.smallest, section, pieces):
            own = self._problems.findings[earlier:]
            caused = [finding for finding in own if finding.code == "bad-value"]
            others = [finding for finding in own if finding.code != "bad-value"]
            self._problems.findings[earlier:] = in_place_of(tiny, caused), *others
        warn_of_unread_counts(name, section, pieces, self._problems)
        warn_of_single_braces(section, pieces, self._problems)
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
        section.report(
            "product", f"name the print service too, as in {{thegamecrafter: {as_text(products)}}}"
        )
        return {}

    def pieces(
        self, name: str, read: Callable[[Blueprint, Scope], Makeup], section: Section, rows: list[SourceRow]
    ) -> tuple[Piece, ...]:
        blueprint = Blueprint(name, section, self._maker, self._sizes, self.components, self._problems)
        kept = [source for source in rows if is_kept(section, name, source, self._scope, self._problems)]
        counted = [
            (key, source, scope, self._count(section, scope))
            for key, source, scope in keyed_rows(name, section, kept, self._scope, self._problems)
        ]
        counts = [count for *_, count in counted if count]
        numbers = PieceNumbers(len(counts), sum(counts))
        pieces: list[Piece] = []
        made_before = self._maker.made
        for done, (key, source, scope, count) in enumerate(counted, 1):
            row = CurrentRow(name, key, source.row, source.where)
            with self._problems.about(row):
                cells, headers, worth = (
                    source.row.cells,
                    source.row.headers,
                    blueprint.get("worth", scope) or 1,
                )
                for copy, (faces, form, spaces) in self._copies_of(read, blueprint, scope, count, numbers):
                    own_key, own_count = f"{key} #{copy}" if copy > 1 else key, 1 if copy else count
                    pieces.append(
                        Piece(
                            name,
                            own_key,
                            cells,
                            own_count,
                            faces,
                            source.where,
                            form,
                            spaces or {},
                            worth,
                            headers,
                            copy,
                        )
                    )
                    self._check_size(section, made_before, done / len(kept))
                if count:
                    warn_of_cells(self._languages, row, self._problems)
            numbers.number += bool(count)
            numbers.first_serial += count
        self.printed_words.check_pieces(pieces)
        return tuple(pieces)

    def _copies_of(
        self,
        read: Callable[[Blueprint, Scope], Makeup],
        blueprint: Blueprint,
        scope: Scope,
        count: int,
        numbers: PieceNumbers,
    ) -> Iterator[tuple[int, Makeup]]:
        """One piece for the whole row, numbered 0; or one for each copy if its layouts print copy numbers."""
        numbers.copies, numbers.differs_by_copy = count, False
        for copy in range(1, min(count, limits.PIECES + 1) + 1) or (1,):
            numbers.copy = copy
            self._problems.row_is_unprinted = not count
            self._maker.start_piece(numbers)
            makeup = read(blueprint, scope)
            self._problems.row_is_unprinted = False
            if not numbers.differs_by_copy or count < 2:
                yield 0, makeup
                return
            yield copy, makeup

    def _check_size(self, section: Section, made_before: int, share_done: float) -> None:
        """Stops early when the first rows show that the rest cannot fit the limit."""
        made = self._maker.made - made_before
        if self._maker.made > limits.ELEMENTS or (
            made > limits.ELEMENTS / 10 and made / share_done > 2 * limits.ELEMENTS
        ):
            raise self._problems.fatal(
                f"this game exceeds the limit of {plural(limits.ELEMENTS, 'element')}", section.where
            )

    def _count(self, section: Section, scope: Scope) -> int:
        if "count" not in section.fields:
            return 1
        count = section.fields["count"].get(scope)
        if count is None:
            message = "the count is blank, so one copy is printed; write 1, or 0 for none"
            self._problems.add_for_row("blank-count", message, section.fields["count"], "warning")
        return 1 if count is None or count is FAILED else cast(int, count)
