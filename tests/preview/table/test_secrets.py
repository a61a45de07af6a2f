"""All that a seat is sent is the same for two games that differ only in what it does not know."""

from concurrent.futures import Future
from random import Random

import pytest
from msgspec.structs import replace

from pnp.rules.engine import actions_of
from pnp.rules.loading import ready_match
from tests.support.engines import snapshot
from tests.support.tables import Visitor, session_for

SEAT = 1
GAMES = [
    "cradle",
    "lirs-challenge",
    "god-plays-dice",
    "night-owls",
    "rock-pool",
    "wildwood-duel",
]
MOST_MOVES = 60


def look_alike(first, second):
    """By the engine's own account of what the seat knows, which the engines' tests hold them to."""
    one, other = (vars(state.view(SEAT, Random(0))) for state in (first, second))
    return all(one[name] is other[name] or snapshot(one[name]) == snapshot(other[name]) for name in one)


def twin_games(match, seed):
    """Two lists of moves that part at hidden ones, up to the seat's last decision before it could tell."""
    rng, states = Random(seed), (start := match.start(), start.copy())
    scripts, usable, parting = ([], []), 0, rng.randrange(MOST_MOVES // 2) * (seed % 2)
    while len(scripts[0]) < MOST_MOVES and not states[0].is_finished():
        first, second = states
        if first.to_move() == SEAT and len(actions_of(first)) > 1:
            usable = len(scripts[0])
        action = rng.choice(actions_of(first))
        hidden = SEAT in first.hidden_from(action)
        options = [
            other
            for other in actions_of(second)
            if (SEAT in second.hidden_from(other)) == hidden
            and ((hidden and len(scripts[0]) >= parting) or second.describe(other) == first.describe(action))
        ]
        if not options:
            break
        for state, script, made in zip(states, scripts, (action, rng.choice(options)), strict=True):
            script.append(repr(made))
            state.apply(made)
        if scripts[0] != scripts[1] and not look_alike(first, second):
            break
    return scripts[0][:usable], scripts[1][:usable]


def visit(session, players, script, seed, home):
    """Chance and the bots follow the script. The seat uses every tool at its last decision."""
    visitor = Visitor(session, ",".join("you" if seat == SEAT else "random" for seat in range(players)), seed)
    table, history = visitor.table, visitor.table.history

    def scripted():
        return next(action for action in history.actions if repr(action) == script[len(history.moves)])

    def move(*_):
        future = Future()
        future.set_result(scripted())
        return future

    history.chance_action, table.opponents.move = scripted, move
    table.game = replace(table.game, source=replace(table.game.source, home=home))
    while visitor.wait() and len(history.moves) < len(script):
        choices = visitor.host.choices
        planned = script[len(history.moves) :]
        fitting = (
            n for n, one in enumerate(choices) if [*map(repr, one.actions)] == planned[: len(one.actions)]
        )
        if (offer := next(fitting, None)) is None:  # the script ends in the middle of a joined choice
            break
        visitor.do("choose", offer=offer)
    truth = [move.saved.words for move in history.moves]
    visitor.do("hint")
    for tray in visitor.frame["trays"]:
        for sprite in (
            sprite for group in tray["groups"] for sprite in group["sprites"] if not sprite["key"]
        ):
            visitor.get(f"/picture/{sprite['picture']}.svg")
    visitor.do("save")
    visitor.get("/options")
    (home / "saved" / table.game.name / "game-1.json").unlink()
    visitor.do("undo")
    return visitor.received, truth


def assert_indistinguishable(session, players, scripts, home):
    (one, truth), (other, other_truth) = (
        visit(session, players, script, seed, home) for seed, script in enumerate(scripts)
    )
    assert one == other
    return truth != other_truth


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_cannot_tell_two_games_apart(name, tmp_path):
    session = session_for(name)
    match, differing = ready_match(session.draft.game), 0
    for seed in range(60):
        scripts = twin_games(match, seed)
        if scripts[0] != scripts[1]:
            differing += assert_indistinguishable(session, match.players, scripts, tmp_path)
        if differing == 2:
            return
    pytest.fail("too few games differed in their secrets")


def test_the_number_of_a_rivals_secret_steps_is_not_given_away(tmp_path):
    start = [*(("deploy", square) for square in range(10)), ("choose", 1)]
    purchases = [], [("army", 0)] * 5, [("pop", 40, "pawn"), ("army", 1)]
    scripts = [[repr(action) for action in (*start, *bought, ("done",))] for bought in purchases]
    session = session_for("cradle")
    assert assert_indistinguishable(session, 2, scripts[:2], tmp_path)
    assert assert_indistinguishable(session, 2, scripts[1:], tmp_path)
