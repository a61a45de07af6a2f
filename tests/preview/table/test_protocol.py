"""What the table does for each request of the page."""

import json
import threading

import pytest

from pnp.playtest.bots.simple import HeuristicBot
from pnp.playtest.simulating import replay_game
from pnp.preview.table import commands
from pnp.preview.table.host import Host
from pnp.table import opponents
from tests.support.previews import edit, fetch, project
from tests.support.projects import write
from tests.support.tables import Visitor, bids, served_table, session_for


@pytest.fixture
def visitor(tmp_path):
    return Visitor(session_for(bids(tmp_path)))


def problems(frame):
    return [problem["finding"] for problem in frame["problems"]]


def test_an_engine_with_no_scene_plays_by_buttons_and_a_log(visitor):
    assert visitor.frame["trays"] == []
    assert [offer["steps"] for offer in visitor.frame["offers"]] == [
        [{"spot": None, "label": f"Bids {bid}"}] for bid in (1, 2, 3)
    ]
    visitor.choose("bids 1")
    frame = visitor.choose("bids 2")
    assert [text for text in visitor.log() if "bids" in text] == ["bids 1", "bids 3", "bids 2", "bids 3"]
    assert (frame["phase"], frame["ending"]) == ("over", ["Seat 2 wins", "The game took 2 turns."])
    assert [(seat["score"], seat["won"]) for seat in frame["seats"]] == [("0", False), ("2", True)]


def test_a_click_on_an_old_frame_does_nothing(visitor):
    old = visitor.stamp
    visitor.choose("bids 1")
    visitor.post(do="choose", offer=2, stamp=old)
    assert len(visitor.log()) == 3


def test_undo_goes_back_to_the_last_choice_and_the_dice_fall_alike(visitor):
    start = visitor.frame
    first = visitor.choose("bids 1")
    assert visitor.do("undo")["frame"] == start
    assert not start["can_undo"]
    assert visitor.choose("bids 1") == first


def test_a_hint_is_the_bots_choice(visitor):
    assert visitor.frame["offers"][visitor.do("hint")["hint"]]["words"] == "bids 3"


def test_people_who_share_the_screen_hand_it_over_and_see_nothing_meanwhile(tmp_path):
    visitor = Visitor(session_for(bids(tmp_path)), "you,you")
    assert (visitor.frame["phase"], visitor.frame["mover"]) == ("handover", 0)
    visitor.do("sit")
    covered = visitor.choose("bids 2")
    assert (covered["phase"], covered["mover"], covered["log"], covered["offers"]) == ("handover", 1, [], [])
    visitor.do("sit")
    assert visitor.log() == ["acts in secret"]
    assert visitor.do("hands", open=True)["frame"]["designer"]["move"] == 1
    assert visitor.log() == ["bids 2"]


def test_a_game_with_no_secrets_needs_no_hand_over_and_asks_each_person():
    visitor = Visitor(session_for("konane"), "you,you")
    movers = set()
    for _ in range(4):
        assert visitor.wait()["phase"] == "choose"
        assert visitor.frame["prompt"]
        movers.add(visitor.frame["mover"])
        visitor.do("choose", offer=0)
    assert movers == {0, 1}


def test_a_score_that_rests_on_a_secret_is_not_shown(tmp_path):
    spec = bids(tmp_path, "return self.points", "return [sum(self.bids[:1]), 0]")
    frame = Visitor(session_for(spec), "random,you").wait()
    assert [seat["score"] for seat in frame["seats"]] == ["?", "0"]


def test_a_choices_words_stop_short_of_a_secret(tmp_path):
    spec = bids(tmp_path, "} {action}", "} {action} against {self.bids}")
    frame = Visitor(session_for(spec), "random,you").wait()
    assert frame["offers"][0]["words"] == "bids 1 against …"


def test_a_changed_rule_replays_the_game_and_says_where_it_stopped_being_legal(tmp_path, visitor):
    whole = visitor.choose("bids 1")
    session = visitor.host.session
    edit(tmp_path / "bids.yaml", "most: 3", "most: 2")
    session.rebuild()
    frame = visitor.get("/frame")["frame"]
    assert (frame["phase"], visitor.log()) == ("paused", ["bids 1"])
    assert "no longer legal" in frame["breakage"]
    assert "bids 3" not in frame["breakage"]
    assert visitor.do("hands", open=True)["frame"]["breakage"] == "Move 2 is no longer legal: “bids 3”."
    visitor.do("hands", open=False)

    edit(tmp_path / "bids.yaml", "most: 2", "most: 3")
    session.rebuild()
    assert visitor.get("/frame")["frame"] == whole

    edit(tmp_path / "bids.yaml", "most: 3", "most: 2")
    session.rebuild()
    visitor.get("/frame")
    visitor.do("resume")
    assert visitor.wait()["phase"] == "choose"
    assert visitor.log()[:2] == ["bids 1", "bids 2"]


