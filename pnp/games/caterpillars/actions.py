"""What the players and chance can do: a verb, then what it acts on. A leaf is known by its number."""

from typing import Literal

LeafAction = tuple[Literal["grow", "place", "eat", "set_out", "arrive", "lay", "provide"], int]
Walk = tuple[Literal["walk"], int, int]  # from one leaf to the next
Pupate = tuple[Literal["pupate"], int, int, str]  # the leaf, and the butterfly's size and sex
Mate = tuple[Literal["mate"], int, str, int]  # one's own butterfly's size and sex, and the partner's seat
Roll = tuple[Literal["roll"], int]
Rest = tuple[Literal["rest"]]

Action = LeafAction | Walk | Pupate | Mate | Roll | Rest
