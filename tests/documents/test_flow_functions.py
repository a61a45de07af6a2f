"""Set-up and a turn, from the flow, as the rulebook prints them."""

import re

from pnp.documents.template.rulebook import compose_rulebook
from pnp.draw.painter import Painter
from pnp.render.html.writer import html_bytes
from tests.support.projects import game, write
from tests.support.worded import worded_game


def composed(folder, template, make=lambda folder: worded_game(folder, [{"does": ""}])):
    write(folder, "templates/game/rulebook.md.j2", template)
    return compose_rulebook(make(folder), Painter())


def outline(document):
    """The lists' text, with [ ] round each list and a dash before each item."""
    html = html_bytes(document).decode()
    body = re.sub(
        r"</[ou]l>", " ] ", re.sub(r"<[ou]l\b[^>]*>", " [ ", html[html.index("<ol") : html.index("<footer")])
    )
    return " ".join(re.sub(r"<[^>]*>", "", re.sub(r"<li\b[^>]*>", " - ", body)).split())


def test_set_up(tmp_path):
    assert outline(composed(tmp_path, "{{ setup_steps() }}")) == (
        "[ - Shuffle the cards to make the deck, face down. - Each player starts with 2 coins."
        " - Each player draws 3 cards. ]"
    )


def test_a_turn_lists_its_actions_and_keeps_the_designers_words_as_text(tmp_path):
    assert outline(composed(tmp_path, "{{ turn_steps() }}")) == (
        "[ - Draw 1 card. - Again and again, choose one: [ - Chop. Gain 4 wood."
        " - Sell. Only if you have at least 2 wood. Pay 2 wood. Gain 1 coin. Add 1 to the threat."
        " - Rest. Put your feet *up* for 3 hours. ] - If the deck is empty, end the game. ]"
        " Whenever a card comes into your town, gain 1 VP."
    )


def test_a_part_that_the_rules_lack_is_an_error_at_its_line(tmp_path):
    [finding] = composed(tmp_path, "Rules\n\n{{ round_steps() }}").findings
    assert finding.where.line == 3 and "try turn_steps()" in finding.message
    [finding] = composed(
        tmp_path, "{{ setup_steps() }}", lambda at: game(at, "components: {c: {kind: card}}")
    ).findings
    assert "`play`" in finding.message
