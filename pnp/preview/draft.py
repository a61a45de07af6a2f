"""One successfully loaded version of a game. Everything but its list of pieces is made on demand."""

import re
import time
from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from pnp.checks.suite import Verdict, run_checks
from pnp.display.drawing import Page
from pnp.documents.guide import compose_guide
from pnp.documents.layout.pagination import paginate
from pnp.model.faces import Face
from pnp.model.findings import Finding, GameError, has_errors, plural
from pnp.model.game import Game
from pnp.model.printing import Paper, PrintOptions
from pnp.preview.painting import LastingPainter, content_name
from pnp.preview.pictures import Pictures, Size, finished, with_lines
from pnp.preview.piece_list import shelves_of
from pnp.preview.trial_values import in_words
from pnp.render.pdf.writer import pdf_bytes
from pnp.sheets.pages import MATERIAL_NAMES, PageMaker
from pnp.sheets.sheet import Sheet
from pnp.targets.kit import Kit, sheets_pdf, sheets_summary

if TYPE_CHECKING:
    from pnp.documents.document import Document

_LONGEST_TRIED = 80  # characters of a file's name


class BookPage(Struct, frozen=True):
    """A page of the sheets or of the rulebook."""

    picture: str  # a name derived from its content
    title: str
    detail: str
    width: float
    height: float


class Book(Struct, frozen=True):
    summary: str
    leaves: list[BookPage]
    paired: bool = False  # fronts and backs
    errors: list[Finding] = []  # with any, the page keeps the last good leaves


