"""Playing a game yourself, in the browser or in the terminal."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import say
from pnp.cli.previewing import serve, server_options
from pnp.model.findings import OptionError

if TYPE_CHECKING:
    from pnp.model.game import Game
    from pnp.table.table import Table


@click.command()
@click.argument("game")
@click.option(
    "--bots",
    metavar="NAME[,NAME...]",
    help="Who plays in each seat: `you`, or a bot's name.  [default: you, then bots]",
)
@click.option("--seats", type=int, metavar="N", help="Play with fewer players than the pieces are made for.")
@click.option(
    "--seed",
    type=int,
    metavar="S",
    help="The same seed gives the same shuffles and rolls.  [default: random]",
)
@click.option("--load", type=click.Path(dir_okay=False, path_type=Path), help="Continue a saved game.")
@click.option("--text", is_flag=True, help="Play in the terminal, by typing the number of each choice.")
@options.together(options.game_options, options.allow_code, server_options)
def play(game: str, bots: str | None, load: Path | None, **given: Any) -> None:
    """Play a game on screen, against bots or other people."""
    from pnp.table.table import Table

    if load and (bots or given["seats"] is not None or given["seed"] is not None):
        raise OptionError("a saved game has its own players and seed; leave out --bots, --seats and --seed")
    if given["text"] and given["port"] is not None:
        raise OptionError("--text plays in the terminal, so it has no --port; leave out one of them")

    def make(loaded: "Game") -> Table:
        if load:
            return Table.load(loaded, load, allow_code=given["allow_code"])
        players = [name.strip() for name in bots.split(",")] if bots else []
        return Table(loaded, players, **options.picked(given, "seats", "seed", "allow_code"))

    if given["text"]:
        _play_in_terminal(make(options.loaded(game, given)))
    else:
        open_table(game, make, given)


def _play_in_terminal(table: "Table") -> None:
    from pnp.rules.watchdog import watched
    from pnp.table.terminal import Terminal

    screen = sys.stdout

    def write(text: str) -> None:
        with redirect_stdout(screen):
            say(text)

    def read() -> str:
        try:
            return sys.stdin.readline()
        except UnicodeError:
            return "?"

    # An engine's print() might reveal a secret, so it is kept out of the game's output.
    with redirect_stdout(sys.stderr), watched(table.history.match.source):
        Terminal(table, read, write, live=sys.stdin.isatty()).play()


def open_table(game: str, make: Callable[["Game"], "Table"], given: dict[str, Any]) -> None:
    """Serves the table that `make` sets up, until Ctrl-C."""
    from pnp.preview.server import TABLE, listen
    from pnp.preview.session import Session
    from pnp.spec.loader import source_of

    source = source_of(game, **options.picked(given, "settings", "variant", "players"))
    session = Session(source, allow_code=given["allow_code"])
    try:
        with listen(session, given["port"]) as server:
            session.rebuild()
            session.refuse_wrong_options()
            server.table.start(make)
            address = f"{server.url.rstrip('/')}{TABLE}/"
            say(f"Playing {source.file.stem} at {address}  (Ctrl-C stops)")
            serve(server, address if given["browse"] else None)
    except KeyboardInterrupt:
        say("Stopped.")
