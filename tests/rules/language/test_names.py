"""What names mean: players, zones, components, spaces, copies, terms and working names."""

from decimal import Decimal

import pytest

from tests.rules.language.playing import begin, counter, fault, mistakes, options, pick, value_of, zone

DECK = "zones: {deck: {start: cards}, hand: {per: player}}\nroles: {side: [sun, moon, sun, 7]}"


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("[me, me.left, me.right, me.left.left]", ["Seat 1", "Seat 2", "Seat 3", "Seat 3"]),
        ("seats + rivals", ["Seat 1", "Seat 2", "Seat 3", "Seat 2", "Seat 3"]),
        ("column(me.right.seats, 'seat') + column(me.left.rivals, 'seat')", [3, 1, 2, 3, 1]),
        ("[turn, round, players, me.out]", [0, 0, 3, False]),
        ("[rules.goal, rules.half, rules.by_suit[side], rules.prices[me.seat]]", [3, "0.5", 1, 2]),
        ("lookup(tables.omens, cost=2).name ~ vars.extra", "Storm9"),
        ("[side, me.left.side, count(seats, side='sun'), unique(rivals, 'side')]", ["sun", "moon", 2, True]),
        ("[count(deck), count(deck, suit='sun'), count(hand), exists(deck, rank=9)]", [7, 5, 0, False]),
        (
            "[count(cards), count(cards, rank=1), cards | length, count(find(cards, suit='sun'))]",
            [7, 3, 4, 2],
        ),
        ("column(cards, 'name')", ["Ace", "Two", "Three", "Old King"]),
        ("[unique(cards, 'rank'), unique(deck, 'rank')]", [True, False]),
        ("[lookup(cards, rank=3) in deck, lookup(deck, rank=3) == lookup(cards, rank=3)]", [True, True]),
        ("(deck | max(attribute='rank')).name", "Old King"),
        ("deck | selectattr('rank', '>', 2) | map(attribute='rank') | sort", [3, 4]),
        ("count_by(deck, 'suit')['moon'] + count_by(cards, 'suit')['sun']", 7),
        ("[odds(d6, at_least=4), d6.faces[-1], cards.total]", [Decimal("0.5"), 6, 7]),
        (
            "[count(field), count(mat.life), count(field, row=1), lookup(mat.path, value=2).index]",
            [12, 6, 4, 1],
        ),
    ],
)
def test_names(expression, value):
    assert value_of(expression, DECK) == value


def test_seats_are_those_still_in():
    found = value_of(
        "[seats, me.left, me.right, p.left, p.seats, p.out]", steps="set p to me.left; eliminate p", players=4
    )
    assert found == [
        ["Seat 1", "Seat 3", "Seat 4"],
        "Seat 3",
        "Seat 4",
        "Seat 3",
        ["Seat 3", "Seat 4", "Seat 1"],
        True,
    ]


AT = """
terms: {at(name): "lookup(field, label=name)", cell(name): "lookup(hive, label=name)"}
counters: {mark: {per: field}, lit: {per: wheel}}
"""
RESERVED = "me seats rivals turn round players rules tables next this it who piece box all"


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        (
            "[at('B2').north, at('B2').east, at('B2').south_west, at('B2')['north-east']]",
            ["B1", "C2", "A3", "C1"],
        ),
        (
            "[at('A1').north, not at('A1').west, at('A1').north == '', at('A1').north == none]",
            ["", True, True, True],
        ),
        ("at('B2')['west' if turn else 'south']", "B3"),
        ("at('A1').neighbours", ["B1", "A2"]),
        ("[wheel[4].forward, wheel[0].back, mat.path[2].forward]", ["1", "5", ""]),
        ("[cell('B2').north_east, cell('B2').west, count(cell('B2').neighbours)]", ["B1", "A2", 6]),
        (
            "[line(at('B3'), 'north'), line(at('A1'), 'south_east'), line(at('A1'), 'west')]",
            [["B2", "B1"], ["B2", "C3"], []],
        ),
        ("line(wheel[1], 'forward')", ["3", "4", "5", "1"]),
        ("[within(at('A1'), 2) | length, within(at('A1'), 1), within(at('A1'), 0)]", [5, ["B1", "A2"], []]),
        (
            "[distance(at('A1'), at('D3')), distance(wheel[0], wheel[4]), distance(wheel[0], wheel[0])]",
            [5, 1, 0],
        ),
        (
            "[group(at('A1'), mark=1), group(at('C3'), mark=1), group(at('D1'), mark=1)]",
            [["A1", "B1", "B2"], ["C3"], []],
        ),
        ("[in_a_row(at('B2'), mark=1), in_a_row(at('B1'), mark=1), in_a_row(at('D1'), mark=1)]", [3, 2, 0]),
        (
            "[in_a_row(at('B2'), mark=1, row=2), in_a_row(at('A2'), row=2), in_a_row(wheel[0], lit=0)]",
            [1, 4, 5],
        ),
    ],
)
def test_spaces(expression, value):
    assert value_of(expression, AT, "each name in ['A1', 'B1', 'B2', 'C3']: set at(name).mark to 1") == value


