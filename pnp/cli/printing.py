"""The commands that make things to print at home."""

from typing import Any

import click

from pnp.cli import options
from pnp.cli.console import progress_bar, say, tell
from pnp.model.findings import GameError, shown


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.game_options
@options.print_options
@click.option("--format", default="pdf,svg", metavar="pdf,svg,png", help="[default: pdf,svg]")
@options.together(options.only, options.out, options.force, options.allow_code, options.jobs)
def build(games: tuple[str, ...], **given: Any) -> None:
    """Check a game quickly, then make its sheets, guide and rulebook.

    With no GAME: the games of the project in this folder, or else the bundled ones.
    """
    from pnp.pipeline import library
    from pnp.spec.project import chosen_games

    failed = False
    wanted = options.picked(
        given, *options.PRINT_KEYS, "format", "only", "out", "force", "allow_code", "jobs"
    )
    for name in chosen_games(games):
        try:
            with progress_bar() as progress:
                kit = library.build(options.loaded(name, given), progress=progress, **wanted)
        except GameError as problem:
            tell(problem.findings)
            say(f"{name}: not built; earlier output is unchanged", err=True)
            failed = True
        else:
            tell(kit.findings)
            folder = kit.folder / "partial" if given["only"] else kit.folder
            say(f"{kit.game}: {kit.summary} -> {shown(folder)}")
    raise SystemExit(int(failed))


@click.command()
@options.duplex_options
@options.out
def calibrate(**given: Any) -> None:
    """Make a two-sided test sheet, from which to read your printer's --back-offset."""
    from pnp.pipeline.calibrating import write_calibration

    path = write_calibration(options.picked(given, *options.PRINT_KEYS), given["out"])
    say(f"Print {shown(path)} on both sides at actual size, and follow the steps on it.")
