"""What a dealt piece is worth. Chance decides who gets it, so every deal is already a fair experiment.

Each game tests every piece at each of its deals, which says far more than a pair of games for each piece.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pnp.playtest.balance.effect import Effect, Example, is_settled, risk_of_one_look
from pnp.playtest.balance.study import Study
from pnp.playtest.balance.survey import Deals, Record, Subject, Watch
from pnp.playtest.playout import Outcome
from pnp.playtest.runner import Batch
from pnp.playtest.statistics import difference_of

_MORE_GAMES = (0, 1, 2, 2, 2)  # before each look, as multiples of the main sample


def dealt_effects(
    study: Study, doing: str, subjects: Sequence[Subject], risk: float
) -> dict[Subject, Effect]:
    """Starts with the main sample, and plays more games while any piece is in doubt."""
    records, risk = list(study.survey.records), risk_of_one_look(risk, subjects)
    found: dict[Subject, Effect] = {}
    for look, more in enumerate(_MORE_GAMES, 1):
        if more:
            seeds = study.fresh_seeds(more * study.games)
            [fresh] = study.run(doing, [Batch(study.match, Watch(study.lineup), seeds)])
            study.count(record.outcome for record in fresh)
            records += fresh
        usual = [
            fmean(record.outcome.share(seat) for record in records) for seat in range(study.match.players)
        ]
        found = {subject: _effect(records, subject, usual, risk) for subject in subjects}
        if all(is_settled(effect.change, look) for effect in found.values()):
            break
    return found


def _effect(records: Sequence[Record], subject: Subject, usual: Sequence[float], risk: float) -> Effect:
    """How much more a seat wins than `usual` for each copy that it was dealt beyond the odds."""
    games = [list(_deals(record, subject)) for record in records]
    change = difference_of(
        [sum(deals.luck * (game.share(seat) - usual[seat]) for game, seat, deals in own) for own in games],
        risk,
        weights=[sum(deals.variance for _, _, deals in own) for own in games],
    )
    dealt = [(game, seat, deals) for own in games for game, seat, deals in own if deals.moves]
    if not dealt:
        return Effect(change, 0)
    sign = 1 if change.value >= 0 else -1
    game, _, deals = max(dealt, key=lambda one: (sign * one[0].share(one[1]), one[2].luck))
    return Effect(change, sum(len(deals.moves) for _, _, deals in dealt), Example(game, deals.moves[0]))


def _deals(record: Record, subject: Subject) -> Iterator[tuple[Outcome, int, Deals]]:
    return ((record.outcome, seat, deals) for seat, deals in record.deals.get(subject, {}).items())
