"""What one seat may see of a state.

Nothing here reads the true state. It reads the engine's guesses, made with fixed seeds from what the seat
knows, so a careless scene can show a wrong card but never a secret. Where guesses differ, nothing is said.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from pnp.model.cell import as_text
from pnp.model.game import Game
from pnp.model.scene import Click, Scene, Shown
from pnp.rules.engine import Engine, actions_of, overrides
from pnp.rules.on_table import OnTable
from pnp.rules.watchdog import ENGINE_FAILURES

_GUESSES = 8


class Choice(NamedTuple):
    actions: tuple[Hashable, ...]  # one, or for a shortcut two in a row
    words: str
    clicks: tuple[Click, ...]


def has_secrets(engine: type[Engine[Any]]) -> bool:
    return overrides(engine, "redraw") or overrides(engine, "hidden_from")


class Sight:
    def __init__(self, state: Engine[Any], seat: int | None) -> None:
        """A seat of None sees everything."""
        self.seat = seat
        if seat is None or not has_secrets(type(state)):
            self._guesses = [state.copy()]
        else:
            self._guesses = [state.view(seat, Random(number)) for number in range(_GUESSES)]
        self._first = self._guesses[0]
        self.problem: BaseException | None = None  # what scene() raised

    @cached_property
    def scene(self) -> Scene:
        """Empty if the engine gives none, or fails to; the game is then played by buttons."""
        try:
            return self._first.scene(self.seat) if isinstance(self._first, OnTable) else Scene()
        except ENGINE_FAILURES as exception:
            self.problem = exception
            return Scene()

    def names(self) -> list[str]:
        seats = range(self._first.players)
        return (
            [*self.scene.names]
            if len(self.scene.names) == len(seats)
            else [str(self._first.seat_name(s)) for s in seats]
        )

    def scores(self) -> list[float | None]:
        """None for a score that depends on a secret."""
        by_seat = zip(*(guess.scores() for guess in self._guesses), strict=True)
        return [float(scores[0]) if len(set(scores)) == 1 else None for scores in by_seat]

    def choices(self, actions: Sequence[Hashable]) -> list[Choice]:
        return [
            Choice((action,), self._words(action), self._clicks(self._first, action)) for action in actions
        ]

    def _words(self, action: Hashable) -> str:
        """The words end where they would begin to tell a secret, such as the result of a risky move."""
        texts = [str(guess.describe(action)) for guess in self._guesses]
        if len(set(texts)) == 1:
            return texts[0]
        columns = zip(*(text.split() for text in texts), strict=False)
        return " ".join(
            [*(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)), "…"]
        )

    def _clicks(self, state: Engine[Any], action: Hashable) -> tuple[Click, ...]:
        return tuple(state.clicks(action)) if isinstance(state, OnTable) else ()

    def shortcuts(self, choices: Sequence[Choice]) -> Iterator[Choice]:
        """Where a button only leads on to a choice of piece, that piece can be clicked straight away."""
        if not isinstance(self._first, OnTable):
            return
        mover = self._first.to_move()
        for choice in choices:
            if any(click.on for click in choice.clicks):
                continue
            after = self._first.copy()
            after.apply(choice.actions[0])
            if (
                after.is_finished()
                or after.to_move() != mover
                or after.scene(self.seat).trays != self.scene.trays
            ):
                continue
            for action in actions_of(after):
                if (clicks := self._clicks(after, action)) and clicks[0].on:
                    yield Choice(
                        (*choice.actions, action), f"{choice.words}: {after.describe(action)}", clicks
                    )


def piece_words(game: Game, shown: Shown) -> str:
    """Such as "3 × Coins: gold", for the terminal and for screen readers."""
    piece, component = shown.piece, game.components[shown.piece.component]
    words = component.title
    if shown.hidden:
        words += " (face down)"
    elif len(component.pieces) > 1:
        words += f" “{piece.key}”"
    if shown.face is not None and not shown.hidden:
        words += " (turned over)" if shown.face == "back" else f" showing {as_text(shown.face)}"
    return (
        (f"{shown.count} × " if shown.count > 1 else "")
        + words
        + (f" [{shown.badge}]" if shown.badge else "")
    )
