"""Checks that the rulebook names no missing piece, and leaves out no component."""

from msgspec.structs import replace

from pnp.documents.document import Document
from pnp.model.findings import Finding, Where, has_errors, plural, shown
from pnp.model.game import Game

_ABOUT_THE_BOX = frozenset({"rulebook-component", "rulebook-empty", "rulebook-piece", "rulebook-place"})


def check_rulebook(game: Game, document: Document | None, *, box_is_faulty: bool = False) -> list[Finding]:
    """The document's own findings, and a warning for each component that it leaves out."""
    if document is None or game.rulebook is None:
        return []
    findings = list(document.findings)
    if has_errors(findings):  # the template may not have run to its end
        return _root_causes(findings, box_is_faulty)
    where = Where(shown(game.rulebook.template), 1)
    for name, component in game.components.items():
        if component.total and name not in document.mentioned:
            message = (
                f"the rulebook never mentions '{name}' ({component.where}); say what it is for, show it "
                f'with piece("{name}"), or list all the parts with parts()'
            )
            findings.append(Finding("warning", "rulebook-omits", message, where, component=name))
    return findings


def _root_causes(findings: list[Finding], box_is_faulty: bool) -> list[Finding]:
    """Merges findings with one cause: a missing piece breaks every picture and arrow that refers to it."""
    lacks_pieces = any(finding.code in _ABOUT_THE_BOX for finding in findings)
    consequences = ("rulebook-id", "rulebook-call") if box_is_faulty else ("rulebook-id",)
    causes: dict[object, list[Finding]] = {}
    for finding in findings:
        if finding.code in _ABOUT_THE_BOX:
            causes.setdefault(box_is_faulty or finding.message, []).append(finding)
        elif not (lacks_pieces and finding.code in consequences):
            causes[finding] = [finding]
    merged = []
    for first, *others in causes.values():
        more = f" (and at {plural(len(others), 'more place')})" * bool(others)
        advice = "; fix the other errors about the game's pieces and rules first" * (
            box_is_faulty and first.code in _ABOUT_THE_BOX
        )
        message = first.message.partition("; ")[0] if advice else first.message
        merged.append(replace(first, message=message + more + advice))
    return merged
