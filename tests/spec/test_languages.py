"""One table and one set of layouts, printed in several languages."""

import pickle
import re

import pytest

import pnp
from pnp.model.installation import bundled_root
from pnp.spec.words import english, words_file
from tests.support.pages import page_texts
from tests.support.projects import front, game, run, spec, texts, tree, write

TABLE = """
    Name,Name (fr),Type,Type (fr),Cost,Next,Effect,effect_fr,Effect (de)
    Harbour,Port,Town,Ville,3,Mill,Trade goods.,Échangez.,Tausche.
    Mill,Moulin,Land,Terre,2,Harbour,Grind corn.,,Mahle.
    Idea,,Cut,Coupée,0,Mill,Unfinished.,,
"""
SPEC = """
    language: en
    players: 2..4
    vars: {colours: {Town: red, Land: green}}
    variants:
      fr: {language: fr}
      de: {language: de}
    components:
      cards:
        kind: card
        table: cards.csv
        where: type != "Cut"
        front:
          background: "{{ vars.colours[type] }}"
          elements:
            name: {type: text, text: "{{ name | upper }} {{ cost }}: {{ effect }}", color: white}
            town: {type: text, when: type | lower == "town", text: "{{ type }}", valign: bottom, color: white}
            next:
              {type: text, text: "{{ lookup(tables.cards, name=next).name }}", valign: middle, color: white}
        back: {background: navy}
"""
EVERY_PART = """
    title: T
    language: LANGUAGE
    components:
      a: {kind: card, back: {background: navy}}
      b: {kind: board, size: [300, 300], front: {background: tan}}
      c: {kind: die, faces: 1..4}
      d: {kind: dial, positions: 1..3}
      e: {kind: standee}
      f: {kind: screen, size: [150, 50]}
      g: {kind: box, holds: a}
      h: {kind: die, form: stickers}
      i: {kind: die, form: chits}
      j: {kind: stock}
"""


@pytest.fixture
def project(here):
    write(here, "cards.csv", TABLE)
    spec(here, SPEC)
    return here


def said(file):
    return " ".join(" ".join(page_texts(file)).split())


def test_columns_follow_the_language_and_expressions_still_know_the_original(project):
    assert texts(front(pnp.load("game"))) == ["HARBOUR 3: Trade goods.", "Town", "Mill"]
    french = pnp.load("game", variant="fr")
    assert texts(front(french)) == ["PORT 3: Échangez.", "Ville", "Moulin"]
    assert front(french).background.hex == "#ff0000"


ROW = """
    language: en
    variants: {fr: {language: fr}}
    layouts: {town: {background: red}}
    components:
      cards:
        kind: card
        count: 2
        let: {art: "art/{{ type | lower }}.svg"}
        rows:
          - {Type: Town, type_fr: Ville, Tags: "Sea, Trade", tags_fr: "Mer, Commerce", Ink: red,
             ink_fr: rouge, Sign: fire, sign_fr: feu}
        front: FRONT
"""


def french(here, layout):
    return game(here, ROW.replace("FRONT", layout), variant="fr")


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("'Sea' in tags | split(',')", "true"),
        ("tags | split(',') | join('/')", "Mer/Commerce"),
        ("tags.split(', ')[1] == 'Trade'", "true"),
        ("type | replace('T', 'D') == 'Down'", "true"),
        ("type ~ 's' == 'Towns'", "true"),
        ("type ~ 's'", "Villes"),
        ("type.startswith('T') and type[:2] == 'To'", "true"),
        ("type in 'Town Land'", "true"),
        ("count_by(tables.cards, 'type').Town", "1"),
    ],
)
def test_text_made_from_a_translated_cell_still_equals_its_original(here, expression, printed):
    layout = '{elements: {t: {type: text, text: "{{ ' + expression + ' }}"}}}'
    assert texts(front(french(here, layout))) == [printed]


