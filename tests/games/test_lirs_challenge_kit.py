"""Lir's Challenge on paper: its rulebook's examples, and its tick markers."""

import re
from html import unescape
from itertools import combinations

import pytest
from msgspec.structs import replace

from pnp.documents.template.rulebook import compose_rulebook
from pnp.games.lirs_challenge.rules import BANK, HEAT, spend
from pnp.render.html.writer import html_bytes
from pnp.rules.loading import ready_match
from tests.games.test_lirs_challenge import FROZEN, GAME, LIQUID, SUMMER, ended, lake, table, turn
from tests.support.engines import bundled_game, bundled_match, bundled_painter, digest, new_game, states


def rulebook_text(settings):
    page = html_bytes(compose_rulebook(bundled_game(GAME, *settings), bundled_painter(GAME))).decode()
    return " ".join(unescape(re.sub(r"<svg.*?</svg>|<[^>]+>", " ", page, flags=re.DOTALL)).split())


def figures(text, pattern):
    return [float(number.replace("−", "-")) for number in re.search(pattern, text).groups()]


@pytest.mark.parametrize(
    "settings",
    [(), ("rules.tokens_to_change=4", "rules.turns_per_season=2", "rules.tied_streaks=lower")],
)
def test_the_rulebooks_examples_are_what_the_engine_does(settings):
    text, season = rulebook_text(settings), new_game(GAME, *settings).rules.turns_per_season
    held, roll, spent, banked, left, opening = map(
        int,
        figures(
            text,
            r"holds (\d+) cold\. The die adds (\d+) heat\. She spends (\d+) cold.*? he adds (\d+) heat"
            r".*? has (\d+) cold left.*? gains (\d+) point",
        ),
    )
    state = turn(table(*settings, turn=season - 1, lake=-held, cold=spent), roll, spend(-spent), BANK)
    assert (lake(state), state.points[0], state.saved(1, HEAT)) == ((FROZEN, -left), opening, banked)

    closing, summer, best = figures(text, r"gains (\d+) points as it ends.*? then (\d+)\..*? stays at (\d+)")
    for _ in range(season):
        turn(state, 1)
    assert (state.points[0], state.streak[0]) == (opening + closing, summer)
    state.box.gain("heat", ("stockpile", 0), state.rules.tokens_to_change)
    turn(turn(state, 0), 0, spend(state.rules.tokens_to_change))
    assert (state.water[0], state.streak[0], state.best[0]) == (LIQUID, 0, best)

    row = r" (\d+) ([+−][\d.]+) (\d+) ([\d.]+) "
    rows = figures(text, f"Salmon{row}Swan{row}Seal{row}Scallop{row}")
    assert ended(rows[::4], settings=settings).scores() == rows[1::4]
    assert ended(rows[::4], rows[2::4], settings).scores() == rows[3::4]

    tied = figures(text, "Streak bonus for each" + r" ([+−][\d.]+)" * 6)
    for (first, last), bonus in zip(combinations(range(4), 2), tied, strict=True):
        best = [5 if first <= place <= last else 9 if place < first else 1 for place in range(4)]
        assert ended(best, settings=settings).scores()[first] == bonus


def test_the_kit_tracks_a_scored_season_with_no_backs():
    game = bundled_game(GAME)
    assert {piece.component for piece in game.printed_pieces() if "back" in piece.faces} == {"screens"}

    def ticks(state):
        shown = (one for tray in state.scene(None).trays for one in tray.pieces)
        return [one.on for one in shown if one.piece.component == "tick_markers"]

    state = table(turn=SUMMER - 1, water=FROZEN)
    assert [ticks(turn(state, roll)) for roll in (0, 1, 1, 1)] == [["mat 1"]] * 3 + [[]]


def test_a_spec_without_the_tick_markers_or_the_variants_rule_values_plays_the_same():
    game = bundled_game(GAME)
    newer = {"own_rolls", "pass_left", "stockpile_breaks_ties", "tick_markers"}
    rules = {name: value for name, value in game.rules.items() if name not in newer}
    older = replace(
        game,
        seatings={4: replace(game.seatings[4], rules=rules)},
        components={name: value for name, value in game.components.items() if name not in newer},
    )
    match = ready_match(older)
    assert digest(match, "heuristic", 0) == digest(bundled_match(GAME), "heuristic", 0)
    assert all(state.scene(None).trays for state in states(match, "heuristic", 0, most=10))
