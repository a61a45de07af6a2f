"""Warnings about things that are valid in a spec, but are usually mistakes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from pnp.expressions.evaluator import is_template
from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where, has_errors, suggest
from pnp.model.game import Piece
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar

_COUNT_COLUMNS = ("qty", "quantity", "copies", "count", "quantité", "anzahl", "cantidad")
_SINGLE_BRACES = re.compile(r"\{ *(\w{2,}) *\}")
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")


def warn_of_unread_counts(name: str, section: Section, pieces: Sequence[Piece], problems: Problems) -> None:
    if "count" in section.nodes or "table" not in section.nodes or section.has_unknown_keys:
        return
    for column in (column for column in _COUNT_COLUMNS if pieces and column in pieces[0].values):
        cells = (as_text(piece.values.get(column)) for piece in pieces)
        if any(cell.isdigit() and cell != "1" for cell in cells):
            message = (
                f"{name} has a column '{column}' but no `count`, so one of each is printed; add "
                f'`count: "{{{{ {column} }}}}"`, or `count: 1` if that is right'
            )
            problems.add("unread-count", message, section.where, "warning")
            return


def warn_of_single_braces(section: Section, pieces: Sequence[Piece], problems: Problems) -> None:
    """`"{ effect }"` is not an expression, so it would print as it is typed."""
    for node in _scalars(section.mapping) if pieces else ():
        if (match := _SINGLE_BRACES.fullmatch(node.text)) and match[1] in pieces[0].values:
            message = f"'{node.text}' is used as typed; to read the column, write {{{{ {match[1]} }}}}"
            problems.add("single-braces", message, node.where, "warning")


def _scalars(node: Node) -> Iterator[Scalar]:
    """Lists are left out, since they hold rows, whose cells may be shorthand such as {T}."""
    if isinstance(node, Mapping):
        for item in node.items.values():
            yield from _scalars(item)
    elif isinstance(node, Scalar):
        yield node


def tiny_size(name: str, smallest: float, section: Section, pieces: Sequence[Piece]) -> Finding | None:
    if not pieces or "front" not in pieces[0].faces or "tiny-piece" in section.get("ignore", {}, ()):
        return None
    shape = pieces[0].faces["front"].shape
    if max(shape.width, shape.height) > smallest:
        return None
    message = (
        f"this {section.variety} is {shape.width:.3g} x {shape.height:.3g} mm, because a length without "
        f"a unit is in millimetres; for other units write {shape.width:.3g}in or {shape.width:.3g}cm"
    )
    return Finding("warning", "tiny-piece", message, section.mapping.line_of("size"), component=name)


def in_place_of(tiny: Finding, caused: Sequence[Finding]) -> Finding:
    """The warning about units, standing for the problems that so small a piece gives its layout."""
    if not caused:
        return tiny
    more = "Its layout does not fit; if the size is right, add `ignore: [tiny-piece]` to see why"
    return replace(
        tiny, severity="error" if has_errors(caused) else "warning", message=f"{tiny.message}. {more}"
    )


def warn_of_one_value(each: Node | None, problems: Problems) -> None:
    for name, node in each.items.items() if isinstance(each, Mapping) else ():
        if isinstance(node, Scalar) and not is_template(node.text):
            dashed = re.fullmatch(r"(\d+) *[-–] *(\d+)", node.text)
            if dashed or ", " in node.text:
                meant = f"{dashed[1]}..{dashed[2]}" if dashed else f"[{node.text[:60]}]"
                message = f"{name}: this is one value, so it makes one row; for several, write {meant}"
                problems.add("one-value", message, node.where, "warning")


def warn_of_misspelt_columns(rows: Sequence[tuple[dict[str, Any], Where]], problems: Problems) -> None:
    """A key that one row has, where others have a key much like it."""
    uses = Counter(header for row, _ in rows for header in row)
    for row, where in rows:
        for header in (header for header in row if uses[header] == 1 < len(rows)):
            from difflib import get_close_matches

            usual = [other for other, count in uses.items() if other not in row and count >= len(rows) / 2]
            for close in get_close_matches(header, usual[:50], n=1, cutoff=0.8):
                if uses[close] > 1 or close in rows[0][0]:
                    message = f"only this row has '{header}'; did you mean '{close}'?"
                    problems.add("misspelt-column", message, where, "warning")


def _names_read(node: Node, bare: bool = False) -> Iterator[str]:
    """Every word of a layout's expressions, which includes each name that they read."""
    if isinstance(node, Scalar):
        yield from _NAME.findall(node.text) if bare or is_template(node.text) else ()
    elif isinstance(node, Mapping):
        for key, item in node.items.items():
            yield from _names_read(item, key == "when")
    else:
        for item in node.items:
            yield from _names_read(item)


def warn_of_unread_let(child: Mapping, merged: Mapping, others: Iterable[Node], problems: Problems) -> None:
    """A misspelt `let` would leave its text off the piece. A group's layout, among `others`, may read it."""
    own, every = child.items.get("let"), merged.items.get("let")
    if not isinstance(own, Mapping) or not isinstance(every, Mapping):
        return
    read = set(_names_read(merged))
    if own.items.keys() <= read or "expand" in read:
        return
    read.update(name for other in others for name in _names_read(other))
    known = [name for name in every.items if name in read]
    for name in own.items:
        if name not in read:
            message = f"let: no layout reads '{name}', so it changes nothing; {suggest(name, known)}"
            problems.add("unread-name", message, own.line_of(name), "warning")
