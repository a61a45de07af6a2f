"""How a game differs from a print record, as a value and as plain text."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pnp.model.findings import Finding
from pnp.model.game import Piece
from pnp.model.words import Words


class ValueChange(Struct, frozen=True):
    name: str
    old: str
    new: str
    of: Literal["cell", "rule", "piece"] = "cell"  # for a piece, `name` is an entry of pnp's words

    def worded(self, say: Words) -> "ValueChange":
        blank = say("changes-not-set") if self.of == "rule" else ""
        name = say(self.name) if self.of == "piece" else self.name
        return ValueChange(name, self.old or blank, self.new or blank)

    def line(self, say: Words) -> str:
        change = self.worded(say)
        old, new = (" ".join(text.split()) or say("changes-blank") for text in (change.old, change.new))
        return f"{change.name}: {old} -> {new}"


class ColumnChange(Struct, frozen=True):
    title: str  # of the component
    how: Literal["new", "removed"]
    names: tuple[str, ...]


class FacePicture(Struct, frozen=True):
    webp: bytes
    width: float  # millimetres
    height: float


class SideChange(Struct, frozen=True):
    role: str
    old: FacePicture | None
    new: FacePicture | None


class RowChange(Struct, frozen=True, kw_only=True):
    """A piece, or a row of one of the spec's `tables`."""

    group: str  # its component or table
    name: str
    how: Literal["new", "changed", "removed"]
    copies: int | None = None  # of a piece
    values: tuple[ValueChange, ...] = ()
    looks_different: bool = False
    sides: tuple[SideChange, ...] = ()


class ChangeReport(Struct, frozen=True, kw_only=True):
    title: str
    old_version: str
    new_version: str
    rules: tuple[ValueChange, ...]
    rows: tuple[RowChange, ...]
    columns: tuple[ColumnChange, ...]
    to_print: dict[Piece, int]
    to_find: tuple[str, ...]
    to_remove: tuple[str, ...]
    knows_cells: bool  # False for a record of pnp 1.0
    new_rulebook: bool  # its text has been edited
    findings: tuple[Finding, ...]  # for the designer, and not for the page

    def period(self, say: Words) -> str:
        if self.old_version and self.new_version and self.old_version != self.new_version:
            return say("changes-versions", old=self.old_version, new=self.new_version)
        return say("changes-since-printed")

    def summary(self, say: Words) -> str:
        parts = [say("changes-rules-changed", count=len(self.rules))] if self.rules else []
        for noun, is_piece in (("designs", True), ("rows", False)):
            counts = Counter(row.how for row in self.rows if (row.copies is not None) == is_piece)
            parts += (say(f"changes-{noun}-{how}", count=counts[how]) for how in _HOWS if counts[how])
        parts += [say("changes-rulebook-changed")] * self.new_rulebook
        return ", ".join(parts) or say("changes-only-columns" if self.columns else "changes-nothing")

    def column_lines(self, say: Words) -> Iterator[str]:
        for one in self.columns:
            yield say(f"changes-columns-{one.how}", title=one.title, names=", ".join(one.names))

    def to_do(self, say: Words) -> dict[str, tuple[str, ...]]:
        """What brings a printed copy up to date."""
        to_print = tuple(f"{count} x {piece.printed_label}" for piece, count in self.to_print.items())
        to_print += (say("changes-rulebook"),) * self.new_rulebook
        lists = {
            "heading-print": to_print,
            "heading-household": self.to_find,
            "changes-take-out": self.to_remove,
        }
        return {say(heading): lines for heading, lines in lists.items() if lines}

    def groups(self, say: Words) -> dict[str, list[RowChange]]:
        groups: dict[str, list[RowChange]] = {}
        for row in self.rows:
            heading = say("changes-table", name=row.group) if row.copies is None else row.group
            groups.setdefault(heading, []).append(row)
        return groups


_HOWS: tuple[Literal["new", "changed", "removed"], ...] = ("changed", "new", "removed")


def change_lines(report: ChangeReport, say: Words) -> Iterator[str]:
    if report.rules:
        yield f"{say('changes-rule-values')}:"
        yield from (f"  {change.line(say)}" for change in report.rules)
    for group, rows in report.groups(say).items():
        yield f"{group}:"
        for row in rows:
            how = say(f"changes-{row.how}")
            if row.copies and row.how != "changed":
                how += f", {say('changes-copies', count=row.copies)}"
            yield f"  {row.name} ({how})"
            yield from (f"    {change.line(say)}" for change in row.values)
            if row.how == "changed" and not row.values and report.knows_cells:
                yield f"    {say('changes-only-look')}"
    yield from report.column_lines(say)
    if report.rows and not report.knows_cells:
        yield say("changes-old-record")
