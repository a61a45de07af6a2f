"""Pages as a vector PDF at true size."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from pnp.display.drawing import Page
from pnp.model.geometry import POINT, Area
from pnp.model.printing import Flip
from pnp.render.numbers import decimal, number
from pnp.render.pdf.file import Entries, PdfFile, Value, pdf_text
from pnp.render.pdf.inks import SCREEN_INKS, Inks
from pnp.render.pdf.links import Links
from pnp.render.pdf.page_streams import page_streams
from pnp.render.pdf.resources import Resources

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def pdf_bytes(
    pages: Iterable[Page], *, title: str, duplex: Flip | None = None, inks: Inks = SCREEN_INKS
) -> bytes:
    return b"".join(pdf_parts(pages, title=title, duplex=duplex, inks=inks))


def pdf_parts(
    pages: Iterable[Page],
    *,
    title: str,
    duplex: Flip | None = None,
    inks: Inks = SCREEN_INKS,
    helpers: int = 0,
    progress: Callable[[int], None] | None = None,
) -> Iterator[bytes]:
    """The file in parts, with one photograph in memory at a time.

    `duplex` presets the print dialog, in the viewers that support it. `progress` is told how many pages
    are written.
    """
    file = PdfFile()
    catalog = write_pages(file, pages, inks, helpers, progress)
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if duplex:
        preferences["Duplex"] = _DUPLEX[duplex]
    return file.finish({**catalog, "ViewerPreferences": preferences}, document_info(title), (1, 7))


def document_info(title: str) -> Entries:
    return {"Title": pdf_text(title), "Creator": "(pnp)", "Producer": "(pnp with ReportLab)"}


def write_pages(
    file: PdfFile,
    pages: Iterable[Page],
    inks: Inks,
    helpers: int = 0,
    progress: Callable[[int], None] | None = None,
) -> Entries:
    """Write each page as it comes, then the fonts. Returns the catalog's entries for them."""
    resources = Resources(file)
    tree = file.reserve()
    written: list[str] = []
    bookmarks: list[tuple[str, Value]] = []
    links = Links()
    with closing(page_streams(pages, resources, inks, helpers)) as streams:
        for page, stream in streams:
            if progress:
                progress(len(written))
            contents = file.stream(stream.deflated, {"Filter": "/FlateDecode"})
            body = {"Contents": contents, "Resources": stream.resources, **links.annotations(page)}
            written.append(file.add({"Type": "/Page", "Parent": tree, **_boxes(page), **body}))
            links.add_anchors(page, written[-1])
            for title, down in page.bookmarks:
                bookmarks.append(
                    (title, [written[-1], "/XYZ", 0, number((page.height - down) / POINT), "null"])
                )
    if not written:
        raise ValueError("a PDF needs at least one page")
    file.fill(tree, {"Type": "/Pages", "Kids": written, "Count": len(written)})
    for font in resources.fonts.values():
        font.embed()
    outline = {"Outlines": _outline(file, bookmarks)} if bookmarks else {}
    return {"Pages": tree, **outline, **links.catalog(written[0])}


def _boxes(page: Page) -> Entries:
    def box(area: Area) -> str:
        edges = (area.x, page.height - area.bottom, area.right, page.height - area.y)
        return f"[{' '.join(decimal(edge / POINT, 3) for edge in edges)}]"

    areas = {"MediaBox": Area(0, 0, page.width, page.height), "TrimBox": page.trim, "BleedBox": page.bleed}
    return {name: box(area) for name, area in areas.items() if area}


def _outline(file: PdfFile, bookmarks: list[tuple[str, Value]]) -> str:
    root = file.reserve()
    nodes = [file.reserve() for _ in bookmarks]
    for index, (title, place) in enumerate(bookmarks):
        entries: dict[str, Value] = {"Title": pdf_text(title), "Parent": root, "Dest": place}
        if index:
            entries["Prev"] = nodes[index - 1]
        if index + 1 < len(nodes):
            entries["Next"] = nodes[index + 1]
        file.fill(nodes[index], entries)
    file.fill(root, {"Type": "/Outlines", "First": nodes[0], "Last": nodes[-1], "Count": len(nodes)})
    return root
