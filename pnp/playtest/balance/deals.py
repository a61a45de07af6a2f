"""What a dealt piece is worth. Chance decides who gets it, so every deal is already a fair experiment.

Each game tests every piece at each of its deals, which says far more than a pair of games for each piece.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from msgspec import Struct

from pnp.playtest.balance.effect import Effect, Example, is_settled, risk_of_one_look
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import DEALT, Subject
from pnp.playtest.playout import Outcome, play
from pnp.playtest.runner import Batch, Lineup
from pnp.playtest.statistics import difference_of
from pnp.rules.engine import CHANCE, Engine, PieceMove, actions_of
from pnp.rules.match import Match

_GAMES = (1, 1, 2, 2, 2)  # before each look, as multiples of the main sample


class _Deals(Struct):
    """The times in one game at which chance could have dealt a certain piece, or another."""

    gain: float = 0.0  # for each seat, its copies beyond the odds times its wins beyond its usual share
    weight: float = 0.0  # the variance of the number of copies
    dealt: list[tuple[int, int]] = []  # to which seat, and at which move


class _WatchDeals(Struct, frozen=True):
    lineup: Lineup
    usual: list[float]  # each seat's share of wins
    most_steps: int

    def __call__(self, match: Match, seed: int) -> tuple[Outcome, dict[Subject, _Deals]]:
        dealer = _Dealer()
        game = play(match, self.lineup.seated(seed), seed, dealer.watch, most_steps=self.most_steps)
        found: dict[Subject, _Deals] = defaultdict(_Deals)
        for piece, luck in dealer.luck.items():
            component, key, seat, _ = piece
            deals = found[DEALT, component, key]
            deals.gain += luck * (game.share(seat) - self.usual[seat])
            deals.weight += dealer.variance[piece]
            deals.dealt += [(seat, move) for move in dealer.moves[piece]]
        return game, dict(found)


class _Dealer:
    """Counts, for each piece and seat, how many more copies were dealt than the odds would give."""

    def __init__(self) -> None:
        self.luck: dict[PieceMove, float] = defaultdict(float)
        self.variance: dict[PieceMove, float] = defaultdict(float)
        self.moves: dict[PieceMove, list[int]] = defaultdict(list)
        self._move = 0

    def watch(self, state: Engine[Any], mover: int, action: Hashable) -> None:
        self._move += 1
        if mover != CHANCE:
            return
        actions, dealt = actions_of(state), state.pnp_piece_of(action)
        for piece, copies in Counter(map(state.pnp_piece_of, actions)).items():
            if piece and (odds := copies / len(actions)) < 1:
                self.luck[piece] += (piece == dealt) - odds
                self.variance[piece] += odds * (1 - odds)
                if piece == dealt:
                    self.moves[piece].append(self._move)


class _Tally:
    """One piece's deals in all the games so far."""

    def __init__(self) -> None:
        self._gains, self._weights, self._times = array("d"), array("d"), 0
        self._examples: dict[float, Example] = {}  # by the share of the win of the seat that got it

    def add(self, game: Outcome, deals: _Deals) -> None:
        self._gains.append(deals.gain)
        self._weights.append(deals.weight)
        self._times += len(deals.dealt)
        for seat, move in deals.dealt:
            self._examples.setdefault(game.share(seat), Example(game, move))

    def effect(self, risk: float) -> Effect:
        change = difference_of(self._gains, risk, self._weights)
        clearest = (max if change.value > 0 else min)(self._examples, default=0.0)
        return Effect(change, self._times, self._examples.get(clearest))


def dealt_effects(
    study: Study, doing: str, subjects: Sequence[Subject], risk: float
) -> dict[Subject, Effect]:
    """More games are played for as long as any piece is in doubt."""
    task = _WatchDeals(study.lineup, [seat.rate for seat in study.overview.seats], study.most_steps)
    tallies, risk = {subject: _Tally() for subject in subjects}, risk_of_one_look(risk, subjects)
    found: dict[Subject, Effect] = {}
    for look, games in enumerate(_GAMES if subjects else (), 1):
        [results] = study.run(doing, [Batch(study.match, task, study.fresh_seeds(games * study.games))])
        study.count(game for game, _ in results)
        for game, deals in results:
            for subject in deals.keys() & tallies.keys():
                tallies[subject].add(game, deals[subject])
        found = {subject: tally.effect(risk) for subject, tally in tallies.items()}
        if all(is_settled(effect.change, look) for effect in found.values()):
            break
    return found
