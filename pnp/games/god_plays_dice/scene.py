"""If God Plays Dice on the table. A badge gives a star's mass, to those who know it."""

import math
from collections.abc import Iterator

from pnp.games.god_plays_dice.actions import (
    Action,
    Deal,
    Done,
    Face,
    Fly,
    Make,
    Merge,
    Reborn,
    Roll,
    Shift,
    Slay,
    Warp,
    Weigh,
)
from pnp.games.god_plays_dice.chart import FACINGS, Hex, each
from pnp.games.god_plays_dice.engine import GodPlaysDice, Step
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.model.spaces import DIRECTIONS, Space
from pnp.rules.on_table import OnTable, first_piece, space_marked

_BOARD = "chart"
_ARROW_REACH = 0.85  # hexes from the ship
_PROMPTS = {
    Step.FACE: "Which way does your ship face?",
    Step.FLY: "Pick where to fly. The distance sets your speed.",
    Step.MAKE_STAR: "Your flight leaves a star. Put it beside your ship.",
    Step.PLUG_IN: "Will you use your plug-in?",
    Step.FLY_AGAIN: "You have folded space, so fly again. The distance sets your speed.",
    Step.REBIRTH: "Your ship has crashed. Pick where it is reborn.",
    Step.GRAVITY: "Gravity: pick a star to merge into its neighbour.",
}
_DECLINES = {Step.PLUG_IN: "Keep the plug-in", Step.WILL: "Rest", Step.GRAVITY: "End the round"}


def _degrees(facing: int) -> float:
    return 360 * (facing + 0.5) / len(FACINGS)


