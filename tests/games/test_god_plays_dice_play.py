"""If God Plays Dice: what it needs of the box, and how its bots play."""

from random import Random

import pytest

from pnp.games.god_plays_dice.actions import Face, Fly, Make, Roll, Slay, Warp
from pnp.games.god_plays_dice.chart import FACINGS, each
from pnp.games.god_plays_dice.routes import Survey
from pnp.games.god_plays_dice.values import SLAYER, WARP
from pnp.model.findings import GameError
from pnp.rules.engine import CHANCE
from tests.support.engines import act, bundled_match, outcomes
from tests.support.god_plays_dice import GAME, GOD, NE, NW, SE, at, scene, ship

WALL = {f"{letter}7": 1 for letter in "ABCDEFG"}


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("components.stars.positions=[1, 2]", "rules need 1, 2, 3"),
        ("components.god_die.faces=[1, 2, 3, skull]", "cannot read"),
        ("components.plugins.count=2", "exactly 1"),
        ("components.rebirth_markers.count=0", "the box has none"),
        ("components.board.spaces.rounds.values=1..20", "the round limit needs"),
        ("components.plugins.spaces.speeds.values=1..2", "no space 3"),
        ("components.board.spaces.hexes.skip=space.row == 7", "not connected"),
        ("vars.rows=[1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4]", "region 'home'"),
        ("rules.god_makes_in=[home]", "no star may stand"),
        ("rules.speeds=[{steering: veer, star: 0}]", "must steer `free`"),
        ("rules.mergers=[{guest: 2, host: 2, gives: 3}]", "must differ"),
    ],
)
def test_a_box_that_cannot_play_is_refused(setting, complaint):
    with pytest.raises(GameError) as raised:
        bundled_match(GAME, setting)
    assert any(complaint in finding.message for finding in raised.value.findings)


def turns_home(voyage):
    """By flying every flight, breadth first, with the stars left as they are."""
    frontier, seen = [voyage], set()
    for turns in range(1, 30):
        reached = []
        for before in frontier:
            for speed in before.rules.speeds_from(before.ships[0].speed):
                for heading in before.headings(0, speed):
                    after = before.copy()
                    after.perform(0, Fly(speed, heading))
                    if after.winner == 0:
                        return turns
                    flown = after.ships[0]
                    for facing in FACINGS if speed == 1 else [flown.facing]:
                        if flown.at and (key := (flown.at, facing, speed)) not in seen:
                            seen.add(key)
                            reached.append(after.copy())
                            reached[-1].change(0, facing=facing)
        frontier = reached
    return None


def test_the_bots_route_finder_agrees_with_the_rules():
    found = set()
    for seed in range(12):
        rng, voyage = Random(seed), scene(ship("A1", SE, homeward=True)).voyage
        del voyage.ships[1:]
        for star in rng.sample(list(each(voyage.chart.star_hexes)), 2 + 2 * seed):
            voyage.sky = voyage.sky.with_star(star, rng.choice([1, 1, 2, 3]))
        planned = Survey(voyage.chart, voyage.rules, voyage.sky).leg(True).turns(voyage.chart.miracle, 1, SE)
        assert planned == turns_home(voyage)
        found.add(planned)
    assert None in found
    assert len(found) > 3


def bots_turn(state):
    seat, actions = state.to_move(), []
    while state.to_move() == seat and not state.is_finished():
        actions.append(state.heuristic(Random(0)))
        act(state, actions[-1])
    return actions


def test_a_walled_in_ship_jumps_the_wall():
    state = scene(ship("C5", homeward=True), sky=WALL)
    assert Warp() in bots_turn(state)
    assert at(state).endswith("8")


def test_a_walled_in_ship_slays_a_star_that_it_can_see():
    state = scene(ship("C5", homeward=True), sky=WALL, power=SLAYER)
    (slain,) = [action.at for action in bots_turn(state) if isinstance(action, Slay)]
    assert slain in state.voyage.chart.named(state.voyage.in_sight)


@pytest.mark.parametrize("power", [WARP, SLAYER])
def test_a_ship_takes_a_run_at_a_wall_too_heavy_to_creep_up_to(power):
    lost = [ship(label, out=True) for label in ("A13", "C13")]
    state = scene(ship("B3", SE, homeward=True), *lost, sky=dict.fromkeys(WALL, 3), power=power)
    while not state.is_finished():  # God does only what gravity forces
        act(state, state.heuristic(Random(0)) if state.to_move() == 0 else state.legal_actions()[0])
    assert (state.winners(), state.voyage.ships[0].rebirths) == ([0], 1)
    assert state.length() <= 8


def test_a_slayer_about_to_be_recharged_takes_a_star_from_gods_wall():
    state = scene(ship("B3"), sky={**WALL, "A5": 1}, power=SLAYER)
    act(state, Fly(1, NE), Face(NW))
    assert state.heuristic(Random(0)).at in WALL


def test_a_ship_with_a_clear_way_keeps_its_plug_in():
    state = scene(ship("C5", homeward=True), sky={"A7": 1}, power=SLAYER)
    assert all(not isinstance(action, Slay) for action in bots_turn(state))


def test_god_closes_the_last_gap_in_a_wall():
    wall = {label: mass for label, mass in WALL.items() if label != "B7"}
    state = scene(ship("A1", homeward=True), sky=wall, god=True)
    assert state.to_move() == CHANCE
    assert act(state, Roll(1)).heuristic(Random(0)) == Make("B7")


def wins(bots, seat, games):
    return sum(outcome.winners == (seat,) for outcome in outcomes(GAME, bots, games))


def test_a_heuristic_ship_beats_a_random_one():
    assert wins("random", 0, 40) == 0
    assert wins("heuristic,random,random,random", 0, 10) >= 8


def test_a_heuristic_god_beats_a_random_one():
    short = "rules.round_limit=18"
    competent, careless = (
        sum(outcome.winners == (GOD,) for outcome in outcomes(GAME, f"{'heuristic,' * 3}{god}", 8, short))
        for god in ("heuristic", "random")
    )
    assert competent >= careless + 4
