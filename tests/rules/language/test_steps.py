"""What each step does."""

from collections import Counter
from decimal import Decimal

import pytest

from pnp.rules.engine import CHANCE
from tests.rules.language.playing import begin, counter, fault, go, match_of, options, pick, zone

PILES = "zones: {pile: {ordered: true}, other: {ordered: true}, heap: {}}\n"
CARD = 'terms: {card(name): "lookup(cards, name=name)"}\n'
STACKED = "take card('Three') to pile; take card('Two') to pile; take card('Ace') to pile"


def after(steps):
    """With Ace, Two and Three in `pile`, from the top down."""
    return begin(f"{PILES}{CARD}flow:\n - {STACKED}\n - {steps}")


def test_set_add_and_pay_change_counters():
    state = begin("""
        counters: {pot: {start: rules.goal + 1}, own: {per: player, start: me.seat}, word: {}}
        flow:
          - add 3 to pot; pay 2 from pot; add -1 to pot; add rules.half to own
          - set me.left.own to pot * 10; set word to "sun"
    """)
    assert [counter(state, name) for name in ("pot", "own", "word")] == [4, [Decimal("1.5"), 40], "sun"]


def test_they_change_working_names_too():
    assert begin("flow: set n to 5; add 2 to n; pay 7 from n; add 1 to n\nscore: n").scores() == [1, 1]


def test_to_pay_more_than_there_is_is_a_fault():
    line, code, message = fault("counters: {pot: {start: 2}}\nflow:\n - pay 2 from pot\n - pay 1 from pot")
    assert (line, code) == (4, "cannot-pay")
    assert "pays 1, but there is only 0" in message


def test_take_comes_from_the_box_and_move_returns_to_it():
    state = after("take 2 of pawn to heap; move pawn from heap to box; take 1 of pawn to heap")
    assert zone(state, "heap") == ["pawn", "pawn"]
    assert state.in_play() == {"cards": 3, "pawn": 2}


@pytest.mark.parametrize(
    ("steps", "pile", "other"),
    [
        ("move card('Two') from pile to other", "Ace Three", "Two"),
        ("move pile[2] from pile to pile", "Three Ace Two", ""),
        ("move pile[0] from pile under pile", "Two Three Ace", ""),
        ("take card('Old King') under pile", "Ace Two Three Old King", ""),
        ("move all from pile to other", "", "Ace Two Three"),
        ("draw 1 from pile to other; move all from pile to other", "", "Two Three Ace"),
        ("draw 1 from pile to other; move all from pile under other", "", "Ace Two Three"),
        ("move pile[:2] from pile to other", "Three", "Ace Two"),
        (
            "take 2 of card('Ace') under pile; move 2 of card('Ace') from pile to other",
            "Two Three Ace",
            "Ace Ace",
        ),
        ("move 0 of card('Old King') from pile to other", "Ace Two Three", ""),
        ("draw 2 from pile to other", "Three", "Two Ace"),
        ("draw 2 from pile under other", "Three", "Ace Two"),
        ("draw -1 from pile to other", "Ace Two Three", ""),
        ("draw 1 from pile to other; swap pile with other", "Ace", "Two Three"),
        ("move all from pile to pile", "Ace Two Three", ""),
    ],
)
def test_ordered_zones_keep_a_top_and_a_bottom(steps, pile, other):
    state = after(steps)
    assert (" ".join(zone(state, "pile")), " ".join(zone(state, "other"))) == (pile, other)


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("move card('Old King') from pile to heap", "missing-piece"),
        ("move pile[0] from other to heap", "missing-piece"),
        ("move 2 of card('Ace') from pile to heap", "missing-piece"),
        ("take 3 of pawn to heap", "too-few"),
        ("take card('Three') to heap", "too-few"),
        ("move -1 of card('Ace') from pile to heap", "bad-value"),
    ],
)
def test_to_move_or_take_what_is_absent_is_a_fault(step, code):
    assert fault(f"{PILES}{CARD}flow:\n - {STACKED}\n - turns: {step}")[:2] == (5, code)


def test_a_draw_is_a_chance_step_with_one_option_a_copy():
    state = match_of("zones: {deck: {start: cards}, hand: {}}\nflow: draw 2 from deck to hand").start()
    assert state.to_move() == CHANCE
    assert Counter(options(state)) == {"Ace": 3, "Two": 2, "Three": 1, "Old King": 1}
    assert "Three" not in options(pick(state, "Three"))
    assert zone(pick(state, "Ace"), "hand") == ["Ace", "Three"]


@pytest.mark.parametrize("first", ["turns", "rounds", "choose x from [1]; for me"])
def test_a_draw_in_play_gives_fewer_if_it_runs_out(first):
    rules = (
        f"zones: {{deck: {{start: cards}}, hand: {{}}}}\nflow: '{first}: draw 9 from deck to hand; end game'"
    )
    state = begin(rules, *([1] if "choose" in first else []))
    assert len(zone(state, "hand")) == 7


