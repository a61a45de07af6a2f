"""Blocks, and how a game ends."""

import pytest

from tests.rules.language.playing import begin, counter, match_of, mistakes, options, pick

ORDER = "counters: {order: {}}\nactions: {note: set order to order * 10 + me.seat}\n"


@pytest.mark.parametrize(
    ("flow", "order"),
    [
        ("turns: do note; end game when turn == 4", 1231),
        ("set next to me.right; turns: do note; end game when turn == 3", 312),
        ("turns: do note; set next to me when turn == 2; end game when turn == 4", 1223),
        (
            "turns: do note; set next to me.left; eliminate me.left when turn == 1; end game when turn == 3",
            131,
        ),
        ("rounds: do note; end game when round == 3; turns: do note; end round when turn is even", 1121311),
        ("phase a: turns: do note; end a when turn == 2\ndo note", 121),
        ("turns: do note; eliminate me\ndo note", 1231),
        ("turns: do note; end game when turn > 3; phase bids: turns: do note; end bids when turn >= 3", 1232),
        ("for me.right: do note; for me.right: do note\ndo note", 321),
        ("phase a: for me.left: end a\ndo note", 1),
        ("each p in seats: do note", 111),
    ],
)
def test_who_me_is(flow, order):
    text = "".join(f"\n  {line}" for line in flow.splitlines())
    assert counter(begin(f"{ORDER}flow: |{text}", players=3), "order") == order


@pytest.mark.parametrize(
    ("flow", "unit", "length"),
    [
        ("turns: end game when turn == 5", "turns", 5),
        ("rounds: turns: end game when turn == 5; end round when turn is even", "rounds", 3),
        ("end game", "turns", 0),
    ],
)
def test_length_is_the_rounds_begun_or_else_the_turns(flow, unit, length):
    state = begin(f"flow: '{flow}'")
    assert (state.length_unit, state.length()) == (unit, length)


@pytest.mark.parametrize("pause", ["", "; choose x from [1]"])
def test_while_tests_before_each_pass(pause):
    rules = (
        f"counters: {{n: {{}}}}\nflow: [{{while n < 3: 'add 1 to n{pause}'}}, {{while false: add 9 to n}}]"
    )
    assert counter(begin(rules, *[1] * 3 * bool(pause)), "n") == 3


@pytest.mark.parametrize(("start", "result"), [(1, 10), (2, 20), (3, 30)])
def test_if_and_else(start, result):
    rules = f"""
        counters: {{n: {start}}}
        flow:
          - if n == 1: set n to 10
          - else if n == 2: [roll d6 as pips, set n to 20]
          - else: set n to 30
    """
    assert counter(begin(rules), "n") == result


@pytest.mark.parametrize("pause", ["", "roll d6 as pips"])
def test_each_goes_through_the_list_as_it_stood_at_the_start(pause):
    state = begin(f"""
        zones: {{heap: {{}}}}
        counters: {{n: {{}}}}
        flow:
          - take lookup(cards, rank=1) to heap; take lookup(cards, rank=3) to heap
          - each card in heap where n == 0: take pawn to heap; add card.rank to n; {pause}
    """)
    assert counter(state, "n") == 4


def test_together_asks_everyone_against_the_same_state():
    state = begin(
        """
        flow:
          - rounds:
              - together:
                  - choose bid from range(1, 4) where bid != me.left.bid
                  - choose extra from [bid, 9] when me.seat == 1
              - end game when round == 2
        score: bid * 10 + (extra or 0)
        """
    )
    assert options(pick(state, 2)) == ["2", "9"]
    assert (pick(state, 9).to_move(), options(state)) == (1, ["1", "2", "3"])
    assert options(pick(state, 3)) == ["1", "2"]
    assert options(pick(state, 1, 1)) == ["1", "3"]
    assert pick(state, 3).scores() == [11, 30]


def test_together_leaves_out_those_who_are_out():
    state = begin("flow: 'eliminate me; together: choose bid from [1]'\nscore: bid or 0", players=3)
    assert state.to_move() == 1
    assert pick(state, 1, 1).scores() == [0, 1, 1]


@pytest.mark.parametrize("step", ["roll d6 as pips", "choose x from [1] by me.left"])
def test_together_holds_only_choices(step):
    assert [found[:2] for found in mistakes(f"flow:\n - together:\n    - {step}")] == [(3, "bad-step")]


@pytest.mark.parametrize(
    ("ending", "winners"),
    [
        ("", [0, 1, 2]),
        ("score: me.seat", [2]),
        ("score: min(me.seat, 2)", [1, 2]),
        ("score: min(me.seat, 2)\nties: [0, -me.seat]", [1]),
        ("score: me.seat\nwinners: me.seat < 3", [0, 1]),
        ("winners: false", []),
    ],
)
def test_who_wins(ending, winners):
    state = begin(f"flow: end game\n{ending}", players=3)
    assert (state.winners(), state.pnp_tie_broken()) == (winners, "ties" in ending)


@pytest.mark.parametrize(
    ("flow", "winners"), [("eliminate me.right", [1]), ("{each p in seats: eliminate p}", [2])]
)
def test_nobody_who_is_out_wins_while_another_is_in(flow, winners):
    assert begin(f"flow: {flow}\nscore: me.seat", players=3).winners() == winners


def test_cooperative():
    assert match_of("flow: end game\ncooperative: true").engine.cooperative is True
    assert match_of("flow: end game").engine.cooperative is False


def test_a_score_that_cannot_be_worked_out_yet_is_0():
    rules = """
        zones: {deck: {start: cards}, hand: {}}
        flow: draw 7 from deck to hand
        score: max(column(hand, "rank"))
    """
    assert match_of(rules).start().scores() == [0, 0]
    assert begin(rules).scores() == [4, 4]


def test_blocks_may_nest_deeply():
    loops = "".join(f"each x{n} in [1]: if x{n}: " for n in range(22))
    assert counter(begin(f"counters: {{n: {{}}}}\nflow: '{loops}add 1 to n'"), "n") == 1
