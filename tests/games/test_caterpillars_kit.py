"""The box and the rulebook of Caterpillars & Butterflies, as shipped and when tweaked."""

import html
import re
from functools import cache

import pytest

from pnp.checks.fit import check_fit
from pnp.checks.play import check_play
from pnp.documents.template.rulebook import compose_rulebook
from pnp.render.html.writer import html_bytes
from pnp.spec.loader import load_game
from tests.support.caterpillars import finish_spring, give, lay, options, roll, spring, winter
from tests.support.engines import act, bundled_game, bundled_painter

OTHER_RULES = ("rules.food_per_leaf=3", "rules.sizes=[3, 5]", "rules.places_per_leaf=6", "rules.first_leaf=5")


def game(*settings):
    return bundled_game("caterpillars", *settings)


def totals(box):
    return {name: component.total for name, component in box.components.items()}


def faults(box):
    return [finding.message for finding in [*check_play(box, quick=True)[0], *check_fit(box)]]


@cache
def rulebook(*settings):
    document = compose_rulebook(game(*settings), bundled_painter("caterpillars"))
    assert not document.findings
    page = re.sub(r"<(svg|style)\b.*?</\1>", "", html_bytes(document).decode(), flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def numbers(pattern, settings):
    """What the rulebook prints where the pattern has a #."""
    found = re.search(pattern.replace("#", r"(\d+)"), rulebook(*settings))
    assert found, pattern
    return map(int, found.groups())


def test_the_box():
    listed = {"leaves": 20, "food": 80, "caterpillars": 24, "butterflies": 24, "twigs": 4, "score_markers": 4}
    assert totals(game()) == dict.fromkeys(game().components, 1) | listed


@pytest.mark.parametrize("players", [2, 3])
def test_fewer_players_make_a_smaller_box_that_plays(players):
    box = load_game(game().source.file, players=players)
    each = {"food": 20, "caterpillars": 6, "butterflies": 6, "twigs": 1, "score_markers": 1}
    assert totals(box) == totals(game()) | {name: count * players for name, count in each.items()}
    assert faults(box) == []
    assert not compose_rulebook(box, bundled_painter("caterpillars")).findings


def test_less_food_a_leaf_prints_less_and_the_rulebook_says_so():
    assert totals(game("rules.food_per_leaf=3"))["food"] == 60
    assert "Put three food on each leaf. With four players that is 60 food" in rulebook(
        "rules.food_per_leaf=3"
    )


def test_more_food_a_leaf_adds_food_and_changes_no_face():
    richer = game("rules.food_per_leaf=5")
    assert totals(richer) == totals(game()) | {"food": 100}
    assert [piece.faces for piece in richer.printed_pieces()] == [
        piece.faces for piece in game().printed_pieces()
    ]
    assert faults(richer) == []


def test_the_two_player_rule_is_taught_unless_only_the_last_spring_scores():
    assert "With two players, score now" in rulebook()
    assert "score track" not in rulebook("rules.scoring=last").lower()
    assert faults(game("rules.scoring=last")) == []


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("components.food.count=79", "four-player set-up needs 80"),
        ("components.caterpillars.count=5", "each player needs 6"),
        ("components.butterflies.count=2", "each player needs exactly 1"),
        ("components.leaves.where=number != 17", "the tree needs 1"),
        ("components.leaves.spaces.places.count=3", "has room for 3"),
        ("components.season_track.spaces.season.values=0..27", "no space 28"),
        ("components.season_track.spaces.springs.values=1..2", "no space 3"),
        ("components.score_track.spaces.points.values=0..53", "no space 54"),
        ("components.score_markers.where=seat != 2", "a two-player game needs 1"),
        ("components.season_die.faces=0..5", "at least 1"),
        ("components.start_marker.count=0", "set-up needs 1"),
        ("rules.last_leaf=27", "a four-player game needs 20"),
        ("rules.leaves_per_group={2: 2, 4: 4}", "no entry for 3 players"),
        ("rules.places_per_leaf=3", "size 4 would never fit"),
        ("rules.sizes=[2, 2]", "only once"),
        ("rules.groups_lost=3", "no group left by spring 3"),
        ("rules.action_points=2", "rules.costs.long_walk"),
    ],
)
def test_a_box_that_cannot_play_says_why(setting, message):
    assert any(message in fault for fault in faults(game(setting)))


