"""For tests of engines: start a game, drive it, and hold it to the promises of the interface."""

from collections import Counter, deque
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random

from pnp.model.game import Piece
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from pnp.playtest.runner import Run, play_runs
from pnp.rules.box import Box, contents, taken
from pnp.rules.copying import IMMUTABLE_ATTRIBUTES, is_frozen
from pnp.rules.engine import CHANCE, actions_of, overrides
from pnp.rules.loading import ready_match

ROOT = Path(__file__).parents[2]


@cache
def bundled_game(name, *settings):
    from pnp.spec.loader import load_game

    return load_game(ROOT / "components" / f"{name}.yaml", settings=settings)


@cache
def bundled_match(name, *settings, seats=None):
    return ready_match(bundled_game(name, *settings), seats=seats)


def new_game(name, *settings, seats=None):
    """A state just after set-up: `new_game("some-game", "rules.years=3", seats=2)`."""
    return bundled_match(name, *settings, seats=seats).start()


def act(state, *actions):
    """Apply actions in turn, each of which must be legal."""
    for action in actions:
        assert action in actions_of(state), f"{action!r} is not among {actions_of(state)!r}"
        state.apply(action)
    return state


def outcomes(name, bots, games, *settings, seats=None, seed=0):
    """Whole games; `bots` is one name, or a name a seat with commas between."""
    match = bundled_match(name, *settings, seats=seats)
    run = Run(match, seat_bots(bots, match), range(seed, seed + games))
    played = play_runs([run], jobs=1)[0]
    assert [outcome.fault for outcome in played if outcome.fault] == []
    return played


def bots_of(match):
    return ["random", "heuristic"] if overrides(match.engine, "heuristic") else ["random"]


def history(match, bot, seed):
    """A game's actions, and its outcome."""
    actions = []
    outcome = play(match, seat_bots(bot, match), seed, lambda _, __, action: actions.append(action))
    assert outcome.fault is None, f"seed {seed}, {bot}: {outcome.fault}"
    return actions, outcome


def states(match, bot, seed, most=None):
    """A game's one state object, before each action and at the end; or at `most` of those moments."""
    actions, _ = history(match, bot, seed)
    # Every nth step could fall in time with the turns, and always meet the same seat.
    moments = set(Random(seed).sample(range(len(actions)), min(most or len(actions), len(actions))))
    state = match.start()
    for step, action in enumerate(actions):
        if step in moments:
            yield state
        state.apply(action)
    yield state


def digest(match, bot, seed):
    """Changes with any action that was offered or taken, and with the result."""
    record = sha256()

    def watch(state, seat, action):
        record.update(repr((seat, list(actions_of(state)), action)).encode())

    outcome = play(match, seat_bots(bot, match), seed, watch)
    assert outcome.fault is None, f"seed {seed}, {bot}: {outcome.fault}"
    record.update(repr((outcome.ending, outcome.length, outcome.scores, outcome.winners)).encode())
    return record.hexdigest()[:12]


def snapshot(value, within=()):
    """All that a state holds, as a value that shares nothing mutable with it."""
    kind = type(value)
    if isinstance(value, int | float | str | Piece | None) or callable(value):
        return value
    if id(value) in within:
        return "cycle", within.index(id(value))
    within = (*within, id(value))
    if kind is Box:
        return contents(value)
    if isinstance(value, Mapping):
        return [(snapshot(key, within), snapshot(item, within)) for key, item in value.items()]
    if isinstance(value, list | tuple | deque | bytearray):
        return [snapshot(item, within) for item in value]
    if isinstance(value, set | frozenset):
        return frozenset(value)
    if is_frozen(kind) and not hasattr(kind, "__dataclass_fields__"):
        return value
    names = getattr(value, "__dict__", None) or getattr(kind, "__slots__", ())
    return {name: snapshot(getattr(value, name), within) for name in names if name != IMMUTABLE_ATTRIBUTES}


def wander(state, rng, steps):
    for _ in range(steps):
        if state.is_finished() or not actions_of(state):
            break
        state.apply(rng.choice(actions_of(state)))


def assert_conserved(state):
    assert +Counter(state.in_play()) == taken(state.box), "in_play() differs from what is out of the box"


def assert_copy_is_independent(state, rng):
    before, twin = snapshot(state), state.copy()
    assert snapshot(twin) == before, "a copy differs from its original"
    wander(twin, rng, 30)
    assert snapshot(state) == before, "playing on in a copy changed the original"


def assert_views_are_sound(state, rng):
    """A view leaves the state alone, keeps what its seat knows, and remembers no earlier guess."""
    before = snapshot(state)
    for seat in range(state.players):
        seed = rng.random()
        view = state.view(seat, Random(seed))
        assert view.to_move() == state.to_move(), "a view changed whose turn it is"
        if seat == state.to_move():
            assert list(actions_of(view)) == list(actions_of(state)), "a view changed the seat's own actions"
        again = state.view(seat, rng).view(seat, Random(seed))
        assert snapshot(again) == snapshot(view), f"seat {seat}'s view depends on what redraw() replaces"
        assert_conserved(view)
        wander(view, rng, 10)
    assert snapshot(state) == before, "a view changed the state that it was taken from"


def assert_secrets_are_kept(state, rng):
    """Two lines of play that a seat cannot tell apart give it the same view. Returns how many were tried."""
    tried = 0
    for seat in range(state.players):
        secret = _secret_actions(state, seat)
        if len(secret) < 2:
            continue
        ends = [_play_in_secret(state.copy(), first, seat, rng) for first in rng.sample(secret, 2)]
        if any(end.is_finished() for end in ends) or ends[0].to_move() != ends[1].to_move():
            continue
        seed = rng.random()
        one, other = (snapshot(end.view(seat, Random(seed))) for end in ends)
        leaks = [name for name in one | other if one.get(name) != other.get(name)]
        assert not leaks, f"seat {seat} can tell {secret} apart by {leaks}"
        tried += 1
    return tried


def _secret_actions(state, seat):
    if state.is_finished() or state.to_move() == seat:
        return []
    return [action for action in dict.fromkeys(actions_of(state)) if seat in state.hidden_from(action)]


def _play_in_secret(state, first, seat, rng):
    """One secret may take several steps, so go on until the mover changes or does something in the open."""
    mover = state.to_move()
    state.apply(first)
    while mover != CHANCE and (secret := _secret_actions(state, seat)) and state.to_move() == mover:
        state.apply(rng.choice(secret))
    return state
