"""Reports how a service's product differs from the piece that was designed."""

from pnp.documents.layout.typography import SMALLEST_TYPE
from pnp.model.forms import Screen, TuckBox
from pnp.model.game import Component, Piece
from pnp.targets.job import millimetres
from pnp.targets.services.catalogue import Product
from pnp.targets.services.matching import SAME, Match, main_face
from pnp.targets.services.package import Package
from pnp.targets.services.uploads import Design
from pnp.targets.shared.artwork import Artwork


def report_differences(
    package: Package, component: Component, matches: list[tuple[Piece, Match]], designs: list[Design]
) -> None:
    job, service, name = package.job, package.service, component.name
    product = matches[0][1].product
    for shape, (piece, match) in {main_face(pair[0]).shape: pair for pair in reversed(matches)}.items():
        if product.use != "die" and shape.name.removeprefix("pointed-") != product.shape:
            message = f"{name} is cut to the outline of {product.name}, not to its own; see proof.pdf"
            job.report("warning", "shape-differs", message, name)
        if not match.exact:
            alike = [design for design in designs if main_face(design.piece).shape == shape]
            _report_size(package, name, piece, match, alike)
        if (
            isinstance(piece.form, Screen)
            and product.wing
            and abs(piece.form.wing * match.scale - product.wing) > 1
        ):
            message = (
                f"{name} has wings of {piece.form.wing:g} mm, "
                f"and {product.name} folds {product.wing:g} mm from its ends"
            )
            job.report("warning", "folds-differ", message, name)
        if product.use == "box" and isinstance(piece.form, TuckBox):
            _report_depth(package, name, piece.form, product)
    if product.name not in service.products:
        message = (
            f"{name} is written at its own size, {product.name}; ask {service.title} whether it offers that"
        )
        job.report("warning", "unlisted-size", message, name)
    if product.sides < 2 and product.use != "box" and any("back" in piece.faces for piece, _ in matches):
        message = f"{product.name} is printed on one side, so the back of {name} is a second {product.name}"
        job.report("warning", "one-sided", message, name)
    if product.outline:
        message = f"{product.name} has a shaped cut, which removes the corners of {name}; see proof.pdf"
        if any("base" in piece.faces and piece.faces["base"].elements for piece, _ in matches):
            message += ". Its slotted foot takes only the colour of the base"
        job.report("note", "shaped-cut", message, name)
    if product.caution:
        job.report("warning", "product-caution", f"{name} is made as {product.name}: {product.caution}", name)
    if product.use == "sticker":
        dice = sum(piece.count for piece, _ in matches)
        package.order.elsewhere.append(
            (f"{dice} × blank die for {component.title}", "Add indented blank D6 dice, a stock part.")
        )


def report_thick_cards(package: Package, component: Component, products: list[Product]) -> None:
    """Cards that pnp could only match to another kind of product may be too thick to shuffle."""
    service, name = package.service, component.name
    if component.kind != "card" or service.name in component.products:
        return
    for product in dict.fromkeys(products):
        if product.use != "card":
            made = "a chipboard punchout" if product.use == "punchout" else f"{product.name}, a {product.use}"
            example = "".join(f" such as {thin.name}" for thin in service.made_for("cardstock")[-1:])
            message = (
                f"{name} matches no deck of {service.title}, so it is made as {made}, which may be too thick "
                f"to shuffle; give it the size of a deck, or name a `product`{example}"
            )
            package.job.report("warning", "card-not-a-deck", message, name)


def _report_depth(package: Package, name: str, box: TuckBox, product: Product) -> None:
    depth = product.panels["left"].area[2] * package.service.pixel
    if abs(depth - box.depth) > 1:
        message = f"{name} is {box.depth:g} mm deep and {product.name} is {depth:.1f} mm deep"
        if 0 < box.cards < product.cards:
            message += f"; that box is made for {product.cards} cards and you have {box.cards}"
        package.job.report("note", "size-differs", f"{message}; check how its sides look in proof.pdf", name)


def _report_size(package: Package, name: str, piece: Piece, match: Match, designs: list[Design]) -> None:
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
    if scale < 1 and texts and min(texts) < SMALLEST_TYPE - 0.05:
        message += f"; its smallest text is then {min(texts):.1f} pt"
    dpis = [image.dpi / matrix.scale for face, matrix in placed for image in job.painter.inspect(face).images]
    if scale > 1 and dpis and round(min(dpis)) < package.service.dpi:
        message += f"; its lowest-resolution picture is then {min(dpis):.0f} dpi"
    chosen = package.service.name in job.game.components[name].products
    expected = chosen or product.use in ("die", "sticker", "box")
    job.report("note" if expected else "warning", "size-differs", message, name)


def report_text_near_the_cut(
    package: Package, component: Component, product: Product, designs: list[Design]
) -> None:
    sides: dict[Artwork, str] = {
        art: design.name for design in reversed(designs) for art in design.sides.values()
    }
    crossing: dict[str, dict[str, None]] = {"trim": {}, "safe": {}}
    for artwork, name in reversed(sides.items()):
        for line in package.artworks.lines_crossed(artwork):
            crossing[line][name] = None
    service = package.service
    for line, names in crossing.items():
        which = f"{component.name} '{next(iter(names), '')}'" + (
            f" and {len(names) - 1} more" if len(names) > 1 else ""
        )
        if names and line == "trim":
            message = (
                f"text on {which} reaches past the cut of {product.name}; move it inwards, and see proof.pdf"
            )
            package.job.report("warning", "text-cut-off", message, component.name)
        elif names and product.use != "die":
            message = (
                f"text on {which} lies within {service.safe:.1f} mm of the cut, where {service.title} warns "
                "that it may be cut off"
            )
            package.job.report("note", "outside-safe-zone", message, component.name)
