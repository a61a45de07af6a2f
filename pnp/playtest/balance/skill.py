"""Luck against skill: what a bot gains over choosing at random."""

from pnp.model.findings import plural
from pnp.playtest.balance.challenges import Plan, measure
from pnp.playtest.balance.report import Topic
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.wording import effect, share
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.runner import Lineup

_TITLE = "Luck and skill"
_RISK = 0.02
_LITTLE = 0.12  # of gain in the chance to win


def skill_topic(study: Study) -> Topic:
    if not any(game.decisions for game in study.outcomes):
        message = (
            f"no player had a choice to make in {plural(study.games, 'game')}, so luck decides everything"
        )
        finding = study.finding("warning", "little-skill", message, study.replay(study.outcomes[0]))
        return Topic(_TITLE, "Players never have a choice.", (finding,))
    if study.is_random:
        return Topic(_TITLE, "This needs a bot that plays better than random; name one with --bots.")
    bot = next(bot for bot in study.lineup.bots if bot.name != "random")
    rivals = Lineup(seat_bots("random", study.match))
    [result] = measure(
        study, "Comparing luck and skill", [Plan(bot=bot)], against=_LITTLE, risk=_RISK, rivals=rivals
    )
    among = " against random rivals" * (len(study.overview.sides) > 1)
    words = (
        f"the {bot.name} bot wins {share(result.rate)} of games{among}, while random play wins "
        f"{share(result.usual)}. Skill is worth {effect(result.gain)}"
    )
    answer = f"T{words[1:]}."
    # A game that everybody wins or loses is too easy or too hard, and may be anything but lucky.
    foregone = result.rate == result.usual and result.rate in (0, 1)
    if result.gain.value >= _LITTLE * 2 / 3 or result.gain.high >= 1.5 * _LITTLE or foregone:
        return Topic(_TITLE, answer)
    games = plural(result.games, "game")
    if result.gain.value <= -_LITTLE:
        if result.gain.high >= 0:
            return Topic(_TITLE, answer)
        message = (
            f"the bot plays worse than random, so the other findings may not hold for good players: {words}, "
            f"measured in {games}"
        )
        return Topic(_TITLE, answer, (study.finding("warning", "weak-bot", message, result.replay),))
    message = (
        f"choices matter little, or the bot has not learnt to make them well: {words}, measured in {games}"
    )
    return Topic(_TITLE, answer, (study.finding("warning", "little-skill", message, result.replay),))
