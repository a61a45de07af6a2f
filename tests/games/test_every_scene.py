"""What every bundled engine promises of its scenes."""

from collections import Counter
from random import Random

import pytest

from pnp.draw.scenes import lay_out
from pnp.rules.engine import CHANCE, actions_of
from tests.support.engines import ROOT, bundled_match, snapshot, states

pytestmark = pytest.mark.parametrize(
    "name", [spec.stem for spec in sorted((ROOT / "components").glob("*.yaml"))]
)

# Components that the scenes show exactly as the engines count them.
COUNTED = {
    "caterpillars": ["caterpillars"],
    "cradle": ["contested_markers"],
    "elemental-cycle": ["stones", "markers"],
    "god-plays-dice": ["ships", "rebirth_markers", "controllers"],
    "kronopolis": ["workers", "pawns"],
    "lirs-challenge": ["pyramids", "streak_markers", "score_markers"],
}


def moments(name):
    for bot in ("random", "heuristic"):
        yield from states(bundled_match(name), bot, 1, most=40)


def test_a_scene_shows_the_pieces_in_play_and_each_action_has_its_clicks(name):
    for state in moments(name):
        mover = None if state.is_finished() or state.to_move() == CHANCE else state.to_move()
        scene = state.scene(mover)
        shown = Counter()
        for one in (one for tray in scene.trays for one in tray.pieces):
            shown[one.piece.component] += one.count
        assert {c: shown[c] for c in COUNTED[name]} == {c: state.in_play()[c] for c in COUNTED[name]}
        names = {name for tray in scene.trays for cluster in lay_out(tray) for name in cluster.names()}
        for action in actions_of(state) if mover is not None else ():
            assert scene.prompt
            assert state.clicks(action)
            assert all(click.on in names if click.on else click.label for click in state.clicks(action))
        if not state.is_finished() and mover is None:
            assert set(state.rolled(actions_of(state)[0])) <= names


def test_a_seats_scene_is_the_same_in_whatever_it_may_guess(name):
    for state in moments(name):
        for seat in range(state.players):
            seen, guessed = state.scene(seat), state.view(seat, Random(0)).scene(seat)
            assert seen.trays == guessed.trays


def test_making_a_scene_changes_nothing(name):
    for state in states(bundled_match(name), "random", 0, most=5):
        before = snapshot(state)
        state.scene(None)
        assert snapshot(state) == before
