"""The options that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.console import tell
from pnp.model.findings import Finding

if TYPE_CHECKING:
    from pnp.model.game import Game

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


game_options = together(
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="PATH=VALUE",
        help="Change a value, as in rules.hand_size=6 or pieces.cards.Scout.cost=2.",
    ),
    click.option(
        "--variant",
        multiple=True,
        metavar="NAME",
        help="Use one of the spec's variants. Repeat it to combine them.",
    ),
    click.option("--players", type=int, metavar="N", help="Make the box for so many.  [default: the most]"),
)
allow_code = click.option("--allow-code", is_flag=True, help="Run the game's own Python engine.")
out = click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Write here, in place of output/."
)
jobs = click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Cores to use.  [default: all]")
only = together(
    click.option("--only", multiple=True, metavar="COMPONENT[:KEY,...]", help="Just these pieces."),
    click.option(
        "--where", multiple=True, metavar="EXPRESSION", help="Just the rows for which this is true."
    ),
)
added = click.option("--added", is_flag=True, help="Just what the last --variant adds to the game.")
force = click.option("--force", is_flag=True, help="Carry on despite failed checks.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
seed = click.option("--seed", type=int, default=0, metavar="S", help="Game i has seed S + i.  [default: 0]")
rotate = click.option("--rotate", is_flag=True, help="Move the bots round the seats from game to game.")
bots = together(
    click.option(
        "--bots",
        metavar="NAME[,NAME...]",
        help="random, heuristic, learned, mcts or a strategy: one for all seats, or one each.",
    ),
    click.option("--seats", type=int, metavar="N", help="Seat fewer players than the box is made for."),
)

paper = click.option("--paper", metavar="NAME|WxH", help="a4, letter, ... or a size.  [default: a4]")
duplex_options = together(
    paper,
    click.option(
        "--flip", type=click.Choice(["long", "short"]), help="The edge that duplex turns on.  [default: long]"
    ),
    click.option("--back-offset", metavar="X,Y", help="Shift each back page X mm right and Y mm down."),
)
print_options = together(
    duplex_options,
    click.option("--backs", type=click.Choice(["duplex", "fold", "none"]), help="[default: duplex]"),
    click.option("--bleed", metavar="LENGTH", help="Print past each cut, with gaps between pieces."),
    click.option("--margin", metavar="LENGTH", help="Keep pieces this far from the edge.  [default: 6.35]"),
    click.option("--ink", type=click.Choice(["full", "low"]), help="[default: full]"),
    click.option("--sleeves/--no-sleeves", default=None, help="Leave out backs that are only decoration."),
)


def loaded(game: str, given: dict[str, Any]) -> "Game":
    """The game, as the `game_options` among a command's options ask for it."""
    from pnp.pipeline.sizing import with_text_sized
    from pnp.spec.loader import load_game

    return with_text_sized(
        load_game(game, settings=given["settings"], variant=given["variant"], players=given["players"])
    )


def named_or_all(games: Sequence[str]) -> list[str]:
    """With no names: the project's games, or else the bundled ones."""
    from pnp.spec.nearby import advice_without_games
    from pnp.spec.project import chosen_games

    if not games and (advice := advice_without_games()):
        tell([Finding("note", "no-project", f"{advice}. Until then, pnp uses its bundled games")])
    return chosen_games(games)


def picked(given: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: given[key] for key in keys if key in given}
