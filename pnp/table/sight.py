"""What one seat may see of a state.

Nothing here reads the true state. It reads the engine's guesses, made with fixed seeds from what the seat
knows, so a careless scene can show a wrong card but never a secret. Where guesses differ, nothing is said.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.forms import Die
from pnp.model.game import Game
from pnp.model.scene import Click, Scene, Shown
from pnp.rules.engine import Engine, actions_of, overrides
from pnp.rules.on_table import Narrator, OnTable
from pnp.rules.watchdog import ENGINE_FAILURES

_GUESSES = 8
_MOST_JOINED = 3  # actions in one choice
_MOST_TRIED = 80  # states that are looked into, to join choices


class Choice(NamedTuple):
    actions: tuple[Hashable, ...]  # one, or several that are clicked as one
    words: str
    clicks: tuple[Click, ...]


def has_secrets(engine: type[Engine[Any]]) -> bool:
    return overrides(engine, "redraw") or overrides(engine, "hidden_from")


def has_private_knowledge(engine: type[Engine[Any]]) -> bool:
    """Whether one seat may know what another does not. A deck that nobody sees does not count."""
    return has_secrets(engine) and not getattr(engine, "pnp_seats_know_the_same", False)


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
        """The description, cut off before it would reveal a secret such as the result of a risky move."""
        texts = [str(guess.describe(action)) for guess in self._guesses]
        if len(set(texts)) == 1:
            return texts[0]
        columns = zip(*(text.split() for text in texts), strict=False)
        return " ".join(
            [*(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)), "…"]
        )

    def _clicks(self, state: Engine[Any], action: Hashable) -> tuple[Click, ...]:
        return tuple(state.clicks(action)) if isinstance(state, OnTable) else ()

    def joined(self, choices: Sequence[Choice]) -> tuple[str, list[Choice]]:
        """The prompt, and choices merged with their next step: "Buy" then a card is one click on the card."""
        if not (isinstance(self._first, OnTable) and self._first.joins_choices):
            return self.scene.prompt, list(choices)
        tries = iter(range(_MOST_TRIED))
        joined: list[Choice] = []
        verbs = []
        for choice in choices:
            longer = self._longer(self._first, choice, tries)
            if not longer or any(click.on for click in choice.clicks):
                joined += longer or [choice]
            elif len(choices) == 1:
                return longer[0].clicks[0].then, [_without_buttons(one, len(choice.clicks)) for one in longer]
            else:
                joined += [*(_without_buttons(one, len(choice.clicks)) for one in longer), choice]
                verbs.append(choice.clicks[-1].label.lower())
        shortcut = f" Or pick something that is highlighted, to {' or '.join(verbs)}." if verbs else ""
        return self.scene.prompt + shortcut, joined

    def _longer(self, state: Any, choice: Choice, tries: Iterator[int]) -> list[Choice]:
        """Every continuation of a choice that leads only to a choice of piece or place."""
        if len(choice.actions) == _MOST_JOINED or not choice.clicks or next(tries, None) is None:
            return []
        if _shows_something(state, choice.actions[-1]):
            return []
        after = state.copy()
        after.apply(choice.actions[-1])
        if after.is_finished() or after.to_move() != state.to_move():
            return []
        scene, options = (
            after.scene(self.seat),
            {action: self._clicks(after, action) for action in actions_of(after)},
        )
        if scene.trays != self.scene.trays or not all(clicks and clicks[0].on for clicks in options.values()):
            return []
        so_far = (*choice.clicks[:-1], replace(choice.clicks[-1], then=scene.prompt))
        longer = (
            Choice(
                (*choice.actions, action), _in_a_row(choice.words, after.describe(action)), so_far + clicks
            )
            for action, clicks in options.items()
        )
        return [longest for one in longer for longest in self._longer(after, one, tries) or [one]]


def _shows_something(state: object, action: Hashable) -> bool:
    """If so, the next choice must wait until the player has looked."""
    return isinstance(state, Narrator) and state.shows_something(action)


def _in_a_row(first: str, then: str) -> str:
    return then if then.startswith(f"{first} ") else f"{first}, and {then}"


def _without_buttons(choice: Choice, count: int) -> Choice:
    """The piece takes over the label of the buttons that led to it."""
    buttons, (piece, *rest) = choice.clicks[:count], choice.clicks[count:]
    label = ": ".join(filter(None, (click.label for click in (*buttons, piece))))
    return choice._replace(clicks=(replace(piece, label=label), *rest))


def _face_words(shown: Shown) -> str:
    """A die's face may be given by its side, as in "side3", which would mean nothing to a player."""
    form = shown.piece.form
    for number, result in enumerate(form.results if isinstance(form, Die) else (), 1):
        if shown.face == f"side{number}":
            return " ".join(filter(None, map(as_text, result.values())))
    return as_text(shown.face) or "a blank"


def piece_words(game: Game, shown: Shown) -> str:
    """Such as "3 × Coins: gold", for the terminal and for screen readers."""
    piece, component = shown.piece, game.components.get(shown.piece.component)
    words = component.title if component else piece.key
    if shown.hidden:
        words += " (face down)"
    elif component and len(component.pieces) > 1:
        words += f" “{piece.name}”"
    if shown.face is not None and not shown.hidden:
        words += " (turned over)" if shown.face == "back" else f" showing {_face_words(shown)}"
    return (
        (f"{shown.count} × " if shown.count > 1 else "")
        + words
        + (f" [{shown.badge}]" if shown.badge else "")
    )
