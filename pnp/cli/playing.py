"""The commands that check and play a game."""

import sys
from contextlib import redirect_stdout
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, progress_bar, say, say_json
from pnp.cli.previewing import server_options
from pnp.cli.table import open_table
from pnp.model.findings import GameError, has_errors, plural, shown
from pnp.pipeline.reports import Checked

if TYPE_CHECKING:
    from pnp.model.game import Game
    from pnp.playtest.replay import Replay


@click.command()
@click.argument("names", nargs=-1, metavar="[GAME]...")
@click.option(
    "--games",
    type=click.IntRange(min=0),
    metavar="N",
    help="How many games each bot plays at each player count.  [default: 200]",
)
@options.together(options.seed, options.as_json, options.game_options, options.allow_code, options.jobs)
def check(names: tuple[str, ...], **given: Any) -> None:
    """Look for problems before you print.

    Checks the spec, the printed pieces and the rulebook, and lets bots play the game with those pieces.
    """
    from pnp.pipeline.checking import check_game
    from pnp.spec.project import find_game

    failed = False
    for name in options.named_or_all(names):
        try:
            # Keeps an engine's print() out of the report.
            with progress_bar() as progress, redirect_stdout(sys.stderr):
                wanted = options.picked(given, "games", "seed", "allow_code", "jobs")
                report = check_game(options.loaded(name, given), progress=progress, **wanted)
        except GameError as problem:
            report = Checked(game=find_game(name).file.stem, played=0, findings=problem.findings)
        failed |= not report.ok
        print_findings(report.findings)
        if given["as_json"]:
            say_json(report.as_json())
            continue
        severities = [finding.severity for finding in report.findings]
        counts = [plural(severities.count(word), word) for word in ("error", "warning") if word in severities]
        played = f"; {plural(report.played, 'game')} played" if report.played else ""
        say(f"{report.game}: {', '.join(['ok' if report.ok else 'failed', *counts])}{played}")
    raise SystemExit(int(failed))


@click.command()
@click.argument("game")
@click.option(
    "--games", type=click.IntRange(min=1), metavar="N", help="How many games to play.  [default: 1000]"
)
@click.option(
    "--sweep",
    multiple=True,
    metavar="rules.KEY=A..B",
    help="Try each of these values with the same seeds, and compare them.",
)
@click.option("--csv", is_flag=True, help="Also write games.csv, with one row for each game.")
@click.option("--explain", is_flag=True, help="Also describe how the learned bot plays.")
@options.together(options.seed, options.bots, options.rotate, options.as_json, options.game_options)
@options.together(options.out, options.allow_code, options.jobs)
def simulate(game: str, **given: Any) -> None:
    """Let bots play many games, and report the results.

    The report says who wins, how long a game takes and which pieces run short.
    """
    from pnp.pipeline.playtesting import bot_facilities, write_playtest_files
    from pnp.playtest.ranges import swept
    from pnp.playtest.simulating import explain_bots, simulate_sweep
    from pnp.playtest.summary import summary_text

    loaded = options.loaded(game, given)
    wanted = options.picked(given, "games", "seed", "bots", "rotate", "seats", "allow_code", "jobs")
    with progress_bar() as progress, redirect_stdout(sys.stderr):
        wanted |= {
            "progress": progress and partial(progress, "Playing"),
            "facilities": bot_facilities(loaded, progress),
        }
        sweep = simulate_sweep(swept(loaded, given["sweep"]), **wanted)
    findings = [*sweep.errors, *(finding for report in sweep.reports for finding in report.findings)]
    print_findings([*loaded.findings, *findings])
    if given["as_json"]:
        for report in sweep.reports:
            say_json(report.as_json())
    else:
        say(summary_text(sweep.reports))
    if given["explain"]:
        lessons = explain_bots(loaded, given["bots"], given["seats"], wanted["facilities"])
        say(f"{lessons}\n", err=given["as_json"])
    files = write_playtest_files(loaded, sweep, given["out"], csv=given["csv"])
    for label, file in zip(("Charts", "Games"), files, strict=False):
        say(f"{label}: {shown(file)}", err=given["as_json"])
    raise SystemExit(int(has_errors(findings)))


@click.command()
@click.argument("game")
@click.option(
    "--choose", metavar="MOVE=OPTION", help="Choose a different option at one move, as `pnp balance` does."
)
@options.together(options.seed, options.bots, options.rotate, options.game_options, options.allow_code)
@click.option("--table", is_flag=True, help="Open the game in the browser, at the move where it went wrong.")
@click.option(
    "--move", type=click.IntRange(min=0), metavar="N", help="Open the game in the browser, after this move."
)
@server_options
def replay(game: str, table: bool, move: int | None, **given: Any) -> None:
    """Show one game, move by move."""
    from pnp.pipeline.playtesting import bot_facilities
    from pnp.playtest.simulating import replay_game

    def play(loaded: "Game") -> "Replay":
        wanted = options.picked(given, "seed", "bots", "rotate", "choose", "seats", "allow_code")
        with progress_bar() as progress:
            return replay_game(loaded, facilities=bot_facilities(loaded, progress), **wanted)

    if table or move is not None:
        from pnp.table.table import Table

        code = given["allow_code"]
        open_table(game, lambda loaded: Table.reviewing(loaded, play(loaded), move, allow_code=code), given)
        return
    played = play(options.loaded(game, given))
    say(played.text().rstrip("\n"))
    if played.fault:
        raise GameError([played.fault])
