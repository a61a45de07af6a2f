"""A print service's folder while it is planned: its images, its order and its proof."""

from collections.abc import Iterator

from pnp.display.drawing import Page
from pnp.model.filenames import File, FileNames
from pnp.targets.job import Job
from pnp.targets.services.artwork import Artworks
from pnp.targets.services.catalogue import Service
from pnp.targets.shared.order import Order, order_files
from pnp.targets.shared.proof import Proof


class Package:
    def __init__(self, job: Job, service: Service) -> None:
        self.job = job
        self.service = service
        self.artworks = Artworks(job, service)
        self.order = Order(
            service.title, steps=[*service.steps], unknown=[*service.unknown], sources=[service.source]
        )
        self.proof = Proof()
        self.folders = FileNames("order", "proof", "order.pdf", "order.csv", "proof.pdf")
        self.others: list[File] = []  # what is not an image
        self._images: dict[Page, list[str]] = {}

    def image(self, name: str, page: Page) -> str:
        """A page is drawn once, however many names it has."""
        self._images.setdefault(page, []).append(name)
        return name

    def files(self) -> Iterator[File]:
        images = self.job.pngs(list(self._images), self.service.dpi)
        for names, data in zip(self._images.values(), images, strict=True):
            yield from ((name, data) for name in names)
        yield from self.others
        yield from self.proof.file(self.job, self.service.title)
        yield from order_files(self.job, self.order)
