"""Each print service as a target."""

from functools import partial

from pnp.model.findings import OptionError, suggest
from pnp.targets.services.catalogue import Product, Service
from pnp.targets.shared.press import ICC
from pnp.targets.target import FileMaker, Option, Request, Target

BOOKLET: Option[str | None] = Option(
    "booklet", "NAME", "the booklet product to use for the rulebook", str, None
)
SERVICE_OPTIONS = (BOOKLET, ICC)


def service_target(service: Service) -> Target:
    useful = {BOOKLET: bool(service.made_for("booklet")), ICC: service.files == "pdfx"}
    return Target(
        name=service.name,
        help=service.summary or f"Files for {service.title}",
        prepare=partial(_prepare, service),
        options=tuple(option for option in SERVICE_OPTIONS if useful[option]),
    )


def _prepare(service: Service, request: Request) -> FileMaker:
    from pnp.targets.services.files import service_files

    return partial(service_files, service=service, booklet=_booklet(service, request), profile=request[ICC])


def _booklet(service: Service, request: Request) -> Product | None:
    if (name := request[BOOKLET]) is None:
        return None
    if request.game.rulebook is None:
        raise OptionError(f"--booklet: {request.game.name} has no rulebook")
    booklets = {product.name: product for product in service.made_for("booklet")}
    for known, product in booklets.items():
        if known.lower() in (name.lower(), f"{name.lower()}booklet"):
            return product
    raise OptionError(f"--booklet: {service.title} has no booklet '{name}'; {suggest(name, booklets)}")
