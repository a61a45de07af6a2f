"""What the players and chance can do: a verb, then what it acts on. Squares and corners go by their index."""

from typing import Final, Literal

from pnp.games.cradle.values import Figure

Deploy = tuple[Literal["deploy"], int]  # a square
Choose = tuple[Literal["choose"], int]  # a side
ArmyOrder = tuple[Literal["army"], int]  # a square
PopOrder = tuple[Literal["pop"], int, Figure]  # a corner, and what is to stand there
Order = ArmyOrder | PopOrder
Muster = tuple[Literal["muster"], int, int]  # a POP's corner, and one of its squares
Move = tuple[Literal["move"], int, int] | tuple[Literal["move"], int, int, int]  # the squares on the way
Resolve = tuple[Literal["resolve"], int]  # a corner
Remove = tuple[Literal["remove"], int]  # a square
Roll = tuple[Literal["roll"], int] | tuple[Literal["roll"], int, int]
Plain = tuple[Literal["done", "end turn", "pass"]]

Action = Deploy | Choose | Order | Muster | Move | Resolve | Remove | Roll | Plain

DONE: Final[Plain] = ("done",)
END_TURN: Final[Plain] = ("end turn",)
PASS: Final[Plain] = ("pass",)
