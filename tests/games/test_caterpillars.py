"""Each rule and ruling of Caterpillars & Butterflies, its exact odds, and its bot."""

from collections import Counter
from fractions import Fraction
from statistics import mean

import pytest

from pnp.playtest.statistics import interval
from pnp.rules.engine import CHANCE
from pnp.rules.loading import ready_match
from pnp.spec.loader import load_game
from tests.support.caterpillars import (
    PLAY_ON,
    TREE,
    finish_spring,
    give,
    grow,
    lay,
    options,
    roll,
    spring,
    winter,
)
from tests.support.engines import act, bundled_game, bundled_match, digest, new_game, outcomes

PAIR = ((0, 2, "female"), (1, 2, "male"))


@pytest.mark.parametrize(
    ("seats", "trees"),
    [(2, [(5, 2), (4, 3), (3, 4)]), (3, [(5, 3), (4, 4), (3, 5)]), (4, [(5, 4), (4, 5), (3, 6)])],
)
def test_each_winter_takes_a_group_and_lengthens_the_rest(seats, trees):
    state = spring(*[[]] * seats, settings=[PLAY_ON])
    for groups, length in trees:
        assert [len(group) for group in grow(state).groups] == [length] * groups
        assert state.season == 0
        finish_spring(state)
    assert state.is_finished()


def test_leaves_are_drawn_from_all_twenty_each_spring():
    every = [(leaf,) for leaf in range(9, 29)]
    state = new_game("caterpillars", seats=2)
    assert state.to_move() == CHANCE and options(state, "grow") == every
    assert options(act(state, ("grow", 9)), "grow") == every[1:]
    assert options(finish_spring(spring([], [], settings=[PLAY_ON])), "grow") == every


@pytest.mark.parametrize(("seats", "left"), [(2, 40), (3, 20), (4, 0)])
def test_set_up_puts_four_food_on_each_leaf(seats, left):
    state = grow(new_game("caterpillars", seats=seats))
    assert set(state.food.values()) == {4}
    assert state.box.left("food") == left


def test_food_stacks_above_the_places():
    state = spring([28], [], stores=[9, 0], settings=["rules.food_per_leaf=5"])
    assert (state.food[28], state.places) == (5, 4)


def test_caterpillars_are_placed_to_and_fro_on_any_leaf():
    state, order = grow(new_game("caterpillars", seats=3)), []
    while state.phase == "place":
        order.append(state.to_move())
        act(state, ("place", 28))
    assert order == [0, 1, 2, 2, 1, 0] * 3
    assert state.caterpillars == [[28] * 6] * 3 and state.to_move() == 0


def test_eating_takes_a_point_and_keeps_the_food():
    state = act(spring([9, 10], [28], food={9: 1}), ("eat", 9))
    assert (state.stores, state.food[9], state.points) == ([1, 0], 0, 2)
    assert options(state, "eat") == [(10,)]
    assert act(state, ("eat", 10), ("eat", 10)).to_move() == 1


def test_a_short_walk_follows_the_chain_onto_any_leaf_however_full():
    state = spring([28], [10, 10], [], tree=(9, 28, 10, 27))
    assert options(state, "walk") == [(28, 9), (28, 10)]
    act(state, ("walk", 28, 10))
    assert state.points == 2 and options(state, "walk") == [(10, 28)]


def test_a_long_walk_takes_the_turn_and_reaches_any_leaf_of_another_group():
    state = act(spring([9], [28]), ("set_out", 9))
    assert {leaf for (leaf,) in options(state, "arrive")} == set(state.food) - {9, 28}
    act(state, ("arrive", 24))
    assert (state.caterpillars[0], state.to_move()) == ([24], 1)


def test_with_short_cuts_a_long_walk_leaves_a_point_to_eat_with():
    variant = load_game(bundled_game("caterpillars").source.file, variant="short-cuts")
    state = grow(ready_match(variant, seats=2).start(), TREE)
    while state.phase == "place":
        act(state, ("place", 9))
    act(state, ("set_out", 9), ("arrive", 24), ("eat", 24))
    assert (state.stores, state.to_move()) == ([1, 0], 1)


