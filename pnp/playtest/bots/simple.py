"""The bots that do not think: one picks at random, and one asks the engine."""

from collections.abc import Hashable
from typing import Self

from pnp.model.findings import OptionError
from pnp.playtest.bots.bot import Bot, Decision, Request
from pnp.rules.engine import overrides


class RandomBot(Bot, frozen=True):
    keyword = "random"

    def choose(self, decision: Decision) -> Hashable:
        return decision.actions[int(decision.rng.random() * len(decision.actions))]


class HeuristicBot(Bot, frozen=True):
    keyword = "heuristic"

    @classmethod
    def prepare(cls, request: Request) -> Self:
        if not overrides(request.match.engine, "heuristic"):
            raise OptionError("this game's engine defines no heuristic(); use the random or the mcts bot")
        return cls(request.name)

    def choose(self, decision: Decision) -> Hashable:
        action = decision.look().heuristic(decision.rng)
        if action not in decision.actions:
            raise ValueError(f"heuristic() chose {action!r}, which is not a legal action")
        return action
