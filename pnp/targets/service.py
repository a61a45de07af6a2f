"""A print service's folder, made from what layouts/data/services.yaml says of it."""

from collections.abc import Iterator, Sequence

from pnp.model.filenames import File
from pnp.model.findings import plural
from pnp.model.forms import Die, Screen
from pnp.model.game import Component, Piece
from pnp.targets.artwork import Artwork
from pnp.targets.booklet import add_booklet
from pnp.targets.catalogue import SLUGS, Product, Service
from pnp.targets.job import Job, millimetres
from pnp.targets.matching import SAME, Match, main_face, match_all, slugs_for
from pnp.targets.order import Entry
from pnp.targets.package import Package
from pnp.targets.slugs import add_slugs
from pnp.targets.uploads import Design, add_bulk, add_paired, add_pdfx

_SMALLEST_TEXT = 7.0  # points
_ELSEWHERE = "Print it at home with `pnp build`, or export to thegamecrafter, printshop or cutter."


def service_files(
    job: Job, service: Service, *, booklet: Product | None = None, profile: bytes | None = None
) -> Iterator[File]:
    """Everything is planned, and every finding made, before the first image is drawn."""
    package, matches = Package(job, service), match_all(job, service)
    on_slugs: dict[tuple[Product, ...], list[Piece]] = {}
    made: dict[str, int] = {}
    for component, pieces in job.by_component():
        by_product: dict[Product | None, list[tuple[Piece, Match]]] = {}
        unmade = []
        for piece in pieces:
            match = matches[piece]
            if match and match.product.use not in SLUGS:
                by_product.setdefault(match.product, []).append((piece, match))
            elif slugs := (match.product,) if match else tuple(slugs_for(piece, service)):
                on_slugs.setdefault(slugs, []).append(piece)
            else:
                unmade.append(piece)
        for own in by_product.values():
            _add_set(package, component, own, profile, alone=len(by_product) == 1)
        _leave_out(package, component, unmade)
        if count := sum(piece.count for piece in pieces) - sum(piece.count for piece in unmade):
            made[component.name] = count
    for slugs, pieces in on_slugs.items():
        add_slugs(package, pieces, slugs)
    if job.rulebook:
        add_booklet(package, job.rulebook, booklet)
    advice = (
        f"Add a stock part; it sells {service.stock}." if service.stock else "Buy it, or find it at home."
    )
    package.order.add_stock(job.stock(), advice, service.name)
    if service.files == "pdfx":
        from pnp.targets.ink import check_ink

        check_ink(job, profile, service.ink_limit, made)
    job.summary = f"{plural(sum(made.values()), 'piece')} as {plural(len(package.order.rows), 'product')}"
    return package.files()


def _leave_out(package: Package, component: Component, pieces: Sequence[Piece]) -> None:
    if not pieces:
        return
    count, service = sum(piece.count for piece in pieces), package.service
    package.order.elsewhere.append((f"{count:,} × {component.title}", f"No product suits it. {_ELSEWHERE}"))
    package.order.entries += [
        Entry(component.name, piece.key, "not made here", piece.count) for piece in pieces
    ]
    message = (
        f"{service.title} has no product for {component.name} ({plural(count, 'piece')}); "
        "order.pdf says what to do instead"
    )
    package.job.tell("warning", "not-made", message, component.name)


def _add_set(
    package: Package,
    component: Component,
    matches: list[tuple[Piece, Match]],
    profile: bytes | None,
    *,
    alone: bool,
) -> None:
    service, order, product = package.service, package.order, matches[0][1].product
    order.sources.append(product.source)
    if product.use == "stock-die":
        order.rows.append(
            (
                component.title,
                f"{product.name}, a stock part",
                f"{sum(p.count for p, _ in matches):,}",
                "none",
            )
        )
        order.entries += [Entry(component.name, piece.key, product.name, piece.count) for piece, _ in matches]
        return
    designs = [design for piece, match in matches for design in _designs(package, piece, match)]
    stem = package.folders.claim(component.name if alone else f"{component.name}-{product.name}")
    if service.files == "pdfx":
        files = add_pdfx(package, stem, product, designs, profile)
    else:
        files = (add_bulk if service.files == "bulk" else add_paired)(package, stem, product, designs)
    order.rows.append((component.title, product.name, f"{sum(design.copies for design in designs):,}", files))
    for design in designs:
        for side, artwork in design.sides.items():
            if artwork.placed:
                caption = f"{design.name}, {side}" + (
                    f" ×{design.copies}" if side in ("face", "outside") else ""
                )
                package.proof.add(f"{component.title} · {product.name}", artwork, caption)
    _tell_differences(package, component, matches, designs)
    _tell_strays(package, component, product, designs)


def _designs(package: Package, piece: Piece, match: Match) -> Iterator[Design]:
    studio, product, faces = package.studio, match.product, piece.faces
    if product.use == "box":
        yield Design(piece, piece.key, {"outside": studio.box(faces, product)})
    elif product.use == "die":
        yield Design(piece, piece.key, {role: studio.side(face, match) for role, face in faces.items()})
    elif isinstance(piece.form, Die):
        for role, face in faces.items():
            blank = {"back": studio.side(None, match)} if product.sides > 1 else {}
            yield Design(piece, f"{piece.key} ({role})", {"face": studio.side(face, match), **blank})
    else:
        foot = faces.get("base")
        front, back = (
            studio.side(faces["front"], match, foot=foot),
            studio.side(faces.get("back"), match, back=True, foot=foot),
        )
        yield Design(
            piece, piece.key, {"face": front, "back": back} if product.sides > 1 else {"face": front}
        )
        if product.sides < 2 and "back" in faces:
            yield Design(piece, f"{piece.key} (back)", {"face": back})


