"""How sheets are to be printed."""

from typing import Literal, NamedTuple

from msgspec import Struct

Backs = Literal["duplex", "fold", "none"]
Flip = Literal["long", "short"]
Ink = Literal["full", "low"]


class Paper(Struct, frozen=True):
    name: str
    width: float
    height: float


A4 = Paper("A4", 210.0, 297.0)


class Seams(NamedTuple):
    """Where one cutout was divided into tiles: see pnp.sheets.tiling."""

    cutout: str
    xs: tuple[float, ...]
    ys: tuple[float, ...]
    overlap: float


class PrintOptions(Struct, frozen=True, kw_only=True):
    paper: Paper = A4
    margin: float = 6.35
    backs: Backs = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0.0, 0.0)  # how far a back page's print moves right and down
    bleed: float = 0.0
    ink: Ink = "full"
    sleeves: bool = False  # leave out backs that are only decoration
    printed_seams: tuple[Seams, ...] = ()  # to use again wherever they suit the paper, the preferred first


# The keys of printer.yaml, and the command's flags.
PRINT_KEYS = tuple(name for name in PrintOptions.__struct_fields__ if name != "printed_seams")
