"""The `pnp` command: its subcommands, and how failures are reported.

Each command imports its stages only when it runs, because its module is also loaded for the help and for
other commands.
"""

from importlib import import_module
from typing import Any

import click

from pnp.cli.console import print_findings
from pnp.cli.conventions import let_game_be_left_out, refuse_long_dashes, refuse_repeated_options
from pnp.model.findings import Finding, GameError, OptionError, suggest

# Each command and its module, in the order that the help lists them.
_COMMANDS = {
    "new": "starting",
    "pull": "pulling",
    "build": "printing",
    "check": "playing",
    "preview": "previewing",
    "play": "table",
    "simulate": "playing",
    "replay": "playing",
    "balance": "balancing",
    "tune": "balancing",
    "printed": "reprinting",
    "reprint": "reprinting",
    "changes": "reprinting",
    "export": "exporting",
    "calibrate": "printing",
    "list": "listing",
    "schema": "listing",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            ctx.fail(f"there is no command '{cmd_name}'; {suggest(cmd_name, _COMMANDS)}")
        found = vars(import_module(f"pnp.cli.{_COMMANDS[cmd_name]}")).values()
        command = next(item for item in found if isinstance(item, click.Command) and item.name == cmd_name)
        let_game_be_left_out(command)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command:
            refuse_long_dashes(arguments)
            refuse_repeated_options(command, ctx, arguments)
        return name, command, arguments

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GameError as problem:
            print_findings(problem.findings)
            ctx.exit(1)
        except OptionError as problem:
            print_findings([Finding("error", "option", str(problem))])
            ctx.exit(2)
        except OSError as problem:
            if not problem.filename:
                raise
            print_findings(
                [Finding("error", "unreadable", f"{problem.filename} cannot be used: {problem.strerror}")]
            )
            ctx.exit(1)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="pnp-kit", prog_name="pnp")
def cli() -> None:
    """Turn a board game, written once in YAML, into a kit to print, cut and play."""


def run() -> None:
    """As `cli()`, but Ctrl-C is left to the caller."""
    try:
        raise SystemExit(cli(prog_name="pnp", standalone_mode=False))
    except click.ClickException as problem:
        problem.show()
        raise SystemExit(problem.exit_code) from None
    except click.Abort:
        raise KeyboardInterrupt from None
