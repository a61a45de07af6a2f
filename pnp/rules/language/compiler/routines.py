"""Calling actions, cells and `after` steps, and ending a turn, round or phase from within them."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pnp.model import steps as st
from pnp.model.findings import suggest
from pnp.rules.language import limits
from pnp.rules.language.compiler.instructions import Return
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.walker import FLOW, Frame, Plan, Routine, Walker
from pnp.rules.language.compiler.working_names import chosen_together, names_made, share
from pnp.rules.language.layout import ENDING, ME


class Handed(NamedTuple):
    """A value for `this`, `who` or `piece`."""

    text: str
    kind: Kind
    mask: str | None = None


def action_routine(unit: Unit, name: str) -> Routine:
    return Routine(("action", name), ("action", name), unit.play.actions[name].steps, name)


def trigger_routine(unit: Unit, event: str, name: str = "") -> Routine | None:
    found = [one.steps for one in unit.play.after if (one.event, one.name) == (event, name)]
    key = ("after", event, name)
    return Routine(key, key, sum(found, ())) if any(found) else None


def note_player_values(unit: Unit, steps: st.Steps) -> None:
    unit.facts.add(
        [one.name for one in chosen_together(steps) if isinstance(one, st.Choose)], "player values"
    )


def lower_routine(unit: Unit, plan: Plan, routine: Routine) -> None:
    walker, builder, facts = Walker(unit, plan, routine), unit.builder, unit.facts
    note_player_values(unit, routine.steps)
    made = names_made(unit, routine.steps)
    facts.add(made, "working names")
    facts.add(made, "made in", routine.key)
    facts.add([name for name, step in made.items() if not isinstance(step, st.Add | st.Pay)], "given a value")
    builder.start(builder.label(routine.key))
    with walker.uncertain(routine.steps, loops=False), walker.frame(Frame(catches_skips=routine.key != FLOW)):
        walker.steps(routine.steps)
    if routine.key == FLOW:
        end_game(walker)
        return
    if after := routine.action and trigger_routine(unit, "action", routine.action):
        _run_after(walker, after)
    builder.current.append(Return(routine.group))


def _run_after(walker: Walker, after: Routine) -> None:
    """If the action ends a turn or a round, that waits until its `after` has run."""
    waiting = walker.unit.slot("ended", walker.routine.key, count=1)
    walker.at(after.steps[0])
    walker.builder.line(f"v[{waiting}] = v[{ENDING}]", f"v[{ENDING}] = 0")
    with walker.frame(Frame(slots=(waiting,))):
        _call(walker, [after], {}, None, None)
    walker.builder.line(f"v[{ENDING}] |= v[{waiting}]")
    walker.facts.add(walker.facts.all("ends", after.group), "ends", walker.routine.group)


def call(
    walker: Walker,
    routines: Sequence[Routine],
    handed: Mapping[str, Handed] = {},
    me: str | None = None,
    which: str | None = None,
) -> None:
    """`which` is the Python for the label of the one to run, if there are several."""
    _call(walker, routines, handed, me, which)
    if ends := walker.facts.all("ends", routines[0].group):
        with walker.builder.inside(f"if v[{ENDING}]"):
            _go_on_ending(walker, ends)


def _call(
    walker: Walker,
    routines: Sequence[Routine],
    handed: Mapping[str, Handed],
    me: str | None,
    which: str | None,
) -> None:
    unit, builder, group = walker.unit, walker.builder, routines[0].group
    walker.plan.routines |= {routine.key: routine for routine in routines}
    note_call(walker, group, handed)
    walker.witnesses.call(group)
    slots = _slots_to_save(walker, routines, handed, me)
    saved, back = "".join(f", v[{slot}]" for slot in slots), builder.label()
    builder.returns.setdefault(group, []).append(back)
    if walker.routine.key != FLOW:
        walker.count_pass()
        builder.line(f"if len(s.stack) > {limits.CALLS}: too_deep()")
    builder.line(f"s.stack.append(({back}, {slots}{saved}))")
    for name, value in handed.items():
        builder.line(f"{share(unit, name, value.kind, value.mask)} = {value.text}")
    builder.line(*([f"v[{ME}] = {me}"] if me else []))
    if which:
        builder.entries.update(builder.label(routine.key) for routine in routines)
        builder.line(f"return BLOCKS[{which}]")
    else:
        builder.jump(builder.label(routines[0].key))
    builder.start(back)
    builder.line(f"_, _{saved} = s.stack.pop()")


def note_call(walker: Walker, group: Hashable, handed: Mapping[str, Handed]) -> None:
    """What is called may read the caller's working names."""
    facts, names = walker.facts, walker.context.names
    facts.add([group], "called")
    facts.add([*names.possible, *names.later, *facts.all("given", names.group), *handed], "given", group)
    facts.add(handed, "handed", group)
    facts.add(handed, "working names")
    for name, value in handed.items():
        facts.widen(value.kind.settled(), "handed", group, name)
    needs = facts.all("needs", group) - set(handed)
    facts.add(needs, "read", names.routine)
    facts.add(needs - set(names.certain), "needs", names.group)


