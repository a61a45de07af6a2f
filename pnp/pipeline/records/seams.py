"""Keeps the seams of a board that is already printed, so that a tile from a new build fits the old tiles."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pnp.model.findings import Finding
from pnp.model.game import Game
from pnp.model.printing import PrintOptions, Seams
from pnp.store.publish import read_stamps


def with_printed_seams(options: PrintOptions, game: Game) -> PrintOptions:
    """Those of the unnamed copy come first."""
    if not (game.source.home / "printed").is_dir():
        return options
    from pnp.pipeline.records.comparison import Comparison
    from pnp.store.records import readable_records

    seams = (
        Seams(f"{piece.component}/{piece.key}/{part}", tiling.xs, tiling.ys, tiling.overlap)
        for record in readable_records(game)
        if any(entry.tilings for entry in record.pieces)
        for piece, entry in Comparison(record, game).earlier_boards().items()
        for part, tiling in entry.tilings.items()
    )
    return replace(options, printed_seams=tuple(seams))


def built_seams(folder: Path, owner: str) -> dict[str, Seams]:
    """Those of the last whole or partial build into a kit's folder, by cutout."""
    with suppress(KeyError, TypeError, AttributeError):  # a ledger may be damaged
        tilings: Mapping[str, Any] = read_stamps(folder)[owner]["tilings"]
        return {
            name: Seams(name, tuple(t["xs"]), tuple(t["ys"]), t["overlap"]) for name, t in tilings.items()
        }
    return {}


def moved_seams(game: Game, before: Mapping[str, Seams], after: Mapping[str, Seams]) -> Iterator[Finding]:
    """A note for each component whose new tiles could be mistaken for those of the last build."""
    moved = [
        name
        for name, new in after.items()
        if (old := before.get(name, new)) != new and _grid(old) == _grid(new)
    ]
    for name, component in game.components.items():
        if any(cutout.startswith(f"{name}/") for cutout in moved):
            message = (
                f"the seams of '{name}' have moved since the last build, so its new tiles do not fit the old "
                "ones; print all of its tiles together, and then run `pnp printed` to keep their seams"
            )
            yield Finding("note", "seams-moved", message, component.where)


def _grid(seams: Seams) -> tuple[object, ...]:
    return len(seams.xs), len(seams.ys), seams.xs[-1:], seams.ys[-1:]
