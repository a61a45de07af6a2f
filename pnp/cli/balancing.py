"""The commands that find what is wrong with a game, and the values that fix it."""

import sys
from contextlib import redirect_stdout
from typing import Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, progress_bar, say, say_json
from pnp.model.findings import has_errors, shown


def _games(help: str) -> options.Decorator:
    return click.option(
        "--games", type=click.IntRange(min=1), metavar="N", help=f"{help}  [default: 200 to 2000]"
    )


@click.command()
@click.argument("game")
@_games("How many games to play in the main sample. The experiments play many more.")
@options.together(options.seed, options.bots, options.as_json, options.game_options)
@options.together(options.out, options.allow_code, options.jobs)
def balance(game: str, **given: Any) -> None:
    """Find what is out of balance.

    Bots test the seats, draws, luck, pieces, actions and simple strategies.
    """
    from pnp.pipeline.balancing import balance_game, write_balance_page
    from pnp.playtest.balance.report import Topic
    from pnp.playtest.balance.text import balance_text, early_text

    def early(topic: Topic) -> None:
        if sys.stderr.isatty():
            say(early_text(topic) + "\n", err=True)

    loaded = options.loaded(game, given)
    wanted = options.picked(given, "games", "seed", "bots", "seats", "allow_code", "jobs")
    # Keeps an engine's print() out of the report.
    with progress_bar() as progress, redirect_stdout(sys.stderr):
        report = balance_game(loaded, progress=progress, on_topic=early, **wanted)
    print_findings([*loaded.findings, *report.faults])
    if given["as_json"]:
        say_json(report.as_json())
    else:
        say(balance_text(report))
    say(f"Report: {shown(write_balance_page(loaded, report, given['out']))}", err=given["as_json"])
    raise SystemExit(int(has_errors(report.findings)))


@click.command()
@click.argument("game")
@click.option(
    "--vary",
    multiple=True,
    metavar="PATH=A..B",
    help="A value that the search may change, and its range. Can be repeated.",
)
@click.option(
    "--want",
    multiple=True,
    metavar="NAME=LOW..HIGH",
    help="A goal: length, minutes, draws, seat-gap, wins or wins.SEAT. Give shares from 0 to 1. Can be "
    "repeated.",
)
@_games("The most games to play with one set of values.")
@options.together(options.seed, options.bots, options.rotate, options.as_json, options.game_options)
@options.together(options.allow_code, options.jobs)
def tune(game: str, **given: Any) -> None:
    """Find values that give the game length or win rates you want.

    It searches for the smallest change that meets your goals.
    """
    from pnp.pipeline import library

    loaded = options.loaded(game, given)
    wanted = options.picked(
        given, "vary", "want", "games", "seed", "bots", "rotate", "seats", "allow_code", "jobs"
    )
    with progress_bar() as progress, redirect_stdout(sys.stderr):
        report = library.tune(loaded, progress=progress, **wanted)
    print_findings(loaded.findings)
    if given["as_json"]:
        say_json(report.as_json())
    else:
        say(report.text().rstrip("\n"))
    raise SystemExit(int(not report.met))
