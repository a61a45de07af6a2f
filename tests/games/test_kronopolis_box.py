"""Kronopolis: its balance between bots, and the boxes that it refuses."""

from collections import Counter

import pytest

from pnp.model.findings import GameError
from pnp.model.printing import A4, PrintOptions
from pnp.playtest.bots.registry import seat_bots
from pnp.playtest.playout import play
from pnp.playtest.statistics import interval
from pnp.rules.loading import ready_match
from pnp.targets.kit import Kit, painter_for
from tests.support.engines import bundled_game, bundled_match, outcomes
from tests.support.sheets import LETTER


def test_the_heuristic_wins_about_half_late_and_with_every_building():
    match, lengths, built, games = bundled_match("kronopolis"), [], set(), 40
    for seed in range(games):
        tiles = set()

        def watch(game, _, action, tiles=tiles):
            if action[0] == "build":
                tiles.add(f"{game.period} {action[1]}")

        outcome = play(match, seat_bots("heuristic", match), seed, watch)
        assert outcome.ending == "finished"
        if outcome.winners:
            lengths.append(outcome.length)
            built |= tiles
    assert 0.35 <= len(lengths) / games <= 0.65
    assert sum(27 < length <= 36 for length in lengths) > len(lengths) / 2
    assert built == {tile.key for tile in bundled_game("kronopolis").components["buildings"].pieces}
    by_chance = outcomes("kronopolis", "random", games)
    assert {(outcome.winners, outcome.length) for outcome in by_chance} == {((), 36)}
    assert interval(len(lengths), games)[0] > interval(0, games)[1]


def test_seeded_flux_rolls_match_the_exact_odds():
    fates = Counter()

    def watch(game, _, action):
        if action[0] == "roll":
            fates[action[1] == game.era, (action[1] - 1) // 4 == (game.era - 1) // 4] += 1

    for seed in range(30):
        play(bundled_match("kronopolis"), seat_bots("random", bundled_match("kronopolis")), seed, watch)
    shares = [fates[fate] / fates.total() for fate in ((True, True), (False, True), (False, False))]
    assert shares == pytest.approx([1 / 12, 1 / 4, 2 / 3], abs=0.04)


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
def test_the_boards_seams_fall_between_eras(paper):
    game, options = bundled_game("kronopolis"), PrintOptions(paper=paper)
    [tiling] = Kit(game, options, painter_for(options)).imposition.tilings.values()
    [board], seams = game.components["timeline"].pieces, tiling.xs[1:-1]
    assert (len(seams), len(tiling.ys)) == (2, 2)
    assert all(abs(seam - one.x) >= one.shape.width / 2 for seam in seams for one in board.spaces["squares"])


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("rules.eras=13", "share the eras equally"),
        ("rules.eras=9", "flux_die"),
        ("rules.workers=5", "too few squares"),
        ("components.pawns.count=1", "needs 2"),
        ("components.workers.count=1", "set-up needs 2"),
        ("components.past_die.faces=[1, 1, 2, 2, 3, X]", "cannot read"),
        ("components.future_die.faces=[0, 0, 0, 0, 0, 0]", "can never build"),
        ("components.buildings.where=effect != 'stabilize' or period != 'future'", "the win needs 1"),
        ("components.buildings.where=effect != 'travel' or period != 'present'", "no way to get Kronolium"),
        ("components.timeline.spaces.compression.values=1..3", "has no space 4"),
        ("components.timeline.spaces.flux.values=1..11", "has no space 12"),
        ("components.timeline.spaces.squares.skip=space.column == 6", "not connected"),
    ],
)
def test_a_box_that_cannot_play_is_refused(setting, words):
    with pytest.raises(GameError) as refusal:
        ready_match(bundled_game("kronopolis", setting))
    assert words in " ".join(finding.message for finding in refusal.value.findings)
