"""An export: the preflight, then one target's files."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pnp.draw.groundwork import faces_ahead
from pnp.model.filenames import File
from pnp.model.findings import GameError, OptionError, has_errors, plural, suggest
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.pipeline.checking import quick_check
from pnp.pipeline.outputs import inputs_digest, kit_folder
from pnp.pipeline.records.change_report import change_report
from pnp.pipeline.reports import Written
from pnp.pipeline.selection import WHOLE_GAME, Selection, selected
from pnp.playtest.workers import cores
from pnp.spec.printer import option_warnings
from pnp.store.publish import publish
from pnp.targets.job import Job
from pnp.targets.kit import drawing_faces, painter_for
from pnp.targets.product_names import check_products
from pnp.targets.registry import targets
from pnp.targets.services.catalogue import services


def export_game(
    game: Game,
    to: str,
    given: Mapping[str, Any],
    *,
    only: Selection = WHOLE_GAME,
    out: str | Path | None = None,
    force: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """`given` holds the options that only some targets take; one that is None or False was not given."""
    known_services = services(game.source.home)
    known = targets(known_services.values())
    if to not in known:
        raise OptionError(f"--to: there is no target '{to}'; {suggest(to, known)}")
    target = known[to]
    given = {key: value for key, value in given.items() if value is not None and value is not False}
    target.refuse_unused([*given, "only"] if only else given)
    request = target.request(game, given)
    make, options = target.prepare(request), request.printing
    check_products(game, known_services)
    pieces, painter = selected(game, only), painter_for(options)
    with faces_ahead(jobs or cores()) as faces:
        faces.expect(pieces)
        with drawing_faces(faces, painter, progress):
            verdict = quick_check(game, painter, force=force, allow_code=allow_code, for_export=True)
    folder = kit_folder(game, out)
    job = Job(
        game=game,
        pieces=pieces,
        whole=not only,
        painter=painter,
        options=options,
        rulebook=None if only else verdict.rulebook,
        folder=folder / to,
        changes_since=partial(change_report, game, sleeves=options.sleeves),
        jobs=jobs or cores(),
        progress=progress,
    )

    def stop_at_errors() -> None:
        if has_errors(job.findings) and not force:
            raise GameError([*job.findings, *verdict.findings])

    def files() -> Iterator[File]:
        planned = make(job)
        stop_at_errors()
        yield from ((f"{to}/{name}", data) for name, data in planned)
        stop_at_errors()

    written = publish(folder, to, files(), stamp={"inputs": inputs_digest(game)})
    findings = (*verdict.findings, *option_warnings(options), *job.findings)
    return Written(
        game=game.name,
        folder=job.folder,
        files=tuple(name.removeprefix(f"{to}/") for name in written),
        findings=tuple(dict.fromkeys(game.ignored.remaining(findings))),
        summary=job.summary or plural(len(written), "file"),
    )
