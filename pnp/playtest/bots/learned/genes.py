"""The few preferences that evolution searches among."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from statistics import fmean, pstdev

from msgspec import Struct

from pnp.playtest.bots.learned.arena import Arena
from pnp.playtest.bots.learned.lookahead import guesser
from pnp.playtest.bots.learned.pieces import FEW_DESIGNS, Printed
from pnp.playtest.bots.learned.policy import Weights
from pnp.playtest.bots.learned.survey import Whimsical
from pnp.rules.language.engine import PlayEngine
from pnp.rules.language.things import Design

_MOST_OTHER_FEATURES = 24
_TREND_SPREAD, _OPTION_SPREAD, _FEATURE_SPREAD = 1.0, 0.6, 1.5
# An action comes before the others, or after them, or is weighed against them by what it offers.
_ACTION_TIERS = (-9.0, 0.0, 0.0, 9.0)


class Gene(Struct, frozen=True):
    effects: dict[str, float]  # on the weights of features
    spread: float
    mean: float = 0.0
    tiers: tuple[float, ...] = (0.0,)  # one of these is added

    def drawn(self, rng: Random) -> float:
        return rng.choice(self.tiers) + rng.gauss(self.mean, self.spread)


class Genome(Struct, frozen=True):
    genes: list[Gene]
    by_name: list[int]  # the decisions whose options are so few that their names say enough
    game_work: int

    def weights(self, values: Sequence[float]) -> Weights:
        plain: dict[str, float] = defaultdict(float)
        for gene, value in zip(self.genes, values, strict=True):
            for name, effect in gene.effects.items():
                plain[name] += value * effect
        return Weights(dict(plain), quick_at=self.by_name)


def genome(arena: Arena, work: int, rng: Random) -> Genome:
    """From aimless games: a gene for each option that has a name, for trends among them, and for outcomes."""
    offered: dict[int, Counter[str]] = defaultdict(Counter)
    components: dict[int, str] = {}
    telling: Counter[str] = Counter()

    def choose(state: PlayEngine, actions: Sequence[Hashable]) -> int:
        assert state.decision
        options = arena.senses.options.read(state, actions, guesser(state, rng))
        if isinstance(actions[0], Design):
            components[state.decision.id] = actions[0].piece.component
        offered[state.decision.id].update(name for option in options for name in option.main[:1])
        present = Counter(name for option in options for name in dict.fromkeys(option.features))
        telling.update(name for name, count in present.items() if count < len(options))
        return actions.index(player.choose(state, actions))

    began, games = arena.work_done, 0
    while arena.work_done <= began + work:
        player, games = Whimsical(rng), games + 1
        arena.play([choose] * arena.match.players, rng)
    program, genes, by_name = arena.senses.program, [], []
    for decision, counts in offered.items():
        designs = program.layout.designs_of[components[decision]] if decision in components else []
        if 0 < len(counts) <= FEW_DESIGNS >= len(designs) and not any(":(" in name for name in counts):
            by_name.append(decision)
            genes += _option_genes(program.decisions[decision].kind == "offer", decision, counts, designs)
    others = [name for name, _ in telling.most_common() if name.partition(":")[0] not in map(str, by_name)]
    others = others if len(by_name) < len(offered) else []
    genes += [Gene({name: 1.0}, _FEATURE_SPREAD) for name in others[:_MOST_OTHER_FEATURES]]
    return Genome(genes, by_name, (arena.work_done - began) // games)


def _option_genes(
    is_offer: bool, decision: int, counts: Counter[str], designs: Sequence[Design]
) -> list[Gene]:
    """The best pieces may be out of reach of aimless play, so every design has a gene."""
    names = list(dict.fromkeys([*counts, *(f"{decision}:{design}" for design in designs)]))
    if is_offer:
        return [Gene({name: 1.0}, _OPTION_SPREAD, tiers=_ACTION_TIERS) for name in names]
    genes = [Gene({name: 1.0}, _OPTION_SPREAD) for name in names]
    # What is seldom on offer is hard to come by, and a game seldom makes a bad thing hard to come by.
    genes.append(Gene(_standard({name: -math.log(counts[name] + 1) for name in names}), _TREND_SPREAD, 1.5))
    for cells in Printed(designs).numbers.values():
        trend = _standard({f"{decision}:{design}": cells[design.n] for design in designs})
        genes.append(Gene(trend, _TREND_SPREAD / 2))
    return genes


def _standard(values: Mapping[str, float]) -> dict[str, float]:
    mean, spread = fmean(values.values()), pstdev(values.values()) or 1.0
    return {name: (value - mean) / spread for name, value in values.items()}
