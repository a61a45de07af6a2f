"""Rules in a real project: their cells, the box, the commands, and other processes."""

import re
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import jsonschema
import pytest
import yaml

import pnp
from pnp.checks.play import check_play
from pnp.expressions.steps.sentences import BLOCKS, STEPS
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.replay import replay
from pnp.rules.language import commentary, limits
from pnp.rules.language.compiler.row_functions import ROW_FUNCTIONS
from pnp.rules.loading import ready_match
from pnp.spec.play import keys
from pnp.spec.yaml.schema import json_schema
from tests.preview.test_watching import settled
from tests.rules.language.playing import GAMES, begin, counter, fixture_match, go, with_rules
from tests.support.engines import ROOT
from tests.support.previews import session_of
from tests.support.projects import errors, game, run, spec, write

DECK = """
    players: 2..3
    rules: {hand: 2}
    components:
      cards: {kind: card, table: cards.csv, count: 2, front: {}}
    play: rules.yaml
    variants: {rich: {play.counters.gold.start: 10}}
"""
RULES = """
    zones: {deck: {start: cards, seen_by: nobody}, hand: {per: player, seen_by: owner}}
    counters: {gold: {per: player, start: 0}}
    flow:
      - each p in seats: draw rules.hand from deck to p.hand
      - turns:
          - choose card from hand; move card from hand to box; do card.on_play
          - end game when turn == players
    score: gold
"""


def project(folder, *cells, rules=RULES):
    rows = "".join(
        f'{name},{n},"{cell}"\n' for n, (name, cell) in enumerate(zip("ABC", cells, strict=True), 1)
    )
    (folder / "cards.csv").write_text(f"Name,Worth,On Play\n{rows}", "utf-8")
    write(folder, "rules.yaml", rules)
    return spec(folder, DECK)


def findings(path, **options):
    return check_play(pnp.load(path), jobs=1, **{"games": 25} | options)[0]


GAINS = ["add this.worth to gold"] * 3


def test_rules_need_no_permission_and_follow_set_variant_and_sweep(here):
    path = project(here, *GAINS)
    assert run("check", path, "--games", 5, "--jobs", 1).exit_code == 0
    assert "rules.yaml" in [file.name for file in pnp.load(path).files], "the preview must watch it"
    plain, rich = (ready_match(pnp.load(path, variant=v)) for v in (None, "rich"))
    assert (counter(plain.start(), "gold"), counter(rich.start(), "gold")) == ([0] * 3, [10] * 3)
    changed = ready_match(pnp.load(path, set=["pieces.cards.A.on_play=end game", "play.score=7"]))
    assert changed.start().scores() == [7, 7, 7]
    assert len({match.engine.program.digest for match in (plain, rich, changed)}) == 3
    swept = run("simulate", path, "--games", 5, "--jobs", 1, "--sweep", "play.counters.gold.start=100,200")
    assert re.search(r"start=100.* 10\d\b.*start=200.* 20\d\b", swept.output, re.DOTALL), swept.output


def test_another_process_plays_the_same_games():
    loaded = pnp.load(GAMES / "masquerade.yaml")
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        assert pnp.simulate(loaded, games=6, executor=executor) == pnp.simulate(loaded, games=6, jobs=1)


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("ad 1 to gold", "did you mean 'add'?"),
        ("add 1 to glod", "did you mean 'gold'?"),
        ("add me to gold", "me.seat"),
    ],
)
def test_a_mistake_in_a_cell_names_its_row_and_column(here, cell, advice):
    [found] = findings(project(here, "", cell, ""))
    assert (str(found.where), found.severity, found.piece) == ("cards.csv:3", "error", "B")
    assert found.message.startswith("cards 'B' (row 3), column 'On Play', in `")
    assert advice in found.message


def test_a_fault_in_play_gives_the_steps_line_and_a_command_that_shows_it(here):
    [found] = findings(project(here, "", "", "add 1 to gold\npay 2 from gold"))
    assert (str(found.where), found.code) == ("cards.csv:4", "cannot-pay")
    shown = run(*found.replay.split()[1:]).output
    assert "plays C" in shown
    assert "`pay 2 from gold`: this pays 2, but there is only 1" in shown


def test_an_endless_loop_stops_the_check_at_once(here):
    [found] = findings(project(here, *["repeat: add 1 to gold"] * 3), games=100_000)
    assert (found.code, found.where.line, found.replay[:10]) == ("endless-loop", 2, "pnp replay")


def test_too_few_cards_to_deal_at_one_player_count(here):
    path = project(here, *GAINS, rules=RULES.replace("rules.hand", "3"))
    [found] = findings(path, games=0)
    assert (found.code, str(found.where)) == ("too-few", "rules.yaml:4")
    assert "it needs 3 more of 'cards'" in found.message
    assert found.message.endswith("(with 3 players)")


def test_the_preview_plays_the_rules_and_follows_their_file(here):
    session = settled(session_of(project(here, *GAINS)))
    assert [finding for finding in session.findings if finding.severity == "error"] == []
    write(here, "rules.yaml", RULES.replace("end game when", "pay 9 from gold when"))
    session.rebuild()
    assert "cannot-pay" in [finding.code for finding in settled(session).findings]


