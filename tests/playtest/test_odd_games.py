"""Games and options at the edges, where a report could mislead."""

import pytest

import pnp
from pnp.playtest.balance.text import balance_text
from pnp.playtest.ranges import read_range
from pnp.playtest.summary import figure, summary_text
from tests.playtest.stalls import replayed, stalls
from tests.support.projects import run, write

QUICK = {"allow_code": True, "jobs": 1}
ENDLESS = "    step_cap = 30\n    def is_finished(self):\n        return False\n"
# Nobody can move once somebody has rested, which the heuristic never does.
STUCK_AFTER_REST = """\
    rested, usual_apply, usual_actions = False, apply, legal_actions
    def apply(self, action):
        self.rested = action == "rest"
        self.usual_apply(action)
    def legal_actions(self):
        return [] if self.rested else self.usual_actions()
"""
# The game never ends if both players score 3 on their first turn.
SOMETIMES_ENDLESS = """\
    step_cap = 30
    def is_finished(self):
        return self.turn == 2 and self.points != [3, 3]
"""
ENDLESS_PLAY = """\
format: 1
title: Endless
players: 2
components: {die: {kind: die}}
play:
  step_cap: 20
  actions: {work: {}, rest: {}}
  flow: [turns: offer work or rest]
"""


def load(folder, settings=None, **engine):
    return pnp.load(stalls(folder, **engine), set=settings or {}, players=2)


@pytest.mark.parametrize(
    ("cooperative", "goal", "more", "code"),
    [
        (True, 0, "", "always-won"),
        (True, 999, "", "never-won"),
        (False, 0, "    def winners(self):\n        return []\n", "never-won"),
    ],
)
def test_a_result_that_never_changes_is_reported_and_nothing_is_judged(
    tmp_path, cooperative, goal, more, code
):
    game = load(tmp_path, {"rules.team_goal": goal, "rules.turns": 1}, cooperative=cooperative, more=more)
    report = pnp.balance(game, games=20, **QUICK)
    assert [finding.code for finding in report.findings] == [code]
    topics = report.as_json()["topics"]
    assert all(topics[title].startswith("This could not be measured") for title in ("Actions", "Pieces"))


def test_it_says_when_there_are_too_many_kinds_of_action_to_study(tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.playtest.balance.survey.MOST_KINDS", 2)
    report = pnp.balance(load(tmp_path, {"rules.turns": 1}), games=10, **QUICK)
    assert "Only the 2 most often offered were studied" in report.as_json()["topics"]["Actions"]


def test_a_game_that_never_ends_gets_no_experiments(tmp_path):
    report = pnp.balance(load(tmp_path, more=ENDLESS), games=3, **QUICK)
    assert ([finding.code for finding in report.findings], report.played) == (["unfinished"], 3)
    assert "use more --games" in " ".join(balance_text(report).split())


def test_a_dead_end_that_only_an_experiment_reaches_is_reported(tmp_path):
    report = pnp.balance(load(tmp_path, {"rules.turns": 1}, more=STUCK_AFTER_REST), games=10, **QUICK)
    assert report.findings[0].code == "dead-end"
    assert "!! dead end" in replayed(report.findings[0].replay)


def test_habits_add_up_and_the_later_wins(tmp_path):
    def scores(bot):
        report = pnp.simulate(load(tmp_path), games=5, bots=bot, **QUICK)
        assert not report.findings
        return {score for game in report.outcomes for score in game.scores}

    assert scores("random+never=roll+never=buy") == {0}
    assert scores("random+never=buy+always=buy") == {12}
    assert scores("random+always=rest+never=rest+never=roll") == {12}


def test_a_misspelt_habit_is_reported(tmp_path):
    [finding] = pnp.simulate(load(tmp_path), games=3, bots="random,random+never=rol", **QUICK).findings
    assert (finding.code, "did you mean 'roll'" in finding.message) == ("unknown-action", True)


def test_one_game_has_no_interval_for_its_mean(tmp_path):
    report = pnp.simulate(load(tmp_path), games=1, bots="random+always=buy", **QUICK)
    assert "12 to 12" not in summary_text([report])
    assert figure(-0.001) == "0"


def test_a_sweep_between_close_decimals_has_more_than_one_value():
    assert read_range("--sweep", "rules.p=0.1..0.3", 9)[1] == ["0.1", "0.2", "0.3"]
    assert read_range("--sweep", "rules.p=0.5..2.5", 9)[1] == ["0.5", "1.5", "2.5"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("simulate --sweep rules.turns=2...5", "A..B..STEP"),
        ("simulate --sweep rules.turns=1..2..3..4", "A..B..STEP"),
        ("simulate --sweep rules.turns=1,2 --sweep rules.turns=3", "rules.turns twice"),
        ("tune --vary rules.turns=1,2 --want length=0...5", "LOW..HIGH"),
        ("tune --vary rules.turns=1,2 --want length=2..5%", "LOW..HIGH"),
        ("tune --vary rules.turns=1,2 --want seat-gap=0..0.1", "is for rivals"),
    ],
)
def test_options_that_would_be_misread_are_refused(tmp_path, words, message):
    result = run(*words.split(), stalls(tmp_path, cooperative=True), "--allow-code", "--games", "1")
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("want", ["seat-gap=0..0.1", "wins.1=0.45..0.55"])
def test_tuning_does_not_even_the_seats_by_drawing_every_game(tmp_path, want):
    options = {"vary": "rules.head_start=0,1", "bots": "random+always=buy", "games": 16} | QUICK
    game = load(tmp_path, {"rules.head_start": 1})
    report = pnp.tune(game, want=want, **options)
    assert not report.met
    assert "most games are drawn" in report.text()
    assert "starting from rules.head_start=1" in report.text()
    assert pnp.tune(game, want=[want, "draws=0..1"], **options).met


def test_tuning_confirms_on_several_games_and_counts_those_that_do_not_end(tmp_path):
    game = load(tmp_path, more=SOMETIMES_ENDLESS)
    options = {"vary": "rules.dealt=false,true", "want": "length=1..3", "bots": "gambler"} | QUICK
    assert pnp.tune(game, games=1, **options).games == 16
    report = pnp.tune(game, games=150, **options)
    assert report.set["rules.dealt"] is False
    assert f"{report.unfinished} of the new games did not come to an end" in report.text()


def test_a_bot_that_plays_worse_than_random_does_not_show_that_luck_decides(tmp_path):
    game = load(tmp_path, {"rules.turns": 4, "rules.rest": 99})
    codes = {finding.code for finding in pnp.balance(game, games=10, **QUICK).findings}
    assert codes & {"weak-bot", "little-skill"} == {"weak-bot"}


def test_the_learned_bot_does_not_train_on_a_game_that_never_ends(tmp_path):
    spec = write(tmp_path, "endless.yaml", ENDLESS_PLAY)
    result = run("simulate", spec, "--games", "1", "--bots", "learned:0:1+never=rest", "--explain")
    assert "Unfinished: 1 of 1" in result.stdout
    assert "none of its games came to an end" in result.stdout
