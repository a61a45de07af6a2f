"""The filter `english`, read from the cards that it is printed on."""

import random
import re

import pytest

from pnp.model.findings import GameError
from tests.support.projects import errors, texts
from tests.support.worded import worded_game
from tools.examples import DOCS

WORDS = {
    "": "",
    "add 1 to coins; add 2 to wood; add 1 to vp": "Gain 1 coin, 2 wood and 1 VP.",
    "add rules.bonus + 1 to coins": "Gain 4 coins.",
    "add this.cost to coins": "Gain 2 coins.",
    "add 1 to threat; pay 2 from threat": "Add 1 to the threat. Remove 2 from the threat.",
    "add 1 to buys": "Gain 1 buy.",
    "add wood to coins": "Add your wood to your coins.",
    'add 2 * count(town, name="Farm") to coins': "Gain 2 coins for each Farm in your town.",
    "add count(foe.town, cost=0) to wood": "Gain 1 wood for each card whose cost is 0 in your foe's town.",
    "pay 1 from foe.coins": "Your foe pays 1 coin.",
    "choose n from 1..coins": "Choose a number from 1 to your coins.",
    'each p in lowest(seats, "coins"): add 1 to p.wood': "Each player with the lowest coins gains 1 wood.",
    "add 1 to wood when hand is empty": "If your hand is empty, gain 1 wood.",
    "set safe to true": "Become safe.",
    "set next to me": "Take the next turn.",
    "roll die as pips; add pips to coins when pips is odd": (
        "Roll a die. If the result is odd, add the result to your coins."
    ),
    "choose c from hand; move c from hand to discard": "Choose a card from your hand. Discard it.",
    "choose c from town where c.cost <= coins; move c from town to box": (
        "Choose a card from your town whose cost is at most your coins. Return it to the box."
    ),
    "choose victim from foe.town; add 3 to victim.damage": (
        "Choose a card from your foe's town as the victim. Add 3 damage to the victim."
    ),
    "choose c from hand; pay price(c) from coins": (
        "Choose a card from your hand. Pay coins equal to the price of it."
    ),
    "choose t from rivals where not t.safe; swap hand with t.hand": (
        "Choose another player who is not safe. Swap your hand with that player's hand."
    ),
    "choose t from rivals; draw 1 from t.hand to hand": (
        "Choose another player. Move 1 card at random from that player's hand to your hand."
    ),
    "each p in rivals: choose c from p.hand by p; move c from p.hand to discard": (
        "Each other player chooses a card from their hand and discards it."
    ),
    "each p in rivals where p.coins > 1: pay 1 from p.coins; add 1 to coins": (
        "For each other player who has more than 1 coin, that player pays 1 coin, then you gain 1 coin."
    ),
    "choose n from range(1, 4); add n to wood": "Choose a number from 1 to 3. Add that number to your wood.",
    "choose s from land where not s.pile; take 1 of stones to s.pile": (
        "Choose a space that is empty. Put a stone on it."
    ),
    "if count(hand) < 3 and not (safe or wood): draw 2 from deck to hand\nelse: shuffle deck": (
        "If there are fewer than 3 cards in your hand and you are not safe and you have no wood, "
        "draw 2 cards. Otherwise, shuffle the deck."
    ),
    "draw 1 from deck under discard": "Deal 1 card from the deck under the discard pile.",
    "move all from hand to discard": "Discard your hand.",
    "show hand to all; eliminate foe; end game": "Show your hand to everyone. Your foe is out. End the game.",
    "choose t from targets; eliminate t when t.best > best and rich": (
        "Choose another player who is not safe. If the highest cost of the cards in that player's hand "
        "is more than the highest cost of the cards in your hand and (you have any coins or you have any "
        "wood), that player is out."
    ),
    "choose a from hand; choose b from town; move a from hand to town; move b from town to hand": (
        "Choose a card from your hand. Choose a card from your town. Move the first card to your town. "
        "Move the second card to your hand."
    ),
    "add endless to threat": "Add the endless plus 1 to the threat.",
    "each n in range(3): add 1 to wood": "Three times, gain 1 wood.",
    "do sell": "Pay 2 wood. Gain 1 coin. Add 1 to the threat.",
    "do again": "Take the again action.",
    "offer chop or rest": "Choose one: chop (gain 4 wood) or rest (put your feet *up* for 3 hours).",
    'add 1 to coins say "Rob the bank!"; add 1 to threat say "nothing"': "Rob the bank!",
    "add (wood | abs) to threat": "Add wood | abs to the threat.",
    "add 1 to coins; for foe: add 2 to wood": "Gain 1 coin. Your foe gains 2 wood.",
    "for foe: add 2 to wood\nadd 1 to coins": "Your foe gains 2 wood. Gain 1 coin.",
    "for foe: each p in rivals: pay 1 from p.coins": "Each player other than your foe pays 1 coin.",
    "add 2 * endless to threat": "Add 2 times (the endless plus 1) to the threat.",
    "add min(coins, 3) * 2 to threat": "Add (the lower of your coins and 3) times 2 to the threat.",
    "set coins to min(wood, 3); set wood to 0": (
        "Set your coins to the lower of your wood and 3. Set your wood to 0."
    ),
    "end turn when safe and not (wood > 0 and coins > 2)": (
        "If you are safe and (you have no wood or you have at most 2 coins), end your turn."
    ),
    "end turn when safe or 1 < wood < 4": (
        "If you are safe or (you have more than 1 wood and you have less than 4 wood), end your turn."
    ),
    "roll die as a; roll die as b; roll die as c; add a to wood; end turn when c in 4..6": (
        "Roll a die. Roll a die. Roll a die. Add the first result to your wood. If the third result is "
        "from 4 to 6, end your turn."
    ),
    "choose a from hand; choose b from town where b.cost > a.cost": (
        "Choose a card from your hand. Choose a card from your town whose cost is more than the cost of "
        "the chosen card."
    ),
    "draw 1 from discard to hand": "Move 1 card at random from the discard pile to your hand.",
    "choose c from hand; move c from hand under discard": (
        "Choose a card from your hand. Move it under the discard pile."
    ),
    "if wood: end turn when safe\nelse: add 2 to vp": (
        "If you have any wood, if you are safe, end your turn. Otherwise (if you have no wood), gain 2 VP."
    ),
    "if wood: add 1 to vp\nelse if safe: add 2 to vp\nelse: add 3 to vp": (
        "If you have any wood, gain 1 VP. Otherwise, if you are safe, gain 2 VP. Otherwise, gain 3 VP."
    ),
}
_TABLE = (
    (DOCS / "guides/generate-card-text.md")
    .read_text("utf-8")
    .partition("| Steps | Words |")[2]
    .partition("\n\n")[0]
)
WORDS |= dict(re.findall(r"(?m)^\| `(.*)` \| (.*) \|$", _TABLE))


