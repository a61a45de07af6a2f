"""The command that shows a game again."""

from pathlib import Path

from pnp.model.command_line import game_argument, game_options, typed
from pnp.playtest.playout import Outcome
from pnp.rules.match import Match


def replay_command(match: Match, outcome: Outcome) -> str:
    game, seats, bots = match.game, match.players, outcome.bots
    words = ["pnp", "replay", game_argument(game.source), "--seed", str(outcome.seed)]
    words += ["--bots", bots[0] if len(set(bots)) == 1 else ",".join(bots)]
    if outcome.forced:
        words += ["--choose", str(outcome.forced)]
    words += game_options(game.source)
    if seats < game.players:
        words += ["--seats", str(seats)]
    if isinstance(game.engine, Path):
        words.append("--allow-code")
    return typed(words)
