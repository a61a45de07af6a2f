"""Finds mistakes that show only after all the steps have been read, such as names that are never used."""

from collections.abc import Iterator
from typing import Any

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.cell import Cell, as_text
from pnp.model.findings import Finding, suggest
from pnp.rules.language.compiler import left_out
from pnp.rules.language.compiler.dice import dice_of
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import Plan, Routine
from pnp.rules.language.compiler.working_names import names_made
from pnp.rules.language.things import Design


def final_checks(unit: Unit, plan: Plan) -> list[Finding]:
    findings = [*_unread_names(unit, plan), *_never_called(unit)]
    dice = dice_of(unit.layout)
    for step, (designs, routine) in plan.rolls.items():
        for design in (design for design in designs if not dice[design].values):
            findings += _unreadable_faces(unit, plan, step, routine, design, dice[design].actions)
    return list(dict.fromkeys(findings))


def _unread_names(unit: Unit, plan: Plan) -> Iterator[Finding]:
    wishes = (wish for listed in unit.play.strategies.values() for wish in listed)
    blanks = (blank for wish in wishes for blank in (wish.value, wish.best, wish.when) if blank)
    wished = {part.name for blank in blanks for part in e.walk(blank) if isinstance(part, e.Name)}
    for routine in plan.routines.values():
        read = unit.facts.all("read", routine.key) | wished
        for name, step in names_made(unit, routine.steps).items():
            if name not in read and isinstance(step, st.Set | st.Add | st.Pay):
                advice = suggest(name, unit.play.counters, "if it is a counter, declare it under `counters`")
                if name in unit.facts.all("given", routine.group):
                    advice = (
                        "setting it here does not change the name of the same spelling in the steps that "
                        "run these; to share it, make it a counter"
                    )
                yield step.site.finding("unread-name", f"'{name}' is set, but nothing reads it; {advice}")


def _never_called(unit: Unit) -> Iterator[Finding]:
    play, called = unit.play, unit.facts.all("called")
    for name, action in play.actions.items():
        if ("action", name) not in called and not left_out.has_step(unit, "offer|do", name):
            message = f"no step offers or runs the action '{name}'; add it to an `offer`, or remove it"
            yield Finding("warning", "never-used", message, action.where)
    for trigger in play.after:
        if trigger.event == "entering" and trigger.name not in play.zones:
            message = f"there is no zone '{trigger.name}'; {suggest(trigger.name, play.zones)}"
            yield Finding("error", "unknown-name", message, trigger.where)
        elif (
            trigger.event != "action"
            and trigger.steps
            and ("after", trigger.event, trigger.name) not in called
            and not left_out.has_step(unit, "to|under" if trigger.name else "eliminate", trigger.name)
        ):
            cause = f"moves a piece into '{trigger.name}'" if trigger.name else "eliminates anyone"
            yield Finding(
                "warning", "never-used", f"no step {cause}, so these steps never run", trigger.where
            )


class _Uses:
    """How the steps use a rolled name."""

    def __init__(self, name: str, steps: list[st.Step], more: list[e.Expr]) -> None:
        self.counted: st.Step | None = None  # the first step that needs it to be a number
        self.compared: set[str] = set()  # the values that it is compared with
        self.is_otherwise_read = any(e.Name(name) in e.walk(expr) for expr in more)
        self._name = e.Name(name)
        for step in steps:
            amounts = [getattr(step, key, None) for key in ("amount", "count")]
            for blank in st.blanks(step):
                self._visit(blank, step, is_counted=any(blank is amount for amount in amounts))

    def _visit(self, expr: e.Expr, step: st.Step, is_counted: bool) -> None:
        match expr:
            case e.Name() if expr == self._name:
                self.counted = self.counted or (step if is_counted else None)
                self.is_otherwise_read |= not is_counted
            case e.Compare(left, ((sign, right),)) if sign in ("==", "!=", "in", "not in") and self._name in (
                left,
                right,
            ):
                other = right if left == self._name else left
                values = other.items if isinstance(other, e.ListOf) else [other]
                self.compared |= {as_text(value.value) for value in values if isinstance(value, e.Literal)}
                self.is_otherwise_read |= not all(isinstance(value, e.Literal) for value in values)
            case _:
                counts = isinstance(expr, e.Binary) and expr.sign in ("+", "-", "/", "//", "%", "*", "**")
                counts |= isinstance(expr, e.Compare) and expr.rest[0][0] in ("<", "<=", ">", ">=")
                for child in e.children(expr):
                    self._visit(child, step, counts)


def _unreadable_faces(
    unit: Unit, plan: Plan, step: st.Roll, routine: Routine, die: Design, faces: tuple[Any, ...]
) -> Iterator[Finding]:
    readers = [
        one
        for one in plan.routines.values()
        if one is routine or step.name in unit.facts.all("needs", one.group)
    ]
    formulas = [term.value for term in unit.play.terms.values()] + [
        a.when for a in unit.play.actions.values()
    ]
    steps = [inner for one in readers for inner in st.every_step(one.steps)]
    uses = _Uses(step.name, steps, [formula.expr for formula in formulas if formula])
    component = unit.layout.components[die.piece.component]
    where = component.lines.get("faces") or component.lines.get("positions") or component.where
    words = [face for face in dict.fromkeys(faces) if isinstance(face, str) and Cell(face).number is None]
    unread = [] if uses.is_otherwise_read else [face for face in words if as_text(face) not in uses.compared]
    strange = sorted(uses.compared - set(map(as_text, faces)))
    named = " and ".join(f"the face '{face}'" if len(face) else "a blank face" for face in unread)
    subject = f"'{die.piece.key}' has {named}"
    if unread and uses.counted:
        use = f"`{uses.counted.site.text}` at {uses.counted.site.where} needs a number"
        message = f"{subject}, which no step can read: {use}; change the face, or test for it first"
        yield Finding("error", "unreadable-value", message, where, component=component.name)
    elif unread and uses.compared:
        advice = (
            f"the steps ask for '{strange[0]}', which is not one of its faces"
            if strange
            else "ignore this if it should do nothing"
        )
        message = f"{subject}, which no step reads; {advice}"
        yield Finding(
            "warning" if strange else "note", "unreadable-value", message, where, component=component.name
        )
