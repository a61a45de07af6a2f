"""The command that shows a game again."""

import os
import shlex
from pathlib import Path

from pnp.model.game import Source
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


def game_argument(source: Source) -> str:
    return f"./{source.argument}" if source.argument.startswith("-") else source.argument


def game_options(source: Source) -> list[str]:
    """The words of a command line that made this version of the game."""
    words = [word for variant in source.variants for word in ("--variant", variant)]
    words += (word for setting in source.settings for word in ("--set", setting))
    return words if source.players is None else [*words, "--players", str(source.players)]


def typed(words: list[str]) -> str:
    """Quoted for this system's shell."""
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
