"""The rules that every engine must follow. Each is a test of one state, and raises BrokenPromiseError."""

from collections.abc import Hashable
from random import Random
from typing import Any

from pnp.playtest.snapshots import differences, snapshot
from pnp.rules.box import contents, taken
from pnp.rules.copying import copy_state
from pnp.rules.engine import CHANCE, Engine, actions_of, overrides

State = Engine[Any]
_MOST_COMPARED = 300  # moves


class BrokenPromiseError(AssertionError):
    def __init__(self, code: str, method: str, message: str) -> None:
        super().__init__(message)
        self.code, self.method = code, method


def pieces_are_conserved(state: State, rng: Random | None = None) -> None:
    out = taken(state.box)
    for component, held in state.in_play().items():
        if held != out[component]:
            message = (
                f"the engine's in_play() counts {held} of '{component}', but {out[component]} are out of "
                "the box; call box.take for each piece that enters play, and box.put_back for each that "
                "leaves"
            )
            raise BrokenPromiseError("pieces-not-conserved", "in_play", message)


def copies_are_independent(state: State, rng: Random) -> None:
    before, duplicate = snapshot(state), state.copy()
    # An engine's own copy() may leave out what play does not depend on, such as a log.
    if (changed := differences(before, snapshot(duplicate))) and not _plays_alike(state, rng):
        raise BrokenPromiseError("bad-copy", "copy", f"a copy differs from its original in {changed}")
    wander(duplicate, rng, 30)
    if changed := differences(before, snapshot(state)):
        message = f"playing moves in a copy changed {changed} in the original; make copy() copy that too"
        raise BrokenPromiseError("bad-copy", "copy", message)


def _plays_alike(state: State, rng: Random) -> bool:
    """Whether the same moves lead to the same game in the engine's copy as in a complete one."""

    def seen(game: State) -> tuple[object, ...]:
        going_on = () if game.is_finished() else (game.to_move(), list(actions_of(game)))
        return list(game.scores()), game.length(), contents(game.box), going_on

    own, whole = state.copy(), copy_state(state)
    for _ in range(_MOST_COMPARED):
        if seen(own) != seen(whole):
            return False
        if whole.is_finished() or not actions_of(whole):
            break
        option = rng.randrange(len(actions_of(whole)))
        for game in (own, whole):
            game.apply(actions_of(game)[option])
    return True


def bots_leave_the_state_alone(state: State, rng: Random) -> None:
    if state.is_finished() or state.to_move() == CHANCE or len(actions := actions_of(state)) < 2:
        return
    for name in [None, *state.pnp_strategies]:
        view = state.view(state.to_move(), rng)
        actions_of(view)
        before = snapshot(view)
        if name is None:
            view.heuristic(rng)
        else:
            view.pnp_strategies[name](view, actions, rng)
        if changed := differences(before, snapshot(view)):
            who = "heuristic()" if name is None else f"the strategy '{name}'"
            message = (
                f"{who} changed {changed}, but it must only choose a move; to look ahead, play on self.copy()"
            )
            raise BrokenPromiseError("bot-changes-state", "heuristic", message)


def views_are_sound(state: State, rng: Random) -> None:
    """Taking a view must not change the state, lose what the seat knows, or reuse an earlier guess."""
    if state.is_finished() or not overrides(type(state), "redraw"):
        return
    actions, before = list(actions_of(state)), snapshot(state)
    for seat in range(state.players):
        seed = rng.random()
        view = state.view(seat, Random(seed))
        again = state.view(seat, rng).view(seat, Random(seed))
        if changed := differences(snapshot(again), snapshot(view)):
            message = (
                f"the guess at {changed} for {state.seat_name(seat)} depends on what redraw() replaces; "
                "base the guess only on rng and on what that seat knows"
            )
            raise BrokenPromiseError("secret-leaks", "redraw", message)
        if view.to_move() != state.to_move():
            raise BrokenPromiseError("bad-redraw", "redraw", "redraw() changed whose turn it is")
        if seat == state.to_move() and list(actions_of(view)) != actions:
            raise BrokenPromiseError("bad-redraw", "redraw", "redraw() changed the seat's own actions")
        pieces_are_conserved(view)
        wander(view, rng, 10)
    if changed := differences(before, snapshot(state)):
        message = f"a view changed {changed} in the game that it was taken from"
        raise BrokenPromiseError("bad-copy", "copy", message)


def secrets_are_kept(state: State, rng: Random) -> int:
    """Two lines of play that a seat cannot tell apart must give it the same view.

    Returns how many were tried.
    """
    tried = 0
    for seat in range(state.players):
        secret = _secret_actions(state, seat)
        if len(secret) < 2:
            continue
        firsts = rng.sample(secret, 2)
        ends = [_play_in_secret(state.copy(), first, seat, rng) for first in firsts]
        if any(end.is_finished() for end in ends) or ends[0].to_move() != ends[1].to_move():
            continue
        seed = rng.random()
        if leaks := differences(*(snapshot(end.view(seat, Random(seed))) for end in ends)):
            guesses = overrides(type(state), "redraw")
            message = (
                f"hidden_from() hides an action from {state.seat_name(seat)}, whose bot can still tell "
                f"{firsts[0]!r} from {firsts[1]!r} by {leaks}; "
                f"{'let redraw() replace' if guesses else 'define redraw(), to replace'} that with a guess"
            )
            raise BrokenPromiseError("secret-leaks", "redraw" if guesses else "hidden_from", message)
        tried += 1
    return tried


def wander(state: State, rng: Random, steps: int) -> None:
    for _ in range(steps):
        if state.is_finished() or not (actions := actions_of(state)):
            break
        state.apply(rng.choice(actions))


def _secret_actions(state: State, seat: int) -> list[Hashable]:
    if state.is_finished() or state.to_move() == seat or not overrides(type(state), "hidden_from"):
        return []
    return [action for action in dict.fromkeys(actions_of(state)) if seat in state.hidden_from(action)]


def _play_in_secret(state: State, first: Hashable, seat: int, rng: Random) -> State:
    """A secret choice may take several steps, so continue until the mover changes or acts in the open."""
    mover = state.to_move()
    state.apply(first)
    while mover != CHANCE and (secret := _secret_actions(state, seat)) and state.to_move() == mover:
        state.apply(rng.choice(secret))
    return state
