from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import NamedTuple

from pnp.rules.copying import copy_state


@dataclass
class Ship:
    cargo: list = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Star:
    near: list


@dataclass(frozen=True)
class Chart:
    routes: dict


class Hand(NamedTuple):
    cards: list


class Plain:
    def __init__(self, **attributes):
        self.__dict__.update(attributes)


def test_nothing_mutable_is_shared_however_it_is_held():
    state = Plain(
        holders=[
            [[]], ([],), {"a": []}, Hand([]), deque([[]]), defaultdict(list, a=[]),
            Ship(), Star([]), Plain(items=[]), SimpleNamespace(items=[]),
        ],
        tally=Counter(a=1),
        seen={1},
    )  # fmt: skip

    def lists(of):
        a, b, c, d, e, f, ship, star, plain, space = of.holders
        return [a[0], b[0], c["a"], d.cards, e[0], f["a"], ship.cargo, star.near, plain.items, space.items]

    twin = copy_state(copy_state(state))
    for inner in lists(twin):
        inner.append(1)
    twin.tally["b"] += 1
    twin.seen.add(2)
    assert lists(state) == [[]] * 10
    assert (state.tally, state.seen) == ({"a": 1}, {1})
    assert list(map(type, twin.holders)) == list(map(type, state.holders))


def test_references_within_the_state_are_kept():
    state = Plain(ships=[Ship(), Ship()], star=Star([]))
    state.current, state.masses = state.ships[1], {state.star: 2}
    state.star.near += [state.star, state]
    twin = copy_state(state)
    assert twin.current is twin.ships[1] is not state.current
    assert twin.star.near == [twin.star, twin]
    assert twin.masses == {twin.star: 2}


def test_frozen_things_are_shared_until_they_are_replaced():
    state = Plain(chart=Chart({1: [2]}), table=((1, 2), (3,)))
    twin = copy_state(state)
    assert twin.chart is state.chart
    assert twin.table is state.table
    state.table = ([],)
    assert copy_state(state).table[0] is not state.table[0]
