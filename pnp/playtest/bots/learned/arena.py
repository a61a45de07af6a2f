"""Games between policies, played straight on the engine, and what each seat got out of them."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

from pnp.playtest.bots.learned import work
from pnp.playtest.bots.learned.lookahead import guesser
from pnp.playtest.bots.learned.policy import COOL, Senses, Weights, chances, draw, weigh
from pnp.playtest.bots.learned.survey import Survey, start
from pnp.playtest.bots.rollouts import leads, win_shares
from pnp.rules.engine import CHANCE
from pnp.rules.language.engine import PlayEngine
from pnp.rules.match import Match

Chooser = Callable[[PlayEngine, Sequence[Hashable]], int]  # gives the index of an action

_MARGIN_WEIGHT = 0.2  # of a reward; winning gives the rest
_LONGEST = 2  # times the longest random game; a policy that goes round in circles then loses


class Arena:
    def __init__(self, match: Match, survey: Survey) -> None:
        self.match, self.survey = match, survey
        self.senses = Senses(type(start(match)), survey)
        self.extra_work = 0

    @property
    def work_done(self) -> int:
        return self.extra_work + self.senses.options.work_done

    def chooser(self, weights: Weights, rng: Random, temperature: float = COOL) -> Chooser:
        def choose(state: PlayEngine, actions: Sequence[Hashable]) -> int:
            return draw(
                chances(weigh(self.senses, weights, state, actions, guesser(state, rng)).scores, temperature),
                rng,
            )

        return choose

    def play(self, choosers: Sequence[Chooser], chance: Random) -> list[float]:
        """Each seat's reward, from 0 to 1."""
        state, steps, decisions = start(self.match), 0, 0
        most = min(_LONGEST * self.survey.steps + 100, state.step_cap)
        state.is_guess = True  # a fault of the rules ends the game here, and is reported by a real one
        while steps < most and not state.is_finished() and (actions := state.legal_actions()):
            mover, steps = state.to_move(), steps + 1
            if mover == CHANCE or len(actions) == 1:
                state.apply(actions[int(chance.random() * len(actions))] if mover == CHANCE else actions[0])
            else:
                state.apply(actions[choosers[mover](state, actions)])
                decisions += 1
        self.extra_work += work.GAME + work.STEP * steps + work.DECISION * decisions + work.of_rules(state)
        return self._rewards(state)

    def _rewards(self, state: PlayEngine) -> list[float]:
        if not state.is_finished():
            return [0.0] * state.players
        shares = win_shares(state)
        margins = [float(lead) / self.survey.spread for lead in leads(state)]
        if not any(shares):  # when all lose, to have held out longer is the next best thing
            margins = [margin + state.length() / self.survey.length - 1 for margin in margins]
        return [
            (1 - _MARGIN_WEIGHT) * share + _MARGIN_WEIGHT * (0.5 + 0.5 * margin / (abs(margin) + 2))
            for share, margin in zip(shares, margins, strict=True)
        ]
