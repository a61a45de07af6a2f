"""Kronopolis: a scenario for each rule and ruling, and the exact odds of the flux."""

from collections import Counter
from fractions import Fraction

import pytest

from pnp.documents.template.rulebook import compose_rulebook
from pnp.games.kronopolis.city import KRONOLIUM, PERIODS
from pnp.render.html.writer import html_bytes
from pnp.rules.engine import CHANCE
from tests.support.engines import act, assert_conserved, bundled_game, bundled_painter, new_game

REST = ("rest",)


def city(*settings, turn=1, seats=1, piles=None, buildings=None, fuel=None):
    """A game at the start of a turn, with things on its squares. A building is "period Name"."""
    game = new_game("kronopolis", *settings, seats=seats)
    while game.turn < turn:
        work(game)
        act(game, ("roll", game.era))
    for square, tile in (buildings or {}).items():
        period, name = tile.split()
        game.table.erect(square, game.city.designs[period][name])
    for square, pile in (piles or {}).items():
        for good, amount in pile.items():
            game.table.store(square, good, amount)
    for square, amount in (fuel or {}).items():
        game.table.load(square, amount)
    return game


def assign(game, *squares):
    """Workers go to these squares, and the others out of the way, to the right of their periods."""
    while game.step == "assign":
        legal = [square for _, square in game.legal_actions()]
        act(game, ("assign", next((square for square in squares if square in legal), legal[-1])))
    return game


def reach(game, square):
    """Puts a worker on the square, and rests those before it."""
    assign(game, square)
    while game.active != square:
        act(game, REST)
    return game


def work(game, *squares):
    """Everyone who has yet to act rests."""
    assign(game, *squares)
    while game.step == "work":
        act(game, REST)
    return game


def pools(game):
    return [len(game.table.pools[period]) for period in PERIODS]


def names(game):
    return {square: design.name for square, design in game.table.buildings.items()}


def full(era):
    return {f"{era}{row}": {"light": 1} for row in "abc"}


STABILIZERS = {"1c": "past Stabilizer", "5c": "present Stabilizer", "9c": "future Stabilizer"}
FULL = dict.fromkeys(STABILIZERS, 10)


def test_set_up():
    game = city()
    assert (game.turn, game.era, game.compression, pools(game)) == (1, 1, 1, [2, 2, 2])
    assert all(map(game.table.is_empty, game.city.places))
    assert [game.city.squares[period][0] for period in PERIODS] == ["1a", "5a", "9a"]


def test_a_worker_goes_to_a_square_of_its_own_in_its_period():
    game = act(city(), ("assign", "2b"))
    assert {square for _, square in game.legal_actions()} == set(game.city.squares["past"]) - {"2b"}


@pytest.mark.parametrize(("seats", "movers"), [(1, [0] * 6), (3, [0, 0, 1, 1, 2, 2])])
def test_all_are_assigned_and_then_resolved_left_to_right_and_top_down(seats, movers):
    game, seen = city(seats=seats), []
    for square in ("4a", "1c", "5c", "5a", "12a", "9b"):
        seen.append(game.to_move())
        act(game, ("assign", square))
    order = []
    while game.step == "work":
        order.append(game.active)
        seen.append(game.to_move())
        act(game, REST)
    assert order == ["1c", "4a", "5a", "5c", "9b", "12a"]
    assert seen == movers * 2
    assert game.to_move() == CHANCE


@pytest.mark.parametrize(
    ("square", "material", "mean", "kronolium"),
    [
        ("1c", "stone", Fraction(3, 2), Fraction(1, 6)),
        ("5c", "steel", 1, Fraction(1, 6)),
        ("9c", "light", Fraction(5, 6), 0),
    ],
)
def test_gathering_rolls_the_periods_die_onto_the_workers_square(square, material, mean, kronolium):
    game, found = act(reach(city(), square), ("gather",)), Counter()
    for roll in game.legal_actions():
        found.update(act(game.copy(), roll).table.piles.get(square))
    assert (Fraction(found.pop(material), 6), Fraction(found.pop(KRONOLIUM, 0), 6)) == (mean, kronolium)
    assert not found


def test_a_pile_limits_all_its_materials_together_but_not_kronolium():
    game = act(reach(city(piles={"1c": {"stone": 3, "light": 2, KRONOLIUM: 1}}), "1c"), ("gather",))
    assert act(game.copy(), ("find", 3)).table.piles["1c"] == {"stone": 4, "light": 2, KRONOLIUM: 1}
    game.table.store("1c", "stone", 1)
    assert act(game, ("find", "K")).table.piles["1c"][KRONOLIUM] == 2


