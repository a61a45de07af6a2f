"""The command that refreshes tables from the web."""

import click

from pnp.cli.console import print_findings, say
from pnp.model.findings import error


def announce(url: str) -> None:
    say(f"Fetching {url}")


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
def pull(games: tuple[str, ...]) -> None:
    """Download your online spreadsheets.

    Each table that has a `url`, such as a Google Sheet, replaces its file. Without GAME, downloads the
    tables of every game in this project.
    """
    from pnp.pipeline.pulling import pull_tables
    from pnp.spec.online_tables import online_tables
    from pnp.spec.project import current_project, find_game, games_in

    names = games or games_in(current_project())
    tables = online_tables(*map(find_game, names))
    if not tables:
        example = 'table: {file: cards.csv, url: "https://docs.google.com/spreadsheets/d/..."}'
        raise error(
            "nothing-to-pull",
            f"there is nothing to download, because no table has a `url`; add one, as in `{example}`",
        )
    failed = False
    for pulled in pull_tables(tables, announce):
        print_findings(pulled.findings)
        failed |= not pulled.summary
        if pulled.summary:
            say(pulled.summary)
    raise SystemExit(int(failed))