@pytest.mark.parametrize("broken", ["most: [", "most: many"])
def test_a_broken_save_is_reported_and_the_game_goes_on(tmp_path, visitor, broken):
    visitor.choose("bids 1")
    edit(tmp_path / "bids.yaml", "most: 3", broken)
    visitor.host.session.rebuild()
    assert problems(visitor.get("/frame")["frame"])[0]["where"]["file"].endswith("bids.yaml")
    assert visitor.choose("bids 3")["phase"] == "over"


def test_fixing_a_rule_that_failed_in_the_replay_brings_the_game_back(tmp_path, visitor):
    whole = visitor.choose("bids 1")
    for old, new, phase in (("append", "apend", "over"), ("apend", "append", "choose")):
        edit(tmp_path / "bids.py", old, new)
        visitor.host.session.rebuild()
        assert visitor.get("/frame")["frame"]["phase"] == phase
    assert visitor.frame == whole


def test_a_rule_that_ends_the_game_sooner_says_so(tmp_path, visitor):
    visitor.choose("bids 1")
    visitor.choose("bids 1")
    edit(tmp_path / "bids.yaml", "rounds: 2", "rounds: 1")
    visitor.host.session.rebuild()
    assert visitor.get("/frame")["frame"]["breakage"].startswith("With the changed rules the game ends")
    assert visitor.do("resume")["frame"]["ending"][1] == "The game took 1 turn."


def test_a_row_with_an_error_is_reported_and_is_not_played_with(tmp_path):
    spec = bids(tmp_path)
    write(tmp_path, "chips.csv", "name,copies\nred,2\nblue,1\n")
    spec.write_text(spec.read_text() + '  chips: {kind: card, table: chips.csv, count: "{{ copies }}"}\n')
    visitor = Visitor(session_for(spec))
    edit(tmp_path / "chips.csv", "red,2", "red,two")
    visitor.host.session.rebuild()
    assert "two" in problems(visitor.get("/frame")["frame"])[0]["message"]
    assert visitor.table.game.components["chips"].pieces[0].count == 2


def test_a_choice_that_makes_the_rules_fail_can_be_undone(tmp_path):
    visitor = Visitor(session_for(bids(tmp_path, "append(action)", "append(action // (action - 1))")))
    start = visitor.frame
    assert visitor.choose("bids 1")["phase"] == "over"
    assert visitor.do("undo")["frame"] == start


def test_a_bot_keeps_its_habits(tmp_path):
    kinds = "def pnp_action_kind(self, action):\n        return f'bid{action}'\n\n    def scores"
    visitor = Visitor(session_for(bids(tmp_path, "def scores", kinds)), "you,heuristic+always=bid2")
    visitor.choose("bids 1")
    assert visitor.log()[:2] == ["bids 1", "bids 2"]


def test_a_saved_game_opens_as_it_was(tmp_path, visitor):
    played = visitor.choose("bids 2")
    assert "game-1.json" in visitor.do("save")["saved"]
    assert "game-2.json" in visitor.post(do="save", stamp="of an old frame")["saved"]
    assert visitor.post(do="new", players=["you", "random"])["frame"]["log"] == []
    assert sorted(visitor.get("/options")["saved"]) == ["game-1.json", "game-2.json"]
    assert visitor.post(do="load", name="game-1.json")["frame"] == played
    assert visitor.post(do="load", name="../../bids.yaml").status == 400


def test_bots_play_the_game_that_a_replay_shows():
    session = session_for("lirs-challenge", "rules.years=1")
    visitor = Visitor(session, "random,heuristic,random,random", seed=5)
    visitor.do("next", skip=True)
    played = replay_game(session.draft.game, seed=5, bots="random,heuristic,random,random")
    assert visitor.log() == [move.text for move in played.moves[1:]]


def test_a_replay_command_opens_at_the_first_shortage_and_can_be_stepped():
    session = session_for("cradle", "components.gold.count=4", "rules.gold_per_square=9")
    played = replay_game(session.draft.game, seed=2, bots="heuristic")
    first = next(move for move in played.moves if move.events)
    visitor = Visitor(session)
    sets = " ".join(f"--set {setting}" for setting in session.source.settings)
    frame = visitor.post(do="replay", command=f"pnp replay cradle --seed 2 --bots heuristic {sets}")["frame"]
    assert (frame["phase"], frame["designer"]["move"]) == ("paused", first.number)
    assert frame["log"][-1]["events"] == list(first.events)
    assert visitor.do("seek", move=3)["frame"]["designer"]["moves"] == len(played.moves) - 1
    visitor.do("resume")
    visitor.do("next")
    assert visitor.log() == [move.text for move in played.moves[1:5]]
    assert b"other values" in visitor.post(do="replay", command="pnp replay cradle --set rules.pawns=1").body


