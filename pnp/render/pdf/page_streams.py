"""The content stream of each page. Other cores write those that need nothing new in the file.

Only this process adds fonts, glyphs and pictures, in the order of the pages. So the file does not depend on
how many cores there are.
"""

import zlib
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.display.drawing import Page
from pnp.model.geometry import POINT, Matrix
from pnp.render.numbers import matrix_numbers
from pnp.render.pdf.content import Content
from pnp.render.pdf.dielines import DiePage
from pnp.render.pdf.file import Entries
from pnp.render.pdf.inks import Inks
from pnp.render.pdf.resources import NewResourceError, Resources

_SETTLED = 6  # after this many pages in a row that add nothing, most later ones will add nothing either
_PAGES_A_HELPER = 40  # with fewer, starting it costs more than it saves
_PAGES_A_TASK = 4


class PageStream(NamedTuple):
    deflated: bytes
    resources: Entries


def page_streams(
    pages: Iterable[Page], resources: Resources, inks: Inks, helpers: int
) -> Generator[tuple[Page, PageStream]]:
    """Pages that come one at a time are not kept, and get no helpers."""
    if not isinstance(pages, Sequence):
        for page in pages:
            resources.expect(page.items)
            yield page, _stream(page, resources, inks)
        return
    resources.expect([item for page in pages for item in page.items])
    done = last_addition = 0
    while done < len(pages) and done - last_addition < _SETTLED:
        additions = resources.additions
        yield pages[done], _stream(pages[done], resources, inks)
        done += 1
        if resources.additions > additions:
            last_addition = done
    yield from _shared_out(pages[done:], resources, inks, helpers)


def _shared_out(
    pages: Sequence[Page], resources: Resources, inks: Inks, helpers: int
) -> Iterator[tuple[Page, PageStream]]:
    if (helpers := min(helpers, len(pages) // _PAGES_A_HELPER)) < 1:
        yield from ((page, _stream(page, resources, inks)) for page in pages)
        return
    from pnp.draw.forked import mapped_ahead

    def with_nothing_new(page: Page) -> PageStream | None:
        with suppress(NewResourceError), resources.sealed():
            return _stream(page, resources, inks)
        return None

    with mapped_ahead(with_nothing_new, pages, helpers, batch=_PAGES_A_TASK) as streams:
        for page, stream in zip(pages, streams, strict=True):
            yield page, stream or _stream(page, resources, inks)


def _stream(page: Page, resources: Resources, inks: Inks) -> PageStream:
    content = Content(resources, inks)
    to_points = Matrix(1 / POINT, 0.0, 0.0, -1 / POINT, 0.0, page.height / POINT)
    content.write(f"q {matrix_numbers(to_points)} cm\n")
    content.draw(page.items, None)
    for line in page.dielines if isinstance(page, DiePage) else ():
        content.dieline(line)
    content.write("Q\n")
    return PageStream(zlib.compress(content.data()), content.used)
