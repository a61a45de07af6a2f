"""Rows that divide a table and are not pieces. When in doubt, a row is a piece."""

import re

from pnp.model.findings import Finding, Where
from pnp.spec.tables.table import Record

_NUMERIC = re.compile(r"[-+−]?[.,]?\d[\d.,/: -]*%?")
_MARKED = re.compile(r"(#+|//)\s.*|([-=#—–])\2.*\2\2|[-=—–]+ .* [-=—–]+|[-=:]{3,}", re.DOTALL)
# A card's own text may look like this too: `**Skip**`, or `____ beats ____`.
_EMPHASISED = re.compile(r"([*_~])\1.*\1\1|[_*]{3,}", re.DOTALL)
_MOST_NAMED = 30
_RULE = re.compile(r"[-=_:+]{3,}")
_TOTALS = frozenset({"total", "totals", "sum", "subtotal", "grand total", "summe", "gesamt", "totale"})


def is_numeric(text: str) -> bool:
    return _NUMERIC.fullmatch(text) is not None


def without_headings(
    header: list[str], body: list[Record], banners: frozenset[int], file: str, findings: list[Finding]
) -> list[Record]:
    """The rows that are pieces. A row that is left out gets a note, or a warning if it could be a piece."""
    names = _words(header)
    if len(names) < 2:
        return body
    first = next(column for column, name in enumerate(header) if len(name))
    skipped: dict[int, str] = {}
    lone: dict[int, int] = {}
    for index, (line, cells) in enumerate(body):
        lead = cells[first].casefold() if first < len(cells) else ""
        if len(cells) >= len(names) and lead.strip("-=:") not in ("", names[0]) and "" not in cells:
            continue
        if lead == names[0] and _words(cells) == names:
            skipped[index] = "this row repeats the column names, so it is left out"
        elif lead.startswith(("---", "===", ":--")) and all(map(_RULE.fullmatch, _words(cells))):
            skipped[index] = "this row is a ruled line, so it is left out"
        elif len(cells) - cells.count("") == 1:
            lone[index] = next(column for column, text in enumerate(cells) if len(text))
        elif lead.rstrip(":") in _TOTALS and len(_words(cells)) < len(names):
            message = (
                f"'{cells[first]}' looks like a row of totals, but is read as a piece; if it is not a "
                "piece, delete it or leave it out with `where`"
            )
            findings.append(Finding("warning", "table-totals", message, Where(file, line)))
    _warn_of_units_row(body, first, file, findings)
    headings: dict[int, tuple[str, str]] = {}
    if lone:
        evidence = _HeadingEvidence(body, {*skipped, *lone}, set(skipped), banners)
        for index, column in lone.items():
            line, cells = body[index]
            text = cells[column][:40]
            if reason := evidence.why_a_heading(index, column, leads=column <= first):
                headings[index] = text, reason
            elif evidence.rows_are_fuller and len(lone) * 2 < len(body):
                message = (
                    f"'{text}' is alone in its row, and is read as a piece; "
                    "if it is a heading, begin it with '# '"
                )
                findings.append(Finding("note", "table-lone-cell", message, Where(file, line)))
    for index in sorted(skipped):
        findings.append(Finding("note", "table-heading", skipped[index], Where(file, body[index][0])))
    if headings:
        findings.append(
            _headings_warning([(body[index][0], *found) for index, found in headings.items()], file)
        )
    left_out = skipped.keys() | headings.keys()
    return [record for index, record in enumerate(body) if index not in left_out] if left_out else body


def _headings_warning(headings: list[tuple[int, str, str]], file: str) -> Finding:
    """Each heading is its line, its text and why it was taken for one."""
    (line, text, reason), *others = headings
    likewise = ", ".join(f"'{other}' (row {at})" for at, other, _ in others[:_MOST_NAMED])
    if len(others) > _MOST_NAMED:
        likewise += f" and {len(others) - _MOST_NAMED:,} more"
    message = (
        f"'{text}' is left out as a heading, since "
        f"{reason}{likewise and '; the same goes for ' + likewise}; if it is a piece, fill in another of "
        "its cells; if it is a heading, add `ignore: [table-heading]` beside `table`"
    )
    return Finding("warning", "table-heading", message, Where(file, line))


def _warn_of_units_row(body: list[Record], first: int, file: str, findings: list[Finding]) -> None:
    """A nameless first row with words only where the others have numbers."""
    if len(body) < 3 or any(map(len, body[0][1][: first + 1])):
        return
    line, cells = body[0]
    if not any(map(is_numeric, cells)) and all(
        column < len(row) and is_numeric(row[column])
        for column, text in enumerate(cells)
        for _, row in body[1:10]
        if len(text)
    ):
        message = "this looks like a row of units, but is read as a piece; if it is not a piece, delete it"
        findings.append(Finding("warning", "table-units", message, Where(file, line)))


def _words(cells: list[str]) -> list[str]:
    return [text.casefold() for text in cells if len(text)]


class _HeadingEvidence:
    """Uses the full rows to judge whether a row with only one cell filled is a heading."""

    def __init__(self, body: list[Record], odd: set[int], repeats: set[int], banners: frozenset[int]) -> None:
        self.body, self.odd, self.repeats, self.banners = body, odd, repeats, banners
        self.full = [cells for index, (_, cells) in enumerate(body) if index not in odd][:100]
        self.rows_are_fuller = bool(self.full) and all(len(_words(cells)) > 2 for cells in self.full)

    def why_a_heading(self, index: int, column: int, *, leads: bool) -> str | None:
        line, cells = self.body[index]
        text = cells[column]
        if not leads or not self.full:
            return None
        if _MARKED.fullmatch(text):
            return "it is marked as one"
        if self.rows_are_fuller and _EMPHASISED.fullmatch(text):
            return "it is emphasised, and the other rows have more cells filled in"
        if line in self.banners:
            return "it is merged across columns"
        if index + 1 in self.repeats:
            return "the column names follow it"
        if index + 1 == len(self.body) or index + 1 in self.odd or is_numeric(text):
            return None
        others = [row[column] for row in self.full if column < len(row) and len(row[column])]
        if len(others) > 1 and all(map(is_numeric, others)):
            return "it stands alone in a column of numbers"
        if self.rows_are_fuller and text.endswith(":"):
            return "it ends in a colon"
        capitals = text.isupper() and not any(map(str.isupper, others))
        opens_block = (index == 0 or self._gap_before(index)) and not self._gap_before(index + 1)
        if self.rows_are_fuller and capitals and opens_block:
            return "it is in capitals at the head of a block of rows"
        return None

    def _gap_before(self, index: int) -> bool:
        line, cells = self.body[index - 1]
        return self.body[index][0] > line + 1 + sum(text.count("\n") for text in cells)
