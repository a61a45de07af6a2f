"""Training: two ways of learning race, the winner practises on, and a tournament picks what is kept.

The work comes in pairs of tasks, each with its own seed, so two cores give the same result as one.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pnp.playtest.bots.learned.arena import Arena
from pnp.playtest.bots.learned.evolution import evolve, reward_against
from pnp.playtest.bots.learned.gradient import Learner, averaged, practise
from pnp.playtest.bots.learned.lessons import lessons
from pnp.playtest.bots.learned.policy import Weights
from pnp.playtest.bots.learned.survey import Survey, can_end, survey
from pnp.rules.match import Match, unpacked

_ROUND_WORK = 1_150_000  # of one task, at full effort
_RACE_ROUNDS, _PRACTICE_ROUNDS = 10, 12
_ROUNDS = _RACE_ROUNDS + _PRACTICE_ROUNDS + 3
_SOFTENING = 0.7  # of evolved preferences, so that practice still tries other things
_DECIMALS = 4


class Trained(Struct, frozen=True):
    survey: Survey
    weights: Weights
    lessons: list[str]


class Task(NamedTuple):
    function: Callable[..., Any]  # of an arena, the arguments and a source of chance
    arguments: tuple[Any, ...]


Mapper = Callable[..., Any]  # as the built-in map


def train(
    match: Match, seed: int, effort: float, run: Mapper, progress: Callable[[int, int], None]
) -> Trained:
    progress(0, _ROUNDS)
    found = survey(match, Random(f"{seed} survey"))
    if not can_end(match, Random(f"{seed} ending")):
        return Trained(found, Weights(), ["It learnt nothing, because none of its games came to an end."])
    packed, work, done = (match.packed(), msgspec.json.encode(found)), int(_ROUND_WORK * effort), 0

    def both(*tasks: Task) -> list[Any]:
        nonlocal done
        jobs = [(*packed, task, f"{seed} {done} {number}") for number, task in enumerate(tasks)]
        results = list(run(_perform, jobs))
        progress(done := done + 1, _ROUNDS)
        return results

    def best(candidates: Sequence[Weights], work: int) -> int:
        halves = both(*[Task(_tournament, (candidates, work))] * 2)
        return max(range(len(candidates)), key=lambda index: halves[0][index] + halves[1][index])

    breed: Any = None
    learner = Learner(Weights())
    for _ in range(_RACE_ROUNDS):
        breed, learner = both(Task(evolve, (breed, work)), Task(practise, (learner, work, 1.0)))
    candidates = [learner.weights]
    plans_matter = best([breed.weights(), learner.weights], work // 2) == 0
    if plans_matter:
        learner = replace(
            learner,
            weights=Weights({name: _SOFTENING * weight for name, weight in breed.weights().plain.items()}),
        )
    for number in range(_PRACTICE_ROUNDS):
        practice = Task(practise, (learner, work, 1.2 - number / _PRACTICE_ROUNDS))
        if plans_matter:
            breed, learner = both(Task(evolve, (breed, work)), practice)
        else:
            learner = averaged(*both(practice, practice))
    candidates += (breed.weights(), breed.weights(1), learner.weights)
    weights = _rounded(candidates[best(candidates, work * 3 // 2)])
    return Trained(found, weights, both(Task(lessons, (weights, work // 2)))[0])


def _perform(job: tuple[bytes, bytes, Task, str]) -> Any:
    match, found, task, seed = job
    arena = Arena(unpacked(match), msgspec.json.decode(found, type=Survey))
    return task.function(arena, *task.arguments, Random(seed))


def _tournament(arena: Arena, candidates: Sequence[Weights], work: int, rng: Random) -> list[float]:
    """Each one's rewards against all, itself included, from every seat in turn and with the same luck."""
    totals, until, seat = [0.0] * len(candidates), arena.work_done + work, rng.randrange(arena.match.players)
    while arena.work_done < until:
        seat = (seat + 1) % arena.match.players
        for rival in candidates:
            luck = rng.random()
            for index, weights in enumerate(candidates):
                totals[index] += reward_against(arena, weights, rival, seat, luck)
    return totals


def _rounded(weights: Weights) -> Weights:
    return Weights(
        {name: round(weight, _DECIMALS) for name, weight in weights.plain.items()},
        {name: [round(weight, _DECIMALS) for weight in row] for name, row in weights.rows.items()},
        weights.quick_at,
    )
