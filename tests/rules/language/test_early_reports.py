"""Mistakes are reported at their own line, and without playing if they are in the set-up."""

import pytest

from pnp.checks.play import check_play
from tests.rules.language.playing import mistakes, with_rules


@pytest.mark.parametrize(
    "wrong", ["add 1 to glod", "ad 1 to gold", "add (1 to gold", "if gold: add 1 to glod"]
)
@pytest.mark.parametrize("gap", [";", "\n"])
def test_a_mistake_in_a_folded_block_is_reported_at_its_own_line(wrong, gap):
    flow = f"flow: >\n\n  add 1 to gold; add 1\n  to gold{gap}\n  {wrong};\n  add 1 to gold\nscore: gold"
    assert [line for line, *_ in mistakes(f"counters: {{gold: 0}}\n{flow}")] == [6 + gap.count("\n")]


@pytest.mark.parametrize("first", ["set gold to 1", "shuffle deck; draw 1 from deck to row"])
def test_a_fault_in_the_set_up_is_found_without_games(first):
    zones = "zones: {deck: {start: cards, seen_by: nobody}, row: {}}\ncounters: {gold: 0}"
    flow = f"flow:\n  - {first}\n  - set found to lookup(cards, name='Nobody')\nscore: gold if found else 0"
    findings, played = check_play(with_rules(f"{zones}\n{flow}"), games=0)
    [error] = [one for one in findings if one.severity == "error"]
    assert (error.where.line, "Nobody" in error.message, played) == (5, True, 0)
