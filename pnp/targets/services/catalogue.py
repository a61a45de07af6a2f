"""The print services and their products, from layouts/data/services.yaml."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from pnp.model.findings import Where
from pnp.model.geometry import INCH, STANDARD_BLEED, Area
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Section, mapping_of
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Node
from pnp.targets.shared.data_files import DESCRIPTION_KEYS, SIZE, entries_of, named_values, whole_between

FLAT = ("card", "token", "board")
SLUGS = ("punchout", "cardstock")
_USES = (*FLAT, *SLUGS, "screen", "standee", "die", "sticker", "stock-die", "box", "booklet")
_SMALLEST_SLUG = 20.0


class FacePlacement(Struct, frozen=True):
    """Where a face lies on a product's image."""

    area: Area  # in pixels
    turn: float = 0.0


class Product(Struct, frozen=True, eq=False):
    name: str
    use: str  # one of _USES
    size: tuple[float, float] = (0.0, 0.0)  # finished
    shape: str = "rect"
    pixels: tuple[int, int] | None = None  # if None, the size and the service's bleed give them
    sides: int = 2
    outline: str = ""  # of the die cut, as path data in pixels
    panels: dict[str, FacePlacement] = {}  # by the role of the face
    wing: float | None = None
    cards: int = 0
    most: int | None = None  # copies in one deck or set
    caution: str = ""
    multiple: int = 1
    pages: int | None = None
    nick: float = 0.0
    per_sheet: int | None = None
    since: str = ""  # the version of pnp that added it, if not the first
    source: str = ""


class Service(Struct, frozen=True, eq=False):
    name: str
    title: str
    products: dict[str, Product]
    summary: str = ""
    files: str = "paired"
    dpi: int = 300
    bleed: float = STANDARD_BLEED
    safe: float = STANDARD_BLEED
    ink_limit: int = 240
    other_sizes: bool = False
    cut_gap: float = STANDARD_BLEED
    nicks: int = 3
    steps: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    stock: str = ""
    source: str = ""

    @property
    def pixel(self) -> float:
        return INCH / self.dpi

    def made_for(self, *uses: str) -> list[Product]:
        return [product for product in self.products.values() if product.use in uses]

    def image_size(self, product: Product) -> tuple[float, float]:
        """In millimetres, and a whole number of pixels."""
        across, down = product.pixels or (
            round((side + 2 * self.bleed) / self.pixel) for side in product.size
        )
        return across * self.pixel, down * self.pixel

    def slug_room(self, slug: Product) -> Area:
        """Cuts stay in the safe zone."""
        return Area(0.0, 0.0, *self.image_size(slug)).grown(-self.bleed - self.safe)


def _panel(value: Any) -> FacePlacement:
    looks = "[x, y, width, height] in pixels, optionally followed by a rotation of 180"
    numbers = v.items(value, v.NUMBER.read or float, None, looks)
    if len(numbers) < 4 or numbers[4:] not in ((), (0,), (180,)) or min(numbers[2:4]) < 1:
        raise ValueError(f"this should look like {looks}")
    return FacePlacement(Area(*numbers[:4]), *numbers[4:])


_PIXELS = v.ValueType(
    lambda value: v.items(value, whole_between(1, 30_000).read or int, 2, "[width, height]"), {}
)
PRODUCT_KEYS: Keys = {
    "for": v.choice(*_USES),
    "size": SIZE,
    "shape": v.choice("rect", "circle", "hex", "triangle", "pentagon"),
    "pixels": _PIXELS,
    "sides": whole_between(1, 20),
    "outline": v.PATH_DATA,
    "panels": v.NAMES,
    "wing": v.SIDE,
    "cards": whole_between(1, 10_000),
    "most": whole_between(1, 100_000),
    "caution": v.TEXT,
    "multiple": whole_between(1, 32),
    "pages": whole_between(1, 5000),
    "nick": v.between(0.05, 3, v.length),
    "per_sheet": whole_between(1, 1000),
    "since": v.TEXT,
    "source": v.TEXT,
}
SERVICE_KEYS: Keys = {
    **DESCRIPTION_KEYS,
    "summary": v.TEXT,
    "files": v.choice("bulk", "paired", "pdfx"),
    "dpi": whole_between(72, 1200),
    "bleed": v.between(0, 25, v.length),
    "safe": v.between(0, 25, v.length),
    "ink_limit": whole_between(100, 400),
    "other_sizes": v.FLAG,
    "cut_gap": v.between(0.5, 25, v.length),
    "nicks": whole_between(1, 20),
    "stock": v.TEXT,
    "products": v.NAMES,
}
_BOX_PANELS = {"front", "back", "left", "right", "top", "bottom"}


def services(project: Path) -> dict[str, Service]:
    """A project's entry changes only the keys that it gives, of a service or of one of its products."""
    problems = Problems()
    settings: dict[str, dict[str, Any]] = {}
    products: dict[str, dict[str, dict[str, Any]]] = {}
    lines: dict[tuple[str, str], Where] = {}
    for name, section in entries_of(project, "services", SERVICE_KEYS, problems):
        if name not in settings:
            section.need("products", example="products: {Poker: {for: card, size: [63, 88]}}")
        settings.setdefault(name, {"title": name}).update(section.values({}))
        own = products.setdefault(name, {})
        for product, node in mapping_of(section.nodes.get("products"), "products", problems).items.items():
            own[product] = _product(node, own.get(product, {}), problems)
            lines[name, product] = node.where
    problems.raise_errors()
    known = {
        name: Service(name, products={n: Product(n, **keys) for n, keys in products[name].items()}, **given)
        for name, given in settings.items()
    }
    for service in known.values():
        for slug in service.made_for(*SLUGS):
            if min(service.slug_room(slug)[2:]) < _SMALLEST_SLUG:
                message = f"{slug.name} has under {_SMALLEST_SLUG:g} mm inside its safe zone; make it larger"
                problems.add("bad-value", message, lines[service.name, slug.name])
    problems.raise_errors()
    return known


def _product(node: Node, known: dict[str, Any], problems: Problems) -> dict[str, Any]:
    section = Section(node, PRODUCT_KEYS, "a product", problems)
    given = {"use" if key == "for" else key: value for key, value in section.values({}).items()}
    # An older project may have a product of its own under a name that pnp has since given to a different one.
    keys = given if "since" in known and "use" in given else known | given
    if panels := named_values(section, "panels", v.ValueType(_panel, {}), problems):
        keys["panels"] = panels
        wanted = _BOX_PANELS if keys.get("use") == "box" else {"front"}
        if missing := sorted(wanted - set(panels)):
            section.report("panels", f"`panels` lacks {', '.join(missing)}")
    needs = (
        {"use": "for: card"} if keys.get("use") == "stock-die" else {"use": "for: card", "size": "size: 20"}
    )
    if keys.get("use") in SLUGS:
        needs["nick"] = "nick: 0.01in"
    for key, example in needs.items():
        if key not in keys:
            section.need(example.partition(":")[0], example=example)
    return keys
