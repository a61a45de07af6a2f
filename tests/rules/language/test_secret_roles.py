"""Roles that are dealt in secret: the log must not say who has which."""

from random import Random

import pytest

from pnp.rules.language import commentary
from tests.rules.language.playing import go, match_of, pick

ROLES = """
zones: {deck: {start: cards, seen_by: nobody}, role: {per: player, seen_by: owner}}
terms: {wolf: 'exists(role, suit="moon")'}
actions: {hunt: choose prey from rivals secretly}
flow:
 - each p in seats: draw 1 from deck to p.role
"""


def dealt(night, *cards, more=""):
    state = match_of(f"{ROLES} - {night}\n{more}", len(cards)).start().narrating()
    for card in cards:
        state.apply(next(copy for copy in state.legal_actions() if str(copy) == card))
    return state


def log_of(state, seat):
    while not state.is_finished():
        state.apply(state.legal_actions()[0])
    return [text for event in state.log if (text := commentary.words(state, event, seat))]


@pytest.mark.parametrize(
    "night",
    [
        "each p in seats where p.wolf: choose prey from p.rivals by p secretly",
        "each p in seats: {for p: do hunt when wolf}",
        "each p in seats: {for p: choose prey from rivals where wolf secretly}",
        "each p in seats: {for p: roll d6 as luck secretly when wolf}",
        "each p in seats: {for p: {phase dark: end dark when not wolf; do hunt}}",
        "each p in seats: show seats[0].role to p when p.wolf",
        "for lookup(seats, wolf=true): do hunt",
        "together: choose prey from rivals secretly when wolf",
    ],
)
def test_the_log_does_not_say_who_acted_at_night(night):
    one, other = dealt(night, "Ace", "Three", "Two"), dealt(night, "Ace", "Two", "Three")
    assert log_of(one, 0) == log_of(other, 0)
    assert len(log_of(one, 1)) > len(log_of(one, 0))


def test_the_log_does_not_say_whose_role_was_looked_at():
    night = "choose suspect from rivals secretly; show suspect.role to me"
    state = pick(dealt(night, "Ace", "Three", "Two"), "Seat 2")
    assert log_of(state, 0)[-1] == "Seat 1 is shown Three (Seat 2's role)"
    assert log_of(state, 1)[-1] == log_of(state, 2)[-1] == "Seat 1 makes a secret choice"


def test_everyone_notices_an_open_look_at_a_hidden_card():
    state = dealt("choose card from role; show card to me.left", "Ace", "Three", "Two")
    assert log_of(state, 2)[-1] == "Seat 2 is shown 1 piece"


def test_a_player_who_is_asked_knows_that_it_is_they():
    state = dealt("each p in seats where p.wolf: choose prey from p.rivals by p", "Ace", "Three", "Two")
    for guess in (state.view(1, Random(seed)) for seed in range(8)):
        guess.ask_again()
        assert list(guess.options) == list(state.options)


@pytest.mark.parametrize(("team", "are_partners"), [("wolf", True), ("seat", False), ("", False)])
def test_a_win_for_a_dealt_team_is_not_a_draw(team, are_partners):
    state = go(dealt("end game", "Ace", "Three", "Two", more=f"winners: not wolf\nteam: {team}"))
    assert state.winners() == [0, 2] and state.pnp_are_partners([0, 2]) == are_partners
