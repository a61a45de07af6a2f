"""Cards are made as the services' own decks, at the sizes and in the numbers that they publish."""

from collections import Counter

import pytest

from tests.support.exports import entries, exported, image, told


def cards(size, more=""):
    return f"components:\n  a: {{kind: card, size: {size}{more}}}\n"


@pytest.mark.parametrize(
    ("service", "size", "product", "pixels"),
    [
        ("thegamecrafter", "domino", "DominoDeck", (600, 1125)),
        ("thegamecrafter", "[3.5in, 2in]", "BusinessDeck", (675, 1125)),
        ("thegamecrafter", "70", "EuroSquareDeck", (900, 900)),
        ("thegamecrafter", "[56, 87]", "USGameDeck", (750, 1125)),
        ("thegamecrafter", "[52, 87]", "MintTinDeck", (750, 1125)),
        ("makeplayingcards", "mini-american", "MiniAmerican", (555, 816)),
        ("makeplayingcards", "[44, 67]", "MiniEuropean", (591, 864)),
        ("makeplayingcards", "domino", "Domino", (597, 1122)),
        ("makeplayingcards", "micro", "Micro", (447, 597)),
        ("makeplayingcards", "small-square", "Square64", (822, 822)),
    ],
)
def test_a_published_size_is_its_own_deck(here, service, size, product, pixels):
    written = exported(here, cards(size), service)
    [row] = entries(written.folder)
    assert (row["product"], image(written, row["front"]).size, written.findings) == (product, pixels, ())


def test_mini_euro_is_a_millimetre_longer_than_the_mini_european_deck(here):
    [message] = told(exported(here, cards("mini-euro"), "makeplayingcards"), "size-differs")
    assert "MiniEuropean is 44 x 67 mm (+0.0 mm across, -1.0 mm down)" in message


def test_a_products_caution_is_a_warning(here):
    [message] = told(exported(here, cards("[3in, 3.5in]"), "thegamecrafter"), "product-caution")
    assert "DividerDeck" in message


@pytest.mark.parametrize(
    ("size", "made"), [("[25, 80]", "a chipboard punchout"), ("4in", "SmallSquareBoard")]
)
def test_a_card_that_is_not_made_as_a_deck_is_warned_of(here, size, made):
    [message] = told(exported(here, cards(size), "thegamecrafter"), "card-not-a-deck")
    assert made in message
    chosen = cards(size, ", product: {thegamecrafter: CustomSmallCardstock}")
    assert not told(exported(here, chosen, "thegamecrafter"), "card-not-a-deck")


@pytest.mark.parametrize(("count", "decks"), [(160, {"a": 160}), (161, {"a-1": 81, "a-2": 80})])
def test_a_deck_with_too_many_cards_is_divided(here, count, decks):
    written = exported(here, cards("tarot", f", count: {count}"), "makeplayingcards")
    for side in ("front", "back"):
        assert Counter(name.split("/")[0] for name in written.files if f"/{side}/" in name) == decks
    assert [int(row["quantity"]) for row in entries(written.folder)] == list(decks.values())
    assert len(told(written, "too-many-cards")) == len(decks) - 1
