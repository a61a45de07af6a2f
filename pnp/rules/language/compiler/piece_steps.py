"""The steps that move, shuffle and show pieces."""

from collections.abc import Hashable
from functools import partial

from pnp.model import expression as e
from pnp.model import steps as st
from pnp.rules.language.compiler import kinds, parts, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.routines import Handed, call, trigger_routine
from pnp.rules.language.compiler.walker import Frame, Routine, Walker
from pnp.rules.language.layout import BOX, PLAYER
from pnp.rules.language.runtime.values import Designs


def _box(walker: Walker) -> Code:
    return parts.zone_at(walker.unit, walker.unit.constant(BOX), ["box"], frozenset())


def _flows(walker: Walker, source: Code, to: Code, pieces: kinds.Kind | None = None) -> None:
    """Records what a zone can hold."""
    held = source.kind.items
    if pieces is not None and "any" not in pieces.atoms:
        held = kinds.copies_of((pieces | pieces.items).named("copy", "design"))
    if "box" in to.zones:
        walker.facts.add(source.zones - {"box"}, "beside box")
    for name in to.zones - {"box"}:
        walker.facts.widen(held, "holds", name)


def _keeps_order(walker: Walker, source: Code, to: Code) -> None:
    if to.zones & walker.facts.all("shuffled"):
        walker.context.reads_order(source)


def _seen(walker: Walker, *zones: Code) -> str:
    return " | ".join(f"{walker.unit.refer(walker.unit.layout.seen)}[{zone.place}]" for zone in zones)


def take(walker: Walker, step: st.Take) -> None:
    _move(walker, step, _box(walker))


def move(walker: Walker, step: st.Move) -> None:
    source = walker.context.zone(step.source)
    if step.piece:
        return _move(walker, step, source)
    to = walker.context.zone(step.to)
    _flows(walker, source, to)
    _keeps_order(walker, source, to)
    return _entering(walker, step, source, to, f"move_all(s, {source.place}, {to.place}, {step.under})")


def _move(walker: Walker, step: st.Take | st.Move, source: Code) -> None:
    assert step.piece
    context, unit = walker.context, walker.unit
    piece, to = context.thing(step.piece), context.zone(step.to)
    is_list = piece.kind.within(kinds.LIST) and not step.count and not isinstance(piece.value, Designs)
    if (piece.kind.items if is_list else piece.kind).lacks(kinds.PIECES):
        return _not_a_piece(walker, step.piece, piece)
    _flows(walker, source, to, piece.kind)
    openly = secrecy.mask(unit, piece.all_secrets) if "box" in source.zones else "0"
    where = f"{source.place}, {to.place}, {step.under}, {openly}"
    walker.reveal(step.piece, _seen(walker, source, to))
    if step.count:
        moving = f"move_some(s, {context.whole(step.count).text}, {piece.text}, {where})"
    elif piece.kind.within(kinds.PIECES) and "box" not in source.zones:
        moving = f"move(s, {piece.text}, {where}),"
    else:
        _keeps_order(walker, piece, to)
        moving = f"move_each(s, {piece.text}, {where})"
    return _entering(walker, step, source, to, moving)


def _not_a_piece(walker: Walker, expr: e.Expr, code: Code) -> None:
    if isinstance(code.value, Designs):
        problem = f'has {len(code.value)} designs; pick one, as in lookup({expr}, name="..."), or use `draw`'
        walker.context.error(
            "wrong-kind", f"'{expr}' {problem if code.value else 'has no copies; print some'}"
        )
    elif code.kind.within(kinds.TEXTS):
        walker.context.error(
            "wrong-kind", f"`{expr}` is a word; for the piece, write lookup(COMPONENT, name={expr})"
        )
    elif code.kind.within(kinds.NUMERIC):
        walker.context.error(
            "wrong-kind", f"`{expr}` is a number; write `{expr} of PIECE`, or `draw {expr} from`"
        )
    else:
        walker.context.wrong(expr, code, "a piece")


def _triggers(walker: Walker, to: Code) -> dict[str, Routine]:
    found = {name: trigger_routine(walker.unit, "entering", name) for name in sorted(to.zones)}
    return {name: routine for name, routine in found.items() if routine}


def _entering(walker: Walker, step: st.Step, source: Code, to: Code, moving: str) -> None:
    """`moving` is code that moves the pieces and returns them."""
    if not _triggers(walker, to):
        return walker.builder.line(moving.removesuffix(","))
    walker.builder.line(f"i = {to.place}", f"n = {_seen(walker, source, to)}", f"o = {moving}")
    return _run_triggers(walker, step, to)


