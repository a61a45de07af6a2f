"""For tests of engines: start a game, drive it, and hold it to the promises of the interface."""

from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random

from pnp.checks import engine_promises
from pnp.playtest import snapshots
from pnp.playtest.bots.registry import plain_bots, seat_bots
from pnp.playtest.playout import play
from pnp.playtest.runner import Run, play_runs
from pnp.rules.box import taken
from pnp.rules.engine import actions_of
from pnp.rules.loading import ready_match

ROOT = Path(__file__).parents[2]


@cache
def bundled_game(name, *settings):
    from pnp.spec.loader import load_game

    return load_game(ROOT / "components" / f"{name}.yaml", settings=settings)


@cache
def bundled_painter(name):
    """One for a game and all its tweaks, which share most of their faces."""
    from pnp.draw.painter import Painter

    return Painter()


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
    return list(plain_bots(match.engine))


@cache
def history(match, bot, seed):
    """A game's actions, and its outcome."""
    actions = []
    outcome = play(match, seat_bots(bot, match), seed, lambda _, __, action: actions.append(action))
    assert outcome.fault is None, f"seed {seed}, {bot}: {outcome.fault}"
    return tuple(actions), outcome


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


def assert_conserved(state):
    """Stricter than the check, which takes an engine at its word for the components that it lists."""
    assert +Counter(state.in_play()) == taken(state.box), "in_play() differs from what is out of the box"


assert_copy_is_independent = engine_promises.copies_are_independent
assert_views_are_sound = engine_promises.views_are_sound
assert_secrets_are_kept = engine_promises.secrets_are_kept
wander = engine_promises.wander
snapshot = snapshots.snapshot
