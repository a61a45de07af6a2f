"""Each piece: how often it is taken, and what it does to the chance of winning."""

from collections.abc import Iterator

from pnp.model.findings import Finding, Severity, error, plural
from pnp.model.game import Piece
from pnp.playtest.balance.deals import dealt_effects
from pnp.playtest.balance.effect import NEGLIGIBLE, Effect
from pnp.playtest.balance.interventions import paired_effects
from pnp.playtest.balance.report import PieceEffect, Topic
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import ACTION, DEALT, Subject, Survey
from pnp.playtest.balance.wording import choosing, effect
from pnp.playtest.statistics import difference_of
from pnp.rules.engine import overrides

_RISK = 0.03
_GAMES_A_LOOK = 2  # as a multiple of the main sample
_WARNED = 0.05  # of change in the chance to win
_MOST_NAMED = 6  # of the strong, and of the weak; the table has them all
_SOMETIMES = 0.1  # of its chances
_LENIENT = 0.2  # the risk of a test that can only clear a piece
_DOING = "Measuring each piece"
_NO_PIECES = "None were measured, because players never choose between pieces and are not dealt any."
_UNKNOWN_PIECES = "None were measured, because the engine has no pnp_piece_of() to say who gets which piece."
_GETTING = {"taken": "taking", "dealt": "being dealt", "played": "playing"}


def piece_topic(study: Study) -> tuple[Topic, list[PieceEffect]]:
    pieces = {subject: _piece(study, subject) for subject in piece_subjects(study.survey)}
    if not pieces:
        known = overrides(study.match.engine, "pnp_piece_of")
        return Topic("Pieces", _NO_PIECES if known else _UNKNOWN_PIECES), []
    found = _effects(study, list(pieces))
    ranked = sorted(pieces, key=lambda subject: -found[subject].change.value)
    rows = {subject: _row(study, subject, found[subject]) for subject in ranked}
    strong = [subject for subject in ranked if rows[subject].verdict == "strong"]
    weak = [subject for subject in reversed(ranked) if rows[subject].verdict == "weak"]
    findings = tuple(
        _finding(study, pieces[subject], rows[subject], found[subject])
        for subject in strong[:_MOST_NAMED] + weak[:_MOST_NAMED]
    )
    answer = (
        f"Of {plural(len(pieces), 'piece')}, {len(strong) or 'none'} turned out to be strong, and "
        f"{len(weak) or 'none'} to be weak."
    )
    if study.unmeasurable and not findings:
        answer = study.unmeasurable
    return Topic("Pieces", answer, findings), list(rows.values())


def piece_subjects(survey: Survey) -> Iterator[Subject]:
    """For each component, the one way of getting its pieces that counts.

    A piece that is bought is also dealt and played, and one that is dealt must often be played anyway. But
    where hands are passed on, as in a draft, the deal says little about who gets what.
    """
    offered = sorted(subject for subject in survey.chances if subject[0] != ACTION)
    for component in dict.fromkeys(component for _, component, _ in offered):
        ways = {how for how, name, _ in offered if name == component}
        drafted = 2 * survey.passed_on[component] > sum(len(game.bots) for game in survey.outcomes)
        order = ("taken", "played", "dealt") if drafted else ("taken", "dealt", "played")
        way = next((how for how in order if how in ways), None)
        yield from (subject for subject in offered if subject[:2] == (way, component))


def _effects(study: Study, subjects: list[Subject]) -> dict[Subject, Effect]:
    dealt = [subject for subject in subjects if subject[0] == DEALT]
    chosen = [subject for subject in subjects if subject[0] != DEALT]
    risk = _RISK / len(subjects)  # for each piece
    found = paired_effects(study, _DOING, chosen, _GAMES_A_LOOK * study.games, risk * len(chosen))
    return found | dealt_effects(study, _DOING, dealt, risk * len(dealt))


def _piece(study: Study, subject: Subject) -> Piece:
    for piece in study.match.inventory.pieces:
        if (piece.component, piece.key) == subject[1:]:
            return piece
    message = f"pnp_piece_of() gave {subject[1:]}, but no component has such a key"
    raise error("engine-error", message, study.match.lines.get("engine"))


def _row(study: Study, subject: Subject, found: Effect) -> PieceEffect:
    (how, component, key), survey = subject, study.survey
    chosen = None if how == DEALT else survey.share_chosen(subject)
    verdict = _verdict(study, chosen, found) if found.example else ""
    per_game = survey.happened[subject] / study.games
    return PieceEffect(component, key, how, per_game, chosen, found.change, found.trials, verdict)


def _verdict(study: Study, chosen: float | None, found: Effect) -> str:
    low, value, high = found.change
    if low > 0 and value >= NEGLIGIBLE:
        return "strong"
    return "weak" if high < 0 and value <= -NEGLIGIBLE and not _has_its_use(study, chosen, found) else ""


def _has_its_use(study: Study, chosen: float | None, found: Effect) -> bool:
    """Any piece does harm if it is forced at the wrong time. One that a bot wants must do harm then too."""
    if study.is_random or (chosen or 0) < _SOMETIMES:
        return False
    return difference_of([pair.change for pair in found.pairs if pair.natural], _LENIENT).high >= 0


def _finding(study: Study, piece: Piece, row: PieceEffect, found: Effect) -> Finding:
    assert found.example
    trials = (
        f"{plural(row.trials, 'deal')} in games"
        if row.how == DEALT
        else f"{plural(row.trials, 'pair')} of games"
    )
    message = (
        f"'{piece.key}' is {row.verdict}: {_GETTING[row.how]} it, rather than something else, changes a "
        f"player's chance to win by {effect(row.effect)}. This was measured on {trials} between {study.bots}"
    )
    if row.chosen is not None:
        message += f", which {choosing(row.chosen)}"
    message += f". In the replay, see move {found.example.move}"
    severity: Severity = "warning" if abs(row.effect.value) >= _WARNED else "note"
    return Finding(
        severity,
        f"{row.verdict}-piece",
        message,
        piece.where,
        study.replay(found.example.game),
        piece.component,
        piece.key,
    )
