import json
import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import pytest

import pnp
from pnp.documents.reports.balance_page import balance_html
from pnp.pipeline.balancing import balance_game
from pnp.playtest.balance.interventions import paired_effects
from pnp.playtest.balance.pieces import piece_subjects
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import Survey, Watch, action_subject
from pnp.playtest.balance.text import balance_text, early_text
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from pnp.playtest.runner import Lineup, Runner
from pnp.rules.loading import ready_match
from tests.playtest.stalls import replayed, stalls
from tests.support.projects import run

# Only a player who is ahead can get the Plum.
TROPHY = """\
    def legal_actions(self):
        behind = self.points[self.turn % 2] <= self.points[1 - self.turn % 2]
        actions = {"act": ["roll", "buy"], "roll": self.box.faces("die"), "buy": list(self.cards)}[self.step]
        return actions[:2] if self.step == "buy" and behind else actions
"""


def balance(folder, settings=None, *, players=2, engine=None, **options):
    game = pnp.load(stalls(folder, **engine or {}), set=settings or {}, players=players)
    return pnp.balance(game, **{"games": 200, "allow_code": True, "jobs": 1} | options)


def only(report, code):
    [finding] = (finding for finding in report.findings if finding.code == code)
    return finding


def codes(report):
    return {finding.code for finding in report.findings}


def answer(report, title):
    return report.as_json()["topics"][title]


@pytest.mark.parametrize("seed", [0, 10_000, 20_000])
def test_even_seats_and_identical_cards_raise_no_alarm(tmp_path, seed):
    report = balance(tmp_path, {"rules.turns": 6}, seed=seed)
    assert not codes(report) & {"seat-advantage", "strong-piece", "weak-piece", "runaway-leader"}
    assert [piece.effect.low < 0 < piece.effect.high for piece in report.pieces] == [True] * 3


@pytest.mark.parametrize("dealt", [False, True])
def test_an_overpowered_card_is_named_and_its_replay_shows_it_win(tmp_path, dealt):
    report = balance(tmp_path, {"pieces.cards.Pear.points": 12, "rules.dealt": dealt})
    finding = only(report, "strong-piece")
    assert (finding.component, finding.piece, finding.where.line) == ("cards", "Pear", 12)
    assert "heuristic bots" in finding.message
    assert (report.pieces[0].key, report.pieces[0].how) == ("Pear", "dealt" if dealt else "taken")
    text, move = replayed(finding.replay), finding.message.rpartition(" ")[2]
    assert re.search(rf"(?m)^ *{move}  .*card Pear", text)


def test_a_worthless_card_is_named(tmp_path):
    assert only(balance(tmp_path, {"pieces.cards.Plum.points": 0}), "weak-piece").piece == "Plum"


def test_an_effect_agrees_with_the_exact_odds(tmp_path):
    """One turn each, and all buy. Pear turns a loss to Pear into a tie, and any other tie into a win."""
    settings = {"rules.turns": 1, "pieces.cards.Pear.points": 4}
    pear = balance(tmp_path, settings, bots="random+always=buy").pieces[0]
    assert (pear.key, pear.effect.value) == ("Pear", 0.5)
    assert pear.per_game == pytest.approx(2 / 3, abs=0.12)


def test_a_worthless_dealt_card_is_named(tmp_path):
    report = balance(tmp_path, {"pieces.cards.Plum.points": 1, "rules.dealt": True})
    assert only(report, "weak-piece").piece == "Plum"


def test_a_dealt_cards_effect_agrees_with_the_exact_odds(tmp_path):
    settings = {"rules.turns": 1, "pieces.cards.Pear.points": 4, "rules.dealt": True}
    low, value, high = balance(tmp_path, settings, bots="random+always=buy").pieces[0].effect
    assert low < 0.5 < high
    assert value == pytest.approx(0.5, abs=0.1)


def test_a_card_that_is_dealt_only_to_the_leader_is_not_called_strong(tmp_path):
    report = balance(tmp_path, {"rules.dealt": True}, engine={"more": TROPHY})
    [plum] = (piece for piece in report.pieces if piece.key == "Plum")
    assert plum.effect.low < 0 < plum.effect.high < 0.1


