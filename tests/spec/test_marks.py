"""Shorthand, stars, pips and a piece's numbers."""

import pytest
from pytest import approx

from pnp.model.faces import Asset, Span
from pnp.model.findings import GameError
from pnp.model.fingerprint import fingerprint
from pnp.pipeline.selection import Selection, selected
from pnp.spec.elements.markup import spans_of
from tests.support.cards import Card
from tests.support.painting import BLUE, RED
from tests.support.projects import game, texts

MARKS = {mark: Span(f"[{mark}]") for mark in ("ATK", "AP", "G", "T", "L1", "$", "火", "É", "%n")}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("ATKINS gains 1 ATK", "ATKINS gains 1 [ATK]"),
        ("TRAP: lose 1 AP", "TRAP: lose 1 [AP]"),
        ("2AP, (AP) AP/ATK l'ATK ATK's", "2[AP], ([AP]) [AP]/[ATK] l'[ATK] [ATK]'s"),
        ("10GG or GGX or EGG", "10[G][G] or GGX or EGG"),
        ("One%nTwo%nAP", "One[%n]Two[%n][AP]"),
        ("DON'T", "DON'T"),
        ("Gain 3 APs, 2xATK or xG", "Gain 3 [AP]s, 2x[ATK] or x[G]"),
        ("L1 L10", "[L1] L10"),
        ("a$b 火の玉 APを", "a[$]b [火]の玉 [AP]を"),
        ("ÉPÉE É APÉRO AP\u0301", "ÉPÉE [É] APÉRO AP\u0301"),
    ],
)
def test_marks_of_letters_match_whole_words(text, printed):
    assert "".join(span.text for span in spans_of(text, MARKS)) == printed


def starred(text):
    doubts = []
    spans = spans_of(text, {}, icons=lambda name: Asset(name, None), doubts=doubts)
    shown = [getattr(s, "text", "@") for s in spans]
    tags = ["b" * getattr(s, "bold", 0) + "i" * getattr(s, "italic", 0) for s in spans]
    return "".join(f"<{tag}:{own}>" if tag else own for own, tag in zip(shown, tags, strict=True)), bool(
        doubts
    )


@pytest.mark.parametrize(
    "text",
    ["Power */*", "Power 1+*/1+*", "Roll 2*X and 3*Y", "Costs (4*) or 5*.", "*+1/*+1", "2*3*4", "2*X*3",
     "**/**", "*+*", "2*(X+1) or 3*(Y)", "a 4* or 5* hero", "*/2 and 3/*"],
)  # fmt: skip
def test_stars_that_emphasise_no_word_are_printed(text):
    assert starred(text) == (text, False)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("**+1** *(once)* *3+*", "<b:+1> <i:(once)> <i:3+>"),
        ("**Pay:**2 **+** ***all***", "<b:Pay:>2 <b:+> <bi:all>"),
        ("*Scout*s, 2*nd* and *:fire: now*", "<i:Scout>s, 2<i:nd> and @<i: now>"),
        ("これは*重要*です", "これは<i:重要>です"),
        ("*/* is *weak*", "*/* is <i:weak>"),
    ],
)
def test_emphasis_is_kept(text, printed):
    assert starred(text) == (printed, False)


def test_doubtful_stars_are_warned_of_on_each_row(tmp_path):
    rows = "rows: [{n: A, t: X*Y and Z*W}, {n: B, t: X*Y and Z*W}, {n: C, t: 2*X and 3*Y}]"
    found = Card(tmp_path, "t: {type: text, text: '{{ t }}', markup: true}", rows).findings
    assert [(each.code, each.piece) for each in found] == [("doubtful-stars", "A"), ("doubtful-stars", "B")]


def test_a_cost_becomes_pips(tmp_path):
    layout = (
        "c: {type: pips, text: '10GG {x/y}', box: [5, 5, 50, 8], pip_size: 8, gap: 1, symbols: {x/y: blue}}"
    )
    card = Card(tmp_path, layout, top="shorthand: {G: {icon: leaf, color: red}}")
    assert card.reach(RED) == approx([14, 5, 31, 13], abs=0.15)
    assert card.reach(BLUE) == approx([32, 5, 40, 13], abs=0.15)
    assert card.words.split() == ["10", "x/y"] and card.codes == []


