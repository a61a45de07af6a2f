"""Learning from whole games: many fixed sets of preferences play each other, and the best are bred.

It finds plans, such as which cards a deck wants, that single moves do not reveal.
"""

from random import Random

from msgspec import Struct

from pnp.playtest.bots.learned.arena import Arena
from pnp.playtest.bots.learned.genes import Gene, Genome, genome
from pnp.playtest.bots.learned.policy import Weights

_LEAST_POPULATION, _POPULATION = 6, 60
_NEWCOMERS = 0.8  # of the second generation; each later one has this share of the one before
_LEAST_NEWCOMERS = 0.2
_MUTATIONS = 3  # genes of a child, on average
_MUTATION_SPREAD = 1.5
_CROSSING = 0.3  # of the children have two parents

Individual = list[float]


class Breed(Struct, frozen=True):
    genome: Genome
    elite: list[Individual]  # the best first
    generation: int
    game_work: int  # as last measured

    def weights(self, rank: int = 0) -> Weights:
        return self.genome.weights(self.elite[rank])


def evolve(arena: Arena, breed: Breed | None, work: int, rng: Random) -> Breed:
    """One generation. After each third of the work, only the better ones play on."""
    if breed is None:
        found = genome(arena, work // 3, rng)
        breed = Breed(found, [], 0, found.game_work)
    size = max(_LEAST_POPULATION, min(work // (2 * breed.game_work), _POPULATION))
    population = breed.elite + [_child(breed, rng) for _ in range(size - len(breed.elite))]
    policies = [breed.genome.weights(one) for one in population]
    totals, began, games = dict.fromkeys(range(len(population)), 0.0), arena.work_done, 0
    for stage, survivors in enumerate((size // 3, size // 6, size // 10), 1):
        played = games
        while games == played or arena.work_done < began + work * stage // 3:
            # All face the same rival with the same luck, so that few games can tell them apart.
            rival = policies[rng.choice(list(totals)[: max(len(breed.elite), 2)])]
            seat, luck = rng.randrange(arena.match.players), rng.random()
            for index in totals:
                totals[index] += reward_against(arena, policies[index], rival, seat, luck)
            games += len(totals)
        totals = dict(sorted(totals.items(), key=lambda item: -item[1])[: max(survivors, 5 - stage)])
    elite = [population[index] for index in totals]
    return Breed(breed.genome, elite, breed.generation + 1, (arena.work_done - began) // games)


def _child(breed: Breed, rng: Random) -> Individual:
    genes = breed.genome.genes
    if rng.random() < max(_NEWCOMERS**breed.generation, _LEAST_NEWCOMERS):
        return [gene.drawn(rng) for gene in genes]
    values = breed.elite[int(len(breed.elite) * rng.random() ** 2)]
    if rng.random() < _CROSSING:
        values = [rng.choice(pair) for pair in zip(values, rng.choice(breed.elite), strict=True)]
    rate = max(_MUTATIONS / max(len(genes), 1), 0.1)
    return [
        _mutated(gene, value, rng) if rng.random() < rate else value
        for gene, value in zip(genes, values, strict=True)
    ]


def _mutated(gene: Gene, value: float, rng: Random) -> float:
    return value + rng.gauss(0, _MUTATION_SPREAD) + rng.choice(gene.tiers) * (rng.random() < 0.5)


def reward_against(arena: Arena, weights: Weights, rival: Weights, seat: int, luck: float) -> float:
    """In a game that is played together, it takes every seat."""
    rng = Random(luck)
    own, other = arena.chooser(weights, rng), arena.chooser(rival, rng)
    together = arena.match.engine.cooperative
    choosers = [own if together or each == seat else other for each in range(arena.match.players)]
    return arena.play(choosers, Random(-luck - 1))[seat]
