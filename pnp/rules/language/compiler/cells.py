"""Compiles the steps in a table's cells, or in the values of a board's spaces."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.expressions.scope import column_name
from pnp.expressions.steps.reading import parse_cell
from pnp.model import steps as st
from pnp.model.cell import ErrorCell, untranslated
from pnp.model.findings import Finding, GameError
from pnp.rules.language.compiler import kinds, parts, secrecy
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.routines import Handed, call
from pnp.rules.language.compiler.walker import Routine, Walker
from pnp.rules.language.layout import Layout
from pnp.rules.language.things import Design, Space


class _Cell(NamedTuple):
    owner: Design | Space
    site: st.Site
    steps: st.Steps
    findings: tuple[Finding, ...]


def do_cell(walker: Walker, step: st.DoCell) -> None:
    unit, context, builder = walker.unit, walker.context, walker.builder
    owner = context.thing(step.owner)
    if owner.kind.lacks(kinds.PIECES | {"space"}):
        context.wrong(step.owner, owner, "a piece or a space")
        return
    everyone = [*unit.layout.board_of, *(f"copy:{name}" for name in unit.layout.components)]
    families = everyone if "any" in owner.kind.atoms else sorted(owner.kind.families)
    labels, routines = _cells(walker, families, step.column)
    if not labels:
        parts.part(context, owner, step.column, step.owner)
        if any(step.column in parts.parts_of(unit, family) for family in families):
            context.error("bad-step", f"`do` runs a cell of a table, and '{step.column}' is not a column")
        return
    builder.line(f"t = {owner.text}", f"i = label_of(t, {unit.refer(labels)}, {unit.refer(step.column)})")
    mask = secrecy.mask(unit, owner.all_secrets) if owner.all_secrets else None
    builder.narrate(f"s.note('cell', {unit.refer(step.column)}, {mask or -1}, pieces=(t,))")
    kind = owner.kind if "any" in owner.kind.atoms else replace(owner.kind, atoms=_things(owner.kind))
    if routines:
        handed = {"this": Handed("t", kind, mask)}
        with walker.witnesses.depending_on(step, owner.all_secrets):
            builder.nest(("if i", lambda: call(walker, routines, handed, which="i")))


def _things(kind: Kind) -> frozenset[str]:
    return frozenset(atom for atom in kind.atoms if ":" in atom)


def _cells(walker: Walker, families: list[str], column: str) -> tuple[dict[Any, int], list[Routine]]:
    """For each design or space, the label of its cell's steps, or 0 if it is blank; and those steps."""
    unit, group = walker.unit, ("cells", column, *families)
    labels: dict[Any, int] = {}
    routines: dict[Hashable, Routine] = {}
    for cell in unit.once(
        group, lambda: [c for family in families for c in _read(unit.layout, family, column)]
    ):
        unit.findings |= dict.fromkeys(cell.findings)
        labels[cell.owner] = walker.builder.label(key := (group, cell.steps)) if cell.steps else 0
        if cell.steps:
            routines[key] = Routine(key, group, cell.steps)
            walker.plan.cells[cell.owner, column] = cell.site
    return labels, list(routines.values())


def _read(layout: Layout, family: str, column: str) -> Iterator[_Cell]:
    """Cells with the same text share their steps, and mistakes are reported at the first."""
    parsed: dict[str, tuple[st.Steps, tuple[Finding, ...]]] = {}
    for owner, site, written in _written(layout, family, column):
        if repr(written) not in parsed:
            parsed[repr(written)] = _parsed(written, site)
        yield _Cell(owner, site, *parsed[repr(written)])


def _written(layout: Layout, family: str, column: str) -> Iterator[tuple[Design | Space, st.Site, Any]]:
    board = layout.board_of.get(family)
    if board and any(column in space.values for space in board.printed):
        for space in board.spaces:
            where = board.printed.where or layout.play.where
            site = st.Site(where, "", f"{space.board}, space '{space}', value '{column}'", space.board)
            yield space, site, space.space.values.get(column, "")
    for design in () if board else layout.designs_of.get(family.partition(":")[2], ()):
        piece = design.piece
        if (key := piece.headers.get(column, column_name(column))) in piece.values:
            header = next((header for header, name in piece.headers.items() if name == key), key)
            in_table = piece.where.file != layout.components[piece.component].where.file
            cell = f"{piece.label}{f' (row {piece.where.line})' * in_table}, column '{header}'"
            yield design, st.Site(piece.where, "", cell, piece.component, piece.key), piece.values[key]


def _parsed(written: Any, site: st.Site) -> tuple[st.Steps, tuple[Finding, ...]]:
    if isinstance(written, ErrorCell):
        return (), (site.finding("bad-value", written),)
    try:
        return parse_cell(untranslated(written), site), ()
    except GameError as problem:
        return (), problem.findings
