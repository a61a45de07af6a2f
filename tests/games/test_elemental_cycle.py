"""Elemental Cycle's rules, one scenario each. Stones are written by their initials: {12: "FA"}."""

import html
import re
from random import Random

import pytest

from pnp.checks.play import check_play
from pnp.documents.template.rulebook import compose_rulebook
from pnp.playtest.statistics import covering, interval
from pnp.render.html.writer import html_bytes
from pnp.rules.engine import CHANCE
from pnp.spec.loader import load_game
from tests.support.engines import (
    ROOT,
    act,
    assert_conserved,
    bundled_game,
    bundled_painter,
    new_game,
    outcomes,
)

GAME = "elemental-cycle"
ELEMENTS = {"F": "fire", "E": "earth", "W": "water", "A": "air"}
DRAWS = "rules.repetitions_to_draw=3"
HOURGLASS = "rules.use_hourglass=true"
QUICK = "rules.stones_per_bowl=2"


def position(bowls, *settings, mover="fire"):
    state = act(new_game(GAME, *settings), ("start", mover))
    state.bowls = [tuple(sorted(ELEMENTS[c] for c in bowls.get(n, ""))) for n in state.wheel.numbers]
    return state


def sow(state, bowl, order):
    return act(state, ("sow", bowl), *(("drop", ELEMENTS[initial]) for initial in order))


def held(state):
    initials = ("".join(stone[0].upper() for stone in stones) for stones in state.bowls)
    return {number: stones for number, stones in enumerate(initials, 1) if stones}


def mover(state):
    return state.seat_name(state.to_move())


def choices(state, kind):
    assert {action[0] for action in state.legal_actions()} == {kind}
    return [choice for _, choice in state.legal_actions()]


def points(state):
    return state.markers["fire"], state.markers["water"]


def test_set_up_puts_a_matching_stone_in_every_bowl():
    state = new_game(GAME)
    assert held(state) == dict(enumerate("FFFEEEWWWAAA", 1))
    assert state.box.left("stones") == 12
    assert state.scores() == [0, 0]


def test_the_quick_game_starts_with_two_in_every_bowl_and_uses_the_spare_stones():
    state = new_game(GAME, QUICK)
    assert held(state) == {bowl: stone * 2 for bowl, stone in enumerate("FFFEEEWWWAAA", 1)}
    assert state.box.left("stones") == 0


@pytest.mark.parametrize(("variant", "setting"), [("quick", QUICK), ("draws", HOURGLASS)])
def test_a_variant_sets_its_rule_and_needs_only_the_basic_kit(variant, setting):
    def counts(game):
        return {(piece.component, piece.key): piece.count for piece in game.printed_pieces()}

    game = load_game(ROOT / "components" / f"{GAME}.yaml", variant=variant)
    assert game.rules == bundled_game(GAME, setting).rules
    assert counts(game) == counts(bundled_game(GAME))


@pytest.mark.parametrize(("first", "second"), [("Fire", "Water"), ("Water", "Fire")])
def test_chance_picks_who_starts_and_turns_alternate(first, second):
    state = new_game(GAME)
    assert (state.to_move(), choices(state, "start")) == (CHANCE, ["fire", "water"])
    act(state, ("start", first.lower()))
    assert (state.to_move(), mover(state)) == (0, first)
    assert mover(sow(state, 1, "F")) == second
    assert mover(sow(state, 4, "E")) == first
    assert state.length() == 2


def test_two_of_the_twelve_opening_moves_destroy_a_stone():
    state = act(new_game(GAME), ("start", "fire"))
    ends = {bowl: sow(state.copy(), bowl, held(state)[bowl]) for bowl in choices(state, "sow")}
    assert len(ends) == 12
    destroying = {bowl: end.destroyed for bowl, end in ends.items() if end.destroyed}
    assert destroying == {6: ("water",), 12: ("fire",)}


