"""Elemental Cycle on the table. The stones that are being sown hover beside the next bowl."""

from collections.abc import Iterator

from pnp.games.elemental_cycle.engine import Action, ElementalCycle
from pnp.model.game import Piece
from pnp.model.geometry import Point
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.rules.on_table import OnTable, first_piece, space_marked

_HOVER = 0.5  # of the way from the centre of the wheel to a bowl


class ElementalCycleOnTable(ElementalCycle, OnTable):
    def scene(self, seat: int | None) -> Scene:
        wheel = Shown(first_piece(self.box, "bowls"), name="wheel")
        trays = (
            Tray("", (wheel, *self._stones()), role="main"),
            *map(self._score_track, range(self.players)),
        )
        status = f"Turn {self.turns + (self.phase == 'sow')}: first to {self.rules.points_to_win} points"
        return Scene(trays, self._prompt(), status, step=self.phase)

    def _stone(self, element: str) -> Piece:
        return first_piece(self.box, "stones", element=element)

    def _stones(self) -> Iterator[Shown]:
        for bowl, stones in zip(self.box.spaces("bowls"), self.bowls, strict=True):
            yield from (Shown(self._stone(element), "wheel", bowl) for element in stones)
        for element in dict.fromkeys(lifted := self.hand + self.destroyed):
            count = lifted.count(element)
            yield Shown(
                self._stone(element), "wheel", self._hand_place(), f"lifted {element}", count, arrange="pile"
            )

    def _hand_place(self) -> Point:
        bowls = self.box.spaces("bowls")
        x, y = sum(bowl.x for bowl in bowls) / len(bowls), sum(bowl.y for bowl in bowls) / len(bowls)
        if not self.hand:
            return x, y
        bowl = bowls[self.route[self.dropped].bowl]
        return x + _HOVER * (bowl.x - x), y + _HOVER * (bowl.y - y)

    def _score_track(self, seat: int) -> Tray:
        side = self.sides[seat]
        space = space_marked(self.box.spaces("score_tracks"), self.markers[side])
        track = Shown(first_piece(self.box, "score_tracks", element=side), name=f"{side} track")
        return Tray(
            "", (track, Shown(first_piece(self.box, "markers", element=side), track.name, space)), seat=seat
        )

    def _prompt(self) -> str:
        match self.phase:
            case "drop":
                return f"Which stone do you drop in bowl {self.wheel.numbers[self.route[self.dropped].bowl]}?"
            case "home":
                return "A stone of yours was destroyed. Put it in one of your home bowls."
            case "extra turn":
                return "You balanced a bowl. Will you take an extra turn?"
        return "Pick a bowl. You will sow its stones clockwise, one to a bowl."

    def clicks(self, action: Action) -> list[Click]:
        kind, choice = action
        if kind == "drop":
            return [Click(f"lifted {choice}")]
        if kind == "extra turn":
            return [Click(label="Take an extra turn" if choice else "End the turn")]
        return [Click("wheel", space_marked(self.box.spaces("bowls"), choice))]
