"""`pnp build`: the quick check, then the kit and its manifest."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import msgspec

from pnp.draw.groundwork import FacesAhead
from pnp.model.filenames import File, FileInParts
from pnp.model.findings import GameError, OptionError, has_errors, plural, suggest
from pnp.model.game import Game
from pnp.model.printing import PrintOptions
from pnp.model.progress import Progress, begin
from pnp.pipeline.checking import quick_check
from pnp.pipeline.manifest import manifest_bytes
from pnp.pipeline.outputs import BUILD, PARTIAL, inputs_digest, kit_folder, outdated_exports
from pnp.pipeline.reports import Written
from pnp.playtest.workers import cores
from pnp.store.publish import publish
from pnp.targets.kit import Kit, drawing_faces, painter_for, sheets_pdf_parts, sheets_summary

_FORMATS = ("pdf", "svg", "png", "eps")


def _formats_of(formats: str | Collection[str]) -> set[str]:
    chosen = {name.strip().lower() for name in (formats.split(",") if isinstance(formats, str) else formats)}
    if not chosen or not chosen <= set(_FORMATS):
        name = min(chosen - set(_FORMATS), default="")
        raise OptionError(f"--format: '{name}' is not a format; {suggest(name, _FORMATS)}")
    if "eps" in chosen:
        from pnp.render.eps import require_cairo

        require_cairo()
    return chosen


def build_game(
    game: Game,
    options: PrintOptions,
    faces: FacesAhead,
    *,
    out: str | Path | None = None,
    only: bool = False,
    formats: str | Collection[str] = "pdf,svg",
    force: bool = False,
    allow_code: bool = False,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Written:
    """`only` says that `faces` are those of just some of the pieces."""
    chosen, pieces, painter = _formats_of(formats), faces.pieces, painter_for(options)
    begin(progress, "Checking")
    with drawing_faces(faces, painter, progress):
        verdict = quick_check(game, painter, force=force, allow_code=allow_code)
    kit = Kit(game, options, painter, pieces, progress)

    def contents(svg_sheets: Iterable[File]) -> Iterator[FileInParts]:
        if "pdf" in chosen and kit.imposition.sheets:
            spare = (jobs or cores()) - 1 - ("svg" in chosen)  # the SVG sheets keep a core busy
            yield "sheets.pdf", sheets_pdf_parts(kit.imposition, progress, spare)
        yield from svg_sheets
        if "eps" in chosen and kit.imposition.sheets:
            yield from kit.sheets_eps()
        if "png" in chosen and pieces:
            yield from kit.pictures(jobs)
        if chosen != {"png"} and not only:
            yield "guide.pdf", kit.guide_pdf()
        if verdict.rulebook and not only:
            yield from kit.rulebook_files(verdict.rulebook)
        if has_errors(kit.findings) and not force:
            raise GameError([*kit.findings, *verdict.findings])

    def files(svg_sheets: Iterable[File]) -> Iterator[FileInParts]:
        names = ["manifest.json"]
        prefix = f"{PARTIAL}/" if only else ""
        for name, data in contents(svg_sheets):
            names.append(name)
            yield prefix + name, data
        yield f"{prefix}manifest.json", manifest_bytes(game, names, pieces if only else None)

    folder, inputs = kit_folder(game, out), inputs_digest(game)
    stamp = {"inputs": inputs, "tilings": msgspec.to_builtins(kit.imposition.tilings)}
    with ExitStack() as helpers:
        svg_sheets = helpers.enter_context(kit.sheets_svg(jobs)) if "svg" in chosen else ()
        written = publish(folder, PARTIAL if only else BUILD, files(svg_sheets), stamp=stamp)
    copies = sum(piece.count for piece in pieces)
    if chosen == {"png"}:
        summary = f"pictures of {plural(copies, 'piece')}"
    else:
        summary = sheets_summary(copies, kit.imposition)
    return Written(
        game=game.name,
        folder=folder,
        files=tuple(written),
        findings=(*verdict.findings, *kit.findings, *outdated_exports(game, folder, inputs)),
        summary=summary,
    )
