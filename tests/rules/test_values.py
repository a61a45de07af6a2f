from dataclasses import dataclass
from typing import Annotated, Literal

import pytest

from pnp.rules.values import Range, RuleError, read_rules
from tests.support.toys import cells, line


@dataclass(frozen=True)
class Gate:
    cost: int


@dataclass(frozen=True)
class Rules:
    eras: Annotated[int, Range(1, 20)]
    bonus: Annotated[tuple[float, ...], Range(2)]
    costs: dict[Literal["rook", "king"], int]
    yields: dict[int, str]
    gate: Gate
    scoring: Literal["last", "all"]
    draws: bool
    limit: int | None = None

    def __post_init__(self):
        if self.eras > 12:
            raise RuleError("eras", "a d12 cannot pick one of more than 12")


SOUND = {
    "eras": 12, "bonus": [8, "-0.5"], "costs": {"rook": 2, "king": 5}, "yields": {"3": "007"},
    "gate": {"cost": 4}, "scoring": "all", "draws": "no",
}  # fmt: skip
LINES = {"rules": line(1)} | {f"rules.{name}": line(n) for n, name in enumerate([*SOUND, "era"], 2)}


def read(without=None, **changes):
    values = {name: value for name, value in (SOUND | changes).items() if name != without}
    return read_rules(Rules, cells(values), LINES)


def test_cells_become_the_declared_types():
    expected = Rules(12, (8.0, -0.5), {"rook": 2, "king": 5}, {3: "007"}, Gate(4), "all", False)
    assert read() == (expected, [])
    assert read(draws="Yes")[0].draws is True
    assert (read(limit=3)[0].limit, read(limit="")[0].limit) == (3, None)


@pytest.mark.parametrize(
    ("changes", "at", "words"),
    [
        ({"eras": "many"}, 2, "rules.eras is 'many', but the engine needs a whole number"),
        ({"eras": "2.5"}, 2, "a whole number"),
        ({"eras": "1,000"}, 2, "a whole number"),
        ({"eras": ""}, 2, "is blank"),
        ({"eras": 0}, 2, "from 1 to 20"),
        ({"eras": 13}, 2, "rules.eras cannot be 13: a d12 cannot pick"),
        ({"bonus": 8}, 3, "a list"),
        ({"bonus": [8]}, 3, "a length of at least 2, not 1"),
        ({"bonus": [8, "x"]}, 3, "rules.bonus[1] is 'x'"),
        ({"costs": {"rook": 2}}, 4, "needs rules.costs.king"),
        ({"costs": {"rook": 2, "kign": 5}}, 4, "did you mean 'king'?"),
        ({"yields": {"x": "y"}}, 5, "a whole number"),
        ({"gate": 4}, 6, "names with values"),
        ({"scoring": "first"}, 7, "one of last, all"),
        ({"draws": 2}, 8, "true or false"),
        ({"without": "eras"}, 1, "needs rules.eras"),
        ({"without": "eras", "era": 12}, 9, "does not use rules.era; did you mean 'eras'?"),
        ({"limt": 3}, 1, "did you mean 'limit'?"),
    ],
)
def test_each_fault_is_one_error_at_its_line(changes, at, words):
    rules, [finding] = read(**changes)
    assert (rules, finding.severity, finding.where) == (None, "error", line(at))
    assert words in finding.message


def test_faults_come_all_at_once():
    assert len(read(eras="x", draws="x", without="gate")[1]) == 3


def test_a_value_that_only_the_rulebook_uses_is_a_note():
    rules, [finding] = read(minutes=30)
    assert rules is not None
    assert (finding.severity, finding.code) == ("note", "unread-rule")
