"""Tests as the words that follow "if": "there is no Crab in your pool"."""

from pnp.expressions.english.grammar import counted, listed, readable, third_person, with_article
from pnp.expressions.english.phrases import ME, Phrases
from pnp.expressions.english.vocabulary import last_name
from pnp.model import expression as e
from pnp.model.expression import Expr

_DEGREES = {
    "==": "exactly",
    "!=": "other than",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}
_NONE_OR_ANY = {">": "any", "==": "no", "<=": "no"}
_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "and": "or"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def agreeing(subject: str, verb: str) -> str:
    """`you have`, or `that player has`."""
    return f"{subject} {verb if subject in ('you', 'they') else third_person(verb)}"


def condition(words: Phrases, test: Expr, holds: bool = True) -> str:
    if meaning := words.spelled_out(test):
        return condition(*meaning, holds)
    match test:
        case e.Unary("not", inner):
            return condition(words, inner, not holds)
        case e.Binary("and" | "or" as sign, left, right):
            joiner = sign if holds else _OPPOSITES[sign]
            return f" {joiner} ".join(_grouped(words, side, joiner, holds) for side in (left, right))
        case e.Compare(first, ((sign, second),)):
            return _compared(words, first, sign if holds else _OPPOSITES[sign], second)
        case e.Compare(first, (link, *rest)):
            return condition(
                words, e.Binary("and", e.Compare(first, (link,)), e.Compare(link[1], tuple(rest))), holds
            )
        case e.Call(e.Name("exists" | "count" | "find"), (rows,), named):
            found = words.members(rows, named)
            return f"there is {with_article(found) if holds else 'no ' + found}"
        case e.Is(name, value, ()):
            return f"{words.thing(value)} is {'' if holds else 'not '}{name}"
    return _is_set(words, test, holds)


def _grouped(words: Phrases, test: Expr, joiner: str, holds: bool) -> str:
    """Brackets keep an `or` inside an `and` from being read the other way."""
    text = condition(words, test, holds)
    while True:
        if isinstance(test, e.Unary) and test.sign == "not":
            test, holds = test.value, not holds
        elif meaning := words.spelled_out(test):
            words, test = meaning
        else:
            break
    is_chain = isinstance(test, e.Compare) and len(test.rest) > 1
    sign = "and" if is_chain else test.sign if isinstance(test, e.Binary) else ""
    return f"({text})" if sign in ("and", "or") and (sign == joiner) != holds else text


def _is_set(words: Phrases, test: Expr, holds: bool) -> str:
    vocabulary, negation = words.vocabulary, "" if holds else "not "
    name = last_name(test.function if isinstance(test, e.Call) else test)
    if name in vocabulary.play.zones:
        return f"{words.thing(test)} is {'not ' if holds else ''}empty"
    if (term := vocabulary.play.terms.get(name)) and term.say:
        return words.thing(test) if holds else f"it is not true that {words.thing(test)}"
    holder = test.of if isinstance(test, e.Part) else ME if vocabulary.per(name) == "player" else None
    if holder and (name == "out" or name in vocabulary.flags):
        return f"{agreeing(words.thing(holder), 'are')} {negation}{vocabulary.title(name)}"
    if holder and not term:
        return f"{agreeing(words.thing(holder), 'have')} {'any' if holds else 'no'} {vocabulary.title(name)}"
    return f"“{readable(str(words.as_typed(test)))}” is {negation}true"


def _compared(words: Phrases, left: Expr, sign: str, right: Expr) -> str:
    if sign in ("in", "not in"):
        options = [words.thing(item) for item in right.items] if isinstance(right, e.ListOf) else []
        among = listed(options, "or") or words.span(right) or f"in {words.thing(right)}"
        return f"{agreeing(words.thing(left), 'are')} {'not ' if sign == 'not in' else ''}{among}"
    if words.vocabulary.number(left) is not None and words.vocabulary.number(right) is None:
        left, sign, right = right, sign.translate(str.maketrans("<>", "><")), left
    if (number := words.vocabulary.number(right)) is not None and sign != "!=":
        amount = _NONE_OR_ANY.get(sign, "") if number == 0 else ""
        amount = amount or f"{_DEGREES[sign]} {words.thing(right)}"
        name = last_name(left)
        if isinstance(left, e.Call) and last_name(left.function) == "count" and left.arguments:
            found = words.members(left.arguments[0], left.named, many=number != 1)
            return f"there {'is' if number == 1 else 'are'} {amount.replace('less', 'fewer')} {found}"
        if (owner := words.owner(left)) and name in words.vocabulary.play.counters:
            return f"{agreeing(words.thing(owner), 'have')} {counted(amount, words.vocabulary.title(name))}"
        if name == "players":
            return f"there are {amount.replace('less', 'fewer')} players"
        if name in ("round", "turn") and sign == "==":
            return f"this is {name} {words.thing(right)}"
    degree = {"==": "", "!=": "not "}.get(sign, _DEGREES[sign] + " ")
    return f"{agreeing(words.thing(left), 'are')} {degree}{words.thing(right)}"
