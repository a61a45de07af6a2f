"""Actions that are never worth choosing."""

from pnp.model.findings import Finding, Severity, plural
from pnp.playtest.balance.effect import NEGLIGIBLE, Effect
from pnp.playtest.balance.interventions import paired_effects
from pnp.playtest.balance.report import ActionUse, Topic
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import Subject, action_subject
from pnp.playtest.balance.wording import choosing, effect
from pnp.playtest.evidence import listed

_RISK = 0.01
_RARELY, _FEW_GAMES = 0.02, 0.2  # a neglected action is chosen at these shares of its chances, and of games
_ENOUGH_PAIRS = 20


def action_topic(study: Study) -> tuple[Topic, list[ActionUse], list[str]]:
    """With how each kind is used, and the kinds that are dead."""
    survey = study.survey
    subjects = [action_subject(kind) for kind in survey.kinds()]
    uses = [ActionUse(s[2], survey.happened[s] / study.games, survey.share_chosen(s)) for s in subjects]
    suspects = [subject for subject in subjects if study.is_random or _is_neglected(study, subject)]
    found = paired_effects(study, "Testing rarely chosen actions", suspects, study.games // 2, _RISK)
    dead = [subject for subject in suspects if _is_dead(study, found[subject])]
    if dead:
        answer = f"No use was found for {listed([repr(kind) for _, _, kind in dead])}."
    elif subjects:
        kinds = plural(len(subjects), "kind")
        answer = study.unmeasurable or f"Of {kinds} of action, none was found to be useless."
    else:
        answer = "Players never choose between different kinds of action."
    if rarer := len(survey.all_kinds()) - len(subjects):
        answer += f" Only the {len(subjects)} most often offered were studied, which leaves out {rarer}."
    findings = tuple(_finding(study, subject, found[subject]) for subject in dead)
    return Topic("Actions", answer, findings), uses, [kind for _, _, kind in dead]


def _is_neglected(study: Study, subject: Subject) -> bool:
    survey = study.survey
    offered = survey.games_offered[subject]
    rarely = survey.share_chosen(subject) <= _RARELY and survey.games_chosen[subject] <= _FEW_GAMES * offered
    return rarely and offered >= _FEW_GAMES * study.games


def _is_dead(study: Study, found: Effect) -> bool:
    """A random bot neglects nothing, so there it must do harm in nearly every game that it changes."""
    if study.unmeasurable and found.change.high >= 0:
        return False
    if not study.is_random:
        return len(found.pairs) >= _ENOUGH_PAIRS and found.change.value <= NEGLIGIBLE
    helped, hurt = (sum(side * pair.change > 0 for pair in found.pairs) for side in (1, -1))
    return found.change.high < 0 and 10 * helped <= hurt


def _finding(study: Study, subject: Subject, found: Effect) -> Finding:
    survey, example = study.survey, min(found.pairs, key=lambda pair: pair.change)
    harms = found.change.high < 0
    message = (
        f"'{subject[2]}' {'is never worth choosing' if harms else 'seems to have no use'}: {study.bots} "
        f"{choosing(survey.share_chosen(subject))}, and choosing it once changes a player's chance to win "
        f"by {effect(found.change)}. This was measured on {plural(len(found.pairs), 'pair')} of games. "
        f"In the replay, see move {example.move}"
    )
    severity: Severity = "warning" if harms else "note"
    return study.finding(severity, "dead-action", message, study.replay(example.with_it))
