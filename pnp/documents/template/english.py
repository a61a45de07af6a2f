"""Numbers in English words."""

from pnp.documents.template.arguments import number
from pnp.model.cell import as_text

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_IRREGULAR = {"die": "dice", "leaf": "leaves", "half": "halves", "person": "people", "pupa": "pupae"}
_LARGEST = 1e15


def words(value: object) -> str:
    """A whole number up to a hundred in words; any other in figures."""
    count = number(value, "words", -_LARGEST, _LARGEST)
    if count != int(count) or not 0 <= count <= 100:
        return as_text(value)
    tens, units = divmod(int(count), 10)
    if tens < 2:
        return _SMALL[int(count)]
    return "one hundred" if tens == 10 else _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")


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
    if many is not None:
        return as_text(many)
    start, space, last = noun.rpartition(" ")
    if last in _IRREGULAR:
        return start + space + _IRREGULAR[last]
    if last.endswith("y") and last[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if last.endswith(("s", "x", "z", "ch", "sh")) else "s")
