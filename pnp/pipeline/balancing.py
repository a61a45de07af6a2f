"""The balance report of a loaded game, and its page."""

from pathlib import Path
from typing import Any

from pnp.documents.reports.balance_page import balance_html
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.pipeline.outputs import kit_folder
from pnp.pipeline.playtesting import bot_facilities
from pnp.playtest.balance.analysis import analyse
from pnp.playtest.balance.report import Balance
from pnp.store.publish import publish

_PAGE = "balance.html"  # also its owner's name, as a project may have a service called "balance"


def balance_game(game: Game, *, progress: Progress | None = None, **options: Any) -> Balance:
    return analyse(game, facilities=bot_facilities(game, progress), **options)


def write_balance_page(game: Game, report: Balance, out: str | Path | None) -> Path:
    folder = kit_folder(game, out)
    [name] = publish(folder, _PAGE, [(_PAGE, balance_html(report))])
    return folder / name
