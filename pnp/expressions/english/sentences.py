"""Steps as plain English: a paragraph for a card, or an outline for a rulebook."""

from collections.abc import Iterator
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from pnp.expressions.english.clauses import Clause, clause, narrowed
from pnp.expressions.english.conditions import condition
from pnp.expressions.english.grammar import (
    NUMBER_WORDS,
    as_sentence,
    in_a_sentence,
    listed,
    next_in_order,
    readable,
    third_person,
)
from pnp.expressions.english.phrases import ME, Known, Phrases
from pnp.expressions.work_limit import charge
from pnp.model import expression as e
from pnp.model import steps as s

_SHARED_VERBS = ("gain", "lose", "pay", "set")  # "gain 1 coin and 2 wood"


class Line(Struct, frozen=True):
    """A sentence without its capital and full stop, or the introduction to the lines `inside` it."""

    text: str
    inside: tuple["Line", ...] = ()
    clause: Clause | None = None  # set if the line is a single clause
    items: tuple[str, ...] = ()  # of a clause that joins several: "1 coin" and "2 wood"
    choices: tuple[tuple[str, tuple["Line", ...]], ...] = ()  # actions on offer, and what each does


def paragraph(lines: tuple[Line, ...]) -> str:
    return " ".join(as_sentence(_inline(line)) for line in lines)


def _inline(line: Line) -> str:
    """A block stays one sentence, so that it is clear how far its "if" or "for each" reaches."""
    if line.choices:
        named = [f"{name} ({_run_on(does)})" if does else name for name, does in line.choices]
        return f"{line.text}: {listed(named, 'or')}"
    if line.inside:
        return f"{line.text}{'' if line.text.endswith(':') else ','} {_run_on(line.inside)}"
    return line.text


def _run_on(lines: tuple[Line, ...]) -> str:
    parts, others_act = [], False
    for line in lines:
        text = in_a_sentence(_inline(line)).removesuffix(".")
        is_order = line.clause is not None and line.text == line.clause.worded("you")
        text = f"you {text}" if is_order and others_act else text
        parts.append(f"({text})" if line.inside and line is not lines[-1] else text)
        others_act = others_act or (line.clause is not None and not is_order)
    return ", then ".join(parts)


def lines_of(words: Phrases, steps: s.Steps, within: tuple[str, ...] = ()) -> tuple[Line, ...]:
    """`within` names the actions being expanded, so that one that runs itself is expanded only once."""
    lines: list[Line] = []
    for step in steps:
        charge(20)
        for line in _guarded(words, step, within):
            lines[-1:] = _joined(lines[-1], line) if lines else [line]
        words = _after(words, step)
    return tuple(lines)


def _joined(first: Line, second: Line) -> list[Line]:
    one, other = first.clause, second.clause
    if one and other and one.who == other.who and one.verb == other.verb and one.verb in _SHARED_VERBS:
        items = (*(first.items or [one.rest]), *(second.items or [other.rest]))
        if any(long in item for item in items for long in (" for each ", " equal to ", " and ")):
            return [first, second]
        rest = listed(items)
        return [Line(first.text.removesuffix(one.rest) + rest, clause=replace(one, rest=rest), items=items)]
    return [first, second]


def _after(words: Phrases, step: s.Step) -> Phrases:
    """With the working name that a step sets."""
    if isinstance(step, s.Choose):
        return words.naming(step.name, step.options)
    if isinstance(step, s.Roll) and step.name not in words.vocabulary.play.counters:
        others = {name: known for name, known in words.known.items() if name != step.name}
        for name in (name for name, known in others.items() if known.words == "the result"):
            words = words.knowing(name, Known("the first result"))
        taken = {words.known[name].words for name in others}
        called = next_in_order("result", taken) if "the first result" in taken else "the result"
        return words.knowing(step.name, Known(called))
    if isinstance(step, s.If) or type(step) in (s.Block, s.Phase):
        assert isinstance(step, s.Block)
        return reduce(_after, step.body, words)
    if isinstance(step, s.Set) and isinstance(step.target, e.Name) and words.is_player(step.value):
        return words.knowing(step.target.name, Known(words.thing(step.target), is_player=True))
    return words


def _guarded(words: Phrases, step: s.Step, within: tuple[str, ...]) -> Iterator[Line]:
    if step.say:
        yield from _said(words, step.say)
    elif step.when is None:
        yield from _worded(words, step, within)
    elif words.me == "each player" and isinstance(step, s.Choose):
        [line] = _worded(words, step, within)
        yield Line(f"{line.text}, but only if {condition(replace(words, me='they'), step.when)}")
    elif inside := tuple(_worded(words, step, within)):
        yield Line(f"if {condition(words, step.when)}", inside)


def _said(words: Phrases, say: str) -> Iterator[Line]:
    if text := words.vocabulary.said(say):
        yield Line(text)


def _worded(words: Phrases, step: s.Step, within: tuple[str, ...]) -> Iterator[Line]:
    if isinstance(step, s.DoAction):
        yield from _action_lines(words, step.action, within)
    elif isinstance(step, s.If):
        yield from _branches(words, step, within)
    elif isinstance(step, s.Each):
        yield from _for_each(words, step, within)
    elif isinstance(step, s.Block):
        yield from _block(words, step, within)
    elif isinstance(step, s.Offer):
        yield _offered(words, step, within)
    else:
        made = clause(words, step)
        yield Line(made.worded(words.thing(made.who)), clause=made)


