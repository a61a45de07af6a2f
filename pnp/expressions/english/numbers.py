"""Compares the numbers in a card's hand-written text with those in its steps."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from pnp.expressions.english.grammar import NUMBER_WORDS, singular_of
from pnp.expressions.english.vocabulary import Vocabulary, last_name
from pnp.model import expression as e
from pnp.model import steps as s

# These are often just grammar ("one of your cards"), so they can match a step but never contradict one.
_LOOSE_WORDS = {
    "a": 1,
    "an": 1,
    "one": 1,
    "another": 1,
    "once": 1,
    "twice": 2,
    "double": 2,
    "both": 2,
    "half": 2,
}
_TOKEN = re.compile(r":[^\W\d_][\w/-]*:|\d+(?:[.,]\d+)?|[^\W\d_]+(?:-[^\W\d_]+)?|[.;!?]")


class Mention(NamedTuple):
    number: Decimal
    about: frozenset[str]  # the words that say what is counted: "draw", "card", "coin"
    is_firm: bool


def disagreement(vocabulary: Vocabulary, text: str, steps: s.Steps) -> str | None:
    """Describes the first number on which they differ, in words that follow the card's name."""
    written = list(_in_text(text))
    everything = list(_all_steps(vocabulary, steps))
    amounts = _with_totals([found for step in everything for found in _amount(vocabulary, step)])
    others = [found for step in everything for found in _other_numbers(vocabulary, step)]
    for mention in (mention for mention in written if mention.is_firm):
        # If the steps count the same thing, it is their number for that thing which must match.
        alike = [amount for amount in amounts if amount.about & mention.about]
        known = [found for found in (*amounts, *others) if not alike or found.about & mention.about]
        if all(found.number != mention.number for found in known):
            unsaid = alike or [found for found in amounts if all(found.number != w.number for w in written)]
            instead = f"say {unsaid[0].number}" if unsaid else "have no such number"
            return f"the text says {mention.number}, but the steps {instead}"
    numbers = {mention.number for mention in written}
    for amount in (amount for amount in amounts if amount.is_firm and amount.number > 1):
        totals = {total.number for total in amounts if not total.is_firm and total.about == amount.about}
        if not numbers & {amount.number, *totals}:
            return f"the steps say {amount.number}, but the text does not"
    return None


def _in_text(text: str) -> Iterator[Mention]:
    tokens = _TOKEN.findall(text.lower())
    for at, token in enumerate(tokens):
        before = [word for word in tokens[max(0, at - 1) : at] if word == "draw"]
        about = frozenset(singular_of(word.strip(":")) for word in (*before, *tokens[at + 1 : at + 2]))
        if token[0].isdecimal():
            yield Mention(Decimal(re.sub(r",(?=\d{3}$)", "", token).replace(",", ".")[:30]), about, True)
        elif token in _LOOSE_WORDS:
            yield Mention(Decimal(_LOOSE_WORDS[token]), about, False)
        elif token in NUMBER_WORDS:
            yield Mention(Decimal(NUMBER_WORDS.index(token)), about, True)
        elif token[0] == ":" and tokens[at - 1 : at] != [token]:  # :coin::coin: is two coins
            run = next((n for n, other in enumerate(tokens[at:]) if other != token), len(tokens) - at)
            yield Mention(Decimal(run), about, False)


def _all_steps(vocabulary: Vocabulary, steps: s.Steps) -> Iterator[s.Step]:
    """The steps, including those of the actions that they run or offer."""
    waiting, seen = [steps], set()
    while waiting:
        for step in s.every_step(waiting.pop()):
            yield step
            names = (
                step.actions
                if isinstance(step, s.Offer)
                else [step.action]
                if isinstance(step, s.DoAction)
                else []
            )
            for name in names:
                if name not in seen and name in vocabulary.play.actions:
                    seen.add(name)
                    waiting.append(vocabulary.play.actions[name].steps)


def _counted_part(step: s.Step) -> e.Expr | None:
    if isinstance(step, s.Add | s.Pay):
        return step.amount
    return step.count if isinstance(step, s.Draw | s.Take | s.Move) else None


def _names_of(vocabulary: Vocabulary, parts: Iterable[e.Expr]) -> frozenset[str]:
    names = {last_name(part) for part in parts} - {""}
    return frozenset(singular_of(word.lower()) for name in names for word in (name, vocabulary.title(name)))


def _counted_thing(vocabulary: Vocabulary, step: s.Step) -> frozenset[str]:
    if isinstance(step, s.Add | s.Pay):
        return _names_of(vocabulary, [step.target])
    return frozenset(["draw"] if isinstance(step, s.Draw) else [])


def _amount(vocabulary: Vocabulary, step: s.Step) -> Iterator[Mention]:
    part = _counted_part(step)
    if part is not None and (number := vocabulary.number(part)) is not None:
        yield Mention(abs(Decimal(number)), _counted_thing(vocabulary, step), True)


def _with_totals(amounts: list[Mention]) -> list[Mention]:
    """Gaining 1 and then 2 more may be written as "3 instead"."""
    groups = {
        amount.about: [other.number for other in amounts if other.about == amount.about] for amount in amounts
    }
    return amounts + [
        Mention(Decimal(sum(each)), about, False) for about, each in groups.items() if len(each) > 1
    ]


def _other_numbers(vocabulary: Vocabulary, step: s.Step) -> Iterator[Mention]:
    """The numbers in tests, sums and terms, which the text may or may not mention."""
    for blank in s.blanks(step):
        is_amount = blank is _counted_part(step)
        if is_amount and vocabulary.number(blank) is not None:
            continue
        parts = _with_terms(vocabulary, blank)
        about = _names_of(vocabulary, parts) | (
            _counted_thing(vocabulary, step) if is_amount else frozenset()
        )
        for value, shift in (pair for part in parts for pair in ((part, 0), *_bounds(part))):
            if (number := vocabulary.number(value)) is not None:
                yield Mention(abs(Decimal(number + shift)), about, False)


def _with_terms(vocabulary: Vocabulary, expr: e.Expr) -> list[e.Expr]:
    """Every part of an expression, and of the terms that it uses."""
    parts, unread = list(e.walk(expr)), dict(vocabulary.play.terms)
    for part in parts:  # the list grows during the loop
        if term := unread.pop(last_name(part), None):
            parts += e.walk(term.value.expr)
    return parts


def _bounds(part: e.Expr) -> Iterator[tuple[e.Expr, int]]:
    """`> 2` is "3 or more", and `range(9)` ends at 8."""
    if isinstance(part, e.Compare):
        yield from ((value, 1 if sign == ">" else -1) for sign, value in part.rest if sign in ("<", ">"))
    elif isinstance(part, e.Call) and last_name(part.function) == "range":
        yield from ((stop, -1) for stop in part.arguments[:2][-1:])
