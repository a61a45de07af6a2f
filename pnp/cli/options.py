"""The options that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.console import print_findings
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
    click.option(
        "--players", type=int, metavar="N", help="Make the game for this many players.  [default: the most]"
    ),
)
allow_code = click.option(
    "--allow-code",
    is_flag=True,
    help="Allow the game's Python engine to run. Use it only for code that you trust.",
)
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to, instead of output/.",
)
jobs = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="How many processor cores to use.  [default: all]"
)
only = together(
    click.option(
        "--only", multiple=True, metavar="COMPONENT[:KEY,...]", help="Only these components or pieces."
    ),
    click.option(
        "--where",
        multiple=True,
        metavar="EXPRESSION",
        help="Only the rows for which this expression is true.",
    ),
)
added = click.option("--added", is_flag=True, help="Only what the last --variant adds to the game.")
force = click.option("--force", is_flag=True, help="Continue even if checks fail.")
as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print the results as JSON, one object on each line."
)
seed = click.option(
    "--seed",
    type=int,
    default=0,
    metavar="S",
    help="The first game's random seed. The next game uses S + 1, and so on.  [default: 0]",
)
rotate = click.option("--rotate", is_flag=True, help="Move the bots to the next seat after each game.")
bots = together(
    click.option(
        "--bots",
        metavar="NAME[,NAME...]",
        help="Who plays: random, heuristic, learned, mcts or a strategy. Name one for all seats, or one for "
        "each.",
    ),
    click.option(
        "--seats", type=int, metavar="N", help="Play with fewer players than the pieces are made for."
    ),
)

paper = click.option(
    "--paper", metavar="NAME|WxH", help="The paper: a name such as a4 or letter, or a size.  [default: a4]"
)
duplex_options = together(
    paper,
    click.option(
        "--flip",
        type=click.Choice(["long", "short"]),
        help="The edge that your printer flips the paper on.  [default: long]",
    ),
    click.option("--back-offset", metavar="X,Y", help="Shift each back page X mm right and Y mm down."),
)
print_options = together(
    duplex_options,
    click.option(
        "--backs",
        type=click.Choice(["duplex", "fold", "none"]),
        help="Print backs on the other side of the sheet, on a half to fold over, or not at all.  [default: "
        "duplex]",
    ),
    click.option(
        "--bleed",
        metavar="LENGTH",
        help="Extend the art this far past each cut. Pieces are then spaced apart.",
    ),
    click.option(
        "--margin", metavar="LENGTH", help="Keep pieces this many mm from the paper's edge.  [default: 6.35]"
    ),
    click.option("--ink", type=click.Choice(["full", "low"]), help="Use low to save ink.  [default: full]"),
    click.option(
        "--sleeves/--no-sleeves",
        default=None,
        help="For cards in opaque sleeves: leave out backs that are only decoration.",
    ),
)


def loaded(game: str, given: dict[str, Any]) -> "Game":
    """The game, as the `game_options` among a command's options ask for it."""
    from pnp.pipeline.sizing import with_text_sized
    from pnp.spec.loader import load_game

    return with_text_sized(
        load_game(game, settings=given["settings"], variant=given["variant"], players=given["players"])
    )


def named_or_all(games: Sequence[str]) -> list[str]:
    """The games named. With no names, the project's games, or the bundled ones if it has none."""
    from pnp.spec.nearby_projects import advice_without_games
    from pnp.spec.project import chosen_games

    if not games and (advice := advice_without_games()):
        print_findings([Finding("note", "no-project", f"{advice}. Until then, pnp uses its bundled games")])
    return chosen_games(games)


def picked(given: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: given[key] for key in keys if key in given}
