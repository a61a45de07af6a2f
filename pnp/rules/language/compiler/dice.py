"""`roll`."""

from typing import Any

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.model.cell import as_cell, as_text
from pnp.model.forms import Dial, Die, Pyramid
from pnp.rules.language.compiler import kinds
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.walker import Walker
from pnp.rules.language.compiler.working_names import check_new_name, note_set
from pnp.rules.language.layout import ME, Layout
from pnp.rules.language.runtime.options import Faces
from pnp.rules.language.runtime.values import Designs
from pnp.rules.language.things import Design, Face, quick


def _faces(design: Design) -> Faces | None:
    form = design.piece.form
    results: Any = [{"value": as_cell(at)} for at in form.positions] if isinstance(form, Dial) else ()
    results = form.results if isinstance(form, Die | Pyramid) else results
    if all(len(face) == 1 and not isinstance(face["value"], list) for face in results):
        actions = tuple(quick(as_cell(face["value"])) for face in results)
        return Faces(actions, {}) if actions else None
    names = list(dict.fromkeys(name for face in results for name in face))
    faces = [Face.of({name: as_cell(face.get(name, "")) for name in names}) for face in results]
    actions = tuple(tuple(quick(as_cell(as_text(cell))) for cell in face.values.values()) for face in faces)
    return Faces(actions, dict(zip(actions, faces, strict=True)))


def dice_of(layout: Layout) -> dict[Design, Faces]:
    return {design: faces for design in layout.designs if (faces := _faces(design))}


def _die(walker: Walker, step: st.Roll, dice: dict[Design, Faces]) -> tuple[Code, list[Design]]:
    """The die, and the designs that it could be."""
    context = walker.context
    die = context.code(step.die)
    if isinstance(die.value, Designs):
        if len({design in dice and dice[design].actions for design in die.value}) > 1:
            message = f"'{step.die}' holds different dice; pick one, as in lookup({step.die}, name=\"...\")"
            return context.error("wrong-kind", message), []
        if not die.value:
            return context.error(
                "missing-piece", f"the box has no '{step.die}'; give it a count of 1 or more"
            ), []
        die = walker.unit.constant(die.value[0])
    components = die.kind.named("copy", "design")
    designs = [
        d
        for d in dice
        if d is die.value or (not die.known and ("any" in die.kind.atoms or d.piece.component in components))
    ]
    if die.kind.atoms and not designs:
        message = f"`{step.die}` has no faces to roll; name a component with `kind: die`"
        return context.error("wrong-kind", message), []
    return die, designs


def roll(walker: Walker, step: st.Roll) -> None:
    unit, builder = walker.unit, walker.builder
    dice: dict[Design, Faces] = unit.once("dice", lambda: dice_of(unit.layout))
    die, designs = _die(walker, step, dice)
    faces = [face for design in designs for face in dice[design].values.values() or dice[design].actions]
    walker.plan.rolls[step] = designs, walker.routine
    for face in (face for face in faces if isinstance(face, Face)):
        for name, cell in face.values.items():
            unit.facts.widen(kinds.kind_of(quick(cell)), "face column", name)
    mask = f"v[{ME}].bit" if step.secretly else _hidden_by_use(walker, step)
    unit.facts.add([step.name] * step.secretly, "rolled secretly")
    unit.facts.add([True] * step.secretly, "has private steps")
    indirect = any(dice[design].values for design in designs)
    decision = walker.decision("roll", step, name=step.name, indirect=indirect)
    with builder.aside() as lines:
        if die.known and not indirect:
            builder.line(f"s.options = {unit.refer(dice[die.value].actions)}")
        else:
            builder.line(f"s.options, s.behind = faces_of({die.text}, {unit.refer(dice)})")
    walker.ask(decision, lines)
    walker.wait(decision, "-1")
    value = "s.behind.get(a, a)" if indirect else "a"
    builder.narrate(f"note_roll(s, {die.text}, a, {value}, {mask or -1})")
    if mask:
        walker.witnesses.hush(mask)
    if check_new_name(walker.context, step.name):
        builder.line(f"{note_set(walker.context, step.name, kinds.kind_of(faces).items, mask)} = {value}")


def _hidden_by_use(walker: Walker, step: st.Roll) -> str | None:
    """A roll that a hidden counter is set to must be made in secret, or it would give the counter away."""
    counters = walker.unit.play.counters
    for use in st.every_step(walker.routine.steps):
        if isinstance(use, st.Set) and e.Name(step.name) in e.walk(use.value):
            counter = counters.get(getattr(use.target, "name", ""))
            if counter and counter.seen_by != "all":
                return (
                    f"v[{ME}].bit" if counter.seen_by == "owner" and isinstance(use.target, e.Name) else "0"
                )
    return None
