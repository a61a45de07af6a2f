"""The parts of a command that a message tells the designer to run."""

import os
import shlex

from msgspec.structs import replace

from pnp.model.game import Source


def same_game(source: Source) -> str:
    """All the arguments that select this version of the game. With fewer, a command would act on another."""
    return f"{source.typed} {typed(game_options(replace(source, variants=())))}".rstrip()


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
