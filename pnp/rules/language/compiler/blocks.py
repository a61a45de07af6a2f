"""The blocks: turns, rounds, phases, loops and branches."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pnp.model import steps as st
from pnp.rules.language.compiler import secrecy
from pnp.rules.language.compiler.choice_steps import passing
from pnp.rules.language.compiler.walker import Frame, Walker
from pnp.rules.language.compiler.working_names import check_new_name, mask_slot, note_set
from pnp.rules.language.layout import LAST, ME, ROUND, TURN


def once(walker: Walker, step: st.Block) -> None:
    walker.steps(step.body)


def branches(walker: Walker, step: st.If) -> None:
    otherwise = partial(walker.steps, step.otherwise) if step.otherwise else None
    walker.branch(step, step.test, partial(walker.steps, step.body), otherwise)


def phase(walker: Walker, step: st.Phase) -> None:
    if step.name in ("turn", "round", "game"):
        message = (
            f"a phase cannot be called '{step.name}', since `end {step.name}` has its own meaning; rename it"
        )
        walker.context.error("name-clash", message, always=True)
    walker.builder.narrate(f"s.note('phase', {walker.unit.refer(step.name)})")
    with walker.uncertain(step.body, loops=False), walker.frame(Frame(step.name)) as frame:
        walker.steps(step.body)
        at_end = walker.context.names.certain
    if frame.exit is None:
        walker.context.names.certain = at_end


def as_player(walker: Walker, step: st.For) -> None:
    player = walker.acting(step.player)
    with (
        walker.witnesses.depending_on(step, player.secrets),
        walker.frame(Frame(earlier_me=walker.unit.slot("me", step, count=1))),
    ):
        walker.builder.line(f"v[{ME}] = {player.text}")
        walker.steps(step.body)


def _again_and_again(walker: Walker, step: st.Block, frame: Frame, each_pass: Callable[[], None]) -> None:
    head = walker.builder.label()
    with walker.uncertain(step.body, loops=True), walker.frame(frame):
        walker.builder.place(head)
        walker.count_pass(step)
        walker.narrate_site(step)
        each_pass()
        walker.builder.jump(head)


def repeat(walker: Walker, step: st.Repeat) -> None:
    _again_and_again(walker, step, Frame(step=step), partial(walker.steps, step.body))


def rounds(walker: Walker, step: st.Rounds) -> None:
    def one_round() -> None:
        walker.builder.line(f"v[{ROUND}] += 1")
        walker.builder.narrate(f"s.note('round', v[{ROUND}])")
        with walker.frame(Frame("round")):
            walker.steps(step.body)

    _again_and_again(walker, step, Frame(), one_round)


def turns(walker: Walker, step: st.Turns) -> None:
    unit, builder = walker.unit, walker.builder
    whole = Frame(earlier_me=unit.slot("me", step, count=1))
    unit.facts.add([step], "turns")

    def one_turn() -> None:
        if unit.facts.all("turns vary"):
            builder.line("t = next_player(s)")
            with builder.inside("if t is None"):
                walker.leave(whole)
            builder.line(f"v[{ME}] = v[{LAST}] = t")
        else:
            lefts = unit.table("lefts", lambda: [*unit.layout.players[1:], unit.layout.players[0]])
            builder.line(f"v[{ME}] = v[{LAST}] = {lefts.text}[v[{LAST}].i]")
        builder.line(f"v[{TURN}] += 1")
        builder.narrate(f"s.note('turn', v[{TURN}])")
        with walker.frame(Frame("turn", catches_skips=True)):
            walker.steps(step.body)
        if len(unit.facts.all("turns")) > 1:  # others may have had turns within this one
            builder.line(f"v[{LAST}] = v[{ME}]")

    _again_and_again(walker, step, whole, one_turn)


def as_long_as(walker: Walker, step: st.While) -> None:
    builder = walker.builder
    waits = step in walker.facts.all("waiting loops")

    def one_pass(frame: Frame | None) -> None:
        walker.at(step)
        test = walker.context.test(step.test)
        with walker.depending_on(step, test), walker.changed(guarded=True):
            with builder.inside(f"if not {test.text}"):
                walker.leave(frame) if frame else builder.line("break")
            walker.steps(step.body)

    def counted_pass() -> None:
        walker.count_pass(step)
        one_pass(None)

    if waits:
        _again_and_again(walker, step, frame := Frame(), partial(one_pass, frame))
        return
    with walker.uncertain(step.body, loops=True):
        if not builder.nest(("while True", counted_pass)):
            walker.facts.add([step], "waiting loops")


def each(walker: Walker, step: st.Each) -> None:
    context, builder = walker.context, walker.builder
    if any(isinstance(outer, st.Each) and outer.name == step.name for outer in walker.enclosing[:-1]):
        message = f"the `each` around this one already uses the name '{step.name}'; rename one of them"
        context.error("name-clash", message, always=True)
    rows = context.rows(step.items)
    context.reads_order(rows)
    hidden, items = rows.all_secrets, rows.text if rows.known else f"{rows.text}[:]"
    if step.where:
        builder.line("o = []")
        hidden |= passing(context, step.name, rows, step.where, "o.append({})")
        items = "o"
    mask = f"v[{walker.unit.slot('knowers', step, count=1)}]" if hidden else None
    if mask:
        builder.line(f"{mask} = {secrecy.mask(walker.unit, hidden)}")

    def one_pass() -> None:
        with walker.changed(guarded=True), walker.frame(Frame(catches_skips=True)):
            builder.line(f"{note_set(context, step.name, rows.kind.items, mask)} = e")
            walker.steps(step.body)

    if check_new_name(context, step.name):
        with walker.uncertain((step,), loops=True), walker.depending_on(step, replace(rows, secrets=hidden)):
            walker.loop_over(step, items, mask, one_pass)
        if mask:  # whether the name got a value at all is a secret too
            builder.line(f"{mask_slot(walker.unit, step.name)} &= {mask}")
