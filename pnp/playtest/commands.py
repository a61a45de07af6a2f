"""The command that shows a game again."""

import os
import shlex
from pathlib import Path

from pnp.playtest.playout import Outcome
from pnp.rules.match import Match


def replay_command(match: Match, outcome: Outcome) -> str:
    game, seats, bots, source = match.game, match.players, outcome.bots, match.game.source
    argument = f"./{source.argument}" if source.argument.startswith("-") else source.argument
    words = ["pnp", "replay", argument, "--seed", str(outcome.seed)]
    words += ["--bots", bots[0] if len(set(bots)) == 1 else ",".join(bots)]
    if outcome.forced:
        words += ["--choose", str(outcome.forced)]
    for variant in source.variants:
        words += ["--variant", variant]
    for setting in source.settings:
        words += ["--set", setting]
    if source.players is not None:
        words += ["--players", str(source.players)]
    if seats < game.players:
        words += ["--seats", str(seats)]
    if isinstance(game.engine, Path):
        words.append("--allow-code")
    return typed(words)


def typed(words: list[str]) -> str:
    """Quoted for this system's shell."""
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
