"""`set`, `add`, `pay` and `eliminate`."""

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.rules.language.compiler import kinds, parts, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context
from pnp.rules.language.compiler.expressions import owner_meant
from pnp.rules.language.compiler.operators import calculated
from pnp.rules.language.compiler.routines import Handed, call, trigger_routine
from pnp.rules.language.compiler.walker import Walker
from pnp.rules.language.compiler.working_names import (
    check_new_name,
    mask_slot,
    names_made,
    note_set,
    read_name,
    unknown_name,
)
from pnp.rules.language.layout import NEXT, OUT

Change = st.Set | st.Add | st.Pay
_SMALL = 10**9  # Python compares such numbers fastest, so only larger ones are checked against the limit
_KEPT_AS_IT_IS = kinds.THINGS | {"int", "bool", "word", "blank", "none"}


def change(walker: Walker, step: Change) -> None:
    context, unit = walker.context, walker.unit
    match step.target:
        case e.Name(name) if name in unit.play.counters:
            _counter(walker, step, name, owner_meant(context, name))
        case e.Name("next") if isinstance(step, st.Set):
            set_next(walker, context.code(step.value), step.value)
        case e.Name(name) if name in unit.facts.all("player values") - set(
            names_made(unit, walker.routine.steps)
        ):
            _player_value(walker, step, name, context.me)
        case e.Name(name):
            _working_name(walker, step, name)
        case e.Part(of, name) | e.Index(of, e.Literal(str(name))):
            _part(walker, step, of, name)
        case _:
            context.error("bad-step", f"`{step.target}` cannot be changed; name a counter", always=True)


def _part(walker: Walker, step: Change, of: e.Expr, name: str) -> None:
    context, unit = walker.context, walker.unit
    if not context.code(step.target).kind.atoms:  # any mistake in it has now been reported
        _new_value(walker, step, Code("t", kinds.NOTHING))
    elif name in unit.play.counters:
        _counter(walker, step, name, context.thing(of))
    elif name in unit.facts.all("player values"):
        _player_value(walker, step, name, context.player(of))
    elif name == "out" and isinstance(step, st.Set):
        unit.facts.add([True], "turns vary")
        walker.builder.line(f"set_out(s, {context.player(of).text}, not not {context.test(step.value).text})")
    else:
        advice = "use `move` or `draw`" if name in unit.play.zones else "keep it in a counter with a `per`"
        context.error("bad-step", f"`{step.target}` is not a counter, so it cannot be changed; {advice}")


def _new_value(walker: Walker, step: Change, old: Code) -> Code:
    """Any lines that it needs come first."""
    context, builder = walker.context, walker.builder
    if isinstance(step, st.Set):
        value = context.code(step.value)
        may_grow = not value.known and "int" in value.kind.atoms and any(map(_calculates, e.walk(step.value)))
    else:
        amount = context.number(step.amount)
        if old.kind.lacks(kinds.MAYBE_NUMERIC):
            return context.wrong(step.target, old, "a number")
        if isinstance(step, st.Pay):
            held = old.text if old.kind.within(kinds.NUMERIC) else f"as_number({old.text})"
            builder.line(f"n = {amount.text}", f"if n > {held} or n < 0: cannot_pay(n, {old.text})")
            amount = Code("n", amount.kind, secrets=amount.secrets)
        value = calculated(context, "+" if isinstance(step, st.Add) else "-", old, amount)
        value = Code(
            value.text, value.kind if value.kind.within(kinds.WHOLE) else kinds.NUMBER, secrets=value.secrets
        )
        may_grow = not amount.known
    if not value.kind.within(_KEPT_AS_IT_IS):
        return context.derive("stored({})", value.kind, value, secrets=value.secrets, contents=value.contents)
    if may_grow and value.kind.within(kinds.WHOLE):
        builder.line(f"t = {value.text}", f"if not {-_SMALL} < t < {_SMALL}: stored(t)")
        return Code("t", value.kind, secrets=value.secrets)
    return context.derive("stored({})", value.kind, value) if may_grow else value


def _calculates(expr: e.Expr) -> bool:
    return isinstance(expr, e.Call | e.Filter) or (isinstance(expr, e.Binary) and expr.sign in "+-**")


