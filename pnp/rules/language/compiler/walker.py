"""Walks the steps of one flow, action, cell or `after`, keeping track of the blocks around each step."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.rules.language.compiler import kinds, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, Names
from pnp.rules.language.compiler.expressions import translate
from pnp.rules.language.compiler.instructions import Instruction, Line
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.witnesses import Witnesses
from pnp.rules.language.compiler.working_names import forget_kinds, mask_slot, names_made
from pnp.rules.language.layout import ME
from pnp.rules.language.program import Decision, DecisionKind
from pnp.rules.language.runtime.faults import Loop
from pnp.rules.language.things import Design

FLOW = "flow"
IN_TURN = Code(f"v[{ME}]", kinds.PERSON)


class Routine(NamedTuple):
    key: Hashable
    group: Hashable  # the cells of one column are called as one
    steps: st.Steps
    action: str = ""


@dataclass
class Plan:
    """What one pass finds in all the steps."""

    lowerers: Mapping[type[st.Step], Callable[["Walker", Any], None]]
    routines: dict[Hashable, Routine] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)
    option_kinds: list[Kind] = field(default_factory=list)  # by decision
    hidden_lists: set[int] = field(default_factory=set)  # slots of loops over what not everyone knows
    rolls: dict[st.Roll, tuple[list[Design], Routine]] = field(default_factory=dict)
    cells: dict[tuple[Any, str], st.Site] = field(default_factory=dict)  # by owner and column


@dataclass
class Frame:
    """A block, or one pass of it, that a step may leave early."""

    name: str = ""  # what `end` calls it
    step: st.Step | None = None
    catches_skips: bool = False  # a `choose` with no option leaves it
    earlier_me: int = 0  # the slot that holds who `me` was outside it
    slots: tuple[int, ...] = ()  # that it needs as long as it runs
    exit: int | None = None


def context_in(unit: Unit, routine: Routine, site: st.Site, me: Code = IN_TURN) -> Context:
    """At the start of a routine."""
    given = {
        name: unit.facts.kind("handed", routine.group, name)
        for name in unit.facts.all("handed", routine.group)
    }
    return Context(unit, translate, Names(routine.key, routine.group, given, set(given)), me, site)


class Walker:
    def __init__(self, unit: Unit, plan: Plan, routine: Routine) -> None:
        self.unit, self.plan, self.routine = unit, plan, routine
        self.builder, self.facts = unit.builder, unit.facts
        self.context = context_in(unit, routine, st.Site(unit.play.where))
        self.frames: list[Frame] = []
        self.conditions: tuple[str, ...] = ()  # the Python for who knows why these steps run
        self.witnesses = Witnesses(unit, routine.group)
        self.enclosing: list[st.Step] = []
        self.may_have_ended = False

    def steps(self, steps: st.Steps) -> None:
        for step in steps:
            self.at(step)
            self.enclosing.append(step)
            if step.when:
                self.branch(step, step.when, partial(self._lower, step))
            else:
                self._lower(step)
            self.enclosing.pop()

    def at(self, step: st.Step) -> None:
        self.builder.site = step.site
        self.context = self.context.but(site=step.site, guarded=self.context.guarded or self.may_have_ended)

    def _lower(self, step: st.Step) -> None:
        self.narrate_site(step)
        self.plan.lowerers[type(step)](self, step)

    def narrate_site(self, step: st.Step) -> None:
        self.builder.narrate(f"s.site = {self.unit.refer(step.site)}")

    def branch(
        self,
        step: st.Step,
        expr: e.Expr,
        then: Callable[[], None],
        otherwise: Callable[[], None] | None = None,
    ) -> None:
        test, names = self.context.test(expr), self.context.names
        before, outcomes, possible = (names.certain, names.possible), [], set[str]()

        def side(fill: Callable[[], None] | None, is_taken: bool) -> None:
            names.certain, names.possible = dict(before[0]), set(before[1])
            never = test.known and bool(test.value) != is_taken
            with self.changed(
                guarded=self.context.guarded or not test.known, dead=self.context.dead or never
            ):
                if fill:
                    fill()
            possible.update(names.possible)
            outcomes.extend([] if never else [names.certain])

        with self.depending_on(step, test):
            sides = [(f"if {test.text}", lambda: side(then, True))]
            self.builder.nest(*sides, *([("else", lambda: side(otherwise, False))] if otherwise else []))
        if not otherwise:
            side(None, False)
        names.possible = possible
        names.certain = {n: kinds.joined(o[n] for o in outcomes) for n in outcomes[0] if n in outcomes[-1]}

    @contextmanager
    def changed(self, **changes: Any) -> Iterator[None]:
        outer, self.context = self.context, self.context.but(**changes)
        yield
        self.context = outer

    @contextmanager
    def depending_on(self, step: st.Step, test: Code) -> Iterator[None]:
        """A name that is set only under a hidden condition is hidden too, whether or not it was set."""
        made = names_made(self.unit, (step,))
        changed = [name for name, maker in made.items() if isinstance(maker, st.Set | st.Add | st.Pay)]
        outer = self.conditions
        if changed and test.all_secrets:
            knowers = f"v[{self.unit.slot('condition', step, test.text, count=1)}]"
            self.facts.add(changed, "secret names")
            self.builder.line(f"{knowers} = {secrecy.mask(self.unit, test.all_secrets)}")
            self.builder.line(*(f"{mask_slot(self.unit, name)} &= {knowers}" for name in changed))
            self.conditions += (knowers,)
        inside = st.every_step([step] if test.all_secrets else [])
        skips_ahead = any(isinstance(one, st.End) and one.what != "game" for one in inside)
        with self.witnesses.depending_on(step, test.all_secrets, lasts=skips_ahead):
            yield
        self.conditions = outer

    def reveal(self, named: e.Expr | None, seats: str) -> None:
        """These seats learn which piece or player a working name refers to."""
        if isinstance(named, e.Name | e.Part) and named.name in self.facts.all("secret names"):
            for one in self.context.code(named).secrets:
                if one.name == named.name and one.owner != secrecy.UNKNOWN:
                    self.builder.line(f"{secrecy.mask(self.unit, [one])} |= {seats}")

    def acting(self, player: e.Expr | None) -> Code:
        """The player that a step asks to act, who thereby learns that it is they who are meant."""
        code = self.context.player(player) if player else self.context.me
        self.reveal(player, f"{code.text}.bit")
        return code

    @contextmanager
    def uncertain(self, steps: st.Steps, *, loops: bool) -> Iterator[None]:
        """A context for steps that may be left early, run several times or never run."""
        names, made = self.context.names, names_made(self.unit, steps)
        before, later = dict(names.certain), names.later
        if loops:
            names.later |= set(made)
            forget_kinds(self.context, made, before)
        yield
        names.later = later
        forget_kinds(self.context, made, before)

    @contextmanager
    def frame(self, frame: Frame) -> Iterator[Frame]:
        self.frames.append(frame)
        self.facts.add([frame.name], "blocks")
        if frame.earlier_me:
            self.builder.line(f"v[{frame.earlier_me}] = v[{ME}]")
        yield frame
        self.frames.pop()
        if frame.exit is not None:
            self.builder.place(frame.exit)
        if frame.earlier_me:
            self.builder.line(f"v[{ME}] = v[{frame.earlier_me}]")

    def leave(self, frame: Frame) -> None:
        """Jumps to the end of an enclosing block."""
        inside = self.frames[[other is frame for other in self.frames].index(True) + 1 :]
        if slot := next((other.earlier_me for other in inside if other.earlier_me), 0):
            self.builder.line(f"v[{ME}] = v[{slot}]")
        frame.exit = self.builder.label() if frame.exit is None else frame.exit
        self.builder.jump(frame.exit)

    def innermost(self, name: str) -> Frame | None:
        return next((frame for frame in reversed(self.frames) if frame.name == name), None)

    def count_pass(self, endless: st.Step | None = None) -> None:
        """`endless` is a block that may never end by itself."""
        loop = endless and self.unit.once(("loop", endless), lambda: Loop(endless.site, len(self.enclosing)))
        self.builder.line("s.fuel -= 1", f"if s.fuel < 0: refuel(s, {self.unit.refer(loop)})")

    def loop_over(self, key: Hashable, items: str, mask: str | None, body: Callable[[], None]) -> None:
        """Runs `body` with each item as `e`. Nothing may change the list meanwhile."""
        builder = self.builder

        def one_pass() -> None:
            self.count_pass()
            body()

        # A loop that never waits for a decision becomes a plain Python loop. The first pass finds that out
        # for the next.
        if key not in self.facts.all("waiting loops"):
            if not builder.nest((f"for e in {items}", one_pass)):
                self.facts.add([key], "waiting loops")
            return
        held, head = self.unit.slot("loop", key, count=3), builder.label()
        builder.line(f"v[{held}] = {items}", f"v[{held + 2}] = 0")
        if mask:
            self.plan.hidden_lists.add(held)
            builder.line(f"v[{held + 1}] = {mask}")
        with self.frame(Frame(slots=(held, held + 1, held + 2))) as frame:
            builder.place(head)
            with builder.inside(f"if v[{held + 2}] >= len(v[{held}])"):
                self.leave(frame)
            builder.line(f"e = v[{held}][v[{held + 2}]]", f"v[{held + 2}] += 1")
            one_pass()
            builder.jump(head)
        builder.line(f"v[{held}] = ()")

    def decision(
        self, kind: DecisionKind, step: st.Step, options: Kind = kinds.NOTHING, **details: Any
    ) -> Decision:
        decisions, resume = self.plan.decisions, self.builder.label()
        phase = next((outer.name for outer in reversed(self.enclosing) if isinstance(outer, st.Phase)), "")
        ask = f"ask{len(decisions)}" if kind in ("offer", "choose", "roll") else ""
        decisions.append(
            Decision(
                len(decisions), kind, step, resume, ask, within=self.routine.action, phase=phase, **details
            )
        )
        self.plan.option_kinds.append(options)
        self.builder.resumes.add(resume)
        return decisions[-1]

    def ask(self, decision: Decision, lines: list[Instruction]) -> None:
        """The lines that set the options run here, and also become a function that a guess can call."""
        self.builder.functions[f"{decision.ask}(s, v, z)"] = [*lines, Line("return s.options", None)]
        self.builder.current += lines

    def wait(self, decision: Decision, mover: str) -> None:
        """The code after this runs when the answer arrives, as `a`."""
        self.builder.line(f"s.decision = {self.unit.refer(decision)}", f"s.mover = {mover}", "return")
        self.builder.start(decision.resume)
        self.narrate_site(decision.step)

    @property
    def may_be_owner(self) -> bool:
        """Whether the rules here may have made sure that some named player is `me`."""
        tests = (part for step in self.enclosing for blank in st.blanks(step) for part in e.walk(blank))
        compared = (side for test in tests if isinstance(test, e.Compare) for side in e.walk(test))
        return any(isinstance(step, st.For) for step in self.enclosing) or e.Name("me") in compared
