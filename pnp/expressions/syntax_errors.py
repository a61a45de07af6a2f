"""Jinja's syntax errors, reworded for someone who has never heard of Jinja."""

import re

# Signs that word processors and spreadsheets put in, and what an expression has for each.
_PLAIN_SIGNS = {"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/", "–": "-", "—": "-", "−": "-", "…": ".."}

# The first pattern that matches gives the message.
_REWORDINGS = (
    (
        r"Unexpected end of template.*needs to be closed is '(\w+)'",
        r"an earlier {% \1 %} is never closed; add {% end\1 %} where it should end",
    ),
    (
        r"Encountered unknown tag '(\w+)'.*needs to be closed is '(\w+)'",
        r"'\1' was not expected inside {% \2 %}; check its spelling, or close that with {% end\2 %} first",
    ),
    (
        r"Encountered unknown tag '(\w+)'",
        r"'\1' was not expected after {%; check its spelling, and that it has its opening tag",
    ),
    (r"unexpected end of template, expected '(}}|%})'", r"it is never closed; add \1 at its end"),
    (r"unexpected '}'$", "a '}' is out of place; an expression starts with {{ and ends with }}"),
    (r"expected token '}}', got '='", "write == to compare two values"),
    (r"expected token '(?:}}|%})', got '(AND|OR|And|Or)'", r"write '\1' in small letters"),
    (r"unexpected '>'$", "a '>' is out of place; the comparisons are ==, !=, <, <=, > and >="),
    (
        r"expected token '(?:}}|%})', got '(\w+)'",
        r"'\1' was not expected here; write a name with _ for each space, and put text in quotes",
    ),
    (r"(?:unexpected|Expected an expression, got) '(}}|%})'", r"something is missing before '\1'"),
    (r"unexpected char (['\"])(['\"])\1", r"a \2 is never closed; add the closing quote"),
    (r"unexpected char '([“”‘’])'", r"'\1' is a curly quotation mark; type a straight one"),
    (r"expected token ('.+'), got ('.+')", r"\2 was found where \1 was expected"),
)


def advice_on_sign(message: str) -> str | None:
    """What to type instead, if Jinja's message is about a typographic sign."""
    sign = re.match("unexpected char '(.)'", message)
    return f"write {_PLAIN_SIGNS[sign[1]]} instead of {sign[1]}" if sign and sign[1] in _PLAIN_SIGNS else None


def in_plain_words(message: str) -> str:
    message = message.replace("end of print statement", "}}").replace("end of statement block", "%}")
    for pattern, wording in _REWORDINGS:
        if match := re.match(pattern, message):
            return match.expand(wording)
    return advice_on_sign(message) or message