def test_reading_from_a_blank_is_a_fault():
    line, code, message = fault(
        "counters: {mark: {per: field}}\nflow:\n - each at in field: set at.north.mark to 1"
    )
    assert (line, code) == (3, "wrong-kind")
    assert "a blank" in message


def test_one_of_several_sets_is_named_in_per_and_track():
    state = begin("""
        counters: {mud: {per: mat.path, start: this.value}, life: {per: player, track: mat.life, start: 5}}
        flow: add 1 to mat.path[0].mud
    """)
    assert counter(state, "mud") == [2, 2, 3]


def test_a_counter_holds_a_player_a_space_or_a_piece():
    rules = """
        zones: {deck: {start: cards}}
        counters: {chief: {}, spot: {start: "field[0]"}, best: {}}
        flow: set chief to me.left; set spot to spot.east; set best to lookup(deck, rank=4)
        score: (chief == me) * 100 + spot.column * 10 + best.rank
    """
    assert begin(rules).scores() == [24, 124]


@pytest.mark.parametrize(("goal", "damage"), [("shown", 2), ("hidden", 1), ("box", 1)])
def test_a_copy_keeps_its_counters_until_it_is_boxed_or_hidden(goal, damage):
    rules = f"""
        zones: {{camp: {{start: cards}}, shown: {{}}, hidden: {{seen_by: nobody}}}}
        counters: {{damage: {{per: cards, start: this.rank}}}}
        flow: set card to find(camp, rank=1)[0]; add 1 to card.damage; move card from camp to {goal}
        score: card.damage
    """
    assert begin(rules).scores()[0] == damage


def test_a_copy_moves_as_itself_and_a_design_as_the_top_one():
    rules = """
        zones: {pile: {ordered: true}, first: {}, second: {}}
        counters: {tag: {per: cards}}
        flow:
          - each n in [1, 2, 3]: take lookup(cards, rank=1) to pile; set pile[0].tag to n
          - move pile[2] from pile to first
          - move lookup(cards, rank=1) from pile to second
        score: first[0].tag * 10 + second[0].tag
    """
    assert begin(rules).scores()[0] == 13


def test_each_copy_can_have_a_zone():
    state = begin(
        """
        zones: {party: {start: pawn}, pack: {per: pawn}}
        counters: {load: {per: pawn}}
        after: {entering pack: add piece.rank to this.load}
        flow: choose hero from party; take lookup(cards, rank=3) to hero.pack; choose again from party
    """,
        "pawn",
    )
    assert (zone(state, "pack"), counter(state, "load"), len(options(state))) == ([["Three"], []], [3, 0], 2)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("[price(lookup(cards, rank=4)), me.left.price(lookup(cards, rank=4))]", [3, 2]),
        ("me.left.plus(discount)", 21),
        ("[factorial(5), even(7), plus(n=2)]", [120, False, 12]),
        ("[column(seats, 'double'), find(seats, double=4)]", [[2, 4, 6], ["Seat 2"]]),
        ("seats | map(attribute='double') | join('-')", "2-4-6"),
        ("more", 8),
    ],
)
def test_terms(expression, value):
    declarations = """
        counters: {discount: {per: player, start: me.seat}}
        terms:
          price(card): card.rank - discount
          plus(n): discount * 10 + n
          factorial(n): 1 if n < 2 else n * factorial(n - 1)
          even(n): n == 0 or odd(n - 1)
          odd(n): n != 0 and even(n - 1)
          double: discount * 2
          more: some + 1
    """
    assert value_of(f"[{expression}, some][0]", declarations, "set some to 7") == value


