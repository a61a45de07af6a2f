"""What a designer tends to write first, and three games that are written so."""

from random import Random

import pytest

from pnp.model.findings import GameError
from pnp.playtest.snapshots import snapshot
from pnp.rules.language import commentary
from tests.rules.language.playing import GAMES, begin, fixture_match, match_of, mistakes, pick, value_of
from tests.support.projects import run

HANDS = (
    "zones: {deck: {start: cards}, hand: {per: player}}\ncounters: {gold: {per: player, start: me.seat % 2}}"
)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("1..3", [1, 2, 3]),
        ("-1..gold", [-1, 0, 1]),
        ("me.seat..rules.goal + 1", [1, 2, 3, 4]),
        ("3..2", []),
        ("3 in 1..3", True),
        ("(1..2) + [1.5 * 2]", [1, 2, 3]),
        ("[hand is empty, deck is empty, hand is not empty, deck is not empty]", [True, False, False, True]),
        ('highest(seats, "gold")', ["Seat 1", "Seat 3"]),
        ('lowest(seats, "gold")', ["Seat 2"]),
        ('highest(deck, "rank")', ["Old King"]),
        ('highest(cards, "rank")', ["Old King"]),
        ('lowest(hand, "rank")', []),
    ],
)
def test_an_expression(expression, value):
    assert value_of(expression, HANDS) == value


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("end game if gold > 3", "`when` in place of `if`"),
        ("add sum(p.gold for p in seats) to gold", 'column(LIST, "name")'),
        ("choose n from [1..3]", "takes no [ ]"),
        ("end game when deck[0].suit == moon", 'quote it: "moon"'),
        ("eliminate highest(seats, gold)[0]", "in quotes"),
        ("eliminate highest(seats, 'glod')[0]", "did you mean 'gold'?"),
    ],
)
def test_a_mistake(step, advice):
    [found] = mistakes(f"{HANDS}\nflow:\n - {step}")
    assert found[0] == 4 and advice in found[2]


def test_mistakes_outside_the_steps():
    assert "`best -it.cost`" in mistakes("flow: choose n from 1..3\nstrategies: {shy: [lowest it]}")[0][2]
    assert "remove this" in mistakes("flow: end game\ncounters: {up: {per: d6, seen_by: owner}}")[0][2]


@pytest.mark.parametrize(
    ("step", "codes"),
    [
        ("set gold to 5 if gold == 0", ["missing-else"]),
        ("set gold to 5 if gold == 0 else 1", []),
        ("each p in seats: roll d6 as n secretly", ["wrong-player"]),
        ("each p in seats: {for p: roll d6 as n secretly}", []),
    ],
)
def test_a_warning(step, codes):
    assert [finding.code for finding in match_of(f"{HANDS}\nflow:\n - {step}").findings] == codes


@pytest.mark.parametrize("step", ["add 1 to gold if gold > 3", "draw 1 from deck to hand if gold"])
def test_an_error_that_an_if_causes_comes_with_its_reason(step):
    with pytest.raises(GameError, match="`when` in place of `if`"):
        match_of(f"{HANDS}\nflow:\n - {step}")


def test_a_chosen_number_is_named():
    assert begin("flow: choose bid from 1..3").describe(2) == "chooses 2 (bid)"


def under_cups(rivals_rolls):
    """Every seat saw the dice leave the box."""
    return pick(fixture_match("liars-dice", seats=2).start().narrating(), 1, 2, 3, *rivals_rolls)


def test_dice_under_a_cup_are_secret():
    one, other = under_cups([6, 6, 6]), under_cups([4, 5, 1])
    assert snapshot(one.view(0, Random(1))) == snapshot(other.view(0, Random(1)))
    heard = [[commentary.words(state, event, 0) for event in state.log] for state in (one, other)]
    assert heard[0] == heard[1]


def test_a_guess_rolls_the_hidden_dice_again():
    state = under_cups([6, 6, 6])

    def faces(seed, seat):
        guess = state.view(0, Random(seed))
        cup = guess.zones[guess.layout.first["cup"] + seat]
        return {guess.values[guess.layout.slots_of[die][0]] for die in cup}

    assert all(faces(seed, 0) == {1, 2, 3} for seed in range(5))
    assert set().union(*(faces(seed, 1) for seed in range(20))) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("name", ["crazy-eights", "liars-dice", "sealed-bids"])
def test_a_whole_game_passes_the_check(name):
    checked = run("check", GAMES / f"{name}.yaml", "--games", 5, "--jobs", 1)
    assert checked.exit_code == 0 and "warning" not in checked.output, checked.output