def test_pips_shrink_to_their_box_and_then_are_an_error(tmp_path):
    layout = "c: {type: pips, text: %s, box: [5, 5, 20, 8], fill: red, align: right}"
    assert Card(tmp_path, layout % "AB").reach(RED)[::2] == approx([14.6, 25], abs=0.15)
    assert Card(tmp_path, layout % "ABCDE").reach(RED)[::2] == approx([5, 25], abs=0.15)
    with pytest.raises(GameError, match="9 pips need"):
        Card(tmp_path, layout % "ABCDEFGHI")


@pytest.mark.parametrize(
    ("keys", "code", "advice"),
    [
        ("text: '1', pip_size: 2", "small-text", "; raise pip_size"),
        ("text: '{tap}'", "small-text", "shorten it, or raise pip_size"),
        ("text: '{immediately}'", "text-overflow", "an icon in `symbols`"),
        ("text: A, symbols: {A: {fill: white, color: ivory}}", "low-contrast", "the pip's fill"),
    ],
)
def test_advice_about_a_pip_names_only_its_own_keys(tmp_path, keys, code, advice):
    card = Card(tmp_path, f"c: {{type: pips, {keys}}}")
    (message,) = (finding.message for finding in card.findings if finding.code == code)
    assert advice in message and "font_size" not in message


ROWS = "rows: [{name: A, n: 2}, {name: B, n: 0}, {name: C, n: 1}]\ncount: '{{ n }}'"


def test_each_copy_knows_its_numbers(tmp_path):
    names = "/".join(
        f"{{{{ this.{n} }}}}" for n in ("number", "total", "copy", "copies", "serial", "serial_total")
    )
    card = Card(tmp_path, f"t: {{type: text, text: '{names}'}}", ROWS, index=1)
    printed = [(piece.key, piece.count, *texts(piece.faces["front"])) for piece in card.game.printed_pieces()]
    assert printed == [("A", 1, "1/2/1/2/1/3"), ("A #2", 1, "1/2/2/2/2/3"), ("C", 1, "2/2/1/1/3/3")]
    assert card.words == "1/2/2/2/2/3"
    assert [piece.key for piece in selected(card.game, Selection(["c:A"]))] == ["A", "A #2"]


def test_numbers_change_only_the_pieces_that_print_them(tmp_path):
    layout = (
        "t: {type: text, text: '{{ name }}'}\nn: {type: text, when: name == 'C', text: '{{ this.serial }}'}"
    )
    before, after = (
        {piece.key: fingerprint(piece) for piece in Card(tmp_path, layout, rows).pieces}
        for rows in (ROWS, ROWS.replace("[", "[{name: Z, n: 3}, "))
    )
    assert before.keys() == {"A", "B", "C"} and before["A"] == after["A"] and before["C"] != after["C"]


def test_a_grid_has_uneven_columns_and_rows(tmp_path):
    grid = "{type: grid, box: trim, columns: 3, column_widths: [30, 1x], row_heights: [1x, 3x]"
    grid += ", corners: {size: 2}"
    keys = (
        f"spaces: {grid}, layout: {{background: \"{{{{ 'red' if space.label == 'B2' else 'white' }}}}\"}}}}"
    )
    card = Card(tmp_path, "s: {type: spaces}", keys)
    assert card.reach(RED) == approx([30, 15, 45, 60], abs=0.15)
    assert [(c.x, c.y) for c in card.pieces[0].spaces["spaces"].corners] == [(30, 15), (45, 15)]
    with pytest.raises(GameError, match="need 70 mm or more"):
        game(
            tmp_path,
            "components: {b: {kind: board, size: 60, "
            "spaces: {type: grid, box: trim, rows: 1, column_widths: [40, 30]}}}",
        )
