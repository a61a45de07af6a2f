"""Each game is clicked to its end in Chromium, and what the page shows is compared with the engine."""

import json
from collections import Counter
from random import Random

import pytest

from benchmarks.click_to_screen import click_offer
from pnp.model.cell import as_text
from pnp.model.spaces import Space
from tests.support.engines import ROOT

pytestmark = pytest.mark.browser

# Who plays, a seed, and rule values that make the game short.
GAMES = {
    "caterpillars": ("you,heuristic", 0, "rules.springs=2", "rules.caterpillars_each=1"),
    "cradle": ("", 0, "rules.starting_armies=1", "rules.first_end_check=1"),
    "elemental-cycle": ("", 0, "rules.points_to_win=1"),
    "god-plays-dice": ("", 0, "rules.round_limit=4"),
    "kronopolis": ("", 0, "rules.laps=1", "rules.workers=1"),
    "lirs-challenge": ("", 0, "rules.years=1", "rules.turns_per_season=2"),
    "beacon-isles": ("you,random", 0, "rules.actions=1", "rules.fog_limit=5"),
    "harvest-hollow": ("you,random", 0, "rules.seasons=2"),
    "konane": ("you,random", 0, "rules.side=4"),
    "night-owls": ("you,random,random", 0, "rules.deals=1"),
    "potion-fair": ("you,random", 0, "rules.days=3"),
    "rock-pool": ("you,random", 0, "rules.tides=1"),
    "snail-trail": ("you,random", 0),
    "wildwood-duel": ("you,random", 0, "rules.starting_life=4"),
}
NAMES = sorted(
    spec.stem for folder in ("components", "starters/components") for spec in (ROOT / folder).glob("*.yaml")
)
PHONE, LAPTOP = (400, 700), (1000, 560)

SHOWN = """async stamp => {
  const settled = () => ["choose", "over"].includes(document.body.dataset.phase)
    && document.body.dataset.stamp !== stamp;
  while (!settled()) await new Promise(later => setTimeout(later, 5));
  await Promise.all([...document.images].filter(image => !image.complete).map(image => image.decode()));
  const pieces = [...document.querySelectorAll("#layout .piece")].filter(piece => piece.sprite.copies);
  const seats = [...document.querySelectorAll("#scores li")];
  return JSON.stringify({
    stamp: document.body.dataset.stamp,
    scores: [...document.querySelectorAll("#scores b")].map(score => score.textContent),
    moving: seats.findIndex(seat => seat.matches(".moving")),
    won: seats.flatMap((seat, number) => seat.matches(".won") ? [number] : []),
    asked: document.getElementById("prompt").textContent,
    overflows: [document.documentElement, felt, main].some(pane => pane.scrollWidth > pane.clientWidth + 6),
    pieces: pieces.map(piece => {
      const {x, y, width, height} = piece.getBoundingClientRect(), {component, key, copies} = piece.sprite;
      const drawn = piece.querySelector("img")?.naturalWidth !== 0;
      return {component, key, copies, x, y, width, height, drawn};
    }),
  });
}"""


def assert_pieces_match(shown, scene):
    expected = [(tray, one) for tray in scene.trays for one in tray.pieces if one.count]
    counts, wanted = Counter(), Counter()
    for piece in shown:
        counts[piece["component"]] += piece["copies"]
    for _, one in expected:
        wanted[one.piece.component] += one.count
    assert counts == wanted
    face_up = {(piece["component"], piece["key"]) for piece in shown if piece["key"]}
    known = [(tray, (one.piece.component, one.piece.key)) for tray, one in expected if not one.hidden]
    assert {key for tray, key in known if not tray.piled} <= face_up <= {key for _, key in known}
    assert all(piece["drawn"] and min(piece["width"], piece["height"]) >= 9 for piece in shown)


def assert_pieces_lie_on_their_spaces(shown, scene):
    def showing(one):
        return [
            piece
            for piece in shown
            if (piece["component"], piece["key"])
            == (one.piece.component, "" if one.hidden else one.piece.key)
        ]

    def lies_on(piece, board, size, space):
        x = (piece["x"] + piece["width"] / 2 - board["x"]) * size.width / board["width"]
        y = (piece["y"] + piece["height"] / 2 - board["y"]) * size.height / board["height"]
        return abs(x - space.x) <= 0.6 * space.shape.width and abs(y - space.y) <= 0.6 * space.shape.height

    for tray in scene.trays:
        named = {one.name: one for one in tray.pieces}
        for one in (one for one in tray.pieces if isinstance(one.at, Space) and one.count):
            size = named[one.on].piece.faces["front"].shape
            boards = showing(named[one.on])
            assert any(lies_on(piece, board, size, one.at) for piece in showing(one) for board in boards), one


def assert_page_shows(shown, table):
    state = table.history.state
    scene = state.copy().scene(0)
    for score, true in zip(shown["scores"], state.scores(), strict=True):
        assert score == as_text(round(float(true), 2)) or (score == "?" and not state.is_finished())
    assert shown["moving"] == (-1 if state.is_finished() else state.to_move())
    assert shown["asked"]
    assert not shown["overflows"]
    assert_pieces_match(shown["pieces"], scene)
    assert_pieces_lie_on_their_spaces(shown["pieces"], scene)


@pytest.mark.parametrize("name", NAMES)
def test_it_is_clicked_to_its_end(name, open_table):
    players, seed, *settings = GAMES[name]
    size = PHONE if NAMES.index(name) % 2 else LAPTOP
    server, page = open_table(name, *settings, players=players, seed=seed, size=size)
    host, rng, shown, clicks = server.table, Random(0), {"stamp": ""}, 0
    while True:
        shown = json.loads(page.evaluate(SHOWN, shown["stamp"]))
        with host.looking() as table:
            assert_page_shows(shown, table)
            if table.phase == "over":
                break
            offers, made = json.loads(host.frame()[1])["offers"], len(table.history.moves)
            choice = table.hint(host.choices, 60) if rng.random() < 0.7 else rng.choice(host.choices)
            offer = offers[host.choices.index(choice)]
        click_offer(page, offer, offers)
        page.wait_for_function("stamp => document.body.dataset.stamp !== stamp", arg=shown["stamp"])
        assert (
            tuple(move.action for move in table.history.moves[made : made + len(choice.actions)])
            == choice.actions
        )
        clicks += 1
    assert clicks >= 3
    assert table.history.state.is_finished()
    assert shown["won"] == sorted(table.history.state.winners())
    assert page.locator("#ending").is_visible()
