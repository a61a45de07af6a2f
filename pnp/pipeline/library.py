"""The library's public functions. Each imports its stages when it is called, to keep start-up short."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from msgspec.structs import replace

from pnp.model.findings import GameError
from pnp.model.game import Game
from pnp.model.garbage import collecting_rarely
from pnp.model.printing import PRINT_KEYS
from pnp.model.progress import Progress
from pnp.pipeline.reports import Checked, Written
from pnp.pipeline.sizing import with_text_sized
from pnp.spec.loader import load_game

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from pnp.playtest.balance.report import Balance
    from pnp.playtest.simulation import Simulation
    from pnp.playtest.tuning.report import Tuning


def load(
    game: str | Path,
    *,
    set: Mapping[str, Any] | Sequence[str] = (),
    variant: str | Sequence[str] | None = None,
    players: int | None = None,
) -> Game:
    """Read a game by path or name. `set` is {"rules.hand_size": 6}, or a list of "PATH=VALUE".

    Raises GameError with all its findings, or OptionError.
    """
    if isinstance(set, Mapping):
        set = [
            f"{path}={v if isinstance(v, str | Path) else json.dumps(v, default=str)}"
            for path, v in set.items()
        ]
    return with_text_sized(load_game(game, settings=_listed(set), variant=variant, players=players))


def _listed(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _loaded(game: Game | str | Path) -> Game:
    return game if isinstance(game, Game) else with_text_sized(load_game(game))


def check(
    game: Game | str | Path,
    *,
    games: int | None = None,
    seed: int = 0,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Checked:
    """Run the full check.

    Problems in the game, even in reading it, are returned as findings and not raised.
    """
    from pnp.pipeline.checking import check_game

    try:
        game = _loaded(game)
    except GameError as problem:
        return Checked(game=Path(str(game)).stem, played=0, findings=problem.findings)
    return check_game(game, games=games, seed=seed, allow_code=allow_code, jobs=jobs, progress=progress)


def build(
    game: Game | str | Path,
    *,
    out: str | Path | None = None,
    only: str | Sequence[str] = (),
    where: str | Sequence[str] = (),
    added: bool = False,
    format: str | Collection[str] = "pdf,svg",
    paper: str | None = None,
    margin: float | str | None = None,
    backs: str | None = None,
    flip: str | None = None,
    back_offset: tuple[float, float] | str | None = None,
    bleed: float | str | None = None,
    ink: str | None = None,
    sleeves: bool | None = None,
    force: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """Run the quick check, then build the kit. A print option left as None comes from printer.yaml."""
    from pnp.draw.groundwork import faces_ahead
    from pnp.pipeline.selection import selected, selection_of
    from pnp.playtest.workers import cores
    from pnp.spec.printer import print_options

    printing = {"paper": paper, "margin": margin, "backs": backs, "flip": flip, "back_offset": back_offset}
    with collecting_rarely(), faces_ahead(jobs or cores()) as faces:
        game = _loaded(game)
        options = print_options(game.source.home, printing | {"bleed": bleed, "ink": ink, "sleeves": sleeves})
        selection = selection_of(only, where, added)
        faces.expect(selected(game, selection))
        from pnp.pipeline.kit import build_game  # only now, so that other cores work while it is imported
        from pnp.pipeline.outputs import BUILD, PARTIAL, kit_folder
        from pnp.pipeline.records.seams import built_seams, moved_seams, with_printed_seams

        before = built_seams(kit_folder(game, out), BUILD)
        kit = build_game(
            game,
            with_printed_seams(options, game),
            faces,
            out=out,
            only=bool(selection),
            formats=format,
            force=force,
            allow_code=allow_code,
            jobs=jobs,
            progress=progress,
        )
    after = built_seams(kit.folder, PARTIAL if selection else BUILD)
    return replace(kit, findings=(*kit.findings, *moved_seams(game, before, after)))


def export(
    game: Game | str | Path,
    *,
    to: str,
    out: str | Path | None = None,
    only: str | Sequence[str] = (),
    where: str | Sequence[str] = (),
    added: bool = False,
    force: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Written:
    """Check the game for one target, then write that target's folder.

    `options` are the print options and the targets' own, named as the flags of `pnp export` are. One that the
    target cannot use is an OptionError.
    """
    from pnp.pipeline.exporting import export_game
    from pnp.pipeline.selection import selection_of
    from pnp.targets.registry import OPTIONS

    if unknown := sorted(options.keys() - {*OPTIONS, *PRINT_KEYS}):
        raise TypeError(f"export() got an unexpected keyword argument '{unknown[0]}'")
    return export_game(
        _loaded(game),
        to,
        options,
        only=selection_of(only, where, added),
        out=out,
        force=force,
        allow_code=allow_code,
        jobs=jobs,
        progress=progress,
    )


@overload
def simulate(game: Game | str | Path, *, sweep: None = None, **options: Any) -> "Simulation": ...
@overload
def simulate(
    game: Game | str | Path, *, sweep: str | Sequence[str], **options: Any
) -> list["Simulation"]: ...
def simulate(  # type: ignore[misc]
    game: Game | str | Path,
    *,
    sweep: str | Sequence[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    rotate: bool = False,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Simulation | list[Simulation]":
    """Let bots play the game. With `sweep`, as in "rules.years=2..5", there is a report for each value."""
    from pnp.pipeline.playtesting import bot_facilities
    from pnp.playtest.ranges import swept
    from pnp.playtest.simulating import simulate_games

    game = _loaded(game)
    reports = simulate_games(
        swept(game, _listed(sweep or ())),
        games=games,
        seed=seed,
        bots=bots,
        rotate=rotate,
        seats=seats,
        allow_code=allow_code,
        jobs=jobs,
        executor=executor,
        progress=partial(progress, "Playing") if progress else None,
        facilities=bot_facilities(game, progress),
    )
    return reports[0] if sweep is None else reports


def balance(
    game: Game | str | Path,
    *,
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Balance":
    """Find what is out of balance, by experiments with bots. `games` is the size of the main sample."""
    from pnp.pipeline.balancing import balance_game

    playing: dict[str, Any] = {
        "games": games,
        "seed": seed,
        "bots": bots,
        "seats": seats,
        "allow_code": allow_code,
    }
    return balance_game(_loaded(game), jobs=jobs, executor=executor, progress=progress, **playing)


def tune(
    game: Game | str | Path,
    *,
    vary: str | Sequence[str],
    want: str | Sequence[str],
    games: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    rotate: bool = False,
    seats: int | None = None,
    allow_code: bool = False,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "Tuning":
    """Find the smallest change within `vary` ("rules.goal=50..100") that meets `want` ("length=20..30")."""
    from pnp.pipeline.playtesting import bot_facilities
    from pnp.playtest.tuning.search import tune_game

    game = _loaded(game)
    playing: dict[str, Any] = {"games": games, "seed": seed, "bots": bots, "rotate": rotate, "seats": seats}
    playing |= {"allow_code": allow_code, "jobs": jobs, "executor": executor}
    return tune_game(
        game, vary=_listed(vary), want=_listed(want), facilities=bot_facilities(game, progress), **playing
    )
