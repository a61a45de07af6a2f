"""Print sheets with matching cut files, for each cutting machine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnp.display.drawing import Cutout, Item, Page, PathItem
from pnp.draw.cutouts import cutouts
from pnp.model.colors import WHITE, Color
from pnp.model.filenames import File
from pnp.model.findings import plural
from pnp.model.game import Material
from pnp.model.geometry import INCH, Area, Path, path_bounds, rectangle, transformed, translation
from pnp.render.pdf.writer import pdf_bytes
from pnp.sheets.frames import duplex_flip
from pnp.sheets.pages import MATERIAL_NAMES
from pnp.sheets.strip import shortened
from pnp.targets.cutter.machines import Cutter
from pnp.targets.cutter.marks import crosses, marks, print_areas
from pnp.targets.job import Job
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.cut_files import Layer, cut_dxf, cut_svg
from pnp.targets.shared.dividing import in_panels
from pnp.targets.shared.nesting import Nest, nest, polylines, with_bleed
from pnp.targets.shared.order import Order, OrderLine, order_files
from pnp.targets.shared.proof import Proof
from pnp.text.typeset import label

_LEAST_GAP = 2.0  # a thinner strip of waste tears under a blade
_DPI = 300
_GUIDE = Color(128, 128, 128)


class Pens(NamedTuple):
    cut: Color
    score: Color


def cutter_files(job: Job, cutters: Sequence[Cutter], pens: Pens) -> Iterator[File]:
    counts = []
    for cutter in cutters:
        if cutter.takes(job.options.paper):
            # Each machine's cutting list reports only on its own sheets.
            own = replace(job, findings=[])
            machine = _Machine(own, cutter, pens)
            yield from ((f"{cutter.name}/{name}", data) for name, data in machine.files())
            job.findings += own.findings
            counts.append(f"{cutter.name} {sum(sheet.copies for _, sheet in machine.sheets)}")
        else:
            message = (
                f"there are no files for {cutter.title}, because pnp knows its cutting area only for "
                f"{' and '.join(cutter.areas)}"
            )
            job.report("warning", "not-made", message)
    pieces = plural(sum(piece.count for piece in job.pieces), "piece")
    job.summary = f"{pieces} on sheets of {job.options.paper.name}: {', '.join(counts)}"


class _Plan(NamedTuple):
    area: Area
    sheets: list[tuple[Material, Nest]]
    divided: Counter[str]  # components that are cut in panels, and into how many

    def cost(self) -> tuple[int, int]:
        return self.divided.total(), sum(sheet.copies for _, sheet in self.sheets)


class _Machine:
    def __init__(self, job: Job, cutter: Cutter, pens: Pens) -> None:
        self._job, self._cutter, self._pens = job, cutter, pens
        self._paper, self._bleed = job.options.paper, job.options.bleed
        # Software that prints the sheet itself puts it where it likes, so a back could not be lined up.
        self._prints_itself = cutter.marks == "software"
        plans = (self._plan(area) for area in print_areas(cutter, job.options))
        self._area, self.sheets, divided = min(plans, key=_Plan.cost)
        for name, count in divided.items():
            message = (
                f"{name} is larger than the cutting area of {cutter.title} on {self._paper.name}, so it is "
                f"cut as {plural(count, 'panel')}; lay them edge to edge and tape them from behind"
            )
            job.report("note", "cut-in-panels", message, name)

    def _plan(self, area: Area) -> _Plan:
        job, room = self._job, area.grown(-self._bleed)
        stacks: dict[Material, list[tuple[Cutout, int]]] = {}
        divided: Counter[str] = Counter()
        for piece in job.pieces:
            for cutout in (side for whole in cutouts(piece, job.painter) for side in self._sides(whole)):
                panels = in_panels(cutout, room)
                material = job.game.components[piece.component].material
                stacks.setdefault(material, []).extend((panel, piece.count) for panel in panels)
                if panels != [cutout]:
                    divided[piece.component] = max(divided[piece.component], len(panels))
        gap = max(2 * self._bleed, _LEAST_GAP)
        sheets = [(material, one) for material, stack in stacks.items() for one in nest(stack, room, gap)]
        return _Plan(area, sheets, divided)

    def _sides(self, cutout: Cutout) -> list[Cutout]:
        if not (self._prints_itself and cutout.back):
            return [cutout]
        return [replace(cutout, back=None), cutout.loose_back()]

    def files(self) -> Iterator[File]:
        job, cutter = self._job, self._cutter
        last = "Picture; cut file" if self._prints_itself else "Pages"
        head = ("Sheet", "Print", last, "What is on it")
        order = Order(cutter.title, head, unknown=[*cutter.unknown], sources=[cutter.source])
        proof, duplex = Proof(), any(sheet.has_backs for _, sheet in self.sheets)
        pages: list[Page] = []
        pictures: dict[str, Page] = {}
        sheets = job.counted("Writing cut files", self.sheets, len(self.sheets))
        for number, (material, sheet) in enumerate(sheets, 1):
            stem, first = f"sheet-{number:02}", len(pages) + 1
            cuts = sheet.lines("inner_cuts") + sheet.lines("cut")
            pages += self._pages(stem, sheet, cuts, proof, duplex) * sheet.copies
            where = f"{first}–{len(pages)}" if len(pages) > first else str(first)
            if self._prints_itself:
                pictures[f"{stem}.png"] = _picture(sheet, self._bleed)
                box = path_bounds(cuts)
                where = f"{_inches(box.grown(self._bleed))}; {_inches(box)}"
            yield from self._cut_files(stem, cuts, sheet.lines("folds"))
            self._enter(order, stem, sheet, f"{sheet.copies} on {MATERIAL_NAMES[material]}", where)
        if pages:
            yield "print.pdf", pdf_bytes(pages, title=job.title, duplex=job.options.flip if duplex else None)
        yield from zip(pictures, job.pngs(list(pictures.values()), _DPI, transparent=True), strict=True)
        order.steps += self._steps(duplex)
        order.to_build += job.pieces
        order.add_stock(job.stock())
        yield from proof.file(job, cutter.title)
        yield from order_files(job, order, "Cutting list", "Contents")

    def _pages(self, stem: str, sheet: Nest, cuts: Path, proof: Proof, duplex: bool) -> list[Page]:
        """A sheet's front and, in a two-sided file, its back. What is printed goes into the proof too."""
        paper, options, safe = self._paper, self._job.options, sheet.lines("safe")
        items = (*sheet.fronts(self._bleed), *marks(self._cutter, options), *self._label(stem, sheet.copies))
        front = Page(paper.width, paper.height, items)
        proof.add("Sheets", Artwork(front, cuts, safe, sheet.lines("folds")), f"{stem} ×{sheet.copies}")
        if not duplex:
            return [front]
        behind = duplex_flip(options).then(translation(*options.back_offset))
        back = Page(paper.width, paper.height, tuple(sheet.backs(self._bleed, behind)))
        if sheet.has_backs:
            artwork = Artwork(back, transformed(cuts, behind), transformed(safe, behind))
            proof.add("Sheets", artwork, f"{stem}, back")
        return [front, back]

    def _enter(self, order: Order, stem: str, sheet: Nest, copies: str, where: str) -> None:
        components = self._job.game.components
        titles = dict.fromkeys(components[piece.component].title for piece, _, _ in sheet.contents())
        order.rows.append((stem, copies, where, ", ".join(titles)))
        front = f"{stem}.png" if self._prints_itself else f"print.pdf, page {where}"
        for piece, name, count in sheet.contents():
            order.lines.append(OrderLine(piece.component, name, stem, count, front, "", f"{stem}.svg"))

    def _cut_files(self, stem: str, cuts: Path, folds: Path) -> Iterator[File]:
        paper = self._paper
        layers = [
            Layer("score", self._pens.score, polylines(folds)),
            Layer("cut", self._pens.cut, polylines(cuts)),
        ]
        if self._cutter.marks == "crosses":
            layers.append(Layer("marks", _GUIDE, polylines(crosses(self._job.options))))
        yield f"{stem}.svg", cut_svg(paper.width, paper.height, layers, self._cutter.units)
        # A DXF has no page of its own to be lined up by.
        edge = polylines(rectangle(Area(0.0, 0.0, paper.width, paper.height))) * (not self._prints_itself)
        yield f"{stem}.dxf", cut_dxf(paper.height, [*layers, Layer("page", _GUIDE, edge)])

    def _label(self, stem: str, copies: int) -> Sequence[Item]:
        words = shortened(
            f"{stem} ({plural(copies, 'copy', 'copies')}) · {self._job.title}",
            min(self._paper.width / 2, self._paper.width - 2 * self._area.x),
        )
        return (
            label(words, self._paper.width / 2, self._area.y - 1.5, 7.0, anchor="center")
            if self._area.y > 5
            else ()
        )

    def _steps(self, duplex: bool) -> Iterator[str]:
        cutter, job = self._cutter, self._job
        yield from cutter.steps
        if duplex:
            yield f"Print on both sides, flipping on the {job.options.flip} edge, and cut with the front up."
        if cutter.marks == "corners":
            yield (
                f"The marks are inset {cutter.inset:g} mm, "
                f"with arms of {cutter.arm:g} mm and a stroke of {cutter.stroke:g} mm."
            )
        parts = [cutout for _, sheet in self.sheets for cutout, _ in sheet.placed]
        if any("back" in cutout.part.split() for cutout in parts):
            yield "Backs are cut as pieces of their own. Glue each behind its front."
        if self._prints_itself and any(cutout.front.notes for cutout in parts):
            yield (
                "The PNGs do not show the numbers that match each glue tab to its edge. Read them from "
                "print.pdf."
            )
        yield (
            f"Cuts are {self._pens.cut.hex} and scores {self._pens.score.hex}. "
            "The DXF files are in millimetres."
        )


def _picture(sheet: Nest, bleed: float) -> Page:
    """The art alone, with its middle at the middle of the cuts."""
    box = path_bounds(sheet.lines("cut")).grown(bleed)
    home = translation(-box.x, -box.y)
    items: list[Item] = []
    for cutout, matrix in sheet.placed:
        art = with_bleed(cutout.front, matrix.then(home), bleed)
        items += PathItem(transformed(art.clip or (), art.matrix), WHITE), art
    return Page(box.width, box.height, tuple(items))


def _inches(area: Area) -> str:
    return f"{area.width / INCH:.3f} × {area.height / INCH:.3f} in"
