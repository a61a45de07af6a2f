"""A game's set-up, round and turn, as outlines made from its flow."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from types import UnionType

from pnp.expressions.english.grammar import counted, in_a_sentence, listed
from pnp.expressions.english.phrases import Known, Phrases
from pnp.expressions.english.sentences import Line, lines_of
from pnp.model import steps as s
from pnp.model.expression import Name
from pnp.model.game import Component


def setup_lines(words: Phrases, components: Mapping[str, Component]) -> tuple[Line, ...]:
    """What zones and counters start with, then the flow up to the first turn or round."""
    steps = takewhile(lambda step: not _first(s.Turns | s.Rounds, (step,)), words.vocabulary.play.flow)
    return (*_starting_zones(words, components), *_starting_counters(words), *lines_of(words, tuple(steps)))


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
        if counter.start and (number := words.vocabulary.number(counter.start.expr)):
            title = words.vocabulary.title(name)
            if counter.track and not counter.per:
                yield Line(f"put the {title} marker on {number}")
                continue
            owner = counter.per.partition(".")[0]
            each = owner if owner == "player" else words.vocabulary.contents(owner)
            yield Line(
                f"each {each} starts with {counted(number, title)}"
                if owner
                else f"set the {title} to {number}"
            )
