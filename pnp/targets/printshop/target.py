"""The target `printshop`."""

from functools import partial

from pnp.model.geometry import STANDARD_BLEED
from pnp.targets.shared.press import ICC, USUAL_INK_LIMIT
from pnp.targets.target import FileMaker, Option, Request, Target, whole_number

CMYK = Option("cmyk", None, "write PDF/X-1a in CMYK", bool, False)
INK_LIMIT = Option(
    "ink_limit",
    "PERCENT",
    "the limit on total ink coverage",
    whole_number(100, 400),
    USUAL_INK_LIMIT,
    f"{USUAL_INK_LIMIT}",
)


def _prepare(request: Request) -> FileMaker:
    from pnp.targets.printshop.pdfs import Press, printshop_files

    for_press = any(option in request for option in (CMYK, ICC, INK_LIMIT))
    return partial(printshop_files, press=Press(request[ICC], request[INK_LIMIT]) if for_press else None)


PRINTSHOP = Target(
    name="printshop",
    help="PDFs with bleed, crop marks and cut lines, for any printer",
    prepare=_prepare,
    options=(CMYK, ICC, INK_LIMIT),
    print_keys=("paper", "bleed"),
    default_bleed=STANDARD_BLEED,
)