def _offered(words: Phrases, offer: s.Offer, within: tuple[str, ...]) -> Line:
    if offer.by:
        words = replace(words, me=words.thing(offer.by), subject=ME)
    choices = []
    for name in offer.actions:
        action, does = words.vocabulary.play.actions.get(name), _action_lines(words, name, within)
        if action and action.when and not action.say:
            does = (Line(f"only if {condition(words, action.when.expr)}"), *does)
        choices.append((readable(name), does))
    if len(choices) == 1 and choices[0][1]:
        return Line("if possible", choices[0][1])
    return Line(Clause("choose", "one").worded(words.me), choices=tuple(choices))


def _action_lines(words: Phrases, name: str, within: tuple[str, ...] = ()) -> tuple[Line, ...]:
    """What an action does, and what follows it under `after`."""
    play = words.vocabulary.play
    if name in within or name not in play.actions:
        return (Line(f"take the {readable(name)} action"),)
    if say := play.actions[name].say:
        return tuple(_said(words, say))
    follows = (
        step for after in play.after if (after.event, after.name) == ("action", name) for step in after.steps
    )
    return lines_of(words, (*play.actions[name].steps, *follows), (*within, name))


def _branches(words: Phrases, step: s.If, within: tuple[str, ...]) -> Iterator[Line]:
    then, otherwise = lines_of(words, step.body, within), lines_of(words, step.otherwise or (), within)
    if then:
        yield Line(f"if {condition(words, step.test)}", then)
    if not otherwise:
        return
    if not then:
        yield Line(f"if {condition(words, step.test, holds=False)}", otherwise)
    elif then[-1].inside:  # a bare "otherwise" would seem to belong to that inner test
        yield Line(f"otherwise (if {condition(words, step.test, holds=False)})", otherwise)
    elif len(otherwise) > 1 and [type(inner) for inner in step.otherwise or ()] == [s.If]:
        yield Line("otherwise", otherwise[:1])
        yield from otherwise[1:]
    else:
        yield Line("otherwise", otherwise)


def _for_each(words: Phrases, step: s.Each, within: tuple[str, ...]) -> Iterator[Line]:
    inside = lines_of(words.naming(step.name, step.items, in_loop=True), step.body, within)
    if not inside:
        return
    items, order = words.in_order(step.items)
    each = f"each {words.members(items)}{narrowed(words, step)}{order}"
    theirs = [line.clause for line in inside if line.clause and line.clause.who == e.Name(step.name)]
    if words.holds_players(items) and len(theirs) == len(inside) and not order:
        yield Line(f"{each} {listed([f'{third_person(made.verb)} {made.rest}' for made in theirs])}")
    elif times := _times(words, step):
        yield Line(f"{times} times", inside)
    elif isinstance(step.items, e.Part) and step.items.name == "seats":
        yield Line(f"for {each}, starting with {words.thing(step.items.of)}", inside)
    else:
        yield Line(f"for {each}", inside)


def _times(words: Phrases, step: s.Each) -> str:
    """How often a loop over `range(n)` runs, if all that it does is count."""
    blanks = (blank for inner in s.every_step(step.body) for blank in s.blanks(inner))
    is_read = any(e.Name(step.name) in e.walk(blank) for blank in blanks)
    match step.items:
        case e.Call(e.Name("range"), (e.Literal(1), e.Literal(int(stop)))) if not is_read and not step.where:
            return _times(words, replace(step, items=e.Call(e.Name("range"), (e.Literal(stop - 1),))))
        case e.Call(e.Name("range"), (count,)) if not is_read and not step.where:
            times = words.thing(count)
            return NUMBER_WORDS[int(times)] if times.isdecimal() and int(times) <= 20 else times
    return ""


def _block(words: Phrases, step: s.Block, within: tuple[str, ...]) -> Iterator[Line]:
    if isinstance(step, s.For):
        words = replace(words, me=words.thing(step.player), subject=ME)
    elif isinstance(step, s.Together):
        words = replace(words, me="each player", subject=ME)
    inside = lines_of(words, step.body, within)
    if isinstance(step, s.For):
        inside = tuple(_as_seen_outside(line, step.player) for line in inside)
    opening = _opening(words, step)
    if not opening:
        yield from inside
    elif inside:
        yield Line(opening, inside)


def _as_seen_outside(line: Line, player: e.Expr) -> Line:
    """Outside `for`, `me` is someone else, whose clauses must not be joined with this one."""
    if line.clause is None or ME not in e.walk(line.clause.who):
        return line
    return replace(line, clause=replace(line.clause, who=player) if line.clause.who == ME else None)


def _opening(words: Phrases, step: s.Block) -> str:
    match step:
        case s.While():
            return f"while {condition(words, step.test)}"
        case s.Repeat():
            return "again and again"
        case s.Turns():
            return "take turns, going clockwise. On your turn:"
        case s.Rounds():
            return "in each round"
        case s.Together():
            return "at the same time"
    return ""