def test_there_is_no_long_walk_on_a_tree_of_one_group():
    state = roll(spring([28], [], tree=(28, 27, *range(9, 17))), 6, 6, 6)
    assert state.groups == ((28, 27),) and not options(state, "set_out")


def test_one_point_spent_rules_out_a_long_walk_and_a_pupa():
    state = spring([9], [28], food={9: 1}, stores=[4, 0])
    assert options(state, "set_out") and options(state, "pupate")
    act(state, ("eat", 9))
    assert not options(state, "set_out") and not options(state, "pupate")


def test_unspent_points_lapse_and_the_die_is_rolled_once_a_round():
    state = act(spring([9], [28]), ("eat", 9), ("rest",))
    assert (state.to_move(), state.points) == (1, 3)
    act(state, ("rest",))
    assert state.to_move() == CHANCE and options(state, "roll") == [(face,) for face in range(1, 7)]
    assert act(state, ("roll", 1), ("rest",)).points == 3
    assert state.length() == 1


@pytest.mark.parametrize(
    ("passes", "rounds", "next_spring"),
    [("round", [1, 2, 0], 1), ("spring", [0] * 3, 1), ("never", [0] * 3, 0)],
)
def test_the_start_marker_passes(passes, rounds, next_spring):
    state = spring([28], [28], [28], settings=[f"rules.start_passes={passes}"])
    assert [roll(state, 2).to_move() for _ in rounds] == rounds
    assert finish_spring(state).start == next_spring


def test_a_player_with_no_caterpillar_has_no_turn():
    assert spring([], [28]).to_move() == 1


def sizes_offered(state):
    return sorted({size for _, size, _ in options(state, "pupate")})


@pytest.mark.parametrize(
    ("food", "own", "rivals", "sizes"),
    [
        (3, 1, 0, []),
        (2, 1, 0, [2]),
        (1, 1, 0, [2, 3]),
        (0, 1, 0, [2, 3, 4]),
        (2, 1, 1, []),
        (0, 1, 1, [2, 3]),
        (0, 2, 1, [2]),
    ],
)
def test_food_and_other_caterpillars_take_room(food, own, rivals, sizes):
    assert sizes_offered(spring([9] * own, [9] * rivals, food={9: food}, stores=[9, 0])) == sizes


def test_a_pupa_takes_its_size_in_room():
    state = act(spring([28], [28], food={28: 0}, stores=[9, 9]), ("pupate", 28, 2, "male"))
    assert sizes_offered(state) == [2]


def test_a_pupa_is_paid_for_onto_the_set_aside_food():
    state = spring([28], [9], food={28: 0}, stores=[3, 0])
    assert sizes_offered(state) == [2, 3]
    aside = state.aside
    act(state, ("pupate", 28, 3, "female"))
    assert (state.stores[0], state.aside - aside, state.caterpillars[0], state.to_move()) == (0, 3, [], 1)


def test_each_butterfly_is_used_once_a_spring():
    state = give(
        spring([28], [], food={28: 1}, stores=[9, 0]), (0, 2, "male"), (0, 2, "female"), (0, 3, "male")
    )
    assert options(state, "pupate") == [(28, 3, "female")]


def test_leaves_up_to_the_marker_fall_and_only_pupae_survive():
    state = act(spring([9, 10, 11], [10, 10], food={9: 2}, stores=[2, 0]), ("pupate", 9, 2, "male"))
    aside = state.aside
    roll(state, 6, 4)
    assert min(state.food) == 11
    assert (state.aside - aside, state.caterpillars, len(state.pupae)) == (6, [[11], []], 1)


def test_a_gap_parts_a_group():
    state = roll(spring([28], [], [], tree=(28, 9, 27)), 6, 3)
    assert not options(state, "walk")
    assert (27,) in options(act(state, ("set_out", 28)), "arrive")


