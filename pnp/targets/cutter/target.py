"""The target `cutter`."""

from functools import partial

from pnp.model.colors import Color, parse_color
from pnp.model.findings import OptionError, suggest
from pnp.targets.cutter.machines import Cutter, cutters
from pnp.targets.target import FileMaker, Option, Request, Target

MACHINE: Option[str | None] = Option(
    "machine", "NAME", "the cutting machine: cricut, silhouette or laser", str, None, "all"
)
CUT_COLOR = Option(
    "cut_color", "COLOR", "the colour of the lines to cut", parse_color, Color(255, 0, 0), "red"
)
SCORE_COLOR = Option(
    "score_color", "COLOR", "the colour of the lines to score", parse_color, Color(0, 0, 255), "blue"
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.cutter.sheets import Pens, cutter_files

    machines, pens = _machines(request), Pens(request[CUT_COLOR], request[SCORE_COLOR])
    if pens.cut[:3] == pens.score[:3]:
        raise OptionError(
            f"--cut-color and --score-color are both {pens.cut.hex}, so folds would be cut through; give "
            "them different colours"
        )
    return partial(cutter_files, cutters=machines, pens=pens)


def _machines(request: Request) -> list[Cutter]:
    known, name = cutters(request.game.source.home), request[MACHINE]
    if name is None:
        return list(known.values())
    if name not in known:
        raise OptionError(f"--machine: there is no machine '{name}'; {suggest(name, known)}")
    if not known[name].takes(request.printing.paper):
        raise OptionError(
            f"--paper: pnp knows the cutting area of {name} only for {' and '.join(known[name].areas)}"
        )
    return [known[name]]


CUTTER = Target(
    name="cutter",
    help="Sheets with matching cut files, for a Cricut, a Silhouette or a laser",
    prepare=_prepare,
    options=(MACHINE, CUT_COLOR, SCORE_COLOR),
    print_keys=("paper", "margin", "flip", "back_offset", "bleed", "ink"),
    printed_at_home=True,
    default_bleed=1.5,
)
