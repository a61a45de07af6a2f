"""The interface between a game's rules and everything that plays them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, Self, TypeVar, final

from pnp.rules.box import Box
from pnp.rules.copying import copy_state
from pnp.rules.needs import Needs

CHANCE: Final = -1
"""Who is to move when a die is rolled or a piece is drawn. Seats count from 0."""

RulesT = TypeVar("RulesT")

Strategy = Callable[[Any, Sequence[Any], Random], Hashable]  # picks one of these actions in this state
PieceMove = tuple[str, str, int, Literal["taken", "dealt", "played"]]  # component, key, seat, how


class Engine(ABC, Generic[RulesT]):
    """One game in progress. Subclass `Engine[Rules]`, where `Rules` is a dataclass of the rule values."""

    length_unit: ClassVar[str] = "turns"
    cooperative: ClassVar[bool] = False
    plentiful: ClassVar[Collection[str]] = ()  # components that the rules never expect to run out
    step_cap: int = 10_000  # actions, chance's included, after which a game counts as unfinished
    may_be_endless: bool = False
    # New attributes begin with pnp_, so that they cannot clash with a name in an existing engine.
    pnp_strategies: ClassVar[Mapping[str, Strategy]] = {}  # named bots; the first is the default heuristic

    @final
    def __init__(self, rules: RulesT, box: Box, players: int) -> None:
        self.rules = rules
        self.box = box
        self.players = players
        self.set_up()

    @classmethod
    def check_box(cls, needs: Needs, rules: RulesT, players: int) -> None:
        """State what the box must hold before this many can play."""

    @abstractmethod
    def set_up(self) -> None:
        """Lay out the table. Whatever is random is left to chance steps."""

    @abstractmethod
    def to_move(self) -> int:
        """The seat that acts next, or CHANCE."""

    @abstractmethod
    def legal_actions(self) -> Sequence[Hashable]:
        """The actions available now, in a fixed order.

        Chance's actions are equally likely, and may repeat.
        """

    @abstractmethod
    def apply(self, action: Any) -> None:
        """Carry out one of the legal actions."""

    @abstractmethod
    def is_finished(self) -> bool: ...

    @abstractmethod
    def scores(self) -> Sequence[float]:
        """By seat, at any moment; higher is better."""

    @abstractmethod
    def length(self) -> int:
        """How long the game has lasted, in `length_unit`."""

    def winners(self) -> Sequence[int]:
        """The seats that won a finished game; none if all lost. By default, those with the top score."""
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def heuristic(self, rng: Random) -> Hashable:
        """A competent action for the seat to move, which leaves the state as it is."""
        for strategy in self.pnp_strategies.values():
            return strategy(self, actions_of(self), rng)
        return rng.choice(self.legal_actions())

    def describe(self, action: Any) -> str:
        """An action that is about to be applied, in words that follow the mover's name."""
        return " ".join(map(str, action)) if type(action) is tuple else str(action)

    def seat_name(self, seat: int) -> str:
        return f"Seat {seat + 1}"

    def in_play(self) -> Mapping[str, int]:
        """How many pieces taken from the box are on the table, by component, counted from the state."""
        return {}

    def hidden_from(self, action: Any) -> Collection[int]:
        """The seats that will not know which action this was, once it has been applied."""
        return ()

    def redraw(self, seat: int, rng: Random) -> None:
        """Replace everything that this seat cannot know with a guess based only on what it does know."""

    def pnp_action_kind(self, action: Any) -> str:
        """The verb of a seat's legal action, such as "buy". "" if it only says where, which or how many."""
        word = action[0] if type(action) is tuple and action else action
        if isinstance(word, Enum):
            return word.name.lower()
        if isinstance(word, str):
            return word
        return "" if type(word).__module__ == "builtins" else type(word).__name__.lower()

    def pnp_piece_of(self, action: Any) -> PieceMove | None:
        """The piece that a legal action lets a seat take or play, or that a chance action deals to one."""
        return None

    def pnp_commentary(self, action: Any) -> Sequence[str]:
        """For a replay: a whole sentence for an action, then all that it leads to. None is the set-up."""
        return ()

    def pnp_eliminated(self) -> Collection[int]:
        """The seats that have been knocked out."""
        return ()

    def pnp_tie_broken(self) -> bool:
        """Whether a tie-break decided this finished game."""
        scores = self.scores()
        level = {seat for seat, score in enumerate(scores) if score == max(scores)}
        winners = set(self.winners())
        return any(scores) and bool(winners) and winners < level - set(self.pnp_eliminated())

    def pnp_are_partners(self, seats: Sequence[int]) -> bool:
        """Whether these winners of a finished game are one team, so that their shared win is not a draw."""
        return False

    def copy(self) -> Self:
        """An independent state. Whatever is frozen is shared."""
        return copy_state(self)

    @final
    def view(self, seat: int, rng: Random) -> Self:
        """The game with this seat's unknowns replaced by guesses. Bots are given nothing else."""
        view = self.copy()
        view.redraw(seat, rng)
        return view


def overrides(engine: type[Engine[Any]], method: str) -> bool:
    return getattr(engine, method) is not getattr(Engine, method)


def has_heuristic(engine: type[Engine[Any]]) -> bool:
    return overrides(engine, "heuristic") or bool(engine.pnp_strategies)


def actions_of(state: Engine[Any]) -> Sequence[Hashable]:
    """The legal actions as a sequence. A set's own order would differ from one process to the next."""
    actions: Any = state.legal_actions()
    if isinstance(actions, list | tuple | range):
        return actions
    if actions is None:
        raise TypeError("legal_actions() gave None; return a list")
    return sorted(actions, key=repr) if isinstance(actions, set | frozenset) else list(actions)