@pytest.mark.parametrize("settings", [(), OTHER_RULES], ids=["shipped", "tweaked"])
class TestWorkedExamples:
    def test_eating_and_walking(self, settings):
        pattern = "last food on leaf # .1., takes a short walk to leaf # .2. and eats.*? gains # food for #"
        first, second, gained, cost = numbers(pattern, settings)
        state = spring([first], [second], tree=(first, second), food={first: 1}, settings=settings)
        act(state, ("eat", first), ("walk", first, second), ("eat", second))
        assert (state.stores[0], state.rules.action_points, state.to_move()) == (gained, cost, 1)

    def test_room_for_a_pupa(self, settings):
        left, size, price = numbers(
            "with # food left .A.. A pupa of size # just fits.*? pays # food", settings
        )
        alone, crowded = (
            spring([28], rivals, food={28: left}, stores=[9, 0], settings=settings) for rivals in ([], [28])
        )
        assert options(alone, "pupate") == [(28, size, "female"), (28, size, "male")]
        assert act(alone, ("pupate", 28, size, "female")).stores[0] == 9 - price
        assert options(crowded, "pupate") == []

    def test_a_leaf_falls(self, settings):
        pattern = "marker is on # and the die shows #, so leaf # falls.*? from leaf # to leaf # is now a long"
        marker, pips, leaf, left, right = numbers(pattern, settings)
        tree = (left, leaf, right)
        state = spring(
            [left, leaf], [leaf], [], tree=tree, food={leaf: 0}, stores=[9, 0, 0], settings=settings
        )
        state.season = marker
        roll(act(state, ("pupate", leaf, min(state.rules.sizes), "female")), pips)
        assert (state.caterpillars, len(state.pupae), options(state, "walk")) == ([[left], [], []], 1, [])
        assert (right,) in options(act(state, ("set_out", left)), "arrive")

    def test_a_winter(self, settings):
        pattern = "There is # food set aside and the new tree has # leaves. Each leaf gets #, which leaves #"
        aside, leaves, share, rest = numbers(pattern, settings)
        rich, small, poor, large = numbers("has # food, the most.*?size #.*?had just #.*?size #", settings)
        butterflies = (0, small, "female"), (1, small, "male"), (0, large, "male"), (1, large, "female")
        state = winter(*butterflies, stores=[rich, poor, 0, 0], aside=aside, settings=settings)
        assert (list(state.food.values()), state.aside) == ([share] * leaves, rest)
        lay(lay(act(state, ("mate", small, "female", 1)), 28), 27)
        assert (state.phase, state.caterpillars[:2], state.stores[:2]) == (
            "act",
            [[28], [27]],
            [rich - small, 0],
        )

    def test_scoring_every_spring(self, settings):
        pattern = "size # and #, and moves to # on the score track.*? one of size #, and moves to #"
        large, small, first, only, second = numbers(pattern, settings)
        state = give(spring([], [], settings=settings), (0, large, "male"), (0, small, "male"))
        assert finish_spring(give(state, (1, only, "male"))).scores() == [first, second]

    def test_a_close_finish(self, settings):
        pattern = "size # and #, for # points, and # food. Cornflower also has # points, but # food, and wins"
        large, small, first, little, second, more = numbers(pattern, settings)
        state = spring([], [], stores=[little, more], settings=settings)
        state.spring = state.rules.springs
        finish_spring(give(state, *((seat, size, "male") for seat in (0, 1) for size in (large, small))))
        assert (state.scores(), state.winners()) == ([first, second], [1])
