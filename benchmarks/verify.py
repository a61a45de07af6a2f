"""Reads back what a timed run made. Each check gives the output's size, or raises BenchmarkError."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from math import dist
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageColor

from benchmarks.decks import Card
from benchmarks.timing import BenchmarkError

_CARDS_A_SHEET = 9
_CARD_PIXELS = (750, 1050)
_DISC = (0.11, 0.124)  # a point on the disc beside its number, as shares of the card's size
_COLOUR_ERROR = 8  # of 255; protograf is off by a step or two
_KIT_FILES = ("sheets.pdf", "guide.pdf", "rulebook.pdf", "rulebook.html", "sheets/sheet-001.svg")


def need(holds: object, fault: str) -> None:
    if not holds:
        raise BenchmarkError(fault)


def deck_pdf(path: Path, deck: Sequence[Card], *, embeds_font: bool) -> int:
    """Nine cards to a page, and on each page every word of its cards."""
    data = path.read_bytes()
    pages = _page_texts(data)
    sheets = [deck[start : start + _CARDS_A_SHEET] for start in range(0, len(deck), _CARDS_A_SHEET)]
    need(len(pages) == len(sheets), f"{len(pages)} pages in place of {len(sheets)}")
    for number, (text, sheet) in enumerate(zip(pages, sheets, strict=True), 1):
        lost = _words(" ".join(f"{card.cost} {card.title} {card.effect}" for card in sheet)) - _words(text)
        need(not lost, f"page {number} lacks {', '.join(list(lost)[:5])}")
    need(not embeds_font or b"/FontFile2" in data, "the font is not embedded")
    return len(data)


def _page_texts(data: bytes) -> list[str]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            return [page.get_textpage().get_text_range() for page in document]
    except pdfium.PdfiumError as problem:
        raise BenchmarkError(f"the PDF cannot be read: {problem}") from None


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text))


def photos_in(path: Path, photos: Sequence[Path]) -> None:
    data = path.read_bytes()
    for photo in photos:
        need(data.count(photo.read_bytes()) == 1, f"{photo.name} is not in the PDF once, as it was given")


def images_in(path: Path, expected: int) -> None:
    """Each picture counts once, with its transparency."""
    data = path.read_bytes()
    found = data.count(b"/Subtype /Image") - len(re.findall(rb"/SMask \d", data))
    need(found == expected, f"the PDF holds {found} pictures in place of {expected}")


def card_images(folder: Path, deck: Sequence[Card]) -> int:
    """A different picture for each card, at 300 dpi, with the deck's colours."""
    files = list(folder.rglob("*.png"))
    need(len({file.read_bytes() for file in files}) == len(deck), f"not {len(deck)} different pictures")
    colours = Counter(card.colour for card in deck)
    need(Counter(_disc_colour(file, colours) for file in files) == colours, "the cards' colours are wrong")
    return sum(file.stat().st_size for file in files)


def _disc_colour(file: Path, colours: Iterable[str]) -> str | None:
    with Image.open(file) as image:
        near = all(abs(side - wanted) <= 2 for side, wanted in zip(image.size, _CARD_PIXELS, strict=True))
        need(near, f"{file.name} has {image.width} x {image.height} pixels")
        seen = image.convert("RGB").getpixel((round(_DISC[0] * image.width), round(_DISC[1] * image.height)))
    return next((each for each in colours if dist(ImageColor.getrgb(each), seen) < _COLOUR_ERROR), None)


def kits(folder: Path, games: Sequence[str]) -> int:
    """Every kit has its parts, and all that its manifest lists."""
    size = 0
    for game in games:
        listed = json.loads((folder / game / "manifest.json").read_bytes())["files"]
        for name in {*listed, *_KIT_FILES}:
            data = (folder / game / name).read_bytes()
            need(any(_page_texts(data)) if name.endswith(".pdf") else data, f"{game}/{name} is empty")
            size += len(data)
    return size


def simulation(printed: str, games: int, earlier: set[str]) -> int:
    """It played every game, and its report is that of each earlier run."""
    need(json.loads(printed)["games"] == games, f"it did not play {games} games")
    earlier.add(printed)
    need(len(earlier) == 1, "its report differs from that of an earlier run")
    return len(printed)
