"""The turn: weather for every lake, four secret choices, then the water changes and scores."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp.games.lirs_challenge import needs as box_needs
from pnp.games.lirs_challenge.bot import Outlook, should_pass_on, tokens_to_spend
from pnp.games.lirs_challenge.rules import (
    BANK,
    COLD,
    DECIMAL,
    DIE_COLOURS,
    GOALS,
    HEAT,
    PASS,
    STREAK_TRACKS,
    TOKENS,
    Choice,
    Rules,
    Water,
    in_words,
    kind_of,
    spend,
)
from pnp.rules.engine import CHANCE, Engine
from pnp.rules.needs import Needs


class LirsChallenge(Engine[Rules]):
    """Chance's actions are rolls, as signed tokens. Tokens lie in the box's piles, two to a seat."""

    plentiful = tuple(TOKENS.values())

    @classmethod
    def check_box(cls, needs: Needs, rules: Rules, players: int) -> None:
        box_needs.check_calendar(needs, rules)
        box_needs.check_dice(needs)
        box_needs.check_tokens(needs)
        box_needs.check_seats(needs, rules, players)
        box_needs.check_streak_tracks(needs, rules)
        box_needs.check_score_track(needs, rules)

    def set_up(self) -> None:
        self.seasons = tuple(space.region for space in self.box.spaces("calendar", "turns"))
        self.turn = 0  # turns completed
        self.rolls: list[int] = []  # this turn's, by seat
        self.choices: list[Choice] = []  # behind the screens, by seat
        self.water = [Water.LIQUID] * self.players
        self.points = [0] * self.players
        self.opened = [False] * self.players  # has had this season's opening points
        self.streak = [0] * self.players
        self.best = [0] * self.players
        rolls_a_turn = self.players if self.rules.own_rolls else 1
        self.step_cap = self.last_turn() * (rolls_a_turn + self.players) + 1
        for component, count in self.in_play().items():
            self.box.take(component, count)
        self._mark_calendar()

    def in_play(self) -> Mapping[str, int]:
        ticks = ["tick_markers"] if "tick_markers" in self.box else []  # a reminder, which a box may lack
        return dict.fromkeys([*box_needs.SEAT_PIECES, *ticks], self.players) | {
            "streak_markers": self.players * len(STREAK_TRACKS) * len(box_needs.DIGITS),
            "calendar_markers": len(box_needs.CALENDAR_MARKERS),
        }

    def season(self, ahead: int = 0) -> str:
        return self.seasons[(self.turn + ahead) % len(self.seasons)]

    def year(self) -> int:
        return self.turn // len(self.seasons) + 1

    def last_turn(self) -> int:
        return self.rules.years * len(self.seasons)

    def lake(self, seat: int) -> int:
        """The tokens in a lake, net."""
        return self.box.held("heat", ("lake", seat)) - self.box.held("cold", ("lake", seat))

    def saved(self, seat: int, kind: int) -> int:
        return self.box.held(TOKENS[kind], ("stockpile", seat))

    def sprite(self, seat: int) -> str:
        return self.box.pieces("mats", seat=seat + 1)[0].key

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    @property
    def roll(self) -> int | None:
        """The roll of the seat to move; None until every lake has had one."""
        return self.rolls[len(self.choices)] if len(self.rolls) == self.players else None

    def to_move(self) -> int:
        return CHANCE if len(self.rolls) < self.players else len(self.choices)

    def legal_actions(self) -> Sequence[int | Choice]:
        return self._die_faces() if self.roll is None else self._options(self.to_move())

    def _die_faces(self) -> list[int]:
        """The weather works against the goal: summer brings heat, and winter cold."""
        if goal := GOALS.get(self.season()):
            return [-goal * value for value in self.box.faces("scoring_die")]
        faces = self.box.faces("mild_die", "value", "colour")
        return [DIE_COLOURS[colour] * value for value, colour in faces]

    def _options(self, seat: int) -> list[Choice]:
        options = [PASS, BANK] if self.rolls[seat] else [PASS]
        for kind in TOKENS:
            options += [spend(kind * count) for count in range(1, self.saved(seat, kind) + 1)]
        return options

    def apply(self, action: int | Choice) -> None:
        if isinstance(action, Choice):
            self.choices.append(action)
            if len(self.choices) == self.players:
                self._reveal()
        else:
            for _ in range(1 if self.rules.own_rolls else self.players):
                self._gain(("lake", len(self.rolls)), action)
                self.rolls.append(action)

    def _gain(self, pile: tuple[str, int], tokens: int) -> None:
        self.box.gain(kind_of(tokens), pile, abs(tokens))

    def _pay(self, pile: tuple[str, int], tokens: int) -> None:
        self.box.pay(kind_of(tokens), pile, abs(tokens))

    def _reveal(self) -> None:
        if self.rules.pass_left:
            self._pass_rolls_on()
        for seat, choice in enumerate(self.choices):
            self._carry_out(seat, choice)
            self._cancel(seat)
            self._change_state(seat)
            self._score_opening(seat)
            self._count_streak(seat)
        self.rolls, self.choices = [], []
        self._advance_calendar()

    def _pass_rolls_on(self) -> None:
        """Only a seat's own roll moves, so what it is sent stays with it."""
        for seat, (choice, roll) in enumerate(zip(self.choices, self.rolls, strict=True)):
            if choice == PASS and roll:
                self._pay(("lake", seat), roll)
                self._gain(("lake", self.left_of(seat)), roll)

    def _carry_out(self, seat: int, choice: Choice) -> None:
        if choice == BANK:
            self._gain(("stockpile", seat), self.rolls[seat])
        elif choice.tokens:
            self._pay(("stockpile", seat), choice.tokens)
            self._gain(("lake", seat), choice.tokens)

    def _cancel(self, seat: int) -> None:
        lake = ("lake", seat)
        if pairs := min(self.box.held("heat", lake), self.box.held("cold", lake)):
            self.box.pay("heat", lake, pairs)
            self.box.pay("cold", lake, pairs)

    def _change_state(self, seat: int) -> None:
        """Tokens that would push a lake past boiling or frozen stay where they are."""
        tokens, step = self.lake(seat), self.rules.tokens_to_change
        kind = HEAT if tokens > 0 else COLD
        while abs(tokens) >= step and self.water[seat] != kind:
            self._pay(("lake", seat), kind * step)
            tokens -= kind * step
            self.water[seat] = Water(self.water[seat] + kind)
            self._mark_streak(seat, 0)

    def _is_scoring(self, seat: int) -> bool:
        return self.water[seat] == GOALS.get(self.season())

    def _score_opening(self, seat: int) -> None:
        if not self.opened[seat] and self._is_scoring(seat):
            self.opened[seat] = True
            self._award(seat, self.rules.opening_points)

    def _score_closing(self, seat: int) -> None:
        if self._is_scoring(seat):
            self._award(seat, self.rules.closing_points)
        self.opened[seat] = False

    def _award(self, seat: int, points: int) -> None:
        self.points[seat] += points
        self.box.mark("score_track", self.points[seat])

    def _count_streak(self, seat: int) -> None:
        """Only a scoring season starts a streak, and only a change of state ends it."""
        if self.streak[seat] or self._is_scoring(seat):
            self._mark_streak(seat, self.streak[seat] + 1)

    def _mark_streak(self, seat: int, length: int) -> None:
        self.streak[seat] = length
        self._mark_mat("current", length)
        if length > self.best[seat]:
            self.best[seat] = length
            self._mark_mat("best", length)

    def _mark_mat(self, track: str, length: int) -> None:
        ones = length % DECIMAL
        self.box.mark("mats", length - ones, f"{track}_tens")
        self.box.mark("mats", ones, f"{track}_ones")

    def _advance_calendar(self) -> None:
        if self.season(1) != self.season():
            for seat in range(self.players):
                self._score_closing(seat)
        self.turn += 1
        if not self.is_finished():
            self._mark_calendar()
            for seat in range(self.players):
                self._score_opening(seat)

    def _mark_calendar(self) -> None:
        self.box.mark("calendar", self.turn % len(self.seasons) + 1, "turns")
        self.box.mark("calendar", self.year(), "years")

    def is_finished(self) -> bool:
        return self.turn == self.last_turn()

    def scores(self) -> list[float]:
        if not self.is_finished():
            return list(self.points)
        bonuses = (self.rules.bonus(best, self.best) for best in self.best)
        return [float(points + bonus) for points, bonus in zip(self.points, bonuses, strict=True)]

    def winners(self) -> Sequence[int]:
        leaders = super().winners()
        if not self.rules.stockpile_breaks_ties:
            return leaders
        saved = {seat: self.saved(seat, HEAT) + self.saved(seat, COLD) for seat in leaders}
        return [seat for seat in leaders if saved[seat] == max(saved.values())]

    def length(self) -> int:
        return self.turn

    def hidden_from(self, action: int | Choice) -> list[int]:
        """Choices are secret until the last player has made theirs."""
        seat = self.to_move()
        if seat in (CHANCE, self.players - 1):
            return []
        return [other for other in range(self.players) if other != seat]

    def redraw(self, seat: int, rng: Random) -> None:
        self.choices = [
            choice if other == seat else rng.choice(self._options(other))
            for other, choice in enumerate(self.choices)
        ]

    def heuristic(self, rng: Random) -> Choice:
        seat, wait = self.to_move(), 0
        while self.season(wait) not in GOALS:
            wait += 1
        goal = GOALS[self.season(wait)]
        outlook = self._outlook(seat, goal, wait)
        # A balance experiment may withhold passing, and then the next best choice is wanted.
        if should_pass_on(outlook, self.rules) and PASS in self.legal_actions():
            return PASS
        if tokens := tokens_to_spend(outlook, self.rules):
            return spend(goal * tokens)
        return BANK if self.roll else PASS

    def _outlook(self, seat: int, goal: Water, wait: int) -> Outlook:
        """`wait` is the number of turns until this goal scores."""
        faces, season_length = self.box.faces("scoring_die"), self.rules.turns_per_season
        return Outlook(
            progress=goal * (self.water[seat] * self.rules.tokens_to_change + self.lake(seat)),
            at_goal=self.water[seat] == goal,
            saved=self.saved(seat, goal),
            in_season=not wait,
            opened=self.opened[seat],
            turns_left=season_length - 1 - self.turn % season_length,
            weather=sum(faces) / len(faces),
            setback=-goal * self.rolls[seat],
            threat=max(faces) if self.rules.pass_left else 0,
            is_last_goal=self.turn + wait + season_length >= self.last_turn(),
        )

    def describe(self, action: int | Choice) -> str:
        if not isinstance(action, Choice):
            whose = f" for the {self.sprite(len(self.rolls))}" if self.rules.own_rolls else ""
            return f"rolls {in_words(action)}{whose} ({self.season()} of year {self.year()})"
        if action.tokens:
            return f"spends {in_words(action.tokens)}"
        if self.roll and action == BANK:
            return f"banks {in_words(self.roll)}"
        if self.roll and self.rules.pass_left:
            return f"passes {in_words(self.roll)} to the left"
        return "passes"

    def pnp_action_kind(self, action: Choice) -> str:
        """After a blank roll, a pass is all that banking would be."""
        return "bank" if action == PASS and not self.roll else action.verb
