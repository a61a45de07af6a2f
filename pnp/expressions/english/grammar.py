"""The small amount of English grammar needed to put rules into words."""

from collections.abc import Collection, Sequence
from itertools import count

_IRREGULAR = {"die": "dice", "leaf": "leaves", "half": "halves", "person": "people", "pupa": "pupae"}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()}
_HISSING = ("s", "x", "z", "ch", "sh")
_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
NUMBER_WORDS = (
    *_SMALL,
    *(tens + (f"-{_SMALL[units]}" if units else "") for tens in _TENS for units in range(10)),
    "one hundred",
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_VERBS = {"have": "has", "are": "is", "do": "does", "go": "goes"}


def readable(name: str) -> str:
    return " ".join(name.replace("_", " ").split())


def in_a_sentence(title: str) -> str:
    """A title without its opening capital, unless it is an abbreviation such as VP."""
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]


def plural_of(noun: str) -> str:
    start, space, last = noun.rpartition(" ")
    if last in _IRREGULAR:
        return start + space + _IRREGULAR[last]
    if last.endswith("y") and last[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if last.endswith(_HISSING) else "s")


def singular_of(noun: str) -> str:
    """A noun that does not look like a plural, such as `wood`, stays as it is."""
    start, space, last = noun.rpartition(" ")
    if last in _SINGULARS:
        return start + space + _SINGULARS[last]
    if last.endswith("ies") and len(last) > 4:
        return noun[:-3] + "y"
    if last.endswith(("sses", "xes", "ches", "shes")):
        return noun[:-2]
    return noun[:-1] if last.endswith("s") and not last.endswith(("ss", "us", "is", "gas")) else noun


def counted(amount: object, many: str) -> str:
    """`1 coin`, `2 coins` or `2 wood`, given the noun's plural form."""
    return f"{amount} {singular_of(many) if str(amount).split()[-1] == '1' else many}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou8' else 'a'} {noun}"


def next_in_order(noun: str, taken: Collection[str], start: int = 0) -> str:
    """`the second card`, if `the first card` is taken."""
    phrases = (
        f"the {_ORDINALS[n]} {noun}" if n < len(_ORDINALS) else f"{noun} {n + 1}" for n in count(start)
    )
    return next(phrase for phrase in phrases if phrase not in taken)


def third_person(verb: str) -> str:
    """`draws` from `draw`. An adverb before the verb is left alone."""
    start, space, last = verb.rpartition(" ")
    return start + space + (_VERBS.get(last) or plural_of(last))


def listed(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if not text or text[-1] in ".!?:" else ".")
