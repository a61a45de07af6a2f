"""A table written as a YAML or JSON list of mappings."""

import re
from typing import Any

from pnp.model import limits
from pnp.model.cell import Cell, ErrorCell
from pnp.model.findings import Finding, Where, error, suggest
from pnp.spec.tables.decoding import tidy
from pnp.spec.tables.grid import cell_kind
from pnp.spec.tables.table import Table, TableOptions, TableRow, check_size, too_large
from pnp.spec.yaml.tree import BARE_COLOR_ADVICE, Mapping, Node, Sequence, parse_yaml, scalars_in

_ESCAPE = re.compile(r"\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)|\\\\", re.IGNORECASE)
_SHAPE = "write a list with one item for each piece, such as `- {name: Scout, cost: 1}`"


def read_listing(text: str, options: TableOptions, file: str, findings: list[Finding]) -> Table:
    start = Where(file, 1)
    if len(text) > limits.SPEC_BYTES:
        raise too_large("characters of YAML or JSON", limits.SPEC_BYTES, start)
    listed = _list_in(parse_yaml(_as_yaml(text), start, None, findings), options.sheet, findings)
    # A colour without quotes is lost, but that matters only if something reads it.
    unquoted = {f.where: f.message for f in findings if f.where and f.message.startswith(BARE_COLOR_ADVICE)}
    findings = [finding for finding in findings if not finding.message.startswith(BARE_COLOR_ADVICE)]
    entries = []
    for item in listed.items:
        if isinstance(item, Mapping) and item.items:
            entries.append(item)
        elif any(scalar.text for scalar in scalars_in(item)):
            findings.append(Finding("error", "table-shape", f"this is not a row; {_SHAPE}", item.where))
    keys = dict.fromkeys(key for entry in entries for key in entry.items)
    check_size(len(entries), len(keys), start)
    kind = cell_kind(options.decimal, {scalar.text for scalar in scalars_in(listed)})
    rows = (
        TableRow(tuple(_value(entry.items.get(key), kind, unquoted) for key in keys), entry.where)
        for entry in entries
    )
    return Table(tuple(tidy(key).strip() for key in keys), tuple(rows), tuple(findings))


def _as_yaml(text: str) -> str:
    """JSON is valid YAML, except for how it escapes emoji and its form with one object on each line."""
    if not text.lstrip().startswith(("[", "{")):
        return text
    text = _ESCAPE.sub(lambda pair: _unescaped(pair) if pair[1] else pair[0], text)
    lines = [line.strip() for line in text.split("\n")]
    objects = [line for line in lines if line]
    if len(objects) > 1 and all(line[0] + line[-1] == "{}" for line in objects):
        return "\n".join(line and f"- {line}" for line in lines)
    return text.replace("\t", " ")


def _unescaped(pair: re.Match[str]) -> str:
    try:
        return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
    except ValueError:
        return pair[0]


def _list_in(top: Node, sheet: str | None, findings: list[Finding]) -> Sequence:
    """The list itself, or one under a key, which `sheet` chooses as it would in a workbook."""
    if isinstance(top, Sequence):
        return top
    lists = {
        key: node
        for key, node in (top.items.items() if isinstance(top, Mapping) else ())
        if isinstance(node, Sequence) and any(isinstance(item, Mapping) for item in node.items)
    }
    if not lists:
        raise error("table-shape", f"this file holds no rows; {_SHAPE}", top.where)
    if sheet is None:
        sheet, *others = lists
        if others:
            message = f"the list '{sheet}' was read, not '{others[0]}'; choose one with `sheet`"
            findings.append(Finding("note", "table-sheet", message, top.where))
    if sheet not in lists:
        raise error("table-sheet", f"this file has no list '{sheet}'; {suggest(sheet, lists)}", top.where)
    return lists[sheet]


def _value(node: Node | None, kind: type[Cell], unquoted: dict[Where, str]) -> Any:
    """Each cell is an object of its own, since a wrong one is traced to its row by its identity."""
    if node is None:
        return kind()
    if unquoted and (lost := next((s for s in scalars_in(node) if s.failed and s.where in unquoted), None)):
        return ErrorCell(f"{unquoted[lost.where]} ({lost.where})")
    if isinstance(node, Sequence):
        return [_value(item, kind, unquoted) for item in node.items]
    if isinstance(node, Mapping):
        return {key: _value(item, kind, unquoted) for key, item in node.items.items()}
    return kind(tidy(node.text).strip())
