"""PDFs for any print shop: a page for each side, with page boxes and crop marks, and separate cut lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Drawing, Group, Item, Page, PathItem
from pnp.draw.cutouts import cutouts
from pnp.model.colors import BLACK
from pnp.model.filenames import File, FileNames
from pnp.model.findings import plural
from pnp.model.game import Component, Piece
from pnp.model.geometry import POINT, Area, mirror_x, path_bounds, rectangle, transformed, translation
from pnp.render.pdf.dielines import Dieline, DiePage
from pnp.render.pdf.writer import pdf_bytes
from pnp.sheets.marks import lines_path
from pnp.sheets.pages import MATERIAL_NAMES
from pnp.sheets.strip import shortened
from pnp.targets.bleed import check_bleed
from pnp.targets.job import Job, millimetres
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.binding import bound_pages
from pnp.targets.shared.nesting import with_bleed
from pnp.targets.shared.order import Order, OrderLine, order_files
from pnp.targets.shared.proof import Proof
from pnp.text.typeset import label

_CROP_MARK = 5.0
_STAND_OFF = 1.0  # between a crop mark and the bleed
_BORDER = 10.0  # of paper past the bleed
_SIGNATURE = 4  # the pages of one folded sheet
_CREASE = (1.0, 0.0, 0.0, 0.0)


class Press(NamedTuple):
    profile: bytes | None
    ink_limit: int


def printshop_files(job: Job, press: Press | None) -> Iterator[File]:
    if bleed := job.options.bleed:
        check_bleed(job)
    order, proof = Order("a print shop", ("Part", "Trim and stock", "How many", "Files")), Proof()
    order.steps += _steps(bleed, press)
    names = FileNames("order.pdf", "proof.pdf", "cut-lines")
    planned: list[tuple[str, list[Page]]] = []
    for component, pieces in job.by_component():
        name = names.claim(component.name, ".pdf")
        pages, dies = _component(job, component, pieces, name, order, proof)
        planned += (name, pages), (f"cut-lines/{name}", dies)
    if job.rulebook:
        name, paper = names.claim("rulebook", ".pdf"), job.rulebook.paper or job.options.paper
        pages = bound_pages(job, job.rulebook, paper, _SIGNATURE)
        sides = [
            _side(_leaf(page), bleed, f"rulebook · page {number}") for number, page in enumerate(pages, 1)
        ]
        planned.append((name, [side.page for side in sides]))
        for number, side in enumerate(sides, 1):
            proof.add("Rulebook", side, f"page {number}")
        stock = (
            f"{paper.name}, in reading order" + ", bound on the right" * job.rulebook.is_bound_on_the_right()
        )
        order.rows.append(("Rulebook", stock, f"1, of {len(pages)} pages", name))
        order.lines.append(OrderLine("(rulebook)", f"{len(pages)} pages", paper.name, 1, name))
    order.add_stock(job.stock())
    write: Callable[..., bytes] = pdf_bytes
    if press:
        from pnp.render.pdf.pdfx import pdfx_bytes
        from pnp.targets.ink import check_ink

        write = partial(pdfx_bytes, profile=press.profile, ink_limit=press.ink_limit)
        check_ink(job, press.profile, press.ink_limit, job.game.components)
    job.summary = (
        f"{plural(sum(piece.count for piece in job.pieces), 'piece')} in {plural(len(order.rows), 'PDF')}"
    )
    for name, pages in planned:
        yield name, write(job.counted(f"Writing {name}", pages, len(pages)), title=f"{job.title}: {name}")
    yield from proof.file(job, order.vendor)
    yield from order_files(job, order)


def _steps(bleed: float, press: Press | None) -> list[str]:
    colour = "The files are RGB (sRGB); export with --cmyk for PDF/X."
    if press:
        condition = "the embedded profile" if press.profile else "SWOP (CGATS TR 001)"
        colour = (
            f"The files are PDF/X-1a:2003, separated for {condition}, with at most {press.ink_limit}% ink."
        )
    return [
        "Give the shop this folder. Each page is one side of one design at true size, "
        f"with {bleed:.3g} mm of bleed, trim and bleed boxes, and crop marks.",
        "Each design appears once. The number of copies is at the foot of its page, and in order.csv.",
        "In a two-sided file each front is followed by its back, "
        "which is upright when the piece is turned like a book's page.",
        "cut-lines/ has a file of the same name and pages, with cuts in the spot colour CutContour "
        "and folds in the spot colour Crease. These lines are not to be printed.",
        colour,
    ]


def _component(
    job: Job, component: Component, pieces: Sequence[Piece], name: str, order: Order, proof: Proof
) -> tuple[list[Page], list[Page]]:
    parts = [cutout for piece in pieces for cutout in cutouts(piece, job.painter)]
    two_sided = any(cutout.back for cutout in parts)
    pages: list[Page] = []
    dies: list[Page] = []
    for cutout in parts:
        piece, front, key = cutout.piece, cutout.front, cutout.key
        places = []
        for side, drawing in {"front": front, **({"back": _back(cutout)} if two_sided else {})}.items():
            artwork = _side(drawing, job.options.bleed, f"{piece.count} × {side} · {key}")
            pages.append(artwork.page)
            dies.append(_die_page(artwork))
            places.append(f"{name}, page {len(pages)}")
            if side == "front" or cutout.back:
                proof.add(component.title, artwork, f"{key}, {side} ×{piece.count}")
        size = _trim_size(front)
        order.lines.append(
            OrderLine(
                component.name, key, size, piece.count, places[0], "".join(places[1:]), f"cut-lines/{name}"
            )
        )
    designs = f", of {len(pieces)} designs" if len(pieces) > 1 else ""
    total = f"{sum(piece.count for piece in pieces):,}{designs}"
    order.rows.append((component.title, ", ".join(_facts(component, parts)), total, name))
    order.to_build += pieces
    return pages, dies


def _facts(component: Component, parts: Sequence[Cutout]) -> Iterator[str]:
    """What a shop needs to know to give a quote."""
    sizes = dict.fromkeys(_trim_size(cutout.front) for cutout in parts)
    yield " and ".join(sizes) if len(sizes) < 3 else "several sizes"
    yield MATERIAL_NAMES[component.material]
    yield "two sides" if any(cutout.back for cutout in parts) else "one side"
    if not all(cutout.front.rectangular for cutout in parts):
        yield "die cut"
    if any(cutout.front.folds for cutout in parts):
        yield "creased"


def _trim_size(drawing: Drawing) -> str:
    trim = path_bounds(drawing.cut)
    return millimetres(trim.width, trim.height)


def _back(cutout: Cutout) -> Drawing:
    front = cutout.front
    mirror = mirror_x(front.width)
    return cutout.back or replace(front, items=(), notes=(), cut=transformed(front.cut, mirror), safe=())


def _leaf(page: Page) -> Drawing:
    area = Area(0.0, 0.0, page.width, page.height)
    return Drawing(
        page.width,
        page.height,
        page.items,
        rectangle(area),
        safe=rectangle(area.grown(-5.0)),
        rectangular=True,
    )


def _side(drawing: Drawing, bleed: float, words: str) -> Artwork:
    margin = bleed + _BORDER
    home, width, height = translation(margin, margin), drawing.width + 2 * margin, drawing.height + 2 * margin
    trim = path_bounds(transformed(drawing.cut, home))
    clear = Area(margin, margin, drawing.width, drawing.height).grown(bleed + _STAND_OFF)
    outer = clear.grown(_CROP_MARK)
    marks = [
        ((x, a), (x, b))
        for x in (trim.x, trim.right)
        for a, b in ((outer.y, clear.y), (clear.bottom, outer.bottom))
    ]
    marks += [
        ((a, y), (b, y))
        for y in (trim.y, trim.bottom)
        for a, b in ((outer.x, clear.x), (clear.right, outer.right))
    ]
    items: list[Item] = [with_bleed(drawing, home, bleed), Group(drawing.notes, home)]
    items += (
        PathItem(lines_path(marks), stroke=BLACK, width=0.25 * POINT),
        *label(shortened(words, width - 2), 1.0, height - 1.0, 6.0),
    )
    page = Page(width, height, tuple(items), trim=trim, bleed=trim.grown(bleed))
    return Artwork(
        page,
        *(
            transformed(path, home)
            for path in (drawing.cut + drawing.inner_cuts, drawing.safe, drawing.folds)
        ),
    )


def _die_page(artwork: Artwork) -> DiePage:
    page = artwork.page
    creases = (Dieline(artwork.folds, "Crease", _CREASE),) if artwork.folds else ()
    return DiePage(
        page.width,
        page.height,
        (),
        trim=page.trim,
        bleed=page.bleed,
        dielines=(Dieline(artwork.trim), *creases),
    )
