"""The services and cutters in layouts/data/. A project's own files there add to the bundled ones."""

import re
from collections.abc import Iterator
from pathlib import Path as FilePath
from typing import Any

from msgspec import Struct

from pnp.model.findings import Where
from pnp.model.geometry import INCH, STANDARD_BLEED, Area
from pnp.spec.named_sizes import data_files
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import FAILED, Problems, Section, check_format, mapping_of, named_fields
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.tree import Node, read_yaml

FLAT = ("card", "token", "board")
SLUGS = ("punchout", "cardstock")
_USES = (*FLAT, *SLUGS, "screen", "standee", "die", "sticker", "stock-die", "box", "booklet")
# A service's name is a folder in a kit, and the owner of that folder's files.
_TAKEN = (
    "printshop",
    "cutter",
    "tts",
    "playtest",
    "build",
    "partial",
    "reprint",
    "simulation",
    "sheets",
    "png",
)
_SMALLEST_SLUG = 20.0
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z][a-z0-9-]{0,39}")


class Panel(Struct, frozen=True):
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
    panels: dict[str, Panel] = {}  # by the role of the face
    wing: float | None = None
    cards: int = 0
    multiple: int = 1
    pages: int | None = None
    nick: float = 0.0
    per_sheet: int | None = None
    source: str = ""


class Service(Struct, frozen=True, eq=False):
    name: str
    title: str
    products: dict[str, Product]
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


class Cutter(Struct, frozen=True, eq=False):
    name: str
    title: str
    marks: str = "crosses"
    units: int = 96  # of an SVG, to the inch
    areas: dict[str, tuple[float, float]] = {}  # by paper; if there are none, any paper will do
    inset: float = 10.0
    square: float = 5.0
    arm: float = 20.0
    stroke: float = 0.3
    steps: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    source: str = ""


def _whole(least: int, most: int) -> v.ValueType:
    return v.between(least, most, v.COUNT.read or int)


def _size(value: Any) -> tuple[float, ...]:
    return v.items(value if isinstance(value, list) else [value, value], v.side, 2, "[width, height]")


def _panel(value: Any) -> Panel:
    looks = "[x, y, width, height] in pixels, and perhaps a turn of 180"
    numbers = v.items(value, v.NUMBER.read or float, None, looks)
    if len(numbers) < 4 or numbers[4:] not in ((), (0,), (180,)) or min(numbers[2:4]) < 1:
        raise ValueError(f"this should look like {looks}")
    return Panel(Area(*numbers[:4]), *numbers[4:])


_SIZE = v.ValueType(_size, {})
_PIXELS = v.ValueType(lambda value: v.items(value, _whole(1, 30_000).read or int, 2, "[width, height]"), {})
_TOLD: Keys = {"title": v.TEXT, "source": v.TEXT, "steps": v.TEXTS, "unknown": v.TEXTS}
PRODUCT_KEYS: Keys = {
    "for": v.choice(*_USES),
    "size": _SIZE,
    "shape": v.choice("rect", "circle", "hex", "triangle", "pentagon"),
    "pixels": _PIXELS,
    "sides": _whole(1, 20),
    "outline": v.PATH_DATA,
    "panels": v.NAMES,
    "wing": v.SIDE,
    "cards": _whole(1, 10_000),
    "multiple": _whole(1, 32),
    "pages": _whole(1, 5000),
    "nick": v.between(0.05, 3, v.length),
    "per_sheet": _whole(1, 1000),
    "source": v.TEXT,
}
SERVICE_KEYS: Keys = {
    **_TOLD,
    "files": v.choice("bulk", "paired", "pdfx"),
    "dpi": _whole(72, 1200),
    "bleed": v.between(0, 25, v.length),
    "safe": v.between(0, 25, v.length),
    "ink_limit": _whole(100, 400),
    "other_sizes": v.FLAG,
    "cut_gap": v.between(0.5, 25, v.length),
    "nicks": _whole(1, 20),
    "stock": v.TEXT,
    "products": v.NAMES,
}
CUTTER_KEYS: Keys = {
    **_TOLD,
    "marks": v.choice("software", "corners", "crosses"),
    "units": _whole(1, 2540),
    "areas": v.NAMES,
    **dict.fromkeys(("inset", "square", "arm", "stroke"), v.between(0.05, 50, v.length)),
}
_BOX_PANELS = {"front", "back", "left", "right", "top", "bottom"}


def services(project: FilePath) -> dict[str, Service]:
    """A project's entry changes only the keys that it gives, of a service or of one of its products."""
    problems = Problems()
    settings: dict[str, dict[str, Any]] = {}
    products: dict[str, dict[str, dict[str, Any]]] = {}
    lines: dict[tuple[str, str], Where] = {}
    for name, section in _entries(project, "services", SERVICE_KEYS, problems):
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
    keys = known | {"use" if key == "for" else key: value for key, value in section.values({}).items()}
    if panels := _named(section, "panels", v.ValueType(_panel, {}), problems):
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


def cutters(project: FilePath) -> dict[str, Cutter]:
    problems = Problems()
    settings: dict[str, dict[str, Any]] = {}
    for name, section in _entries(project, "cutters", CUTTER_KEYS, problems):
        own = settings.setdefault(name, {"title": name, "areas": {}})
        own.update(section.values({}))
        own["areas"] |= {
            paper.lower(): size for paper, size in _named(section, "areas", _SIZE, problems).items()
        }
    problems.raise_errors()
    return {name: Cutter(name, **given) for name, given in settings.items()}


def _named(section: Section, key: str, kind: v.ValueType, problems: Problems) -> dict[str, Any]:
    fields = named_fields(section.nodes.get(key), key, problems, kind)
    return {name: value for name, field in fields.items() if (value := field.get({})) not in (None, FAILED)}


def _entries(project: FilePath, kind: str, keys: Keys, problems: Problems) -> Iterator[tuple[str, Section]]:
    for file in data_files(project, f"{kind}.yaml"):
        top: Keys = {"format": v.TEXT, "sources": v.NAMES, kind: v.NAMES}
        section = Section(read_yaml(file, problems.findings), top, f"a file of {kind}", problems)
        check_format(section, problems)
        entries = mapping_of(section.nodes.get(kind), kind, problems)
        for name, node in entries.items.items():
            if name in _TAKEN or not _NAME.fullmatch(name):
                advice = (
                    "pnp uses that name itself" if name in _TAKEN else "use small letters, digits and dashes"
                )
                problems.add(
                    "bad-value", f"'{name[:40]}' cannot name a {kind[:-1]}; {advice}", entries.line_of(name)
                )
            yield name, Section(node, keys, f"a {kind[:-1]}", problems)
