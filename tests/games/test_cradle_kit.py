"""Cradle's printed kit: what the engine needs of it, its player aids and the rulebook's examples."""

import pytest

from pnp.checks.play import check_play
from pnp.documents.template.rulebook import compose_rulebook
from pnp.model.faces import GroupElement, TextElement
from pnp.model.findings import GameError
from pnp.rules.loading import ready_match
from pnp.spec.printer import print_options
from pnp.targets.kit import Kit
from tests.support.cradle import (
    DONE,
    MOON,
    SUN,
    SUN_FIRST,
    army,
    both,
    move,
    past_moves,
    pieces,
    pop,
    position,
    remove,
    resolve,
    to_move_phase,
)  # fmt: skip
from tests.support.engines import act, bundled_game, bundled_painter
from tests.support.rulebooks import Printed

TWEAKS = (
    "rules.starting_gold=8",
    "rules.costs={army: 2, village: 17, town: 18, city: 19, change: 16}",
    "rules.points={pawn: 21, rook: 22, knight: 23, bishop: 24, queen: 25, king: 26}",
    "rules.king_armies=7",
    "rules.first_end_check=9",
    "rules.desert_on=2",
    "rules.red_square_points=3",
)


def texts(elements):
    for element in elements:
        if isinstance(element, GroupElement):
            yield from texts(element.elements)
        elif isinstance(element, TextElement):
            yield "".join(span.text for span in element.spans)


def printed_on(component, face):
    return " | ".join(
        texts(bundled_game("cradle", *TWEAKS).components[component].pieces[0].faces[face].elements)
    )


def test_the_reference_card_follows_the_rule_values():
    card = printed_on("pop_reference", "front")
    for line in ("Pawn | Village | 17 | 21", "Rook | Town | 18 | 22", "Knight | Town | 18 | 23",
                 "Bishop | Town | 18 | 24", "Queen | City | 19 | 25", "King | City | 19 | 26",
                 "give up 7 Armies", "for another costs 16", "score 3 for each red square"):  # fmt: skip
        assert line in card


def test_the_screens_and_standees_follow_the_rule_values():
    inside = printed_on("screens", "back")
    for line in ("control. | 2 |", "controls. | 17", "Village. | 18", "Town. | 19", "other. | 16",
                 "Queen | 25", "From round 9", "deserts on a 2 or less",
                 "score 3 for each red square"):  # fmt: skip
        assert line in inside
    assert printed_on("pops", "front") == "21"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_takes_at_most_nine_sheets(tmp_path, paper):
    kit = Kit(bundled_game("cradle"), print_options(tmp_path, {"paper": paper}), bundled_painter("cradle"))
    assert len(kit.imposition.sheets) <= 9


def test_more_starting_gold_passes_the_check():
    findings, played = check_play(bundled_game("cradle", "rules.starting_gold=8"), games=5, jobs=1)
    assert (findings, played) == ([], 10)


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("components.pops.count=1", "figure pawn and class village, but each side needs 4"),
        ("components.armies.count=4", "Sun has 4 single Armies, but set-up needs 5"),
        ("components.gold.each.value=[5, 20]", "no Gold is worth 1"),
        ("components.screens.each.side=[Sun]", "'screens' with side Moon"),
        ("components.dice.faces=[1, 2, 3, 4, 5, 5]", "'dice' shows 1, 2, 3, 4, 5, 5"),
        ("components.round_track.spaces.rounds.values=1..12", "no space 13"),
        ("components.planning_boards.spaces.squares.rows=7", "differs from the map"),
        ("components.map.spaces.squares.skip={{ space.row == 4 }}", "not connected"),
        ("rules.starting_armies=33", "make it 32 at most"),
        ("rules.desert_on=6", "every Army would desert"),
    ],
)
def test_a_box_that_cannot_play_is_refused(setting, complaint):
    with pytest.raises(GameError) as refusal:
        ready_match(bundled_game("cradle", setting))
    assert complaint in " ".join(finding.message for finding in refusal.value.findings)


@pytest.fixture(scope="module")
def book():
    return " ".join(Printed(compose_rulebook(bundled_game("cradle"), bundled_painter("cradle"))).text.split())


def test_the_example_of_buying(book):
    assert "Sun has 6 Gold and an Army on C3. Sun plans a Village at B2/C3 for 4 Gold" in book
    state = position("C3", "D4", gold=(6, 0))
    assert pop("C3/D4", "pawn") not in state.legal_actions()
    assert army("B2") not in act(state, pop("B2/C3", "pawn")).legal_actions()
    assert act(state, army("C3"), army("C3")).legal_actions() == [DONE]


def test_the_example_of_a_battle(book):
    assert "rolls the two dice twice, and gets 6 and 1, then 2 and 6" in book
    assert "one Sun Army holds D4" in book
    state = past_moves(position("D4 D4 D4 D4", "D4 D4 pawn@D4/E5"))
    assert both(act(state, *[("roll", face) for face in (6, 1, 2, 6)])) == ("D4", "pawn@D4/E5")


def test_the_example_of_taking_a_town(book):
    assert "Sun has two Armies on D4 and one on E4, and Moon has two on E5" in book
    for guards, moon in (("E5 E5", ""), ("E5 E5 E5", "E5 E5 E5 bishop@D4/E5?")):
        state = act(past_moves(position("D4 D4 E4", f"{guards} bishop@D4/E5")), *SUN_FIRST, resolve("D4/E5"))
        assert both(state) == ("D4 D4 E4" + ("" if moon else " pawn@D4/E5"), moon)


def test_the_example_of_a_famine(book):
    assert "collects 3 Gold" in book
    assert "Sun removes three Armies" in book
    state = past_moves(position("B2 C2 C2 D2 D3 D3 E2"))
    act(state, ("roll", 2, 2), remove("C2"), remove("D3"), remove("E2"))
    assert (state.round, state.realm.gold(SUN)) == (2, 3)


def test_the_example_of_a_knight(book):
    assert "from black B3 into red C3, and goes on to D3" in book
    state = to_move_phase(position("B3 E3 knight@G7/H8"))
    assert move("E3", "E2", "E1") not in state.legal_actions()
    assert pieces(act(state, move("B3", "C3", "D3"), move("E3", "E2")), SUN) == "E2 D3 knight@G7/H8"


def test_the_example_of_scoring(book):
    assert f"Moon scores {position('', 'queen@A1 bishop@B1 pawn@C1 knight@D1?').realm.score(MOON)}." in book
