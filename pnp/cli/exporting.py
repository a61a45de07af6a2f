"""The command that makes files for a print service, a cutter, a virtual table or remote testers."""

from pathlib import Path
from typing import Any

import click

from pnp.cli import options
from pnp.cli.console import progress_bar, say, tell
from pnp.model.findings import shown
from pnp.targets.registry import TARGETS


@click.command(epilog="\b\nTargets:\n" + "\n".join(f"  {name:18}{what}" for name, what in TARGETS.items()))
@click.argument("game")
@click.option(
    "--to", required=True, metavar="TARGET", help="One of those below, or a service of the project's own."
)
@options.game_options
@click.option("--booklet", metavar="NAME", help="thegamecrafter: the booklet that the rulebook is made as.")
@click.option("--cmyk", is_flag=True, help="printshop: write PDF/X-1a in CMYK.")
@click.option(
    "--icc",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="printshop, drivethrucards: the press's profile.",
)
@click.option(
    "--ink-limit",
    type=click.IntRange(100, 400),
    metavar="PERCENT",
    help="printshop: total ink.  [default: 240]",
)
@click.option("--machine", metavar="NAME", help="cutter: cricut, silhouette or laser.  [default: all]")
@click.option("--cut-color", metavar="COLOR", help="cutter: of the lines to cut.  [default: red]")
@click.option("--score-color", metavar="COLOR", help="cutter: of the lines to score.  [default: blue]")
@click.option(
    "--base-url", metavar="URL", help="tts: where the folder will be on the web.  [default: local files]"
)
@options.print_options
@options.together(options.only, options.out, options.force, options.allow_code, options.jobs)
def export(game: str, **given: Any) -> None:
    """Check a game, then write a folder that is ready to upload or send.

    An option that the target has no use for is refused.
    """
    from pnp.pipeline import library

    loaded = options.loaded(game, given)
    wanted = {key: value for key, value in given.items() if key not in ("settings", "variant", "players")}
    with progress_bar() as progress:
        written = library.export(loaded, progress=progress, **wanted)
    tell(written.findings)
    say(f"{written.game}: {written.summary} -> {shown(written.folder)}")