def test_a_card_that_only_winners_can_buy_is_not_called_strong(tmp_path):
    [plum] = (piece for piece in balance(tmp_path, engine={"more": TROPHY}).pieces if piece.key == "Plum")
    assert plum.trials > 20
    assert plum.effect.low < 0 < plum.effect.high


def test_an_action_that_the_bot_overlooks_is_found_to_dominate(tmp_path):
    report = balance(tmp_path, {"rules.rest": 6})
    finding = report.findings[0]
    assert finding.code == "dominant-strategy"
    assert "who always chooses 'rest' wins" in finding.message
    assert "dead-action" not in codes(report)
    text = replayed(finding.replay)
    seat = re.search(r"(Seat \d) \(heuristic\+always=rest\)", text)[1]
    assert re.findall(rf"{seat}: (\w+)", text) == ["rest"] * 4
    assert f"Won by {seat}" in text


def test_an_action_that_the_bot_always_chooses_is_found_to_dominate(tmp_path):
    report = balance(
        tmp_path, {f"pieces.cards.{card}.points": 1 for card in ("Apple", "Pear", "Plum")}, bots="gambler"
    )
    assert (
        "'roll' is nearly always the right choice, which leaves no use for"
        in only(report, "dominant-strategy").message
    )


@pytest.mark.parametrize("bots", ["heuristic", "random"])
def test_a_useless_action_is_dead(tmp_path, bots):
    finding = only(balance(tmp_path, {"rules.rest": -2}, bots=bots), "dead-action")
    assert finding.message.startswith("'rest' is never worth choosing")
    assert re.search(rf"(?m)^ *{finding.message.rpartition(' ')[2]}  Seat \d: rest", replayed(finding.replay))


def test_a_head_start_is_a_seat_advantage(tmp_path):
    finding = only(balance(tmp_path, {"rules.head_start": 3}), "seat-advantage")
    assert finding.message.startswith("Seat 1 wins")
    assert "Won by Seat 1" in replayed(finding.replay)


def test_even_seats_do_not_hide_draws(tmp_path):
    report = balance(tmp_path, bots="heuristic+always=buy", players=3)
    assert only(report, "often-drawn").message.startswith("100% of games end in a draw")
    assert "Drawn between Seat 1 and Seat 2 and Seat 3" in replayed(only(report, "often-drawn").replay)
    assert "this says little" in answer(report, "Seats")


def test_a_tie_break_is_counted(tmp_path):
    breaks = "    def winners(self): return [self.points.index(max(self.points))]\n"
    report = balance(tmp_path, engine={"more": breaks}, bots="heuristic+always=buy", games=50)
    assert only(report, "often-tied").message.startswith("100% of games are decided by a tie-break")


def test_a_leader_who_gains_more_runs_away(tmp_path):
    assert "runaway-leader" in codes(balance(tmp_path, {"rules.snowball": 9}))


def test_early_knockouts_are_noted(tmp_path):
    assert "early-knockout" in codes(balance(tmp_path, {"rules.out_below": 4}, players=3, games=100))


def test_luck_is_told_from_skill(tmp_path):
    assert "little-skill" in codes(balance(tmp_path, {"rules.rest": 3}))
    assert "little-skill" not in codes(balance(tmp_path, {"rules.rest": -9}))


def test_a_team_has_one_rate_and_no_seats(tmp_path):
    report = balance(tmp_path, {"rules.team_goal": 26}, engine={"cooperative": True}, games=100)
    assert [topic.title for topic in report.topics][:3] == ["Wins", "Length", "Luck and skill"]
    assert not codes(report) & {"often-drawn", "seat-advantage"}


def test_a_fault_that_only_an_experiment_reaches_is_reported(tmp_path):
    fails = "    def describe(self, a): return str(a)\nusual = Stalls.apply\n"
    fails += "Stalls.apply = lambda game, action: 1 / 0 if action == 'rest' else usual(game, action)\n"
    finding = balance(tmp_path, engine={"more": fails}, games=40).findings[0]
    assert (finding.severity, finding.code) == ("error", "engine-error")
    assert "ZeroDivisionError" in run(*finding.replay.split()[1:]).stderr


