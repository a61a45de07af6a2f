"""Links in a PDF: to the web, and to places on its own pages."""

from urllib.parse import quote, unquote

from pnp.display.drawing import Page
from pnp.model.geometry import POINT
from pnp.render.numbers import number
from pnp.render.pdf.file import Entries, Value


class Links:
    """A link names its destination, since it may lead to a page that has not been written yet."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # by anchor
        self._places: dict[str, Value] = {}  # by name

    def annotations(self, page: Page) -> Entries:
        links: list[Value] = []
        for target, area in page.links:
            edges = (area.x, page.height - area.bottom, area.right, page.height - area.y)
            link: dict[str, Value] = {"Type": "/Annot", "Subtype": "/Link", "Border": [0, 0, 0]}
            link["Rect"] = [number(edge / POINT) for edge in edges]
            if target.startswith("#"):
                link["Dest"] = f"/{self._name(unquote(target[1:]))}"
            else:
                address = quote(target, safe="/:?#[]@!$&'*+,;=%", errors="replace")
                link["A"] = {"S": "/URI", "URI": f"({address})"}
            links.append(link)
        return {"Annots": links} if links else {}

    def add_anchors(self, page: Page, reference: str) -> None:
        for anchor, area in page.anchors:
            place: Value = [reference, "/XYZ", "null", number((page.height - area.y) / POINT + 12), "null"]
            self._places.setdefault(self._name(anchor), place)

    def catalog(self, first_page: str) -> Entries:
        top: Value = [first_page, "/Fit"]
        return (
            {"Dests": {name: self._places.get(name, top) for name in self._names.values()}}
            if self._names
            else {}
        )

    def _name(self, anchor: str) -> str:
        return self._names.setdefault(anchor, f"D{len(self._names)}")
