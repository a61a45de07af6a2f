"""What the main sample shows by itself: seats, draws, length, runaway leaders and early knock-outs."""

from pnp.model.findings import Finding, Severity, plural
from pnp.playtest.balance.report import Topic
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.wording import rate_range, share
from pnp.playtest.playout import Outcome
from pnp.playtest.statistics import rate_of
from pnp.playtest.summary import figure, middle, playing_time

_RISK = 0.01  # of each test here, that it reports what is not so
_SEAT_GAP_NOTED, _SEAT_GAP_WARNED = 0.04, 0.1  # between the best seat's rate of wins and the worst's
_MANY_DRAWS, _MANY_TIE_BREAKS, _MANY_UNFINISHED, _MANY_KNOCKOUTS = 0.1, 0.2, 0.05, 0.25  # shares of games
_LONG_GAME = 40  # decisions; in a shorter game, being out early costs little
_ENOUGH_LEADS = 20  # games


def course_topics(study: Study) -> list[Topic]:
    if study.overview.length is None:
        return [_length(study)]
    if len(study.overview.sides) == 1:
        return [_team(study), _length(study)]
    return [_seats(study), _draws(study), _length(study), _leader(study), _knockouts(study)]


def _evidence(study: Study) -> str:
    return f"{plural(study.games, 'game')} between {study.bots}"


def _often(
    study: Study, games: list[Outcome], many: float, severity: Severity, code: str, words: str
) -> tuple[Finding, ...]:
    """A finding if the share of such games reaches `many`, and is surely more than half of that."""
    rate = rate_of(len(games), study.games, _RISK)
    if rate.value < many or rate.low < many / 2:
        return ()
    message = f"{share(rate.value)} of games {words} ({rate_range(rate)}; {_evidence(study)})"
    return (study.finding(severity, code, message, study.replay(games[0])),)


def _team(study: Study) -> Topic:
    [side] = study.overview.sides
    rate = rate_of(side.wins, study.games)
    answer = f"The {study.bots} win {share(rate.value)} of games ({rate_range(rate)})."
    return Topic("Wins", answer, _same_result(study))


def _same_result(study: Study) -> tuple[Finding, ...]:
    if not study.unmeasurable:
        return ()
    code, result = ("never-won", "lost") if study.is_never_won else ("always-won", "won")
    words = f"are {result}, so the chance to win cannot show what a choice is worth"
    return _often(study, study.outcomes, 1, "warning", code, words)


def _seats(study: Study) -> Topic:
    overview = study.overview
    rates = ", ".join(f"{seat.name} wins {share(seat.rate)}" for seat in overview.seats)
    if study.is_never_won:
        return Topic("Seats", study.unmeasurable, _same_result(study))
    gap = overview.seat_gap(_RISK)
    if gap.low <= 0 or gap.value < _SEAT_GAP_NOTED:
        caveat = " Most games are draws, so this says little." * (2 * overview.draws > study.games)
        most = f"The true gap is very probably under {100 * gap.high + 0.5:.0f} points."
        return Topic("Seats", f"No seat is clearly ahead: {rates}. {most}{caveat}")
    best, worst = (pick(overview.seats, key=lambda seat: seat.rate) for pick in (max, min))
    message = (
        f"{best.name} wins {share(best.rate)} of games and {worst.name} {share(worst.rate)}, a gap of "
        f"{100 * gap.value:.0f} points ({100 * gap.low:.0f} to {100 * gap.high:.0f}; {_evidence(study)})"
    )
    example = max(study.outcomes, key=lambda game: game.share(overview.seats.index(best)))
    severity: Severity = "warning" if gap.value >= _SEAT_GAP_WARNED else "note"
    finding = study.finding(severity, "seat-advantage", message, study.replay(example))
    return Topic("Seats", f"{best.name} has an advantage: {rates}.", (finding,))


def _draws(study: Study) -> Topic:
    drawn = [game for game in study.outcomes if game.drawn]
    tied = [game for game in study.outcomes if game.tie_broken]
    answer = (
        f"{share(len(drawn) / study.games).capitalize()} of games end in a draw, and a tie-break decides "
        f"{share(len(tied) / study.games)}."
    )
    if lost := study.overview.no_winner:
        answer += f" Nobody wins {share(lost / study.games)}."
    findings = _often(study, drawn, _MANY_DRAWS, "warning", "often-drawn", "end in a draw")
    findings += _often(study, tied, _MANY_TIE_BREAKS, "note", "often-tied", "are decided by a tie-break")
    return Topic("Draws", answer, findings)


def _length(study: Study) -> Topic:
    length, minutes = study.overview.length, study.overview.minutes
    endless = [game for game in study.outcomes if game.ending == "endless"]
    findings = _often(study, endless, _MANY_UNFINISHED, "warning", "unfinished", "do not come to an end")
    if length is None:
        return Topic("Length", "No game was finished, so nothing else could be measured.", findings)
    low, high = (figure(round(end, 1)) for end in length.mean_interval)
    answer = f"A game takes {figure(round(length.mean, 1))} {study.overview.length_unit}"
    if length.least < length.most:
        answer += f" on average ({low} to {high}), and 90% of games take {middle(length)}"
    if minutes:
        answer += f". That is {playing_time(minutes)}"
    return Topic("Length", f"{answer}.", findings)


def usual_hold(players: int) -> float:
    """How often the half-time leader wins if points come evenly by luck. Exact for two; fitted for more."""
    return float(0.75 * (2 / players) ** 0.35)


def _leader(study: Study) -> Topic:
    led = [
        (record.outcome, record.outcome.share(record.leader))
        for record in study.survey.records
        if record.leader is not None and record.outcome.winners
    ]
    if len(led) < _ENOUGH_LEADS:
        return Topic(
            "Comebacks", "This was not measured, because too few games had a leader on points at half time."
        )
    held, usual = rate_of(sum(won for _, won in led), len(led), _RISK), usual_hold(study.match.players)
    words = (
        f"the leader at half time wins {share(held.value)} of games ({rate_range(held)}); if points were "
        f"scored at random, it would be about {share(usual)}"
    )
    findings: tuple[Finding, ...] = ()
    if held.value >= (usual + 1) / 2 and held.low >= (3 * usual + 1) / 4:
        message = f"a lead is hard to overturn: {words} ({plural(len(led), 'game')} between {study.bots})"
        example = max(led, key=lambda entry: entry[1])[0]
        findings = (study.finding("warning", "runaway-leader", message, study.replay(example)),)
    return Topic("Comebacks", f"{words.capitalize()}.", findings)


def _knockouts(study: Study) -> Topic:
    early = [record.outcome for record in study.survey.records if record.out_early]
    if not early:
        return Topic("Knock-outs", "Nobody was out by half time.")
    long = sum(game.decisions for game in early) / len(early) >= _LONG_GAME
    words = "have a player knocked out by half time"
    findings = _often(study, early, _MANY_KNOCKOUTS, "warning" if long else "note", "early-knockout", words)
    return Topic("Knock-outs", f"{share(len(early) / study.games).capitalize()} of games {words}.", findings)