def _counter(walker: Walker, step: Change, name: str, owner: Code | None) -> None:
    context, facts, builder = walker.context, walker.facts, walker.builder
    counter, index = walker.unit.play.counters[name], parts.index_of(context, name, owner).text
    if not index.isdecimal():
        builder.line(f"i = {index}")
        index = "i"
    value = _new_value(walker, step, Code(f"v[{index}]", facts.kind("counter", name)))
    if isinstance(step, st.Set):
        check_counter_value(context, name, step.value, value)
        facts.widen(value.kind.settled(), "set to", name)
    else:
        facts.add([name], "added to")
    facts.widen(value.kind.settled(), "counter", name)
    if value.all_secrets and walker.unit.layout.families[name].startswith("copy:"):
        builder.line(f"lose_track(s, {index})")
        is_rolled = isinstance(step, st.Set) and str(step.value) in facts.all("rolled secretly")
        facts.add([name] * is_rolled, "hidden faces")
    builder.narrate(f"note_count(s, {index}, {value.text}, {isinstance(step, st.Set)})")
    builder.line(
        f"store(s, {index}, {value.text})"
        if counter.track or counter.tokens
        else f"v[{index}] = {value.text}"
    )


def check_counter_value(context: Context, name: str, expr: e.Expr, value: Code) -> None:
    is_number = name in context.unit.facts.all("added to") or context.unit.play.counters[name].tokens
    if value.kind.lacks(kinds.MAYBE_NUMERIC if is_number else kinds.SCALARS | kinds.THINGS):
        holds_players = not is_number and value.kind.items.atoms == kinds.PERSON.atoms
        context.wrong(expr, value, "a player" if holds_players else "a number")


def set_next(walker: Walker, player: Code, subject: e.Expr) -> None:
    walker.facts.add([True], "turns vary")
    if player.kind.lacks(kinds.PERSON.atoms) and not (player.known and not player.value):
        walker.context.wrong(subject, player, "a player")
    walker.builder.line(f"t = {player.text}", f"v[{NEXT}] = as_player(t) if t else BLANK")


def _working_name(walker: Walker, step: Change, name: str) -> None:
    context = walker.context
    if not check_new_name(context, name):
        return
    old = Code("", kinds.NOTHING) if isinstance(step, st.Set) else _read_to_change(context, name)
    value = _new_value(walker, step, old)
    mask = secrecy.mask(walker.unit, value.all_secrets) if value.all_secrets else None
    walker.builder.line(f"{note_set(context, name, value.kind, mask)} = {value.text}")
    walker.builder.line(*(f"{mask_slot(walker.unit, name)} &= {knowers}" for knowers in walker.conditions))


def _read_to_change(context: Context, name: str) -> Code:
    if name not in context.unit.facts.all("given a value"):
        return unknown_name(context, name)
    return read_name(context, name, is_use=False)


def _player_value(walker: Walker, step: Change, name: str, player: Code) -> None:
    slot = f"v[{secrecy.player_slots(walker.unit, name)} + {player.text}.i]"
    value = _new_value(walker, step, Code(slot, walker.facts.kind("player value", name)))
    walker.facts.widen(value.kind.settled(), "player value", name)
    knowers = (
        f"v[{secrecy.player_slots(walker.unit, name) + len(walker.unit.layout.players)} + {player.text}.i]"
    )
    if value.all_secrets:
        walker.facts.add([name], "secret names")
    walker.builder.line(
        f"{knowers} = {secrecy.mask(walker.unit, value.all_secrets)}", f"{slot} = {value.text}"
    )


def eliminate(walker: Walker, step: st.Eliminate) -> None:
    builder, after = walker.builder, trigger_routine(walker.unit, "eliminate")
    walker.facts.add([True], "turns vary")
    builder.line(f"t = {walker.context.player(step.player).text}")

    def put_out() -> None:
        builder.line("set_out(s, t, True)")
        builder.narrate("s.note('eliminate', t)")
        if after:
            call(walker, [after], {"who": Handed("t", kinds.PERSON)})

    builder.nest((f"if not v[{OUT} + t.i]", put_out))
