"""Warns of steps that can never run, such as final scoring after a loop that only `end game` leaves."""

from collections.abc import Iterator

from pnp.model import steps as st
from pnp.model.findings import Finding
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import Plan

_LOOPS: dict[type[st.Step], str] = {st.Turns: "turns", st.Rounds: "rounds", st.Repeat: "repeat"}


def unreachable_steps(unit: Unit, plan: Plan) -> Iterator[Finding]:
    finder = _Finder(unit, plan)
    for routine in plan.routines.values():
        finder.stopper(routine.steps)
    yield from finder.findings


class _Finder:
    def __init__(self, unit: Unit, plan: Plan) -> None:
        steps = [step for routine in plan.routines.values() for step in st.every_step(routine.steps)]
        self._actions = unit.play.actions
        self._ended = {step.what for step in steps if isinstance(step, st.End)}
        self._all_may_be_out = any(map(_puts_out, steps))
        self.findings: list[Finding] = []

    def stopper(self, steps: st.Steps) -> st.Step | None:
        """The step, if any, that keeps play from ever reaching the end of these."""
        for step, following in zip(steps, (*steps[1:], None), strict=False):
            stopper = self._stopper_in(step)
            if stopper and not step.when:
                if following:
                    self.findings.append(following.site.finding("never-used", _why(stopper), "warning"))
                return stopper
        return None

    def _stopper_in(self, step: st.Step) -> st.Step | None:
        if not isinstance(step, st.Block):
            return step if isinstance(step, st.End) else None
        inside = self.stopper(step.body)
        match step:
            case st.If():
                return self.stopper(step.otherwise or ()) and inside
            case st.Phase():
                return None if step.name in self._ended else inside
            case st.Turns():
                return None if self._all_may_be_out else step
            case st.Rounds():
                return step
            case st.Repeat():
                return None if any(map(self._may_run_out, st.ungrouped(step.body))) else step
            case st.Each() | st.While():
                return None
        return inside

    def _may_run_out(self, step: st.Step) -> bool:
        """Whether it is an offer that may find none of its actions available."""
        if not isinstance(step, st.Offer):
            return False
        actions = (self._actions[name] for name in step.actions if name in self._actions)
        return all(action.when or isinstance(st.first_step(action.steps), st.Choose) for action in actions)


def _puts_out(step: st.Step) -> bool:
    is_out = isinstance(step, st.Set) and getattr(step.target, "name", "") == "out"
    return is_out or isinstance(step, st.Eliminate)


def _why(stopper: st.Step) -> str:
    if isinstance(stopper, st.End):
        return f"this never runs, because `end {stopper.what}` comes before it"
    return (
        f"this never runs, because the `{_LOOPS[type(stopper)]}` above it repeats until an `end` step, "
        "which skips this step too; put the loop in a `phase NAME`, and leave it with `end NAME`"
    )
