"""The bots that do not think: one picks at random, and the others ask the engine."""

from collections.abc import Collection, Hashable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Self

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Request
from pnp.rules.engine import Engine, actions_of, has_heuristic, overrides

_OFFERED = "pnp_offered"


class RandomBot(Bot, frozen=True):
    keyword = "random"
    is_slow = False

    def choose(self, decision: Decision) -> Hashable:
        return decision.actions[int(decision.rng.random() * len(decision.actions))]


class HeuristicBot(Bot, frozen=True):
    keyword = "heuristic"
    is_slow = False

    @classmethod
    def prepare(cls, request: Request) -> Self:
        if not has_heuristic(request.match.engine):
            raise OptionError("this game's engine defines no heuristic(); use the random or the mcts bot")
        return cls(request.name)

    def choose(self, decision: Decision) -> Hashable:
        if not overrides(decision.engine, "heuristic"):
            return decision.follow(next(iter(decision.engine.pnp_strategies)))
        state = decision.look()
        action = state.heuristic(decision.rng)
        if action in decision.actions:
            return action
        if action not in actions_of(state):
            raise ValueError(f"heuristic() chose {action!r}, which is not a legal action")
        return _second_choice(decision)


class StrategyBot(Bot, frozen=True):
    """One of the game's own named strategies."""

    is_slow = False

    @classmethod
    def names(cls, engine: type[Engine[Any]]) -> Collection[str]:
        return engine.pnp_strategies

    def choose(self, decision: Decision) -> Hashable:
        return decision.follow(self.name)


def _second_choice(decision: Decision) -> Hashable:
    """The heuristic's favourite has been withheld, so it is asked again in a game that lacks it."""
    state = decision.guess()
    state.__class__ = _narrowed(type(state))
    state.__dict__[_OFFERED] = id(state), list(decision.actions)
    with suppress(Exception):  # it may count on an action that the true rules always offer
        if (action := state.heuristic(decision.rng)) in decision.actions:
            return action
    return decision.rng.choice(decision.actions)


@lru_cache(maxsize=32)
def _narrowed(engine: Any) -> Any:
    def legal_actions(state: Engine[Any]) -> Any:
        owner, actions = state.__dict__[_OFFERED]
        return actions if owner == id(state) else engine.legal_actions(state)  # a copy looks ahead freely

    return type(engine.__name__, (engine,), {"legal_actions": legal_actions})
