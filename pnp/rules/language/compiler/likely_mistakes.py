"""Warns of steps that are allowed, but seldom do what the designer meant."""

from collections.abc import Iterator

from pnp.expressions.steps.words import WHEN_FOR_IF
from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.findings import Finding
from pnp.rules.language.compiler.walker import Plan


def likely_mistakes(plan: Plan) -> Iterator[Finding]:
    for routine in plan.routines.values():
        for step in st.every_step(routine.steps):
            yield from _if_for_when(step)
            if isinstance(step, st.Each) and step.items == e.Name("seats"):
                yield from _rolls_for_another(step)


def _if_for_when(step: st.Step) -> Iterator[Finding]:
    """In `set gold to 5 if poor`, the `if` is read as part of the last expression."""
    for blank in st.blanks(step):
        if isinstance(blank, e.Conditional) and blank.otherwise is None:
            problem = f"`{blank}` has no `else`, so it is blank whenever the test fails"
            yield step.site.finding("missing-else", f"{problem}; {WHEN_FOR_IF}", "warning")


def _rolls_for_another(loop: st.Each) -> Iterator[Finding]:
    steps = list(st.every_step(loop.body))
    as_another = {inner for step in steps if isinstance(step, st.For) for inner in st.every_step(step.body)}
    for step in steps:
        if isinstance(step, st.Roll) and step.secretly and step not in as_another:
            problem = "`each` does not change `me`, so one player sees all of these rolls"
            yield step.site.finding("wrong-player", f"{problem}; put it under `for {loop.name}:`", "warning")
