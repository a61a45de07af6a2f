"""Flowing layout and rich text in every output, and the ready-made layouts that use them."""

import pytest

import pnp
from pnp.checks.print_faults import check_print
from pnp.draw.painter import Painter
from pnp.model.fingerprint import fingerprint
from tests.support import cards
from tests.support.formats import Card, pdf_pixels
from tests.support.painting import Print
from tests.support.projects import spec

FEATURES = {
    "stack": "s: {type: stack, box: trim, fill: navy, padding: 4, gap: 1, elements: "
    "{i: {type: icon, icon: fire, color: gold}, t: {type: text, text: Two lines of a text, color: white}}}",
    "avoid": "b: {type: circle, at: [32, 28], size: 14, fill: gold}, "
    f"t: {{type: text, text: '{cards.LONG}', font_size: 8, avoid: b, hyphenate: true, align: justify}}",
    "rich": "t: {type: text, markup: rich, tabs: [100% right dots], "
    "text: '# A<sup>2</sup><br>- <u>one</u><tab><color=red>1<br>---<br><size=16><s>gone'}",
    "curved": "t: {type: text, text: Round the top, along: top, font_size: 14, color: gold, outline: navy}",
    "table": "t: {type: table, header: [A, B], rows: [[1, 2], [3, 4]], header_fill: navy, stripe: wheat}",
    "pips": "p: {type: pips, text: 10GG, pip_size: 9, symbols: {G: {icon: leaf, fill: green}}}",
}


@pytest.mark.parametrize("feature", FEATURES)
def test_every_format_agrees(tmp_path, feature):
    layout = f"elements: {{{FEATURES[feature]}}}"
    card, low = Card(tmp_path, layout), Card(tmp_path, layout, ink="low")
    assert card.codes == [] and card.pdf.ink > 0.005
    assert card.pdf.unlike(card.png) < 0.002 and card.pdf.unlike(card.svg, by=48) < 0.005
    assert card.pdf.unlike(pdf_pixels(card.pdfx_file), by=90) < 0.005
    assert low.words == card.words and low.pdf.ink < min(card.pdf.ink * 1.5, 0.1)


READY_MADE = {
    "trading-card": "heading: Scout, subheading: Hero, cost: 2G, badge: 3, symbol: owl, "
    "abilities: ':sword: Hit **hard**.;Run.', quote: Hush",
    "ability-card": 'heading: Scout, cost: 2, badge: 0, symbol: owl, abilities: "Hit.\\n:move: Run."',
    "playing-card": "rank: 10, suit: Hearts",
    "player-aid": "heading: Scout, body: '1. Draw', entries: [[Gem, 1]]",
    "score-pad": "heading: Scout, entries: [Gems, Roads], seats: 2",
}


def ready_made(folder, name, size, parts):
    body = f"components: {{c: {{kind: card, size: {size}, front: {{extends: {name}, let: {{{parts}}}}}}}}}"
    game = pnp.load(spec(folder, body))
    assert [*game.findings, *check_print(game, Painter(), quick=False)] == []
    return game.components["c"].pieces[0]


@pytest.mark.parametrize("name", READY_MADE)
@pytest.mark.parametrize("size", ["mini", "tarot", "poker landscape"])
def test_a_ready_made_layout_suits_any_card(tmp_path, name, size):
    ready_made(tmp_path, name, size, "accent: ''")
    words = Print(ready_made(tmp_path, name, size, READY_MADE[name] + ", accent: gold").faces["front"]).words
    assert ("10" if name == "playing-card" else "Scout") in words and "*" not in words and ":" not in words


@pytest.mark.parametrize("rank", [2, 4, 6, 8, 10, "K"])
def test_a_playing_card_looks_the_same_upside_down(tmp_path, rank):
    face = ready_made(tmp_path, "playing-card", [64, 88], f"rank: {rank}, suit: diamond").faces["front"]
    pixels = Print(face).pixels
    assert (abs(pixels - pixels[::-1, ::-1]).max(axis=2) > 150).mean() < 0.002
    assert sum(each.name.endswith(".pip") for each in face.elements) == (0 if rank == "K" else rank)


@pytest.mark.parametrize("parts", ["rank: queen, suit: H", "rank: q, suit: ♥️", "rank: Q, suit: Hearts"])
def test_a_playing_card_is_named_in_the_usual_ways(tmp_path, parts):
    typed, plain = (ready_made(tmp_path, "playing-card", "poker", p) for p in (parts, "rank: Q, suit: heart"))
    assert fingerprint(typed) == fingerprint(plain)


def test_a_joker_is_not_a_jack(tmp_path):
    joker = ready_made(tmp_path, "playing-card", "poker", "rank: Joker, suit: ''").faces["front"]
    assert "Joker" in Print(joker).words and "knight" not in repr(joker)


@pytest.mark.parametrize("size", ["poker landscape", [70, 70]])
def test_the_halves_of_a_court_card_stay_apart(tmp_path, size):
    pixels = Print(ready_made(tmp_path, "playing-card", size, "rank: K, suit: club").faces["front"]).pixels
    y, x = (length // 2 for length in pixels.shape[:2])
    assert pixels[y - 15 : y - 5, x - 50 : x + 50].min() > 200


@pytest.mark.parametrize("name", ["trading-card", "ability-card"])
def test_a_card_of_abilities_prints_a_body_as_typed(tmp_path, name):
    face = ready_made(tmp_path, name, "poker", "abilities: Run., body: 'Hit; then hide.'").faces["front"]
    assert "Run." in Print(face).words and "Hit; then hide." in Print(face).words


@pytest.mark.parametrize(("line", "beside"), [(":coin: Buy", 1), (":coin::coin: Buy", 0), (":coin:: Buy", 0)])
def test_an_icon_in_a_price_stays_in_the_text(tmp_path, line, beside):
    face = ready_made(tmp_path, "ability-card", "poker", f"abilities: '{line}'").faces["front"]
    assert repr(face).count(".sign'") == beside


def test_a_score_pad_takes_its_rows_from_one_cell(tmp_path):
    cell, listed = (ready_made(tmp_path, "score-pad", "poker", f"entries: {e}") for e in ("A; B", "[A, B]"))
    assert fingerprint(cell) == fingerprint(listed)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("trading-card", "f4c9354ecbf89ea873de8154836e0606"),
        ("ability-card", "bc9d55c9627bdf83beef184588deafda"),
        ("playing-card", "016b6dc85e6f494ea19cd61ae5091bb2"),
        ("player-aid", "4bff9dc108b9f894ff8027b8bd9f1ad3"),
        ("score-pad", "866e78feb2aeb3520f3246dac1ad478c"),
    ],
)
def test_the_ready_made_layouts_never_change(tmp_path, name, expected):
    """Users' print records hold these fingerprints."""
    assert fingerprint(ready_made(tmp_path, name, "poker", READY_MADE[name])) == expected
