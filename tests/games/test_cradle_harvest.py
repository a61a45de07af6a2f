"""Cradle's house variant, the last harvest: red squares with Armies on them score."""

from random import Random

import pytest

from pnp.documents.template.rulebook import compose_rulebook
from pnp.games.cradle.scene import CradleOnTable
from pnp.spec.loader import load_game
from tests.support.cradle import (
    DONE,
    MOON,
    army,
    move,
    past_moves,
    position,
    remove,
    to_move_phase,
)  # fmt: skip
from tests.support.engines import ROOT, act, bundled_painter
from tests.support.rulebooks import Printed

HARVEST = "rules.red_square_points=1"
LAST_ROUND = "rules.first_end_check=1"


@pytest.mark.parametrize(
    ("sun", "score"),
    [
        ("A1 C1", 2),
        ("A1 A1 A1", 1),
        ("B1", 0),
        ("bishop@A1/B2", 4),
        ("A1 pawn@A1/B2?", 1),
        ("A1 queen@D4/E5", 6),
    ],
)
def test_each_red_square_with_an_army_scores_once(sun, score):
    assert position(sun, "H8", HARVEST).scores() == [score, 1]


@pytest.mark.parametrize(("points", "winners"), [(0, [0, 1]), (1, [0])])
def test_red_squares_decide_between_equal_pops(points, winners):
    state = position("A1 C1 king@A3/B4", "H8 H7 king@G5/H6", f"rules.red_square_points={points}")
    assert state.winners() == winners


def test_a_square_that_is_given_up_in_a_famine_does_not_score():
    state = act(past_moves(position("A1 C1 B1", "", HARVEST)), ("roll", 1, 1), remove("C1"))
    assert state.scores() == [1, 0]


@pytest.mark.parametrize(
    ("settings", "order"),
    [((HARVEST, LAST_ROUND), army("B1")), ((LAST_ROUND,), DONE)],
)
def test_the_bot_spends_spare_gold_on_red_squares_only_if_they_score(settings, order):
    assert position("B1", "", *settings, gold=(1, 0)).heuristic(Random(0)) == order


def test_the_bot_leaves_a_black_square_for_a_red_one_only_if_the_game_may_end():
    def choice(*settings):
        return to_move_phase(position("H1 A1", "H2 F1 G2", *settings)).heuristic(Random(0))

    assert choice(HARVEST, LAST_ROUND) in (move("H1", "G1"), move("H1", "H2"))
    assert choice(HARVEST) == choice(LAST_ROUND) != choice(HARVEST, LAST_ROUND)


@pytest.mark.parametrize(("points", "shown"), [(0, None), (1, 2)])
def test_the_table_counts_red_squares_if_they_score(points, shown):
    state = position("A1 C1 B1", "", f"rules.red_square_points={points}")
    state.__class__ = CradleOnTable
    suns = next(tray for tray in state.scene(None).trays if tray.facts)
    assert dict(suns.facts).get("Red squares") == shown


def test_the_variants_book_teaches_it_as_the_rule():
    game = load_game(ROOT / "components" / "cradle.yaml", variant="harvest")
    book = " ".join(Printed(compose_rulebook(game, bundled_painter("cradle"))).text.split())
    moon = position("", "A1 C1 E1 G1 B2 queen@A5 bishop@B5 pawn@C5 knight@D5?", HARVEST).realm.score(MOON)
    assert f"five red squares, which add 5. Moon scores {moon}." in book
    assert "Optional" not in book
