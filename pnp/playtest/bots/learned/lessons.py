"""What a policy has learnt, in words. They come from watching it play, so they say what it really does.

The bot speaks as "I", because its features do: "my hand", and "it" for an option.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pnp.playtest.bots.learned.arena import Arena
from pnp.playtest.bots.learned.features import word_for
from pnp.playtest.bots.learned.lookahead import guesser
from pnp.playtest.bots.learned.policy import COOL, Weights, chances, draw, weigh
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.program import Decision

_LEAST_SEEN = 25  # times, before anything is said
_FEW_OPTIONS = 12
_NEARLY_ALWAYS = 0.95
_TELLING = 0.2  # of the variance that a condition must explain
_MOST_DECISIONS, _MOST_SAID = 8, 3


class _Offer(NamedTuple):
    """One option, at one moment."""

    name: str
    taken: bool
    rivals: int  # how many options there were
    situation: list[int]
    features: list[str]


def lessons(arena: Arena, weights: Weights, work: int, rng: Random) -> list[str]:
    offers: dict[Decision, list[_Offer]] = defaultdict(list)

    def choose(state: PlayEngine, actions: Sequence[Hashable]) -> int:
        assert state.decision
        choices = weigh(arena.senses, weights, state, actions, guesser(state, rng), learning=True)
        taken, own = draw(chances(choices.scores, COOL), rng), f"{state.decision.id}:"
        for index, (action, option) in enumerate(zip(actions, choices.options, strict=True)):
            name = word_for(state.chosen(action), state.to_move(), state.players)
            features = [feature.removeprefix(own) for feature in option.features if feature.startswith(own)]
            offers[state.decision].append(
                _Offer(name, index == taken, len(actions), choices.situation, features)
            )
        return taken

    until = arena.work_done + work
    while arena.work_done < until:
        arena.play([choose] * arena.match.players, rng)
    commonest = sorted(offers, key=lambda decision: -len(offers[decision]))[:_MOST_DECISIONS]
    return [
        f"At `{_step_text(decision)}`: {'. '.join(said)}."
        for decision in sorted(commonest, key=lambda decision: decision.id)
        if (said := list(_habits(offers[decision], arena.senses.situation.names)))
    ]


def _step_text(decision: Decision) -> str:
    """Without the prompt that it has for players."""
    text = " ".join(decision.step.site.text.split())
    return text.partition(" say ")[0] if decision.step.say else text


def _habits(offers: list[_Offer], situations: list[str]) -> Iterator[str]:
    by_name: dict[str, list[_Offer]] = defaultdict(list)
    for offer in offers:
        by_name[offer.name].append(offer)
    if len(by_name) > _FEW_OPTIONS:
        yield from _preferences(offers)
        return
    known = [own for own in by_name.values() if len(own) >= _LEAST_SEEN]
    # Of just two options, it is enough to describe the rarer.
    for own in sorted(known, key=_rate, reverse=True)[-1 if len(by_name) == 2 else 0 :]:
        rate, name = _rate(own), own[0].name
        if not 1 - _NEARLY_ALWAYS < rate < _NEARLY_ALWAYS:
            yield f"I {'nearly always' if rate > 0.5 else 'hardly ever'} pick {name}"
        else:
            yield f"I pick {name} {_condition(own, situations) or f'{rate:.0%} of the time that I can'}"


def _rate(offers: list[_Offer]) -> float:
    return sum(offer.taken for offer in offers) / len(offers)


def _condition(offers: list[_Offer], situations: list[str]) -> str:
    """The one fact that best predicts when it is taken."""
    facts = [[*(situations[number] for number in offer.situation), *offer.features] for offer in offers]
    seen = Counter(fact for own in facts for fact in dict.fromkeys(own))
    taken = Counter(
        fact for own, offer in zip(facts, offers, strict=True) if offer.taken for fact in dict.fromkeys(own)
    )
    rate, count = _rate(offers), len(offers)

    def explained(fact: str) -> float:
        share = seen[fact] / count
        return (taken[fact] / seen[fact] - rate) ** 2 * share / (1 - share) / (rate * (1 - rate))

    fact = max(
        (fact for fact in seen if seen[fact] < count), key=lambda fact: round(explained(fact), 2), default=""
    )
    if not fact or explained(fact) < _TELLING:
        return ""
    when, otherwise = (
        taken[fact] / seen[fact],
        (sum(offer.taken for offer in offers) - taken[fact]) / (count - seen[fact]),
    )
    return f"{when:.0%} of the time when {fact.strip('()')}, and {otherwise:.0%} otherwise"


def _preferences(offers: list[_Offer]) -> Iterator[str]:
    """Among many options: the features that are taken far more, or less, often than chance would have it."""
    expected: dict[str, float] = defaultdict(float)
    taken: Counter[str] = Counter()
    for offer in offers:
        for feature in dict.fromkeys(offer.features):
            expected[feature] += 1 / offer.rivals
            taken[feature] += offer.taken
    excess = {
        name: (taken[name] - chance) / (chance + _LEAST_SEEN) ** 0.5 for name, chance in expected.items()
    }
    ranked = sorted((name for name in excess if not name.startswith("(")), key=excess.__getitem__)
    if liked := [name for name in ranked[::-1][:_MOST_SAID] if excess[name] > 2]:
        yield "I prefer an option when " + ", or ".join(map(_as_clause, liked))
    if avoided := [name for name in ranked[:_MOST_SAID] if excess[name] < -2]:
        yield "I avoid an option when " + ", or ".join(map(_as_clause, avoided))


def _as_clause(feature: str) -> str:
    is_clause = feature.startswith(("it ", "its ", "I ")) or " has " in feature or " have " in feature
    return feature if is_clause else f"it is {feature}"
