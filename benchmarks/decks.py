"""The decks that are timed: made-up cards, the same on every machine."""

import csv
import json
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.examples import DOCS, blocks

PHOTOS = 20
_PHOTO_PIXELS = (1170, 590)  # 600 dpi in its box
_PHOTO_QUALITY = 86  # about 300 kB
_PALETTE = ("#b03030", "#2f6fb0", "#2f8f4f", "#b08a20", "#7040a0")
_VOCABULARY = 3000
_EFFECT_WORDS = 30

_SPEC = """\
format: 1
title: Benchmark deck
components:
  cards: {kind: card, size: poker, table: cards.csv, front: plain}
layouts:
  plain:
    elements:
      frame:
        type: rect
        box: [3, 3, 57.5, 82.9]
        stroke: "{{ colour }}"
        stroke_width: 6pt
      disc:
        type: circle
        box: [6, 6, 10, 10]
        fill: "{{ colour }}"
      cost:
        type: text
        box: [6, 6, 10, 10]
        text: "{{ cost }}"
        font_size: 14
        color: white
        align: center
        valign: middle
      title:
        type: text
        box: [18, 6, 41, 10]
        text: "{{ title }}"
        font_size: 11
        valign: middle
      effect:
        type: text
        box: [7, 45, 49.5, 37]
        text: "{{ effect }}"
        font_size: 9
"""
_PHOTO_ELEMENT = """\
      photo:
        type: image
        box: [7, 18, 49.5, 25]
        file: "art/{{ photo }}"
"""
_TRADING_SPEC = """\
format: 1
title: Benchmark deck
shorthand:
  G: {icon: leaf, color: forestgreen}
  W: {icon: sun, color: gold}
components:
  cards: {kind: card, size: poker, table: cards.json, front: hero}
"""
_SIGNS = ("sword", "round-shield", "potion", "draw", "move")


class Card(NamedTuple):
    title: str
    cost: int
    colour: str
    effect: str


def cards(count: int) -> list[Card]:
    """No two are alike. A word is as common as one over its rank, so caches help as they do on real text."""
    dice = Random(1)
    syllables = [consonant + vowel for consonant in "bcdfghklmnprstvw" for vowel in "aeiou"]
    vocabulary = ["".join(dice.choices(syllables, k=dice.randint(1, 3))) for _ in range(_VOCABULARY)]
    weights = [1 / (index + 1) for index in range(_VOCABULARY)]

    def card(serial: int) -> Card:
        first, second = dice.choices(vocabulary, k=2)
        sentence = " ".join(dice.choices(vocabulary, weights, k=_EFFECT_WORDS)) + "."
        title = f"{first.capitalize()} {second.capitalize()} {serial}"
        return Card(title, dice.randint(1, 9), dice.choice(_PALETTE), sentence.capitalize())

    return [card(index + 1) for index in range(count)]


def write_deck(folder: Path, count: int, *, photos: bool = False) -> list[Card]:
    """deck.yaml and cards.csv, and with `photos` the art/ that the cards share."""
    folder.mkdir(parents=True, exist_ok=True)
    deck = cards(count)
    lines: list[tuple[object, ...]] = [Card._fields, *deck]
    if photos:
        column = ["photo", *(f"{index % PHOTOS}.jpg" for index in range(count))]
        lines = [(*line, cell) for line, cell in zip(lines, column, strict=True)]
        (folder / "art").mkdir(exist_ok=True)
        for index in range(min(count, PHOTOS)):
            (folder / "art" / f"{index}.jpg").write_bytes(_photo(index))
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(lines)
    (folder / "deck.yaml").write_text(_SPEC + _PHOTO_ELEMENT * photos, encoding="utf-8")
    return deck


def write_trading_deck(folder: Path, count: int) -> list[Card]:
    """The same words and photographs, in the layout of the manual's finished card."""
    deck = write_deck(folder, count, photos=True)
    rows = []
    for index, card in enumerate(deck):
        words, parts = card.effect.split(), 2 + index % 2
        abilities = [
            {"sign": _SIGNS[(index + part) % len(_SIGNS)], "words": " ".join(words[part::parts])}
            for part in range(parts)
        ]
        cost = f"{card.cost}{'GW'[index % 2] * (index % 3)}"
        own = {"title": card.title, "cost": cost, "power": card.cost, "colour": card.colour}
        rows.append(own | {"photo": f"{index % PHOTOS}.jpg", "abilities": abilities})
    (folder / "cards.json").write_text(json.dumps(rows), encoding="utf-8")
    (folder / "deck.yaml").write_text(_TRADING_SPEC + finished_layout(), encoding="utf-8")
    return deck


def finished_layout() -> str:
    [example] = (
        block.text
        for block in blocks(DOCS / "guides/stack-and-wrap-elements.md")
        if "\n  hero:\n" in block.text
    )
    return example[example.index("layouts:") :]


def _photo(seed: int) -> bytes:
    """Blurred colours under grain, which compress about as badly as a photograph."""
    from PIL import Image

    dice = Random(seed)
    width, height = _PHOTO_PIXELS
    colours = Image.frombytes("RGB", (8, 4), dice.randbytes(8 * 4 * 3)).resize(_PHOTO_PIXELS)
    grain = Image.frombytes("L", _PHOTO_PIXELS, dice.randbytes(width * height)).convert("RGB")
    file = BytesIO()
    Image.blend(colours, grain, 0.25).save(file, "JPEG", quality=_PHOTO_QUALITY)
    return file.getvalue()
