"""Hand-written text against its steps."""

from pnp.checks.card_text import check_card_text
from pnp.spec.loader import load_game
from tests.support.worded import worded_game

AGREE = [
    ("Draw 2 cards.", "draw 2 from deck to hand"),
    ("Draw two cards.", "draw 2 from deck to hand"),
    ("Draw a card.", "draw 1 from deck to hand"),
    ("Draw.", "draw 1 from deck to hand"),
    ("Gain twenty-one coins.", "add 21 to coins"),
    ("+:coin::coin::coin:", "add 3 to coins"),
    ("Gain 3 :coin:.", "add rules.bonus to coins"),
    ("Gain {{ rules.bonus }} coins.", "add 3 to coins"),
    ("Gain 2 coins.", "add this.cost to coins"),
    ("Lose 2 wood.", "add -2 to wood"),
    ("Gain 4 wood.", "do chop"),
    ("One of you gains 5 wood.", "choose p from seats; add 5 to p.wood"),
    ("If you have 3 or more wood, gain 2 coins.", "add 2 to coins when wood > 2"),
    ("Gain 1 coin, or 3 coins if you are safe.", "add 1 to coins; add 2 to coins when safe"),
    ("Gain 2 coins for each card in your town.", "add 2 * count(town) to coins"),
    ("Name a number from 2 to 8.", "choose n from range(2, 9); add n to threat"),
    ("Pay a card's cost plus 7.", "choose c from hand; pay price(c) from coins"),
    ("Gain a m² of wood.", "add 1 to wood"),
    ("Worth 6 at the end.", ""),
]
DISAGREE = [
    ("Draw 2 cards.", "draw 3 from deck to hand", "the text says 2, but the steps say 3"),
    ("Draw TWO cards.", "draw 3 from deck to hand", "the text says 2, but the steps say 3"),
    ("Draw 2 cards.", "draw 1 from deck to hand", "the text says 2, but the steps say 1"),
    ("Draw a card.", "draw 3 from deck to hand", "the steps say 3, but the text does not"),
    ("+:coin::coin:", "add 3 to coins", "the steps say 3, but the text does not"),
    (
        "Gain two coins and draw 1.",
        "add 1 to coins; draw 2 from deck to hand",
        "the text says 2, but the steps say 1",
    ),
    ("Gain 2 coins.", "add rules.bonus to coins", "the text says 2, but the steps say 3"),
    ("Gain 3 wood.", "do chop", "the text says 3, but the steps say 4"),
    ("With 5 wood, gain 2 coins.", "add 2 to coins when wood >= 4", "the text says 5, but the steps have no"),
    (
        "Draw 2 if you have 2 wood.",
        "draw 1 from deck to hand when wood >= 2",
        "the text says 2, but the steps say 1",
    ),
    ("Gain 3 coins for each card.", "add 2 * count(town) to coins", "the text says 3"),
]


def found(folder, pairs):
    return check_card_text(worded_game(folder, [{"effect": pair[0], "does": pair[1]} for pair in pairs]))


def test_text_that_agrees_gives_no_warning(tmp_path):
    assert found(tmp_path, AGREE) == []


def test_each_disagreement_is_a_warning_about_its_card(tmp_path):
    findings = found(tmp_path, DISAGREE)
    assert [finding.piece for finding in findings] == [f"c{index}" for index in range(len(DISAGREE))]
    for finding, (text, _, message) in zip(findings, DISAGREE, strict=True):
        assert (finding.severity, finding.code) == ("warning", "text-disagrees")
        assert message in finding.message and text in finding.message


def test_a_misspelt_pair_is_an_error(tmp_path):
    file = worded_game(tmp_path, [{"does": "end turn"}]).source.file
    written = file.read_text()
    for wrong, advice in [
        ("cads.effect: does", "cards"),
        ("cards.efect: does", "effect"),
        ("cards.effect: dos", "does"),
    ]:
        file.write_text(written.replace("cards.effect: does", wrong))
        [finding] = check_card_text(load_game(file))
        assert f"did you mean '{advice}'?" in finding.message
        assert wrong in file.read_text().splitlines()[finding.where.line - 1]