def test_the_result_does_not_depend_on_the_executor_and_progress_is_shown(tmp_path):
    steps = []
    alone = balance(tmp_path, games=40, progress=lambda doing, *_: steps.append(doing))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as spawned:
        assert balance(tmp_path, games=40, executor=spawned) == alone
    assert {"Playing", "Trying simple strategies", "Measuring each piece"} < set(steps)


def test_each_answer_is_given_as_soon_as_it_is_known(tmp_path):
    game, events = pnp.load(stalls(tmp_path), set={"rules.head_start": 9}, players=2), []
    balance_game(
        game,
        games=40,
        allow_code=True,
        jobs=1,
        progress=lambda doing, *_: events.append(doing),
        on_topic=lambda topic: events.append(early_text(topic)),
    )
    events = list(dict.fromkeys(events))
    assert events[0] == "Playing"
    assert events[1].startswith("Seats: Seat 1 wins")
    assert events[-1].startswith("Pieces: Of 3 pieces")


def test_the_page_and_the_terminal_open_with_the_findings_and_keep_text_as_text(tmp_path):
    rows = "[{name: '<b>&', points: 12}, {name: Pear, points: 3}]"
    report = balance(tmp_path, {"components.cards.rows": rows}, games=150)
    assert balance_text(report).split("\n\n")[1].startswith("1. ")
    html = balance_html(report).decode()
    body = ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])
    assert not {"b", "script"} & {element.tag for element in body.iter()}
    assert only(report, "strong-piece").replay in [code.text for code in body.find("ol").iter("code")]


def test_the_command(tmp_path):
    result = run("balance", stalls(tmp_path), "--allow-code", "--games", "40", "--json", "--jobs", "1")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["game"], found["games"]) == (0, "stalls", 40)
    assert {"severity", "code", "message", "where", "replay"} <= set(found["findings"][0])
    assert [sorted(piece["effect"]) == piece["effect"] for piece in found["pieces"]] == [True] * 3
    assert (tmp_path / "output/stalls/balance.html").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--choose", "1=9"], "move 1 has only 3 options"),
        (["--choose", "999=1"], "this game has only"),
        (["--choose", "1"], "MOVE=OPTION"),
        (["--bots", "random+often=rest"], "+always=ACTION"),
    ],
)
def test_a_wrong_experiment_is_refused(tmp_path, flags, words):
    result = run("replay", stalls(tmp_path), "--allow-code", *flags)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_length_is_given_in_minutes_too(tmp_path):
    report = balance(tmp_path, bots="gambler", games=30)
    assert answer(report, "Length") == "A game takes 8 turns. That is about 4 minutes."


def test_a_shortcut_gives_the_very_game_that_a_replay_plays(tmp_path):
    match = ready_match(pnp.load(stalls(tmp_path), set={"pieces.cards.Pear.points": 5}), allow_code=True)
    lineup = Lineup(seat_bots("random", match))
    study = Study(match, lineup, Runner(1), 40, 0, None)
    subjects = [("taken", "cards", "Pear"), action_subject("roll")]
    pairs = [pair for found in paired_effects(study, "", subjects, 20, 0.05).values() for pair in found.pairs]
    assert len(pairs) > 20
    for game in (game for pair in pairs for game in (pair.with_it, pair.without)):
        assert play(match, lineup.bots, game.seed, forced=game.forced) == game


@pytest.mark.parametrize(
    ("starter", "how"), [("rock-pool", "played"), ("wildwood-duel", "dealt"), ("potion-fair", "taken")]
)
def test_a_card_is_weighed_where_a_player_comes_by_it(starter, how):
    match = ready_match(pnp.load(starter, players=2))
    watch = Watch(Lineup(seat_bots("random", match)))
    assert {way for way, _, _ in piece_subjects(Survey([watch(match, seed) for seed in range(20)]))} == {how}