class Draft:
    """It is not thread-safe."""

    def __init__(
        self,
        game: Game,
        options: PrintOptions,
        painter: LastingPainter,
        pictures: Pictures,
        tried: Mapping[str, str],
    ) -> None:
        self.made = time.time()
        self.game = game
        self.tried = tried
        self.options = options
        self.painter = painter
        self.faces: dict[str, Face] = {}  # by the name of each one's picture
        self._names: dict[Face, str] = {}
        self._pictures = pictures
        self._sheet_pages: dict[str, tuple[Sheet, bool]] = {}
        self._rulebook_pages: dict[str, Page] = {}
        self.shelves = shelves_of(game, self._name)

    def _name(self, face: Face) -> str:
        if face not in self._names:
            self._names[face] = name = content_name(face, self.painter.ink, self.painter.bleed)
            self.faces[name] = face
        return self._names[face]

    def _marked(self, title: str) -> str:
        """Marks the title, so that a print with trial values is not mistaken for the game in the file."""
        return f"{title} (trying {in_words(self.tried)})" if self.tried else title

    def file_name(self, ending: str) -> str:
        tried = re.sub(r"[^\w.]+", "-", in_words(self.tried))[:_LONGEST_TRIED].strip("-.")
        return "-".join(filter(None, (self.game.kit_name, tried and f"trying-{tried}", ending)))

    def picture(self, name: str, size: Size = "small", lines: bool = False) -> bytes | None:
        if face := self.faces.get(name):
            look = partial(with_lines, size=size) if lines else finished
            return self._pictures.svg(f"{name} {lines}", size, lambda: look(self.painter.face(face)))
        if name in self._sheet_pages:
            sheet, behind = self._sheet_pages[name]
            return self._pictures.svg(
                name, size, lambda: (self._page_maker.back if behind else self._page_maker.front)(sheet)
            )
        if name in self._rulebook_pages:
            return self._pictures.svg(name, size, lambda: self._rulebook_pages[name])
        return self._pictures.recall(name)

    @cached_property
    def verdict(self) -> Verdict:
        """The findings of the quick check, except for its playouts."""
        return run_checks(replace(self.game, engine=None), self.painter, quick=True)

    @property
    def rulebook(self) -> "Document | None":
        return self.verdict.rulebook

    @property
    def rulebook_files(self) -> tuple[Path, ...]:
        return self.rulebook.files if self.rulebook else ()

    @cached_property
    def _kit(self) -> Kit:
        return Kit(replace(self.game, title=self._marked(self.game.title)), self.options, self.painter)

    @cached_property
    def _guide(self) -> "Document":
        return compose_guide(self._kit.game, self._kit.imposition, self.options, self.painter)

    @cached_property
    def _page_maker(self) -> PageMaker:
        return self._kit.imposition.page_maker()

    def layout_findings(self) -> list[Finding]:
        return [*self._kit.findings, *self._guide.findings]

    @cached_property
    def sheet_book(self) -> Book:
        imposition = self._kit.imposition
        summary = sheets_summary(sum(piece.count for piece in self._kit.pieces), imposition)
        return Book(
            summary, [leaf for sheet in imposition.sheets for leaf in self._leaves(sheet)], imposition.duplex
        )

    def _leaves(self, sheet: Sheet) -> Iterator[BookPage]:
        imposition, paper = self._kit.imposition, self.options.paper
        titles = [self.game.components[name].title for name in sheet.contents]
        detail = f"{MATERIAL_NAMES[sheet.material]}: {', '.join(titles)}"
        heading = (
            self.options,
            imposition.title,
            imposition.words.entries,
            len(imposition.sheets),
            sheet.number,
            sheet.strip,
            detail,
        )
        for behind in (False, True) if imposition.duplex else (False,):
            name = content_name(heading, behind, list(self._shown_on(sheet, behind)))
            self._sheet_pages[name] = sheet, behind
            title = f"Sheet {sheet.number}" + (", back" if behind else "")
            yield BookPage(name, title, "" if behind else detail, paper.width, paper.height)

    def _shown_on(self, sheet: Sheet, behind: bool) -> Iterator[object]:
        for block in sheet.blocks:
            yield block.style
            for cutout, front, back, tile in sheet.placements_of(block):
                piece = cutout.piece
                faces = piece.faces
                if back and piece.form is None and self._kit.imposition.duplex:
                    role = "back" if behind else "front"
                    faces = {role: faces[role]}
                names = [self._name(face) for face in faces.values()]
                yield piece.component, tile and piece.key, piece.form, cutout.part, front, back, names

    @property
    def _rulebook_paper(self) -> Paper:
        return (self.rulebook and self.rulebook.paper) or self.options.paper

    @cached_property
    def _rulebook_in_pages(self) -> list[Page]:
        return (
            paginate(replace(book, title=self._marked(book.title)), self._rulebook_paper)
            if (book := self.rulebook)
            else []
        )

    @cached_property
    def rulebook_book(self) -> Book:
        leaves = []
        for number, page in enumerate(self._rulebook_in_pages, 1):
            picture = self._pictures.render(page, "small")
            name = content_name(picture)
            self._rulebook_pages[name] = page
            self._pictures.keep(name, "small", picture)
            headings = ", ".join(title for title, _ in page.bookmarks)
            leaves.append(BookPage(name, f"Page {number}", headings, page.width, page.height))
        return Book(
            f"{plural(len(leaves), 'page')} of {self._rulebook_paper.name}",
            leaves,
            errors=self._rulebook_errors,
        )

    @property
    def _rulebook_errors(self) -> list[Finding]:
        return (
            [found for found in self.rulebook.findings if found.severity == "error"] if self.rulebook else []
        )

    def _whole_rulebook(self) -> "Document | None":
        """The rulebook, unless it has errors. The page then keeps showing the last good one."""
        if self._rulebook_errors:
            raise GameError(self._rulebook_errors)
        return self.rulebook

    def sheets_pdf(self) -> bytes | None:
        if has_errors(self.game.findings):  # a row with a wrong cell is shown with parts missing
            raise GameError(self.game.findings)
        return sheets_pdf(self._kit.imposition) if self._kit.imposition.sheets else None

    def guide_pdf(self) -> bytes:
        return pdf_bytes(paginate(self._guide, self.options.paper), title=self._guide.title)

    def rulebook_pdf(self) -> bytes | None:
        book = self._whole_rulebook()
        return pdf_bytes(self._rulebook_in_pages, title=book.title) if book else None

    def rulebook_html(self) -> bytes | None:
        from pnp.render.html.writer import html_bytes

        book = self._whole_rulebook()
        return html_bytes(replace(book, title=self._marked(book.title))) if book else None
