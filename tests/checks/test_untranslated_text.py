from pnp.checks.untranslated_text import check_untranslated_text
from tests.support.projects import game, run

SPEC = """
    title: Valley
    language: en
    vars: {score: Victory points, tip: Draw again}
    variants:
      fr: {language: fr, vars.score: Points de victoire}
    components:
      cards:
        kind: card
        rows: [{name: Inn, name_fr: Auberge, art: Kim}, {name: Mill, name_fr: Moulin, art: Kim}]
        front:
          elements:
            typed: {type: text, text: "Build: {{ name }}"}
            forgotten: {type: text, text: "{{ vars.tip }}"}
            translated: {type: text, text: "{{ vars.score }}"}
            tested: {type: text, text: "{{ 'Jouez' if game.language == 'fr' else 'Play' }}"}
            cells: {type: text, text: "{{ name }}, {{ art }}"}
            signs: {type: text, text: "Valley III: 3 VP"}
            meant: {type: text, text: Bonus, ignore: [untranslated-text]}
"""


def test_words_that_a_translation_leaves_as_they_are_get_one_warning_for_each_element(here):
    found = check_untranslated_text(game(here, SPEC, variant="fr"))
    assert [one.message.partition(" has words")[0] for one in found] == [
        "cards 'Inn', element 'typed' (game.yaml:13): 'Build: Auberge'",
        "cards 'Inn', element 'forgotten' (game.yaml:14): 'Draw again'",
    ]
    said = [
        run("check", *variant).stderr.count("[untranslated-text]\n") for variant in ([], ["--variant=fr"])
    ]
    assert said == [0, 2]
