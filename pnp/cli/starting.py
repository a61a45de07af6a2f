"""The command that starts a project."""

import shlex
from pathlib import Path

import click

from pnp.cli.console import print_findings, say
from pnp.cli.pulling import announce
from pnp.model.findings import OptionError, shown


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--table", metavar="FILE|URL", help="Make the game from this spreadsheet file or link to an online sheet."
)
@click.option("--sheet", metavar="NAME", help="Which sheet of the workbook to read.")
@click.option(
    "--link", is_flag=True, help="Leave the table and its art where they are, instead of copying them."
)
@click.option(
    "--from",
    "original",
    metavar="GAME",
    help="Start from a copy of this starter or bundled game. `pnp list` names them.",
)
def new(folder: Path, table: str | None, sheet: str | None, link: bool, original: str | None) -> None:
    """Start a project: a small game, or one from your own table. Nothing is overwritten."""
    from pnp.starter.from_table import TableSource
    from pnp.starter.projects import start_from_game, start_from_table, start_small

    if table and original:
        raise OptionError("give either --table or --from, not both")
    if sheet and not table:
        raise OptionError("--sheet chooses a sheet of a workbook, so it needs --table too")
    if link and (not table or "://" in table):
        raise OptionError("--link works only when --table names a file on this computer")
    folder = folder.resolve()
    if table and "://" in table:
        from pnp.starter.from_url import start_from_url

        started = start_from_url(folder, table, sheet, announce)
    elif table:
        if not Path(table).is_file():
            raise OptionError(f"--table: there is no file '{table}'; give a file, or a link with https://")
        started = start_from_table(folder, Path(table), TableSource(sheet, link=link))
    else:
        started = start_from_game(folder, original) if original else start_small(folder)
    print_findings(started.findings)
    say("\n  ".join([f"Started {started.name} in {shown(folder)}", *started.said]))
    steps = [] if folder == Path.cwd() else [f"cd {shlex.quote(shown(folder))}"]
    say("\n  ".join(["Next:", *steps, "pnp preview", "pnp build"]))
