"""The phases of a round, in order. Each `_begin` method opens one, and skips it if nobody has a choice."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from itertools import product
from random import Random
from typing import Literal, Self

from pnp.games.cradle import bot, conflicts, market
from pnp.games.cradle.narration import narrate
from pnp.games.cradle.needs import state_needs
from pnp.games.cradle.realm import Realm
from pnp.games.cradle.values import DONE, END_TURN, PASS, SIDES, Action, Rules
from pnp.rules.engine import CHANCE, Engine
from pnp.rules.needs import Needs

Phase = Literal[
    "deploy", "choose", "buy", "rook", "move", "battle", "pops", "king", "harvest", "famine", "end", "over"
]
_ROLLED = ("battle", "harvest", "end")


class Cradle(Engine[Rules]):
    length_unit = "rounds"
    plentiful = ("armies", "gold", "contested_markers")
    step_cap = 100_000

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        state_needs(needs, rules, players)

    def set_up(self) -> None:
        self.realm = Realm.empty(self.rules, self.box)
        faces = self.box.faces("dice")
        self.one_die = tuple(("roll", face) for face in faces)
        self.two_dice = tuple(("roll", *pair) for pair in product(faces, faces))
        self.round = 0
        self.seats = SIDES  # by side
        self.phase: Phase = "deploy" if self.rules.starting_armies else "choose"
        self.waiting = list(SIDES)  # the sides that have yet to finish this phase; the first is to act
        self.initiative: list[int] | None = None  # the totals so far, while rolling for who goes first
        self.orders: list[list[Action]] = [[], []]
        self.musters: list[list[int]] = [[], []]  # a corner for each Army that a Rook has yet to raise
        self.has_moved = False  # in this turn
        self.places: list[int] = []  # the battles, or the POPs, still to be settled
        self.rollers: list[int] = []  # the side of each Army still to roll in the first of those battles
        self.owed = [0, 0]  # Armies that each side has yet to give up, to its King or to famine
        for side in SIDES:
            self.box.gain("gold", side, self.rules.starting_gold)

    @property
    def side(self) -> int:
        return self.waiting[0]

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
                return [("deploy", at) for at in range(len(self.realm.land.red)) if self._is_empty(at)]
            case "choose":
                return [("choose", side) for side in SIDES]
            case "buy":
                return [*market.offers(self.realm, self.side, self.orders[self.side]), DONE]
            case "rook":
                return self._musters(self.side)
            case "move":
                return [*self._moves(), END_TURN if self.has_moved else PASS]
            case "pops":
                return [("resolve", corner) for corner in self.places]
            case "king" if self.owed[self.side] == self.rules.king_armies:
                return [*self._removals(), PASS]
            case "king" | "famine":
                return self._removals()
        return []

    def apply(self, action: Action) -> None:
        if self.initiative is not None:
            self._roll_initiative(self.initiative, sum(action[1:]))
        else:
            getattr(self, f"_play_{self.phase}")(action)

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

    def _play_deploy(self, action: Action) -> None:
        self.realm.add_armies(self.side, action[1])
        if sum(self.realm.armies[self.side]) == self.rules.starting_armies and self._is_last_to_finish():
            self.phase, self.waiting = "choose", list(SIDES)

    def _play_choose(self, action: Action) -> None:
        self.seats = (1, 0) if action[1] == 0 else (0, 1)
        self._begin_round()

    def _begin_round(self) -> None:
        self.round += 1
        self.box.mark("round_track", self.round)
        self.phase, self.waiting = "buy", list(SIDES)

    def _play_buy(self, action: Action) -> None:
        if action != DONE:
            self.orders[self.side].append(action)
        elif self._is_last_to_finish():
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

    def _musters(self, side: int) -> list[Action]:
        return [
            ("muster", corner, square)
            for corner in dict.fromkeys(self.musters[side])
            for square in self.realm.land.cornered[corner]
            if self._is_empty(square)
        ]

    def _play_rook(self, action: Action) -> None:
        self.musters[self.side].remove(action[1])
        self.realm.add_armies(self.side, action[2])
        self.waiting = [side for side in self.waiting if self._musters(side)]
        if not self.waiting:
            self._open("move", SIDES)

    def _moves(self) -> list[Action]:
        realm, moves = self.realm, list[Action]()
        table = realm.land.rides if realm.has_power(self.side, "knight") else realm.land.marches
        for square, (here, moved) in enumerate(
            zip(realm.armies[self.side], realm.moved[self.side], strict=True)
        ):
            if here > moved:
                moves += table[square]
        return moves

    def _play_move(self, action: Action) -> None:
        self.has_moved = action[0] == "move"
        if self.has_moved:
            self.realm.march(self.side, action[1], action[-1])
        elif action == END_TURN:
            self.waiting.reverse()
        elif self._is_last_to_finish():
            self.realm.rest()
            self.places = conflicts.battlefields(self.realm)
            self._begin_battle()

    def _begin_battle(self) -> None:
        """Start a roll in the first battle that needs one."""
        self.phase = "battle"
        while self.places:
            self.rollers = conflicts.unsteady(self.realm, self.places[0])
            if self.rollers:
                return
            conflicts.settle_battle(self.realm, self.places.pop(0))
        self._begin_pops()

    def _play_battle(self, action: Action) -> None:
        side = self.rollers.pop(0)
        if action[1] <= self.rules.desert_on:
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

    def _play_pops(self, action: Action) -> None:
        self.places.remove(action[1])
        conflicts.resolve_pop(self.realm, action[1])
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

    def _removals(self) -> list[Action]:
        return [("remove", square) for square in self.realm.occupied(self.side)]

    def _give_up(self, square: int) -> bool:
        """Whether that was the last Army that the side owed."""
        self.realm.remove_armies(self.side, square)
        self.owed[self.side] -= 1
        return not self.owed[self.side]

    def _play_king(self, action: Action) -> None:
        if action != PASS:
            if not self._give_up(action[1]):
                return
            self.box.gain("gold", self.side, self.rules.king_gold)
        if self._is_last_to_finish():
            self.phase = "harvest"

    def _play_harvest(self, action: Action) -> None:
        _, pips, other = action
        realm = self.realm
        self.owed = [max(sum(realm.armies[side]) - pips * realm.fields(side), 0) for side in SIDES]
        if not self._open("famine", [side for side in SIDES if pips == other and self.owed[side]]):
            self._end_round()

    def _play_famine(self, action: Action) -> None:
        if self._give_up(action[1]) and self._is_last_to_finish():
            self._end_round()

    def _end_round(self) -> None:
        if self.round < self.rules.first_end_check:
            self._begin_round()
        else:
            self.phase = "end"

    def _play_end(self, action: Action) -> None:
        if self.round > sum(action[1:]):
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
        realm = self.realm
        match self.phase:
            case "choose":
                return bot.choose(realm, rng)
            case "deploy":
                return bot.deploy(realm, self.side, self.legal_actions(), rng)
            case "buy":
                rounds_left = self.rules.first_end_check - self.round
                return bot.buy(realm, self.side, self.orders[self.side], rounds_left, rng)
            case "rook":
                return bot.muster(realm, self.side, self.legal_actions())
            case "move" if self.has_moved and len(self.waiting) > 1:
                return END_TURN  # one Army a turn keeps the rest in hand, to answer with
            case "move":
                move = bot.move(realm, self.side, self._moves(), rng, enemy_may_move=len(self.waiting) > 1)
                return move or (END_TURN if self.has_moved else PASS)
            case "pops":
                return bot.resolve(realm, self.side, self.legal_actions())
        return bot.give_up(realm, self.side, self.legal_actions())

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
        """Written out, as a bot takes a copy for every choice."""
        twin = copy(self)
        twin.box = self.box.copy()
        twin.realm = self.realm.copy(twin.box)
        twin.initiative = None if self.initiative is None else self.initiative[:]
        twin.orders = [orders[:] for orders in self.orders]
        twin.musters = [corners[:] for corners in self.musters]
        twin.waiting, twin.places = self.waiting[:], self.places[:]
        twin.rollers, twin.owed = self.rollers[:], self.owed[:]
        return twin
