"""The steps at which the game waits for a player: `choose`, `offer` and `together`."""

from functools import partial

from msgspec.structs import replace

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.rules.language.compiler import kinds, secrecy
from pnp.rules.language.compiler.code import Code, Secret
from pnp.rules.language.compiler.context import Context
from pnp.rules.language.compiler.counter_steps import set_next
from pnp.rules.language.compiler.routines import action_routine, call, known_action, note_call
from pnp.rules.language.compiler.walker import Frame, Walker, context_in
from pnp.rules.language.compiler.working_names import check_new_name, note_set
from pnp.rules.language.layout import HAS_CHOSEN, ME, OUT, PLAYER
from pnp.rules.language.program import Decision

_MOST_UNROLLED = 100
_OWN_ACTIONS = kinds.PLAIN | {
    PLAYER,
    "space",
    "design",
    "zone",
}  # these are hashable, and the same only if equal


def passing(context: Context, name: str, rows: Code, where: e.Expr, keep: str) -> frozenset[Secret]:
    """Lines that `keep` each row that passes. Returns what the test depends on."""
    builder, inner = context.unit.builder, context.but(guarded=True)
    test = inner.binding(name, Code("c", rows.kind.items)).test(where)
    can_unroll = rows.known and len(rows.value) <= _MOST_UNROLLED and not test.heavy
    context.unit.facts.add([True] * can_unroll, "worth polishing")
    if can_unroll and context.unit.polishes:
        for row in map(context.unit.constant, rows.value):  # each test has its constants folded
            own = inner.but(dead=True, lazy=True).binding(name, row).test(where)
            if not own.known or own.value:
                builder.line(f"{'' if own.known else f'if {own.text}: '}{keep.format(row.text)}")
    else:
        with builder.inside(f"for c in {rows.text}"):
            builder.line(*(["s.fuel -= 1", "if s.fuel < 0: refuel(s)"] if test.heavy else []))
            builder.line(f"if {test.text}: {keep.format('c')}")
    return secrecy.without_owner(test.secrets, "c")


def _note_choice(walker: Walker) -> None:
    if not (walker.innermost("turn") or walker.innermost("round")) and walker.unit.play.zones:
        walker.builder.line(f"v[{HAS_CHOSEN}] = True")


def _options(walker: Walker, step: st.Choose, chooser: Code) -> tuple[Code, bool]:
    """Emits lines that set the options, also as `o`. Returns their list, and whether they are indirect."""
    context, builder = walker.context, walker.builder
    rows = context.rows(step.options)
    hidden, items, text = rows.all_secrets, rows.kind.items, rows.text
    if step.where:
        builder.line("o = []")
        tested = passing(context, step.name, rows, step.where, "o.append({})")
        rows, hidden, text = replace(rows, secrets=rows.secrets | tested), hidden | tested, "o"
    secrecy.check_sight(context, hidden, chooser, "these options depend", walker.may_be_owner)
    if items.within(_OWN_ACTIONS):
        distinct = text if rows.distinct else f"list(dict.fromkeys({text}))"
        builder.line("s.options = o" if distinct == "o" else f"s.options = o = {distinct}")
        return rows, False
    is_plain = rows.place and not {f"copy:{name}" for name in items.named("copy")} & set(
        walker.unit.layout.families.values()
    )
    builder.line(f"s.behind = o = {f'by_design({text})' if is_plain else f'by_likeness(s, {text})'}")
    builder.line("s.options = list(o)")
    return rows, True


