"""The command that makes files for a print service, a cutter, a virtual table or remote testers."""

from typing import Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, progress_bar, say
from pnp.model.findings import shown
from pnp.model.installation import bundled_root
from pnp.targets.registry import OPTIONS, targets
from pnp.targets.services.catalogue import services
from pnp.targets.target import Option, flag

_TARGETS = targets(services(bundled_root()).values()).values()


def _as_flag(option: Option[Any]) -> options.Decorator:
    users = ", ".join(target.name for target in _TARGETS if option in target.options)
    default = f"  [default: {option.default_in_words}]" if option.default_in_words else ""
    return click.option(
        flag(option.name),
        is_flag=option.metavar is None,
        metavar=option.metavar,
        help=f"{users}: {option.help}.{default}",
    )


@click.command(epilog="\b\nTargets:\n" + "\n".join(f"  {one.name:18}{one.help}" for one in _TARGETS))
@click.argument("game")
@click.option(
    "--to",
    required=True,
    metavar="TARGET",
    help="One of the targets below, or a print service that your project defines.",
)
@options.game_options
@options.together(*map(_as_flag, OPTIONS.values()))
@options.print_options
@options.together(options.only, options.added, options.out, options.force, options.allow_code, options.jobs)
def export(game: str, **given: Any) -> None:
    """Make files for a print service, a cutter or a virtual table.

    It checks the game, then writes a folder that is ready to upload or send. It is an error to give an
    option that the target does not use.
    """
    from pnp.pipeline import library

    loaded = options.loaded(game, given)
    wanted = {key: value for key, value in given.items() if key not in ("settings", "variant", "players")}
    with progress_bar() as progress:
        written = library.export(loaded, progress=progress, **wanted)
    print_findings(written.findings)
    say(f"{written.game}: {written.summary} -> {shown(written.folder)}")
