"""Pages as Encapsulated PostScript, which cairosvg makes from their SVG."""

import re
from collections.abc import Iterable, Iterator

from pnp.display.drawing import Page
from pnp.display.flatten import flatten
from pnp.model.findings import OptionError
from pnp.render.png import ScreenRasteriser
from pnp.render.svg.writer import sheet_name, svg_bytes

_INSTALL = (
    "install it (Debian or Ubuntu: sudo apt install libcairo2; Fedora: sudo dnf install cairo; macOS: "
    "brew install cairo; Windows: the GTK 3 runtime, or conda install cairo), or use --format pdf"
)
_DATE = re.compile(rb"(?m)^%%CreationDate: .*\n")


def require_cairo() -> None:
    try:
        import cairosvg  # noqa: F401
    except (ImportError, OSError):
        raise OptionError(f"--format eps needs the cairo library; {_INSTALL}") from None


def eps_files(pages: Iterable[Page], *, count: int) -> Iterator[tuple[str, bytes]]:
    """`sheet-001.eps` and so on. PostScript has no transparency, so each page is flattened first."""
    import cairosvg

    rasteriser = ScreenRasteriser()
    for number, page in enumerate(pages, 1):
        eps = cairosvg.svg2eps(bytestring=svg_bytes(flatten(page, rasteriser)))
        yield f"{sheet_name(number, count)}.eps", _DATE.sub(b"", eps, 1)