def _choice(walker: Walker, step: st.Choose, chooser: Code, pending: int = 0) -> tuple[Code, Decision]:
    """Compiles a choice up to the point where the answer is in `a`."""
    builder = walker.builder
    with builder.aside() as lines:
        rows, indirect = _options(walker, step, chooser)
    details = {"name": step.name, "indirect": indirect, "pending": pending}
    decision = walker.decision("choose", step, rows.kind.items, **details)
    walker.ask(decision, lines)
    skipped = next((frame for frame in reversed(walker.frames) if frame.catches_skips), None)
    with builder.inside("if not o"):
        if skipped and not pending:
            walker.leave(skipped)
        else:
            message = (
                "there is nothing to choose from here, and this step is not inside a turn, action or cell "
                "that could be skipped; add a `when`"
            )
            builder.line(f"fail('no-option', {walker.unit.refer(message)})")
    _note_choice(walker)
    walker.wait(decision, f"{chooser.text}.i")
    builder.line(*(["a = s.behind[a]"] if indirect else []))
    return rows, decision


def _hush(walker: Walker, step: st.Choose, secrets: frozenset[Secret]) -> None:
    """`secrets` decide who is asked, and whether they have any option."""
    if step.secretly:
        with walker.witnesses.depending_on(step, secrets):
            walker.witnesses.hush("1 << s.mover")


def choose(walker: Walker, step: st.Choose) -> None:
    context, unit = walker.context, walker.unit
    chooser = walker.acting(step.by)
    rows, decision = _choice(walker, step, chooser)
    mask = None
    if step.secretly:
        mask = "1 << s.mover"
        unit.facts.add([step.name], "chosen secretly")
    elif not rows.kind.items.lacks(frozenset(["copy"])) and any(
        z.seen_by != "all" for z in unit.play.zones.values()
    ):
        is_open = rows.place and not rows.contents
        seen = f"{unit.refer(unit.layout.seen)}[{rows.place}]" if rows.place else "viewers(s, a)"
        mask = None if is_open else f"1 << s.mover | {seen}"
    if step.secretly or (mask and rows.all_secrets):
        unit.facts.add([True], "has private steps")
    details = f"player=PLAYERS[s.mover], decision={unit.refer(decision)}"
    walker.builder.narrate(f"s.note('choose', a, {mask or -1}, {details})")
    _hush(walker, step, chooser.secrets | rows.secrets)
    if step.name == "next":
        set_next(walker, Code("a", rows.kind.items), step.options)
    elif check_new_name(context, step.name):
        walker.builder.line(f"{note_set(context, step.name, rows.kind.items, mask)} = a")


def together(walker: Walker, step: st.Together) -> None:
    unit, builder = walker.unit, walker.builder
    choices = [inner for inner in step.body if _fits_together(walker, inner) and isinstance(inner, st.Choose)]

    def one_player() -> None:
        builder.line(f"v[{ME}] = e")
        with walker.changed():
            for choice in choices:
                _choose_unseen(walker, choice)

    with walker.frame(Frame(earlier_me=unit.slot("me", step, count=1))):
        walker.loop_over(step, f"[x for x in PLAYERS if not v[{OUT} + x.i]]", None, one_player)
    for name in dict.fromkeys(choice.name for choice in choices):
        is_secret = any(choice.secretly for choice in choices if choice.name == name)
        builder.line(f"reveal(s, {secrecy.player_slots(unit, name)}, {is_secret})")
        walker.context.names.certain.pop(name, None)
        walker.context.names.possible.discard(name)
    builder.line("s.unrevealed = ()")


def _fits_together(walker: Walker, step: st.Step) -> bool:
    walker.at(step)
    if not isinstance(step, st.Choose) or step.by:
        problem = (
            "here each player chooses for themselves; remove `by`" if isinstance(step, st.Choose) else ""
        )
        message = (
            problem or "`together` holds only `choose` steps; put this after it, under `each p in seats`"
        )
        walker.context.error("bad-step", message, always=True)
        return False
    unit = walker.unit
    unit.declarations.check_part(step.name, PLAYER, step.site.where, unit.layout)
    return check_new_name(walker.context, step.name)


