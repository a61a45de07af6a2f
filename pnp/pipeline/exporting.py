"""An export: the preflight, then one target's files."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pnp.model.filenames import File
from pnp.model.findings import GameError, OptionError, has_errors, suggest
from pnp.model.game import Game
from pnp.pipeline.checking import quick_check
from pnp.pipeline.export_options import maker_for, print_options_for, refuse_unused
from pnp.pipeline.kit import draw_faces, painter_for
from pnp.pipeline.outputs import inputs_digest, kit_folder
from pnp.pipeline.reports import Progress, Written
from pnp.pipeline.selection import selected
from pnp.playtest.workers import cores
from pnp.spec.printer import option_warnings
from pnp.store.publish import publish
from pnp.targets.catalogue import services
from pnp.targets.job import Job
from pnp.targets.matching import check_products
from pnp.targets.registry import TARGETS


def export_game(
    game: Game,
    target: str,
    given: Mapping[str, Any],
    *,
    only: Sequence[str] = (),
    out: str | Path | None = None,
    force: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """`given` holds the options that only some targets take; one that is None was not given."""
    known = services(game.source.home)
    if target not in TARGETS and target not in known:
        raise OptionError(f"--to: there is no target '{target}'; {suggest(target, [*TARGETS, *known])}")
    given = {key: value for key, value in given.items() if value is not None and value is not False}
    refuse_unused(target, known.get(target), [*given, "only"] if only else given)
    options = print_options_for(game, target, given)
    make = maker_for(game, target, known.get(target), options, given)
    check_products(game, known)
    pieces, painter = selected(game, only), painter_for(options)
    draw_faces(pieces, painter, progress)
    verdict = quick_check(game, painter, force=force, allow_code=allow_code, for_export=True)
    folder = kit_folder(game, out)
    job = Job(
        game=game,
        pieces=pieces,
        whole=not only,
        painter=painter,
        options=options,
        rulebook=None if only else verdict.rulebook,
        folder=folder / target,
        jobs=jobs or cores(),
        progress=progress,
    )

    def stop_at_errors() -> None:
        if has_errors(job.findings) and not force:
            raise GameError([*job.findings, *verdict.findings])

    def files() -> Iterator[File]:
        planned = make(job)
        stop_at_errors()
        yield from ((f"{target}/{name}", data) for name, data in planned)
        stop_at_errors()

    written = publish(folder, target, files(), stamp={"inputs": inputs_digest(game)})
    return Written(
        game=game.name,
        folder=job.folder,
        files=tuple(name.removeprefix(f"{target}/") for name in written),
        findings=tuple(dict.fromkeys((*verdict.findings, *option_warnings(options), *job.findings))),
        summary=job.summary,
    )
