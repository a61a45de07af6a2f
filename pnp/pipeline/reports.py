"""The results of the library's calls."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from pnp.model.findings import Finding, has_errors


class Checked(Struct, frozen=True, kw_only=True):
    game: str
    played: int  # how many games the result is based on
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

    def as_json(self) -> dict[str, Any]:
        findings = [finding.as_json() for finding in self.findings]
        return {"game": self.game, "ok": self.ok, "played": self.played, "findings": findings}


class Written(Struct, frozen=True, kw_only=True):
    """The result of a build, an export or a reprint."""

    game: str
    folder: Path
    files: tuple[str, ...]  # relative to `folder`
    findings: tuple[Finding, ...]  # warnings and notes; errors too, if it was forced
    summary: str  # one line for a person
