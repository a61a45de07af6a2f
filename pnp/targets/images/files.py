"""The images themselves, and the tables that describe them."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image

from pnp.display.bitmaps import png_bytes
from pnp.model.filenames import File, FileNames
from pnp.model.findings import plural
from pnp.render.png import page_images
from pnp.targets.images.sets import ImageSet, Sprite, SpriteSheet, image_sets
from pnp.targets.job import Job
from pnp.targets.shared.csv_files import Row, plain_csv, spreadsheet_csv
from pnp.targets.shared.pixels import DPI, pixel_page
from pnp.targets.shared.web_folder import web_address

_COLUMNS = ("component", "piece", "side", "count", "file", "width_mm", "height_mm", "width_px", "height_px")
_SHEET_COLUMNS = ("sheet", "columns", "rows", "index")
_README = """\
Pictures of the pieces, with no bleed. images.csv lists each face with its number of copies.

Tabletopia: upload the files in each component's folder. Fronts and backs have the same size.
Screentop: upload each file in sheets/ as an asset. Its name ends with its columns and rows, such as 6x4.
  In images.csv, "index" is a face's place on its sheet, counted from 1 at the top left, row by row.
PlayingCards.io: import a file from playingcards/ into a custom deck. It needs the images to be on the web,
  so export with --base-url, and upload this folder to that address.

These files have not been uploaded to any of the three sites.
"""


def image_files(job: Job, *, suffix: str, dpi: int, base_url: str | None) -> Iterator[File]:
    sets = list(image_sets(job, suffix, dpi))
    faces = len({sprite.file for one in sets for sprite in one.sprites})
    job.summary = (
        f"{plural(faces, 'face')} and {plural(sum(len(one.sheets) for one in sets), 'sprite sheet')}"
    )
    images = (image for one in sets for image in _images(job, one))
    total = faces + sum(len(one.sheets) for one in sets)
    for name, image, density in job.counted("Writing images", images, total):
        yield name, _encoded(image, name, density)
    yield (
        "images.csv",
        spreadsheet_csv([_COLUMNS + _SHEET_COLUMNS, *(row for one in sets for row in _rows(one))]),
    )
    yield from _decks(sets, base_url)
    yield "README.txt", _README.replace("\n", "\r\n").encode()


def _images(job: Job, images: ImageSet) -> Iterator[tuple[str, Image.Image, float]]:
    """Each file once, with its dpi. Sheets are pasted from the faces, one sheet at a time."""
    on_sheets = [(sheet, sprite) for sheet in images.sheets for sprite in sheet.sprites]
    written = {sprite.file for _, sprite in on_sheets}
    loose = {sprite.file: sprite for sprite in images.sprites if sprite.file not in written}
    sprites = [*(sprite for _, sprite in on_sheets), *loose.values()]
    dpi = round(images.pixels[0] / sprites[0].face.shape.width * 25.4)
    painter = job.painter_with(0.0, dpi)
    pages = [pixel_page(painter.face(s.face), *images.pixels, cut_out=images.cut_out) for s in sprites]
    drawn = page_images(pages, dpi=DPI, transparent=images.cut_out)
    (across, down), seen = images.pixels, set()
    for sheet in images.sheets:
        whole = Image.new("RGBA" if images.cut_out else "RGB", (sheet.columns * across, sheet.rows * down))
        for slot, (sprite, image) in enumerate(zip(sheet.sprites, drawn, strict=False)):
            whole.paste(image, (slot % sheet.columns * across, slot // sheet.columns * down))
            if sprite.file not in seen:
                seen.add(sprite.file)
                yield sprite.file, image, dpi
        yield sheet.file, whole, dpi
    yield from ((file, image, dpi) for file, image in zip(loose, drawn, strict=True))


def _encoded(image: Image.Image, name: str, dpi: float) -> bytes:
    if name.endswith(".png"):
        return png_bytes(image, dpi=dpi)
    # Without subsampling, small coloured text stays sharp.
    image.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0, dpi=(dpi, dpi))
    return file.getvalue()


def _rows(images: ImageSet) -> Iterator[Row]:
    places: dict[Sprite, tuple[SpriteSheet, int]] = {
        sprite: (sheet, index) for sheet in images.sheets for index, sprite in enumerate(sheet.sprites, 1)
    }
    for sprite in images.sprites:
        piece, shape = sprite.piece, sprite.face.shape
        size = (round(shape.width, 2), round(shape.height, 2), *images.pixels)
        sheet, index = places.get(sprite) or (SpriteSheet(sprite.file, 1, 1, [sprite]), 1)
        yield (piece.component, piece.key, sprite.role, piece.count, sprite.file, *size, *sheet[:3], index)


def _decks(sets: Sequence[ImageSet], base_url: str | None) -> Iterator[File]:
    """A table for each deck, with the columns that PlayingCards.io imports."""
    names = FileNames()
    for images in sets:
        if images.component.kind == "card":
            rows: list[Row] = [("label", "image", "item-count")]
            for piece, role, _, file in images.sprites:
                if role == "front":
                    rows.append(
                        (_label(piece.name), web_address(base_url, file) if base_url else file, piece.count)
                    )
            yield f"playingcards/{names.claim(images.component.name, '.csv')}", plain_csv(rows)


def _label(key: str) -> str:
    """A leading space stops a spreadsheet from running a name as a formula.

    The site would show an apostrophe.
    """
    return f" {key}" if key.startswith(("=", "+", "-", "@")) else key
