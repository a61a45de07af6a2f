"""What bots and simulations keep on disk."""

from pathlib import Path

from pnp.documents.reports.playtest_page import playtest_html
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.pipeline.outputs import SIMULATION, kit_folder
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.simulating import Sweep
from pnp.playtest.spreadsheet import game_rows
from pnp.store.cache import FolderCache
from pnp.store.publish import publish
from pnp.targets.shared.csv_files import spreadsheet_csv


def bot_facilities(game: Game, progress: Progress | None) -> Facilities:
    return Facilities(progress, FolderCache(game.source.home, "output", ".bots", game.name))


def write_playtest_files(game: Game, sweep: Sweep, out: str | Path | None, *, csv: bool) -> list[Path]:
    """The page, and then the table of games if it is wanted."""
    files = [("simulation.html", playtest_html(*sweep))]
    if csv:
        files.append(("games.csv", spreadsheet_csv(game_rows(sweep.reports))))
    folder = kit_folder(game, out)
    publish(folder, SIMULATION, files)
    return [folder / name for name, _ in files]
