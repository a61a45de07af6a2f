"""The command that starts a project."""

import shlex
from pathlib import Path

import click

from pnp.cli.console import say, tell
from pnp.model.findings import OptionError, shown


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--table",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Write the spec for this spreadsheet.",
)
@click.option("--sheet", metavar="NAME", help="Which sheet of that workbook.")
@click.option("--from", "original", metavar="GAME", help="Copy this game, to edit it.")
def new(folder: Path, table: Path | None, sheet: str | None, original: str | None) -> None:
    """Start a project: a small game, or one from your own table. Nothing is overwritten."""
    from pnp.starter.projects import start_from_game, start_from_table, start_small

    if table and original:
        raise OptionError("give either --table or --from, not both")
    if sheet and not table:
        raise OptionError("--sheet chooses a sheet of the workbook that --table names")
    folder = folder.resolve()
    if table:
        started = start_from_table(folder, table, sheet)
    else:
        started = start_from_game(folder, original) if original else start_small(folder)
    tell(started.findings)
    say("\n  ".join([f"Started {started.name} in {shown(folder)}", *started.said]))
    steps = [] if folder == Path.cwd() else [f"cd {shlex.quote(shown(folder))}"]
    say("\n  ".join(["Next:", *steps, f"pnp preview {started.name}", "pnp build"]))
