"""The spec's `ignore` keys, which turn off warnings that the designer has accepted."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.findings import Finding


class Ignored(Struct, frozen=True):
    """The codes of findings, by the name of the component or element that ignores them."""

    components: dict[str, frozenset[str]] = {}
    elements: dict[str, frozenset[str]] = {}

    def remaining(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings that their components do not ignore."""
        judged = (unless_ignored(found, self.components.get(found.component or "", ())) for found in findings)
        return [finding for finding in judged if finding]


def not_ignored(findings: Iterable[Finding], codes: Collection[str]) -> list[Finding]:
    return [kept for finding in findings if (kept := unless_ignored(finding, codes))]


def unless_ignored(finding: Finding, codes: Collection[str]) -> Finding | None:
    """If `ignore` was clearly meant for this finding but does not work, the message says why."""
    if not codes:
        return finding
    if finding.code in codes and finding.severity != "error":
        return None
    from difflib import get_close_matches

    if finding.code in codes:
        remark = " (an error cannot be ignored)"
    elif close := get_close_matches(finding.code, codes, n=1, cutoff=0.85):
        remark = f" (`ignore` has '{close[0]}'; did you mean '{finding.code}'?)"
    else:
        return finding
    return replace(finding, message=finding.message.removesuffix(remark) + remark)
