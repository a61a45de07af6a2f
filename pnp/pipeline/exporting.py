"""An export: the preflight, then one target's files."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from msgspec.structs import replace

from pnp.model import limits
from pnp.model.colors import Color, parse_color
from pnp.model.findings import Finding, GameError, OptionError, has_errors, plural, suggest
from pnp.model.game import Game
from pnp.model.geometry import STANDARD_BLEED
from pnp.model.printing import PrintOptions
from pnp.pipeline.checking import quick_check
from pnp.pipeline.kit import Kit, painter_for, sheets_pdf
from pnp.pipeline.outputs import inputs_digest, kit_folder
from pnp.pipeline.reports import Progress, Written, counted
from pnp.pipeline.selection import selected
from pnp.spec.catalog import paper_of
from pnp.spec.printer import print_options
from pnp.store.publish import publish
from pnp.targets.catalogue import Service, cutters, services
from pnp.targets.job import File, Job
from pnp.targets.matching import check_products
from pnp.targets.registry import TARGETS

Maker = Callable[[Job], Iterable[File]]

_PRINT_KEYS = ("paper", "margin", "backs", "flip", "back_offset", "bleed", "ink", "sleeves")
_TAKES = {
    "printshop": ("only", "paper", "bleed", "cmyk", "icc", "ink_limit"),
    "cutter": (
        "only",
        "paper",
        "margin",
        "flip",
        "back_offset",
        "bleed",
        "ink",
        "machine",
        "cut_color",
        "score_color",
    ),
    "tts": ("only", "paper", "base_url"),
    "playtest": ("backs", "bleed", "ink", "sleeves"),
}
_CUTTER_BLEED = 1.5
_USUAL_INK_LIMIT = 240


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
    _refuse_unused(target, known.get(target), [*given, *["only"] * bool(only)])
    options = _print_options(game, target, given)
    make = _maker(game, target, known.get(target), options, given)
    check_products(game, known)
    pieces, painter = selected(game, only), painter_for(options)
    for piece in counted(progress, "Drawing", pieces, len(pieces)):
        for face in piece.faces.values():
            painter.face(face)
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
        jobs=jobs or os.cpu_count() or 1,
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
        findings=tuple(dict.fromkeys((*verdict.findings, *job.findings))),
        summary=job.summary,
    )


def _refuse_unused(target: str, service: Service | None, keys: Iterable[str]) -> None:
    takes = _TAKES.get(target, ("only", "paper"))
    if service:
        takes += ("icc",) * (service.files == "pdfx") + ("booklet",) * bool(service.made_for("booklet"))
    if unused := [key for key in keys if key not in takes]:
        raise OptionError(f"{target} has no use for {_flags(unused)}; it takes {_flags(takes)}")


def _flags(keys: Iterable[str]) -> str:
    return ", ".join(f"--{key.replace('_', '-')}" for key in keys)


def _print_options(game: Game, target: str, given: Mapping[str, Any]) -> PrintOptions:
    """printer.yaml describes the designer's own printer, on which only a cutter's sheets are printed."""
    printing = {key: given[key] for key in _PRINT_KEYS if key in given}
    own = print_options(game.source.home, printing)
    if target == "cutter":
        return own if "bleed" in given else replace(own, bleed=own.bleed or _CUTTER_BLEED)
    usual = PrintOptions(paper=own.paper, bleed=STANDARD_BLEED * (target == "printshop"))
    return replace(usual, **{key: getattr(own, key) for key in printing})


def _maker(
    game: Game, target: str, service: Service | None, options: PrintOptions, given: Mapping[str, Any]
) -> Maker:
    """Reads the target's own options, so that a wrong one is refused before any work is done."""
    profile = _profile(given["icc"]) if "icc" in given else None
    if service:
        from pnp.targets.booklet import booklet_named
        from pnp.targets.service import service_files

        if "booklet" in given and game.rulebook is None:
            raise OptionError(f"--booklet: {game.name} has no rulebook")
        booklet = booklet_named(service, given["booklet"]) if "booklet" in given else None
        return partial(service_files, service=service, booklet=booklet, profile=profile)
    if target == "printshop":
        from pnp.targets.printshop import Press, printshop_files

        press = Press(profile, given.get("ink_limit", _USUAL_INK_LIMIT))
        return partial(printshop_files, press=press if given.keys() & {"cmyk", "icc", "ink_limit"} else None)
    if target == "cutter":
        return _cutter_maker(game, options, given)
    if target == "tts":
        from pnp.targets.tts.save import tts_files

        return partial(tts_files, base_url=_base_url(given["base_url"]) if "base_url" in given else None)
    return _playtest_files


def _cutter_maker(game: Game, options: PrintOptions, given: Mapping[str, Any]) -> Maker:
    from pnp.targets.cutter import Pens, cutter_files, takes_paper

    machines = cutters(game.source.home)
    if (name := given.get("machine")) is not None:
        if name not in machines:
            raise OptionError(f"--machine: there is no machine '{name}'; {suggest(name, machines)}")
        machines = {name: machines[name]}
        if not takes_paper(machines[name], options):
            raise OptionError(
                f"--paper: the area of {name} is known only on {' and '.join(machines[name].areas)}"
            )
    pens = Pens(**{pen: _color(f"{pen}_color", given) for pen in Pens._fields if f"{pen}_color" in given})
    if pens.cut[:3] == pens.score[:3]:
        raise OptionError(
            f"--cut-color and --score-color are both {pens.cut.hex}, so folds would be cut through"
        )
    return partial(cutter_files, cutters=list(machines.values()), pens=pens)


def _color(key: str, given: Mapping[str, Any]) -> Color:
    try:
        return parse_color(given[key])
    except ValueError as problem:
        raise OptionError(f"{_flags([key])}: {problem}") from None


def _profile(path: str | Path) -> bytes:
    from pnp.render.separation import Separator

    file = Path(path)
    try:
        if not file.is_file() or file.stat().st_size > limits.ART_BYTES:
            raise OptionError(f"--icc: there is no profile at '{path}'; give the press's .icc file")
        profile = file.read_bytes()
    except OSError as problem:
        raise OptionError(f"--icc: '{path}' cannot be read: {problem.strerror}") from None
    Separator(profile, _USUAL_INK_LIMIT)  # refuses a profile that is of no use
    return profile


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or any(sign in url for sign in "?# \n"):
        raise OptionError(
            f"--base-url: '{url}' is not a folder's web address, such as https://example.com/game"
        )
    return url


def _playtest_files(job: Job) -> Iterator[File]:
    from pnp.targets.playtest import playtest_zip

    game, files, sheets = job.game, {}, []
    for name in ("a4", "letter"):
        kit = Kit(game, replace(job.options, paper=paper_of(name, game.source.home)), job.painter)
        if kit.imposition.sheets:
            files[f"{name}/sheets.pdf"] = sheets_pdf(kit.imposition, job.progress)
        files[f"{name}/guide.pdf"] = kit.guide_pdf()
        for file, data in kit.rulebook_files(job.rulebook) if job.rulebook else ():
            files[file if file.endswith(".html") else f"{name}/{file}"] = data
        job.findings += kit.findings
        sheets.append(f"{plural(len(kit.imposition.sheets), 'sheet')} of {kit.options.paper.name}")
    if not game.version:
        message = "the game has no `version`, so testers cannot say which one they played; add one"
        job.findings.append(Finding("warning", "no-version", message, game.lines.get("title")))
    name, data = playtest_zip(game, files.items())
    job.summary = f"{name}, with {' or '.join(sheets)}"
    yield name, data
