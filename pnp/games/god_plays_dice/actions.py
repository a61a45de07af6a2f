"""What the players can do. Hexes go by their printed labels, and facings count clockwise from north-east."""

from msgspec import Struct


class Deal(Struct, frozen=True):
    power: str


class Face(Struct, frozen=True):
    facing: int


class Fly(Struct, frozen=True):
    speed: int
    heading: int  # of the last step


class Reborn(Struct, frozen=True):
    at: str


class Make(Struct, frozen=True):
    """A ship's star, or God's, whose mass is then set in secret."""

    at: str


class Weigh(Struct, frozen=True):
    mass: int


class Warp(Struct, frozen=True):
    pass


class Fold(Struct, frozen=True):
    pass


class Slay(Struct, frozen=True):
    at: str
    levels: int


class Roll(Struct, frozen=True):
    result: int


class Shift(Struct, frozen=True):
    start: str
    end: str


class Merge(Struct, frozen=True):
    guest: str
    host: str


class Done(Struct, frozen=True):
    """Declines whatever is still optional in this step."""


PlugInUse = Warp | Fold | Slay
Action = Deal | Face | Fly | Reborn | Make | Weigh | Warp | Fold | Slay | Roll | Shift | Merge | Done
