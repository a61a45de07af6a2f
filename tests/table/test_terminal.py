"""`pnp play --text`, and the options of `pnp play`."""

import re

import pytest
from click.testing import CliRunner

from pnp.cli.commands import cli
from tests.support.tables import bids


def play(game, *options, typed=""):
    result = CliRunner().invoke(cli, ["play", str(game), "--text", "--allow-code", *options], input=typed)
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result


def test_each_line_is_the_number_of_a_choice(tmp_path):
    result = play(bids(tmp_path), "--seed", "0", typed="1\n 2 \n")
    assert result.exit_code == 0
    assert re.findall(r"Seat 1: bids \d", result.stdout) == ["Seat 1: bids 1", "Seat 1: bids 2"]
    assert result.stdout.endswith("Seat 2 wins. The game took 2 turns.\nScores: Seat 1 0, Seat 2 2\n")


def test_the_table_is_described():
    shown = play("elemental-cycle", "--seed", "1", typed="q\n").stdout
    assert "wheel 4: Stones “earth”" in shown
    assert "  12. sows bowl 12 (Air)" in shown


def test_choices_are_labelled_as_the_buttons_are():
    shown = play("beacon-isles", "--seed", "1", typed="h\nq\n").stdout
    assert "   1. Sail\n" in shown and "A bot would choose 1: Sail\n" in shown


def test_wrong_lines_hints_undo_and_the_end_of_the_input(tmp_path):
    result = play(bids(tmp_path), typed="0\nfour\n\nu\nh\n1\nu\n2\n")
    for words in (
        "'0' is not",
        "'four' is not",
        "nothing to undo",
        "A bot would choose 3: bids 3",
        "Seat 1: bids 2",
    ):
        assert words in result.stdout
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Stopped before the end of the game.")


def test_a_rivals_secret_is_not_printed(tmp_path):
    shown = play(bids(tmp_path), "--bots", "heuristic,you", typed="1\n1\n").stdout
    assert "Seat 1: acts in secret" in shown
    assert "Seat 1: bids" not in shown


def test_two_people_with_no_secrets_are_each_asked_and_share_one_log():
    shown = play("konane", "--bots", "you,you", typed="1\n1\nq\n").stdout
    assert "Seat 2: Take off a white pebble." in shown
    assert shown.count("  Seat 1 chooses") == 1


def test_a_saved_game_goes_on(tmp_path):
    spec = bids(tmp_path)
    whole = play(spec, "--seed", "4", typed="3\n1\n").stdout
    play(spec, "--seed", "4", typed="3\ns\nq\n")
    rest = play(spec, "--load", str(tmp_path / "saved/bids/game-1.json"), typed="1\n").stdout
    assert rest.splitlines()[-5:] == whole.splitlines()[-5:]


def test_a_save_that_fails_does_not_end_the_game(tmp_path):
    (tmp_path / "saved").write_text("a file in the folder's place")
    result = play(bids(tmp_path), typed="s\n1\n1\n")
    assert "cannot write" in result.stdout
    assert (result.exit_code, "The game took 2 turns" in result.stdout) == (0, True)


def test_a_bad_save_is_an_error_with_its_file(tmp_path):
    (tmp_path / "old.json").write_text("")
    result = play(bids(tmp_path), "--load", str(tmp_path / "old.json"))
    assert (result.exit_code, "old.json:1: error:" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--bots", "yuo,random"), "did you mean 'you'"),
        (("--bots", "you,you,you"), "3 players for 2 seats"),
        (("--seats", "5"), "cannot seat 5"),
        (("--seats", "0"), "cannot seat 0"),
        (("--load", "x.json", "--seed", "0"), "its own players and seed"),
    ],
)
def test_wrong_options(tmp_path, options, message):
    result = play(bids(tmp_path), *options)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_naming_two_players_seats_two():
    assert "Scores: Poppy 0, Cornflower 0\n" in play("caterpillars", "--bots", "you,random").stdout


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("self.bids.append(action)", "self.bids.apend(action)", 24),
        ("} {action}", "} {acton}", 30),
        ("return self.points", "return self.pionts", 46),
    ],
)
def test_a_fault_of_the_rules_ends_with_its_line(tmp_path, old, new, line):
    result = play(bids(tmp_path, old, new), typed="1\n")
    assert (result.exit_code, f"bids.py:{line}: error:" in result.stderr) == (1, True)