def test_the_marker_stops_at_the_end_of_the_track():
    state = finish_spring(spring([], [], settings=["rules.springs=1"]))
    assert state.season == 28


def test_spring_ends_with_the_last_leaf_in_play():
    assert roll(spring([], [], tree=range(9, 19), settings=[PLAY_ON]), 6, 6, 6).spring == 2


@pytest.mark.parametrize(("aside", "share", "rest"), [(11, 0, 11), (29, 2, 5), (70, 4, 22)])
def test_winter_food_goes_out_in_equal_shares(aside, share, rest):
    state = winter(stores=[0, 0], aside=aside)
    assert (set(state.food.values()), state.aside) == ({share}, rest)


@pytest.mark.parametrize(
    ("butterflies", "stores"),
    [
        (((0, 2, "female"), (1, 3, "male")), [9, 9]),
        (((0, 2, "female"), (1, 2, "female")), [9, 9]),
        (((0, 2, "female"), (0, 2, "male")), [9, 9]),
        (PAIR, [9, 1]),
        (PAIR, [1, 9]),
    ],
    ids=["sizes differ", "one sex", "one owner", "partner is poor", "suitor is poor"],
)
def test_those_who_cannot_mate_leave_no_eggs(butterflies, stores):
    state = winter(*butterflies, stores=stores)
    assert (state.phase, state.caterpillars, state.stores) == ("roll", [[], []], stores)
    assert state.box.left("butterflies") == 24


@pytest.mark.parametrize(("stores", "start", "first"), [([3, 2], 1, 0), ([2, 3], 0, 1), ([2, 2], 1, 1)])
def test_the_most_food_pairs_first_and_then_turn_order(stores, start, first):
    assert winter(*PAIR, stores=stores, start=start).to_move() == first


def test_nobody_refuses_and_each_lays_one_egg_that_hatches_where_it_lies():
    state = winter(*PAIR, stores=[5, 2])
    assert state.legal_actions() == [("mate", 2, "female", 1)]
    act(state, ("mate", 2, "female", 1))
    assert state.legal_actions() == [("lay", leaf) for leaf in state.food]
    act(state, ("lay", 28), ("provide", 28), ("provide", 20))
    assert state.to_move() == 1
    act(state, ("lay", 28), ("provide", 20), ("provide", 20))
    assert (state.phase, state.caterpillars, state.stores) == ("act", [[28], [28]], [3, 0])
    assert (state.food[28], state.food[20], len(state.unused(0))) == (1, 3, 6)


def test_pairs_go_clockwise_one_a_turn_and_skip_those_with_none():
    state = winter(*PAIR, (1, 3, "male"), (0, 3, "female"), stores=[5, 9, 9], start=1)
    assert state.to_move() == 1
    lay(lay(act(state, ("mate", 2, "male", 0)), 28), 27)
    assert (state.to_move(), options(state, "mate")) == (0, [(3, "female", 1)])


def test_egg_food_never_overfills_a_leaf():
    state = winter(*PAIR, stores=[2, 2], aside=48)
    state.food[20] = 3
    act(state, ("mate", 2, "female", 1), ("lay", 28))
    assert options(state, "provide") == [(20,)]
    act(state, ("provide", 20), ("lay", 28))
    assert (set(state.food.values()), state.aside, state.stores) == ({4}, 3, [0, 0])


@pytest.mark.parametrize(
    ("settings", "scores"),
    [([], [10, 7]), ([], [2, 7, 0]), (["rules.scoring=last"], [2, 7]), (["rules.scoring=all"], [10, 7, 0])],
)
def test_which_generations_score(settings, scores):
    state = spring(*[[]] * len(scores), settings=[PLAY_ON, *settings])
    for _ in range(2):
        grow(finish_spring(give(state, (0, 4, "male"))))
    finish_spring(give(state, (0, 2, "male"), (1, 3, "male"), (1, 4, "male")))
    assert state.is_finished() and state.scores() == scores


