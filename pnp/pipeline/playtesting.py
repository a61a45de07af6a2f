"""Simulation over a sweep of rule values, and its page."""

import itertools
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path

from msgspec.structs import replace

from pnp.documents.reports.playtest_page import playtest_html
from pnp.model.findings import OptionError
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.pipeline.outputs import SIMULATION, kit_folder
from pnp.playtest.bots.bot import Facilities
from pnp.playtest.simulation import Simulation
from pnp.spec.loader import load_source
from pnp.store.cache import FolderCache
from pnp.store.publish import publish

_MOST_SETTINGS = 200


def swept(game: Game, sweeps: Sequence[str]) -> list[tuple[str, Game]]:
    """The game at every combination of the sweeps' values, each with its label."""
    if not sweeps:
        return [("", game)]
    combinations = list(itertools.islice(itertools.product(*map(_settings, sweeps)), _MOST_SETTINGS + 1))
    if len(combinations) > _MOST_SETTINGS:
        raise OptionError(f"--sweep: that is more than {_MOST_SETTINGS} settings to compare")
    source = game.source
    return [
        (", ".join(more), load_source(replace(source, settings=source.settings + more)))
        for more in combinations
    ]


def _settings(sweep: str) -> list[str]:
    path, _, values = sweep.partition("=")
    usage = f"--sweep takes rules.KEY=A..B, A..B..STEP or A,B,C, not '{sweep}'"
    if not path or not values:
        raise OptionError(usage)
    if ".." not in values:
        return [f"{path}={value.strip()}" for value in values.split(",")]
    try:
        first, last, step = map(Decimal, [*values.split(".."), "1"][:3])
        count = int(abs(last - first) / abs(step)) + 1
    except (InvalidOperation, ArithmeticError, ValueError):
        raise OptionError(usage) from None
    step = abs(step) if last >= first else -abs(step)
    return [f"{path}={(first + n * step).normalize():f}" for n in range(min(count, _MOST_SETTINGS + 1))]


def bot_facilities(game: Game, progress: Progress | None) -> Facilities:
    return Facilities(progress, FolderCache(game.source.home, "output", ".bots", game.name))


def write_playtest_page(game: Game, reports: Sequence[Simulation], out: str | Path | None) -> Path:
    folder = kit_folder(game, out)
    [name] = publish(folder, SIMULATION, [("simulation.html", playtest_html(reports))])
    return folder / name
