"""Which choices are clicked as one."""

import pytest

from pnp.table.table import Table
from tests.rules.language.playing import with_rules

RULES = """
zones:
  deck: {{start: cards, seen_by: nobody}}
  secret: {{seen_by: nobody}}
  row: {{}}
flow:
  - shuffle deck; draw 1 from deck to secret; draw 4 from deck to row
  - choose one from row
  - {}
score: 0
"""


@pytest.mark.parametrize(
    ("then", "actions_in_a_choice"),
    [
        ("choose other from row", 2),
        ("show secret to me; choose other from row", 1),
    ],
)
def test_a_choice_is_not_asked_for_before_the_player_has_been_shown_a_card(then, actions_in_a_choice):
    table = Table(with_rules(RULES.format(then)), ["you", "random"], seed=0)
    table.go_on(60, skip=True)
    sight = table.sight()
    _, choices = sight.joined(sight.choices(table.history.actions))
    assert {len(choice.actions) for choice in choices} == {actions_in_a_choice}
