"""Finds mistakes that leave an expression readable, but give it another meaning."""

import re
from collections.abc import Iterator

# A quote or a tag that is never closed is matched to the end, so that a search takes linear time.
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?""", re.DOTALL)
_TAGS = re.compile(
    r"\{#.*?(?:#\}|\Z)|\{\{(?P<printed>.*?)(?:\}\}|\Z)|\{%-?\s*(?:el)?if\b(?P<test>.*?)(?:-?%\}|\Z)",
    re.DOTALL,
)
_DECIMAL_COMMA = re.compile(r"(?<![\w.])(\d+),(\d+)")
_ALONE_AFTER_OR = re.compile(r"""\bor\s+('_+'|"_+"|[1-9][\d.]*)\s*(?=\Z|or\b)""")


def why_always_true(test: str) -> str | None:
    """For a test, with or without its braces."""
    test = test.strip().removeprefix("{{").removesuffix("}}").strip()
    outline = _outline(test)
    if advice := _decimal_advice(outline):
        return f"the comma splits this into a list of two values, which always counts as true; {advice}"
    if "," in outline or re.fullmatch(r"\[_+\]", outline):
        return "a list always counts as true; join tests with `and` or `or`"
    if re.fullmatch(r"""(['"])_+\1""", outline):
        return (
            f"the whole test is in quotes, so it is text and always counts as true; write {test[1:-1][:60]}"
        )
    if (alone := _ALONE_AFTER_OR.search(outline)) and not re.search(r"\bif\b", outline):
        value = test[slice(*alone.span(1))][:40]
        return f"{value} stands alone after `or`, so the test is always true; write both comparisons in full"
    return None


def misreadings_in(template: str) -> Iterator[tuple[int, str, str]]:
    """The position, code and message of each. An expression that is the whole text may be meant as a list."""
    for tag in _TAGS.finditer(template) if "{" in template else ():
        if tag["test"] and (reason := why_always_true(tag["test"])):
            yield tag.start(), "always-true", reason
        elif (
            tag["printed"]
            and tag[0] != template.strip()
            and (advice := _decimal_advice(_outline(tag["printed"])))
        ):
            yield tag.start(), "decimal-comma", f"the comma makes this print two separate numbers; {advice}"


def _decimal_advice(outline: str) -> str | None:
    number = _DECIMAL_COMMA.search(outline)
    return number and f"in an expression, write {number[1]}.{number[2]} instead of {number[0]}"


def _outline(expression: str) -> str:
    """The expression with _ for each character that is inside quotes or brackets."""
    unquoted = _QUOTED.sub(lambda text: text[0][0] + "_" * (len(text[0]) - 2) + text[0][0], expression)
    outline, depth = [], 0
    for character in unquoted:
        depth -= character in ")]}"
        outline.append("_" if depth > 0 else character)
        depth += character in "([{"
    return "".join(outline)
