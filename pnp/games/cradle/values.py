"""The rule values, and the words that the printed pieces and the engine share."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pnp.rules.values import Range, RuleError

Figure = Literal["pawn", "rook", "knight", "bishop", "queen", "king"]
PopClass = Literal["village", "town", "city"]

SIDES = (0, 1)
CLASS_OF: dict[Figure, PopClass] = {
    "pawn": "village",
    "rook": "town",
    "knight": "town",
    "bishop": "town",
    "queen": "city",
    "king": "city",
}
GROWS_INTO: dict[PopClass, PopClass] = {"village": "town", "town": "city"}

Amount = Annotated[int, Range(0)]
Positive = Annotated[int, Range(1)]


@dataclass(frozen=True)
class Rules:
    starting_gold: Amount
    starting_armies: Amount
    pawns: Positive
    costs: dict[Literal["army", "village", "town", "city", "change"], Positive]
    points: dict[Figure, Amount]
    gold_per_square: Positive
    rook_armies: Positive
    queen_bonus: Positive
    king_armies: Positive
    king_gold: Positive
    die_sides: Annotated[int, Range(2)]
    desert_on: Positive
    first_end_check: Positive
    undefended_pops_fall: bool
    protected_tie: Literal["remove", "stay"]
    red_square_points: Amount = 0  # at the end, for each red square that holds a side's Armies

    def __post_init__(self) -> None:
        if self.desert_on >= self.die_sides:
            raise RuleError("desert_on", f"every Army would desert; keep it below {self.die_sides}")
        if not self.starting_armies and self.starting_gold < self.costs["village"]:
            raise RuleError("starting_armies", "with too little Gold for a Village, nobody could ever act")

    @property
    def last_round(self) -> int:
        """The first round that is checked and that no roll of two dice can reach."""
        return max(self.first_end_check, 2 * self.die_sides + 1)
