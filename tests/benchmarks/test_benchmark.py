"""The benchmark must refuse a run that made the wrong thing. No test here judges a time."""

import os
import sys

import pytest
from click.testing import CliRunner

import pnp
from benchmarks import peer, strength, verify
from benchmarks.decks import cards, write_deck
from benchmarks.run import main
from benchmarks.table import Line, Target, markdown, seconds
from benchmarks.timing import OUTPUT, BenchmarkError, Job, in_turns, run_once

pytestmark = pytest.mark.skipif(not hasattr(os, "wait4"), reason="the benchmark needs Linux or macOS")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    write_deck(folder, 10)
    return pnp.build(folder / "deck.yaml", format="pdf,png").folder


def python(code, check=lambda *_: 0, *, inputs=None, runs=1):
    return Job("it", (sys.executable, "-S", "-c", code, OUTPUT), inputs, check, runs)


def test_the_cards_never_change():
    first = cards(500)[0]
    assert first[:3] == ("Dapobe Ki 1", 8, "#b08a20")
    assert len(first.effect.split()) == 30
    assert len({card.effect for card in cards(500)}) == 500


def test_a_pdf_must_have_every_page_and_word(built):
    sheets, deck = built / "sheets.pdf", cards(10)
    assert verify.deck_pdf(sheets, deck, embeds_font=True) == sheets.stat().st_size
    with pytest.raises(BenchmarkError, match="2 pages in place of 3"):
        verify.deck_pdf(sheets, cards(19), embeds_font=True)
    with pytest.raises(BenchmarkError, match="page 2 lacks Lost"):
        verify.deck_pdf(sheets, [*deck[:9], deck[9]._replace(title="Lost")], embeds_font=True)
    with pytest.raises(BenchmarkError, match="cannot be read"):
        verify.deck_pdf(built / "manifest.json", deck, embeds_font=True)
    with pytest.raises(BenchmarkError, match="not in the PDF"):
        verify.photos_in(sheets, [built / "manifest.json"])


def test_there_must_be_a_picture_of_each_card_in_its_colour(built):
    assert verify.card_images(built, cards(10))
    with pytest.raises(BenchmarkError, match="not 11 different"):
        verify.card_images(built, cards(11))
    with pytest.raises(BenchmarkError, match="colours"):
        verify.card_images(built, [card._replace(colour="#b03030") for card in cards(10)])


def test_simulations_must_be_whole_and_agree():
    earlier = set()
    verify.simulation('{"games": 2, "wins": [1, 1]}', 2, earlier)
    with pytest.raises(BenchmarkError, match="did not play 3"):
        verify.simulation('{"games": 2, "wins": [1, 1]}', 3, earlier)
    with pytest.raises(BenchmarkError, match="differs"):
        verify.simulation('{"games": 2, "wins": [2, 0]}', 2, earlier)


def test_jobs_take_turns_and_each_run_starts_with_only_its_inputs(tmp_path):
    (tmp_path / "input").touch()
    code = "import os, sys; print(sorted(os.listdir()), os.listdir(sys.argv[1])); os.mkdir('output/x')"
    seen = []

    def job(name, runs):
        return python(code, lambda _, out: seen.append((name, out)) or 0, inputs=tmp_path, runs=runs)

    assert [len(runs) for runs in in_turns(job("a", 3), job("b", 2))] == [3, 2]
    assert seen == [(name, "['input', 'output'] []\n") for name in "ababa"]


def test_peak_memory_is_the_commands_own():
    _ballast = b"x" * 100_000_000
    assert run_once(python("pass")).peak_bytes < 40e6
    assert 60e6 < run_once(python("b'x' * 60_000_000")).peak_bytes < 100e6


def test_a_run_that_fails_or_makes_nothing_has_no_time():
    with pytest.raises(BenchmarkError, match="it failed:\nbroken"):
        run_once(python("raise SystemExit('broken')"))
    with pytest.raises(BenchmarkError, match="wrong output"):
        run_once(python("pass", lambda folder, _: verify.deck_pdf(folder / "no.pdf", [], embeds_font=False)))


def test_the_table_says_what_was_reached():
    fast, small = Target("{} times", 10, 20), Target("{} of it", 0.5, at_most=True)
    values = [(9.9, fast), (10, fast), (20, fast), (None, fast), (0.5, small), (0.51, small)]
    lines = [Line("job", seconds([3, 1, 2]), "", *each) for each in values]
    assert [line.verdict for line in lines] == [
        "**missed**",
        "must",
        "goal",
        "not measured",
        "yes",
        "**missed**",
    ]
    assert "| job | 2.00 s (1.00–3.00) |  | 20.0 times | ≥ 10 | ≥ 20 | goal |" in markdown(lines, 3)


def test_without_its_peer_it_says_so_and_fails(tmp_path):
    with pytest.raises(BenchmarkError, match=r"needs Python 3\.13"):
        peer.peer_python(str(tmp_path / "no-python"))
    result = CliRunner().invoke(main, ["pdf", "--runs", "1", "--peer-python", str(tmp_path / "no-python")])
    assert result.exit_code == 1
    assert "nothing is compared with protograf" in result.stderr
    assert "| ≥ 20 | ≥ 40 | not measured |" in result.stdout
    assert "| ≤ 1,000 | ≤ 400 | goal |" in result.stdout


def test_the_usual_contests_of_strength_can_be_played():
    result = CliRunner().invoke(strength.main, ["--bot", "random", "--games", "2"])
    assert result.exit_code == 0 and result.output.count(": random wins") == 3
