"""What the table says about counters, dice and actions."""

from pnp.model.scene import Shown
from pnp.rules.language import commentary
from pnp.table.sight import piece_words
from tests.rules.language.playing import begin
from tests.support.projects import game

RULES = """
    zones: {hand: {per: player}, pile: {}}
    counters: {gold: {start: 1}}
    actions:
      reset: set gold to 5; add 2 to gold
      draw: draw 1 from pile to hand
      rest: draw 1 from pile to hand
    flow: [{turns: [offer reset or draw or rest, end game]}]
    score: gold
"""


def story(action):
    state = begin(RULES)
    return commentary.story(state, state.events_of(action))


def test_a_counter_that_is_set_shows_its_old_value_and_one_that_is_added_to_shows_the_change():
    assert story("reset")[1:] == ["Gold: 5 (was 1)", "Gold: 7 (+2)"]


def test_an_action_is_not_announced_if_its_first_step_says_the_same():
    assert "Seat 1 draws" not in story("draw")
    assert "Seat 1 rests" in story("rest")


def test_a_die_shows_its_face_and_not_the_number_of_its_side(here):
    faces = "[{value: 1, icon: axe}, {value: 1, icon: bow}, 2, 3]"
    loaded = game(here, f"components: {{fight: {{kind: die, faces: {faces}}}}}")
    [die] = loaded.components["fight"].pieces
    assert piece_words(loaded, Shown(die, face="side2")) == "fight showing 1 bow"


def test_an_action_whose_name_is_not_a_verb():
    state = begin("actions: {done: {}, rest: {}}\nflow: offer done or rest")
    assert [state.describe(action) for action in state.legal_actions()] == ["is done", "rests"]
