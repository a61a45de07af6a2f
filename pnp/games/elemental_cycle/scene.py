"""Elemental Cycle on the table."""

from collections.abc import Iterator

from pnp.games.elemental_cycle.engine import Action, ElementalCycle
from pnp.model.game import Piece
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.rules.on_table import OnTable, first_piece, space_marked


class ElementalCycleOnTable(ElementalCycle, OnTable):
    def scene(self, seat: int | None) -> Scene:
        wheel = Shown(first_piece(self.box, "bowls"), name="wheel")
        trays = (
            Tray("", (wheel, *self._stones()), role="main"),
            *map(self._hand, range(self.players)),
            *map(self._score_track, range(self.players)),
            *self._hourglass(),
        )
        status = f"Turn {self.turns + (self.phase == 'sow')}: first to {self.rules.points_to_win} points"
        return Scene(trays, self._prompt(), status, step=self.phase)

    def _stone(self, element: str) -> Piece:
        return first_piece(self.box, "stones", element=element)

    def _stones(self) -> Iterator[Shown]:
        for bowl, stones in zip(self.box.spaces("bowls"), self.bowls, strict=True):
            yield from (Shown(self._stone(element), "wheel", bowl) for element in stones)

    def _hand(self, seat: int) -> Tray:
        """The stones that a player is sowing, or is about to send home."""
        lifted = (
            *(self.hand if seat == self.mover else ()),
            *(one for one in self.destroyed if one == self.sides[seat]),
        )
        pieces = (
            Shown(self._stone(one), name=f"lifted {one} {seat}", count=lifted.count(one), arrange="pile")
            for one in dict.fromkeys(lifted)
        )
        return Tray("In hand", tuple(pieces), seat=seat)

    def _score_track(self, seat: int) -> Tray:
        side = self.sides[seat]
        space = space_marked(self.box.spaces("score_tracks"), self.markers[side])
        track = Shown(first_piece(self.box, "score_tracks", element=side), name=f"{side} track")
        return Tray(
            "", (track, Shown(first_piece(self.box, "markers", element=side), track.name, space)), seat=seat
        )

    def _hourglass(self) -> Iterator[Tray]:
        if self.sand is not None:
            glass = Shown(first_piece(self.box, "hourglass"), name="hourglass")
            space = space_marked(self.box.spaces("hourglass"), self.sand)
            yield Tray("", (glass, Shown(first_piece(self.box, "sand_marker"), glass.name, space)))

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
            return [Click(f"lifted {choice} {self.mover}")]
        if kind == "extra turn":
            return [Click(label="Take an extra turn" if choice else "End the turn")]
        return [Click("wheel", space_marked(self.box.spaces("bowls"), choice))]
