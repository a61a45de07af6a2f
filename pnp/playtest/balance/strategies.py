"""Simple strategies that dominate: a habit that beats the bot, or one that the bot itself has fallen into."""

from collections.abc import Collection, Iterator
from itertools import product

from msgspec.structs import replace

from pnp.model.findings import Finding, Severity, plural
from pnp.playtest.balance.challenges import Plan, measure, most_promising
from pnp.playtest.balance.report import Challenge, Topic
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import action_subject
from pnp.playtest.balance.wording import choosing, effect, share
from pnp.playtest.bots.registry import prepare_bot
from pnp.playtest.evidence import listed
from pnp.rules.engine import overrides

_RISK = 0.01
_LARGE_GAIN = 0.15  # in the chance to win
_MOST_PAIRED = 8  # of the kinds of action that are offered most
_SEARCH = 2  # its games, as a multiple of the main sample
_FAVOURITE, _ALWAYS = 0.75, 0.97  # shares of an action's chances on which the bot chooses it
_MOST_FAVOURITES = 3
_CHECKING = "Checking the best strategies"


def strategy_topic(study: Study, dead: Collection[str]) -> tuple[Topic, list[Challenge]]:
    """`dead` are the kinds of action that are never worth choosing."""
    habits = list(_habits(study))
    named = list(_named_strategies(study))
    best = [most_promising(study, habits, _SEARCH * study.games)] if habits else []
    challenges = measure(study, _CHECKING, best + named, against=_LARGE_GAIN, risk=_RISK)
    if best and _wins_easily(challenges[0]):
        challenges[:1] = _with_its_halves(study, best[0], challenges[0])
    winners = [challenge for challenge in challenges if _wins_easily(challenge)]
    findings = [_exploit(study, winner) for winner in winners[:1]]
    for kind, without in _favourites(study):
        challenges.append(without)
        findings.append(_favourite(study, kind, without, dead))
    answer = _answer(study, len(habits) + len(named), winners)
    return Topic("Simple strategies", answer, tuple(findings)), challenges


def _answer(study: Study, tried: int, winners: list[Challenge]) -> str:
    if not tried:
        return "There were no simple strategies to try."
    if winners:
        return f"The best of the {tried:,} tried {winners[0].words}, and gains {effect(winners[0].gain)}."
    return f"No simple strategy clearly beat the {study.bots} ({tried:,} tried)."


def _named_strategies(study: Study) -> Iterator[Plan]:
    """Those that are not playing already."""
    engine, playing = study.match.engine, {bot.name for bot in study.lineup.bots}
    for index, name in enumerate(engine.pnp_strategies):
        is_heuristic = index == 0 and not overrides(engine, "heuristic")
        if name not in playing and not (is_heuristic and "heuristic" in playing):
            yield Plan(bot=prepare_bot(name, study.match))


def _habits(study: Study) -> Iterator[Plan]:
    """Those that would change how the bot plays."""
    chosen = {kind: study.survey.share_chosen(action_subject(kind)) for kind in study.survey.kinds()}
    always = [kind for kind in chosen if chosen[kind] < 1]
    never = [kind for kind in chosen if chosen[kind] > 0]
    yield from (_plan(study, always=kind) for kind in always)
    yield from (_plan(study, never=kind) for kind in never)
    for one, other in product(always[:_MOST_PAIRED], never[:_MOST_PAIRED]):
        if one != other and (plan := _plan(study, one, other)).seats:
            yield plan


def _plan(study: Study, always: str = "", never: str = "") -> Plan:
    """For the seats to which these actions are offered."""
    offered, kinds = study.survey.offered_to, [kind for kind in (always, never) if kind]
    seats = [seat for seat in range(study.match.players) if all((kind, seat) in offered for kind in kinds)]
    return Plan(always, never, seats=tuple(seats))


def _wins_easily(challenge: Challenge) -> bool:
    return challenge.gain.value >= _LARGE_GAIN and challenge.gain.low >= _LARGE_GAIN / 3


def _with_its_halves(study: Study, plan: Plan, whole: Challenge) -> list[Challenge]:
    """The result to report comes first: one habit, if it does nearly as well as the two."""
    if not (plan.always and plan.never):
        return [whole]
    halves = [replace(plan, always=""), replace(plan, never="")]
    results = measure(study, _CHECKING, halves, against=_LARGE_GAIN, risk=_RISK)
    enough = [half for half in results if _wins_easily(half) and half.rate >= whole.rate - 0.05]
    return list(dict.fromkeys([*enough, whole, *results]))


def _exploit(study: Study, challenge: Challenge) -> Finding:
    team = study.overview.cooperative
    message = (
        f"a {'team that' if team else 'player who'} {challenge.words} wins {share(challenge.rate)} of games, "
        f"instead of the usual {share(challenge.usual)}. The gain is {effect(challenge.gain)}, measured in "
        f"{plural(challenge.games, 'game')} with {study.bots}"
    )
    if study.is_random:
        message += ". Random play is easy to beat, so try a better bot too"
    return study.finding("warning", "dominant-strategy", message, challenge.replay)


def _favourites(study: Study) -> Iterator[tuple[str, Challenge]]:
    """Actions that cost nothing to choose at every chance, and much to do without."""
    survey, loss = study.survey, min(_LARGE_GAIN, 0.3 / study.match.players)
    shares = {
        kind: chosen
        for kind in survey.kinds()
        if (chosen := survey.share_chosen(action_subject(kind))) >= _FAVOURITE
        and 2 * survey.games_offered[action_subject(kind)] >= study.games
        and survey.takes_whole_turns(kind)
    }
    kinds = [] if study.is_random else sorted(shares, key=lambda kind: -shares[kind])[:_MOST_FAVOURITES]
    doubtful = [kind for kind in kinds if shares[kind] < _ALWAYS]
    always = measure(
        study, _CHECKING, [_plan(study, always=kind) for kind in doubtful], against=-loss, risk=_RISK
    )
    harmful = [kind for kind, result in zip(doubtful, always, strict=True) if result.gain.value < -loss / 3]
    kinds = [kind for kind in kinds if kind not in harmful]
    never = measure(study, _CHECKING, [_plan(study, never=kind) for kind in kinds], against=-loss, risk=_RISK)
    for kind, result in zip(kinds, never, strict=True):
        if result.gain.value <= -loss and result.gain.high <= -loss / 3:
            yield kind, result


def _favourite(study: Study, kind: str, without: Challenge, dead: Collection[str]) -> Finding:
    chosen = study.survey.share_chosen(action_subject(kind))
    rivals = {other for one, other in study.survey.rivals if one == kind}
    crowded = [f"'{other}'" for other in dead if other in rivals]
    crowding = f", which leaves no use for {listed(crowded)}" if crowded else ""
    message = (
        f"'{kind}' is nearly always the right choice{crowding}: "
        f"{study.bots} {choosing(chosen)}, and a player who never chooses it wins "
        f"{share(without.rate)} of games instead of {share(without.usual)}. The change is "
        f"{effect(without.gain)}, measured in {plural(without.games, 'game')}"
    )
    # With one rival, the choice is often just whether to act at all.
    severity: Severity = "warning" if len(rivals) > 1 else "note"
    return study.finding(severity, "dominant-strategy", message, without.replay)