def _choose_unseen(walker: Walker, step: st.Choose) -> None:
    unit, builder, facts = walker.unit, walker.builder, walker.facts
    pending = secrecy.player_slots(unit, step.name) + 2 * len(unit.layout.players)
    slot = f"v[{pending} + v[{ME}].i]"

    def chooses() -> None:
        rows, decision = _choice(walker, step, walker.context.me, pending)
        facts.widen(rows.kind.items.settled(), "player value", step.name)
        if step.secretly or not rows.kind.items.lacks(frozenset(["copy"])):
            facts.add([step.name], "secret names")
        facts.add([step.name] if step.secretly else [], "chosen secretly")
        builder.line(f"{slot} = a", f"s.unrevealed += (({unit.refer(decision)}, v[{ME}]),)")
        builder.narrate(f"s.note('choose', a, v[{ME}].bit, decision={unit.refer(decision)})")
        _hush(walker, step, frozenset())

    walker.at(step)
    if step.when or facts.all("turns vary"):
        facts.widen(kinds.BLANK, "player value", step.name)
    if step.when:
        walker.branch(step, step.when, chooses)
    else:
        chooses()
    walker.context = walker.context.binding(step.name, Code(slot, facts.kind("player value", step.name)))


def _on_offer(walker: Walker, name: str, chooser: Code) -> Code:
    """Whether an action is on offer, as a call of a function unless its `when` decides alone."""
    unit, builder, action = walker.unit, walker.builder, walker.unit.play.actions[name]
    routine, first = action_routine(unit, name), st.first_step(action.steps)
    opens_with_choice = isinstance(first, st.Choose)
    me = Code("me" if opens_with_choice or not chooser.simple else chooser.text, kinds.PERSON)
    test, site = unit.constant(True), builder.site
    if action.when:
        context = context_in(unit, routine, action.when.site, me)
        test, builder.site = context.test(action.when.expr), action.when.site
        secrecy.check_sight(context, test.secrets, me, f"whether '{name}' is on offer depends", False)
    if me.text != "me":
        return test
    function = f"can{list(unit.play.actions).index(name)}"
    with builder.function(f"{function}(s, v, z, me)"):
        builder.line(f"if not {test.text}: return False")
        if isinstance(first, st.Choose):
            builder.site = first.site
            _has_option(context_in(unit, routine, first.site, me), first)
        else:
            builder.line("return True")
    builder.site = site
    return Code(f"{function}(s, v, z, {chooser.text})", kinds.BOOL)


def _has_option(context: Context, step: st.Choose) -> None:
    builder = context.unit.builder
    if step.when:
        test = context.test(step.when)
        builder.line(f"if not {test.text}: return True")
        context = context.but(guarded=True, dead=test.known and not test.value)
    rows = context.rows(step.options)
    if step.where:
        passing(context, step.name, rows, step.where, "return True")
    builder.line("return False" if step.where else f"return {rows.text}")


def offer(walker: Walker, step: st.Offer) -> None:
    unit, builder, chooser = walker.unit, walker.builder, walker.acting(step.by)
    names = tuple(name for name in step.actions if known_action(walker, name))
    with builder.aside() as lines:
        builder.line("s.options = o = []")
        for name in names:
            note_call(walker, action_routine(unit, name).group, {})
            builder.line(f"if {_on_offer(walker, name, chooser).text}: o.append({unit.refer(name)})")
            builder.site = step.site
    decision = walker.decision("offer", step, kinds.kind_of(names).items, actions=names)
    walker.ask(decision, lines)
    holder = walker.frames[-1]
    ends_repeat = isinstance(holder.step, st.Repeat) and step in st.ungrouped(holder.step.body)
    with walker.frame(Frame()) as whole:
        with builder.inside("if not o"):
            walker.leave(holder if ends_repeat else whole)
        _note_choice(walker)
        walker.wait(decision, f"{chooser.text}.i")
        builder.narrate(f"s.note('action', a, player=PLAYERS[s.mover], decision={unit.refer(decision)})")
        me = "PLAYERS[s.mover]" if step.by else None
        headers = [f"{'el' * bool(n)}if a == {unit.refer(name)}" for n, name in enumerate(names)]
        runs = [partial(call, walker, [action_routine(unit, name)], {}, me) for name in names]
        builder.nest(*zip(headers, runs, strict=True))
