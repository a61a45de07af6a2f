"""Where an element or a set of spaces lies, from its `box`, or its `at` and `size`."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.model.geometry import STANDARD_BLEED, Area, Matrix, Path, Point, transformed
from pnp.model.shapes import Shape, natural_height, outline
from pnp.spec.yaml.value_types import Relative

RECT = Shape("rect", 0.0, 0.0)
CIRCLE = Shape("circle", 0.0, 0.0)


class Frame(NamedTuple):
    """What a layout is drawn in: a face, a space, a group or a stack."""

    width: float
    height: float
    safe: float = 0.0
    direction: str = ""  # of a stack, "down" or "right"

    @property
    def area(self) -> Area:
        return Area(0.0, 0.0, self.width, self.height)

    def point(self, point: tuple[Relative, ...]) -> Point:
        (x_share, x), (y_share, y) = point
        return x_share * self.width + x, y_share * self.height + y

    def extent(self, size: tuple[Relative, ...], shape: Shape | None = None) -> Point:
        """One length is the width, and leaves the shape its natural height."""
        if len(size) == 2:
            return self.point(size)
        width = size[0][0] * min(self.width, self.height) + size[0][1]
        return width, height_for(shape, width) if shape else width

    def box(self, box: Any) -> Area:
        return _box_in(self, box)

    def place(self, given: dict[str, Any], shape: Shape | None = None) -> Area:
        """`at` moves the centre of the box, and `size` resizes it about its centre."""
        area = self.box(given.get("box"))
        if "width" in given or "height" in given:
            across, down = given.get("width", (0.0, area.width)), given.get("height", (0.0, area.height))
            area = Area(area.x, area.y, *self.point((across, down)))
        if "at" in given or "size" in given:
            x, y = self.point(given["at"]) if "at" in given else area.centre
            width, height = self.extent(given["size"], shape) if "size" in given else area[2:]
            area = Area(x - width / 2, y - height / 2, width, height)
        if area.width < 0 or area.height < 0:
            raise ValueError(
                f"its width and height cannot be negative, and are {area.width:g} and {area.height:g}; it "
                f"is laid out in a space of only {self.width:g} x {self.height:g} mm, so make "
                "that larger, or change its box"
            )
        return area


@lru_cache(maxsize=1024)  # row after row has the same boxes
def _box_in(frame: Frame, box: tuple[Relative, ...] | str | None) -> Area:
    if box is None or isinstance(box, str):
        room = min(frame.safe, frame.width / 4, frame.height / 4)
        return frame.area.grown({"trim": 0.0, "bleed": STANDARD_BLEED}.get(box or "safe", -room))
    return Area(*frame.point(box[:2]), *frame.point(box[2:]))


def height_for(shape: Shape, width: float) -> float:
    return width * shape.height / shape.width if shape.name == "path" else natural_height(shape.name, width)


def sized(shape: Shape, width: float, height: float, radius: float | None = None) -> Shape:
    rounding = (shape.radius if radius is None else radius) if shape.name == "rect" else 0.0
    return replace(shape, width=width, height=height, radius=rounding)


def fitted(area: Area, width: float, height: float) -> Area:
    """The largest area of these proportions that is centred within another."""
    scale = min(area.width / width if width else 1e9, area.height / height if height else 1e9)
    x, y = area.centre
    return Area(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def mirrored(shape: Shape) -> Shape:
    """The outline as it is seen from behind. Every named shape is its own mirror image."""
    if shape.name != "path":
        return shape
    flipped = transformed(outline(shape), Matrix(a=-1.0, e=shape.width))
    return Shape("path", shape.width, shape.height, data=path_data(flipped, places=3), view=shape.area)


def path_data(path: Path, places: int = 4) -> str:
    """A Shape's `data`. Fingerprints hash this text, so it must never change."""
    return " ".join(
        " ".join([kind, *(f"{number + 0.0:.{places}f}" for number in numbers)]) for kind, *numbers in path
    )