def test_rulebook_example_gather_then_build():
    game = act(assign(city(piles={"1c": {"stone": 1}}), "1c", "2c"), ("gather",), ("find", 2))
    act(game, ("build", "Quarry"), ("pay", "1c", "stone"))
    assert (names(game), game.table.piles) == ({"2c": "Quarry"}, {})
    too_early = assign(city(piles={"2c": {"stone": 1}}), "1c", "2c")
    assert too_early.legal_actions() == [("gather",), REST]


def test_rulebook_example_paying_from_two_piles():
    game = reach(city(piles={"5c": {"steel": 3}, "6c": {"steel": 2}}), "7c")
    act(game, ("build", "Foundry"), ("pay", "5c", "steel"), ("pay", "6c", "steel"))
    assert (names(game), game.table.piles) == ({"7c": "Foundry"}, {"6c": {"steel": 1}})


def test_building_takes_an_empty_square_and_the_periods_own_material():
    assert reach(city(piles={"1c": {"stone": 6}}), "1c").legal_actions() == [("gather",), REST]
    elsewhere = {"2c": {"steel": 6}, "5c": {"stone": 6}}
    assert reach(city(piles=elsewhere), "1c").legal_actions() == [("gather",), REST]


def test_a_bill_is_paid_pile_by_pile():
    game = act(reach(city(piles={"2c": {"stone": 3}, "3c": {"stone": 3}}), "1c"), ("build", "Alchemist"))
    act(game, ("pay", "3c", "stone"), ("pay", "2c", "stone"))
    assert (names(game), game.table.piles) == ({"1c": "Alchemist"}, {"2c": {"stone": 1}})


def test_tiles_are_a_limit():
    game = city(piles={"2c": {"stone": 4}}, buildings={"3c": "past Quarry", "9c": "past Quarry"})
    assert [job[1] for job in reach(game, "1c").legal_actions() if job[0] == "build"] == ["Obelisk", "Gate"]


def test_a_moved_building_yields_the_material_of_the_period_it_is_in():
    game = act(reach(city(buildings={"9c": "past Quarry"}), "9c"), ("activate",))
    assert {square for _, square in game.legal_actions()} == set(game.city.squares["future"]) - {"9c"}
    assert act(game, ("store", "10a")).table.piles == {"10a": {"light": 5}}


def test_a_refinery_takes_any_mix_of_materials():
    piles = {"6c": {"stone": 3, "light": 3}, "7c": {"steel": 3}}
    game = act(reach(city(buildings={"5c": "present Reactor"}, piles=piles), "5c"), ("activate",))
    act(game, ("pay", "6c", "stone"), ("pay", "6c", "light"), ("pay", "7c", "steel"), ("store", "7c"))
    assert game.table.piles == {"7c": {"steel": 1, KRONOLIUM: 1}}


@pytest.mark.parametrize("tile", ["present Reactor", "present Stabilizer", "past Obelisk"])
def test_a_building_with_nothing_to_work_on_leaves_only_rest(tile):
    assert reach(city(buildings={"5c": tile}, piles={"6c": {"steel": 6}}), "5c").legal_actions() == [REST]


@pytest.mark.parametrize(("held", "at_hand", "loaded"), [(0, 5, 2), (0, 1, 1), (9, 5, 1)])
def test_fuelling(held, at_hand, loaded):
    game = city(buildings=STABILIZERS, fuel={"1c": held}, piles={"2c": {KRONOLIUM: at_hand}})
    act(reach(game, "1c"), ("activate",), ("pay", "2c", KRONOLIUM))
    assert game.table.fuel["1c"] == held + loaded
    assert game.table.stock("past").get(KRONOLIUM, 0) == at_hand - loaded


@pytest.mark.parametrize(
    ("square", "tile", "periods"),
    [
        ("1c", "past Gate", ["present"]),
        ("5c", "present Gate", ["future"]),
        ("9c", "present Gate", ["past"]),
        ("9c", "future Gate", ["past", "present"]),
    ],
)
def test_where_gates_lead(square, tile, periods):
    jobs = reach(city(buildings={square: tile}), square).legal_actions()
    assert jobs == [*(("travel", period) for period in periods), REST]