def test_any_bowl_with_stones_may_be_sown_in_any_order():
    state = position({3: "FEW", 8: "A"})
    assert choices(state, "sow") == [3, 8]
    assert held(sow(state.copy(), 3, "WFE")) == {4: "W", 5: "F", 6: "E", 8: "A"}
    assert held(sow(state.copy(), 3, "EWF")) == {4: "E", 5: "W", 6: "F", 8: "A"}


@pytest.mark.parametrize(
    ("bowl", "order", "scored"),
    [
        (12, "F", (1, 0)),
        (12, "EF", (1, 0)),
        (12, "EEF", (1, 0)),
        (12, "FFF", (3, 0)),
        (6, "W", (0, 1)),
        (6, "AAW", (0, 1)),
        (1, "F", (0, 0)),  # a shift within home
        (7, "AW", (0, 0)),
        (12, "EEEF", (0, 0)),  # a jump over it
        (11, "FE", (0, 0)),  # short of it
        (12, "W", (0, 0)),  # the other's home
        (3, "E", (0, 0)),
        (9, "A", (0, 0)),
        (3, "EEEAAAWWWF", (1, 0)),  # from home to home, the long way
    ],
)
@pytest.mark.parametrize("sower", ["fire", "water"])
def test_the_owner_scores_for_a_stone_that_comes_round_and_lands_at_home(bowl, order, scored, sower):
    state = sow(position({bowl: order}, mover=sower), bowl, order)
    assert points(state) == scored
    assert state.scores() == list(scored if sower == "fire" else scored[::-1])


def test_a_sowing_of_twelve_comes_round_to_the_bowl_that_it_left():
    state = sow(position({1: "FFFEEEWWWAAA"}), 1, "FFEEEAAAWWWF")
    assert held(state) == dict(enumerate("FFFEEEAAAWWW", 1))
    assert points(state) == (1, 0)


@pytest.mark.parametrize("goal", [5, 7])
def test_a_sowing_stops_as_soon_as_somebody_wins(goal):
    state = position({12: "FFA"}, f"rules.points_to_win={goal}", mover="water")
    state.markers["fire"] = goal - 2
    assert not sow(state, 12, "F").is_finished()
    act(state, ("drop", "fire"))
    assert state.is_finished()
    assert (state.hand, list(state.winners()), state.scores()) == (("air",), [1], [0, goal])


@pytest.mark.parametrize(
    ("victim", "foe", "owner", "home"), [("F", "A", "Fire", [1, 2, 3]), ("W", "E", "Water", [7, 8, 9])]
)
@pytest.mark.parametrize(("victims", "foes"), [(1, 0), (3, 0), (1, 2), (2, 1)])
def test_a_stone_alone_with_its_foe_goes_home_for_nothing(victim, foe, owner, home, victims, foes):
    state = sow(position({4: foe, 5: victim * victims + foe * foes}), 4, foe)
    assert (mover(state), choices(state, "home")) == (owner, home)
    act(state, ("home", home[1]))
    assert held(state) == {5: foe * (foes + 1) + victim * (victims - 1), home[1]: victim}
    assert (points(state), mover(state)) == ((0, 0), "Water")


@pytest.mark.parametrize("stones", ["FAE", "FAW", "WEA", "WEF", "FE", "WA", "FW", "EA", "FF"])
def test_no_other_mix_destroys(stones):
    state = sow(position({5: stones, 10: "A"}), 10, "A")
    assert choices(state, "sow") == [5, 11]


def test_a_bowl_that_was_not_sown_into_loses_one_stone_each_turn():
    state = position({5: "FFA", 10: "E"})
    assert held(act(sow(state, 10, "E"), ("home", 1)))[5] == "AF"
    assert held(act(sow(state, 11, "E"), ("home", 1)))[5] == "A"


def test_a_stone_keeps_its_point_though_it_is_destroyed_at_home():
    state = sow(position({12: "F", 1: "A"}), 12, "F")
    assert (points(state), state.destroyed) == ((1, 0), ("fire",))