@pytest.mark.parametrize("ordered", ["true", "false"])
def test_a_refill_is_the_owners_own_and_is_shuffled_in_only_when_a_draw_finds_none(ordered):
    rules = f"""
        zones: {{deck: {{per: player, refill: used, ordered: {ordered}}}, used: {{per: player}}, hand: {{}}}}
        flow:
          - take pawn to me.left.deck; take pawn to used
          - each card in cards: take card to me.left.used
          - draw 1 from me.left.deck to hand
          - choose pause from [1]
          - draw 1 from me.left.deck to hand
    """
    assert zone(begin(rules), "deck") == [[], []]
    match = match_of(rules)
    states = [go(match.start(), 1, seed=seed) for seed in range(30)]
    assert {zone(state, "hand")[0] for state in states} == {"Ace", "Two", "Three", "Old King"}
    assert zone(states[0], "used") == [["pawn"], []]


def every_ending(state):
    if state.is_finished():
        return [state]
    ends = []
    for action in state.legal_actions():
        (twin := state.copy()).apply(action)
        ends += every_ending(twin)
    return ends


def test_a_shuffle_gives_every_order_once():
    ends = every_ending(match_of(f"{PILES}{CARD}flow:\n - {STACKED}\n - shuffle pile").start())
    assert len({tuple(zone(end, "pile")) for end in ends}) == len(ends) == 6


@pytest.mark.parametrize(
    "deal",
    [
        "move deck[0] from deck to pile",
        "move deck | first from deck to pile",
        "move all from deck to pile",
        "'each card in deck: move card from deck under pile'",
    ],
)
def test_a_start_is_shuffled_wherever_the_rules_can_tell(deal):
    match = match_of(f"zones: {{deck: {{start: cards}}, pile: {{ordered: true}}}}\nflow: {deal}")
    assert len({zone(go(match.start(), seed=seed), "pile")[0] for seed in range(40)}) == 4


def test_roll_gives_a_face_of_the_printed_die():
    state = match_of("flow: roll d6 as pips\nscore: pips + pips.value").start()
    assert (state.to_move(), list(state.legal_actions())) == (CHANCE, [1, 2, 3, 4, 5, 6])
    assert pick(state, 4).scores() == [8, 8]


def test_a_face_with_columns_counts_as_its_value():
    match = match_of("flow: roll weather as face\nscore: face + (10 if face.sky == 'rain' else 0)")
    assert [end.scores()[0] for end in every_ending(match.start())] == [1, 11, 12, 3]


def test_choose_takes_where_and_by_and_leaves_me_alone():
    state = begin(
        "flow: choose n from range(6) where n is odd by me.left; set who_then to me.seat\nscore: n + who_then"
    )
    assert (state.to_move(), options(state)) == (1, ["1", "3", "5"])
    assert pick(state, 5).scores() == [6, 6]


def test_options_that_are_alike_count_once():
    state = begin("""
        zones: {left_pile: {start: cards}, right_pile: {}}
        counters: {damage: {per: cards}}
        flow:
          - choose a from left_pile
          - choose b from left_pile where b != a and b.name == a.name
          - set a.damage to 1; move b from left_pile to right_pile
          - choose c from find(left_pile + right_pile, name="Ace")
          - choose n from [1, 1, 2]
    """)
    assert sorted(options(state)) == ["Ace", "Old King", "Three", "Two"]
    assert options(pick(state, "Ace")) == ["Ace"]
    assert len(options(pick(state, "Ace"))) == 3
    assert options(pick(state, "Ace")) == ["1", "2"]


@pytest.mark.parametrize(
    ("flow", "total"),
    [
        ("[do skip, add 1 to n]", 101),
        ("[offer fine, add 1 to n]", 1),
        ("[{each i in range(2): [add 1 to n, 'choose x from []', add 10 to n]}, add 5 to n]", 7),
        (
            "[{turns: [add 1 to n, end game when turn == 3, {repeat: 'choose x from []'}, add 10 to n]}]",
            3,
        ),
    ],
)
def test_a_choice_with_no_option_skips_the_rest_of_what_holds_it(flow, total):
    rules = f"""
        counters: {{n: {{}}}}
        actions: {{skip: "choose x from []; add 10 to n", fine: "add 0 to n; choose x from []; add 10 to n"}}
        after: {{skip: "add 100 to n; choose x from []; add 10 to n"}}
        flow: {flow}
    """
    assert counter(begin(rules, *["fine"] * ("fine" in flow)), "n") == total


@pytest.mark.parametrize(
    "step", ["choose x from []", "rounds: choose x from []", "turns: together: choose x from []"]
)
def test_elsewhere_and_in_together_it_is_a_fault(step):
    assert fault(f"flow:\n - '{step}'")[:2] == (2, "no-option")


