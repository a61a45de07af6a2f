"""What every starter promises: it prints, it plays, and it can be copied."""

from functools import cache

import pytest

from pnp.checks.engine_suite import check_engine
from pnp.checks.suite import run_checks
from pnp.draw.painter import Painter
from pnp.model.fingerprint import fingerprint
from pnp.rules.loading import ready_match
from pnp.spec.loader import load_game
from pnp.spec.project import chosen_games, games_in, starters_root
from tests.support.projects import run, spec

STARTERS = list(games_in(starters_root()))
loaded = cache(load_game)


def test_list_names_all_eight_and_a_bare_build_makes_none_of_them(here):
    listed = run("list").stdout.partition("Starters")[2]
    assert len(STARTERS) == 8 and all(f"  {name} " in listed for name in STARTERS)
    assert "A dice race on a track\n" in listed
    assert len(chosen_games([])) == 6 and not set(chosen_games([])) & set(STARTERS)


def test_a_folder_with_a_starters_name_is_the_designers_own_game(here):
    file = spec(here / "konane", "components: {cards: {kind: card}}")
    assert load_game("konane").source.file == file.resolve()


@pytest.mark.parametrize("name", STARTERS)
def test_it_passes_the_check_with_no_warning(name):
    verdict = run_checks(loaded(name), Painter(), quick=False, games=30, jobs=1)
    assert [finding.message for finding in verdict.findings if finding.severity != "note"] == []
    assert verdict.played >= 30 and verdict.rulebook


@pytest.mark.parametrize("name", STARTERS)
def test_it_keeps_an_engines_promises_at_every_player_count(name):
    game = loaded(name)
    assert check_engine([ready_match(game, seats=seats) for seats in game.seatings]) == []


@pytest.mark.parametrize("name", STARTERS)
def test_a_copy_has_the_same_pieces_and_needs_nothing_from_the_original(here, name):
    assert run("new", "mine", "--from", name).exit_code == 0
    copy = load_game(here / "mine")
    assert [*map(fingerprint, copy.printed_pieces())] == [*map(fingerprint, loaded(name).printed_pieces())]
    assert not any(file.is_relative_to(starters_root()) for file in copy.files)
    assert copy.rulebook.template.is_relative_to(here.resolve())


def test_the_small_game_notices_when_a_card_stops_saying_what_it_does(here):
    assert run("new", ".").exit_code == 0
    [table] = here.glob("components/*/cards.csv")
    table.write_bytes(table.read_bytes().replace(b"add 3 to purse", b"add 4 to purse"))
    said = " ".join(run("check", "--games", "5", "--jobs", "1").output.split())
    assert "cards.csv:3" in said and "the text says 3, but the steps say 4" in said