@pytest.mark.parametrize(
    ("stores", "scores", "winners"), [([9, 1], [2, 2], [0]), ([1, 2, 3], [0, 0, 0], [2])]
)
def test_the_game_ends_at_once_if_nobody_can_make_a_pair(stores, scores, winners):
    state = finish_spring(give(spring(*[[]] * len(stores), stores=stores), *PAIR))
    assert (state.is_finished(), state.spring, state.scores(), state.winners()) == (True, 1, scores, winners)
    assert "nobody can make a pair" in state.scene(0).status


def test_one_pair_is_enough_for_another_spring():
    state = finish_spring(give(spring([], [], [], stores=[2, 2, 0]), *PAIR))
    assert (state.is_finished(), state.spring) == (False, 2)


def test_the_table_shows_two_players_points_on_the_score_track():
    state = finish_spring(give(spring([], []), (0, 4, "male"), (0, 2, "male"), (1, 3, "male")))
    shown = [one for tray in state.scene(0).trays for one in tray.pieces]
    assert [one.at.value for one in shown if one.piece.component == "score_markers"] == [6, 3]


@pytest.mark.parametrize(("bot", "released"), [("random", "8616dca86857"), ("heuristic", "ebf417cf65a4")])
def test_the_rule_values_of_version_1_play_the_same_moves_as_they_did(bot, released):
    assert digest(bundled_match("caterpillars", "rules.scoring=last", PLAY_ON, seats=2), bot, 0) == released


def test_never_pupating_loses_under_the_two_player_rule():
    games = outcomes("caterpillars", "heuristic+never=pupate,heuristic", 6, seats=2)
    assert [game.winners for game in games] == [(1,)] * 6


@pytest.mark.parametrize(
    ("size", "stores", "winners"), [(3, [9, 0], [1]), (2, [1, 0], [0]), (2, [1, 1], [0, 1])]
)
def test_points_then_food_then_a_shared_win(size, stores, winners):
    state = spring([], [], stores=stores, settings=["rules.springs=1"])
    assert finish_spring(give(state, (0, 2, "male"), (1, size, "male"))).winners() == winners


def rounds_until_it_falls(leaf):
    """The exact chance of each number of rounds, from the engine's own chance steps."""
    chances, reached = Counter(), {0: (spring([], [], settings=[PLAY_ON]), Fraction(1))}
    while reached:
        before, reached = reached, {}
        for state, chance in before.values():
            faces = state.legal_actions()
            for after in (act(state.copy(), face) for face in faces):
                if leaf in after.food:
                    reached[after.season] = after, reached.get(after.season, (0, 0))[1] + chance / len(faces)
                else:
                    chances[after.length()] += chance / len(faces)
    return chances


@pytest.mark.parametrize(("leaf", "average"), [(28, 8.476198), (9, 3.043325)])
def test_how_long_a_leaf_lasts(leaf, average):
    chances = rounds_until_it_falls(leaf)
    assert sum(chances.values()) == 1
    assert float(sum(rounds * chance for rounds, chance in chances.items())) == pytest.approx(
        average, abs=5e-7
    )


def test_the_shortest_spring():
    chances = rounds_until_it_falls(28)
    assert (min(chances), chances[5]) == (5, Fraction(7, 2592))


def test_simulation_agrees_with_the_exact_length():
    played = outcomes("caterpillars", "random", 300, "rules.springs=1", "rules.caterpillars_each=1")
    assert mean(game.length for game in played) == pytest.approx(8.476198, abs=0.25)  # three standard errors


@pytest.mark.parametrize(
    ("bots", "floor"), [("heuristic,random", 0.6), ("random,random,heuristic,random", 0.5)]
)
def test_the_heuristic_beats_random(bots, floor):
    seats = bots.split(",")
    played = outcomes("caterpillars", bots, 30, seats=len(seats))
    wins = sum((seats.index("heuristic") in game.winners) / len(game.winners) for game in played)
    assert interval(wins, len(played))[0] > floor


def test_heuristic_bots_raise_three_generations():
    played = outcomes("caterpillars", "heuristic", 10)
    assert mean(score for game in played for score in game.scores) > 4
