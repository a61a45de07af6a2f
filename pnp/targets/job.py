"""What an export target is given to work with, and how it reports its findings."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, field

from pnp.display.drawing import Page
from pnp.documents.document import Document
from pnp.documents.reports.changes import ChangeReport
from pnp.draw.art.library import DPI
from pnp.draw.painter import Painter
from pnp.model.findings import Finding, Severity
from pnp.model.game import Component, Game, Piece
from pnp.model.printing import PrintOptions
from pnp.model.progress import Progress, counted

T = TypeVar("T")


class Job(Struct, kw_only=True):
    game: Game
    pieces: Sequence[Piece]  # the printed ones that are wanted
    whole: bool  # False with --only, which leaves out stock parts and the rulebook
    painter: Painter
    options: PrintOptions
    rulebook: Document | None
    folder: Path  # where its files will lie
    changes_since: Callable[[str | None], ChangeReport] | None = None  # takes the name of a printed copy
    jobs: int = 1
    progress: Progress | None = None
    findings: list[Finding] = field(default_factory=list)
    summary: str = ""
    _painters: dict[tuple[float, float], Painter] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.game.full_title

    def by_component(self) -> Iterator[tuple[Component, list[Piece]]]:
        groups: dict[str, list[Piece]] = {}
        for piece in self.pieces:
            groups.setdefault(piece.component, []).append(piece)
        return ((self.game.components[name], pieces) for name, pieces in groups.items())

    def stock(self) -> list[Component]:
        return [c for c in self.game.components.values() if self.whole and c.kind == "stock" and c.total]

    def painter_with(self, bleed: float, dpi: float = DPI) -> Painter:
        """A painter with at least this much bleed, and at least this resolution."""
        own = self.painter.bleed
        reach, dpi = own if bleed <= own + 0.01 else 2 ** math.ceil(math.log2(bleed)), max(dpi, DPI)
        if (reach, dpi) == (own, DPI):
            return self.painter
        return self._painters.setdefault((reach, dpi), Painter(ink=self.painter.ink, bleed=reach, dpi=dpi))

    def report(self, severity: Severity, code: str, message: str, component: str | None = None) -> None:
        own = self.game.components.get(component or "")
        where = own.lines.get("product") or own.lines.get("size") or own.where if own else None
        finding = Finding(severity, code, message, where, component=component)
        if finding not in self.findings:
            self.findings.append(finding)

    def counted(self, what: str, items: Iterable[T], total: int) -> Iterator[T]:
        return counted(self.progress, what, items, total)

    def pngs(self, pages: Sequence[Page], dpi: float, *, transparent: bool = False) -> Iterator[bytes]:
        from pnp.render.png import png_files

        images = png_files(pages, dpi=dpi, transparent=transparent, jobs=self.jobs)
        return self.counted("Writing images", images, len(pages))


def millimetres(width: float, height: float) -> str:
    return f"{round(width, 1):g} x {round(height, 1):g} mm"
