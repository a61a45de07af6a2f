"""Regenerates docs/pictures/ from the manual's own examples and the bundled games: make pictures"""

import json
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from pnp.display.drawing import Drawing, Group, Item, Page, PathItem, Use
from pnp.documents.layout.pagination import paginate
from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.cutouts import cutouts
from pnp.draw.painter import Painter
from pnp.model.colors import WHITE, Color
from pnp.model.game import Game
from pnp.model.geometry import INCH
from pnp.model.installation import bundled_root
from pnp.model.printing import Paper, PrintOptions
from pnp.pipeline.library import load
from pnp.render.png import page_images
from pnp.sheets.marks import fold_line
from pnp.spec.icons.tabletop import tabletop_icons
from pnp.spec.project import games_in, starters_root
from pnp.targets.kit import Kit
from tools.examples import (
    DOCS,
    Block,
    as_project,
    follow_tutorial,
    rulebook_examples,
    with_rulebook,
    yaml_examples,
)
from tools.pointing_picture import pointing_picture
from tools.table_pictures import screenshots

_TABLE = (238, 234, 226)
_FLAT = ("card", "token", "board")
_BANDED = 3  # a change of brightness, out of 255
_BOOK_PAGE = Paper("A5", 148.0, 210.0)
_FOOTER = 66  # pixels
_EDGE = Color(120, 116, 108)


def _cut_out(drawing: Drawing, dpi: float) -> Image.Image:
    items: tuple[Item, ...] = (
        PathItem(drawing.cut, fill=WHITE),
        Use(drawing, clip=drawing.cut),
        Group(drawing.notes),
        *fold_line(drawing.printed_folds),
        PathItem(drawing.cut + drawing.inner_cuts, stroke=_EDGE, width=0.2),
    )
    [image] = page_images([Page(drawing.width, drawing.height, items)], dpi=dpi, transparent=True)
    return image


def _on_table(rows: Sequence[Sequence[Image.Image]], gap: int) -> Image.Image:
    widths = [sum(image.width + gap for image in row) + gap for row in rows]
    heights = [max(image.height for image in row) + gap for row in rows]
    table = Image.new("RGBA", (max(widths), sum(heights) + gap), _TABLE)
    shadows, places = Image.new("RGBA", table.size), []
    for index, row in enumerate(rows):
        x = gap + (table.width - widths[index]) // 2
        for image in (image.convert("RGBA") for image in row):
            y = gap + sum(heights[:index]) + (heights[index] - gap - image.height) // 2
            shadows.paste((60, 50, 40, 90), (x + 1, y + 2), image)
            places.append((image, (x, y)))
            x += image.width + gap
    table.alpha_composite(shadows.filter(ImageFilter.GaussianBlur(2.5)))
    for image, place in places:
        table.alpha_composite(image, place)
    return table.convert("RGB")


def _pieces(game: Game, dpi: int) -> Image.Image:
    """The last component's fronts, then its backs."""
    painter = Painter()
    parts = [part for piece in [*game.components.values()][-1].pieces for part in cutouts(piece, painter)]
    drawings = dict.fromkeys([*(part.front for part in parts), *(part.back for part in parts if part.back)])
    return _on_table([[_cut_out(drawing, dpi) for drawing in drawings]], gap=14)


def _kit(game: Game, dpi: int) -> list[Image.Image]:
    """The rulebook's first page, then the front of each sheet."""
    painter, options = Painter(), PrintOptions(backs="none")
    rulebook = compose_rulebook(game, painter)
    assert rulebook
    pages = [paginate(rulebook, options.paper)[0], *Kit(game, options, painter).imposition.pages()]
    return list(page_images(pages, dpi=dpi))


def _largest_piece(game: Game) -> Drawing:
    faces = [piece.faces["front"] for piece in game.printed_pieces() if not piece.form]
    return Painter().face(max(faces, key=lambda face: face.shape.width * face.shape.height))


def _filling_row(drawings: Sequence[Drawing], width: int) -> list[Image.Image]:
    """All of one height, so that together they are about this many pixels wide."""
    height = width / sum(drawing.width / drawing.height for drawing in drawings)
    return [_cut_out(drawing, height * INCH / drawing.height) for drawing in drawings]


def _rows(images: Sequence[Image.Image], length: int) -> list[Sequence[Image.Image]]:
    return [images[start : start + length] for start in range(0, len(images), length)]


