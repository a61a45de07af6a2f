"""Argument handling that applies to every command."""

import re
from collections import Counter
from contextlib import suppress

import click

from pnp.model.findings import OptionError


def let_game_be_left_out(command: click.Command) -> None:
    """A required GAME becomes optional: by default, it is the project's only game."""
    for parameter in command.params:
        if isinstance(parameter, click.Argument) and parameter.name == "game" and parameter.required:
            parameter.required = False
            parameter.callback = lambda _context, _parameter, game: _only_game() if game is None else game


def _only_game() -> str:
    from pnp.spec.nearby_projects import advice_without_games
    from pnp.spec.project import current_project, games_in

    games = list(games_in(current_project()))
    if len(games) > 1:
        raise OptionError(f"this project has several games, so say which one: {', '.join(games)}")
    if not games:
        raise OptionError(
            advice_without_games()
            or "there is no game in this folder; go to your project's folder, start one with `pnp new`, or "
            "name a game from `pnp list`"
        )
    return games[0]


def refuse_long_dashes(arguments: list[str]) -> None:
    """A word processor turns the two hyphens of an option into one dash."""
    for argument in arguments:
        if option := re.fullmatch(r"[-–—]?[–—]-?([a-z][a-z-]+)(?:=.*)?", argument):
            raise OptionError(f"'{argument}' starts with a long dash; type two hyphens, as in --{option[1]}")


def refuse_repeated_options(command: click.Command, parent: click.Context, arguments: list[str]) -> None:
    """Makes it an error to repeat a single-value option, where click would silently keep only the last."""
    given: list[click.Parameter] = []
    with suppress(click.UsageError):  # the command reports it, with its own usage
        given = command.make_parser(click.Context(command, parent)).parse_args(list(arguments))[2]
    for option, times in Counter(given).items():
        if times > 1 and isinstance(option, click.Option) and not _may_repeat(option):
            advice = "with commas between its values" if "," in (option.metavar or "") else "with one value"
            names = " or ".join([*option.opts[-1:], *option.secondary_opts])
            raise OptionError(f"{names} is given {times} times; give it once, {advice}")


def _may_repeat(option: click.Option) -> bool:
    return option.multiple or option.count or (option.is_flag and not option.secondary_opts)
