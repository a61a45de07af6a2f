"""The proof: every printed side, with its trim and safe lines drawn over it."""

from collections.abc import Iterator

from pnp.display.drawing import Drawing, Group, Item, PathItem
from pnp.documents.document import Block, Gallery, Heading, Paragraph, Picture, Text
from pnp.model.colors import WHITE, Color
from pnp.model.filenames import File
from pnp.model.geometry import Area, rectangle
from pnp.targets.job import Job
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.order import document_pdf

_TRIM, _SAFE, _FOLD = Color(0xE6, 0x00, 0x7E), Color(0x00, 0x8F, 0xD5), Color(0x1B, 0x8A, 0x3C)
_EDGE = Color(0x99, 0x99, 0x99)
_SMALLEST, _CARD, _WIDEST, _TALLEST = 26.0, 55.0, 172.0, 170.0  # millimetres on the page
_LARGE = 130.0  # a side longer than this is shown by its own size, not as a card
_LONGEST_CAPTION = 60


class Proof:
    def __init__(self) -> None:
        self._sections: dict[str, dict[Artwork, list[str]]] = {}

    def add(self, section: str, artwork: Artwork, caption: str) -> None:
        """A side that several pieces share is shown once."""
        self._sections.setdefault(section, {}).setdefault(artwork, []).append(caption)

    def file(self, job: Job, vendor: str) -> Iterator[File]:
        if not self._sections:
            return
        key = (
            Text("Solid pink", bold=True, color=_TRIM),
            Text(" is the trim line: everything outside it is cut away. "),
            Text("Dashed blue", bold=True, color=_SAFE),
            Text(" is the safe line: anything outside it may be lost if the cut is slightly off. "),
            Text("Dotted green", bold=True, color=_FOLD),
            Text(
                " is a fold. Each side is the same way up as in its file, and is not shown at its true size."
            ),
        )
        blocks: list[Block] = [Paragraph(key)]
        for section, sides in self._sections.items():
            blocks += Heading(3, (Text(section),)), Gallery(tuple(_picture(*side) for side in sides.items()))
        yield "proof.pdf", document_pdf(job, f"Proof · {vendor}", blocks)


def _picture(artwork: Artwork, captions: list[str]) -> Picture:
    page = artwork.page
    whole = Area(0.0, 0.0, page.width, page.height)
    width = min(max(page.width * 1.2, _SMALLEST), _CARD)
    if max(page.width, page.height) > _LARGE:
        width = max(page.width * 0.6, _SMALLEST)
    width = min(width, _WIDEST, _TALLEST * page.width / page.height)
    pen = 0.16 * page.width / width
    lines: list[Item] = [PathItem(rectangle(whole), stroke=_EDGE, width=pen)]
    for path, color, dash in (
        (artwork.safe, _SAFE, (5 * pen, 3 * pen)),
        (artwork.folds, _FOLD, (pen, 2 * pen)),
        (artwork.trim, _TRIM, ()),
    ):
        if path:
            lines.append(PathItem(path, stroke=WHITE, width=1.8 * pen, dash=dash, join="round"))
            lines.append(PathItem(path, stroke=color, width=pen, dash=dash, join="round"))
    drawing = Drawing(page.width, page.height, (Group((*page.items, *lines), clip=rectangle(whole)),))
    caption = captions[0]
    if len(caption) > _LONGEST_CAPTION:
        caption = f"{caption[: _LONGEST_CAPTION - 20]}…{caption[-19:]}"
    caption += f", and {len(captions) - 1} alike" * (len(captions) > 1)
    return Picture(drawing, caption, width, (Text(caption),), sized=True)