def test_a_term_reads_the_option_that_is_being_tested():
    rules = (
        "terms: {cheap: card.rank < 3}\nactions: {buy: choose card from cards where cheap}\nflow: offer buy"
    )
    assert options(begin(rules, "buy")) == ["Ace", "Two"]


def test_what_is_called_reads_a_working_name_but_setting_it_there_makes_a_new_one():
    state = begin("""
        counters: {seen: {}}
        actions:
          outer: do note; add 1 to n; do note; do inner; do note
          inner: set n to 7; do note
          note: set seen to seen * 10 + n
        flow: set n to 1; do outer; do note
    """)
    assert counter(state, "seen") == 12721


def test_each_run_of_an_action_has_its_own_names_and_loops():
    rules = """
        counters: {depth: {}, seen: {}}
        actions:
          dig:
            - add 1 to depth; set mine to depth
            - each n in [1, 2]: do dig when depth < 2; roll d6 as pips; set seen to seen * 100 + mine * 10 + n
            - pay 1 from depth
        flow: do dig
    """
    assert counter(begin(rules), "seen") == 212211212212


def test_a_name_does_not_outlive_its_run():
    rules = "counters: {n: {}}\nactions: {a: set x to 1 when turn == 1; add x to n}\nflow: {turns: do a}"
    assert fault(rules)[:2] == (2, "unset-name")


def test_a_name_may_be_set_later_in_a_loop_or_not_at_all():
    rules = """
        counters: {n: {}}
        flow:
          - turns:
              - add last to n when turn > 1
              - add last | default(100) to n
              - set last to turn; end game when turn == 3
    """
    assert counter(begin(rules), "n") == 106


def test_a_name_keeps_a_zone_as_it_stood():
    assert value_of("count(before)", DECK, "set before to deck; move all from deck to hand") == 7


def test_a_games_own_name_hides_one_that_pnp_added():
    assert value_of("vars + left", "counters: {vars: 2}\nterms: {left: 3}") == 5


def test_functions_actions_and_phases_are_named_apart():
    rules = """
        zones: {line: {}}
        counters: {count: {}}
        actions: {count: add count(line) + 1 to count; end count}
        flow: {phase count: offer count}
    """
    assert counter(pick(begin(rules), "count"), "count") == 1


@pytest.mark.parametrize(
    "declarations",
    [
        "zones: {cards: {}}",
        "zones: {pot: {}}\ncounters: {pot: {}}",
        "roles: {side: [1, 2]}\nterms: {side: 1}",
        "counters: {rank: {per: cards}}",
        "zones: {row: {per: field}}",
        "counters: {north: {per: field}}",
        "counters: {seat: {per: player}}",
        "terms: {twice(n): 1, twice: 2}",
        *(f"counters: {{{name}: 0}}" for name in RESERVED.split()),
    ],
)
def test_declared_names_clash(declarations):
    [(line, code, _)] = mistakes(f"{declarations}\nflow: end game")
    assert (line, code) == (declarations.count("\n") + 1, "name-clash")


@pytest.mark.parametrize(
    "step",
    [
        "roll d6 as pot",
        "choose deck from [1]",
        "each cards in [1]: end game",
        "each piece in deck: end game",
        "set turn to 1",
        "set deck to 1",
        "together: choose pot from [1]",
        "together: choose left from [1]",
    ],
)
def test_working_names_clash(step):
    found = mistakes(f"zones: {{deck: {{}}}}\ncounters: {{pot: 0}}\nflow:\n - {step}")
    assert [one[:2] for one in found] == [(4, "name-clash")]


def test_a_column_that_is_read_another_way_is_no_clash():
    assert value_of("rank + suit + cards[1].rank", "counters: {rank: 1, suit: {per: player, start: 2}}") == 5
