"""What a bot declares, and all that it is given."""

from collections.abc import Callable, Collection, Hashable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self, cast

from msgspec import Struct

from pnp.rules.engine import Engine, overrides
from pnp.rules.match import Match

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from pnp.rules.language.engine import PlayEngine


class Decision:
    """A choice that a seat must make. The true state is not offered, so a bot cannot see a secret."""

    __slots__ = ("_state", "actions", "rng", "seat")

    def __init__(self, state: Engine[Any], seat: int, actions: Sequence[Hashable], rng: Random) -> None:
        self._state = state
        self.seat = seat
        self.actions = actions  # two or more; an experiment may withhold some that are legal
        self.rng = rng  # the seat's own, and a bot's only source of chance

    def guess(self) -> Engine[Any]:
        """A copy to play on, in which all that the seat cannot know has been guessed afresh."""
        return self._state.view(self.seat, self.rng)

    def look(self) -> Engine[Any]:
        """A state to read but not to change. It costs nothing in a game that has no secrets."""
        return self.guess() if overrides(type(self._state), "redraw") else self._state

    @property
    def engine(self) -> type[Engine[Any]]:
        return type(self._state)

    def follow(self, name: str) -> Hashable:
        """What one of the game's strategies picks. One that pnp compiled is known to read no secret."""
        strategy = self._state.pnp_strategies[name]
        state = self._state if hasattr(strategy, "pnp_reads_no_secret") else self.look()
        if (action := strategy(state, self.actions, self.rng)) not in self.actions:
            raise ValueError(f"the strategy '{name}' chose {action!r}, which is not one of the actions given")
        return action

    def glance(self) -> Engine[Any]:
        """For `play` games: as `look`, but what is hidden is rubbed out and not guessed, which is quicker."""
        from pnp.rules.language.blanking import blanked

        return blanked(cast("PlayEngine", self._state), self.seat)

    def kind(self, action: Hashable) -> str:
        return self._state.pnp_action_kind(action)

    def among(self, actions: Sequence[Hashable], player: "Player") -> Hashable:
        """What a player chooses when it is offered only these."""
        return (
            actions[0] if len(actions) == 1 else player(Decision(self._state, self.seat, actions, self.rng))
        )


Player = Callable[[Decision], Hashable]


class Cache(Protocol):
    """Files that outlast a command. Any of them may be missing or damaged."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes) -> None: ...


class Facilities(NamedTuple):
    """What a bot may use while it is prepared."""

    progress: Callable[[str, int, int], None] | None = None  # what is being done, how much, of how much
    cache: Cache | None = None
    jobs: int | None = 1  # None for every core
    executor: "Executor | None" = None


class Request(NamedTuple):
    """One name in `--bots`, such as `mcts:200`."""

    name: str  # all of it
    argument: str | None  # what follows the colon
    match: Match
    facilities: Facilities
    prepare: Callable[[str], "Bot"]  # another bot for the same match, by its name


class Bot(Struct, frozen=True):
    """A bot that is ready to play one match. It is pickled for other processes, so its fields are data."""

    keyword: ClassVar[str]  # its name in --bots
    argument: ClassVar[str] = ""  # what may follow a colon, such as "TRIALS"
    is_slow: ClassVar[bool] = True  # so `balance` and `tune` play fewer games by default

    name: str  # given to --bots, it makes this very bot again

    @classmethod
    def names(cls, engine: type[Engine[Any]]) -> Collection[str]:
        """The names that it answers to in this game."""
        return (cls.keyword,)

    @classmethod
    def check_argument(cls, name: str, argument: str) -> None:
        """Raises OptionError for a wrong one. It is called before any bot is prepared."""

    @classmethod
    def prepare(cls, request: Request) -> Self:
        """Called once for a match, however many seats it takes. Raises OptionError if it cannot play."""
        return cls(request.name)

    def lessons(self) -> list[str]:
        """What it has learnt, in sentences."""
        return []

    def player(self) -> Player:
        """Called for each seat of each game. Override it, in place of `choose`, to remember things."""
        return self.choose

    def choose(self, decision: Decision) -> Hashable:
        raise NotImplementedError
