"""The learned bot, at a small effort. benchmarks/strength.py measures it at full effort."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

import pnp
from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Decision, Facilities
from pnp.playtest.bots.registry import prepare_bot
from pnp.playtest.playout import play
from pnp.rules.engine import CHANCE
from tests.rules.language.playing import GAMES, fixture_match, match_of
from tests.support.engines import bundled_match
from tests.support.projects import run, write

GREED = """
counters: {pot: {}, bank: {per: player}}
actions:
  push: {do: add 1 to pot; end turn when pot > 4}
  keep: {do: add pot to bank; end turn}
flow:
  - turns:
      - end game when turn > 2
      - set pot to 0
      - repeat: offer push or keep
score: bank
"""


@cache
def trained(name, effort=1):
    return prepare_bot(f"learned:0:{effort}", fixture_match(name, seats=2))


def test_it_learns_where_to_stop_and_says_so():
    match = match_of(GREED)
    bot = prepare_bot("learned:0:2", match)
    assert {play(match, [bot, bot], seed).scores for seed in range(10)} == {(4.0, 4.0)}
    [lesson] = bot.lessons()
    assert (
        "offer push or keep" in lesson and "I pick keep 100% of the time when the pot is at least 4" in lesson
    )


@pytest.mark.parametrize("name", ["four-in-a-row", "masquerade"])
def test_it_beats_random(name):
    match, random = fixture_match(name, seats=2), prepare_bot("random", fixture_match(name, seats=2))
    bots, wins = (trained(name, 2), random), 0
    for seed in range(150):
        winners = play(match, bots[:: 1 - 2 * (seed % 2)], seed).winners
        wins += (seed % 2 in winners) / max(len(winners), 1)
    assert wins / 150 > 0.6


@pytest.mark.parametrize("name", ["masquerade", "goofspiel"])
def test_it_plays_alike_whatever_it_cannot_see(name):
    match, bot, rng, compared = (
        fixture_match(name, seats=2),
        trained(name, 1 + (name == "masquerade")),
        Random(0),
        0,
    )
    for _ in range(8):
        state = match.start()
        while not state.is_finished():
            seat, actions = state.to_move(), state.legal_actions()
            if seat != CHANCE and len(actions) > 1:
                twins = state, state.view(seat, rng)
                decisions = [Decision(twin, seat, actions, Random(1)) for twin in twins]
                seen = [
                    [[copy.n for copy in zone] for zone in decision.glance().zones] for decision in decisions
                ]
                assert [sorted(zone) for zone in seen[0]] == [sorted(zone) for zone in seen[1]]
                assert bot.player()(decisions[0]) == bot.player()(decisions[1])
                compared += 1
            state.apply(rng.choice(actions))
    assert compared > 20


def test_a_seed_gives_one_bot_however_the_work_is_shared():
    match, steps = match_of(GREED), []
    here = prepare_bot("learned:3:1", match, Facilities(lambda _, done, total: steps.append(done / total)))
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (0, 1)
    assert prepare_bot("learned:3:1", match, Facilities(jobs=2)).packed == here.packed
    with ThreadPoolExecutor(2) as threads:
        assert prepare_bot("learned:3:1", match, Facilities(executor=threads)).packed == here.packed
    assert prepare_bot("learned:4:1", match).packed != here.packed


def test_it_is_kept_until_the_rules_change(here):
    spec = write(here, "pig.yaml", (GAMES / "pig.yaml").read_text().replace("target: 100", "target: 10"))

    def trains(**changes):
        doing = []
        game = pnp.load(spec, set=changes)
        pnp.simulate(game, games=2, bots="learned:0:1", jobs=1, progress=lambda what, *_: doing.append(what))
        return "Training the learned bot" in doing

    assert [trains(), trains(), trains(title="Hog")] == [True, False, False]
    assert trains(**{"rules.target": 12})
    for file in (here / "output").rglob("learned-*"):
        file.write_bytes(file.read_bytes()[:50])
    assert trains()
    result = run("simulate", spec, "--games", "2", "--bots", "learned:0:1", "--explain")
    assert "The learned:0:1 bot describes its play:\n  At `" in result.stdout


@pytest.mark.parametrize("name", ["learned:", "learned:x", "learned:1:0", "learned:1:2:3"])
def test_a_wrong_name_is_refused(name):
    with pytest.raises(OptionError, match="learned:SEED:EFFORT"):
        prepare_bot(name, match_of(GREED))


def test_a_python_engine_has_no_learned_bot():
    with pytest.raises(OptionError, match="there is no bot 'learned'"):
        prepare_bot("learned", bundled_match("elemental-cycle"))
