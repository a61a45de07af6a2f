"""The errors, warnings and notes that pnp reports about a game."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct

from pnp.model.installation import built_in_name

Severity = Literal["error", "warning", "note"]


class Where(Struct, frozen=True):
    """A line of one of the designer's files. In a workbook, the line is the row."""

    file: str
    line: int

    def __str__(self) -> str:
        built_in = built_in_name(self.file)
        return f"pnp's built-in {built_in}:{self.line}" if built_in else f"{self.file}:{self.line}"


class Finding(Struct, frozen=True):
    severity: Severity
    code: str  # stable and kebab-case, for programs that read --json
    message: str  # what is wrong, and how to fix it
    where: Where | None = None
    replay: str | None = None  # a whole command that shows it happen
    component: str | None = None
    piece: str | None = None  # a Piece.key within the component
    other_pieces: tuple[str, ...] = ()  # if it covers more rows than that one

    def __str__(self) -> str:
        line = f"{self.where or 'pnp'}: {self.severity}: {self.message}"
        return f"{line}\n    see it with: {self.replay}" if self.replay else line

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "where": {"file": self.where.file, "line": self.where.line} if self.where else None,
            "replay": self.replay,
            "component": self.component,
            "piece": self.piece,
        }


class GameError(Exception):
    """The game has errors. `findings` holds them all, and the warnings found beside them."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(dict.fromkeys(findings))
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class OptionError(ValueError):
    """An option of a command or of a library call is wrong, whatever the game."""


class FileFault(ValueError):  # noqa: N818
    """A value is right, but a file that it needs is damaged. It is reported once, at that file."""

    def __init__(self, message: str, where: Where) -> None:
        super().__init__(message)
        self.where = where


def error(code: str, message: str, where: Where | None = None) -> GameError:
    """One error, ready to raise."""
    return GameError([Finding("error", code, message, where)])


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """The findings without duplicates: errors, then warnings, then notes."""
    order = get_args(Severity)
    return sorted(dict.fromkeys(findings), key=lambda finding: order.index(finding.severity))


def shown(path: Path) -> str:
    """A path as messages give it: relative to the current folder where it lies within it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The end of a message about an unknown word: the nearest known one, else `otherwise` or a list."""
    from difflib import get_close_matches

    by_lower = {str(name).lower(): str(name) for name in known}
    if close := get_close_matches(word.lower()[:100], by_lower, n=1):
        return f"did you mean '{by_lower[close[0]]}'?"
    if otherwise:
        return otherwise
    names = list(by_lower.values())
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"
