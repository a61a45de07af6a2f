"""The images of a save: single faces, card sheets and dice."""

import hashlib
from collections.abc import Iterator, Sequence

from pnp.display.drawing import Drawing, Item, Page, PathItem, Use
from pnp.display.outlines import offset
from pnp.model.faces import Face
from pnp.model.filenames import File, FileNames
from pnp.model.geometry import Area, Matrix, rectangle, rotation, scaling, translation
from pnp.model.paint import plain_color
from pnp.render.face_pages import on_white
from pnp.targets.job import Job
from pnp.targets.shared.pixels import DPI, PIXEL, filling, pixel_page
from pnp.targets.shared.web_folder import web_address
from pnp.targets.tts.facts import DieTemplate, facts

_SMALLEST = 384  # pixels on the longer side, so that a small token can be looked at closely
_RIM = 4  # clear pixels round a token, without which its outline may not be traced
_DIE = 2048


class Texture:
    """A placeholder for an image's URL, which is known only once the image is drawn."""

    def __init__(self, name: str, page: Page, transparent: bool = False) -> None:
        self.name, self.page, self.transparent = name, page, transparent
        self.url = ""


class Textures:
    def __init__(self, job: Job, base_url: str | None) -> None:
        self._job, self._base_url = job, base_url
        self._made: dict[object, Texture] = {}

    def _density(self, width: float, height: float, most: float) -> float:
        """Pixels to the millimetre."""
        longer = max(width, height)
        return min(max(1 / PIXEL, _SMALLEST / longer), most / longer)

    def single(self, name: str, drawing: Drawing, *, cut_out: bool = False) -> Texture:
        if (drawing, cut_out) not in self._made:
            rim = _RIM * cut_out
            most = facts().largest_image - 2 * rim if drawing.items else _SMALLEST
            density = self._density(drawing.width, drawing.height, most)
            across, down = (max(1, round(side * density)) for side in (drawing.width, drawing.height))
            page = pixel_page(drawing, across, down, cut_out=cut_out, rim=rim)
            self._made[drawing, cut_out] = Texture(name, page, cut_out)
        return self._made[drawing, cut_out]

    def hexagon(self, name: str, drawing: Drawing, turn: float) -> Texture:
        """A hex tile shows the middle of a square image, with corners at its left and right."""
        side = max(drawing.width, drawing.height)
        size = round(side * self._density(side, side, facts().largest_image)) * PIXEL
        centred = translation(-drawing.width / 2, -drawing.height / 2).then(rotation(turn))
        matrix = centred.then(scaling(size / side)).then(translation(size / 2, size / 2))
        return self._made.setdefault(
            (drawing, matrix), Texture(name, Page(size, size, (Use(drawing, matrix),)))
        )

    def sheet(self, name: str, cards: Sequence[Drawing], columns: int, rows: int) -> Texture:
        width, height, most = cards[0].width, cards[0].height, facts().largest_image
        density = min(1 / PIXEL, most // columns / width, most // rows / height)
        across, down = max(1, round(width * density)), max(1, round(height * density))
        box = rectangle(Area(0.0, 0.0, width, height))
        items = tuple(
            Use(card, filling(card, Area(slot % columns * across, slot // columns * down, across, down)), box)
            for slot, card in enumerate(cards)
        )
        return self._made.setdefault(
            items, Texture(name, Page(columns * across * PIXEL, rows * down * PIXEL, items))
        )

    def die(self, name: str, faces: Sequence[Face], template: DieTemplate) -> Texture:
        """Every side's bleed goes down before any side, to colour the die's rounded edges."""
        size = _DIE * PIXEL
        sides = [self._job.painter.face(face) for face in faces]
        items: list[Item] = [
            PathItem(rectangle(Area(0.0, 0.0, size, size)), plain_color(faces[0].background))
        ]
        for bleed in (sides[0].width / 12, 0.0):
            for side, points in zip(sides, template.sides, strict=True):
                top_x, top_y, right_x, right_y, left_x, left_y = (n * size / template.grid for n in points)
                down_x, down_y = (left_x + right_x) / 2 - top_x, (left_y + right_y) / 2 - top_y
                unit = Matrix(
                    right_x - left_x, right_y - left_y, down_x, down_y, left_x - down_x, left_y - down_y
                )
                items.append(
                    Use(
                        on_white(side),
                        scaling(1 / side.width, 1 / side.height).then(unit),
                        offset(side.cut, bleed),
                    )
                )
        return self._made.setdefault(tuple(faces), Texture(name, Page(size, size, tuple(items))))

    def files(self) -> Iterator[File]:
        names = FileNames()
        for transparent in (False, True):
            textures = [texture for texture in self._made.values() if texture.transparent == transparent]
            images = self._job.pngs([texture.page for texture in textures], DPI, transparent=transparent)
            for texture, data in zip(textures, images, strict=True):
                name, texture.url = self.located(names.claim(texture.name), ".png", data)
                yield name, data

    def located(self, stem: str, suffix: str, data: bytes) -> tuple[str, str]:
        """A file's name and URL. Tabletop Simulator caches by URL, so the name changes with the bytes."""
        name = f"images/{stem}-{hashlib.sha256(data).hexdigest()[:8]}{suffix}"
        if self._base_url:
            return name, web_address(self._base_url, name)
        # Tabletop Simulator takes what follows as a path, and does not decode %20.
        return name, f"file:///{(self._job.folder / name).as_posix().lstrip('/')}"
