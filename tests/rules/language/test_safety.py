"""Rules from a stranger: they cannot reach Python, hang, or fill the memory."""

import re
from random import Random

import pytest

from pnp.model import limits
from pnp.model.findings import GameError
from pnp.playtest.bots.registry import plain_bots, seat_bots
from pnp.playtest.playout import StuckGameError, play
from pnp.rules.loading import ready_match
from tests.rules.language.playing import GAMES, begin, fault, fixture_game, match_of, mistakes, with_rules


@pytest.mark.parametrize(
    ("loop", "line"),
    [
        ("while n < 3: add 0 to n", 4),
        ("repeat: add 1 to n", 4),
        ("turns: offer never", 4),
        ("rounds: {turns: eliminate me}", 4),
        ("repeat:\n    - set i to 0\n    - while i < 7: add 1 to i", 4),
        ("turns:\n    - roll d6 as pips\n    - while true: {each i in range(3): add i to n}", 6),
    ],
)
def test_a_loop_that_makes_no_progress_is_stopped_and_named(loop, line):
    rules = f"counters: {{n: {{}}}}\nactions: {{never: {{when: false}}}}\nflow:\n - {loop}"
    assert fault(rules)[:2] == (line, "endless-loop")


def test_a_long_loop_that_ends_is_left_to_end():
    assert begin("counters: {n: {}}\nflow: {while n < 50000: add 1 to n}\nscore: n").scores()[0] == 50000


@pytest.mark.parametrize(
    "rules",
    [
        "actions: {a: do a}\nflow: do a",
        "actions: {a: 'add 1 to n; do a when n < 90; do a when n < 90; pay 1 from n'}\nflow: do a",
        "terms: {t(x): t(x + 1)}\nflow: set n to t(1)",
        "terms: {t(x): 0 if x > 90 else t(x + 1) + t(x + 1)}\nflow: set n to t(1)",
        "terms: {t(x): 1 if x == 0 else t(x * x)}\nflow: set n to t(n + 9)",
        "zones: {z: {}}\nafter: {entering z: move piece from z to z}\nflow: take pawn to z",
        "flow: {repeat: set n to n * n + 2}",
        "flow: {repeat: add n + 1 to n}",
        "flow: 'set x to [1]; repeat: set x to x + x'",
        "flow: 'set x to [1]; repeat: set x to [x, x]'",
        "flow: 'set x to \"a\"; repeat: set x to x ~ x'",
        "flow: set n to count(range(n + 10 ** 17))",
        "flow: set n to ([n] * 10 ** 12) | length",
        "flow: 'each a in range(n + 999): each b in range(999): add 1 to n'",
        "zones: {z: {ordered: true}}\nflow: take pawn to z; draw 10 ** 15 from z to z",
    ],
)
def test_work_recursion_and_sizes_are_limited(rules):
    assert fault(f"counters: {{n: {{}}}}\n{rules}")[1] in ("limit", "bad-value")


def test_so_is_the_work_of_compiling(monkeypatch):
    monkeypatch.setattr(limits, "GAME_STEPS", 20_000)
    [found] = mistakes(f"terms: {{same(): me}}\nflow: eliminate me{'.same()' * 24}")
    assert found[1] == "limit"


def test_no_text_of_the_games_is_in_the_generated_code():
    program = match_of("""
        zones: {import: {title: evil}}
        counters: {lambda: {start: '"evil'')); exit(("'}, évil: {}}
        terms: {evil_term(evil): "evil ~ '{0} evil'"}
        actions: {evil_action: "set class to {'evil': 1}.evil; add class to évil; end evil_phase"}
        flow: {phase evil_phase: offer evil_action when evil_term(lambda) | upper}
    """).engine.program
    assert not re.search("vil|import|lambda|class", program.plain.source + program.narrated.source)


@pytest.mark.parametrize(
    "reach",
    [
        "me.__class__",
        "me.i",
        "cards[0].piece",
        "'a'.__class__",
        "(turn ~ '').__len__()",
        "rules.get.__self__",
    ],
)
def test_pythons_own_attributes_are_out_of_reach(reach):
    with pytest.raises(Exception, match=r"has no|no part|unknown name") as caught:
        begin(f"flow: end game when {reach}")
    assert type(caught.value).__name__ in ("GameError", "PlayError")


WORDS = re.compile(r"\w+|[^\w\s]")
SPARE = "me 0 1 -1 [] none true '' not it this box all next seats turn 99999 / | ; when if . [0] x".split()  # noqa: SIM905


def mangled(text, rng):
    for _ in range(rng.choice([1, 1, 2])):
        words = list(WORDS.finditer(text))
        word, other = rng.choice([w for w in words if w[0] not in "-:{},"]), rng.choice(words)[0]
        new = rng.choice(
            [other, other, other, "", rng.choice(SPARE), f"{word[0]} {rng.choice('+*<')} {other}"]
        )
        text = text[: word.start()] + new + text[word.end() :]
    return text


@pytest.mark.parametrize("name", ["pig", "four-in-a-row", "goofspiel", "masquerade", "bazaar"])
def test_mangled_rules_give_findings_and_never_a_traceback_or_a_hang(name, count=120):
    written = (GAMES / f"{name}.yaml").read_text("utf-8").partition("\nplay:\n")[2]
    rng, played = Random(name), 0
    for _ in range(count):
        text = mangled(written, rng)
        try:
            match = ready_match(with_rules(text, fixture_game(name)), seats=2)
            outcome = play(match, seat_bots(plain_bots(match.engine)[-1], match), 0, most_steps=200)
        except GameError as problem:
            assert all(finding.where for finding in problem.findings), text
        except StuckGameError as stuck:
            assert stuck.outcome.fault.where, text
        else:
            assert not outcome.fault or outcome.fault.code != "engine-error", f"{outcome.fault}\n{text}"
            played += 1
    assert played > 1
