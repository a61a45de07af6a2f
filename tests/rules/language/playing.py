"""Small rules, played with the pieces of games/box.yaml."""

import textwrap
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from pnp.model.findings import GameError, Where
from pnp.rules.engine import CHANCE
from pnp.rules.language.things import Copy
from pnp.rules.loading import ready_match
from pnp.rules.source import PlayError
from pnp.spec.loader import load_game
from pnp.spec.play.locating import read_play
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, parse_yaml

GAMES = Path(__file__).parent / "games"


@cache
def fixture_game(name, *settings):
    return load_game(GAMES / f"{name}.yaml", settings=settings)


@cache
def fixture_match(name, *settings, seats=None):
    return ready_match(fixture_game(name, *settings), seats=seats)


def with_rules(text, game=None):
    """`text` is what `play` holds, and starts on line 1."""
    problems, start = Problems(), Where("rules.yaml", 1)
    node = parse_yaml(textwrap.dedent(text).lstrip("\n"), start, None, problems.findings)
    play = read_play(Section(Mapping({"play": node}, start), keys.GAME, "a spec", problems), {}, problems)
    problems.raise_errors()
    return replace(game or fixture_game("box"), play=play, engine=None)


def match_of(text, players=2):
    return ready_match(with_rules(text), seats=players)


def begin(text, *moves, players=2, seed=0):
    """A game after these moves, each named by its text. Chance moves at random."""
    return go(match_of(text, players).start(), *moves, seed=seed)


def go(state, *moves, seed=0):
    rng, waiting = Random(seed), list(moves)
    while not state.is_finished() and (waiting or state.to_move() == CHANCE):
        if state.to_move() == CHANCE:
            state.apply(rng.choice(state.legal_actions()))
        else:
            pick(state, waiting.pop(0))
    assert not waiting, f"the game ended before {waiting}"
    return state


def pick(state, *moves):
    """The next moves, chance's too."""
    for move in moves:
        assert str(move) in options(state), f"{move} is not among {options(state)}"
        state.apply(state.legal_actions()[options(state).index(str(move))])
    return state


def options(state):
    return [str(action) for action in state.legal_actions()]


def counter(state, name):
    """Its value, or a list of them if it has owners."""
    slots = [slot for slot in state.layout.counters if slot.counter.name == name]
    values = [state.values[slot.index] for slot in slots]
    return values if slots[0].owner else values[0]


def zone(state, name):
    """The keys of its pieces, top first; or a list of those if it has owners."""
    places = [place for place in state.layout.places if place.zone.name == name]
    held = [[str(copy) for copy in state.zones[place.index]] for place in places]
    return held if places[0].owner else held[0]


def value_of(expression, declarations="", steps="", players=3):
    """With players, spaces and pieces as their names."""
    flow = "\n".join(
        f"  - {step!r}" for step in [steps, f"set result to {expression}", "set kept to [result]"]
    )
    state = begin(f"{textwrap.dedent(declarations)}\nflow:\n{flow}\nscore: 0 if kept else 1", players=players)
    return _named(state.values[state.program.names["result"]])


def _named(value):
    if isinstance(value, list):
        return [_named(item) for item in value]
    return str(value) if isinstance(value, Copy) or hasattr(value, "__struct_fields__") else value


def mistakes(text, players=2):
    """Each error before play, as (line, code, message)."""
    with pytest.raises(GameError) as caught:
        match_of(text, players)
    return [(f.where.line, f.code, f.message) for f in caught.value.findings if f.severity == "error"]


def fault(text, *moves, players=2):
    """A fault in play, as (line, code, message)."""
    match = match_of(text, players)
    with pytest.raises(PlayError) as caught:
        go(match.start(), *moves)
    return caught.value.finding.where.line, caught.value.finding.code, caught.value.finding.message
