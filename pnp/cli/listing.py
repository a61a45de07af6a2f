"""The commands `pnp list` and `pnp schema`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli import options
from pnp.cli.console import print_findings, say
from pnp.model.cell import ErrorCell, as_text
from pnp.model.findings import GameError, OptionError, error
from pnp.model.installation import bundled_root

if TYPE_CHECKING:
    from pnp.model.game import Component, Game

_MOST_KEYS = 12


@click.command(name="list")
@click.argument("game", required=False)
@click.option(
    "--icons",
    is_flag=False,
    flag_value="",
    metavar="[WORD]",
    help="List the built-in icons. Add a word to search them and your project's icons.",
)
@click.option("--words", is_flag=True, help="Print the words of the guide and the sheets, to translate them.")
@options.game_options
def list_names(game: str | None, icons: str | None, words: bool, **given: Any) -> None:
    """List games, papers, sizes and targets. With GAME, list its pieces and the names it defines."""
    if icons is not None:
        say("\n".join(_icons(icons, game)))
    elif words:
        from pnp.spec.words import words_file

        click.echo(words_file(bundled_root(), "en").read_bytes(), nl=False)
    elif game:
        loaded = options.loaded(game, given)
        print_findings(loaded.findings)
        say("\n".join(_about(loaded)))
    else:
        say("\n".join(_catalogue()))


def _icons(word: str, game: str | None) -> list[str]:
    from pnp.spec.assets import Assets, packaged_icon_names
    from pnp.spec.icons.search import search_icons
    from pnp.spec.loader import load_source
    from pnp.spec.project import current_project, find_game, games_in

    names = set(packaged_icon_names())
    if not word:
        return sorted(names)
    for source in map(find_game, [game] if game else games_in(current_project()).values()):
        if not source.bundled:
            assets = Assets(source)
            with suppress(GameError):  # a missing icon is the usual reason to search
                load_source(source, assets)
            try:
                names.update(assets.icon_names())
            except ValueError as problem:
                raise error("bad-art", str(problem)) from None
    if found := search_icons(word, names):
        return found
    with suppress(OptionError):
        find_game(word)
        return sorted(packaged_icon_names())  # `pnp list --icons GAME`
    return [f"No icon matches '{word}'. Try a shorter or a more common word."]


def _catalogue() -> Iterator[str]:
    from pnp.spec.layouts.library import ready_made
    from pnp.spec.named_sizes import named_sizes
    from pnp.spec.project import current_project, games_in, starters_root
    from pnp.targets.registry import targets
    from pnp.targets.services.catalogue import services

    project = current_project()
    if project != bundled_root() and (own := games_in(project)):
        yield "Games in this project:\n  " + "\n  ".join(own)
    yield "Bundled games:\n  " + "\n  ".join(games_in(bundled_root()))
    yield "Starters (to copy one: pnp new DIR --from NAME):"
    for name, file in games_in(starters_root()).items():
        yield f"  {name:16}{_opening_remark(file)}"
    for kind in ("papers", "sizes"):
        yield f"{kind.capitalize()}:"
        for name, (width, height) in named_sizes(project, kind).items():
            yield f"  {name.lower():16}{width:g} x {height:g} mm"
    yield "Ready-made layouts:\n  " + "\n  ".join(ready_made())
    yield "Export targets:\n  " + "\n  ".join(targets(services(project).values()))


def _opening_remark(file: Path) -> str:
    """The first sentence of the comment that a starter begins with."""
    return file.read_text("utf-8").removeprefix("# ").partition(".")[0]


def _about(game: "Game") -> Iterator[str]:
    yield f"{game.full_title} (players: {as_text(game.player_counts)})"
    yield "Components:"
    for component in game.components.values():
        yield from _about_component(component)
    seating = game.seatings[game.players]
    yield f"Names:\n  players = {game.players}"
    for group, values in (("rules", seating.rules), ("vars", seating.vars)):
        for key, value in values.items():
            text = " ".join(as_text(value).split())
            yield f"  {group}.{key} = {text[:80]}{'...' if len(text) > 80 else ''}"
    for name, rows in game.tables.items():
        if name not in game.components:
            yield f"  tables.{name}: {len(rows)} rows of " + ", ".join(rows[0] if rows else ())


def _about_component(component: "Component") -> Iterator[str]:
    yield f"  {component.name}: {component.total} x {component.kind}"
    if not component.pieces:
        return
    first = component.pieces[0]
    if first.values:
        # If two headers share a name, the row holds it only to raise an error when it is used.
        own = first.headers.values()
        columns = (name for name, cell in first.values.items() if name in own or type(cell) is not ErrorCell)
        yield f"    columns: {', '.join(columns)}"
        keys = [piece.key for piece in component.pieces]
        more = f", and {len(keys) - _MOST_KEYS} more" if len(keys) > _MOST_KEYS else ""
        yield f"    pieces: {', '.join(keys[:_MOST_KEYS])}{more}"
    for spaces in first.spaces.values():
        yield f"    spaces.{spaces.name}: {len(spaces)} in a {spaces.kind}"


@click.command()
def schema() -> None:
    """Print the spec's JSON Schema, for a text editor.

    With it, an editor can complete and check keys as you type.
    """
    from pnp.spec.yaml.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=1))
