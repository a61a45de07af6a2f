"""What every bundled engine promises, at every player count.

After a deliberate change of rules, store the playthroughs again and read their diff:
PNP_UPDATE_PLAYTHROUGHS=1 pytest tests/games/test_every_engine.py -k playthrough
"""

import json
import os
import re
from collections.abc import Mapping
from copy import deepcopy
from enum import Enum
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from pnp.checks.fit import check_fit
from pnp.checks.play import check_play
from pnp.documents.template.rulebook import compose_rulebook
from pnp.model.findings import GameError, has_errors
from pnp.playtest.bots.bot import Decision
from pnp.playtest.bots.registry import prepare_bot, seat_bots
from pnp.playtest.replay import replay
from pnp.render.html.writer import html_bytes
from pnp.rules.engine import CHANCE, actions_of, overrides
from pnp.rules.loading import ready_match
from pnp.rules.source import rules_model
from pnp.spec.loader import load_game
from tests.support import engines
from tests.support.engines import (
    ROOT,
    bots_of,
    bundled_game,
    bundled_match,
    bundled_painter,
    digest,
    snapshot,
    states,
)

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
SPECS = sorted((ROOT / "components").glob("*.yaml"))
GAMES = [spec.stem for spec in SPECS if re.search(r"^engine:", spec.read_text("utf-8"), re.MULTILINE)]
SEEDS_TO_NOTICE_A_CHANGE = 30
REFUSED = "every other value is refused"
# The rule values that cannot change unless a piece or another value changes too.
FIXED_BY_THE_BOX = {
    "cradle": ["die_sides"],
    "kronopolis": ["eras"],
    "god-plays-dice": [
        "speeds.0.steering",
        *(f"god_makes_in.{index}" for index in range(2)),
        *(f"mergers.{index}.{star}" for index in range(3) for star in ("guest", "host")),
    ],
}
# The rule values that size the pieces of a house rule, which is off by default. Its own tests try them.
ONLY_FOR_A_HOUSE_RULE = {"elemental-cycle": ["spare_stones", "hourglass_turns"]}

pytestmark = pytest.mark.parametrize("name", GAMES)


def matches(name):
    return [bundled_match(name, seats=seats) for seats in bundled_game(name).seatings]


def every_state(name, seeds=1, most=None):
    for match in matches(name):
        for bot in bots_of(match):
            for seed in range(seeds):
                yield from states(match, bot, seed, most)


def test_it_passes_the_quick_check_and_reads_every_rule_value(name):
    findings, played = check_play(bundled_game(name), quick=True)
    assert [*findings, *check_fit(bundled_game(name))] == []
    assert played > 0


def test_pieces_are_conserved(name):
    for state in every_state(name, seeds=2):
        engines.assert_conserved(state)


def test_an_unfinished_state_has_a_legal_action_that_reads_well(name):
    for state in every_state(name, seeds=2):
        assert len(state.scores()) == state.players
        if not state.is_finished():
            actions = actions_of(state)
            assert actions
            assert state.to_move() == CHANCE or len(set(actions)) == len(actions)
            assert state.describe(actions[-1])


def test_a_copy_is_independent(name):
    rng = Random(0)
    for state in every_state(name, most=12):
        engines.assert_copy_is_independent(state, rng)


def test_a_seed_repeats_and_another_differs(name):
    for match in matches(name):
        for bot in bots_of(match):
            assert digest(match, bot, 1) == digest(match, bot, 1)
        assert digest(match, "random", 1) != digest(match, "random", 2)


def test_bots_choose_legal_actions_and_leave_the_state_alone(name):
    rng, mcts = Random(0), prepare_bot("mcts:12:random", bundled_match(name))
    for state in every_state(name, most=4):
        if not state.is_finished() and state.to_move() != CHANCE:
            before, actions = snapshot(state), actions_of(state)
            assert state.heuristic(rng) in actions
            assert mcts.player()(Decision(state, state.to_move(), actions, rng)) in actions
            assert snapshot(state) == before


def test_a_bot_sees_nothing_hidden_from_its_seat(name):
    rng, secrets = Random(0), 0
    for state in every_state(name, most=60):
        if not state.is_finished():
            secrets += engines.assert_secrets_are_kept(state, rng)
    for state in every_state(name, most=12):
        if not state.is_finished():
            engines.assert_views_are_sound(state, rng)
    engine = bundled_match(name).engine
    assert bool(secrets) == overrides(engine, "redraw") == overrides(engine, "hidden_from")


