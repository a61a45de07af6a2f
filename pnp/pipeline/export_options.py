"""Which options each export target takes, and what it makes of them. A target is imported once chosen."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from msgspec.structs import replace

from pnp.model import limits
from pnp.model.colors import Color, parse_color
from pnp.model.filenames import File
from pnp.model.findings import OptionError, suggest
from pnp.model.game import Game
from pnp.model.geometry import STANDARD_BLEED
from pnp.model.printing import PRINT_KEYS, PrintOptions
from pnp.spec.printer import print_options
from pnp.targets.catalogue import Service, cutters
from pnp.targets.job import Job

Maker = Callable[[Job], Iterable[File]]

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


def refuse_unused(target: str, service: Service | None, keys: Iterable[str]) -> None:
    takes = _TAKES.get(target, ("only", "paper"))
    if service and service.files == "pdfx":
        takes += ("icc",)
    if service and service.made_for("booklet"):
        takes += ("booklet",)
    if unused := [key for key in keys if key not in takes]:
        raise OptionError(f"{target} has no use for {_flags(unused)}; it takes {_flags(takes)}")


def _flags(keys: Iterable[str]) -> str:
    return ", ".join(f"--{key.replace('_', '-')}" for key in keys)


def print_options_for(game: Game, target: str, given: Mapping[str, Any]) -> PrintOptions:
    """printer.yaml describes the designer's own printer, on which only a cutter's sheets are printed."""
    printing = {key: given[key] for key in PRINT_KEYS if key in given}
    own = print_options(game.source.home, printing)
    if target == "cutter":
        return own if "bleed" in given else replace(own, bleed=own.bleed or _CUTTER_BLEED)
    usual = PrintOptions(paper=own.paper, bleed=STANDARD_BLEED if target == "printshop" else 0.0)
    return replace(usual, **{key: getattr(own, key) for key in printing})


def maker_for(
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
    from pnp.pipeline.tester_kit import tester_files

    return tester_files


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
    from pnp.render.pdf.separation import Separator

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
