"""The command that shows a game again."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from pnp.model.game import Game


def replay_command(game: Game, seats: int, bots: Sequence[str], seed: int) -> str:
    source = game.source
    argument = f"./{source.argument}" if source.argument.startswith("-") else source.argument
    words = ["pnp", "replay", argument, "--seed", str(seed)]
    words += ["--bots", bots[0] if len(set(bots)) == 1 else ",".join(bots)]
    if source.variant:
        words += ["--variant", source.variant]
    for setting in source.settings:
        words += ["--set", setting]
    if source.players is not None:
        words += ["--players", str(source.players)]
    if seats < game.players:
        words += ["--seats", str(seats)]
    if isinstance(game.engine, Path):
        words.append("--allow-code")
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