def test_a_traveller_brings_a_pile_for_later_workers_and_stays():
    game = city(seats=3, buildings={**STABILIZERS, "2c": "past Gate"}, piles={"3a": {KRONOLIUM: 2}})
    act(assign(game, "2c", "5c", "8a"), ("travel", "present"), ("carry", "3a"))
    assert not {("land", "5c"), ("land", "8a")} & set(game.legal_actions())
    act(game, ("land", "6a"), REST, ("activate",), ("pay", "6a", KRONOLIUM))
    assert (game.table.fuel, game.active) == ({"5c": 2}, "8a")
    assert pools(act(work(game), ("roll", 1))) == [1, 3, 2]
    assert act(game, ("assign", "1a")).to_move() == 1


def test_with_nowhere_to_land_a_traveller_goes_empty_handed():
    piles = full(5) | full(6) | full(7) | full(8) | {"2c": {"stone": 1}}
    game = act(reach(city(buildings={"1c": "past Gate"}, piles=piles), "1c"), ("travel", "present"))
    assert game.legal_actions() == [("carry", None)]
    assert pools(act(work(act(game, ("carry", None))), ("roll", 1))) == [1, 3, 2]


@pytest.mark.parametrize("era", range(1, 13))
def test_exact_odds_of_the_flux(era):
    game, fates = work(city(turn=era, piles={f"{era}a": {"stone": 1}})), Counter()
    home = game.city.places[f"{era}a"]
    for roll in game.legal_actions():
        (place,) = map(game.city.places.get, act(game.copy(), roll).table.piles)
        fates[place == home, place.period == home.period] += Fraction(1, len(game.legal_actions()))
    stays, within, leaves = fates[True, True], fates[False, True], fates[False, False]
    assert (stays, within, leaves) == (Fraction(1, 12), Fraction(1, 4), Fraction(2, 3))


def test_when_each_square_is_first_exposed_and_that_time_ends_after_turn_36():
    game, first = city(), {}
    while not game.is_finished():
        for square in game.exposed():
            first.setdefault(game.city.places[square], game.turn)
        act(work(game), ("roll", 1))
    assert len(first) == 36
    assert all(turn == 12 * (place.row - 1) + place.era for place, turn in first.items())
    assert (game.length(), game.compression, game.winners()) == (36, 4, ())


def test_rulebook_example_a_crowded_era():
    piles = {"7b": {"steel": 3}, "7c": {KRONOLIUM: 1}, "9a": {"light": 1}}
    game = work(city(turn=19, piles=piles, buildings={"7a": "present Foundry", "9c": "future Stabilizer"}))
    assert (game.era, game.compression) == (7, 2)
    assert game.describe(("roll", 9)).endswith("Foundry on 7a to 9b; it throws 3 steel from 7b out of time")
    act(game, ("roll", 9))
    assert names(game) == {"9b": "Foundry", "9c": "Stabilizer"}
    assert set(game.table.piles) == {"7c", "9a"}
    assert game.box.piles("resources", material="steel") == {}


def test_rulebook_example_fuel_for_the_future():
    game = city(piles={"7b": {KRONOLIUM: 3}}, buildings={"8b": "present Gate", "10b": "future Stabilizer"})
    reach(assign(game, "8b", "10b"), "8b")
    act(game, ("travel", "future"), ("carry", "7b"), ("land", "9b"))
    act(reach(game, "10b"), ("activate",), ("pay", "9b", KRONOLIUM))
    assert (game.table.fuel, game.table.piles) == ({"10b": 2}, {"9b": {KRONOLIUM: 1}})
    assert pools(act(work(game), ("roll", 1))) == [2, 1, 3]


def test_rulebook_example_a_first_turn():
    game = assign(city(), "1a", "3b", "5b", "7b", "9b", "11b")
    for face in (2, "K", 2, 1, 0, 1):
        act(game, ("gather",), ("find", face))
    act(game, ("roll", 10))
    assert game.table.piles == {
        "3b": {KRONOLIUM: 1},
        "5b": {"steel": 2},
        "7b": {"steel": 1},
        "10a": {"stone": 2},
        "11b": {"light": 1},
    }
    assert (pools(game), game.exposed()) == ([1, 2, 3], ("2a",))


def test_rolling_the_same_era_moves_nothing():
    game = act(work(city(turn=13, piles={"1b": {"stone": 1}})), ("roll", 1))
    assert set(game.table.piles) == {"1b"}


