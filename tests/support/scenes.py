"""Small display lists that between them use everything a back end can draw."""

import random
from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from pnp.display.bitmaps import encoded
from pnp.display.drawing import Drawing, Group, ImageItem, Page, PathItem, Use
from pnp.model.colors import BLACK, WHITE, Color
from pnp.model.geometry import Area, Matrix, ellipse, polyline, rectangle, rotation, scaling, translation
from pnp.text.typeset import label

RED, GREEN, BLUE = Color(255, 0, 0), Color(0, 160, 0), Color(0, 0, 255)


def box(x, y, width, height, fill=RED):
    return PathItem(rectangle(Area(x, y, width, height)), fill)


def picture(bitmap, x, y, width, height, opacity=1.0):
    return ImageItem(bitmap, Matrix(width, 0, 0, height, x, y), opacity)


def quarters(kind="png", mode="RGB"):
    """Red at the top left, green at the top right, blue below. With alpha, the bottom right is clear."""
    image = Image.new("RGBA", (161, 120), (*BLUE[:3], 255))
    image.paste((*RED[:3], 255), (0, 0, 80, 60))
    image.paste((*GREEN[:3], 255), (80, 0, 161, 60))
    image.paste((*BLUE[:3], 0), (80, 60, 161, 120))
    return encoded(image.convert(mode), kind)


def photograph(size=(200, 150), kind="jpeg"):
    return encoded(Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])), kind)


def card(*items):
    return Drawing(63.5, 88.9, items, cut=rectangle(Area(0, 0, 63.5, 88.9), 3))


def opened(data):
    image = Image.open(BytesIO(data))
    image.load()
    return image


def _token():
    disc = ellipse(Area(0, 0, 16, 16))
    items = (box(-5, -5, 26, 26, BLUE), box(0, 8, 16, 8, RED.faded(0.5)), *label("7", 5, 12, 30, color=WHITE))
    return Drawing(16, 16, items, cut=disc)


def scenes():
    zigzag = polyline([(10, 30), (20, 8), (30, 30), (40, 8)])
    ring = ellipse(Area(5, 5, 30, 30)) + ellipse(Area(12, 12, 16, 16))
    token = _token()
    outlined = [replace(run, outline=RED, outline_width=0.8) for run in label("Rim♞s", 5, 28, 44, color=BLUE)]
    named = {
        "fills": (PathItem(ring, RED, even_odd=True), Group((PathItem(ring, GREEN),), translation(30, 0))),
        "strokes": (
            PathItem(zigzag, None, BLACK, 3),
            Group((PathItem(zigzag, None, BLUE, 3, (4, 6), "round", "round"),), translation(24, 0)),
            Group((PathItem(zigzag, None, GREEN, 2, (), "square", "bevel"),), translation(0, 8)),
        ),
        "alpha": (box(5, 5, 40, 20), PathItem(ring, BLUE.faded(0.5), BLACK.faded(0.4), 4), box(50, 5, 9, 9)),
        "uses": (
            Use(token, translation(3, 3), token.cut),
            Use(token, rotation(90).then(translation(40, 10)), token.cut),
            Group(
                (Use(token, scaling(-1.4, 1.4).then(translation(66, 8))),), clip=ellipse(Area(44, 4, 24, 32))
            ),
        ),
        "text": (*label("AVATAR office", 3, 14, 26), *label("♞⚄♀ q̣̇ سلام", 3, 32, 26, color=BLUE, bold=True)),
        "outlined": tuple(outlined),
        "images": (
            box(0, 20, 70, 20, Color(255, 220, 0)),
            picture(quarters("png", "RGBA"), 2, 2, 20, 30),
            picture(quarters("jpeg"), 24, 2, 20, 30, 0.5),
            Group((picture(quarters("png", "L"), 0, 0, 30, 20),), rotation(90).then(translation(68, 2))),
        ),
    }
    return {name: Page(70, 40, items) for name, items in named.items()}
