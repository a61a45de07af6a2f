import pytest
from msgspec.structs import replace

from pnp.rules.needs import Needs, results
from pnp.rules.values import Range
from tests.support.toys import die, inventory, line, tokens, track

BOX = (
    tokens("food", (79, {})),
    tokens("leaves", (1, {"number": 9}), (2, {"number": 10}), (1, {"number": "x"})),
    tokens("pawns", (0, {})),
    die(1, 2, 3, 4, 5, "K"),
    track(range(6)),
    track([0, 2, 1, 3, 3], name="muddle"),
    track(range(4), name="island", gap_after=1),
)


def findings_of(ask):
    needs = Needs(inventory(*BOX), {"components": line(9), "rules.eras": line(4)})
    ask(needs)
    return results(needs)[0]


def test_needs_that_are_met_give_nothing():
    def ask(needs):
        needs.at_least("food", 79, "set-up")
        needs.exactly("leaves", 2, "set-up", number=10)
        needs.full_set("leaves", 1, "set-up", number=[9, "x"])
        needs.track("track", range(1, 6), "scoring", "main")
        assert needs.die("die", sides=6, faces=["K", 5, 4, 3, 2, 1]) == (1, 2, 3, 4, 5, "K")
        assert len(needs.pieces("leaves", number=[9, 10, "x"])) == 3
        assert len(needs.board("track", kind="line", spaces=6)) == 6

    assert findings_of(ask) == []


@pytest.mark.parametrize(
    ("ask", "at", "words"),
    [
        (lambda n: n.at_least("food", 80, "four-player set-up"), 11, "four-player set-up needs 80; add 1"),
        (lambda n: n.exactly("food", 70, "set-up"), 11, "needs exactly 70; remove 9"),
        (lambda n: n.full_set("leaves", 1, "a tree", number=[9, 10]), 22, "2 of 'leaves' with number 10"),
        (lambda n: n.full_set("leaves", 1, "a tree", number=[9, 11]), 10, "none of 'leaves' with number 11"),
        (lambda n: n.full_set("leaves", 1, "a tree", numbers=[9, 10]), 21, "did you mean 'number'?"),
        (lambda n: n.at_least("foods", 1, "set-up"), 9, "did you mean 'food'?"),
        (lambda n: n.pieces("leaves", number=int), 23, "has number x, which the rules cannot read"),
        (lambda n: n.full_set("pawns", 1, "set-up", seat=[1, 2]), 11, "the box has none"),
        (lambda n: n.pieces("pawns"), 11, "the box has none"),
        (lambda n: n.die("die", sides=12), 12, "has 6 faces, but the rules need 12"),
        (lambda n: n.die("die", faces=range(1, 7)), 12, "shows 1, 2, 3, 4, 5, K"),
        (lambda n: n.die("die", value=Range(1, 6)), 12, "face 6 of 'die' has value K"),
        (lambda n: n.die("food"), 10, "kind: die"),
        (lambda n: n.track("track", range(8), "scoring"), 13, "no space 6, 7, but scoring needs 0 to 7"),
        (lambda n: n.track("muddle", range(3), "scoring"), 13, "out of order"),
        (lambda n: n.track("muddle", range(4), "scoring"), 13, "shows 3 more than once"),
        (lambda n: n.track("track", range(4), "scoring", "mian"), 10, "did you mean 'main'?"),
        (lambda n: n.board("island"), 13, "no route from 0 to 2, 3"),
        (lambda n: n.board("track", kind="hex"), 13, "hex spaces"),
        (lambda n: n.board("track", spaces=12), 13, "has 6 spaces"),
        (lambda n: n.board("track", regions={"home": None}), 13, "0 spaces in region 'home'"),
        (lambda n: n.fail("rules.eras", "too many"), 4, "too many"),
    ],
)
def test_an_unmet_need_is_one_error_at_its_line(ask, at, words):
    [finding] = findings_of(ask)
    assert (finding.severity, finding.where) == ("error", line(at))
    assert words in finding.message


@pytest.mark.parametrize(
    ("sound", "faulty", "ask"),
    [
        (track(range(4)), track(range(3)), lambda n: n.track("track", range(4), "scoring")),
        (track(range(4)), track(range(4), gap_after=1), lambda n: n.board("track")),
        (die(1, 2, 3, 4), die(1, 2, 3, 3), lambda n: n.die("die", faces=range(1, 5))),
        (die(1, 2, 3, 4), die(1, 2, 3, "x"), lambda n: n.die("die", value=int)),
    ],
)
def test_every_design_of_a_component_must_do(sound, faulty, ask):
    pieces = (*sound.pieces, replace(faulty.pieces[0], key="second"))
    needs = Needs(inventory(replace(sound, pieces=pieces)), {})
    assert not ask(needs)
    [finding] = results(needs)[0]
    assert "'second'" in finding.message


def test_faults_with_one_cause_are_one_finding():
    def ask(needs):
        needs.full_set("leaves", 1, "a tree", number=range(11, 17))
        needs.at_least("pawns", 2, "set-up")
        needs.die("pawns")
        needs.board("island", spaces=5)
        needs.track("island", range(5), "scoring")

    leaves, pawns, island = (finding.message for finding in findings_of(ask))
    assert leaves.endswith("(the same goes for: number 12; number 13; number 14 and 2 more)")
    assert pawns.endswith("set-up needs 2; add 2")
    assert "is not connected" in island
