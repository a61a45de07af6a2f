"""What pnp says about the mistakes that a designer is likely to make in a new project."""

import pytest

import pnp
from pnp.expressions.evaluator import ExpressionError, expression
from tests.support.projects import run

SPEC, BOOK = "components/town.yaml", "templates/town/rulebook.md.j2"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (SPEC, "{{ effect }}", "{ effect }", "to read the column, write {{ effect }}"),
        (SPEC, "count: ", "copies: ", "did you mean 'count'?"),
        (SPEC, "town/cards.csv", "cards.csv", "pnp looked in the folder town/components"),
        (SPEC, "size: poker", "size: [2.5, 3.5]", "write 2.5in or 2.5cm. Its layout"),
        (SPEC, "format: 1", "format: 1\nhand_size: 5", "did you mean 'rules.hand_size'?"),
        (SPEC, "components.cards.total", "cards.total", "did you mean 'components.cards'?"),
        (SPEC, "pay card.cost", "spend card.cost", "did you mean 'pay'?"),
        (BOOK, "{{ parts() }}", "{% for c in components.cards %}{{ c.cost }}{% endfor %}", "add .rows"),
        (BOOK, "rules.hand_size", "hand_size", "did you mean 'rules.hand_size'?"),
    ],
)
def test_the_message_says_what_to_do(here, file, old, new, words):
    run("new", "town")
    path = here / "town" / file
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    findings = pnp.check(here / "town" / SPEC, games=0, jobs=1).findings
    assert any(words in finding.message for finding in findings), findings


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{% if a %}b", "add {% endif %}"),
        ("{% if a %}b{% endfor %}", "close that with {% endif %} first"),
        ("{% endif %}", "its opening tag"),
        ("{{ a", "add }} at its end"),
        ("{{ a }", "ends with }}"),
        ("{{ Rules Text }}", "'Text' was not expected here"),
        ("{{ a + }}", "something is missing before '}}'"),
        ("{{ }}", "something is missing before '}}'"),
        ("{{ 'a }}", "add the closing quote"),
        ("{{ “a” }}", "curly quotation mark"),
        ("{{ f(a b) }}", "'b' was found where ',' was expected"),
    ],
)
def test_a_syntax_error_is_in_plain_words(text, words):
    with pytest.raises(ExpressionError) as caught:
        expression(text)({})
    assert words in str(caught.value)
