"""The files of a kit to print at home: sheets, guide, rulebook and pictures."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from pnp.documents.guide import compose_guide
from pnp.documents.layout.pagination import paginate
from pnp.documents.printer_check import duplex_test
from pnp.draw.cutouts import cutouts
from pnp.draw.groundwork import FacesAhead
from pnp.draw.painter import Painter
from pnp.model.filenames import File, FileNames
from pnp.model.findings import Finding, plural
from pnp.model.game import Game, Piece
from pnp.model.geometry import STANDARD_BLEED
from pnp.model.printing import PrintOptions
from pnp.model.progress import Progress, begin, counted
from pnp.playtest.workers import cores
from pnp.render.pdf.writer import pdf_bytes, pdf_parts
from pnp.sheets.imposition import Imposition, impose
from pnp.sheets.sorting import Stack
from pnp.spec.printer import option_warnings
from pnp.spec.words import words_of

if TYPE_CHECKING:
    from pnp.documents.document import Document

_PAGES_A_HELPER = 8  # with fewer, starting it costs more than it saves


def painter_for(options: PrintOptions) -> Painter:
    return Painter(ink=options.ink, bleed=max(STANDARD_BLEED, options.bleed))


def drawing_faces(
    faces: FacesAhead, painter: Painter, progress: Progress | None
) -> AbstractContextManager[None]:
    """Fills the painter's cache for the checks and the writers, with a progress report."""
    return painter.drawing(counted(progress, "Drawing", faces, len(faces.faces)))


def _stacks_of(game: Game, pieces: Iterable[Piece], painter: Painter) -> list[Stack]:
    return [
        Stack(cutout, piece.count, game.components[piece.component].material)
        for piece in pieces
        for cutout in cutouts(piece, painter)
    ]


def sheets_pdf(imposition: Imposition, progress: Progress | None = None) -> bytes:
    return b"".join(sheets_pdf_parts(imposition, progress))


def sheets_pdf_parts(
    imposition: Imposition, progress: Progress | None = None, helpers: int = 0
) -> Iterator[bytes]:
    pages = list(imposition.pages())
    return pdf_parts(
        pages,
        title=imposition.title,
        duplex=imposition.options.flip if imposition.duplex else None,
        helpers=helpers,
        progress=progress and (lambda done: progress("Writing the PDF", done, len(pages))),
    )


def sheets_summary(pieces: int, imposition: Imposition) -> str:
    options = imposition.options
    sides = f", two-sided, flip on the {options.flip} edge" if imposition.duplex else ""
    sheets = plural(len(imposition.sheets), "sheet")
    return f"{plural(pieces, 'piece')} on {sheets} of {options.paper.name}{sides}"


class Kit:
    """A game laid out for one printer. Each method makes some of its files; none writes."""

    def __init__(
        self,
        game: Game,
        options: PrintOptions,
        painter: Painter,
        pieces: Sequence[Piece] | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.game = game
        self.options = options
        self.painter = painter
        self.pieces = list(game.printed_pieces()) if pieces is None else pieces
        self.imposition: Imposition = impose(
            _stacks_of(game, self.pieces, painter),
            options,
            title=game.full_title,
            components=game.components,
            words=game.words,
        )
        self.findings: list[Finding] = [
            *option_warnings(options),
            *game.ignored.remaining(self.imposition.findings),
        ]
        self._progress = progress

    @contextmanager
    def sheets_svg(self, jobs: int | None) -> Iterator[Iterator[File]]:
        """Other cores start on the files at once, so they are best read after some other work."""
        from pnp.draw.forked import mapped_ahead
        from pnp.render.svg.writer import LinkedSvg, linked_svg, svg_files

        count, maker = self.imposition.page_count, self.imposition.page_maker()

        def write(index: int) -> LinkedSvg:
            return linked_svg(self.imposition.page(index, maker))

        with mapped_ahead(
            write, range(count), min((jobs or cores()) - 1, count // _PAGES_A_HELPER), batch=1
        ) as svgs:
            files = svg_files(counted(self._progress, "Writing SVG sheets", svgs, count), count)
            yield ((f"sheets/{name}", data) for name, data in files)

    def sheets_eps(self) -> Iterator[File]:
        from pnp.render.eps import eps_files

        count = self.imposition.page_count
        pages = counted(self._progress, "Writing EPS sheets", self.imposition.pages(), count)
        for name, data in eps_files(pages, count=count):
            yield f"eps/{name}", data

    def guide_pdf(self) -> bytes:
        guide = compose_guide(self.game, self.imposition, self.options, self.painter)
        self.findings += guide.findings
        test = duplex_test(self.imposition, words_of(self.game), bold=guide.look.bold)
        # The test must begin a sheet, for a reader who prints the whole guide on both sides.
        pages = [*paginate(guide, self.options.paper, multiple=2 if test else 1), *test]
        return pdf_bytes(pages, title=guide.title, duplex=self.options.flip if test else None)

    def rulebook_files(self, rulebook: "Document") -> Iterator[File]:
        from pnp.render.html.writer import html_bytes

        begin(self._progress, "Writing the rulebook")
        yield (
            "rulebook.pdf",
            pdf_bytes(paginate(rulebook, rulebook.paper or self.options.paper), title=rulebook.title),
        )
        if self.game.rulebook and self.game.rulebook.booklet:
            from pnp.documents.layout.folding import folded_booklet

            sides = folded_booklet(rulebook, self.options.paper)
            yield "rulebook-booklet.pdf", pdf_bytes(sides, title=rulebook.title, duplex="short")
        yield "rulebook.html", html_bytes(rulebook)

    def pictures(self, jobs: int | None) -> Iterator[File]:
        """Each distinct face once, named after the first piece that has it."""
        from pnp.render.face_pages import face_page
        from pnp.render.png import png_files

        names, faces = FileNames(), {}
        for piece in self.pieces:
            for role, face in piece.faces.items():
                if face not in faces:
                    words = dict.fromkeys((piece.component, piece.key[:50], role))
                    faces[face] = names.claim("-".join(words), ".png")
        pages = [face_page(self.painter.face(face), clip_to_cut=face.shape.name != "rect") for face in faces]
        images = counted(self._progress, "Writing PNGs", png_files(pages, jobs=jobs or cores()), len(pages))
        for name, data in zip(faces.values(), images, strict=True):
            yield f"png/{name}", data
