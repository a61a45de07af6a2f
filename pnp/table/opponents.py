"""The bots at a table. They prepare and think in threads, so the table always answers."""

import threading
from collections.abc import Callable, Collection, Hashable, Sequence
from concurrent.futures import Future
from random import Random
from typing import Any, TypeVar

from pnp.model.findings import OptionError, plural
from pnp.model.game import Game
from pnp.pipeline.playtesting import bot_facilities
from pnp.playtest.bots.bot import Bot, Decision, Player
from pnp.playtest.bots.habits import split_habits, with_habits
from pnp.playtest.bots.registry import bot_names, check_bot_name, prepare_bot
from pnp.playtest.playout import seat_stream
from pnp.rules.engine import Engine, actions_of, has_heuristic
from pnp.rules.match import Match
from pnp.rules.watchdog import ENGINE_FAILURES, watched

PERSON = "you"  # in --bots

Actions = tuple[Hashable, ...]
T = TypeVar("T")


def default_bot(match: Match) -> str:
    return "heuristic" if has_heuristic(match.engine) else "mcts"


def player_names(match: Match) -> list[str]:
    return [PERSON, *bot_names(match)]


def seat_count(game: Game, players: Sequence[str], seats: int | None) -> int:
    """The number of seats. Naming two players for a game of up to four seats two."""
    if seats is not None:
        return seats
    return len(players) if len(players) > 1 and len(players) in game.seatings else game.players


def seat_players(match: Match, names: Sequence[str]) -> tuple[str, ...]:
    """A name for each seat, from one for all or one for each. By default a person plays against bots."""
    if not names:
        return (PERSON, *[default_bot(match)] * (match.players - 1))
    for name in names:
        if name != PERSON:
            check_bot_name(name, match, others=[PERSON])
    if len(names) not in (1, match.players):
        raise OptionError(
            f"{len(names)} players for {plural(match.players, 'seat')}; name one for all, or one for each"
        )
    return tuple(names) * (match.players // len(names))


class Opponents:
    def __init__(self, game: Game, match: Match, seed: int) -> None:
        self.progress = ""  # of a bot that is being prepared
        self._match, self._seed = match, seed
        self._facilities = bot_facilities(game, self._report)
        self._prepared: dict[str, Bot] = {}
        self._preparing = threading.Lock()
        self._seated: dict[int, tuple[Player, Random]] = {}

    def forget(self) -> None:
        """Clears the bots' memory after moves are undone."""
        self._seated = {}

    def move(self, name: str, state: Engine[Any], actions: Sequence[Hashable]) -> Future[Hashable]:
        """The move that this bot makes in a simulation with the same seed."""
        own, seat, seated = state.copy(), state.to_move(), self._seated

        def think() -> Hashable:
            if seat not in seated:
                seated[seat] = self._bot(name).player(), seat_stream(self._seed, seat)
            player, stream = seated[seat]
            return player(Decision(own, seat, actions, stream))

        return self._in_thread(think)

    def hint(self, state: Engine[Any], offered: Collection[Actions]) -> Future[Actions]:
        """The actions that a bot would take, while they match the start of one of the choices offered."""
        seat, rng = state.to_move(), Random("hint")  # the game's own seed decides its secrets
        guess = state.view(seat, rng)

        def think() -> Actions:
            player = self._bot(default_bot(self._match)).player()
            taken: Actions = ()
            while True:
                actions = actions_of(guess)
                taken += (player(Decision(guess, seat, actions, rng)) if len(actions) > 1 else actions[0],)
                if not any(len(one) > len(taken) and one[: len(taken)] == taken for one in offered):
                    return taken
                guess.apply(taken[-1])

        return self._in_thread(think)

    def _in_thread(self, think: Callable[[], T]) -> Future[T]:
        """A daemon, unlike an executor's, so that Ctrl-C does not wait for a bot that is training."""
        future: Future[T] = Future()

        def run() -> None:
            try:
                with watched(self._match.source):
                    future.set_result(think())
            except ENGINE_FAILURES as exception:
                future.set_exception(exception)

        threading.Thread(target=run, daemon=True).start()
        return future

    def _bot(self, name: str) -> Bot:
        base, habits = split_habits(name)
        return with_habits(self._plain_bot(base), habits)

    def _plain_bot(self, name: str) -> Bot:
        if name not in self._prepared:
            with self._preparing:
                if name not in self._prepared:
                    try:
                        self._prepared[name] = prepare_bot(name, self._match, self._facilities)
                    finally:
                        self.progress = ""
        return self._prepared[name]

    def _report(self, what: str, done: int, total: int) -> None:
        self.progress = f"{what}: {100 * done // max(total, 1)}%"