def test_a_spec_has_play_or_engine(here):
    [(line, message)] = errors(here, "components: {d: {kind: die}}\nengine: cradle\nplay: {flow: end game}")
    assert (line, "not both" in message) == (4, True)


def test_the_file_of_rules_must_be_in_the_project(tmp_path):
    write(tmp_path, "rules.yaml", "flow: end game")
    [(line, message)] = errors(tmp_path / "inner", "components: {d: {kind: die}}\nplay: ../rules.yaml")
    assert (line, "outside" in message) == (3, True)


def checked(rules, games=25):
    found = check_play(with_rules(rules), games=games, jobs=1)[0]
    return [one for one in found if not one.message.startswith("'") or one.code != "never-used"]


def test_a_track_that_is_too_short():
    [found] = checked("counters: {life: {track: mat.life}}\nflow: roll d6 as pips; add pips to life")
    assert (found.severity, found.code) == ("error", "off-track")
    assert "from 0 to 5, and play reached 6" in found.message


def test_tokens_that_run_out_with_the_count_to_print():
    [found] = checked("counters: {gold: {tokens: coins}}\nflow: add 31 to gold; pay 1 from gold", games=50)
    assert (found.severity, found.code) == ("error", "shortage")
    assert "print 6" in found.message


@pytest.mark.parametrize(
    ("faces", "steps", "severity"),
    [
        ("[1, 2, 3, skull]", "add face to n", "error"),
        ("[1, 2, 3, '']", "add 1 to n when face > 1", "error"),
        ("[1, 2, 3, skull]", "end game when face == 'skull'; add face to n", None),
        ("[1, 2, 3, '']", "add face or 0 to n", None),
        ("[hit, hit, miss, crit]", "add 1 to n when face in ['hit', 'miss', 'critical']", "warning"),
        ("[hit, hit, miss, crit]", "add 1 to n when face in ['hit', 'crit']", "note"),
    ],
)
def test_a_face_that_no_step_can_read(here, faces, steps, severity):
    body = f"""
        components:
          d: {{kind: die, faces: {faces}}}
        play:
          counters: {{n: 0}}
          flow: roll d as face; {steps}
    """
    found = check_play(game(here, body), games=0)[0]
    found = [finding for finding in found if finding.code != "never-equal"]
    assert [(f.severity, f.code, f.where.line) for f in found] == [(severity, "unreadable-value", 3)] * bool(
        severity
    )


def test_pieces_cells_and_actions_that_no_game_used(here):
    rules = """
        zones: {shop: {start: cards}, hand: {}}
        counters: {gold: {}}
        actions:
          boast: {when: gold > 99}
          buy:
            - choose card from shop where card.worth < 3; move card from shop to hand
            - do card.on_play when card.worth == 1
        flow: offer buy or boast
    """
    found = findings(project(here, *GAINS, rules=rules))
    assert {(one.severity, one.code) for one in found} == {("note", "never-used")}
    assert sorted(str(one.where) for one in found) == ["cards.csv:3", "cards.csv:4", "rules.yaml:4"]
    assert findings(project(here, *GAINS)) == []


def test_the_replay_is_a_commentary():
    match = fixture_match("masquerade")
    text = "".join(replay(match, seat_bots("random", match), seed, title="").text() for seed in range(6))
    for sentence in (
        r"\d  Seat \d plays Footman on Seat \d",
        r"Seat \d draws \w+ from the pile \(in secret\)",
        r"Turn 2: Seat \d",
        r"Seat \d is out",
        r"Gossip goes from Seat \d's hand to the played",
    ):
        assert re.search(sentence, text), sentence


def test_a_player_is_asked_in_words():
    state = go(fixture_match("bazaar").start())
    assert (commentary.question(state), commentary.label(state, "play")) == ("Choose an action", "Play")
    assert commentary.question(go(state, "play")) == "Choose a ware from your hand to play"
    assert commentary.question(begin("flow: choose n from [1, 2] say 'Name your bid.'")) == "Name your bid"


def test_keeping_a_log_costs_plain_games_nothing():
    program = fixture_match("bazaar").engine.program
    assert "note" in program.narrated.source
    assert "note" not in program.plain.source


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_schema_covers_play(path):
    written = yaml.safe_load(path.read_text("utf-8"))
    written = {"format": 1, "play": written.get("play", written if "flow" in written else "rules.yaml")}
    schema = jsonschema.Draft202012Validator(json_schema())
    schema.validate(written)
    assert not schema.is_valid({"format": 1, "play": {"zones": {"a": {"seen": "all"}}}})


def test_the_reference_has_every_key_step_function_and_limit():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs/reference").glob("rules-*.md"))
    names = [*keys.PLAY, *keys.ZONE, *keys.COUNTER, *keys.TERM, *keys.ACTION, *STEPS, *BLOCKS, *ROW_FUNCTIONS]
    assert [name for name in names if not re.search(rf"`{name}\b", manual)] == []
    stated = {
        name: int(figure.replace(",", ""))
        for figure, name in re.findall(r"\| ([\d,]+)[^|]*\| `([A-Z_]+)` \|", manual)
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}