def _slots_to_save(
    walker: Walker, routines: Sequence[Routine], handed: Mapping[str, Handed], me: str | None
) -> tuple[int, ...]:
    unit, slots = walker.unit, [ME] if me else []
    for name in dict.fromkeys([*(name for one in routines for name in names_made(unit, one.steps)), *handed]):
        slot = unit.slot("name", name)
        slots += [slot, slot + 1] if name in unit.facts.all("secret names") else [slot]
    if walker.routine.key != FLOW:  # what it calls may call it again
        slots += [slot for frame in walker.frames for slot in (*frame.slots, frame.earlier_me) if slot]
    return tuple(slots)


def _bit(unit: Unit, name: str) -> int:
    bits: dict[str, int] = unit.once("endings", dict)
    return bits.setdefault(name, 1 << len(bits))


def _go_on_ending(walker: Walker, ends: frozenset[str]) -> None:
    """Leaves the outermost of the blocks that were ended."""
    unit, builder = walker.unit, walker.builder
    if beyond := sorted(name for name in ends if not walker.innermost(name)):
        mask = sum(_bit(unit, name) for name in beyond)
        with builder.inside(f"if v[{ENDING}] & {mask}"):
            if walker.routine.key == FLOW:
                message = (
                    f"the steps that this runs include `end {beyond[0]}`, but no {_block(beyond[0])} is "
                    "running here"
                )
                builder.line(f"fail('nothing-to-end', {unit.refer(message)})")
            else:
                walker.facts.add(beyond, "ends", walker.routine.group)
                builder.line(f"v[{ENDING}] &= {mask}")
                walker.leave(walker.frames[0])
    for frame in walker.frames[:]:
        if frame.name in ends and frame is walker.innermost(frame.name):
            with builder.inside(f"if v[{ENDING}] & {_bit(unit, frame.name)}"):
                builder.line(f"v[{ENDING}] = 0")
                walker.leave(frame)


def _block(name: str) -> str:
    return name if name in ("turn", "round") else f"phase '{name}'"


def end_game(walker: Walker) -> None:
    walker.builder.line("s.decision = None", "s.options = ()", "return")


def end(walker: Walker, step: st.End) -> None:
    walker.may_have_ended = True
    if step.what == "game":
        return end_game(walker)
    if frame := walker.innermost(step.what):
        return walker.leave(frame)
    blocks = walker.facts.all("blocks") - {""}
    if step.what not in blocks:
        advice = suggest(step.what, ["game", *sorted(blocks)])
        walker.context.error(
            "unknown-name", f"these rules have no {_block(step.what)}; {advice}", always=True
        )
    elif walker.routine.key == FLOW:
        message = f"this is not inside a {_block(step.what)}; indent it under that block"
        walker.context.error("nothing-to-end", message, always=True)
    else:
        walker.facts.add([step.what], "ends", walker.routine.group)
        walker.builder.line(f"v[{ENDING}] |= {_bit(walker.unit, step.what)}")
        walker.leave(walker.frames[0])
    return None


def known_action(walker: Walker, name: str) -> bool:
    actions = walker.unit.play.actions
    if name not in actions:
        advice = suggest(name, actions, "" if actions else "declare it under `actions`")
        walker.context.error("unknown-name", f"there is no action '{name}'; {advice}", always=True)
    return name in actions


def do_action(walker: Walker, step: st.DoAction) -> None:
    if known_action(walker, step.action):
        walker.builder.narrate(f"s.note('action', {walker.unit.refer(step.action)})")
        call(walker, [action_routine(walker.unit, step.action)])
