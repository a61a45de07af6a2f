"""What a game calls its zones, counters and pieces, and the numbers that its rules stand for."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any

from pnp.expressions.english.grammar import in_a_sentence, readable, singular_of
from pnp.expressions.scope import PlayNames, Scope
from pnp.model.cell import Cell, CellError, as_text
from pnp.model.expression import Expr, Literal, Name, Part, walk
from pnp.model.steps import Block, DoCell, Phase, Set, Step, Steps, Take, Turns, every_step

WorkOut = Callable[[str, Scope], Any]  # the sandbox, which cannot be imported here: it calls this package

_FIXED_NAMES = ("rules", "vars", "this")
_FIXED_FUNCTIONS = ("min", "max", "abs", "floor", "ceil", "round")


def last_name(expr: Expr) -> str:
    """`hand`, of both `hand` and `p.hand`."""
    return expr.name if isinstance(expr, Name | Part) else ""


def _always_run(steps: Steps) -> Iterator[Step]:
    for step in (step for step in steps if step.when is None):
        yield from (
            _always_run(step.body) if isinstance(step, Block) and type(step) in (Block, Phase) else [step]
        )


class Vocabulary:
    """`game` is what expressions know by that name. `this` is the row whose cell is being worded."""

    def __init__(
        self, game: Mapping[str, Any], work_out: WorkOut, this: Mapping[str, Any] | None = None
    ) -> None:
        names: PlayNames = game["play"]
        assert names.play
        self.play = names.play
        self._work_out = work_out
        self.kinds = names.kinds
        self._scope = {name: game[name] for name in ("rules", "vars", "players")}
        if this is not None:
            self._scope["this"] = this

    def title(self, name: str) -> str:
        declared = self.play.zones.get(name) or self.play.counters.get(name)
        return in_a_sentence(declared.title) if declared and declared.title else readable(name)

    def per(self, name: str) -> str:
        """Who owns a zone or counter. A shared counter that is reset every turn counts as the mover's."""
        if name in self._reset_each_turn or name in self.play.roles:
            return "player"
        declared = self.play.zones.get(name) or self.play.counters.get(name)
        return declared.per if declared else ""

    def is_only_zone_of_a_space(self, name: str) -> bool:
        """Such a zone needs no name: a piece in it is just on that space."""
        zones = self.play.zones
        if name not in zones or self.kinds.get(zones[name].per.partition(".")[0]) != "board":
            return False
        return sum(zone.per == zones[name].per for zone in zones.values()) == 1

    def contents(self, name: str) -> str:
        """What one thing in a zone or a component is called."""
        if kind := self.kinds.get(name):
            return {"card": "card", "board": "space"}.get(kind) or singular_of(readable(name))
        zone = self.play.zones.get(name)
        if zone and zone.start:
            return self.contents(zone.start[0])
        return "card" if "card" in self.kinds.values() and name not in self._filled_from_box else "piece"

    def fixed(self, expr: Expr) -> Any:
        """Its value if that is known before play, otherwise None. The number of players counts as unknown."""
        if isinstance(expr, Literal):
            return expr.value
        names = {part.name for part in walk(expr) if isinstance(part, Name)}
        if names - {*_FIXED_NAMES, *_FIXED_FUNCTIONS} or (isinstance(expr, Name) and names):
            return None
        try:
            value = self._work_out("{{ " + str(expr) + " }}", self._scope)
        except CellError:
            return None  # the compiler reports it
        return value if isinstance(value, str | int | Decimal) and value != "" else None

    def number(self, expr: Expr) -> int | Decimal | None:
        value = self.fixed(expr)
        value = value.number if isinstance(value, Cell) else value
        return value if isinstance(value, int | Decimal) and not isinstance(value, bool) else None

    def said(self, say: str, **parameters: str) -> str:
        """The designer's own words, with `{{ }}` worked out and a term's `{parameter}` filled in."""
        if say.strip() == "nothing":
            return ""
        text = as_text(self._work_out(say, self._scope)) if "{{" in say else say
        return re.sub(r"\{(\w+)\}", lambda found: parameters.get(found[1], found[0]), text).strip()

    @cached_property
    def _reset_each_turn(self) -> set[str]:
        turns = (step for step in every_step(self.play.flow) if isinstance(step, Turns))
        sets = (step for turn in turns for step in _always_run(turn.body) if isinstance(step, Set))
        names = {last_name(step.target) for step in sets if self.fixed(step.value) is not None}
        return {name for name, counter in self.play.counters.items() if name in names and not counter.per}

    @cached_property
    def _filled_from_box(self) -> set[str]:
        takes = (
            step
            for steps in self.play.written_steps()
            for step in every_step(steps)
            if isinstance(step, Take)
        )
        return {last_name(step.to) for step in takes} | {
            name for name, zone in self.play.zones.items() if zone.per not in ("", "player")
        }

    @cached_property
    def personal_terms(self) -> set[str]:
        """The terms whose value depends on who `me` is."""
        terms, found = self.play.terms, set[str]()
        uses = {
            name: {p.name for p in walk(t.value.expr) if isinstance(p, Name)} for name, t in terms.items()
        }
        mine = {"me", *(name for used in uses.values() for name in used if self.per(name) == "player")}
        while more := {name for name, used in uses.items() if used & (mine | found)} - found:
            found |= more
        return found

    @cached_property
    def columns_run(self) -> set[str]:
        steps = (step for written in self.play.written_steps() for step in every_step(written))
        return {step.column for step in steps if isinstance(step, DoCell)}

    @cached_property
    def flags(self) -> set[str]:
        """The counters that hold true or false."""
        sets = (
            step for steps in self.play.written_steps() for step in every_step(steps) if isinstance(step, Set)
        )
        values = [(last_name(step.target), step.value) for step in sets]
        values += [
            (name, counter.start.expr) for name, counter in self.play.counters.items() if counter.start
        ]
        return {name for name, value in values if isinstance(self.fixed(value), bool)}
