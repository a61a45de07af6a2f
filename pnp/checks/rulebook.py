"""The rulebook against the box: it names nothing that is missing, and leaves no component out."""

from pnp.model.findings import Finding, Where, has_errors, shown
from pnp.model.game import Game
from pnp.rulebook.document import Document


def check_rulebook(game: Game, document: Document | None) -> list[Finding]:
    """The document's own findings, and a warning for each component that it leaves out."""
    if document is None or game.rulebook is None:
        return []
    findings = list(document.findings)
    if has_errors(findings):  # the template may not have run to its end
        return findings
    where = Where(shown(game.rulebook.template), 1)
    for name, component in game.components.items():
        if component.total and name not in document.mentioned:
            message = (
                f"the rulebook never mentions '{name}' ({component.where}); "
                f'say what it is for, picture it with piece("{name}"), or list all the parts with parts()'
            )
            findings.append(Finding("warning", "rulebook-omits", message, where, component=name))
    return findings
