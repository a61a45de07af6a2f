"""Every check, in the order that they are reported."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pnp.checks.doubtful_cells import DoubtfulCells
from pnp.checks.fault_report import FILE_FAULTS
from pnp.checks.fit import check_fit
from pnp.checks.play import check_play
from pnp.checks.print_faults import HOME_DPI, check_print
from pnp.checks.spec_checks import check_assertions
from pnp.checks.value_origins import where_typed
from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.doubtful import listening_for_doubts
from pnp.model.findings import Finding, GameError, worst_first
from pnp.model.game import Game
from pnp.spec.likely_mistakes import in_place_of

if TYPE_CHECKING:
    from pnp.documents.document import Document


_PRESS_DPI = 300
_OF_A_TINY_PIECE = {
    "covered-text",
    "no-room",
    "off-the-piece",
    "outside-safe-area",
    "overprinted-text",
    "small-text",
    "text-overflow",
    "unreadable-qr",
}


class Verdict(NamedTuple):
    findings: list[Finding]
    played: int  # games
    rulebook: "Document | None"  # built for the check, and kept so that a build need not do it again


def run_checks(
    game: Game,
    painter: Painter,
    *,
    quick: bool,
    for_export: bool = False,
    games: int | None = None,
    seed: int = 0,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Verdict:
    """Problems in the game are returned as findings, never raised."""
    doubts = DoubtfulCells()
    with listening_for_doubts(doubts.ignoring(game.play.ignore if game.play else ())):
        play_findings, played = check_play(
            game, games=games, seed=seed, quick=quick, allow_code=allow_code, jobs=jobs, progress=progress
        )
    # A fault found in play has a replay command, and does not affect the rulebook's pictures.
    faulty = {one.component for one in play_findings if one.severity == "error" and not one.replay}
    with listening_for_doubts(doubts):
        rulebook, rulebook_findings = _rulebook(game, painter, box_is_faulty=bool(faulty))
        failed_checks = list(check_assertions(game))
    findings = [
        *game.findings,
        *failed_checks,
        *doubts.findings(game, play_findings),
        *_card_text(game),
        *_untranslated_text(game),
        *play_findings,
        *(finding for finding in _empty_components(game) if finding.component not in faulty),
        *check_fit(game),
        *check_print(
            game,
            painter,
            quick=quick and not for_export,
            strict_art=for_export,
            min_dpi=_PRESS_DPI if for_export else HOME_DPI,
        ),
        *_unbuildable(game, painter),
    ]
    findings = _units_first(findings)
    about_files = " ".join(finding.message for finding in findings if finding.code in FILE_FAULTS)
    findings += (f for f in rulebook_findings if not (f.code in FILE_FAULTS and f.message in about_files))
    return Verdict(worst_first(game.ignored.remaining(where_typed(findings, game))), played, rulebook)


def _units_first(findings: list[Finding]) -> list[Finding]:
    for tiny in [finding for finding in findings if finding.code == "tiny-piece"]:
        caused = [f for f in findings if f.component == tiny.component and f.code in _OF_A_TINY_PIECE]
        findings = [in_place_of(tiny, caused), *(f for f in findings if f is not tiny and f not in caused)]
    return findings


def _rulebook(
    game: Game, painter: Painter, *, box_is_faulty: bool
) -> tuple["Document | None", list[Finding]]:
    if game.rulebook is None:
        return None, []
    from pnp.checks.rulebook import check_rulebook
    from pnp.documents.template.rulebook import compose_rulebook

    try:
        document = compose_rulebook(game, painter)
    except GameError as problem:
        return None, list(problem.findings)
    return document, check_rulebook(game, document, box_is_faulty=box_is_faulty)


def _card_text(game: Game) -> list[Finding]:
    if game.play is None or not game.play.texts:
        return []
    from pnp.checks.card_text import check_card_text

    return check_card_text(game)


def _untranslated_text(game: Game) -> list[Finding]:
    if not game.is_translation:
        return []
    from pnp.checks.untranslated_text import check_untranslated_text

    return check_untranslated_text(game)


def _empty_components(game: Game) -> Iterator[Finding]:
    for component in game.components.values():
        if not component.total:
            reason = (
                "every count is 0" if component.pieces else "it has no rows, or `where` leaves them all out"
            )
            message = f"{component.name} has no pieces: {reason}"
            yield Finding("warning", "empty-component", message, component.where, component=component.name)


def _unbuildable(game: Game, painter: Painter) -> Iterator[Finding]:
    for piece in game.printed_pieces():
        if piece.form:
            try:
                cutouts(piece, painter)
            except GameError as problem:
                yield from problem.findings
