"""The commands that make things to print at home."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, progress_bar, say
from pnp.model.findings import GameError, shown
from pnp.model.printing import PRINT_KEYS
from pnp.model.progress import Progress
from pnp.pipeline.reports import Written
from pnp.playtest.workers import cores
from pnp.text.packaged import unpack_default_font

if TYPE_CHECKING:
    from pnp.pipeline.batch import Build


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@options.game_options
@options.print_options
@click.option(
    "--format",
    default="pdf,svg",
    metavar="pdf,svg,png,eps",
    help="The kinds of file to write.  [default: pdf,svg]",
)
@options.together(options.only, options.added, options.out, options.force, options.allow_code, options.jobs)
def build(games: tuple[str, ...], **given: Any) -> None:
    """Make the sheets to print, the building guide and the rulebook.

    The game gets a quick check first. Without GAME, builds every game of the project in this folder, or the
    bundled games if there is none.
    """
    names = options.named_or_all(games)
    builds: list[Build] = [partial(_build, name, given) for name in names]
    workers = min(given["jobs"] or cores(), len(names))
    if workers > 1:
        from pnp.pipeline.batch import side_by_side

        with side_by_side(builds, workers) as results:
            built = [_report(name, result, given) for name, result in zip(names, results, strict=True)]
    else:
        unpack_default_font()
        built = [_report(name, result, given) for name, result in zip(names, builds, strict=True)]
    raise SystemExit(int(not all(built)))


def _build(name: str, given: dict[str, Any], progress: Progress | None) -> Written:
    from pnp.draw.groundwork import faces_ahead
    from pnp.pipeline import library

    keys = (*PRINT_KEYS, "format", "only", "where", "added", "out", "force", "allow_code", "jobs")
    with faces_ahead(given["jobs"] or cores()):
        return library.build(options.loaded(name, given), progress=progress, **options.picked(given, *keys))


def _report(name: str, result: "Build", given: dict[str, Any]) -> bool:
    """Prints the result of a build, and returns whether it succeeded."""
    try:
        with progress_bar() as progress:
            kit = result(progress)
    except GameError as problem:
        print_findings(problem.findings)
        say(f"{name}: not built; earlier output is unchanged", err=True)
        return False
    print_findings(kit.findings)
    is_partial = given["only"] or given["where"] or given["added"]
    say(f"{kit.game}: {kit.summary} -> {shown(kit.folder / 'partial' if is_partial else kit.folder)}")
    return True


@click.command()
@options.duplex_options
@options.out
def calibrate(**given: Any) -> None:
    """Make a test sheet for lining up fronts and backs.

    Print it on both sides to find the --back-offset that your printer needs.
    """
    from pnp.pipeline.calibrating import write_calibration

    path = write_calibration(options.picked(given, *PRINT_KEYS), given["out"])
    say(f"Print {shown(path)} on both sides at actual size, and follow the steps on it.")
