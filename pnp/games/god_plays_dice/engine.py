"""A round: each ship flies, makes its star, may use its plug-in and discovers; then God rolls and acts."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from random import Random
from typing import Self

from pnp.games.god_plays_dice import god_bot, narration, ship_bot
from pnp.games.god_plays_dice.actions import (
    Action,
    Deal,
    Done,
    Face,
    Fly,
    Fold,
    Make,
    PlugInUse,
    Reborn,
    Roll,
    Slay,
    Warp,
    Weigh,
)
from pnp.games.god_plays_dice.chart import FACINGS, chart_of, each
from pnp.games.god_plays_dice.god_turn import GodTurn
from pnp.games.god_plays_dice.needs import state_needs
from pnp.games.god_plays_dice.sky import Sky
from pnp.games.god_plays_dice.values import POWERS, SLAYER, WARP, Rules
from pnp.games.god_plays_dice.voyage import Ship, Voyage
from pnp.rules.engine import CHANCE, Engine, PieceMove
from pnp.rules.needs import Needs

_AIDS = ("reference", "screen", "secret_chart")  # set out if the box has them


class Step(Enum):
    DEAL = auto()
    FACE = auto()
    FLY = auto()
    MAKE_STAR = auto()
    PLUG_IN = auto()
    FLY_AGAIN = auto()
    DISCOVER = auto()
    REBIRTH = auto()
    ROLL = auto()
    WILL = auto()
    GRAVITY = auto()


class GodPlaysDice(Engine[Rules]):
    length_unit = "rounds"
    plentiful = ("stars",)

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        state_needs(needs, rules, players)

    def set_up(self) -> None:
        chart, self.god = chart_of(self.box.spaces("board", "hexes")), self.players - 1
        ships = [Ship(start, self.rules.rebirths["out"]) for start in each(chart.home)]
        self.voyage = Voyage(chart, self.rules, Sky((0,) * len(self.box.faces("stars"))), ships)
        self.god_turn = GodTurn()
        self.powers: list[str] = []  # by seat
        self.shown = [False] * self.god
        self.round = 1
        self.step_cap = self.players * len(Step) * (self.rules.round_limit + 1) * 2 + len(chart.hexes) ** 2
        self.agenda = [(step, seat) for step in (Step.DEAL, Step.FACE) for seat in range(self.god)]
        self.agenda += self._round_steps()
        self.box.take("round_marker")
        self.box.take("plugins", self.god)
        self.aids = {aid: self.box.left(aid) for aid in _AIDS if aid in self.box}
        for aid, count in self.aids.items():
            self.box.take(aid, count)
        for seat in range(self.god):
            self.box.take("ships", seat=seat + 1)
            self.box.take("controllers", seat=seat + 1)
            for leg, count in self.rules.rebirths.items():
                self.box.take("rebirth_markers", count, seat=seat + 1, leg=leg)

    def _round_steps(self) -> list[tuple[Step, int]]:
        ships = [(step, seat) for seat in range(self.god) for step in (Step.FLY, Step.DISCOVER)]
        return [*ships, (Step.ROLL, self.god), (Step.WILL, self.god), (Step.GRAVITY, self.god)]

    def to_move(self) -> int:
        step, seat = self.agenda[0]
        return CHANCE if step in (Step.DEAL, Step.ROLL) else seat

    def legal_actions(self) -> list[Action]:
        (step, seat), voyage = self.agenda[0], self.voyage
        match step:
            case Step.DEAL:
                return [Deal(power) for power in POWERS if power not in self.powers]
            case Step.FACE:
                return [Face(facing) for facing in FACINGS]
            case Step.FLY | Step.FLY_AGAIN:
                return voyage.flights(seat)
            case Step.MAKE_STAR:
                return [Make(at) for at in voyage.chart.named(voyage.room_for_star(seat))]
            case Step.PLUG_IN:
                return [Done(), *self._plug_in_uses(seat)]
            case Step.REBIRTH:
                return [Reborn(at) for at in voyage.chart.named(voyage.birthplaces(seat))]
            case Step.ROLL:
                return [Roll(result) for result in self.box.faces("god_die")]
            case Step.WILL:
                return self.god_turn.options(voyage)
        return self.god_turn.mergers(voyage)

    def _plug_in_uses(self, seat: int) -> Iterator[Action]:
        voyage = self.voyage
        if self.powers[seat] == SLAYER:
            for star in voyage.slayable(seat):
                most = len(voyage.sky.by_mass) if star in voyage.mass_limits else voyage.sky.mass(star)
                yield from (Slay(voyage.chart.labels[star], levels) for levels in range(1, most + 1))
        elif voyage.ahead(seat) & (voyage.sky.stars | voyage.fleet):
            yield Warp() if self.powers[seat] == WARP else Fold()

    def apply(self, action: Action) -> None:
        step, seat = self.agenda.pop(0)
        stars, ships = self.voyage.sky.stars, self.voyage.ships[:]
        if seat == self.god:
            self._god_acts(step, action)
        else:
            self._ship_acts(step, seat, action)
        self._settle_with_box(stars, ships)
        self._go_to_next_choice()

    def _ship_acts(self, step: Step, seat: int, action: Action) -> None:
        voyage = self.voyage
        match action:
            case Deal(power):
                self.powers.append(power)
            case Fly():
                self._fly(seat, action, may_plug_in=step is Step.FLY)
            case Reborn():
                voyage.perform(seat, action)
                self.agenda.insert(0, (Step.FACE, seat))
            case Warp() | Fold() | Slay():
                self._use_plug_in(seat, action)
            case _:
                voyage.perform(seat, action)

    def _fly(self, seat: int, flight: Fly, *, may_plug_in: bool) -> None:
        """After a crash, only rebirth and discovery are left of the turn."""
        start = self.voyage.ships[seat].at
        self.voyage.perform(seat, flight)
        self.box.mark("plugins", flight.speed, "speeds")
        if self.voyage.ships[seat].at:
            spins = self.rules.steers_freely(flight.speed)
            makes = self.voyage.owes_star(seat, start)
            steps = [(Step.FACE, spins), (Step.MAKE_STAR, makes), (Step.PLUG_IN, may_plug_in)]
            self.agenda[:0] = [(step, seat) for step, due in steps if due]

    def _use_plug_in(self, seat: int, use: PlugInUse) -> None:
        self.shown[seat] = True
        self.voyage.perform(seat, use)
        if self.voyage.flies_again_after(use):
            self.agenda.insert(0, (Step.FLY_AGAIN, seat))
        ship = self.voyage.ships[seat]
        if ship.at and self.rules.steers_freely(ship.speed):
            self.agenda.insert(0, (Step.FACE, seat))

    def _god_acts(self, step: Step, action: Action) -> None:
        if isinstance(action, Roll):
            self.god_turn = GodTurn(action.result)
        elif not isinstance(action, Done):
            self.god_turn = self.god_turn.perform(self.voyage, action)
            self.agenda.insert(0, (step, self.god))
        elif step is Step.GRAVITY and self.round < self.rules.round_limit:
            self.round += 1
            self.box.mark("board", self.round, "rounds")
            self.agenda = self._round_steps()

    def _go_to_next_choice(self) -> None:
        while not self.is_finished():
            step, seat = self.agenda[0]
            if step is not Step.FACE and (fallen := self.voyage.fallen()) is not None:
                self.agenda.insert(0, (Step.REBIRTH, fallen))
                return
            if step is Step.DISCOVER:
                self.voyage.discover(seat)
            elif self._is_due(step, seat):
                return
            del self.agenda[0]

    def _is_due(self, step: Step, seat: int) -> bool:
        """Whether a step is played. It depends on no secret, so that skipping it gives none away."""
        match step:
            case Step.FACE:
                return self.voyage.is_lowest(seat)
            case Step.FLY:
                return not self.voyage.ships[seat].out
            case Step.MAKE_STAR:
                return bool(self.voyage.room_for_star(seat))
            case Step.PLUG_IN:
                return self.voyage.ships[seat].charged
        return True

    def _settle_with_box(self, stars: int, ships: list[Ship]) -> None:
        """Take and return pieces to match what has changed since the board held these."""
        if made := self.voyage.sky.stars.bit_count() - stars.bit_count():
            (self.box.take if made > 0 else self.box.put_back)("stars", abs(made))
        for seat, (before, now) in enumerate(zip(ships, self.voyage.ships, strict=True), 1):
            if now is before:
                continue
            if now.out and not before.out:
                self.box.put_back("ships", seat=seat)
            for leg, held in self._markers(before).items():
                if spent := held - self._markers(now)[leg]:
                    self.box.put_back("rebirth_markers", spent, seat=seat, leg=leg)

    def _markers(self, ship: Ship) -> dict[str, int]:
        if ship.homeward:
            return {"out": 0, "back": ship.rebirths}
        return {"out": ship.rebirths, "back": self.rules.rebirths["back"]}

    def in_play(self) -> Mapping[str, int]:
        ships = self.voyage.ships
        return {
            "stars": self.voyage.sky.stars.bit_count(),
            "ships": sum(not ship.out for ship in ships),
            "rebirth_markers": sum(sum(self._markers(ship).values()) for ship in ships),
            "controllers": len(ships),
            "plugins": len(ships),
            "round_marker": 1,
            **self.aids,
        }

    def is_finished(self) -> bool:
        voyage = self.voyage
        return voyage.winner is not None or not self.agenda or all(ship.out for ship in voyage.ships)

    def winners(self) -> list[int]:
        return [self.god if self.voyage.winner is None else self.voyage.winner]

    def scores(self) -> list[int]:
        """A ship scores the rows it has crossed, and God the rows that the leading ship has left."""
        chart = self.voyage.chart
        journey = 2 * chart.rows[chart.miracle]
        rows = [
            0 if ship.out else chart.rows[ship.at or next(each(self.voyage.birthplaces(seat)))]
            for seat, ship in enumerate(self.voyage.ships)
        ]
        behind = [
            journey - row if ship.homeward and not ship.out else row
            for ship, row in zip(self.voyage.ships, rows, strict=True)
        ]
        prevailed = self.is_finished() and self.voyage.winner is None
        return [*behind, journey if prevailed else journey - max(behind)]

    def length(self) -> int:
        return self.round

    def hidden_from(self, action: Action) -> list[int]:
        if isinstance(action, Deal):
            return [seat for seat in range(self.players) if seat != len(self.powers)]
        return list(range(self.god)) if isinstance(action, Weigh) else []

    def redraw(self, seat: int, rng: Random) -> None:
        unknown = [other for other in range(len(self.powers)) if other != seat and not self.shown[other]]
        known = [power for other, power in enumerate(self.powers) if other not in unknown]
        guesses = rng.sample([power for power in POWERS if power not in known], len(unknown))
        for other, power in zip(unknown, guesses, strict=True):
            self.powers[other] = power
        if seat != self.god:
            masses = {star: 1 + int(rng.random() * most) for star, most in self.voyage.mass_limits.items()}
            self.voyage.sky = self.voyage.sky.with_stars(masses)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.box, twin.voyage = self.box.copy(), self.voyage.copy()
        twin.powers, twin.shown, twin.agenda = self.powers[:], self.shown[:], self.agenda[:]
        return twin

    def heuristic(self, rng: Random) -> Action:
        seat, actions = self.to_move(), self.legal_actions()
        if seat == self.god:
            return god_bot.choose(self.voyage, self.god_turn, actions, rng)
        yet_to_come = self.agenda[0][0] is Step.FLY or (Step.PLUG_IN, seat) in self.agenda
        return ship_bot.choose(self.voyage, seat, self.powers[seat], actions, rng, armed=yet_to_come)

    def describe(self, action: Action) -> str:
        step, seat = self.agenda[0]
        if isinstance(action, Done):
            endings = {Step.PLUG_IN: "keeps its plug-in", Step.WILL: "rests"}
            return endings.get(step, f"ends round {self.round}")
        return narration.describe(self.voyage, seat, action)

    def seat_name(self, seat: int) -> str:
        if seat == self.god:
            return "God"
        return str(self.box.pieces("ships", seat=seat + 1)[0].key)

    def pnp_piece_of(self, action: Action) -> PieceMove | None:
        if not isinstance(action, Deal):
            return None
        return "plugins", self.box.pieces("plugins", power=action.power)[0].key, len(self.powers), "dealt"

    def pnp_tie_broken(self) -> bool:
        """The scores only measure progress, and do not decide who wins."""
        return False
