"""The order sheet that goes with an export, as order.pdf and order.csv."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import astuple

from pnp.documents.credits import credit_blocks
from pnp.documents.document import Block, Document, Heading, Listing, Paragraph, Table, Text, Title
from pnp.documents.layout.pagination import paginate
from pnp.documents.look import Look, house_look
from pnp.documents.proofreading import proofread
from pnp.draw.forms.construction import construction_of
from pnp.model.filenames import File
from pnp.model.findings import Finding, Where, shown
from pnp.model.game import Component, Piece
from pnp.render.pdf.writer import pdf_bytes
from pnp.spec.words import english
from pnp.targets.job import Job
from pnp.targets.shared.csv_files import spreadsheet_csv

_UNTRIED = "These files are checked against published requirements, but have not been through a real order."
_CSV_HEAD = ("component", "piece", "product", "quantity", "front", "back", "cut")


class OrderLine(Struct, frozen=True):
    """A row of order.csv: copies of one piece, and the files that show it."""

    component: str
    piece: str
    product: str
    quantity: int
    front: str = ""
    back: str = ""
    cut: str = ""


class Order(Struct):
    """Filled in by a target as it plans its files."""

    vendor: str
    head: tuple[str, ...] = ("Part", "Pick", "How many", "Files")
    rows: list[tuple[str, ...]] = field(default_factory=list)
    lines: list[OrderLine] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    elsewhere: list[tuple[str, str]] = field(default_factory=list)  # what is not in the files, and what to do
    to_build: list[Piece] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)

    def add_stock(self, components: Iterable[Component], target: str = "", sold: str = "") -> None:
        """`sold` is what the service named by `target` has in stock."""
        advice = f"Add a stock part. The service sells {sold}." if sold else "Buy it, or find it at home."
        for component in components:
            named = component.products.get(target, "")
            note = component.note.rstrip(".") + "." if component.note else ""
            what = f"Order the stock part {named}." if named else advice
            self.elsewhere.append((f"{component.total:,} × {component.title}", f"{note} {what}".strip()))
            self.lines += [
                OrderLine(component.name, p.key, named or "stock part", p.count)
                for p in component.pieces
                if p.count
            ]


def order_files(
    job: Job, order: Order, heading: str = "Order sheet", table: str = "What to order"
) -> Iterator[File]:
    sections = (
        (table, _table(order.head, order.rows)),
        ("Not in these files", _table(("Part", "What to do instead"), order.elsewhere)),
        ("Steps", _listing(order.steps, 1)),
        ("Before you order", _listing(_remarks(job))),
        ("Fold and glue", _building(job, order.to_build)),
        ("Not known", _listing(order.unknown)),
    )
    blocks: list[Block] = []
    if not job.whole:
        blocks.append(
            Paragraph((Text("This is only the part of the game that was chosen with --only.", bold=True),))
        )
    for name, section in sections:
        if own := list(section):
            blocks += Heading(2, (Text(name),)), *own
    small = [
        _UNTRIED,
        *(f"Sizes and requirements from: {source}." for source in dict.fromkeys(order.sources) if source),
    ]
    blocks += Heading(4, (Text("Sources"),)), *(Paragraph((Text(text),), small=True) for text in small)
    blocks += credit_blocks(job.game.assets)
    yield "order.pdf", document_pdf(job, f"{heading} · {order.vendor}", blocks)
    yield "order.csv", spreadsheet_csv([_CSV_HEAD, *map(astuple, order.lines)])


def document_pdf(job: Job, subtitle: str, blocks: Sequence[Block]) -> bytes:
    game = job.game
    look = house_look(game.rulebook) if game.rulebook else Look()
    title = Title((Text(game.title),), (Text(subtitle),), f"version {game.version}" if game.version else "")
    start = Where(shown(game.source.file), 1)
    document = proofread(
        Document(game.title, game.version, (title, *blocks), look), "order papers", lambda _: start, start
    )
    # Only warnings: a name that cannot be shown here does not affect the pieces.
    job.findings += [
        Finding("warning", found.code, found.message, found.where) for found in document.findings
    ]
    return pdf_bytes(paginate(document, job.options.paper), title=f"{job.title}: {subtitle}")


def _remarks(job: Job) -> Iterator[str]:
    """What the target found, as sentences. A component's name keeps its case."""
    for finding in job.findings:
        if finding.code != "not-made":
            text = finding.message
            named = finding.component and text.startswith(finding.component)
            yield f"{text}." if named else f"{text[0].upper()}{text[1:]}."


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    if rows:
        body = tuple(tuple((Text(cell, bold=not column),) for column, cell in enumerate(row)) for row in rows)
        yield Table(tuple((Text(cell),) for cell in head), body, tuple("start" for _ in head))


def _listing(items: Iterable[str], start: int | None = None) -> Iterator[Block]:
    if paragraphs := tuple((Paragraph((Text(item),)),) for item in dict.fromkeys(items)):
        yield Listing(paragraphs, start)


def _building(job: Job, pieces: Iterable[Piece]) -> Iterator[Block]:
    titles: dict[tuple[str, ...], dict[str, None]] = {}
    for piece in pieces:
        if steps := construction_of(piece).steps(english()):
            titles.setdefault(steps, {})[job.game.components[piece.component].title] = None
    if titles:
        yield Paragraph((Text("The parts come ready cut, so skip the cutting in these steps."),))
    for steps, names in titles.items():
        yield Heading(3, (Text(", ".join(names)),))
        yield from _listing(steps, 1)
