"""Warns of steps that seem to be for every player, but apply only to `me`."""

from collections.abc import Hashable, Iterable, Iterator

from pnp.expressions.english.vocabulary import last_name
from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.findings import Finding
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import FLOW, Plan
from pnp.rules.language.layout import PLAYER

_NEW_ME = st.Turns | st.For | st.Together


def wrong_players(unit: Unit, plan: Plan) -> Iterator[Finding]:
    if len(unit.layout.players) == 1:
        return
    finder = _Finder(unit, plan)
    has_turns = not unit.facts.all("blocks").isdisjoint(["turn", "round"])
    for routine in plan.routines.values():
        no_one_in_turn = set(_with_same_me(routine.steps) if routine.key == FLOW else ())
        in_loops: set[st.Step] = set()
        for step in st.every_step(routine.steps):
            if isinstance(step, st.Each) and _holds_players(step.items) and step not in in_loops:
                if finding := finder.in_loop(step, step in no_one_in_turn):
                    in_loops.update(_with_same_me(step.body))
                    yield finding
            elif has_turns and step in no_one_in_turn and step not in in_loops:
                yield from finder.outside_turns(step)
    yield from finder.after_elimination()


def _with_same_me(steps: Iterable[st.Step]) -> Iterator[st.Step]:
    for step in steps:
        if not isinstance(step, _NEW_ME):
            yield step
            yield from _with_same_me(step.body if isinstance(step, st.Block) else ())
            yield from _with_same_me((step.otherwise or ()) if isinstance(step, st.If) else ())


def _holds_players(rows: e.Expr) -> bool:
    if isinstance(rows, e.Call) and last_name(rows.function) in ("find", "highest", "lowest"):
        return any(map(_holds_players, rows.arguments[:1]))
    if isinstance(rows, e.Filter) and rows.name in ("sort", "reverse", "selectattr", "rejectattr", "list"):
        return _holds_players(rows.value)
    return last_name(rows.of if isinstance(rows, e.Slice) else rows) in ("seats", "rivals")


def _names(expressions: Iterable[e.Expr]) -> list[str]:
    return [part.name for expr in expressions for part in e.walk(expr) if isinstance(part, e.Name)]


class _Finder:
    def __init__(self, unit: Unit, plan: Plan) -> None:
        self._plan, facts, play = plan, unit.facts, unit.play
        self._mine = {name for name, family in unit.layout.families.items() if family == PLAYER}
        self._mine |= {*play.roles, *facts.all("player values")}
        uses = {name: set(_names([t.value.expr])) - set(t.parameters) for name, t in play.terms.items()}
        while more := {name for name, used in uses.items() if used & self._mine} - self._mine:
            self._mine |= more
        self._read_elsewhere = {name for used in uses.values() for name in used}
        for routine in plan.routines.values():
            self._read_elsewhere |= facts.all("needs", routine.group) if routine.key != FLOW else set()

    def in_loop(self, loop: st.Each, is_outside_turns: bool) -> Finding | None:
        read = _names(blank for step in st.every_step([loop]) for blank in st.blanks(step))
        is_suspect = is_outside_turns or loop.name not in {*read, *self._read_elsewhere}
        for step in _with_same_me(loop.body):
            if isinstance(step, st.Roll) and step.secretly:
                problem = f"one player sees all of these rolls; put it under `for {loop.name}:`"
            elif not (is_suspect and (used := self._use_of_me(step, set()))):
                continue
            elif used in self._mine:
                problem = (
                    f"`{used}` belongs to the same player every time; write `{loop.name}.{used}`, or "
                    f"`me.{used}` if you really mean that one player"
                )
            else:
                problem = f"this applies to the same player every time; put it under `for {loop.name}:`"
            return step.site.finding("wrong-player", f"`each` does not change `me`, so {problem}", "warning")
        return None

    def outside_turns(self, step: st.Step) -> Iterator[Finding]:
        changed = getattr(step, "target", None) or (
            not isinstance(step, st.Show) and getattr(step, "to", None)
        )
        if isinstance(changed, e.Name) and changed.name in self._mine:
            problem = (
                f"`{changed}` belongs to seat 1 only; for every player, write `p.{changed}` under "
                f"`each p in seats`, or write `me.{changed}` if you really mean seat 1"
            )
        elif isinstance(step, st.Offer) and not step.by:
            problem = "only seat 1 chooses; put it under `turns`, or add `by PLAYER`"
        else:
            return
        yield step.site.finding("wrong-player", f"this is outside any turn, so {problem}", "warning")

    def after_elimination(self) -> Iterator[Finding]:
        """`move all from hand to discard` empties the hand of whoever put the player out."""
        routines = self._plan.routines
        steps = (step for routine in routines.values() for step in st.every_step(routine.steps))
        after = routines.get(("after", "eliminate", ""))
        if not after or all(step.player == e.Name("me") for step in steps if isinstance(step, st.Eliminate)):
            return
        if "who" in _names(blank for step in st.every_step(after.steps) for blank in st.blanks(step)):
            return
        for step in _with_same_me(after.steps):
            zone = step.source if isinstance(step, st.Move) else getattr(step, "what", None)
            if isinstance(zone, e.Name) and zone.name in self._mine:
                message = (
                    f"`{zone}` belongs to the current player, who may not be the one who was eliminated; "
                    f"write `who.{zone}`, or `me.{zone}` if you really mean the current player"
                )
                yield step.site.finding("wrong-player", message, "warning")

    def _use_of_me(self, step: st.Step, visited: set[Hashable]) -> str:
        """A name of `me`'s that the step reads or changes, "me" if it needs `me` in another way, or ""."""
        if used := next((name for name in _names(st.blanks(step)) if name in self._mine), ""):
            return used
        if isinstance(step, st.Choose | st.Offer) and not step.by:
            return "me"
        if not isinstance(step, st.DoAction | st.DoCell):
            return ""
        called = ("action", step.action) if isinstance(step, st.DoAction) else ("cells", step.column)
        if called in visited:
            return ""
        visited.add(called)
        routines = (
            r for r in self._plan.routines.values() if isinstance(r.group, tuple) and r.group[:2] == called
        )
        inner = (one for routine in routines for one in _with_same_me(routine.steps))
        return "me" if any(self._use_of_me(one, visited) for one in inner) else ""