def test_a_worker_and_fuel_move_with_their_building_but_a_lone_worker_stays():
    game = city(turn=13, buildings={"1b": "past Stabilizer"}, fuel={"1b": 3})
    act(work(game, "1a", "1b"), ("roll", 10))
    assert (names(game), game.table.fuel, pools(game)) == ({"10a": "Stabilizer"}, {"10a": 3}, [1, 2, 3])


def test_what_was_lost_can_be_rebuilt():
    game = city(buildings={"1a": "past Stabilizer"}, fuel={"1a": 3}, piles=full(10))
    act(work(game, "1a"), ("roll", 10))
    assert (names(game), game.table.fuel, pools(game)) == ({}, {}, [1, 2, 2])
    assert game.box.left("buildings", period="past", name="Stabilizer") == 2
    assert game.box.piles("kronolium") == {}
    act(reach(game, "9a"), ("rebuild",), *(("pay", square, "light") for square in full(10)))
    assert pools(act(work(game), ("roll", 2))) == [1, 2, 3]
    assert_conserved(game)
    game.table.store("2c", "stone", 3)
    assert ("rebuild",) not in reach(game, "1c").legal_actions()


def test_an_anchor_holds_itself_and_what_is_below_but_not_above():
    game = city(turn=25, buildings={"1b": "past Obelisk"}, piles={"1a": {"stone": 1}, "1c": {"stone": 2}})
    act(work(game), ("roll", 6))
    assert (names(game), game.table.piles) == ({"1b": "Obelisk"}, {"6a": {"stone": 1}, "1c": {"stone": 2}})


def test_things_land_under_an_anchor():
    game = act(work(city(buildings={"2a": "past Obelisk"}, piles={"1a": {"stone": 1}})), ("roll", 2))
    assert set(game.table.piles) == {"2b"}


def test_steering_counts_round_does_not_add_up_and_lasts_one_turn():
    scopes = dict.fromkeys(("9b", "9c"), "future Chronoscope")
    game = city(seats=3, buildings=scopes, piles={"1a": {"stone": 1}, "2a": {"stone": 1}})
    act(assign(game, *scopes), *[REST] * 4, ("activate",), ("activate",), ("roll", 11))
    assert game.to_move() == 2
    assert [era for _, era in game.legal_actions()] == [1, 2, 8, 9, 10, 11, 12]
    assert set(act(game, ("steer", 1)).table.piles) == {"1a", "2a"}
    assert set(act(work(game), ("roll", 11)).table.piles) == {"1a", "11a"}


def test_three_manned_and_full_stabilizers_win_for_everyone_even_on_the_last_turn():
    game = assign(city(turn=36, seats=3, buildings=STABILIZERS, fuel=FULL), *STABILIZERS)
    assert (game.is_finished(), list(game.winners()), game.length()) == (True, [0, 1, 2], 36)


def test_no_win_with_one_unmanned_or_two_in_one_period():
    assert not assign(city(buildings=STABILIZERS, fuel=FULL), "1c", "5c").is_finished()
    crowded = {"1c": "past Stabilizer", "5c": "present Stabilizer", "6c": "future Stabilizer"}
    assert not assign(city(buildings=crowded, fuel=dict.fromkeys(crowded, 10)), *crowded).is_finished()


def test_the_last_fuel_wins_only_on_the_next_turn():
    game = city(buildings=STABILIZERS, fuel=FULL | {"1c": 9}, piles={"2c": {KRONOLIUM: 1}})
    act(assign(game, *STABILIZERS), ("activate",), ("pay", "2c", KRONOLIUM))
    assert not act(work(game), ("roll", 1)).is_finished()
    assert assign(game, *STABILIZERS).winners()


def test_a_stabilizer_counts_where_it_stands():
    swapped = dict(zip(STABILIZERS, reversed(STABILIZERS.values()), strict=True))
    assert assign(city(buildings=swapped, fuel=FULL), *swapped).winners()


def test_the_rulebook_tells_the_examples_that_are_played_here():
    page = html_bytes(compose_rulebook(bundled_game("kronopolis"), bundled_painter("kronopolis"))).decode()
    words = " ".join(page.split())
    assert "The past has 1 stone on 1c, and wants its Quarry, which costs 3" in words
    assert "the Foundry, which costs 4 steel. You take all 3 steel from 5c" in words
    assert "The Foundry is on top, so it moves first and takes 9b" in words
    assert "the six workers on 1a, 3b, 5b, 7b, 9b and 11b" in words
    assert "and loads 2 of them. That leaves 1 on 9b" in words
    assert "you roll 11. You may choose any era from 8 up to 12, or on round the clock to 2" in words