def test_layouts_colours_and_icons_are_named_by_the_original(here):
    elements = (
        '{i: {type: icon, icon: "{{ sign }}"}, r: {type: rect, fill: "linear-gradient({{ ink }}, tan)"}}'
    )
    face = front(french(here, '{extends: "{{ type | lower }}", elements: ' + elements + "}"))
    icon, rect = face.elements
    assert (face.background.hex, icon.art.path[-8:]) == ("#ff0000", "fire.svg")
    assert "red=255, green=0, blue=0" in repr(rect.fill)


def test_art_is_found_by_its_original_name_unless_the_language_has_its_own(here):
    for name in ("town.svg", "ville.svg"):
        write(here, f"art/{name}", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>")
        [image] = front(french(here, '{elements: {a: {type: image, file: "{{ art }}"}}}')).elements
        assert image.art.path.endswith(name) and image.art.digest


def test_each_numbered_copy_has_a_translated_name(here):
    loaded = french(here, '{elements: {t: {type: text, text: "{{ this.copy }}"}}}')
    assert [piece.name for piece in loaded.components["cards"].pieces] == ["Ville", "Ville #2"]


def test_a_name_that_begins_with_another_cell_is_not_half_translated(here):
    rows = "[{name: Fire-Drake, type: Fire, type_fr: Feu}]"
    body = f"variants: {{fr: {{language: fr}}}}\ncomponents: {{cards: {{kind: card, rows: {rows}}}}}"
    assert game(here, body, variant="fr").components["cards"].pieces[0].name == "Fire-Drake"


def test_keys_and_engines_keep_the_original(project):
    pieces = pickle.loads(pickle.dumps(pnp.load("game", variant="fr").components["cards"].pieces))
    assert [(piece.key, piece["type"]) for piece in pieces] == [("Harbour", "Town"), ("Mill", "Land")]
    changed = pnp.load("game", variant="fr", set={"pieces.cards.Mill.effect_fr": "Moulez."})
    assert (texts(front(changed, index=1))[0], changed.findings) == ("MOULIN 2: Moulez.", ())


def test_a_blank_translation_names_its_row_and_prints_the_original(project):
    french = pnp.load("game", variant="fr")
    [finding] = french.findings
    assert (finding.code, str(finding.where), finding.piece) == ("missing-translation", "cards.csv:3", "Mill")
    assert ("'effect_fr'" in finding.message, texts(front(french, index=1))[0]) == (
        True,
        "MOULIN 2: Grind corn.",
    )


def test_a_printed_column_with_no_translation_is_named(project):
    findings = pnp.load("game", variant="de").findings
    assert {finding.code for finding in findings} == {"untranslated-column"}
    assert "'Name (de)'" in findings[0].message


def test_a_column_that_only_some_pieces_print_is_named_and_so_is_a_tables(here):
    body = """
        language: en
        variants: {fr: {language: fr}}
        tables: {terms: {rows: [{id: 1, help: Cannot be blocked}, {id: 2, help: Unused}]}}
        components:
          c:
            kind: card
            rows: [{n: 1, art: old mill, lore: It turns <b>and</b> creaks}, {n: 2, lore: Dark},
                   {n: 4, art: cannot, lore: Deep}]
            front:
              elements:
                a: {type: text, text: "{{ lore }}", when: n == 1}
                b: {type: text, text: "({{ lookup(tables.terms, id=1).help }})"}
    """
    findings = game(here, body, variant="fr").findings
    assert [re.findall(r"(\w+) .fr.'", found.message)[0] for found in findings] == ["lore", "help"]


@pytest.mark.parametrize(
    ("original", "translation", "words"),
    [
        ("Trade 3 goods.", "Échangez 2 biens.", "has 2 where the original has 3"),
        ("Gain :fire:.", "Gagnez :leaf:.", "has :leaf: where the original has :fire:"),
        ("Pay 1 to draw 2.", "Piochez 2 cartes pour une pièce.", None),
        ("'Pay 1,000 or 2.5'", "'Payez 1 000 ou ٢,5'", None),
    ],
)
def test_a_translation_with_other_numbers_or_icons_is_stale(here, original, translation, words):
    row = f"      - effect: {original}\n        effect_fr: {translation}"
    body = f"language: en\ncomponents:\n  c:\n    kind: card\n    rows:\n{row}"
    findings = game(here, body, settings=["language=fr"]).findings
    assert [(f.code, words in f.message) for f in findings] == [("stale-translation", True)] * bool(words)


def test_a_changed_cell_is_not_hidden_by_its_old_translation(project):
    edits = {"pieces.cards.Harbour.effect": "Sink.", "pieces.cards.Mill.effect_fr": "Moulez."}
    french = pnp.load("game", variant="fr", set=edits)
    assert (texts(front(french))[0], [f.code for f in french.findings]) == (
        "PORT 3: Sink.",
        ["missing-translation"],
    )
    french = pnp.load("game", variant="fr", set={"pieces.cards.Harbour.effect_fr": "Coulez."} | edits)
    assert (texts(front(french))[0], french.findings) == ("PORT 3: Coulez.", ())


def test_a_cell_can_be_changed_by_a_header_that_names_the_original_language(project):
    write(project, "cards.csv", TABLE.replace(",Effect,", ",Effect (en),"))
    assert (
        texts(front(pnp.load("game", set=["pieces.cards.Harbour.Effect (en)=Sink."])))[0]
        == "HARBOUR 3: Sink."
    )


def test_a_mistake_in_a_translation_names_that_column(project):
    write(project, "cards.csv", TABLE.replace("Échangez.", ":coinz:"))
    with pytest.raises(pnp.GameError, match="column 'effect_fr': there is no icon"):
        pnp.load("game", variant="fr", set=["components.cards.front.elements.name.markup=true"])


def test_every_column_may_name_its_language_and_a_region_falls_back(here):
    body = """
        language: en
        components:
          c:
            kind: card
            rows:
              - {Text (pt): Olá, Text (en): Hello, Sign (en): Bus, Sign (pt): Carro, Sign (pt-BR): Ônibus}
            front: {elements: {t: {type: text, text: "{{ text }} {{ sign }} {{ game.language }}"}}}
    """
    assert texts(front(game(here, body))) == ["Hello Bus en"]
    assert texts(front(game(here, body, settings=["language=pt_br"]))) == ["Olá Ônibus pt-BR"]


def test_a_spec_that_names_no_language_reads_no_translation(project):
    body = SPEC.replace("    language: en\n", "").replace("{language: fr}", "{rulebook.language: fr}")
    write(project, "templates/game/rulebook.md.j2", 'The "cards".')
    loaded = game(project, body, variant="fr")
    kit = pnp.build(loaded, format="pdf").folder
    assert (texts(front(loaded))[0], loaded.findings) == ("HARBOUR 3: Trade goods.", ())
    assert ("sheet 1 of 1" in said(kit / "sheets.pdf"), '"cards"' in said(kit / "rulebook.pdf")) == (
        True,
        True,
    )


def test_the_rulebook_follows(project):
    write(project, "templates/game/rulebook.md.j2", 'The "cards".')
    untranslated = pnp.build(pnp.load("game", variant="fr"), format="pdf")
    assert "untranslated-rulebook" in {finding.code for finding in untranslated.findings}
    assert "“cards”" in said(untranslated.folder / "rulebook.pdf")
    text = 'Les "cards" : {{ words(3) }}, {{ ordinal(1) }}, {{ plural(2, "jeu", "jeux") }}, l\'île.'
    write(project, "templates/game/rulebook.fr.md.j2", text)
    book = said(pnp.build(pnp.load("game", variant="fr"), format="pdf").folder / "rulebook.pdf")
    assert "2–4 joueurs" in book and "Les « cards » : trois, 1er, jeux, l’île." in book
    write(project, "templates/game/rulebook.de.md.j2", '{{ plural(2, "Karte") }} cards')
    assert "both forms" in run("check", "--variant", "de").stderr


def test_a_rulebook_is_hyphenated_only_in_a_language_that_the_spec_names(here):
    write(
        here,
        "templates/game/rulebook.md.j2",
        "c " + "Die Siegpunktleistenmarkierung ist weiterzubewegen. " * 30,
    )
    for line, is_hyphenated in (("language: de", True), ("rulebook: {language: de}", False)):
        loaded = game(here, line + "\ncomponents: {c: {kind: card}}")
        pages = page_texts(pnp.build(loaded, format="pdf").folder / "rulebook.pdf")
        assert bool(re.search(r"[-\x02\ufffe]", "".join(pages))) == is_hyphenated


@pytest.mark.parametrize(
    ("language", "label"), [("fr", "feuille 1 sur"), ("de", "Bogen 1 von"), ("es", "hoja 1 de")]
)
def test_the_guide_and_the_sheets_have_no_english_left(here, language, label):
    kit = pnp.build(game(here, EVERY_PART.replace("LANGUAGE", language)), format="pdf")
    sheets, guide = said(kit.folder / "sheets.pdf"), said(kit.folder / "guide.pdf")
    assert label in sheets and not [f for f in kit.findings if "untranslated" in f.code]
    assert re.findall(r"\b(?:the|and|of|sheet|glue|cut|tile|paper|stock|with)\b", sheets + guide) == []


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_each_shipped_file_is_whole_and_would_pass_as_a_projects_own(here, language):
    write(here, "layouts/data/words/xx.yaml", words_file(bundled_root(), language).read_text("utf-8"))
    loaded = game(here, "language: xx\ncomponents: {c: {kind: card}}")
    assert (loaded.findings, list(loaded.words.entries)) == ((), list(english().entries))


def test_a_project_adds_a_language_or_corrects_one(here):
    spec(here, "language: it\ncomponents: {c: {kind: card}}")
    assert "pnp list --words" in run("check").stderr
    own = run("list", "--words").stdout.replace("sheet {number} of", "foglio {number} di")
    write(here, "layouts/data/words/it.yaml", own)
    write(here, "layouts/data/words/fr.yaml", "format: 1\nwords: {material-card: bristol}")
    for language, label in (("it", "foglio 1 di 1"), ("fr", "feuille 1 sur 1 · bristol")):
        assert run("build", "--format", "pdf", "--set", f"language={language}").stderr == ""
        assert label in said(here / "output/game/sheets.pdf")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("sheet-off: x", "did you mean 'sheet-of'"),
        ("sheet-of: '{numero} / {total}'", "no {numero}"),
        ("sheet-of: 'foglio {number}'", "{total}"),
        ("sheet-of: {number: total}", "should be text"),
        ("quotes: ['«', '»']", "four marks"),
    ],
)
def test_a_mistake_in_a_projects_words_has_its_line(here, entry, words):
    spec(here, "language: it\ncomponents: {c: {kind: card}}")
    write(here, "layouts/data/words/it.yaml", f"format: 1\nwords:\n  {entry}")
    result = run("build")
    assert ("it.yaml:3: error" in result.stderr, words in result.stderr, tree(here / "output")) == (
        True,
        True,
        {},
    )


@pytest.mark.parametrize("language", ["French", "[en, fr]", "../x"])
def test_a_language_is_one_code(here, language):
    with pytest.raises(pnp.GameError, match="such as fr"):
        game(here, f"language: {language}\ncomponents: {{c: {{kind: card}}}}")


def test_a_rulebook_and_a_virtual_table_know_a_piece_in_both_languages(project):
    calls = ('"Harbour"', '"Port"', 'type="Town"', 'type="Ville"', "components.cards.rows[0].name")
    write(
        project,
        "templates/game/rulebook.fr.md.j2",
        "".join(f'{{{{ piece("cards", {call}) }}}}' for call in calls),
    )
    folder = pnp.export(pnp.load("game", variant="fr"), to="tts", jobs=1).folder
    assert '"Nickname": "Port"' in next(folder.glob("*.json")).read_text("utf-8")
