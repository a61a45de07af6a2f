"""A small game to write rulebooks for, and ways to read them back."""

import io
from html.parser import HTMLParser

import numpy as np
import pypdfium2 as pdfium

from pnp.documents.layout.pagination import paginate
from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.painter import Painter
from pnp.model.cell import Cell
from pnp.model.colors import parse_color
from pnp.model.faces import Face, ShapeElement, Span, TextElement, TextStyle
from pnp.model.findings import Where
from pnp.model.forms import Dial, Die
from pnp.model.game import Component, Game, Piece, Rulebook, Seating, Source
from pnp.model.geometry import POINT, Area
from pnp.model.printing import A4
from pnp.model.shapes import Shape
from pnp.model.spaces import Corner, Space, Spaces
from pnp.render.html.writer import html_bytes
from pnp.render.pdf.writer import pdf_bytes
from tests.support.channels import distance

WHERE = Where("market.yaml", 5)
RED, BLUE, GREEN, SAND, PURPLE = "#e02020", "#2040e0", "#20a040", "#f0e0b0", "#9030c0"


def face(color, width, height=None, shape="rect", text="", elements=()):
    area = Area(0, 0, width, height or width)
    style = TextStyle(align="center", valign="middle")
    words = (TextElement(name="face.text", area=area, spans=(Span(text),), style=style),) if text else ()
    return Face(Shape(shape, area.width, area.height), 1.5, parse_color(color), (*elements, *words))


def piece(component, key, count, faces, **more):
    values = {name: Cell(value) for name, value in more.pop("values", {}).items()}
    return Piece(component, key, values, count, faces, WHERE, **more)


def grid(component, color, columns, rows, size):
    """A board of squares, labelled A1 and so on, with values from 10 up."""
    square = Shape("rect", size, size)
    spaces = []
    for index in range(columns * rows):
        row, column = divmod(index, columns)
        label, x, y = f"{'ABCDEFGHIJKL'[column]}{row + 1}", (column + 0.5) * size, (row + 0.5) * size
        values = {"value": Cell(10 + index)}
        spaces.append(Space(index, label, row + 1, column + 1, x, y, square, (), values, "top" * (row == 0)))
    corner = Corner(0, "A1/B2", size, size, 8, (0, 1, columns, columns + 1))
    lines = [
        ShapeElement(
            name="board.line",
            area=Area(space.x - size / 2, space.y - size / 2, size, size),
            shape=square,
            stroke=parse_color("#888888"),
            stroke_width=0.3,
        )
        for space in spaces
    ]
    front = face(color, columns * size, rows * size, elements=lines)
    sets = {"stalls": Spaces("stalls", "grid", tuple(spaces), (corner,))}
    return piece(component, component, 1, {"front": front}, spaces=sets)


def components():
    spells = [
        piece(
            "spells",
            name,
            count,
            {"front": face(color, 63.5, 88.9, text=name), "back": face(PURPLE, 63.5, 88.9)},
            values={"name": name, "cost": cost},
        )
        for name, count, color, cost in (("Spark", 12, "#ffd0a0", "1"), ("Frost", 8, "#c0e0ff", "2"))
    ]
    coins = [
        piece("coins", value, 6, {"front": face(color, 12, shape="circle")}, values={"value": value})
        for value, color in (("1", RED), ("5", BLUE))
    ]
    sides = {f"side{n}": face(GREEN if n == 4 else "white", 16, text=str(n)) for n in range(1, 7)}
    die = piece("die", "die", 1, sides, form=Die(tuple({"value": Cell(n)} for n in range(1, 7)), 16))
    disc = face("white", 30, shape="circle")
    dial = {"front": disc, "back": disc, "pointer": face(RED, 9, 20, shape="triangle")}
    listed = (
        ("spells", "card", "Spell cards", spells, ""),
        ("coins", "token", "Coins", coins, "Worth 1 and 5"),
        ("market", "board", "Market board", [grid("market", SAND, 4, 3, 30)], ""),
        ("cart", "token", "Cart", [grid("cart", GREEN, 2, 1, 14)], ""),
        ("die", "die", "Weather die", [die], ""),
        ("clock", "dial", "Clock", [piece("clock", "clock", 1, dial, form=Dial(("N", "E", "S", "W")))], ""),
        ("pencil", "stock", "Pencil", [piece("pencil", "pencil", 2, {})], "Any soft one"),
    )
    return {
        name: Component(name, kind, title, tuple(own), WHERE, note) for name, kind, title, own, note in listed
    }


def market(folder, template="", *, variables=None, rules=None, **changes):
    path = folder / "templates" / "market" / "rulebook.md.j2"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(template, encoding="utf-8")
    rules = {name: Cell(value) for name, value in ({"hand_size": "5"} | (rules or {})).items()}
    variables = {name: Cell(value) for name, value in (variables or {}).items()}
    fields = {
        "name": "market",
        "title": "Ember Market",
        "version": "0.7",
        "source": Source("market", folder / "market.yaml", folder, folder),
        "player_counts": (2, 3, 4),
        "players": 4,
        "seatings": {4: Seating(4, rules, variables)},
        "components": components(),
        "figures": {"map": piece("map", "map", 0, {"front": face(GREEN, 100, 40)})},
        "rulebook": Rulebook(path, (path.parent, folder / "templates"), accent=parse_color("#8a5a22")),
    }
    return Game(**fields | changes)


def composed(folder, template, **changes):
    return compose_rulebook(market(folder, template, **changes), Painter())


class Printed:
    """A document's PDF, read back."""

    def __init__(self, document, paper=A4, **options):
        self.data = pdf_bytes(paginate(document, paper, **options), title=document.title)
        self.pages, self.boxes = [], []
        with pdfium.PdfDocument(io.BytesIO(self.data)) as pdf:
            self.bookmarks = [mark.get_title() for mark in pdf.get_toc()]
            for page in pdf:
                text = page.get_textpage()
                self.pages.append(text.get_text_range().replace("\r\n", "\n").replace("\ufffe", "-"))
                boxes = (text.get_charbox(index) for index in range(text.count_chars()))
                self.boxes.append([[n * POINT for n in box] for box in boxes if box[2] > box[0]])
        self.text = " ".join(" ".join(self.pages).split())

    def area_of(self, color, page=0):
        """The bounds of one colour in millimetres, and how many square millimetres have it."""
        with pdfium.PdfDocument(io.BytesIO(self.data)) as pdf:
            pixels = np.array(pdf[page].render(scale=4 * POINT).to_pil().convert("RGB"))
        ys, xs = np.nonzero(distance(pixels, parse_color(color)[:3]) < 12)
        if not len(xs):
            return None, 0
        return Area(xs.min() / 4, ys.min() / 4, (np.ptp(xs) + 1) / 4, (np.ptp(ys) + 1) / 4), len(xs) / 16


class Web(HTMLParser):
    """A document's HTML, read back: the tags of its <main>, and all of its tags with their attributes."""

    def __init__(self, document):
        super().__init__()
        self.source = html_bytes(document).decode()
        self.all, self.tags, self._words, self._inside = [], [], [], False
        self.feed(self.source)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.all.append((tag, dict(attrs)))
        if self._inside:
            self.tags.append(tag)
            self._words.append(" " * (tag in ("br", "td", "th", "li", "p")))
        self._inside |= tag == "main"

    def handle_endtag(self, tag):
        self._inside &= tag != "main"

    def handle_data(self, data):
        if self._inside:
            self._words.append(data)
