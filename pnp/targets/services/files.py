"""A print service's folder, made from what layouts/data/services.yaml says of it."""

from collections.abc import Iterator, Sequence

from pnp.model.filenames import File
from pnp.model.findings import plural
from pnp.model.forms import Die, TuckBox
from pnp.model.game import Component, Piece
from pnp.targets.bleed import check_bleed
from pnp.targets.job import Job
from pnp.targets.services.booklet import add_booklet
from pnp.targets.services.catalogue import SLUGS, Product, Service
from pnp.targets.services.differences import report_differences, report_text_near_the_cut, report_thick_cards
from pnp.targets.services.matching import Match, match_all, slugs_for
from pnp.targets.services.package import Package
from pnp.targets.services.slugs import add_slugs
from pnp.targets.services.uploads import Design, add_bulk, add_paired, add_pdfx, in_sets
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.order import OrderLine

_ELSEWHERE = "Print it at home with `pnp build`, or export to thegamecrafter, printshop or cutter."


def service_files(
    job: Job, service: Service, *, booklet: Product | None = None, profile: bytes | None = None
) -> Iterator[File]:
    """Everything is planned, and every finding made, before the first image is drawn."""
    check_bleed(job)
    package, matches = Package(job, service), match_all(job, service)
    on_slugs: dict[tuple[Product, ...], list[Piece]] = {}
    made: dict[str, int] = {}
    for component, pieces in job.by_component():
        by_product: dict[Product | None, list[tuple[Piece, Match]]] = {}
        unmade, products = [], []
        for piece in pieces:
            match = matches[piece]
            if match and match.product.use not in SLUGS:
                by_product.setdefault(match.product, []).append((piece, match))
                products.append(match.product)
            elif slugs := (match.product,) if match else tuple(slugs_for(piece, service)):
                on_slugs.setdefault(slugs, []).append(piece)
                products.append(slugs[0])
            else:
                unmade.append(piece)
        for own in by_product.values():
            _add_set(package, component, own, profile, alone=len(by_product) == 1)
        report_thick_cards(package, component, products)
        _leave_out(package, component, unmade)
        if count := sum(piece.count for piece in pieces) - sum(piece.count for piece in unmade):
            made[component.name] = count
    for slugs, pieces in on_slugs.items():
        add_slugs(package, pieces, slugs)
    if job.rulebook:
        add_booklet(package, job.rulebook, booklet)
    package.order.add_stock(job.stock(), service.name, service.stock)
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
    package.order.lines += [
        OrderLine(component.name, piece.key, "not offered by this service", piece.count) for piece in pieces
    ]
    message = (
        f"{service.title} has no product for {component.name} ({plural(count, 'piece')}); "
        "order.pdf says what to do instead"
    )
    package.job.report("warning", "not-made", message, component.name)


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
        count = sum(piece.count for piece, _ in matches)
        order.rows.append((component.title, f"{product.name}, a stock part", f"{count:,}", "none"))
        order.lines += [
            OrderLine(component.name, piece.key, product.name, piece.count) for piece, _ in matches
        ]
        return
    designs = [
        Design(piece, name, sides, piece.count)
        for piece, match in matches
        for name, sides in _sides(package, piece, match)
    ]
    name, sets = (
        component.name if alone else f"{component.name}-{product.name}",
        in_sets(designs, product.most),
    )
    for number, own in enumerate(sets, 1):
        stem = package.folders.claim(f"{name}-{number}" if len(sets) > 1 else name)
        if service.files == "pdfx":
            files = add_pdfx(package, stem, product, own, profile)
        else:
            files = (add_bulk if service.files == "bulk" else add_paired)(package, stem, product, own)
        order.rows.append((component.title, product.name, f"{sum(design.copies for design in own):,}", files))
    if len(sets) > 1:
        message = (
            f"{service.title} makes {product.name} decks of at most {product.most:,} cards, "
            f"so {component.name} is divided into {len(sets)} decks; order each of them"
        )
        package.job.report("warning", "too-many-cards", message, component.name)
    for design in designs:
        for side, artwork in design.sides.items():
            if artwork.placed:
                caption = f"{design.name}, {side}" + (
                    f" ×{design.copies}" if side in ("face", "outside") else ""
                )
                package.proof.add(f"{component.title} · {product.name}", artwork, caption)
    report_differences(package, component, matches, designs)
    report_text_near_the_cut(package, component, product, designs)


def _sides(package: Package, piece: Piece, match: Match) -> Iterator[tuple[str, dict[str, Artwork]]]:
    """The name and the sides of each thing that the service makes for the piece."""
    artworks, product, faces = package.artworks, match.product, piece.faces
    if product.use == "box" and isinstance(piece.form, TuckBox):
        yield piece.key, {"outside": artworks.box(faces, piece.form, product)}
    elif product.use == "die":
        yield piece.key, {role: artworks.side(face, match) for role, face in faces.items()}
    elif isinstance(piece.form, Die):
        for role, face in faces.items():
            blank = {"back": artworks.side(None, match)} if product.sides > 1 else {}
            yield f"{piece.key} ({role})", {"face": artworks.side(face, match), **blank}
    else:
        foot = faces.get("base")
        front = artworks.side(faces["front"], match, foot=foot)
        back = artworks.side(faces.get("back"), match, back=True, foot=foot)
        yield piece.key, {"face": front, "back": back} if product.sides > 1 else {"face": front}
        if product.sides < 2 and "back" in faces:
            yield f"{piece.key} (back)", {"face": back}
