"""How many games to play when the designer does not say."""

from pnp.playtest.runner import Batch, Lineup, Runner
from pnp.rules.match import Match

# Steps, and not seconds, so that every computer plays the same games. A compiled step costs far less.
_PYTHON_STEPS, _COMPILED_STEPS = 40_000, 300_000
_STEPS_AN_OPTION = 8  # for a bot that weighs each one
_FEWEST_GAMES, _MOST_GAMES, _PILOT_GAMES = 200, 2000, 8


def default_games(match: Match, lineup: Lineup, runner: Runner) -> int:
    """More of a short game than of a long one."""
    [pilot] = runner.run([Batch(match, lineup, range(_PILOT_GAMES))])
    weight = _STEPS_AN_OPTION * any(bot.is_slow for bot in lineup.bots)
    steps = max(sum(outcome.steps + weight * outcome.options for outcome in pilot) / len(pilot), 1)
    games = (_PYTHON_STEPS if match.game.engine else _COMPILED_STEPS) / steps
    return min(max(100 * round(games / 100), _FEWEST_GAMES), _MOST_GAMES)
