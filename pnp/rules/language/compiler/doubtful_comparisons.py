"""Warns of comparisons that seldom mean what they seem to, going by the values that each side can have."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from difflib import get_close_matches
from itertools import product
from typing import Any

from msgspec.structs import replace

from pnp.model import expression as e
from pnp.model.cell import Cell, CellError
from pnp.model.doubtful import doubt_about, listening_for_doubts
from pnp.model.findings import suggest
from pnp.rules.language.compiler import kinds, left_out
from pnp.rules.language.compiler.code import VARIES, Code
from pnp.rules.language.compiler.context import Context
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.parts import parts_of
from pnp.rules.language.compiler.unit import Unit

_NUMBERS = frozenset(("int", "number"))
_MOST_SPELLINGS = 8  # of one number


def check_comparison(
    context: Context, sign: str, codes: tuple[Code, Code], parts: tuple[e.Expr, e.Expr]
) -> None:
    (left, right), (left_part, right_part) = codes, parts
    if sign in ("==", "!="):
        check_equality(context, left, right, left_part, right_part)
    elif sign not in ("in", "not in"):
        if "word" in left.kind.atoms:
            check_order(context, right.kind)
    elif isinstance(right_part, e.ListOf) and right.known:
        for item in right_part.items:
            check_equality(context, left, context.code(item), left_part, item)
    elif right.kind.within(kinds.LIST):
        items = replace(right, kind=right.kind.items, value=VARIES)
        check_equality(context, left, items, left_part, f"an item of {right_part}")


def check_order(context: Context, kind: Kind) -> None:
    if "word" in kind.atoms and kind.texts:
        message = (
            f"this puts words such as '{min(kind.texts)}' in alphabetical order; to rank them in your own "
            "order, add a column of numbers and compare those"
        )
        context.warn("alphabetical-order", message)


def check_equality(context: Context, left: Code, right: Code, left_part: object, right_part: object) -> None:
    for one, other, subject, written in (
        (left, right, left_part, right_part),
        (right, left, right_part, left_part),
    ):
        if other.kind.atoms == {"bool"}:
            context.check_truth(one)
        if not one.known and (problem := _never_equal(context.unit, one, other, subject, written)):
            context.warn("never-equal", problem)
    if pair := _same_number(left.kind, right.kind):
        doubt = doubt_about(*pair)
        context.warn(doubt.code, doubt.message)


def check_is(context: Context, test: e.Is, kind: Kind) -> None:
    """`is true`, `is false` and `is none` hold only for those very values: not for `yes`, 0 or a blank."""
    others = {"true": kinds.SCALARS - {"bool"}, "false": kinds.SCALARS - {"bool"}, "none": {"blank", "int"}}
    if test.name in others and not kind.sorts.isdisjoint(others[test.name]):
        like = {"true": "a cell that says yes", "false": "0, a blank or the word no", "none": "0 or a blank"}[
            test.name
        ]
        better = test.value if test.name == "true" else e.Unary("not", test.value)
        context.warn("never-equal", f"`is {test.name}` does not match {like}; write `{better}` instead")


def check_spelling(context: Context, owner: Kind, name: str) -> None:
    """`default` and `is defined` accept a missing name, so they would hide a misspelt one."""
    known = [part for family in sorted(owner.families) for part in parts_of(context.unit, family)]
    if name not in known and (close := get_close_matches(name, known, n=1, cutoff=0.75)):
        context.warn("unknown-name", f"'{name}' never has a value here; did you mean '{close[0]}'?")


def note_unused(context: Context, code: Code) -> None:
    """For a value that other rule values would bring into play."""
    context.unit.facts.add(code.kind.texts | code.kind.items.texts, "unused words")


def _never_equal(unit: Unit, one: Code, other: Code, subject: object, written: object) -> str:
    kind = one.kind
    if not (kind.atoms and other.kind.atoms):
        return ""
    if kind.within(kinds.LIST) and other.kind.within(_NUMBERS):
        return f"`{subject}` is a list, so it never equals a number; did you mean count({subject})?"
    if kind.within(kinds.LIST) and other.kind.atoms == {"bool"}:
        return f"`{subject}` is a list, so it never equals true or false; to find an empty one, use []"
    if kind.within(kinds.SCALARS) and other.kind.within(kinds.LIST):
        return f"`{subject}` is one value, so it never equals a list; to look for it in the list, use `in`"
    if not (isinstance(written, e.Literal) and kind.within(kinds.PLAIN)):
        return ""
    if kind.atoms == {"word"} and other.kind.within(_NUMBERS):
        return f"`{subject}` is always a word, so it never equals {written}"
    word = written.value
    if (
        other.kind.atoms != {"word"}
        or word in kind.texts
        or _may_come_with_other_values(unit, kind, str(word))
    ):
        return ""
    if "word" in kind.atoms and not kind.texts:  # its words are not known here
        return ""
    advice = suggest(str(word), sorted(kind.texts)) if kind.texts else f"it is always {kind}"
    return f"`{subject}` is never {written}; {advice}"


def _may_come_with_other_values(unit: Unit, kind: Kind, word: str) -> bool:
    """With another variant, rule value or number of players."""
    if kind.texts and kind.texts <= left_out.rule_words(unit):
        return True
    return word in unit.facts.all("unused words") or left_out.has_word(unit, word)


def _same_number(left: Kind, right: Kind) -> tuple[Cell, Cell] | None:
    """Two cells such as 1.1 and 1.10."""
    if "text" not in left.atoms & right.atoms:
        return None
    heard: list[Any] = []
    theirs = _by_number(right.texts)
    with listening_for_doubts(lambda *pair: heard.append(pair)):
        for number, cells in _by_number(left.texts).items():
            for one, other in product(cells[:_MOST_SPELLINGS], theirs[number][:_MOST_SPELLINGS]):
                if one == other and heard:
                    return one, other
    return None


def _by_number(texts: Iterable[str]) -> dict[Decimal, list[Cell]]:
    found = defaultdict(list)
    for text in sorted(texts, key=str.__str__):
        with suppress(CellError):
            if isinstance(text, Cell) and text.number is not None:
                found[text.number].append(text)
    return found
