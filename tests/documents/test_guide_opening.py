"""What the guide says that a kit takes to make, and its test of two-sided printing."""

import re

import pytest

from tests.support.pages import color_bounds, page_texts, rasterise
from tests.support.projects import run, spec, write

CARDS = "  cards: {kind: card, count: 18, back: {background: navy, decoration: true}}\n"
TOOLS = ("craft knife", "scissors", "blunt point", "glue stick", "hole punch", "opaque card sleeves")


def guide(folder, components, *flags, head=""):
    spec(folder, f"{head}components:\n{components}")
    assert run("build", "game", "--format", "pdf", *flags).exit_code == 0
    return [" ".join(text.split()) for text in page_texts(folder / "output/game/guide.pdf")]


def opening(*arguments):
    return guide(*arguments)[0].partition("What you need")[2].partition("1. Print")[0]


@pytest.mark.parametrize(
    ("components", "flags", "tools"),
    [
        (CARDS, (), {"craft knife"}),
        (CARDS, ("--sleeves",), {"craft knife", "opaque card sleeves"}),
        (CARDS, ("--backs", "fold"), {"craft knife", "blunt point", "glue stick"}),
        ("  a: {kind: token, shape: circle}", (), {"scissors"}),
        ("  a: {kind: board, size: 300}", (), {"craft knife", "glue stick"}),
        ("  a: {kind: screen, size: [180, 60]}", (), {"craft knife", "blunt point"}),
        ("  a: {kind: die, form: chits}", (), {"craft knife"}),
        ("  a: {kind: dial, positions: 1..4}", (), {"scissors", "blunt point", "glue stick", "hole punch"}),
    ],
)
def test_it_lists_just_the_tools_that_this_kit_needs(here, components, flags, tools):
    text = opening(here, components, *flags).lower()
    assert {tool for tool in TOOLS if tool in text} == tools


def test_it_counts_the_sheets_of_each_stock(here):
    text = opening(here, CARDS + "  b: {kind: token, material: sticker}", "--paper", "letter")
    assert re.search(r"2 sheets of Letter card stock.*1 sheet of Letter sticker paper", text)


@pytest.mark.parametrize(("count", "time"), [(9, "10 minutes"), (108, "40 minutes"), (261, "1.5 hours")])
def test_the_time_follows_the_manuals_rates(here, count, time):
    """Five minutes, and for each sheet of nine cards 45 seconds and 16 cuts of 8."""
    assert f"Allow roughly {time}" in opening(here, CARDS.replace("18", str(count)))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_its_last_two_pages_put_a_dot_behind_a_ring(here, flip):
    first, _, front, back = guide(here, CARDS, "--flip", flip)  # the test has a sheet to itself
    assert "last two pages" in first and f"on the {flip} edge" in front and back == ""
    ring, dot = (rasterise(here / "output/game/guide.pdf", page) for page in (2, 3))
    seen_through = dot.transpose(0 if flip == "long" else 1)
    left, top, right, bottom = color_bounds(seen_through.crop((0, 0, 240, 520)), (0, 0, 0))
    x, y = 2 * (left + right), 2 * (top + bottom)
    assert right - left == pytest.approx(3, abs=0.5)
    assert color_bounds(
        ring.crop((x - 44, y - 44, x + 44, y + 44)), (0, 0, 0), tolerance=140
    ) == pytest.approx((2, 2, 20, 20), abs=0.6)


@pytest.mark.parametrize("flags", [("--backs", "none"), ("--backs", "fold"), ("--paper", "110x150")])
def test_there_is_no_test_for_one_sided_sheets_or_on_tiny_paper(here, flags):
    text = " ".join(guide(here, CARDS, *flags))
    assert "last two pages" not in text and "two-sided printing" not in text


@pytest.mark.parametrize(
    ("language", "heading", "test"),
    [
        ("fr", "Ce qu’il vous faut", "recto verso"),
        ("de", "Das brauchst du", "Ring"),
        ("es", "Qué necesitas", "círculo"),
    ],
)
def test_both_follow_the_language(here, language, heading, test):
    first, *_, front, _ = guide(here, CARDS, "--paper", "a5", head=f"language: {language}\n")
    assert heading in first and test in front and "printer" not in front


@pytest.mark.parametrize("booklet", [True, False])
def test_it_says_how_to_make_the_booklet_if_there_is_one(here, booklet):
    write(here, "rules.md.j2", "# Rules\n\n{{ parts() }}")
    text = " ".join(guide(here, CARDS, head=f"rulebook: {{template: rules.md.j2, booklet: {booklet}}}\n"))
    assert ("booklet.pdf" in text) == (here / "output/game/rulebook-booklet.pdf").exists() == booklet