class GodPlaysDiceOnTable(GodPlaysDice, OnTable):
    def scene(self, seat: int | None) -> Scene:
        box = self.box
        marker = Shown(
            first_piece(box, "round_marker"), _BOARD, space_marked(box.spaces("board", "rounds"), self.round)
        )
        board = (Shown(first_piece(box, "board"), name=_BOARD), marker, *self._stars(seat), *self._ships())
        god = (
            Shown(first_piece(box, "god_die"), name="die", scale=1.6),
            Shown(first_piece(box, "stars"), face="back"),
        )
        trays = (
            Tray("", board, role="main"),
            *(self._cockpit(ship, seat) for ship in range(self.god)),
            Tray("", god, seat=self.god),
            Tray("Reference", tuple(map(Shown, box.pieces("reference"))), role="aid"),
        )
        step = self.agenda[0][0].name.lower().replace("_", " ") if self.agenda else ""
        return Scene(trays, self._prompt(), f"Round {self.round} of {self.rules.round_limit}", step=step)

    def _space(self, label: str) -> Space:
        return next(space for space in self.box.spaces("board", "hexes") if space.label == label)

    def _hex(self, at: Hex) -> Space:
        return self._space(self.voyage.chart.labels[at])

    def _stars(self, seat: int | None) -> Iterator[Shown]:
        voyage, star = self.voyage, first_piece(self.box, "stars")
        for at in each(voyage.sky.stars):
            mass, is_face_down = voyage.sky.mass(at), at & voyage.face_down
            badge = str(mass) if not is_face_down or seat in (None, self.god) else ""
            yield Shown(star, _BOARD, self._hex(at), face="back" if is_face_down else mass, badge=badge)

    def _ships(self) -> Iterator[Shown]:
        for seat, ship in sorted(enumerate(self.voyage.ships), key=lambda pair: pair[1].arrival):
            if ship.at:
                piece, face = first_piece(self.box, "ships", seat=seat + 1), "back" if ship.homeward else None
                yield Shown(
                    piece, _BOARD, self._hex(ship.at), face=face, turn=_degrees(ship.facing), scale=1.15
                )

    def _cockpit(self, seat: int, viewer: int | None) -> Tray:
        box, ship, card = self.box, self.voyage.ships[seat], f"card {seat + 1}"
        speed = space_marked(box.spaces("plugins", "speeds"), ship.speed)
        pieces = [
            Shown(first_piece(box, "plugins"), name=card, hidden=True),
            Shown(
                first_piece(box, "controllers", seat=seat + 1),
                card,
                speed,
                face=None if ship.charged else "back",
            ),
        ]
        if seat < len(self.powers) and (self.shown[seat] or viewer in (None, seat)):
            pieces.append(Shown(first_piece(box, "plugins", power=self.powers[seat]), faded=not ship.charged))
        if not ship.at and not ship.out:  # it waits to be reborn
            pieces.append(Shown(first_piece(box, "ships", seat=seat + 1)))
        for leg, count in self._markers(ship).items():
            if count:
                pieces.append(
                    Shown(
                        first_piece(box, "rebirth_markers", seat=seat + 1, leg=leg),
                        count=count,
                        arrange="pile",
                    )
                )
        facts = (("Speed", ship.speed), ("Bound for", "home" if ship.homeward else "the Miracle Point"))
        return Tray("", tuple(pieces), (("Out of the game", ""),) if ship.out else facts, seat)

    def _prompt(self) -> str:
        step = self.agenda[0][0] if self.agenda else Step.ROLL
        if step is not Step.WILL:
            return _PROMPTS.get(step, "")
        if self.god_turn.weighing:
            return "Set the new star's mass, in secret."
        left = self.god_turn.left(self.voyage)
        return f"You have {left} of your roll left. Make a star on an empty hex, or move one."

    def clicks(self, action: Action) -> list[Click]:
        step, seat = self.agenda[0]
        match action:
            case Face(facing):
                return [self._pointing(seat, facing)]
            case Fly(speed, heading):
                return [self._flight(seat, speed, heading)]
            case Make(at) | Reborn(at):
                return [Click(_BOARD, self._space(at))]
            case Shift(start, end) | Merge(start, end):
                return [
                    Click(_BOARD, self._space(start), f"The star on {start}", "Where does it go?"),
                    Click(_BOARD, self._space(end)),
                ]
            case Slay(at, levels):
                star = Click(
                    _BOARD, self._space(at), f"Slay the star on {at}", "How much of its mass do you take?"
                )
                return [star, Click(label=str(levels))]
            case Weigh(mass):
                return [Click(label=f"Mass {mass}")]
            case Done():
                return [Click(label=_DECLINES[step])]
        return [Click(label="Warp ahead" if isinstance(action, Warp) else "Fold space")]

    def _pointing(self, seat: int, facing: int) -> Click:
        """An arrow beside the ship. It is not tied to a hex, since a ship may face off the chart."""
        here, angle = self._hex(self.voyage.ships[seat].at), math.radians(_degrees(facing))
        reach = _ARROW_REACH * here.shape.width
        place = here.x + reach * math.sin(angle), here.y - reach * math.cos(angle)
        return Click(_BOARD, place, f"Face {DIRECTIONS['hex'][facing]}", arrow=_degrees(facing))

    def _flight(self, seat: int, speed: int, heading: int) -> Click:
        """The hex that the ship aims for, whatever lies in its way."""
        ship, steps = self.voyage.ships[seat], self.voyage.chart.steps
        at, label = ship.at, f"Fly {DIRECTIONS['hex'][heading]} at speed {speed}"
        for facing in [heading if self.rules.steers_freely(speed) else ship.facing] * (speed - 1) + [heading]:
            at = at and steps[at][facing]
        return Click(_BOARD, self._hex(at)) if at else Click(label=label)

    def rolled(self, action: Action) -> dict[str, int]:
        return {"die": action.result} if isinstance(action, Roll) else {}

    def describe_secret(self, action: Action) -> str:
        return (
            f"deals a plug-in to {self.seat_name(len(self.powers))}"
            if isinstance(action, Deal)
            else "sets its mass in secret"
        )
