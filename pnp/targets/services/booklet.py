"""The rulebook as a booklet: one image a page, with the service's bleed."""

import math

from pnp.display.drawing import Group, Page
from pnp.documents.document import Document
from pnp.documents.layout.pagination import paginate
from pnp.model.geometry import Area, rectangle, translation
from pnp.model.printing import Paper
from pnp.targets.job import Job
from pnp.targets.services.catalogue import Product, Service
from pnp.targets.services.matching import main_face
from pnp.targets.services.package import Package
from pnp.targets.shared.artwork import Artwork
from pnp.targets.shared.binding import bound_pages
from pnp.targets.shared.order import OrderLine


def add_booklet(package: Package, rulebook: Document, chosen: Product | None) -> None:
    job, service = package.job, package.service
    choices = [chosen] if chosen else _choices(job, service)
    if not choices:
        package.order.elsewhere.append(
            ("Rulebook", "Print rulebook.pdf from `pnp build`, or export to printshop.")
        )
        return
    for product in choices:
        paper = Paper(product.name, *product.size)
        count = len(paginate(rulebook, paper)) if product.pages else 0
        if count <= (product.pages or 0):
            break
    else:
        message = (
            f"the rulebook takes {count} pages of {product.name}, which has {product.pages} at most; "
            "shorten it, or choose a larger --booklet"
        )
        job.report("error", "too-many-pages", message)
    pages = bound_pages(job, rulebook, paper, product.multiple)
    width, height = service.image_size(product)
    trim = Area((width - paper.width) / 2, (height - paper.height) / 2, *product.size)
    folder = package.folders.claim("rulebook")
    order = "cover first"
    if rulebook.is_bound_on_the_right():  # a service binds on the left, so the book starts at its other end
        pages, order = pages[::-1], "cover last, so that the booklet is bound on the right"
    for number, page in enumerate(pages, 1):
        image = Page(width, height, (Group(page.items, translation(trim.x, trim.y)),))
        name = package.image(f"{folder}/page-{number:02}.png", image)
        artwork = Artwork(image, rectangle(trim), rectangle(trim.grown(-service.safe)))
        package.proof.add(f"Rulebook · {product.name}", artwork, f"page {number}")
        package.order.lines.append(OrderLine("(rulebook)", f"page {number}", product.name, 1, name))
    package.order.rows.append(("Rulebook", product.name, f"1, of {len(pages)} pages", f"{folder}/, {order}"))
    package.order.sources.append(product.source)


def _choices(job: Job, service: Service) -> list[Product]:
    """First the largest booklet that is no larger than some piece (so it fits the box), then larger ones."""
    booklets = sorted(service.made_for("booklet"), key=lambda product: math.prod(product.size))
    shapes = [sorted(main_face(piece).shape.area[2:]) for piece in job.pieces]
    fitting = [
        index
        for index, booklet in enumerate(booklets)
        if any(min(booklet.size) <= short + 1 and max(booklet.size) <= long + 1 for short, long in shapes)
    ]
    return booklets[max(fitting, default=0) :]
