"""The moves of one game, and the state that they lead to."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from pnp.model.findings import Finding, plural
from pnp.playtest.playout import chance_stream, mover_name
from pnp.playtest.replay import box_events
from pnp.rules.box import Box, usage
from pnp.rules.engine import CHANCE, Engine, actions_of
from pnp.rules.match import Match
from pnp.rules.on_table import Narrator, OnTable, Sentence
from pnp.rules.watchdog import ENGINE_FAILURES
from pnp.table.saves import SavedMove

News = Mapping[int | None, Sequence[Sentence]]


class Move(NamedTuple):
    action: Hashable
    saved: SavedMove
    hidden_from: frozenset[int]
    secret_words: str  # what those seats are told
    rolled: Mapping[str, Any]
    events: tuple[str, ...] = ()  # shortages, and markers that left their tracks
    news: News | None = None  # from a Narrator, in place of the action's words

    @property
    def seat(self) -> int:
        return self.saved.seat


class History:
    """Whatever the engine raises becomes `fault`, and stops the game there."""

    def __init__(self, match: Match, seed: int) -> None:
        self.match, self.seed = match, seed
        self.moves: list[Move] = []
        self.later: list[SavedMove] = []  # moves that were taken back, or that the rules no longer allow
        self.fault: Finding | None = None
        self.mover: int | None = None  # None once the game has ended or stopped
        self.actions: Sequence[Hashable] = ()
        self.state: Engine[Any]
        self.set_up_news: News | None = None
        self._chance: Random
        self.rewind(0)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except ENGINE_FAILURES as exception:
            self.fault, self.mover, self.actions = self.match.fault(exception), None, ()

    def rewind(self, count: int) -> None:
        """Go back to just after this many moves. The dice will fall as they did before."""
        self.later[:0] = [move.saved for move in self.moves[count:]]
        del self.moves[count:]
        self.state, self._chance, self.fault = self._start(), chance_stream(self.seed), None
        with self.guarded():
            self.set_up_news = self._take_news()
            for move in self.moves:
                self._apply(move)
            self._take_news()
            self._find_mover()

    def _start(self) -> Engine[Any]:
        match = self.match
        if issubclass(match.engine, Narrator):
            state: Engine[Any] = match.engine.narrated(match.rules, Box(match.inventory), match.players)
            return state
        return match.start()

    def _take_news(self) -> News | None:
        return self.state.take_news() if isinstance(self.state, Narrator) else None

    def make(self, action: Hashable, *, asked: bool = False) -> None:
        self.later = []
        self._record(action, asked)

    def chance_action(self) -> Hashable:
        ahead = Random()
        ahead.setstate(self._chance.getstate())
        return self.actions[int(ahead.random() * len(self.actions))]

    def redo(self) -> bool:
        """Make the first of the later moves. False if there is none, or if it is not legal now."""
        if not self.later or self.later[0].seat != self.mover:
            return False
        wanted, found, made = self.later[0], [], len(self.moves)
        with self.guarded():
            found = self._actions_like(wanted)
        if found:
            self._record(found[0], wanted.asked)
        if len(self.moves) == made:
            return False
        del self.later[0]
        return True

    def _actions_like(self, wanted: SavedMove) -> list[Hashable]:
        """Words come before the repr, which may be a position in a list that has since changed."""
        same = [action for action in self.actions if repr(action) == wanted.action]
        if same and self._words(same[0]) == wanted.words:
            return same
        return [action for action in self.actions if self._words(action) == wanted.words] or same

    def known_moves(self) -> tuple[SavedMove, ...]:
        return (*(move.saved for move in self.moves), *self.later)

    def _words(self, action: Hashable) -> str:
        return str(self.state.describe(action))

    def _record(self, action: Hashable, asked: bool) -> None:
        state, seat = self.state, self.mover
        assert seat is not None
        with self.guarded():
            hidden = frozenset(state.hidden_from(action))
            move = Move(action, SavedMove(seat, repr(action), self._words(action), asked), hidden, "", {})
            if isinstance(state, OnTable):
                secret_words = state.describe_secret(action) if hidden else ""
                move = move._replace(
                    secret_words=secret_words, rolled=state.rolled(action) if seat == CHANCE else {}
                )
            before = usage(state.box)
            self._apply(move)
            events = box_events(self.match.inventory, before, usage(state.box))
            self.moves.append(move._replace(events=events, news=self._take_news()))
            self._find_mover()

    def _apply(self, move: Move) -> None:
        if move.seat == CHANCE:
            self._chance.random()
        self.state.apply(move.action)

    def _find_mover(self) -> None:
        state = self.state
        self.mover, self.actions = None, ()
        if state.is_finished():
            return
        seat, actions = state.to_move(), actions_of(state)
        if seat != CHANCE and seat not in range(state.players):
            raise ValueError(f"to_move() gave {seat!r}; seats run from 0 to {state.players - 1}")
        if not actions:
            message = f"the game is stuck: {mover_name(state, seat)} has no legal action"
            self.fault = Finding("error", "dead-end", message)
        elif len(self.moves) >= state.step_cap:
            message = f"the game is still unfinished after {plural(len(self.moves), 'move')}"
            self.fault = Finding("error", "endless", message)
        else:
            self.mover, self.actions = seat, actions
