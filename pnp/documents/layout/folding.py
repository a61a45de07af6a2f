"""A booklet to fold at home: two pages on each side of a sheet, in the order that nests."""

from collections.abc import Iterator

from pnp.display.drawing import Group, Item, Page, PathItem
from pnp.documents.document import Document
from pnp.documents.layout.pagination import paginate
from pnp.documents.look import QUIET_INK
from pnp.model.geometry import Area, rectangle, translation
from pnp.model.printing import Paper

_WORTH_TRIMMING = 3.0  # millimetres of spare paper at an edge
_TRIM_LINE = 0.2


def folded_booklet(document: Document, sheet: Paper) -> Iterator[Page]:
    """Print it on both sides, turning on the short edge. A smaller book keeps its size, against the fold."""
    width, height = max(sheet.width, sheet.height), min(sheet.width, sheet.height)
    own = document.paper
    fits = own is not None and own.width <= width / 2 + 0.5 and own.height <= height + 0.5
    paper = own if own and fits else Paper(f"half of {sheet.name}", width / 2, height)
    pages = paginate(document, paper, multiple=4)
    clip, top = rectangle(Area(0.0, 0.0, paper.width, paper.height)), (height - paper.height) / 2
    spread = Area(width / 2 - paper.width, top, 2 * paper.width, paper.height)
    opens_leftwards = document.is_bound_on_the_right()
    for side in range(len(pages) // 2):
        pair = (pages[side], pages[-1 - side])
        left, right = pair if side % 2 != opens_leftwards else pair[::-1]
        places = ((left, spread.x), (right, width / 2))
        items: list[Item] = [Group(page.items, translation(x, top), clip) for page, x in places]
        if side == 0 and max(spread.x, spread.y) > _WORTH_TRIMMING:  # the outside of the folded book
            items.append(PathItem(rectangle(spread.grown(_TRIM_LINE / 2)), None, QUIET_INK, _TRIM_LINE))
        yield Page(width, height, tuple(items))
