"""The phases of a round, in order. Each `_begin` method opens one, and skips it if nobody has a choice."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from random import Random
from typing import Self

from pnp.games.cradle import bot, conflicts, market
from pnp.games.cradle.actions import (
    DONE,
    END_TURN,
    PASS,
    Action,
    Deploy,
    Move,
    Muster,
    Remove,
    Resolve,
    Roll,
)
from pnp.games.cradle.narration import narrate
from pnp.games.cradle.needs import state_needs
from pnp.games.cradle.state import Phase, State
from pnp.games.cradle.values import SIDES, Rules
from pnp.rules.engine import CHANCE
from pnp.rules.needs import Needs

_ROLLED = ("battle", "harvest", "end")


class Cradle(State):
    length_unit = "rounds"
    plentiful = ("armies", "gold", "contested_markers")
    step_cap = 100_000

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        state_needs(needs, rules, players)

    def set_up(self) -> None:
        super().set_up()
        faces = self.box.faces("dice")
        self.one_die: tuple[Roll, ...] = tuple(("roll", face) for face in faces)
        self.two_dice: tuple[Roll, ...] = tuple(("roll", one, other) for one in faces for other in faces)
        for side in SIDES:
            self.box.gain("gold", side, self.rules.starting_gold)

    def to_move(self) -> int:
        if self.initiative is not None or self.phase in _ROLLED:
            return CHANCE
        if self.phase in ("deploy", "choose", "over"):
            return int(self.phase == "choose")
        return self.seats[self.side]

    def legal_actions(self) -> Sequence[Action]:
        if self.to_move() == CHANCE:
            return self.one_die if self.phase == "battle" else self.two_dice
        match self.phase:
            case "deploy":
                return self._deployments()
            case "choose":
                return [("choose", side) for side in SIDES]
            case "buy":
                return [*market.offers(self.realm, self.side, self.orders[self.side]), DONE]
            case "rook":
                return self._musters(self.side)
            case "move":
                return [*self._moves(), END_TURN if self.has_moved else PASS]
            case "pops":
                return self._resolutions()
            case "king" | "famine":
                return [*self._removals(), PASS] if self._may_decline_king() else self._removals()
        return []

    def apply(self, action: Action) -> None:
        match action:
            case ("move", start, end) | ("move", start, _, end):
                self._move(start, end)
            case ("army", _) | ("pop", _, _):
                self.orders[self.side].append(action)
            case ("end turn",):
                self._end_turn()
            case "roll", one, other:
                self._roll_two_dice(one, other)
            case "roll", pips:
                self._roll_for_desertion(pips)
            case ("done",):
                self._finish_buying()
            case ("pass",) if self.phase == "move":
                self._finish_moving()
            case ("pass",):
                self._finish_with_king()
            case "remove", square if self.phase == "king":
                self._pay_king(square)
            case "remove", square:
                self._starve(square)
            case "muster", corner, square:
                self._muster(corner, square)
            case "resolve", corner:
                self._resolve(corner)
            case "deploy", square:
                self._deploy(square)
            case "choose", side:
                self._choose(side)

    def _roll_two_dice(self, one: int, other: int) -> None:
        if self.initiative is not None:
            self._roll_initiative(self.initiative, one + other)
        elif self.phase == "harvest":
            self._roll_for_famine(one, other)
        else:
            self._roll_for_end(one + other)

    def _open(self, phase: Phase, sides: Sequence[int]) -> bool:
        """Whether anybody acts in this phase. If both do, they roll for who goes first."""
        self.phase, self.waiting = phase, list(sides)
        self.initiative = [] if len(sides) > 1 else None
        return bool(sides)

    def _roll_initiative(self, totals: list[int], total: int) -> None:
        totals.append(total)
        if len(totals) == len(SIDES):
            self.waiting.sort(key=lambda side: -totals[side])
            self.initiative = [] if totals[0] == totals[1] else None

    def _is_last_to_finish(self) -> bool:
        del self.waiting[0]
        return not self.waiting

    def _is_empty(self, square: int) -> bool:
        return not (self.realm.armies[0][square] or self.realm.armies[1][square])

    def _deployments(self) -> list[Deploy]:
        return [("deploy", at) for at in range(len(self.realm.land.red)) if self._is_empty(at)]

    def _deploy(self, square: int) -> None:
        self.realm.add_armies(self.side, square)
        if sum(self.realm.armies[self.side]) == self.rules.starting_armies and self._is_last_to_finish():
            self.phase, self.waiting = "choose", list(SIDES)

    def _choose(self, side: int) -> None:
        self.seats = (1, 0) if side == 0 else (0, 1)
        self._begin_round()

    def _begin_round(self) -> None:
        self.round += 1
        self.box.mark("round_track", self.round)
        self.phase, self.waiting = "buy", list(SIDES)

    def _finish_buying(self) -> None:
        if self._is_last_to_finish():
            market.reveal(self.realm, self.orders)
            self.orders = [[], []]
            self._begin_rook()

    def _begin_rook(self) -> None:
        realm, each = self.realm, self.rules.rook_armies
        self.musters = [
            realm.villages_and_towns(s) * each if realm.has_power(s, "rook") else [] for s in SIDES
        ]
        if not self._open("rook", [side for side in SIDES if self._musters(side)]):
            self._open("move", SIDES)

    def _musters(self, side: int) -> list[Muster]:
        return [
            ("muster", corner, square)
            for corner in dict.fromkeys(self.musters[side])
            for square in self.realm.land.cornered[corner]
            if self._is_empty(square)
        ]

    def _muster(self, corner: int, square: int) -> None:
        self.musters[self.side].remove(corner)
        self.realm.add_armies(self.side, square)
        self.waiting = [side for side in self.waiting if self._musters(side)]
        if not self.waiting:
            self._open("move", SIDES)

    def _moves(self) -> list[Move]:
        realm, moves = self.realm, list[Move]()
        table = realm.land.rides if realm.has_power(self.side, "knight") else realm.land.marches
        for square, (here, moved) in enumerate(
            zip(realm.armies[self.side], realm.moved[self.side], strict=True)
        ):
            if here > moved:
                moves += table[square]
        return moves

    def _move(self, start: int, end: int) -> None:
        self.has_moved = True
        self.realm.march(self.side, start, end)

    def _end_turn(self) -> None:
        self.has_moved = False
        self.waiting.reverse()

    def _finish_moving(self) -> None:
        if self._is_last_to_finish():
            self.realm.rest()
            self.places = conflicts.battlefields(self.realm)
            self._begin_battle()

    def _begin_battle(self) -> None:
        """Start a roll in the first battle that needs one."""
        self.phase = "battle"
        while self.places:
            self.rollers = conflicts.desertion_rolls(self.realm, self.places[0])
            if self.rollers:
                return
            conflicts.settle_battle(self.realm, self.places.pop(0))
        self._begin_pops()

    def _roll_for_desertion(self, pips: int) -> None:
        side = self.rollers.pop(0)
        if pips <= self.rules.desert_on:
            self.realm.remove_armies(side, self.places[0])
        if not self.rollers:
            if conflicts.settle_battle(self.realm, self.places[0]):
                del self.places[0]
            self._begin_battle()

    def _begin_pops(self) -> None:
        self.places = sorted(self.realm.pops)
        if self._any_siege():
            self._open("pops", SIDES)
        else:
            self._end_pops()

    def _resolutions(self) -> list[Resolve]:
        return [("resolve", corner) for corner in self.places]

    def _resolve(self, corner: int) -> None:
        self.places.remove(corner)
        conflicts.resolve_pop(self.realm, corner)
        self.waiting.reverse()
        if not self._any_siege():
            self._end_pops()

    def _any_siege(self) -> bool:
        return any(conflicts.is_besieged(self.realm, corner) for corner in self.places)

    def _end_pops(self) -> None:
        """With no enemy at any POP that is left, their order cannot matter."""
        while self.places:
            conflicts.resolve_pop(self.realm, self.places.pop())
        self._collect_gold()
        self._begin_king()

    def _collect_gold(self) -> None:
        for side in SIDES:
            self.box.gain("gold", side, self.realm.income(side))

    def _begin_king(self) -> None:
        realm, price = self.realm, self.rules.king_armies
        self.owed = [price, price]
        kings = [side for side in SIDES if realm.has_power(side, "king") and sum(realm.armies[side]) >= price]
        if not self._open("king", kings):
            self.phase = "harvest"

    def _removals(self) -> list[Remove]:
        return [("remove", square) for square in self.realm.occupied(self.side)]

    def _give_up(self, square: int) -> bool:
        """Whether that was the last Army that the side owed."""
        self.realm.remove_armies(self.side, square)
        self.owed[self.side] -= 1
        return not self.owed[self.side]

    def _may_decline_king(self) -> bool:
        return self.phase == "king" and self.owed[self.side] == self.rules.king_armies

    def _pay_king(self, square: int) -> None:
        if self._give_up(square):
            self.box.gain("gold", self.side, self.rules.king_gold)
            self._finish_with_king()

    def _finish_with_king(self) -> None:
        if self._is_last_to_finish():
            self.phase = "harvest"

    def _roll_for_famine(self, pips: int, other: int) -> None:
        realm = self.realm
        self.owed = [max(sum(realm.armies[side]) - pips * realm.fields(side), 0) for side in SIDES]
        if not self._open("famine", [side for side in SIDES if pips == other and self.owed[side]]):
            self._end_round()

    def _starve(self, square: int) -> None:
        if self._give_up(square) and self._is_last_to_finish():
            self._end_round()

    def _end_round(self) -> None:
        if self.round < self.rules.first_end_check:
            self._begin_round()
        else:
            self.phase = "end"

    def _roll_for_end(self, total: int) -> None:
        if self.round > total:
            self.phase = "over"
        else:
            self._begin_round()

    def is_finished(self) -> bool:
        return self.phase == "over"

    def scores(self) -> list[int]:
        return [self.realm.score(self.seats.index(seat)) for seat in SIDES]

    def length(self) -> int:
        return self.round

    def in_play(self) -> Mapping[str, int]:
        pops = self.realm.pops.values()
        return {"pops": len(pops), "contested_markers": sum(pop.contested for pop in pops)}

    def hidden_from(self, action: Action) -> Collection[int]:
        if self.phase != "buy" or (action == DONE and len(self.waiting) == 1):
            return ()
        return (self.seats[1 - self.side],)

    def redraw(self, seat: int, rng: Random) -> None:
        other = 1 - self.seats.index(seat)
        if self.phase == "buy" and other not in self.waiting[1:]:
            self.orders[other] = market.guess_orders(self.realm, other, rng)

    def heuristic(self, rng: Random) -> Action:
        realm, side = self.realm, self.side
        rounds_left = self.rules.first_end_check - self.round
        match self.phase:
            case "choose":
                return bot.choose(realm, rng)
            case "deploy":
                return bot.deploy(realm, side, self._deployments(), rng)
            case "buy":
                return bot.buy(realm, side, self.orders[side], rounds_left, rng)
            case "rook":
                return bot.muster(realm, side, self._musters(side), rounds_left)
            case "move" if self.has_moved and len(self.waiting) > 1:
                return END_TURN  # moving one Army a turn keeps the others free to answer the enemy
            case "move":
                enemy_may_move = len(self.waiting) > 1
                move = bot.move(realm, side, self._moves(), rounds_left, rng, enemy_may_move=enemy_may_move)
                return move or (END_TURN if self.has_moved else PASS)
            case "pops":
                return bot.resolve(realm, side, self._resolutions())
        return bot.give_up(realm, side, self._removals(), rounds_left, may_pass=self._may_decline_king())

    def describe(self, action: Action) -> str:
        if action[0] == "roll":
            return f"rolls {' and '.join(map(str, action[1:]))} for {self._roll_purpose()}"
        return narrate(self.realm, self.side, action, for_king=self.phase == "king")

    def _roll_purpose(self) -> str:
        names = self.realm.names
        if self.initiative is not None:
            return f"{names[len(self.initiative)]} to go first"
        if self.phase == "battle":
            return f"a {names[self.rollers[0]]} Army on {self.realm.land.square_labels[self.places[0]]}"
        return "famine" if self.phase == "harvest" else f"the end of the game after round {self.round}"

    def copy(self) -> Self:
        """Written by hand for speed: a bot takes a copy for every choice."""
        twin = copy(self)
        twin.box = self.box.copy()
        twin.realm = self.realm.copy(twin.box)
        twin.initiative = None if self.initiative is None else self.initiative[:]
        twin.orders = [orders[:] for orders in self.orders]
        twin.musters = [corners[:] for corners in self.musters]
        twin.waiting, twin.places = self.waiting[:], self.places[:]
        twin.rollers, twin.owed = self.rollers[:], self.owed[:]
        return twin