def _run_triggers(walker: Walker, key: Hashable, to: Code) -> None:
    """For the pieces `o`, which have entered the zone `i` in the sight of the seats `n`."""
    unit, builder = walker.unit, walker.builder
    place = unit.slot("entered", key, count=2)
    is_hidden = any(secrecy.seen_by(unit, name) != "all" for name in to.zones)
    builder.line(f"v[{place}] = PLACES[i]", f"v[{place + 1}] = n")
    mask = f"v[{place + 1}]" if is_hidden else None

    def run(name: str, routine: Routine) -> None:
        family, owner = unit.layout.families[name], f"v[{place}].owner"
        handed = {"piece": Handed("e", unit.facts.kind("holds", name), mask)}
        if family not in ("", PLAYER):
            handed["this"] = Handed(owner, kinds.Kind(frozenset([family])))
        call(walker, [routine], handed, owner if family == PLAYER else None)

    def each_piece() -> None:
        tests = (
            (
                f"{'el' * bool(n)}if v[{place}].zone is {unit.refer(unit.play.zones[name])}",
                partial(run, name, routine),
            )
            for n, (name, routine) in enumerate(_triggers(walker, to).items())
        )
        builder.nest(*tests)

    with walker.frame(Frame(slots=(place, place + 1))):
        walker.loop_over(key, "o", mask, each_piece)


def _by_chance(walker: Walker, step: st.Draw | st.Shuffle, begin: str) -> None:
    builder, done = walker.builder, walker.builder.label()
    decision = walker.decision("draw" if isinstance(step, st.Draw) else "shuffle", step)
    with builder.inside(f"if not {begin}"):
        builder.jump(done)
    walker.wait(decision, "-1")
    builder.line("if go_on(s, a): return")
    builder.place(done)


def draw(walker: Walker, step: st.Draw) -> None:
    context = walker.context
    count, source, to = context.whole(step.count), context.zone(step.source), context.zone(step.to)
    _flows(walker, source, to)
    if "box" in source.zones:  # unlike `take`, a draw does not show which piece left
        walker.facts.add(to.zones - {"box"}, "beside box")
    _by_chance(walker, step, f"begin_draw(s, {count.text}, {source.place}, {to.place}, {step.under})")
    if _triggers(walker, to):
        seen = walker.unit.refer(walker.unit.layout.seen)
        walker.builder.line("i = s.chore.to", f"n = {seen}[s.chore.source] | {seen}[i]", "o = s.chore.drawn")
        walker.builder.line("s.chore = None")
        _run_triggers(walker, step, to)
    else:
        walker.builder.line("s.chore = None")


def shuffle(walker: Walker, step: st.Shuffle) -> None:
    _by_chance(walker, step, f"begin_shuffle(s, {walker.context.zone(step.zone).place})")
    walker.builder.line("s.chore = None")


def swap(walker: Walker, step: st.Swap) -> None:
    unit, builder = walker.unit, walker.builder
    one, other = walker.context.zone(step.one), walker.context.zone(step.other)
    for source, to in ((one, other), (other, one)):
        _flows(walker, source, to)
        _keeps_order(walker, source, to)
    if not (_triggers(walker, one) or _triggers(walker, other)):
        return builder.line(f"swap(s, {one.place}, {other.place})")
    held = unit.slot("swapped", step, count=3)  # what the first zone got, who saw it, and that zone
    builder.line(
        f"i = {other.place}", f"t = {one.place}", f"n = {_seen(walker, one, other)}", "swap(s, t, i)"
    )
    builder.line("o = z[i][:]", f"v[{held}], v[{held + 1}], v[{held + 2}] = z[t][:], n, PLACES[t]")
    walker.plan.hidden_lists.add(held)
    with walker.frame(Frame(slots=(held, held + 1, held + 2))):
        if _triggers(walker, other):
            _run_triggers(walker, (step, 0), other)
    builder.line(f"o, n, i = v[{held}], v[{held + 1}], v[{held + 2}].index", f"v[{held}] = ()")
    return _run_triggers(walker, (step, 1), one) if _triggers(walker, one) else None


def show(walker: Walker, step: st.Show) -> None:
    context = walker.context
    what, to = context.thing(step.what), step.to and context.player(step.to)
    if (what.kind.items if what.kind.within(kinds.LIST) else what.kind).lacks(kinds.PIECES):
        context.wrong(step.what, what, "a zone or a piece")
    shown = what.zones or what.kind.order_of or {secrecy.UNKNOWN}
    walker.facts.add(shown, "shown", walker.routine.key)
    if step.to:
        walker.facts.add([True], "has private steps")
    if not step.site.cell:
        walker.facts.add(shown, "shown outside cells")
    thing = f"PLACES[{what.place}]" if what.place else what.text
    # Others may not know which piece is shown, but they see it happen unless whose or to whom is a secret.
    whose = (one for one in what.secrets if _is_of_no_piece(walker, one.name))
    with walker.witnesses.depending_on(step, frozenset(whose).union(to.secrets if to else ())):
        walker.builder.line(f"n = show(s, {thing}, {to.text if to else None})")
        walker.witnesses.hush("n")
    walker.reveal(step.what, "n")


def _is_of_no_piece(walker: Walker, name: str) -> bool:
    facts = walker.facts
    held = facts.kind("name", name) | facts.kind("player value", name) | facts.kind("counter", name)
    return (held | held.items).lacks(kinds.PIECES)
