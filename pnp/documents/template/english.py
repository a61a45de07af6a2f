"""Numbers in English words."""

from pnp.documents.template.arguments import number
from pnp.expressions.english.grammar import NUMBER_WORDS, plural_of
from pnp.model.cell import as_text

_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_LARGEST = 1e15


def words(value: object) -> str:
    """A whole number up to a hundred in words; any other in figures."""
    count = number(value, "words", -_LARGEST, _LARGEST)
    if count != int(count) or not 0 <= count <= 100:
        return as_text(value)
    return NUMBER_WORDS[int(count)]


def ordinal(value: object) -> str:
    text = words(value)
    if not text[-1].isalpha():
        return text + ("th" if text[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(text[-1], "th"))
    tens, dash, last = text.rpartition("-")
    return tens + dash + (_ORDINALS.get(last) or (last[:-1] + "ieth" if last.endswith("y") else last + "th"))


def plural(value: object, one: object, many: object = None) -> str:
    """The form of a noun, or of a verb, that goes with a number."""
    noun = as_text(one)
    if abs(number(value, "plural", -_LARGEST, _LARGEST)) == 1:
        return noun
    return plural_of(noun) if many is None else as_text(many)
