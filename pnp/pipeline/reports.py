"""What the library's calls tell: their progress as they work, and their results."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from pnp.model.findings import Finding, has_errors

# Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
T = TypeVar("T")


def counted(progress: Progress | None, what: str, items: Iterable[T], total: int) -> Iterator[T]:
    for done, item in enumerate(items):
        if progress:
            progress(what, done, total)
        yield item


def begin(progress: Progress | None, what: str) -> None:
    """A step that has no parts to count."""
    if progress:
        progress(what, 0, 1)


class Checked(Struct, frozen=True, kw_only=True):
    game: str
    played: int  # how many games the verdict rests on
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    def as_json(self) -> dict[str, Any]:
        findings = [_finding_json(finding) for finding in self.findings]
        return {"game": self.game, "ok": self.ok, "played": self.played, "findings": findings}


class Written(Struct, frozen=True, kw_only=True):
    """The result of a build, an export or a reprint."""

    game: str
    folder: Path
    files: tuple[str, ...]  # relative to `folder`
    findings: tuple[Finding, ...]  # warnings and notes; errors too, if it was forced
    summary: str  # one line for a person


def _finding_json(finding: Finding) -> dict[str, Any]:
    where = finding.where
    return {
        "severity": finding.severity,
        "code": finding.code,
        "message": finding.message,
        "where": {"file": where.file, "line": where.line} if where else None,
        "replay": finding.replay,
        "component": finding.component,
        "piece": finding.piece,
    }
