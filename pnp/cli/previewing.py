"""The command `pnp preview`."""

import threading
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, say
from pnp.model.printing import PRINT_KEYS

if TYPE_CHECKING:
    from pnp.preview.server import Server

server_options = options.together(
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help="The port to serve the page on.  [default: 7670, or a free one]",
    ),
    click.option(
        "--open/--no-open", "browse", default=True, help="Open the page in a browser.  [default: open]"
    ),
)


@click.command()
@click.argument("game")
@options.together(options.game_options, options.print_options, options.allow_code)
@server_options
def preview(game: str, port: int | None, browse: bool, **given: Any) -> None:
    """Show a game in the browser, updated each time you save. No files are written."""
    from pnp.preview.server import listen
    from pnp.preview.session import Session
    from pnp.spec.loader import source_of

    source = source_of(game, **options.picked(given, "settings", "variant", "players"))
    printing = options.picked(given, *PRINT_KEYS)
    session = Session(source, printing, allow_code=given["allow_code"], flags=list(_flags(given)))
    try:
        with listen(session, port) as server:
            say(f"Previewing {source.file.stem} at {server.url}  (Ctrl-C stops)")
            session.rebuild()
            session.refuse_wrong_options()
            print_findings(notice.finding for notice in session.errors)
            serve(server, server.url if browse else None)
    except KeyboardInterrupt:
        say("Stopped.")


def serve(server: "Server", address: str | None) -> None:
    """Serves until Ctrl-C, and opens the address in a browser."""
    import webbrowser

    from pnp.preview.server import running

    with running(server):
        if address:  # in a thread, as some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(60)


def _flags(given: dict[str, Any]) -> Iterator[str]:
    """The same options, for `pnp build`."""
    for key, value in given.items():
        name = key.replace("_", "-")
        if isinstance(value, tuple):
            yield from (
                word for item in value for word in ("--set" if key == "settings" else f"--{name}", item)
            )
        elif value is True:
            yield f"--{name}"
        elif value is False:
            if key == "sleeves":  # printer.yaml may turn it on
                yield "--no-sleeves"
        elif value is not None:
            yield from (f"--{name}", str(value))
