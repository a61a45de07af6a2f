"""What `simulate` shows beside the wins of each seat."""

import csv
import json
from random import Random

import pytest

import pnp
from pnp.playtest.balance.course import usual_hold
from pnp.playtest.statistics import difference_of, mean_of
from tests.playtest.stalls import stalls
from tests.support.projects import run


def simulate(folder, *flags, **engine):
    return run("simulate", stalls(folder, **engine), "--allow-code", "--jobs", "1", "--games", "60", *flags)


def page(folder):
    return (folder / "output/stalls/simulation.html").read_text("utf-8")


def test_draws_are_shown_wherever_wins_are(tmp_path):
    flags = "--bots", "random+always=buy", "--sweep", "rules.turns=1,2"
    text = simulate(tmp_path, *flags).stdout
    assert text.count("Draws: 60 of 60 games (100.0%)") == 2
    assert "Draws" in text.splitlines()[-5]
    assert "airest" not in text
    assert "<title>Draws</title>" in page(tmp_path)
    assert json.loads(simulate(tmp_path, *flags, "--json").stdout.splitlines()[0])["draws"] == 60


def test_a_team_has_one_rate(tmp_path):
    text = simulate(tmp_path, "--sweep", "rules.team_goal=30,40", cooperative=True).stdout
    assert ("Team wins" in text, "Seat 1" in text + page(tmp_path)) == (True, False)
    report = pnp.simulate(tmp_path / "stalls.yaml", games=5, allow_code=True)
    assert (report.wins, report.draws, report.by_bot) == ([5, 5, 5], 0, {"heuristic": 5})


def test_rotation_gives_each_bot_each_seat_and_the_csv_has_every_game(tmp_path):
    flags = "--players", "2", "--bots", "gambler,random", "--rotate", "--set", "rules.head_start=99"
    found = json.loads(simulate(tmp_path, *flags, "--json", "--csv").stdout)
    assert (found["wins"], found["by_bot"]) == ([60, 0], {"gambler": 30, "random": 30})
    rows = list(csv.DictReader((tmp_path / "output/stalls/games.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["seed"], row["Seat 1 bot"]) for row in rows[:2]] == [("0", "gambler"), ("1", "random")]
    assert sum(float(row["Seat 2 score"]) for row in rows) / 60 == pytest.approx(found["scores"][1]["mean"])
    text = run("replay", tmp_path / "stalls.yaml", "--allow-code", "--seed", "1", *flags).stdout
    assert text.endswith(f"Scores: {rows[1]['Seat 1 score']}, {rows[1]['Seat 2 score']}.\n")


def test_a_seats_name_stays_text_in_the_csv(tmp_path):
    simulate(tmp_path, "--csv", more="    def seat_name(self, seat): return f'=A{seat}'\n")
    assert "'=A0 bot" in (tmp_path / "output/stalls/games.csv").read_text("utf-8-sig")


def test_a_sweep_marks_the_fairest_row_and_keeps_whole_labels(tmp_path):
    flags = "--players", "2", "--sweep", "rules.head_start=-6,0,6", "--sweep", "rules.snowball=0"
    assert "rules.head_start=0, rules.snowball=0 (fairest)" in simulate(tmp_path, *flags).stdout
    assert '<tr class="marked"><td class="words">rules.head_start=0,' in page(tmp_path)
    assert ">head_start=-6, snowball=0</text>" in page(tmp_path)


@pytest.mark.parametrize("sweep", ["rules.turns=0..2", "components.cards.count=-1,1,2"])
def test_a_sweep_shows_the_values_that_can_be_played(tmp_path, sweep):
    result = simulate(tmp_path, "--sweep", sweep)
    assert (result.exit_code, result.stdout.count("Stalls: 60 games")) == (1, 2)
    assert f"(with {sweep[: sweep.index('=') + 2]}" in result.stderr
    assert page(tmp_path).count('class="finding"') == 1


def test_intervals_on_means_match_published_values():
    t_values = {2: 12.706, 3: 4.303, 6: 2.571, 31: 2.042}
    for count, t in t_values.items():
        values = [1] + [0] * (count - 1)  # whose standard error is 1 / count
        assert mean_of(values).high - 1 / count == pytest.approx(t / count, rel=0.003)
    assert mean_of([7]) == (7, 7, 7)


@pytest.mark.parametrize(("games", "changed"), [(10, 0.1), (30, 0.5), (200, 0.05)])
def test_a_paired_interval_misses_no_more_often_than_it_says(games, changed):
    rng, weights = Random(0), (changed * 0.25, 1 - changed, changed * 0.75)
    found = [difference_of(rng.choices((-1, 0, 1), weights, k=games)) for _ in range(1000)]
    assert sum(not low <= changed / 2 <= high for low, _, high in found) <= 50


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_usual_hold_of_a_lead_is_that_of_a_random_walk(players):
    rng, held = Random(0), 0
    for _ in range(4000):
        half = [rng.gauss() for _ in range(players)]
        end = [score + rng.gauss() for score in half]
        held += half.index(max(half)) == end.index(max(end))
    assert usual_hold(players) == pytest.approx(held / 4000, abs=0.025)
