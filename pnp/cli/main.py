"""The `pnp` command: its subcommands, and how every failure ends."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from pnp.cli.console import say, tell
from pnp.model.findings import Finding, GameError, OptionError, suggest

# Each command and its module, in the order that the help lists them.
_COMMANDS = {
    "new": "starting",
    "build": "printing",
    "check": "playing",
    "preview": "previewing",
    "simulate": "playing",
    "replay": "playing",
    "printed": "reprinting",
    "reprint": "reprinting",
    "export": "exporting",
    "calibrate": "printing",
    "list": "listing",
    "schema": "listing",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            ctx.fail(f"there is no command '{cmd_name}'; {suggest(cmd_name, _COMMANDS)}")
        found = vars(import_module(f"pnp.cli.{_COMMANDS[cmd_name]}")).values()
        return next(item for item in found if isinstance(item, click.Command) and item.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GameError as problem:
            tell(problem.findings)
            ctx.exit(1)
        except OptionError as problem:
            tell([Finding("error", "option", str(problem))])
            ctx.exit(2)
        except KeyboardInterrupt:
            say("Stopped; earlier output is unchanged.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="pnp-kit", prog_name="pnp")
def cli() -> None:
    """Turn a board game, written once in YAML, into a kit to print, cut and play."""


def main() -> None:
    # A build makes millions of small values and few cycles, so frequent collection is wasted time.
    gc.set_threshold(200_000, 20, 50)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    cli(prog_name="pnp")