def test_an_action_is_on_offer_if_its_when_holds_and_its_opening_choice_has_an_option():
    state = begin("""
        counters: {n: {per: player, start: me.seat}}
        actions:
          always: {}
          rich: {when: n > 1}
          poor: {when: n < 2}
          spend: choose x from range(5) where 1 < x <= n
          later: add 0 to n; choose x from []
          maybe: choose x from [] when n > 1
        flow:
          - offer always or rich or poor or spend or later or maybe
          - offer always or rich or poor or spend or later or maybe by me.left
    """)
    assert options(state) == ["always", "poor", "later", "maybe"]
    assert options(pick(state, "always")) == ["always", "rich", "spend", "later"]


def test_the_player_who_is_offered_an_action_is_me_while_it_runs():
    rules = """
        counters: {n: {per: player}}
        actions: {gain: add 1 to n}
        after: {gain: add 10 to n}
        flow: offer gain by me.left; add 100 to n
    """
    assert begin(rules).to_move() == 1
    assert counter(begin(rules, "gain"), "n") == [100, 11]


def test_an_empty_offer_does_nothing_but_ends_a_repeat_that_directly_holds_it():
    rules = """
        counters: {n: {}, passes: {}}
        actions: {gain: {when: n < 2, do: add 1 to n}}
        flow:
          - repeat: offer gain
          - offer gain
          - phase all_of_it:
              repeat:
                - if true: offer gain
                - add 1 to passes; end all_of_it when passes == 3
    """
    state = begin(rules, "gain", "gain")
    assert (state.is_finished(), counter(state, "passes")) == (True, 3)


def test_do_runs_an_action_whatever_its_when():
    state = begin("counters: {n: {}}\nactions: {gain: {when: false, do: add 1 to n}}\nflow: do gain; do gain")
    assert counter(state, "n") == 2


def test_turns_pass_by_whoever_is_eliminated():
    rules = """
        counters: {order: {}, gone: {}}
        after: {eliminate: set gone to gone * 10 + who.seat}
        flow:
          - turns:
              - set order to order * 10 + me.seat
              - eliminate me.left when turn == 1; eliminate me when turn == 3; eliminate me when turn == 3
              - end game when turn == 5
    """
    state = begin(rules, players=4)
    assert (counter(state, "order"), counter(state, "gone")) == (13413, 24)
    assert state.pnp_eliminated() == [1, 3]


def test_a_player_can_be_brought_back():
    assert begin("flow: set p to me.left; eliminate p; set p.out to false\nscore: count(seats)").scores() == [
        2,
        2,
    ]


@pytest.mark.parametrize(("ending", "total"), [("turn", 1313), ("round", 11), ("game", 1), ("main", 123123)])
@pytest.mark.parametrize("within", ["end {}", "do outer"])
def test_end_leaves_its_block_even_from_within_an_action(ending, total, within):
    rules = f"""
        counters: {{n: {{}}}}
        actions: {{outer: do inner; set n to 0, inner: "for me.left: end {ending}; set n to 0"}}
        flow:
          - rounds:
              - end game when round == 3
              - turns:
                  - set n to n * 10 + 3 when turn > 1 and round == 1
                  - end game when n > 1000
                  - phase main:
                      - set n to n * 10 + 1
                      - {within.format(ending)}
                      - set n to 0
                  - set n to n * 10 + 2
    """
    assert counter(begin(rules), "n") == total


def test_after_runs_however_an_action_ended_but_for_end_game():
    rules = """
        counters: {n: {}}
        actions: {a: set gain to 5; end turn, b: end game}
        after: {a: add gain to n; end main, b: add 100 to n}
        flow:
          - turns:
              - phase main: offer a or b
              - add 1000 to n
    """
    state = begin(rules, "a", "b")
    assert (counter(state, "n"), state.length()) == (5, 2)


def test_after_entering_runs_for_each_piece_in_order_once_the_step_is_complete():
    rules = f"""
        zones: {{pile: {{ordered: true}}, hand: {{per: player}}}}
        {CARD}
        counters: {{seen: {{per: player}}, size: {{}}}}
        after: {{entering hand: "set seen to seen * 10 + piece.rank; add count(hand) to size"}}
        flow:
          - {STACKED}
          - draw 2 from pile to me.left.hand
          - take card('Old King') to hand
          - swap hand with me.left.hand
    """
    state = begin(rules)
    assert (counter(state, "seen"), counter(state, "size")) == ([421, 124], 2 + 2 + 1 + 1 + 2 + 2)


def test_but_not_for_a_start_or_a_refill():
    state = begin("""
        zones: {deck: {start: cards, refill: used}, used: {}}
        counters: {n: {}}
        after: {entering deck: add 1 to n}
        flow: move all from deck to used; draw 1 from deck to used; draw 1 from used to deck
    """)
    assert counter(state, "n") == 1


def test_a_mapping_offers_its_keys():
    assert options(begin("flow: choose suit from rules.by_suit")) == ["sun", "moon"]


def test_a_zone_can_be_chosen():
    rules = f"{PILES}{CARD}flow:\n - {STACKED}\n - choose goal from [other, heap]; draw 1 from pile to goal"
    state = begin(rules + "\nscore: 1 if goal == heap else 0", "the heap")
    assert (zone(state, "heap"), state.scores()[0]) == (["Ace"], 1)