def _tell_differences(
    package: Package, component: Component, matches: list[tuple[Piece, Match]], designs: list[Design]
) -> None:
    job, service, name = package.job, package.service, component.name
    product = matches[0][1].product
    for shape, (piece, match) in {main_face(pair[0]).shape: pair for pair in reversed(matches)}.items():
        if product.use != "die" and shape.name.removeprefix("pointed-") != product.shape:
            message = f"{name} is cut to the outline of {product.name}, not to its own; see proof.pdf"
            job.tell("warning", "shape-differs", message, name)
        if not match.exact:
            _tell_size(
                package,
                name,
                piece,
                match,
                [design for design in designs if main_face(design.piece).shape == shape],
            )
        if (
            isinstance(piece.form, Screen)
            and product.wing
            and abs(piece.form.wing * match.scale - product.wing) > 1
        ):
            message = (
                f"{name} has wings of {piece.form.wing:g} mm, "
                f"and {product.name} folds {product.wing:g} mm from its ends"
            )
            job.tell("warning", "folds-differ", message, name)
    if product.name not in service.products:
        message = (
            f"{name} is written at its own size, {product.name}; ask {service.title} whether it offers that"
        )
        job.tell("warning", "unlisted-size", message, name)
    if product.sides < 2 and product.use != "box" and any("back" in piece.faces for piece, _ in matches):
        message = f"{product.name} is printed on one side, so the back of {name} is a second {product.name}"
        job.tell("warning", "one-sided", message, name)
    if product.outline:
        message = f"{product.name} has a shaped cut, which takes the corners off {name}; see proof.pdf"
        if any("base" in piece.faces and piece.faces["base"].elements for piece, _ in matches):
            message += ". Its slotted foot takes only the colour of the base"
        job.tell("note", "shaped-cut", message, name)
    if product.use == "sticker":
        dice = sum(piece.count for piece, _ in matches)
        package.order.elsewhere.append(
            (f"{dice} × blank die for {component.title}", "Add indented blank D6 dice, a stock part.")
        )


def _tell_size(package: Package, name: str, piece: Piece, match: Match, designs: list[Design]) -> None:
    job, shape, product = package.job, main_face(piece).shape, match.product
    placed = {pair for design in designs for artwork in design.sides.values() for pair in artwork.placed}
    scale = next(matrix.scale for face, matrix in placed if face.shape == shape)
    size = (shape.width * scale, shape.height * scale) if product.use == "die" else match.size
    changes = ", ".join(
        f"{made - own:+z.1f} mm {way}"
        for made, own, way in zip(size, shape.area[2:], ("across", "down"), strict=True)
    )
    side = "a side of " * (product.use == "die")
    message = (
        f"{side}{name} is {millimetres(shape.width, shape.height)} and {side}{product.name} is "
        f"{millimetres(*size)} ({changes}), so the art is printed at {scale:.1%}, in proportion"
    )
    if (spare := max(size[0] - shape.width * scale, size[1] - shape.height * scale) / 2) > SAME:
        message += f", and {spare:.1f} mm of its bleed shows on two sides"
    texts = [
        text.size * text.matrix.scale * matrix.scale
        for face, matrix in placed
        for text in job.painter.inspect(face).texts
    ]
    if scale < 1 and texts and min(texts) < _SMALLEST_TEXT - 0.05:
        message += f"; its smallest text is then {min(texts):.1f} pt"
    dpis = [image.dpi / matrix.scale for face, matrix in placed for image in job.painter.inspect(face).images]
    if scale > 1 and dpis and round(min(dpis)) < package.service.dpi:
        message += f"; its coarsest picture is then {min(dpis):.0f} dpi"
    chosen = package.service.name in job.game.components[name].products
    job.tell(
        "note" if chosen or product.use in ("die", "sticker", "box") else "warning",
        "size-differs",
        message,
        name,
    )


def _tell_strays(package: Package, component: Component, product: Product, designs: list[Design]) -> None:
    sides: dict[Artwork, str] = {
        art: design.name for design in reversed(designs) for art in design.sides.values()
    }
    strays: dict[str, dict[str, None]] = {"trim": {}, "safe": {}}
    for artwork, name in reversed(sides.items()):
        for line in package.studio.strays(artwork):
            strays[line][name] = None
    service = package.service
    for line, names in strays.items():
        which = f"{component.name} '{next(iter(names), '')}'" + (
            f" and {len(names) - 1} more" if len(names) > 1 else ""
        )
        if names and line == "trim":
            message = (
                f"text on {which} reaches past the cut of {product.name}; move it inwards, and see proof.pdf"
            )
            package.job.tell("warning", "text-cut-off", message, component.name)
        elif names and product.use != "die":
            message = (
                f"text on {which} lies within {service.safe:.1f} mm of the cut, "
                f"where {service.title} allows for drift"
            )
            package.job.tell("note", "outside-safe-zone", message, component.name)
