"""Rows that agree on an element share it, which must hide no problem and no difference."""

from tests.support.projects import errors, game

DECK = """
    components:
      cards:
        kind: card
        size: poker
        count: "{{ qty }}"
        rows: ROWS
        front:
          elements:
            label: {type: text, text: "{{ text }}", font: "{{ face }}"}
"""


def test_only_rows_that_print_alike_share_an_element(tmp_path):
    rows = ", ".join(f"{{text: '{text}', qty: 1, face: FiraGO}}" for text in ("7", "007", "7"))
    pieces = game(tmp_path, DECK.replace("ROWS", f"[{rows}]")).components["cards"].pieces
    first, second, third = (piece.faces["front"].elements[0] for piece in pieces)
    assert first is third
    assert second.spans[0].text == "007"


def test_a_problem_is_reported_though_a_row_that_is_set_aside_had_it_first(tmp_path):
    rows = "[{name: a, text: x, qty: 0, face: no.ttf}, {name: b, text: x, qty: 1, face: no.ttf}]"
    [(_, message)] = errors(tmp_path, DECK.replace("ROWS", rows))
    assert "cards 'b'" in message and "no.ttf" in message