def printed(folder, cells):
    pieces = worded_game(folder, [{"does": cell} for cell in cells]).components["cards"].pieces
    return ["".join(texts(piece.faces["front"])) for piece in pieces]


def test_steps_in_words(tmp_path):
    assert "Each player draws 1 card." in WORDS.values()
    assert dict(zip(WORDS, printed(tmp_path, WORDS), strict=True)) == WORDS


def test_no_number_or_condition_is_left_out(tmp_path):
    rng = random.Random(1)
    tests = [
        "wood > {}",
        "count(hand) == {}",
        "exists(town, cost={})",
        "not (threat < {} or safe)",
        "round != {}",
    ]
    steps = ["add {} to coins", "pay {} from foe.wood", "draw {} from deck to town", "set threat to {}"]
    heads = ["", "if TEST: ", "while TEST: ", "each p in seats where TEST: ", "for foe: "]
    cells = []
    for _ in range(80):
        body = [rng.choice(steps) + rng.choice(["", " when TEST"]) for _ in range(rng.randint(1, 3))]
        cell = re.sub("TEST", lambda _: rng.choice(tests), rng.choice(heads) + "; ".join(body))
        cells.append(cell.format(*rng.sample(range(10, 100), 8)))
    for cell, words in zip(cells, printed(tmp_path, cells), strict=True):
        assert sorted(re.findall(r"\d+", words)) == sorted(re.findall(r"\d+", cell)), (cell, words)


def test_steps_that_cannot_be_read_are_an_error_at_their_row(tmp_path):
    with pytest.raises(GameError) as caught:
        printed(tmp_path, ["ad 1 to coins"])
    assert "did you mean 'add'" in caught.value.findings[0].message
    assert "c0" in caught.value.findings[0].message


def test_a_game_without_rules_is_told_what_the_filter_needs(tmp_path):
    card = "{kind: card, front: {elements: {t: {type: text, text: \"{{ 'end turn' | english }}\"}}}}"
    [(line, message)] = errors(tmp_path, f"components:\n  cards: {card}\n")
    assert line == 3 and "`play`" in message


def test_any_steps_that_can_be_read_can_be_worded(tmp_path):
    """Even nonsense, which the compiler reports, must not stop the cards from being drawn."""
    rng = random.Random(2)
    blanks = [
        *(
            "1",
            "-2",
            "none",
            '""',
            "me",
            "hand",
            "hand[0]",
            "hand[1:]",
            "foe.left",
            "land.fields",
            "x.pile",
            "this",
        ),
        *(
            "rules",
            "rules.nothing",
            "[]",
            "[me] + rivals",
            "range()",
            "count()",
            "find(hand)",
            "price()",
            "endless",
        ),
        *(
            "1 / 0",
            "x if y",
            "a < b < c",
            "not safe",
            "x in [1, 2]",
            "x is odd",
            "{1: 2}",
            "sum(column(x, 1))",
        ),
    ]
    sentences = [
        *(
            "set wood to _",
            "add _ to x.damage",
            "pay _ from coins",
            "take _ of _ to _",
            "move _ from _ under _",
        ),
        *(
            "draw _ from _ to _",
            "show _ to _",
            "swap _ with _",
            "roll _ as r",
            "eliminate _",
            "shuffle _ when _",
        ),
        *(
            "choose c from _ where _ by _",
            "offer chop or rest by _",
            "each p in _ where _: end turn",
            "for _: do sell",
        ),
    ]
    cells = [re.sub("_", lambda _: f"({rng.choice(blanks)})", sentence) for sentence in sentences * 12]
    assert all(words[0].upper() == words[0] and words.endswith(".") for words in printed(tmp_path, cells))
