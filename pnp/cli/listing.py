"""The commands that tell what there is."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import say, tell
from pnp.model.cell import ErrorCell, as_text

if TYPE_CHECKING:
    from pnp.model.game import Game


@click.command(name="list")
@click.argument("game", required=False)
@click.option("--icons", is_flag=True, help="List the packaged icons.")
@options.game_options
def list_names(game: str | None, icons: bool, **given: Any) -> None:
    """List the games, papers, sizes and targets; or one game's components and usable names."""
    if icons:
        from pnp.spec.assets import packaged_icon_names

        say("\n".join(sorted(packaged_icon_names())))
    elif game:
        loaded = options.loaded(game, given)
        tell(loaded.findings)
        say("\n".join(_about(loaded)))
    else:
        say("\n".join(_catalogue()))


def _catalogue() -> Iterator[str]:
    from pnp.spec.catalog import named_sizes
    from pnp.spec.layouts import ready_made
    from pnp.spec.project import bundled_root, current_project, games_in
    from pnp.targets.catalogue import services
    from pnp.targets.registry import TARGETS

    project = current_project()
    if project != bundled_root() and (own := games_in(project)):
        yield "Games in this project:\n  " + "\n  ".join(own)
    yield "Bundled games:\n  " + "\n  ".join(games_in(bundled_root()))
    for kind in ("papers", "sizes"):
        yield f"{kind.capitalize()}:"
        for name, (width, height) in named_sizes(project, kind).items():
            yield f"  {name.lower():16}{width:g} x {height:g} mm"
    yield "Ready-made layouts:\n  " + "\n  ".join(ready_made())
    yield "Export targets:\n  " + "\n  ".join(TARGETS | services(project))


def _about(game: "Game") -> Iterator[str]:
    yield f"{game.title} {game.version}".strip() + f" (players: {as_text(game.player_counts)})"
    yield "Components:"
    for name, component in game.components.items():
        yield f"  {name}: {component.total} x {component.kind}"
        if component.pieces and (first := component.pieces[0]).values:
            keys = [piece.key for piece in component.pieces]
            yield "    columns: " + ", ".join(
                k for k, v in first.values.items() if k in first.headers.values() or type(v) is not ErrorCell
            )
            yield (
                "    pieces: "
                + ", ".join(keys[:12])
                + (f", and {len(keys) - 12} more" if len(keys) > 12 else "")
            )
        for spaces in component.pieces[0].spaces.values() if component.pieces else ():
            yield f"    spaces.{spaces.name}: {len(spaces)} in a {spaces.kind}"
    seating = game.seatings[game.players]
    yield f"Names:\n  players = {game.players}"
    for group, values in (("rules", seating.rules), ("vars", seating.vars)):
        for key, value in values.items():
            text = " ".join(as_text(value).split())
            yield f"  {group}.{key} = {text[:80]}{'...' * (len(text) > 80)}"
    for name, rows in game.tables.items():
        if name not in game.components:
            yield f"  tables.{name}: {len(rows)} rows of " + ", ".join(rows[0] if rows else ())


@click.command()
def schema() -> None:
    """Print the JSON Schema of a spec, for an editor to complete and check keys with."""
    from pnp.spec.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=1))
