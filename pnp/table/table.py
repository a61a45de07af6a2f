"""A game between people and bots: whose turn it is, who is looking at the screen, and what they may do."""

import secrets
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pnp.model.cell import as_text
from pnp.model.command_line import game_options
from pnp.model.findings import GameError, OptionError, plural, shown
from pnp.model.game import Game
from pnp.model.scene import Scene
from pnp.playtest.replay import Replay
from pnp.rules.engine import CHANCE
from pnp.rules.loading import ready_match
from pnp.rules.watchdog import ENGINE_FAILURES
from pnp.table.dice import rolls_seen, with_rolls
from pnp.table.history import History
from pnp.table.opponents import PERSON, Actions, Opponents, seat_count, seat_players
from pnp.table.saves import (
    SavedGame,
    SavedMove,
    bad_save,
    differences,
    load_command,
    read_save,
    rule_values,
    write_save,
)
from pnp.table.sight import Choice, Sight, has_private_knowledge, has_secrets

Phase = Literal["choose", "wait", "handover", "paused", "over"]


class Table:
    """It is not thread-safe."""

    def __init__(
        self,
        game: Game,
        players: Sequence[str] = (),
        *,
        seats: int | None = None,
        seed: int | None = None,
        allow_code: bool = False,
    ) -> None:
        self.game, self._allow_code = game, allow_code
        match = ready_match(game, seats=seat_count(game, players, seats), allow_code=allow_code)
        self.players = seat_players(match, players)
        self.people = [seat for seat, name in enumerate(self.players) if name == PERSON]
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        try:
            self.history = History(match, self.seed)
        except ENGINE_FAILURES as exception:
            raise GameError([match.fault(exception)]) from None
        self.opponents = Opponents(game, match, self.seed)
        self.has_secrets = has_private_knowledge(match.engine)  # that the players keep from each other
        self.is_open = not self.people  # all hands are shown
        self.is_paused = False
        self.broken_move: SavedMove | None = None  # the first that the changed rules do not allow
        self.remark = ""  # about a saved game that was opened, until somebody plays on
        self._unreached: int | None = None  # the moves that were to be replayed, if the rules stopped short
        self._chosen_at: int | None = None  # the moves that came before a person's last choice
        # Who has the screen. With several people, nobody has it until the first confirms who they are.
        self._seated = self.people[0] if len(self.people) == 1 else None
        self._thinking: Future[Hashable] | None = None
        self._hint: Future[Actions] | None = None

    @classmethod
    def load(cls, game: Game, path: Path, *, allow_code: bool = False) -> "Table":
        """It pauses at the first move that is no longer legal."""
        saved = read_save(game, path)
        try:
            table = cls(game, saved.players, seats=len(saved.players), seed=saved.seed, allow_code=allow_code)
        except OptionError as problem:
            raise bad_save(path, f"`players`: {problem}") from None
        table.history.later = list(saved.moves)
        table.seek(len(saved.moves))
        table.is_paused = table.broken_move is not None
        table.remark = differences(game, path, saved, table._saved())
        return table

    @classmethod
    def reviewing(
        cls, game: Game, replay: Replay, move: int | None = None, *, allow_code: bool = False
    ) -> "Table":
        """A game that bots played, paused after a move: by default, the one that a finding is about."""
        moves = [SavedMove(one.seat, one.action, one.text) for one in replay.moves[1:]]
        if move is not None and move > len(moves):
            raise OptionError(f"--move: this game has only {plural(len(moves), 'move')}")
        table = cls(
            game, replay.bots, seats=len(replay.bots), seed=replay.outcome.seed, allow_code=allow_code
        )
        table.history.later, table.is_paused = moves, True
        table.seek(_move_of_interest(replay) if move is None else move)
        if not table.history.later:
            table.history.fault = table.history.fault or replay.fault
        return table

    def save(self) -> str:
        """Writes the game to a new file, and says how to open it."""
        saved = self._saved()
        path = write_save(self.game, saved)
        return f"Saved as {shown(path)}. To continue it, run: {load_command(self.game, saved, path)}"

    def _saved(self) -> SavedGame:
        """With any moves that the changed rules stopped short of, which have no scores."""
        history = self.history
        scores: tuple[str, ...] = ()
        if self._unreached is None and not history.fault:
            with suppress(*ENGINE_FAILURES):
                scores = tuple(as_text(float(score)) for score in history.state.scores())
        return SavedGame(
            game=self.game.name,
            options=tuple(game_options(self.game.source)),
            rules=dict(rule_values(self.game.seatings[len(self.players)].rules)),
            players=self.players,
            seed=self.seed,
            scores=scores,
            moves=history.known_moves()[: self._wanted_moves()],
        )

    def _wanted_moves(self) -> int:
        return len(self.history.moves) if self._unreached is None else self._unreached

    def with_game(self, game: Game) -> "Table":
        """Replays the game so far under changed rules. Undoing the change brings every move back."""
        table = Table(
            game, self.players, seats=len(self.players), seed=self.seed, allow_code=self._allow_code
        )
        table.is_open, table._seated = self.is_open, self._seated
        table.history.later = list(self.history.known_moves())
        table.seek(self._wanted_moves())
        table.is_paused = table.broken_move is not None or (self.is_paused and not self.people)
        return table

    # Who is looking

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets and choices are shown; None for all."""
        if self.is_open:
            return None
        if not self.has_secrets and self.history.mover in self.people:
            return self.history.mover
        return self.people[0] if self._seated is None else self._seated

    @property
    def next_to_sit(self) -> int | None:
        """The person who must take the screen before anything more is shown."""
        if not self.has_secrets or self.is_open:
            return None
        mover = self.history.mover
        if mover in self.people:
            return None if mover == self._seated else mover
        return self.people[0] if self._seated is None else None

    @property
    def phase(self) -> Phase:
        if self.next_to_sit is not None:
            return "handover"
        if self.is_paused and (self.history.later or self.history.mover is not None):
            return "paused"
        if self.history.mover is None:
            return "over"
        return "choose" if self._asks_person() else "wait"

    def _asks_person(self) -> bool:
        """Whether to ask a person. Their only legal action is made for them, unless it starts their turn."""
        history = self.history
        goes_on = bool(history.moves) and history.moves[-1].seat == history.mover
        return history.mover in self.people and not (goes_on and len(history.actions) == 1)

    def sit(self) -> None:
        if (seat := self.next_to_sit) is not None:
            self._seated = seat

    def open_hands(self, is_open: bool) -> None:
        self.is_open = is_open or not self.people

    def sight(self) -> Sight:
        return Sight(self.history.state, self.viewer)

    def scene(self, sight: Sight) -> Scene:
        return with_rolls(sight.scene, rolls_seen(self.history.moves, self.viewer))

    def scores(self, sight: Sight) -> list[float | None]:
        """The final scores are no secret."""
        state = self.history.state
        return [*map(float, state.scores())] if state.is_finished() else sight.scores()

    # Playing

    def choose(self, choice: Choice) -> None:
        history, seat = self.history, self.history.mover
        self._chosen_at, self.remark = len(history.moves), ""
        if not self.has_secrets:
            self._seated = seat
        for index, action in enumerate(choice.actions):
            if history.mover == seat and action in history.actions:
                history.make(action, asked=not index)
        self._hint = None

    def go_on(self, patience: float, *, skip: bool = False) -> bool:
        """Play the next move that needs no person, or with `skip` all of them. False if time ran out first.

        Moves that read alike to the viewer are made together, so that secret ones cannot be counted.
        """
        history, deadline = self.history, time.monotonic() + patience
        while self.phase == "wait":
            if not self._make_automatic_move(deadline):
                return False
            if not skip and not self._next_may_read_alike():
                break
            if time.monotonic() > deadline and history.mover is not None:
                return False
        return True

    def _next_may_read_alike(self) -> bool:
        history = self.history
        return (
            bool(history.moves)
            and self.viewer in history.moves[-1].hidden_from
            and history.mover == history.moves[-1].seat
        )

    def _make_automatic_move(self, deadline: float) -> bool:
        history = self.history
        assert history.mover is not None
        if history.later and not self.people:
            self.seek(len(history.moves) + 1)
            self.is_paused = self.broken_move is not None
        elif history.mover == CHANCE:
            history.make(history.chance_action())
        elif len(history.actions) == 1:
            history.make(history.actions[0])
        else:
            name = self.players[history.mover]
            self._thinking = self._thinking or self.opponents.move(name, history.state, history.actions)
            if not wait([self._thinking], max(deadline - time.monotonic(), 0)).done:
                return False
            thought, self._thinking = self._thinking, None
            with history.guarded():
                history.make(thought.result())
        return True

    def hint(self, choices: Sequence[Choice], patience: float) -> Choice | None:
        """The choice that a bot would make in the mover's place. None while it is still thinking."""
        history = self.history
        self._hint = self._hint or self.opponents.hint(history.state, [choice.actions for choice in choices])
        if not wait([self._hint], patience).done:
            return None
        if problem := self._hint.exception():
            raise GameError([history.match.fault(problem)])
        best = self._hint.result()
        # An action that is not listed has the very same clicks as one that is.
        clicks = self.sight().choices(best[:1])[0].clicks
        return min(choices, key=lambda choice: (choice.actions != best, choice.clicks != clicks))

    # Going back and forth

    def _last_choice(self) -> int | None:
        """The number of moves before it. A choice that made the rules fail is not among the moves."""
        history = self.history
        if history.fault and self._chosen_at == len(history.moves):
            return self._chosen_at
        return max((index for index, move in enumerate(history.moves) if move.saved.asked), default=None)

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo(self) -> None:
        """Take back the last choice that a person made, and all that followed it."""
        if (count := self._last_choice()) is not None:
            self.seek(count)
            self.history.later, self.is_paused = [], False

    def seek(self, count: int) -> None:
        """Go to just after this many of the moves that are known."""
        history = self.history
        self._thinking = self._hint = self.broken_move = self._unreached = self._chosen_at = None
        if count < len(history.moves) or (history.fault and count == len(history.moves)):
            history.rewind(max(count, 0))
            self.opponents.forget()
        while len(history.moves) < count and history.later:
            if not history.redo():
                self.broken_move, self._unreached = None if history.fault else history.later[0], count
                break

    def resume(self) -> None:
        if self.broken_move or self.people:
            self.history.later, self._unreached = [], None
        self.is_paused, self.broken_move = False, None

    def breakage(self) -> str:
        """Says which move is no longer legal, in words that reveal nothing to the viewer."""
        if not (broken := self.broken_move):
            return ""
        if self.history.mover is None:
            return "With the changed rules the game ends here, so the later moves are left out."
        if self.viewer is None:
            return f"Move {len(self.history.moves) + 1} is no longer legal: “{broken.words}”."
        if broken.seat == self.viewer or not has_secrets(self.history.match.engine):
            return f"The move after the last one in the log is no longer legal: “{broken.words}”."
        return "The move after the last one in the log is no longer legal. Open all hands to see it."


def _move_of_interest(replay: Replay) -> int:
    """The move that was forced, or where the game broke, or the first shortage; otherwise the start."""
    if replay.outcome.forced:
        return replay.outcome.forced.move
    if replay.outcome.ending != "finished":
        return len(replay.moves) - 1
    return next((move.number for move in replay.moves if move.events), 0)
