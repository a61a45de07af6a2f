"""The rule values, and what they ask of the box."""

from dataclasses import dataclass
from typing import Annotated

from pnp.games.elemental_cycle.wheel import ELEMENTS, SIDES, Wheel
from pnp.rules.needs import Needs
from pnp.rules.values import Range, RuleError


@dataclass(frozen=True)
class Rules:
    points_to_win: Annotated[int, Range(1)]
    bowls_per_element: Annotated[int, Range(2)]
    stones_per_bowl: Annotated[int, Range(1)]
    repetitions_to_draw: Annotated[int, Range(0)]  # 0: a repeated position is no draw
    spare_stones: Annotated[int, Range(0)] = 0  # of each element, left in the box
    hourglass_turns: Annotated[int, Range(0)] = 0  # 0: the box has no hourglass
    use_hourglass: bool = False

    def __post_init__(self) -> None:
        if self.repetitions_to_draw == 1:
            reason = "the opening position would draw at once; make it 2 or more, or 0 for no draws"
            raise RuleError("repetitions_to_draw", reason)
        if self.use_hourglass and not self.hourglass_turns:
            raise RuleError("use_hourglass", "the hourglass has no turns; set hourglass_turns to 1 or more")


def check_wheel(needs: Needs, rules: Rules) -> None:
    count = rules.bowls_per_element * len(ELEMENTS)
    quarters = dict.fromkeys(ELEMENTS, rules.bowls_per_element)
    bowls = needs.board("bowls", kind="ring", spaces=count, regions=quarters)
    if bowls is None:
        return
    needs.track("bowls", range(1, count + 1), "the rulebook")
    wheel = Wheel.printed(bowls)
    borders = [
        (quarter, wheel.quarters[following])
        for quarter, following in zip(wheel.quarters, wheel.clockwise, strict=True)
        if quarter != wheel.quarters[following]
    ]
    if sorted(borders) != sorted(zip(ELEMENTS, (*ELEMENTS[1:], ELEMENTS[0]), strict=True)):
        order = ", ".join(ELEMENTS)
        needs.fail(bowls, f"the regions of 'bowls' must be four unbroken quarters, clockwise {order}")


def check_stones(needs: Needs, rules: Rules) -> None:
    needs.pieces("stones", element=ELEMENTS)
    copies = rules.bowls_per_element * rules.stones_per_bowl + rules.spare_stones
    purpose = "set-up with the spare stones" if rules.spare_stones else "set-up"
    needs.full_set("stones", copies, purpose, element=ELEMENTS)


def check_scoring(needs: Needs, rules: Rules) -> None:
    for side in SIDES:
        needs.at_least("markers", 1, f"the {side} player", element=side)
        needs.at_least("score_tracks", 1, f"the {side} player", element=side)
    needs.track("score_tracks", range(rules.points_to_win + 1), "the winning score")


def check_hourglass(needs: Needs, rules: Rules) -> None:
    if rules.hourglass_turns:
        needs.at_least("sand_marker", 1, "the hourglass")
        needs.track("hourglass", range(rules.hourglass_turns, -1, -1), "counting turns without a point")
