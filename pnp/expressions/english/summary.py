"""A game's set-up, round and turn, as outlines made from its flow."""

from collections.abc import Iterator, Mapping
from types import UnionType

from msgspec.structs import replace

from pnp.expressions.english.grammar import counted, in_a_sentence, listed
from pnp.expressions.english.phrases import ME, Known, Phrases
from pnp.expressions.english.sentences import Line, lines_of
from pnp.model import steps as s
from pnp.model.expression import Expr, Literal, Name
from pnp.model.game import Component


def setup_lines(words: Phrases, components: Mapping[str, Component]) -> tuple[Line, ...]:
    """What zones and counters start with, then the flow up to the first turn or round."""
    steps = tuple(_before_play(words.vocabulary.play.flow))
    return (*_starting_zones(words, components), *_starting_counters(words), *lines_of(words, steps))


def _before_play(steps: s.Steps) -> Iterator[s.Step]:
    for step in steps:
        if _first(s.Turns | s.Rounds, (step,)):
            if isinstance(step, s.Block) and type(step) in (s.Block, s.Phase) and not (step.say or step.when):
                yield from _before_play(step.body)
            return
        yield step


def loop_lines(words: Phrases, kind: type[s.Block]) -> tuple[Line, ...] | None:
    """What is done in the flow's first `turns` or `rounds`. None if it has none."""
    loop = _first(kind, words.vocabulary.play.flow)
    if loop is None:
        return None
    return lines_of(words, (loop,) if loop.say else loop.body)


def trigger_lines(words: Phrases) -> Iterator[Line]:
    """The steps under `after`, except those that follow an action, which are listed with that action."""
    for trigger in words.vocabulary.play.after:
        if trigger.event != "action" and (
            inside := lines_of(words.knowing("piece", Known("it")), trigger.steps)
        ):
            entering = f"a {words.noun(Name(trigger.name))} comes into {words.thing(Name(trigger.name))}"
            yield Line(f"whenever {entering if trigger.event == 'entering' else 'a player is out'}", inside)


def _first(kind: type[s.Block] | UnionType, steps: s.Steps) -> s.Block | None:
    return next(
        (step for step in s.every_step(steps) if isinstance(step, s.Block) and isinstance(step, kind)), None
    )


def _starting_zones(words: Phrases, components: Mapping[str, Component]) -> Iterator[Line]:
    for name, zone in words.vocabulary.play.zones.items():
        if zone.start:
            titles = [components[held].title if held in components else held for held in zone.start]
            pieces, title = (
                listed([f"the {in_a_sentence(held)}" for held in titles]),
                words.vocabulary.title(name),
            )
            if zone.seen_by == "all" and not zone.ordered:
                yield Line(f"lay out {pieces} to make the {title}")
            else:
                yield Line(
                    f"shuffle {pieces} to make the {title}{'' if zone.seen_by == 'all' else ', face down'}"
                )


def _starting_counters(words: Phrases) -> Iterator[Line]:
    for name, counter in words.vocabulary.play.counters.items():
        is_bookkeeping = name in words.vocabulary.play.table.hide
        if not counter.start or is_bookkeeping or not _is_worth_saying(words, counter.start.expr):
            continue
        start, title, owner = counter.start.expr, words.vocabulary.title(name), counter.per.partition(".")[0]
        number = words.vocabulary.number(start)
        value = replace(words, me="each player", subject=ME).thing(start) if owner else words.thing(start)
        each = owner if owner == "player" else words.vocabulary.contents(owner)
        if not owner:
            yield Line(
                f"put the {title} marker on {value}" if counter.track else f"set the {title} to {value}"
            )
        elif number is not None:
            yield Line(f"each {each} starts with {counted(number, title)}")
        else:
            yield Line(f"each {each}'s {title} starts as {value}")


def _is_worth_saying(words: Phrases, start: Expr) -> bool:
    """Not zero, a blank or false. Nor a player, since whoever starts is seat 1."""
    value = words.vocabulary.fixed(start)
    return start not in (ME, Literal(None)) and (value is None or bool(value))
