"""When people who share a screen have to hand it over."""

import pytest

from pnp.table.table import Table
from tests.rules.language.playing import with_rules

RULES = """
zones:
  deck: {{start: cards, seen_by: nobody}}
  hand: {{per: player, seen_by: {hands}}}
  aside: {{seen_by: nobody}}
flow:
  - shuffle deck; draw 1 from deck to aside
  - turns:
      - draw 2 from deck to hand
      - {step}
      - choose card from hand where card in hand
      - end game when turn > 2
score: 0
"""


@pytest.mark.parametrize(
    ("hands", "step", "hands_over"),
    [
        ("all", "choose n from 1..2", False),
        ("all", "show aside to all", False),
        ("owner", "choose n from 1..2", True),
        ("all", "show aside to me", True),
        ("all", "choose n from 1..2 secretly", True),
        ("all", "roll d6 as n secretly", True),
        ("all", "together: choose n from 1..2", True),
    ],
)
def test_the_screen_is_handed_over_only_if_seats_can_know_different_things(hands, step, hands_over):
    table, phases = Table(with_rules(RULES.format(hands=hands, step=step)), ["you", "you"], seed=0), set()
    while table.phase != "over":
        phases.add(table.phase)
        table.sit()
        table.go_on(60, skip=True)
        if table.phase == "choose":
            assert table.viewer == table.history.mover
            table.choose(table.sight().choices(table.history.actions)[0])
    assert ("handover" in phases, table.history.fault) == (hands_over, None)
