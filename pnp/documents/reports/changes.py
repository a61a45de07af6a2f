"""How a game differs from a print record, as a value and as plain text."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pnp.model.findings import Finding, plural
from pnp.model.game import Piece

OLD_RECORD = (
    "An older pnp made this print record, and did not keep the old cells and pictures. New records keep them."
)
ONLY_THE_LOOK = "Its layout, its art or a value printed on it has changed."


class ValueChange(Struct, frozen=True):
    name: str
    old: str
    new: str

    def __str__(self) -> str:
        old, new = (" ".join(text.split()) or "(blank)" for text in (self.old, self.new))
        return f"{self.name}: {old} -> {new}"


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
    columns: tuple[str, ...]  # a sentence for each table that has gained or lost some
    to_print: dict[Piece, int]
    to_find: tuple[str, ...]
    to_remove: tuple[str, ...]
    knows_cells: bool  # False for a record of pnp 1.0
    new_rulebook: bool  # its text has been edited
    findings: tuple[Finding, ...]  # for the designer, and not for the page

    @property
    def period(self) -> str:
        if self.old_version and self.new_version and self.old_version != self.new_version:
            return f"from version {self.old_version} to {self.new_version}"
        return "since it was last printed"

    @property
    def summary(self) -> str:
        parts = [f"{plural(len(self.rules), 'rule value')} changed"] if self.rules else []
        for noun, is_piece in (("design", True), ("table row", False)):
            counts = Counter(row.how for row in self.rows if (row.copies is not None) == is_piece)
            parts += (f"{plural(counts[how], noun)} {verb}" for how, verb in _VERBS.items() if counts[how])
        parts += ["the rulebook changed"] * self.new_rulebook
        return ", ".join(parts) or ("only columns have changed" if self.columns else "nothing has changed")

    @property
    def to_do(self) -> dict[str, tuple[str, ...]]:
        """What brings a printed copy up to date."""
        to_print = tuple(f"{count} x {piece.printed_label}" for piece, count in self.to_print.items())
        to_print += ("the rulebook",) * self.new_rulebook
        lists = {"Print": to_print, "Find at home": self.to_find, "Take out of the box": self.to_remove}
        return {heading: lines for heading, lines in lists.items() if lines}

    def groups(self) -> dict[str, list[RowChange]]:
        groups: dict[str, list[RowChange]] = {}
        for row in self.rows:
            groups.setdefault(row.group, []).append(row)
        return groups


_VERBS: dict[Literal["new", "changed", "removed"], str] = {
    "changed": "changed",
    "new": "added",
    "removed": "removed",
}


def change_lines(report: ChangeReport) -> Iterator[str]:
    if report.rules:
        yield "Rule values:"
        yield from (f"  {change}" for change in report.rules)
    for group, rows in report.groups().items():
        yield f"{group}:"
        for row in rows:
            copies = (
                f", {plural(row.copies, 'copy', 'copies')}" if row.copies and row.how != "changed" else ""
            )
            yield f"  {row.name} ({row.how}{copies})"
            yield from (f"    {change}" for change in row.values)
            if row.how == "changed" and not row.values and report.knows_cells:
                yield f"    {ONLY_THE_LOOK}"
    yield from report.columns
    if report.rows and not report.knows_cells:
        yield OLD_RECORD
