"""The tabletop icons, Iconify sets and the search, seen on paper and from the command line."""

import hashlib
import json
import re

import pytest

from pnp.model.fingerprint import digest
from pnp.spec.assets import packaged_icon_names
from pnp.spec.icons.search import synonyms
from pnp.spec.icons.tabletop import tabletop_icons
from tests.support.pages import color_bounds, page_texts, rasterise
from tests.support.projects import errors, front, game, leaves, run, spec, write

CORNER = '<path fill="currentColor" d="M10 20h10v5H10z"/>'  # the top left quarter of its box
SET = {
    "prefix": "mine",
    "info": {"name": "My Icons", "author": {"name": "A <b>Guild</b>"}, "license": {"title": "CC BY 3.0"}},
    "left": 10,
    "top": 20,
    "width": 20,
    "height": 10,
    "icons": {
        "corner": {"body": CORNER},
        "fire": {"body": CORNER},
        "sword": {"body": CORNER},
        "red": {"body": CORNER.replace("currentColor", "#f00")},
        "broken": {"body": 3},
    },
    "aliases": {
        "same": {"parent": "corner"},
        "mirrored": {"parent": "corner", "hFlip": True},
        "upturned": {"parent": "corner", "vFlip": True},
        "turned": {"parent": "corner", "rotate": 1},
        "both": {"parent": "mirrored", "rotate": 1},
        "undone": {"parent": "mirrored", "hFlip": True},
        "narrow": {"parent": "corner", "width": 10},
        "lost": {"parent": "nothing"},
        "loop": {"parent": "loop"},
    },
}


def token(*elements):
    named = ", ".join(f"e{index}: {element}" for index, element in enumerate(elements))
    return f"components:\n  t: {{kind: token, size: 40, front: {{elements: {{{named}}}}}}}\n"


def icon(name):
    return f"{{type: icon, icon: '{name}', box: trim}}"


def art(folder, name):
    return next(leaves(front(game(folder, token(icon(name)))).elements))


@pytest.fixture
def project(tmp_path):
    write(tmp_path, "icons/mine.json", json.dumps(SET))
    return tmp_path


def test_the_tabletop_icons_never_change():
    """They are in print records. After adding one, put its name in `later`."""
    later = set()
    first = b"".join(path.read_bytes() for name, path in tabletop_icons().items() if name not in later)
    assert hashlib.sha256(first).hexdigest()[:16] == "83e9868ec1231852"


def test_each_is_one_filled_path_with_a_name_of_its_own(tmp_path):
    for path in tabletop_icons().values():
        assert re.fullmatch(r'<svg [^>]*viewBox="0 0 512 512"><path d="[^"]+"/></svg>\n', path.read_text())
    loaded = game(tmp_path, token(*map(icon, tabletop_icons())))
    assert [element.art.path for element in leaves(front(loaded).elements)] == [
        *map(str, tabletop_icons().values())
    ]


def test_every_synonym_leads_to_an_icon():
    assert {name for names in synonyms().values() for name in names} <= packaged_icon_names()


def test_the_order_in_which_a_name_is_looked_for(project):
    assert "Font Awesome" in art(project, "fire").art.credit
    assert art(project, "mine/fire").art == art(project, "mine:fire").art
    assert "My Icons" in art(project, "mine/fire").art.credit
    assert "My Icons" in art(project, "sword").art.credit
    assert art(project, "tabletop/sword").art.path == str(tabletop_icons()["sword"])
    own = write(project, "icons/sword.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    assert art(project, "sword").art.path == str(own)


@pytest.mark.parametrize(
    ("name", "inked"),
    [
        ("same", (0, 10, 20, 20)),
        ("mirrored", (20, 10, 40, 20)),
        ("upturned", (0, 20, 20, 30)),
        ("turned", (20, 0, 30, 20)),
        ("both", (20, 20, 30, 40)),
        ("undone", (0, 10, 20, 20)),
        ("narrow", (0, 0, 40, 20)),
    ],
)
def test_an_alias_is_flipped_and_then_turned(project, name, inked):
    under = "{type: rect, box: trim, fill: '#00ff00'}"
    file = spec(project, token(under, icon(name).replace("}", ", color: '#0000ff'}")))
    assert run("build", file, "--bleed", "0").exit_code == 0
    page = rasterise(project / "output/game/sheets.pdf")
    blue, green = color_bounds(page, (0, 0, 255)), color_bounds(page, (0, 255, 0))
    left, top = (
        green[2] - 40 if name != "mirrored" else green[0],
        green[3] - 40 if name != "both" else green[1],
    )
    assert [edge - start for edge, start in zip(blue, (left, top) * 2, strict=True)] == pytest.approx(
        inked, abs=0.6
    )


def test_only_an_icon_without_colours_takes_the_texts(project):
    text = "{type: text, text: ':corner::red::meeple:', markup: true, color: navy}"
    [element] = leaves(front(game(project, token(text))).elements)
    assert [span.tint and span.tint.hex for span in element.spans] == ["#000080", None, "#000080"]


@pytest.mark.parametrize("apart", [False, True])
def test_the_set_is_credited_in_the_kit(project, apart):
    if apart:
        write(project, "icons/mine.json", json.dumps({key: SET[key] for key in SET if key != "info"}))
        write(project, "icons/info.json", json.dumps(SET["info"]))
        write(project, "icons/chars.json", "[]")
    assert run("build", spec(project, token(icon("corner")))).exit_code == 0
    guide = " ".join(" ".join(page_texts(project / "output/game/guide.pdf")).split())
    assert "Icons from My Icons by A <b>Guild</b>, under CC BY 3.0." in guide


def test_a_new_version_of_a_set_changes_only_the_cards_whose_icon_changed(project):
    def prints():
        return [digest(front(game(project, token(icon(name))))) for name in ("corner", "red")]

    before = prints()
    write(project, "icons/mine.json", json.dumps(SET).replace("#f00", "#e00"))
    assert [old == new for old, new in zip(before, prints(), strict=True)] == [True, False]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("lost", "another name for 'nothing'"),
        ("loop", "in a circle"),
        ("broken", "the icon 'broken' in mine.json cannot be read"),
        ("mine/cornr", "did you mean 'mine/corner'?"),
        ("meple", "did you mean 'meeple'?"),
        ("health", "did you mean 'heart'?"),
    ],
)
def test_a_wrong_icon_is_reported_at_its_line(project, name, message):
    [(line, said)] = errors(project, token(icon(name)))
    assert line == 3 and message in said


def test_a_damaged_set_is_an_error_unless_nothing_could_come_from_it(project):
    write(project, "icons/mine.json", json.dumps(SET)[:-9])
    assert "mine.json cannot be read as an Iconify icon set" in errors(project, token(icon("sword")))[0][1]
    assert art(project, "fire").art.digest


def test_the_search(project, monkeypatch):
    def found(*words):
        return run("list", "--icons", *words).stdout.splitlines()

    monkeypatch.chdir(project)
    spec(project, token(icon("missing")))
    assert found() == found("kronopolis") == sorted(packaged_icon_names())
    assert found("swords")[:3] == ["sword", "mine/sword", "crossed-swords"]
    assert found("Health")[:2] == ["heart", "heal"]
    assert found("dice d8") == ["dice-d8"]
    assert found("qqq")[0].startswith("No icon matches")