@pytest.mark.parametrize("order", [("Fire", "Water"), ("Water", "Fire")])
def test_the_mover_places_first(order):
    state = sow(position({3: "EA", 4: "W", 5: "F"}, mover=order[0].lower()), 3, "EA")
    for owner in order:
        assert mover(state) == owner
        act(state, state.legal_actions()[0])
    assert (mover(state), choices(state, "sow")) == (order[1], [1, 4, 5, 7])


def test_a_stone_that_goes_home_is_not_destroyed_again_until_the_next_turn():
    state = act(sow(position({12: "A", 1: "F", 5: "E"}), 12, "A"), ("home", 1))
    assert (held(state)[1], choices(state, "sow")) == ("AF", [1, 5])
    assert sow(state, 5, "E").destroyed == ("fire",)


@pytest.mark.parametrize(("taken", "next_up"), [(True, "Fire"), (False, "Water")])
def test_balance_offers_an_extra_turn(taken, next_up):
    state = sow(position({4: "A", 5: "FEW"}), 4, "A")
    assert (mover(state), choices(state, "extra turn")) == ("Fire", [True, False])
    assert mover(act(state, ("extra turn", taken))) == next_up


@pytest.mark.parametrize("bowls", [{5: "FEWA"}, {5: "FEWW"}, {5: "FEE"}, {10: "FEWA"}])
def test_only_exactly_one_of_each_in_a_bowl_just_sown_into_is_balance(bowls):
    state = sow(position({4: "A", **bowls}), 4, "A")
    assert (mover(state), state.phase) == ("Water", "sow")


def test_two_balanced_bowls_earn_one_extra_turn():
    state = act(sow(position({3: "AA", 4: "FEW", 5: "FEW", 10: "E"}), 3, "AA"), ("extra turn", True))
    assert mover(sow(state, 10, "E")) == "Water"


def test_extra_turns_chain():
    state = position({4: "A", 5: "FEW", 10: "A", 11: "FEW"})
    for bowl in (4, 10):
        assert mover(act(sow(state, bowl, "A"), ("extra turn", True))) == "Fire"


def test_going_home_neither_earns_an_extra_turn_nor_takes_one_away():
    earned = act(sow(position({12: "AA", 1: "EW", 2: "F"}), 12, "AA"), ("home", 1))
    assert (held(earned)[1], mover(earned)) == ("AEFW", "Water")
    kept = act(sow(position({12: "AA", 1: "FEW", 2: "F"}), 12, "AA"), ("home", 1))
    assert (held(kept)[1], kept.phase) == ("AEFFW", "extra turn")


def circle(state, laps):
    """A lone Earth stone goes round from bowl 1."""
    for _ in range(laps):
        for bowl in range(1, 13):
            if not state.is_finished():
                sow(state, bowl, "E")
    return state


def test_a_third_repetition_draws_only_under_the_house_rule():
    assert not circle(position({1: "E"}), 9).is_finished()
    state = position({1: "E"}, DRAWS)
    state.markers["fire"] = 4
    assert not circle(state, 2).is_finished()
    assert circle(state, 1).is_finished()
    assert (state.length(), list(state.winners())) == (25, [0, 1])


def test_a_position_with_another_score_is_no_repetition():
    state = position({1: "F"}, DRAWS)
    for bowl in [*range(1, 13)] * 4:
        sow(state, bowl, "F")
    assert (points(state), state.is_finished()) == ((4, 0), False)


def idle(state, turns):
    """The lone Earth stone moves on by one bowl a turn."""
    for _ in range(turns):
        sow(state, next(bowl for bowl, stones in held(state).items() if stones == "E"), "E")
    return state


@pytest.mark.parametrize(("fire", "water", "winners"), [(1, 0, [0]), (3, 4, [1]), (2, 2, [0, 1])])
def test_when_the_hourglass_runs_out_the_higher_score_wins(fire, water, winners):
    state = position({1: "E"}, HOURGLASS)
    state.markers = {"fire": fire, "water": water}
    assert (idle(state, 39).sand, state.is_finished()) == (1, False)
    assert (idle(state, 1).is_finished(), list(state.winners())) == (True, winners)


