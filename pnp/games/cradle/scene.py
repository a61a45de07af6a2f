"""Cradle on the table. Purchases that are still secret stand faded on the map."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pnp.games.cradle import market
from pnp.games.cradle.actions import Action, Order
from pnp.games.cradle.engine import Cradle
from pnp.games.cradle.values import CLASS_OF, SIDES
from pnp.model.findings import plural
from pnp.model.game import Piece
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.model.spaces import Spaces
from pnp.rules.on_table import OnTable, first_piece, space_marked, tokens

_DICE = ("first die", "second die")
_POP_SCALE = 0.72
_PHASES = {
    "deploy": "placing the Armies",
    "choose": "choosing sides",
    "buy": "buying",
    "rook": "the Rook raises Armies",
    "move": "moving",
    "battle": "battles",
    "pops": "conflicts at POPs",
    "king": "the King's trade",
    "harvest": "the roll for famine",
    "famine": "famine",
    "end": "the roll for the end",
    "over": "the end",
}


class CradleOnTable(Cradle, OnTable):
    @property
    def _map(self) -> Spaces:
        return self.box.spaces("map")

    def scene(self, seat: int | None) -> Scene:
        box = self.box
        orders = [self.orders[side] if seat in (None, self.seats[side]) else [] for side in SIDES]
        on_map = (*self._armies(orders), *self._pops(orders))
        track = (
            Shown(first_piece(box, "round_track"), name="track"),
            Shown(
                first_piece(box, "round_marker"),
                "track",
                space_marked(box.spaces("round_track"), self.round or 1),
            ),
            *(Shown(first_piece(box, "dice"), name=name) for name in _DICE),
        )
        trays = (
            Tray("", (Shown(first_piece(box, "map"), name="map"), *on_map), role="main"),
            Tray("", track),
            *(self._stock(side, orders[side]) for side in SIDES),
            Tray("Reference", (Shown(first_piece(box, "pop_reference")),), role="aid"),
        )
        status = f"{f'Round {self.round}' if self.round else 'Set-up'}: {_PHASES[self.phase]}"
        names = tuple(self.realm.names[self.seats.index(one)] for one in SIDES) if self.round else ()
        return Scene(trays, self._prompt(), status, names, step=self.phase)

    def _pop(self, side: int, figure: str) -> Piece:
        return first_piece(self.box, "pops", side=self.realm.names[side], figure=figure)

    def _armies(self, orders: list[list[Order]]) -> Iterator[Shown]:
        """Each square has a pile for a side's ready Armies, its moved ones and its planned ones."""
        realm = self.realm
        planned = [Counter(order[1] for order in own if order[0] == "army") for own in orders]
        singles = [first_piece(self.box, "armies", side=name, value=1) for name in realm.names]
        for at, square in enumerate(self._map):
            piles: list[tuple[int, int, dict[str, Any]]] = [
                (side, count, look)
                for side in SIDES
                for count, look in (
                    (realm.armies[side][at] - realm.moved[side][at], {}),
                    (realm.moved[side][at], {"face": "back"}),
                    (planned[side][at], {"faded": True}),
                )
                if count
            ]
            for side, count, look in piles:
                scale = 1.3 if len(piles) == 1 else 1.0
                yield Shown(singles[side], "map", square, count=count, arrange="pile", scale=scale, **look)

    def _pops(self, orders: list[list[Order]]) -> Iterator[Shown]:
        corners = self._map.corners
        for at, pop in self.realm.pops.items():
            if pop.contested:
                yield Shown(
                    first_piece(self.box, "contested_markers"), "map", corners[at], offset=(0, 4), scale=0.9
                )
            yield Shown(self._pop(pop.side, pop.figure), "map", corners[at], scale=_POP_SCALE)
        for side in SIDES:
            for order in orders[side]:
                if order[0] == "pop":
                    beside = (4.0, -3.0) if order[1] in self.realm.pops else (0.0, 0.0)
                    pop_piece = self._pop(side, order[2])
                    yield Shown(
                        pop_piece, "map", corners[order[1]], scale=_POP_SCALE, offset=beside, faded=True
                    )

    def _stock(self, side: int, orders: list[Order]) -> Tray:
        realm, name = self.realm, self.realm.names[side]
        ordered = Counter(order[2] for order in orders if order[0] == "pop")
        gold = market.unspent(realm, side, orders)
        pieces = (
            *(
                Shown(
                    self._pop(side, figure),
                    name=f"{name} {figure}",
                    count=realm.in_stock(side, figure) - ordered[figure],
                    arrange="pile",
                )
                for figure in CLASS_OF
            ),
            *tokens(self.box.pieces("gold"), gold, arrange="pile", scale=0.8),
        )
        facts = [("Gold", gold), ("Armies", sum(realm.armies[side])), ("Income", realm.income(side))]
        if self.rules.red_square_points:
            facts.append(("Red squares", realm.red_squares(side)))
        return Tray(
            "" if self.round else name, pieces, tuple(facts), self.seats[side] if self.round else None
        )

    def _prompt(self) -> str:
        if not self.waiting:
            return ""
        rules, realm, side = self.rules, self.realm, self.side
        match self.phase:
            case "deploy":
                left = plural(rules.starting_armies - sum(realm.armies[side]), "more Army", "more Armies")
                return f"Place {left} for {realm.names[side]}. Be fair: the other player then picks a side."
            case "choose":
                return "Which side will you play?"
            case "buy":
                gold = market.unspent(realm, side, self.orders[side])
                return (
                    f"Spend up to {gold} Gold in secret. Pick a square for an Army, or a POP from your stock."
                )
            case "rook":
                return "Your Rook raises an Army for each Village and Town. Pick one."
            case "move":
                return "Pick an Army to move. If you pass, you move no more this round."
            case "pops":
                return "Pick the POP whose conflict is settled next."
            case "king":
                return f"Pick Armies to trade: your King pays {rules.king_gold} Gold for {rules.king_armies}."
        return f"Famine! Give up {plural(self.owed[side], 'Army', 'Armies')}."

    def clicks(self, action: Action) -> list[Click]:
        squares, corners, realm = self._map, self._map.corners, self.realm
        match action:
            case "deploy" | "remove", square:
                return [Click("map", squares[square])]
            case "army", square:
                return [Click("map", squares[square], f"An Army here: {self.rules.costs['army']} Gold")]
            case "pop", corner, figure:
                name = f"{figure.title()} ({CLASS_OF[figure].title()})"
                price = market.price(realm, ("pop", corner, figure))
                return [
                    Click(
                        f"{realm.names[self.side]} {figure}", label=name, then=f"Where does the {name} go?"
                    ),
                    Click("map", corners[corner], f"{name} here: {price} Gold"),
                ]
            case "muster", corner, square:
                return [
                    Click("map", corners[corner], then="Where does its Army go?"),
                    Click("map", squares[square]),
                ]
            case ("move", start, end) | ("move", start, _, end):
                return [Click("map", squares[start], then="Where does it go?"), Click("map", squares[end])]
            case "resolve", corner:
                return [Click("map", corners[corner])]
            case "choose", side:
                return [Click(label=f"Play {realm.names[side]}")]
        return [Click(label={"done": "Finish buying", "end turn": "End the turn"}.get(action[0], "Pass"))]

    def rolled(self, action: Action) -> dict[str, Any]:
        return dict(zip(_DICE, action[1:], strict=False))
