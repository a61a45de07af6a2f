"""What the players and chance can do: a verb, then what it acts on."""

from typing import Literal

from pnp.games.kronopolis.city import Square

Plain = tuple[Literal["rest", "gather", "rebuild", "activate"]]
OnSquare = tuple[Literal["assign", "store", "land"], Square]
Build = tuple[Literal["build"], str]  # the building's name
Travel = tuple[Literal["travel"], str]  # the period
Pay = tuple[Literal["pay"], Square, str]  # a pile, and the good to take from it
Carry = tuple[Literal["carry"], Square | None]  # a pile, or nothing
Find = tuple[Literal["find"], int | str]  # the face of a period's die
Flux = tuple[Literal["roll", "steer"], int]  # an era

Action = Plain | OnSquare | Build | Travel | Pay | Carry | Find | Flux