@pytest.mark.parametrize("sower", ["fire", "water"])
def test_any_point_refills_the_hourglass_even_on_its_last_turn(sower):
    state = idle(position({1: "E", 12: "F"}, HOURGLASS, "rules.hourglass_turns=3", mover=sower), 2)
    assert (sow(state, 12, "F").sand, state.is_finished()) == (3, False)
    assert idle(state, 1).sand == 2


def test_an_extra_turn_uses_up_sand_too():
    state = act(sow(position({4: "A", 5: "FEW", 10: "E"}, HOURGLASS), 4, "A"), ("extra turn", True))
    assert (state.sand, idle(state, 1).sand) == (39, 38)


def test_the_table_shows_the_sand_marker_only_when_the_hourglass_is_used():
    def sand(state):
        shown = (one for tray in state.scene(0).trays for one in tray.pieces)
        return [one.at.value for one in shown if one.piece.component == "sand_marker"]

    assert sand(idle(position({1: "E"}, HOURGLASS), 3)) == [37]
    assert sand(idle(position({1: "E"}), 3)) == []
    assert_conserved(new_game(GAME, HOURGLASS))


def test_the_hourglass_stops_players_who_never_vary(monkeypatch):
    monkeypatch.setattr("pnp.games.elemental_cycle.bot.NOISE", 0)
    assert {game.ending for game in outcomes(GAME, "heuristic", 4, HOURGLASS)} == {"finished"}


def test_the_quick_game_is_short_and_still_punishes_careless_play():
    """One player makes a fifth of their choices at random."""
    wins = turns = 0
    for seed in range(40):
        state, rng, careless = new_game(GAME, QUICK), Random(seed), seed % 2
        while not state.is_finished():
            guesses = state.to_move() == CHANCE or (state.to_move() == careless and rng.random() < 0.2)
            state.apply(rng.choice(state.legal_actions()) if guesses else state.heuristic(rng))
        wins += careless not in state.winners()
        turns += state.length()
    assert turns / 40 < 35
    assert interval(wins, 40)[0] > 0.6


def test_players_who_never_vary_circle_for_ever_and_the_check_only_notes_it(monkeypatch):
    monkeypatch.setattr("pnp.games.elemental_cycle.bot.NOISE", 0)
    findings, _ = check_play(bundled_game(GAME), games=1, jobs=1)
    assert {(finding.severity, finding.code) for finding in findings} == {("note", "unfinished")}


def test_random_games_all_end_after_about_112_turns_and_the_first_player_wins_half():
    games = outcomes(GAME, "random", 300)
    lengths = [game.length for game in games]
    assert {game.ending for game in games} == {"finished"}
    assert sum(lengths) / 300 == pytest.approx(112, abs=5)
    assert (covering(lengths, 5), covering(lengths, 95)) == pytest.approx((74, 159), abs=8)
    low, high = interval(sum(game.winners == (0,) for game in games), 300)
    assert low < 0.5 < high


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("bot", "games", "settings"), [("heuristic", 30, []), ("mcts:15:random", 6, ["rules.points_to_win=2"])]
)
def test_a_bot_beats_random_in_either_seat(bot, games, settings, seat):
    played = outcomes(GAME, f"random,{bot}" if seat else f"{bot},random", games, *settings)
    assert interval(sum(game.winners == (seat,) for game in played), games)[0] > 0.6


@pytest.mark.parametrize(
    "setting", ["rules.points_to_win=7", "rules.bowls_per_element=4", QUICK, DRAWS, HOURGLASS]
)
def test_a_sound_tweak_passes(setting):
    assert check_play(bundled_game(GAME, setting), quick=True)[0] == []


