"""What a layout sees as `this`: the size of what it is drawn in, and the piece's numbers."""

from typing import Any


class PieceNumbers:
    """One copy's numbers within its component.

    If a layout reads `copy`, the row is built again for each copy.
    """

    __slots__ = ("copies", "copy", "differs_by_copy", "first_serial", "number", "serial_total", "total")

    def __init__(self, total: int = 1, serial_total: int = 1) -> None:
        self.total = total  # of the component's rows that are printed
        self.serial_total = serial_total  # of their copies
        self.number = self.copy = self.copies = self.first_serial = 1
        self.differs_by_copy = False

    def in_frame(self, width: float, height: float) -> "This":
        this = This(
            width=width,
            height=height,
            number=self.number,
            total=self.total,
            copies=self.copies,
            serial_total=self.serial_total,
        )
        this.numbers = self
        return this


class This(dict[str, Any]):
    __slots__ = ("numbers",)
    numbers: PieceNumbers

    def __missing__(self, name: str) -> int:
        if name not in ("copy", "serial"):
            raise KeyError(name)
        self.numbers.differs_by_copy = True
        return self.numbers.copy + (self.numbers.first_serial - 1 if name == "serial" else 0)
