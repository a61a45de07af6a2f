"""A designer's week, from an online sheet to the testers' zip."""

import zipfile

from tests.support.online import SHEET
from tests.support.pages import page_texts
from tests.support.projects import run

MONDAY = """\
Name,Qty,Cost,Effect
Harbour,3,3,Trade two goods.
Mill,2,2,Gain one grain.
Tower,4,5,Block an attack.
"""
TUESDAY = MONDAY.replace("Harbour,3,3", "Harbour,3,1")
THURSDAY = """\
Name,Qty,Cost,Effect,Name (fr),Effect (fr)
Harbour,3,1,Trade two goods.,Port,Troquez deux biens.
Mill,2,2,Gain one grain.,Moulin,Gagnez un grain.
Tower,4,5,Block an attack.,Donjon,Parez une attaque.
"""
WILDS = "Name,Qty,Cost,Effect,Name (fr),Effect (fr)\nWolf,2,4,Steal a sheep.,Loup,\n"
VARIANTS = f"""
language: en
variants:
  fr: {{language: fr}}
  wilds:
    components.cards.table+: {{file: wilds.csv, url: "{SHEET.replace("=7", "=8")}"}}
"""
NAMES = ("Harbour", "Mill", "Tower", "Wolf", "Port", "Moulin", "Donjon", "Loup")


def pnp(command):
    result = run(*command.split())
    assert result.exit_code == 0, result.stderr
    return result


def cards(pdf):
    text = " ".join(page_texts(pdf))
    return {name: text.count(name) for name in NAMES if name in text}


def test_a_week(here, web, monkeypatch):
    # Monday: start from the sheet, print it, and send it to the testers.
    web.share_sheet(MONDAY)
    pnp(f"new valley --table {SHEET}")
    monkeypatch.chdir(project := here / "valley")
    output, spec = project / "output", project / "components/valley.yaml"
    pnp("build --format pdf")
    assert cards(output / "valley/sheets.pdf") == {"Harbour": 3, "Mill": 2, "Tower": 4}
    pnp("printed")
    pnp("printed --as testers")

    # Tuesday: a card is made cheaper online. Nothing changes until it is pulled.
    web.share_sheet(TUESDAY)
    requests = len(web.requests)
    assert "nothing has changed" in pnp("reprint").stdout and len(web.requests) == requests
    assert "1 row changed" in pnp("pull").stdout
    assert "Harbour (changed)\n    Cost: 3 -> 1\n" in pnp("changes").stdout
    assert "Take out of the box:\n  3 x cards 'Harbour'\n" in pnp("reprint").stdout
    assert cards(output / "valley/reprint.pdf") == {"Harbour": 3}
    pnp("printed")

    # Thursday: French columns, and an expansion on a tab of its own. The base game is untouched.
    web.share_sheet(THURSDAY)
    web.share_sheet(WILDS, gid=8)
    spec.write_text(spec.read_text("utf-8").replace('"0.1"', '"0.2"') + VARIANTS, "utf-8")
    assert "wilds.csv: 1 row added" in pnp("pull").stdout
    assert "nothing has changed" in pnp("reprint").stdout
    pnp("build --variant wilds --added --format pdf")
    assert cards(output / "valley.wilds/partial/sheets.pdf") == {"Wolf": 2}
    french = pnp("build --variant fr --variant wilds --format pdf")
    assert "wilds.csv:2: warning" in french.stderr and "Effect (fr)" in french.stderr
    assert cards(output / "valley.fr.wilds/sheets.pdf") == {"Port": 3, "Moulin": 2, "Donjon": 4, "Loup": 2}
    pnp("printed --variant fr --variant wilds")

    # Friday: the missing translation arrives, and only that card is printed again.
    web.share_sheet(WILDS.replace("Loup,", "Loup,Volez un mouton."), gid=8)
    pnp("pull")
    assert pnp("reprint --variant fr --variant wilds").stderr == ""
    assert cards(output / "valley.fr.wilds/reprint.pdf") == {"Loup": 2}

    # Sunday: the testers, who still have Monday's cards, are sent what has changed.
    pnp("export --to playtest --since testers")
    with zipfile.ZipFile(output / "valley/playtest/valley-0.2.zip") as archive:
        assert cards(archive.read("valley-0.2/letter/new-pieces.pdf")) == {"Harbour": 3}
        page = archive.read("valley-0.2/changes.html").decode()
    assert "From version 0.1 to 0.2: 1 design changed" in page and "<del>3</del> → <ins>1</ins>" in page
    assert page.count("<img") == 2 and "Name (fr), Effect (fr)" in page