def test_the_score_tracks_follow_the_winning_score():
    tracks = bundled_game(GAME, "rules.points_to_win=7").components["score_tracks"].pieces
    assert [[space.value for space in track.spaces["points"]] for track in tracks] == [[*range(8)]] * 2


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("components.stones.count=5", "too-few"),
        ("components.stones.count=7", "too-many"),
        ("components.sand_marker.count=0", "too-few"),
        ("rules.hourglass_turns=41", "short-track"),
        ("components.markers.where=element == 'fire'", "too-few"),
        ("components.score_tracks.where=element == 'water'", "too-few"),
        ("components.score_tracks.spaces.points.values=0..4", "short-track"),
        ("components.score_tracks.spaces.points.values=\"0..{{ 5 if foe == 'air' else 4 }}\"", "short-track"),
        ("components.bowls.spaces.ring.values=1..11", "bad-board"),
        ("components.bowls.spaces.ring.skip=space.value in [2, 8]", "bad-board"),
        ("rules.repetitions_to_draw=1", "refused-rule"),
    ],
)
def test_a_box_that_cannot_play_is_refused(setting, code):
    findings, _ = check_play(bundled_game(GAME, setting), quick=True)
    assert code in {finding.code for finding in findings if finding.severity == "error"}


def test_the_hourglass_can_be_left_out_unless_it_is_used():
    without = "rules.hourglass_turns=0"
    assert "sand marker" not in rulebook_text(without).lower()
    assert check_play(bundled_game(GAME, without), quick=True)[0] == []
    findings, _ = check_play(bundled_game(GAME, without, HOURGLASS), quick=True)
    assert [finding.code for finding in findings] == ["refused-rule"]


def test_the_quarters_must_run_in_order():
    regions = "components.bowls.spaces.ring.regions"
    swapped = [f"{regions}.earth=space.index // 3 == 3", f"{regions}.air=space.index // 3 == 1"]
    findings, _ = check_play(bundled_game(GAME, *swapped), quick=True)
    assert ["unbroken quarters" in finding.message for finding in findings] == [True]


def rulebook_text(*settings):
    page = html_bytes(compose_rulebook(bundled_game(GAME, *settings), bundled_painter(GAME))).decode()
    return " ".join(html.unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]+>", " ", page)).split())


def test_the_rulebook_teaches_the_house_rules_that_are_on():
    text = rulebook_text(QUICK, HOURGLASS)
    assert "Put two stones in every bowl" in text
    assert "Put the sand marker on 40" in text
    assert "Leave the other" not in text


def worked_examples(*settings):
    """Each as the rulebook prints it: who sows which bowl, and the bowls before and after."""
    text = rulebook_text(*settings)
    scene = r"((?: Bowl \d+: [\w, ]+\.)+)"
    for title, sower, bowl, *scenes in re.findall(
        rf"Example: ([\w ]+?) The (Fire|Water) player sows bowl (\d+).*?Before\.{scene} After\.{scene}", text
    ):
        before, after = (
            {int(n): re.sub("[^A-Z]", "", stones) for n, stones in re.findall(r"Bowl (\d+): ([^.]+)", bowls)}
            for bowls in scenes
        )
        yield title, sower.lower(), int(bowl), before, after


@pytest.mark.parametrize("settings", [(), ("rules.bowls_per_element=4",)])
def test_the_rulebooks_examples_happen_as_pictured(settings):
    results = {}
    for title, sower, bowl, before, after in worked_examples(*settings):
        state = sow(position(before, *settings, mover=sower), bowl, before[bowl])
        if state.destroyed:
            act(state, ("home", max(after)))
        assert held(state) == {number: "".join(sorted(stones)) for number, stones in after.items()}
        results[title] = points(state), state.phase == "extra turn"
    assert results == {
        "coming home": ((1, 0), False),
        "carried past": ((0, 0), False),
        "Earth destroys Water": ((0, 0), False),
        "all in balance": ((0, 0), True),
    }
