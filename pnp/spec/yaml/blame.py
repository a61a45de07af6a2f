"""Picks the value that the designer should fix, out of all those that went into a wrong result."""

import re

from pnp.spec.yaml.origins import Origin

# A message puts the offending value in quotes before anything else, and may cut it short.
_OFFENDING = re.compile(r"(?<!\w)'(.*?)'(?!\w)", re.DOTALL)
_SHORTEST_CUT = 30


def at_fault(code: str, message: str, origins: list[Origin]) -> list[Origin]:
    """The values that the message is about. `origins` starts with the one that could not be read."""
    found = _OFFENDING.search(re.sub(r"; did you mean .*", "", message))
    word = "" if message.startswith("a blank ") else found[1] if found else None
    own_text = origins[0].text if origins else ""
    values = [origin for origin in origins if not origin.is_expression]
    if error_cells := [value for value in values if value.text == message]:
        return error_cells[:1]
    if code in ("unknown-name", "bad-expression"):
        # These are the expression's own mistakes, unless a cell chose the name or is itself expanded.
        if word and _mentions(own_text, word):
            return origins[:1]
        expanded = [value for value in values if "expand" in own_text and "{" in value.text]
        return [value for value in values if value.text == word][:1] or expanded or origins[:1]
    if word is None:
        return []
    matches = [value for value in values if _is_quoted_as(value.text, word)]
    if not matches and any(map(str.isalpha, word)):
        matches = [origin for origin in (*values, *origins) if _mentions(origin.text, word)]
        parts = [value for value in values if len(value.text) > 1 and value.text in word]  # of a file's path
        matches = matches or sorted(parts, key=lambda value: (value.row is None, -len(value.text)))
    return matches[:1]


def _mentions(text: str, word: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text) is not None


def _is_quoted_as(text: str, word: str) -> bool:
    text, word = text.strip().lower(), word.strip().lower()
    return text == word or (len(word) >= _SHORTEST_CUT and text.startswith(word))
