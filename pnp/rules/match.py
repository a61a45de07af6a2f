"""A game's engine, box and rule values at one player count: all that a playout needs."""

import pickle
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from pnp.model.findings import Finding, Where
from pnp.model.game import Component, Game
from pnp.rules.box import Box
from pnp.rules.engine import Engine
from pnp.rules.inventory import BoxError, Inventory
from pnp.rules.needs import Needs, results
from pnp.rules.source import (
    EngineSource,
    PlayError,
    PlaySource,
    blame,
    exception_text,
    load_engine,
    rules_model,
)
from pnp.rules.values import read_rules
from pnp.rules.watchdog import ENGINE_FAILURES, EngineStuck, watched


class Match:
    """`findings` says what is wrong with the rule values and the box. Play only if it holds no error."""

    game: Game  # what it was made from; a worker's match has none

    def __init__(
        self,
        source: EngineSource,
        components: dict[str, Component],
        values: dict[str, Any],
        players: int,
        lines: dict[str, Where],
    ) -> None:
        self.source, self.players, self.lines = source, players, lines
        self._values = values
        self.rules: Any = None
        self.findings: list[Finding] = []
        self.engine: type[Engine[Any]]
        if isinstance(source, PlaySource):
            from pnp.rules.language.loading import compile_engine  # only such games pay for importing it

            tokens = {counter.tokens for counter in source.play.counters.values() if counter.tokens}
            self.inventory = Inventory(components, tokens)
            self.engine, self.findings, self.named = compile_engine(source, self.inventory, values, players)
        else:
            self.engine = load_engine(source)
            self.inventory = Inventory(components, self.engine.plentiful)
            self._check_needs()

    def _check_needs(self) -> None:
        source, values, players, lines = self.source, self._values, self.players, self.lines
        needs = Needs(self.inventory, lines)
        try:
            with watched(source):
                self.rules, self.findings = read_rules(rules_model(self.engine), values, lines)
                if self.rules is not None:
                    self.engine.check_box(needs, self.rules, players)
            for name in sorted(self.inventory.plentiful):
                self.inventory.component(name)
        except ENGINE_FAILURES as exception:
            # An exception after an unmet need is most likely caused by it.
            self.findings += [] if results(needs)[0] else [self.fault(exception)]
        unmet, self.named = results(needs)
        self.findings += unmet

    @classmethod
    def of(cls, game: Game, source: EngineSource, seats: int | None = None) -> "Match":
        seats = seats or game.players
        match = cls(source, game.components, game.seatings[seats].rules, seats, game.lines)
        match.game = game
        return match

    def start(self) -> Engine[Any]:
        return self.engine(self.rules, Box(self.inventory), self.players)

    def seat_names(self) -> tuple[str, ...]:
        try:
            with watched(self.source):
                return tuple(map(str, map(self.start().seat_name, range(self.players))))
        except ENGINE_FAILURES:  # a playout reports it, with its seed
            return tuple(f"Seat {seat + 1}" for seat in range(self.players))

    def fault(self, exception: BaseException) -> Finding:
        if isinstance(exception, PlayError):
            return exception.finding
        if isinstance(exception, BoxError):
            where = exception.where or self.lines.get("components")
            return Finding("error", exception.code, str(exception), where, component=exception.component)
        where = blame(exception, self.source) or self.lines.get("engine")
        if isinstance(exception, EngineStuck):
            return Finding("error", "engine-error", str(exception), where)
        return Finding("error", "engine-error", f"the engine raised {exception_text(exception)}", where)

    def packed(self) -> bytes:
        """The match without its art, for a worker process that may not share our memory or files."""
        components = {
            name: replace(component, pieces=tuple(replace(piece, faces={}) for piece in component.pieces))
            for name, component in self.inventory.components.items()
        }
        return pickle.dumps((self.source, components, self._values, self.players, self.lines))


@lru_cache(maxsize=8)
def unpacked(packed: bytes) -> Match:
    return Match(*pickle.loads(packed))