def _icon_chart(scratch: Path) -> Image.Image:
    names, across = list(tabletop_icons()), 13
    place = [f"{{{{ 4 + index % {across} * 22 }}}}", f"{{{{ 4 + index // {across} * 21 }}}}", 22, 20]
    cell = {
        "icon": {"type": "icon", "icon": "{{ name }}", "box": [5, 1, 12, 12], "color": "#23364d"},
        "name": {
            "type": "text",
            "text": "{{ name }}",
            "box": [0, 14, 22, 5],
            "font_size": 8,
            "align": "center",
        },
    }
    cells = {"type": "group", "repeat": {"name": names}, "box": place, "elements": cell}
    size = [across * 22 + 8, -(-len(names) // across) * 21 + 6]
    chart = {"kind": "board", "size": size, "front": {"elements": {"cells": cells}}}
    (scratch / "icons.yaml").write_text(json.dumps({"format": 1, "components": {"chart": chart}}))
    return _pieces(load(scratch / "icons.yaml"), 100)


def _starter(game: Game, width: int = 1000) -> Image.Image:
    """A few designs of each component, and a back, in rows."""
    painter = Painter()
    rows: list[list[Image.Image]] = [[]]
    for component in (component for component in game.components.values() if component.kind in _FLAT):
        pieces = component.pieces[:: -(-len(component.pieces) // 6)]
        parts = [part for piece in pieces for part in cutouts(piece, painter)]
        for drawing in filter(None, [*(part.front for part in parts), parts[0].back]):
            image = _cut_out(drawing, 70)
            if rows[-1] and sum(other.width + 10 for other in rows[-1]) + image.width > width:
                rows.append([])
            rows[-1].append(image)
    return _on_table(rows, gap=10)


def _rulebook_page(example: Block, folder: Path) -> Image.Image:
    """The first page, without the blank paper below its text."""
    rulebook = compose_rulebook(load(with_rulebook(example, folder)), Painter())
    assert rulebook
    [page] = page_images(paginate(rulebook, _BOOK_PAGE)[:1], dpi=90)
    above_footer = page.convert("L").crop((0, 0, page.width, page.height - _FOOTER))
    _, top, _, bottom = ImageChops.invert(above_footer).getbbox() or (0, 0, 0, 0)
    if bottom < above_footer.height:
        page = page.crop((0, max(top - 24, 0), page.width, bottom + 24))
    return _on_table([[page]], gap=14)


def rulebook_pictures(scratch: Path) -> Iterable[tuple[str, Image.Image]]:
    for example in rulebook_examples():
        if example.picture:
            yield Path(example.picture).name, _rulebook_page(example, scratch / "rulebook")


def pictures(scratch: Path) -> Iterable[tuple[str, Image.Image]]:
    for example in yaml_examples():
        if example.picture:
            yield (
                Path(example.picture).name,
                _pieces(load(as_project(example, scratch / "example")), 110),
            )
    yield "tutorial.png", _pieces(load(follow_tutorial(scratch / "tutorial")), 90)
    yield from rulebook_pictures(scratch)
    yield from screenshots()
    yield "preview-pointing.png", pointing_picture(scratch / "pointing")
    yield "tabletop-icons.png", _icon_chart(scratch)
    for name, file in games_in(starters_root()).items():
        yield f"{name}.png", _starter(load(file))
    games = [load(file) for file in games_in(bundled_root()).values()]
    for game in games:
        yield f"{game.name}.png", _on_table(_rows(_kit(game, 30), 5), gap=12)
    boards = [_largest_piece(game) for game in games]
    yield "kits.png", _on_table([_filling_row(row, 1600) for row in (boards[:3], boards[3:])], gap=18)


def compact(image: Image.Image) -> Image.Image:
    """In 256 colours, unless it has gradients, which would turn into bands."""
    few = image.quantize(256, dither=Image.Dither.NONE)
    errors = ImageChops.difference(image, few.convert("RGB")).convert("L").histogram()
    return few if sum(errors[_BANDED:]) < image.width * image.height / 25 else image


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        made = dict(pictures(Path(scratch)))
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name, image in made.items():
        compact(image).save(DOCS / "pictures" / name, optimize=True)
    print(f"{len(made)} pictures in docs/pictures")


if __name__ == "__main__":
    main()