def playthrough(name):
    lines = [
        f"{match.players} seated, {bot}, seeds 0 to 2: {' '.join(digest(match, bot, n) for n in range(3))}"
        for match in matches(name)
        for bot in bots_of(match)
    ]
    match = bundled_match(name)
    moves = replay(match, seat_bots(bots_of(match)[-1], match), 0, title=name).text().splitlines()
    excerpt = moves if len(moves) <= 120 else [*moves[:100], "  ...", *moves[-19:]]
    return "\n".join([*lines, "", *excerpt, ""])


def test_the_stored_playthrough_still_happens(name):
    stored = PLAYTHROUGHS / f"{name}.txt"
    if os.environ.get("PNP_UPDATE_PLAYTHROUGHS"):
        PLAYTHROUGHS.mkdir(exist_ok=True)
        stored.write_text(playthrough(name), "utf-8", newline="\n")
    assert playthrough(name) == stored.read_text("utf-8")


def leaves(value, path=()):
    if isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def declared_words(kind):
    """The words that each Literal or Enum allows, anywhere in a rules model."""
    if get_origin(kind) is Literal:
        return [list(get_args(kind))]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [[member.value for member in kind]]
    parts = get_type_hints(kind).values() if hasattr(kind, "__dataclass_fields__") else get_args(kind)
    return [words for part in parts for words in declared_words(part)]


def other_values(value, vocabularies):
    if isinstance(value, bool) or value in ("yes", "no", "on", "off"):
        return [value in (False, "no", "off")]
    if isinstance(value, str):
        fitting = [words for words in vocabularies if value in words] or vocabularies
        return [word for word in dict.fromkeys(chain(*fitting)) if word != value] or [f"not {value}"]
    number = value or 0
    others = [number // 2, number * 2 + 2, number - 1, number + 1, 1]
    return [other for other in dict.fromkeys(others) if other != value]


def setting(rules, path, value):
    rules = holder = deepcopy(rules)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return f"rules.{path[0]}={json.dumps(rules[path[0]])}"


def rulebook(game, painter):
    document = compose_rulebook(game, painter)
    if has_errors(document.findings):
        raise GameError(document.findings)
    return document


def look_alike(book, other):
    return list(book.all_text()) == list(other.all_text()) and html_bytes(book) == html_bytes(other)


@cache
def shipped_digest(name, seats, bot, seed):
    return digest(bundled_match(name, seats=seats), bot, seed)


def plays_differently(name, changed):
    games = [
        (match, bot, seed)
        for seed in range(SEEDS_TO_NOTICE_A_CHANGE)
        for match in changed
        for bot in bots_of(match)
    ]
    # If the first seed shows nothing, the rule is rare, and random games find it soonest.
    games.sort(key=lambda game: game[2] > 0 and game[1] != "random")
    return any(
        digest(match, bot, seed) != shipped_digest(name, match.players, bot, seed)
        for match, bot, seed in games
    )


def changed_game(name, path, value, painter):
    game = load_game(
        bundled_game(name).source.file, settings=[setting(bundled_game(name).rules, path, value)]
    )
    return [ready_match(game, seats=seats) for seats in game.seatings], rulebook(game, painter)


def fault_of_changing(name, path, others, shipped_rulebook, painter):
    """None if some other value changes both the rulebook and play, and REFUSED if none can be played."""
    fault = REFUSED
    for other in others:
        try:
            changed, book = changed_game(name, path, other, painter)
        except GameError:
            continue
        if look_alike(book, shipped_rulebook):
            return f"{other} leaves the rulebook as it was"
        if plays_differently(name, changed):
            return None
        fault = "play is the same"
    return fault


def test_every_rule_value_changes_the_rulebook_and_play(name):
    game, painter = bundled_game(name), bundled_painter(name)
    shipped, words = rulebook(game, painter), declared_words(rules_model(bundled_match(name).engine))
    faults = {
        ".".join(map(str, path)): fault_of_changing(name, path, other_values(value, words), shipped, painter)
        for path, value in leaves(game.rules)
        if path[0] not in ONLY_FOR_A_HOUSE_RULE.get(name, ())
    }
    assert None in faults.values()
    expected = dict.fromkeys(FIXED_BY_THE_BOX.get(name, ()), REFUSED)
    assert {path: fault for path, fault in faults.items() if fault} == expected