def test_a_replay_of_a_fault_opens_at_the_fault(tmp_path):
    visitor = Visitor(
        session_for(bids(tmp_path, "self.round + 1, []", "self.round + 1 // (1 - self.round), []"))
    )
    frame = visitor.post(do="replay", command="pnp replay bids.yaml --bots random")["frame"]
    [problem] = problems(frame)
    assert ("ZeroDivisionError" in problem["message"], problem["where"]["line"]) == (True, 27)
    assert (frame["designer"]["move"], frame["breakage"]) == (5, "")
    assert problems(visitor.do("seek", move=4)["frame"]) == []


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("Scene([Tray('', [Shown(self.box.pieces('die')[0], on='mat')])])", "lies on 'mat'"),
    ],
)
def test_a_scene_that_fails_is_reported_and_the_game_goes_on_with_buttons(tmp_path, scene, message):
    method = f"OnTable):\n    def scene(self, seat):\n        return {scene}\n"
    imports = "import CHANCE, Engine, OnTable, Scene, Shown, Tray"
    spec = bids(tmp_path, "import CHANCE, Engine", imports, "(Engine[Rules]):\n", f"(Engine[Rules], {method}")
    visitor = Visitor(session_for(spec))
    assert message in problems(visitor.frame)[0]["message"]
    assert len(visitor.choose("bids 1")["log"]) == 3


def test_the_table_answers_while_a_bot_trains_and_while_it_thinks(visitor, monkeypatch):
    reported, trained, thought = threading.Event(), threading.Event(), threading.Event()

    def prepare(name, match, facilities):
        facilities.progress("Training", 1, 4)
        reported.set()
        trained.wait()
        return HeuristicBot(name)

    monkeypatch.setattr(opponents, "prepare_bot", prepare)
    monkeypatch.setattr(
        HeuristicBot, "player", lambda _: lambda decision: thought.wait() and decision.actions[0]
    )
    monkeypatch.setattr(commands, "PATIENCE", 0.01)
    visitor.do("choose", offer=0)
    assert "thinking" in visitor.post(do="next", stamp=visitor.stamp)
    reported.wait()
    assert visitor.post(do="next", stamp=visitor.stamp)["thinking"] == "Training: 25%"
    trained.set()
    assert visitor.do("undo")["frame"]["log"] == []
    visitor.do("choose", offer=1)
    assert "thinking" in visitor.post(do="next", stamp=visitor.stamp)
    thought.set()
    visitor.wait()
    assert visitor.log()[:2] == ["bids 2", "bids 1"]


@pytest.mark.parametrize(
    "request_",
    [
        {"do": "dance"},
        {"do": "choose", "offer": -1},
        {"do": "new", "players": []},
        {"do": "new", "players": ["you"] * 9},
        {"do": "new", "players": ["you", "nobody"]},
        {"do": "replay", "command": "'"},
        {"do": "replay", "command": "pnp replay bids --move 99"},
    ],
)
def test_a_wrong_request_is_refused_and_changes_nothing(visitor, request_):
    before = visitor.choose("bids 1")
    assert visitor.post(**request_).status == 400
    assert visitor.get("/frame")["frame"] == before


def test_a_game_with_no_rules_says_so(tmp_path):
    frame = json.loads(Host(session_for(project(tmp_path))).frame()[1])
    assert (frame["phase"], problems(frame)[0]["code"]) == ("empty", "no-engine")


def test_the_table_has_the_previews_protections(tmp_path):
    with served_table(bids(tmp_path)) as server:
        json_type, undo = {"Content-Type": "application/json"}, '{"do": "undo", "stamp": ""}'
        assert fetch(server.port, "/table/do", json_type, undo).status == 200
        assert fetch(server.port, "/table/do", {"Content-Type": "text/plain"}, undo).status == 415
        assert (
            fetch(server.port, "/table/do", json_type | {"Origin": "http://example.org"}, undo).status == 403
        )
        assert fetch(server.port, "/table/frame", {"Sec-Fetch-Site": "cross-site"}).status == 403
        assert fetch(server.port, "/table/../bids.yaml").status == 404
        policy = fetch(server.port, "/table/").headers["Content-Security-Policy"]
        assert "script-src 'self';" in policy
        assert policy.endswith("frame-ancestors 'self'")
