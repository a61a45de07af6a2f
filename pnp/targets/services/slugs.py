"""Puts pieces that match no product on slugs: sheets of chipboard or card that the service cuts out."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.display.drawing import Cutout, Page
from pnp.draw.cutouts import cutouts
from pnp.model.colors import Color
from pnp.model.findings import plural
from pnp.model.game import Piece
from pnp.model.geometry import mirror_x, transformed
from pnp.sheets.marks import fold_line
from pnp.targets.job import millimetres
from pnp.targets.services.catalogue import Product, Service
from pnp.targets.services.package import Package
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.cut_files import Layer, cut_svg, nicked
from pnp.targets.shared.dividing import in_panels
from pnp.targets.shared.nesting import Nest, nest, polylines
from pnp.targets.shared.order import OrderLine

_RED = Color(255, 0, 0)
_UNITS = 72


class _Plan(NamedTuple):
    slug: Product
    parts: list[tuple[Cutout, int]]  # with each that is too large for it divided into panels
    nests: list[Nest]
    cost: float


def add_slugs(package: Package, pieces: Sequence[Piece], choices: Sequence[Product]) -> None:
    """All the pieces go on whichever one of the products wastes least."""
    job, service = package.job, package.service
    painter = job.painter_with(service.bleed, service.dpi)
    stack = [(cutout, piece.count) for piece in pieces for cutout in cutouts(piece, painter)]

    plans = (_plan(service, slug, stack) for slug in choices)
    slug, parts, nests, _ = min(plans, key=lambda plan: (len(plan.parts), plan.cost))
    whole = {cutout for cutout, _ in stack}
    for name, count in Counter(part.piece.component for part, _ in parts if part not in whole).items():
        message = (
            f"{name} matches no product and is larger than one punchout sheet (slug) of {slug.name}, so it "
            f"is cut as {plural(count, 'panel')} to tape together from behind; or give it the size of a "
            "product"
        )
        job.report("warning", "cut-in-panels", message, name)
    for cutout, _ in stack:
        if min(size := (cutout.front.width, cutout.front.height)) < service.cut_gap:
            message = (
                f"{cutout.piece.component} is {millimetres(*size)}, and {service.title} keeps cuts "
                f"{service.cut_gap:.1f} mm apart; make it larger"
            )
            job.report("error", "cuts-too-close", message, cutout.piece.component)
    _write(package, nests, slug)
    package.order.to_build += pieces


def _plan(service: Service, slug: Product, stack: Sequence[tuple[Cutout, int]]) -> _Plan:
    room = service.slug_room(slug)
    parts = [(panel, copies) for cutout, copies in stack for panel in in_panels(cutout, room)]
    nests = nest(parts, room, max(service.cut_gap, 2 * service.bleed))
    count = sum(own.copies for own in nests)
    # Slugs that are sold by the sheet cost their sheets, and of equal offers the fewest slugs win.
    if slug.per_sheet:
        return _Plan(slug, parts, nests, math.ceil(count / slug.per_sheet) + count / 1000)
    return _Plan(slug, parts, nests, count * math.prod(slug.size))


def _write(package: Package, nests: Sequence[Nest], slug: Product) -> None:
    job, service, order = package.job, package.service, package.order
    folder = package.folders.claim(slug.use)
    width, height = service.image_size(slug)
    behind = mirror_x(width)
    titles: dict[str, None] = {}
    for number, own in enumerate(nests, 1):
        stem = f"{folder}/slug-{number:02}"
        cuts, folds = own.lines("cut") + own.lines("inner_cuts"), own.lines("printed_folds")
        # A slug's cutter does not score, so the folds are printed, as they are at home.
        front = Page(width, height, (*own.fronts(service.bleed), *fold_line(folds)))
        back = Page(width, height, tuple(own.backs(service.bleed, behind)))
        face_file, back_file = [
            package.image(f"{stem}[{side},{own.copies}].png", page)
            for side, page in (("face", front), ("back", back))
        ]
        lines = [part for ring in polylines(cuts) for part in nicked(ring, slug.nick, service.nicks)]
        package.others.append(
            (f"{stem}-cut.svg", cut_svg(width, height, [Layer("cut", _RED, lines)], _UNITS))
        )
        section, safe = f"{folder} · {slug.name}", own.lines("safe")
        package.proof.add(section, Artwork(front, cuts, safe), f"slug {number}, face ×{own.copies}")
        if own.has_backs:
            package.proof.add(
                section,
                Artwork(back, transformed(cuts, behind), transformed(safe, behind)),
                f"slug {number}, back",
            )
        for piece, label, count in own.contents():
            order.lines.append(
                OrderLine(piece.component, label, slug.name, count, face_file, back_file, f"{stem}-cut.svg")
            )
            titles[job.game.components[piece.component].title] = None
    count = sum(own.copies for own in nests)
    sheets = f" ({plural(math.ceil(count / slug.per_sheet), 'sheet')})" if slug.per_sheet else ""
    order.rows.append((", ".join(titles), slug.name, plural(count, "slug") + sheets, f"{folder}/"))
    order.sources.append(slug.source)
