"""The rules of play. The first seat is whoever starts, and chance says which element that is."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Literal

from pnp.games.elemental_cycle.bot import Planner
from pnp.games.elemental_cycle.needs import Rules, check_hourglass, check_scoring, check_stones, check_wheel
from pnp.games.elemental_cycle.wheel import (
    SIDES,
    Landing,
    Stones,
    Wheel,
    destroyed_in,
    is_balanced,
    with_stone,
    without_stone,
)
from pnp.rules.engine import CHANCE, Engine
from pnp.rules.needs import Needs

# ("start", element), ("sow", bowl), ("drop", element), ("home", bowl) or ("extra turn", taken).
# Actions name a bowl by its printed number.
Action = tuple[str, Any]
Phase = Literal["start", "sow", "drop", "home", "extra turn", "over"]

STEPS_ALLOWED = 35  # steps for each point and bowl, before a game is given up as unfinished
STEPS_WITH_DRAWS = 1000  # the same when a house rule makes sure that the game ends


class ElementalCycle(Engine[Rules]):
    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        if players != len(SIDES):
            needs.fail(
                "score_tracks", f"only Fire and Water are played, so {players} cannot; set players to 2"
            )
        check_wheel(needs, rules)
        check_stones(needs, rules)
        check_scoring(needs, rules)
        check_hourglass(needs, rules)

    def set_up(self) -> None:
        self.wheel = Wheel.printed(self.box.spaces("bowls"))
        self.bowls = [self._first_stones(quarter) for quarter in self.wheel.quarters]
        self.markers = {side: self._first_marker(side) for side in SIDES}
        self.phase: Phase = "start"
        self.sides: tuple[str, ...] = SIDES  # by seat
        self.mover = 0
        self.turns = 0
        self.hand: Stones = ()
        self.route: tuple[Landing, ...] = ()
        self.dropped = 0  # how far along the route the sowing is
        self.destroyed: tuple[str, ...] = ()  # lifted, and waiting to go home
        self.balanced = False
        self.positions: Counter[tuple[int, tuple[Stones, ...]]] = Counter()  # since the last point
        self.repeated = False  # the game ended on a repeated position
        self.last_point = 0  # the turn in which it was scored
        self.sand = self._first_sand() if self.rules.use_hourglass else None
        self.may_be_endless = not (self.rules.repetitions_to_draw or self.rules.use_hourglass)
        steps = STEPS_ALLOWED if self.may_be_endless else STEPS_WITH_DRAWS
        self.step_cap = steps * (self.rules.points_to_win + 1) * len(self.bowls)

    def _first_stones(self, element: str) -> Stones:
        self.box.take("stones", self.rules.stones_per_bowl, element=element)
        return (element,) * self.rules.stones_per_bowl

    def _first_marker(self, side: str) -> int:
        self.box.take("markers", element=side)
        self.box.take("score_tracks", element=side)
        self.box.mark("score_tracks", 0)
        return 0

    def _first_sand(self) -> int:
        self.box.take("hourglass")
        self.box.take("sand_marker")
        return self.rules.hourglass_turns

    def to_move(self) -> int:
        if self.phase == "start":
            return CHANCE
        return self.sides.index(self.destroyed[0]) if self.phase == "home" else self.mover

    def legal_actions(self) -> list[Action]:
        numbers = self.wheel.numbers
        match self.phase:
            case "drop":
                return [("drop", element) for element in dict.fromkeys(self.hand)]
            case "sow":
                return [("sow", number) for number, stones in zip(numbers, self.bowls, strict=True) if stones]
            case "home":
                return [("home", numbers[bowl]) for bowl in self.wheel.home(self.destroyed[0])]
            case "extra turn":
                return [("extra turn", True), ("extra turn", False)]
            case "start":
                return [("start", side) for side in SIDES]
            case "over":
                return []

    def apply(self, action: Action) -> None:
        match action:
            case "drop", element:
                self._drop(element)
            case "sow", number:
                self._pick_up(self.wheel.numbers.index(number))
            case "home", number:
                self._send_home(self.wheel.numbers.index(number))
            case "extra turn", taken:
                self._begin_turn(self.mover if taken else 1 - self.mover)
            case "start", side:
                self.sides = SIDES if side == SIDES[0] else SIDES[::-1]
                self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        self.mover = seat
        if self.rules.use_hourglass:
            self._move_sand()
        if self.rules.repetitions_to_draw:
            self._count_position()
        self.phase = "over" if self.sand == 0 or self.repeated else "sow"

    def _move_sand(self) -> None:
        self.sand = self.rules.hourglass_turns - (self.turns - self.last_point)
        self.box.mark("hourglass", self.sand)

    def _count_position(self) -> None:
        position = (self.mover, tuple(self.bowls))
        self.positions[position] += 1
        self.repeated = self.positions[position] >= self.rules.repetitions_to_draw

    def _pick_up(self, bowl: int) -> None:
        self.turns += 1
        self.hand, self.bowls[bowl] = self.bowls[bowl], ()
        self.route, self.dropped = self.wheel.route(bowl, len(self.hand)), 0
        self.phase = "drop"

    def _drop(self, element: str) -> None:
        bowl, scores_for = self.route[self.dropped]
        self.dropped += 1
        self.hand = without_stone(self.hand, element)
        self.bowls[bowl] = with_stone(self.bowls[bowl], element)
        if element == scores_for:
            self._score(element)
        if not self.hand and self.phase != "over":
            self._check_bowls()

    def _score(self, side: str) -> None:
        self.markers[side] += 1
        self.box.mark("score_tracks", self.markers[side])
        self.last_point = self.turns
        self.positions.clear()
        if self.markers[side] >= self.rules.points_to_win:
            self.phase = "over"

    def _check_bowls(self) -> None:
        """Bowls are judged as the sowing left them: a stone that is sent home destroys no other."""
        self.balanced = any(is_balanced(self.bowls[landing.bowl]) for landing in self.route)
        lifted = []
        for bowl, element in enumerate(map(destroyed_in, self.bowls)):
            if element:
                self.bowls[bowl] = without_stone(self.bowls[bowl], element)
                lifted.append(element)
        self.destroyed = tuple(sorted(lifted, key=lambda element: element != self.sides[self.mover]))
        self._go_on()

    def _send_home(self, bowl: int) -> None:
        self.bowls[bowl] = with_stone(self.bowls[bowl], self.destroyed[0])
        self.destroyed = self.destroyed[1:]
        self._go_on()

    def _go_on(self) -> None:
        if self.destroyed:
            self.phase = "home"
        elif self.balanced:
            self.phase = "extra turn"
        else:
            self._begin_turn(1 - self.mover)

    def is_finished(self) -> bool:
        return self.phase == "over"

    def scores(self) -> list[int]:
        return [self.markers[side] for side in self.sides]

    def winners(self) -> Sequence[int]:
        """The higher score wins, except that a repeated position is a draw."""
        return range(self.players) if self.repeated else super().winners()

    def length(self) -> int:
        return self.turns

    def in_play(self) -> dict[str, int]:
        stones = sum(map(len, self.bowls)) + len(self.hand) + len(self.destroyed)
        timer = {"hourglass": 1, "sand_marker": 1} if self.rules.use_hourglass else {}
        return {"stones": stones, "markers": len(self.markers), "score_tracks": len(self.markers), **timer}

    def seat_name(self, seat: int) -> str:
        return ("First player", "Second player")[seat] if self.phase == "start" else self.sides[seat].title()

    def describe(self, action: Action) -> str:
        kind, choice = action
        if kind == "sow":
            stones = self.bowls[self.wheel.numbers.index(choice)]
            return f"sows bowl {choice} ({', '.join(stones).title()})"
        if kind == "drop":
            return f"drops {choice.title()} in bowl {self.wheel.numbers[self.route[self.dropped].bowl]}"
        if kind == "home":
            return f"puts a destroyed stone in bowl {choice}"
        if kind == "extra turn":
            return "takes an extra turn" if choice else "declines an extra turn"
        return f"{choice.title()} is the first player"

    def heuristic(self, rng: Random) -> Action:
        planner = Planner(self.wheel, self.bowls, self.sides[self.to_move()])
        match self.phase:
            case "sow":
                return "sow", self.wheel.numbers[planner.bowl_to_sow(rng)]
            case "drop":
                return "drop", planner.stone_to_drop(self.hand, self.route[self.dropped :])
            case "home":
                return "home", self.wheel.numbers[planner.home_bowl()]
            case _:
                return "extra turn", True
