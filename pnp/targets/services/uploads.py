"""A set of pieces on one product, as the files that its service takes."""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnp.model import limits
from pnp.model.filenames import FileNames
from pnp.model.findings import error
from pnp.model.game import Piece
from pnp.targets.services.catalogue import Product
from pnp.targets.services.package import Package
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.order import OrderLine


class Design(Struct, frozen=True):
    """One item as the service counts them: a card, a board, a sticker or a die."""

    piece: Piece
    name: str
    sides: dict[str, Artwork]  # by the service's word: face and back, side1 and so on, or outside
    copies: int


def in_sets(designs: Sequence[Design], most: int | None) -> list[list[Design]]:
    """Divides the copies into as few equal sets as possible, with at most `most` in each."""
    total = sum(design.copies for design in designs)
    size = math.ceil(total / math.ceil(total / (most or total)))
    sets: list[list[Design]] = []
    room = 0
    for design in designs:
        left = design.copies
        while left:
            if not room:
                sets.append([])
                room = size
            taken = min(left, room)
            sets[-1].append(replace(design, copies=taken))
            left, room = left - taken, room - taken
    return sets


def add_bulk(package: Package, stem: str, product: Product, designs: Sequence[Design]) -> str:
    """Each file's name has its side and its quantity. Returns what the order sheet calls the files."""
    backs = {design.sides.get("back") for design in designs}
    shared = backs.pop() if len(backs) == 1 and len(designs) > 1 else None
    common = package.image(f"{stem}/back.png", shared.page) if shared else ""
    names = FileNames()
    for design in designs:
        name, sides = names.claim(design.name), dict(design.sides)
        if shared:
            del sides["back"]
        elif "back" in sides and sides["face"] is sides["back"]:
            sides = {"all": sides["face"]}
        files = {
            side: package.image(f"{stem}/{name}[{side},{design.copies}].png", art.page)
            for side, art in sides.items()
        }
        back = files.pop("back", files.get("all", common))
        _enter(package, design, product, "; ".join(files.values()), back)
    return f"{stem}/"


def add_paired(package: Package, stem: str, product: Product, designs: Sequence[Design]) -> str:
    """A folder for each side, with a file for each copy, so that filling slots in order pairs them."""
    digits, number = max(3, len(str(sum(design.copies for design in designs)))), 0
    for design in designs:
        name, files = FileNames().claim(design.name), []
        for side, artwork in design.sides.items():
            folder = f"{stem}/{'front' if side == 'face' else side}"
            own = [
                package.image(f"{folder}/{number + n + 1:0{digits}}-{name}.png", artwork.page)
                for n in range(design.copies)
            ]
            files.append(own[0] if len(own) == 1 else f"{own[0]} to {own[-1].rpartition('/')[2]}")
        number += design.copies
        _enter(package, design, product, files[0], "; ".join(files[1:]))
    return f"{stem}/"


def add_pdfx(
    package: Package, stem: str, product: Product, designs: Sequence[Design], profile: bytes | None
) -> str:
    """One PDF/X, with each copy's back and then its front."""
    from pnp.render.pdf.pdfx import pdfx_bytes

    name, pages = f"{stem}.pdf", []
    for design in designs:
        sides = sorted(design.sides, key=lambda side: side != "back")
        pages += [design.sides[side].page for side in sides] * design.copies
        _enter(package, design, product, name, name if "back" in sides else "")
    if len(pages) > limits.PAGES:
        message = (
            f"{name} would have {len(pages):,} pages, and the limit is {limits.PAGES:,}; "
            "export a part with --only"
        )
        raise error("too-many-pages", message, designs[0].piece.where)
    job = package.job
    counted = job.counted(f"Writing {name}", pages, len(pages))
    data = pdfx_bytes(
        counted, title=f"{job.title}: {stem}", profile=profile, ink_limit=package.service.ink_limit
    )
    package.others.append((name, data))
    return name


def _enter(package: Package, design: Design, product: Product, front: str, back: str) -> None:
    package.order.lines.append(
        OrderLine(design.piece.component, design.name, product.name, design.copies, front, back)
    )
