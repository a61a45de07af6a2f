"""Lir's Challenge on the table. A choice lies in its owner's cauldron until all have chosen."""

from collections.abc import Iterator

from pnp.games.lirs_challenge.engine import LirsChallenge
from pnp.games.lirs_challenge.rules import (
    BANK,
    COLD,
    DECIMAL,
    DIE_COLOURS,
    GOALS,
    HEAT,
    PASS,
    TOKENS,
    Choice,
    in_words,
    kind_of,
)
from pnp.model.game import Piece
from pnp.model.geometry import Point
from pnp.model.scene import Click, Scene, Shown, Tray
from pnp.rules.on_table import OnTable, first_piece, space_marked, tokens

# Places that are painted on a mat, in millimetres.
_STOCKPILES = {COLD: (26.5, 44.0), HEAT: (71.5, 44.0)}
_CAULDRON, _LAKE = (116.5, 44.0), (219.0, 45.0)
_DICE = ("scoring_die", "mild_die")


class LirsChallengeOnTable(LirsChallenge, OnTable):
    revealed: tuple[Choice, ...] = ()  # the choices of the last turn, by seat

    def _reveal(self) -> None:
        self.revealed = tuple(self.choices)
        super()._reveal()

    def scene(self, seat: int | None) -> Scene:
        seats = range(self.players)
        screen = Shown(self._own("screens", seat or 0), face="back")
        trays = (
            Tray("", tuple(self._middle())),
            *(self._mat(one, shows_choice=seat in (None, one)) for one in seats),
            Tray("Reference", (screen,), role="aid"),
        )
        goal = GOALS.get(self.season())
        status = f"Year {self.year()}, {self.season()}" + (f": be {goal.name.lower()}" if goal else "")
        names = tuple(map(self.sprite, seats))
        step = "roll" if self.roll is None else "choose"
        return Scene(trays, self._prompt(), "" if self.is_finished() else status, names, step)

    def _own(self, component: str, seat: int) -> Piece:
        return first_piece(self.box, component, seat=seat + 1)

    def _middle(self) -> Iterator[Shown]:
        box, turn = self.box, min(self.turn, self.last_turn() - 1)
        year, turn_of_year = divmod(turn, len(self.seasons))
        yield Shown(first_piece(box, "calendar"), name="calendar", scale=0.8)
        for marks, value in (("turn", turn_of_year + 1), ("year", year + 1)):
            space = space_marked(box.spaces("calendar", f"{marks}s"), value)
            yield Shown(first_piece(box, "calendar_markers", marks=marks), "calendar", space)
        yield from (Shown(first_piece(box, die), name=die, scale=1.5) for die in _DICE)
        yield Shown(first_piece(box, "score_track"), name="scores")
        for seat, points in enumerate(self.points):
            yield Shown(
                self._own("score_markers", seat), "scores", space_marked(box.spaces("score_track"), points)
            )

    def _mat(self, seat: int, *, shows_choice: bool) -> Tray:
        mat, water = f"mat {seat + 1}", self.water[seat].name.lower()
        has_chosen = seat < len(self.choices)
        choice = self.choices[seat] if has_chosen and shows_choice else PASS
        pieces = [
            Shown(self._own("mats", seat), name=mat),
            Shown(self._own("pyramids", seat), mat, self.box.spaces("mats", "island")[0], face=water),
            *self._tokens(self.lake(seat), mat, _LAKE),
            *self._tokens(choice.tokens, mat, _CAULDRON),
            Shown(
                self._own("bank_markers", seat),
                mat,
                _CAULDRON,
                f"bank {seat}",
                offset=(0, 0 if choice == BANK else -24),
            ),
            *self._streak_markers(seat, mat),
        ]
        if self.opened[seat] and "tick_markers" in self.box:
            stone = self.box.spaces("mats", "stone")[0]
            pieces.append(Shown(first_piece(self.box, "tick_markers"), mat, stone))
        for kind, place in _STOCKPILES.items():
            left = self.saved(seat, kind) - max(kind * choice.tokens, 0)
            pieces += self._tokens(kind * left, mat, place, f"saved {TOKENS[kind]} {seat}")
        facts = [("Streak", f"{self.streak[seat]}, best {self.best[seat]}")]
        if self.rules.own_rolls and seat < len(self.rolls):
            facts.insert(0, ("Rolled", in_words(self.rolls[seat])))
        return Tray("", tuple(pieces), (*facts, *self._last_choice(seat)), seat)

    def _last_choice(self, seat: int) -> Iterator[tuple[str, str]]:
        for verb, spent in self.revealed[seat : seat + 1]:
            yield "Last turn", f"{verb} {in_words(spent)}" if spent else verb

    def _tokens(self, signed: int, mat: str, place: Point, name: str = "") -> list[Shown]:
        pieces = self.box.pieces(kind_of(signed))
        return tokens(
            pieces,
            abs(signed),
            on=mat,
            at=place,
            name=name,
            arrange="stack",
            scale=1.15,
            badge=str(abs(signed)),
        )

    def _streak_markers(self, seat: int, mat: str) -> Iterator[Shown]:
        for track, length in (("current", self.streak[seat]), ("best", self.best[seat])):
            for digit, value in (("tens", length - length % DECIMAL), ("ones", length % DECIMAL)):
                space = space_marked(self.box.spaces("mats", f"{track}_{digit}"), value)
                yield Shown(self._own("streak_markers", seat), mat, space)

    def _prompt(self) -> str:
        if not self.roll:
            rolled = "You rolled" if self.rules.own_rolls else "The die shows"
            return f"{rolled} a blank. Spend saved tokens on your lake, or pass."
        return (
            f"{'Your' if self.rules.own_rolls else 'Every'} lake got {in_words(self.roll)}. "
            f"Bank a copy with your marker, spend saved tokens on your lake, or pass{self._passed_to()}."
        )

    def _passed_to(self) -> str:
        if not (self.roll and self.rules.pass_left):
            return ""
        return f" the roll to the {self.sprite(self.left_of(self.to_move()))}"

    def clicks(self, action: Choice) -> list[Click]:
        seat = self.to_move()
        if action.tokens:
            kind = kind_of(action.tokens)
            pile = Click(
                f"saved {kind} {seat}", label=f"Spend {kind}", then=f"How much {kind} goes into your lake?"
            )
            return [pile, Click(label=str(abs(action.tokens)))]
        if action == BANK:
            return [Click(f"bank {seat}", label="Bank the roll")]
        return [Click(label=f"Pass{self._passed_to()}")]

    def rolled(self, action: int) -> dict[str, int | str]:
        if self.season() in GOALS:
            return {"scoring_die": abs(action)}
        faces = [
            DIE_COLOURS[colour] * value for value, colour in self.box.faces("mild_die", "value", "colour")
        ]
        return {"mild_die": f"side{faces.index(action) + 1}"}

    def describe_secret(self, action: Choice) -> str:
        return "chooses in secret"
