"""Turns an expression into Python, resolving its names and working out its kind."""

from typing import Any

from msgspec.structs import replace

from pnp.expressions.work_limit import charge
from pnp.model import expression as e
from pnp.model.findings import suggest
from pnp.rules.language.compiler import calls, kinds, operators, parts, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, union
from pnp.rules.language.compiler.evaluator_calls import Borrowed
from pnp.rules.language.compiler.terms import call_term
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.working_names import is_working_name, read_name, unknown_name
from pnp.rules.language.layout import BOX, NEXT, PLAYER, ROUND, TURN, spaces_family
from pnp.rules.language.runtime.rows import PLAYER_PARTS
from pnp.rules.language.runtime.values import Designs

_STEPS_FOR_A_PART = 8


def translate(context: Context, expr: e.Expr) -> Code:
    charge(_STEPS_FOR_A_PART)  # some calls compile their parts twice, which doubles the work at each level
    return parts.as_zone(context, _translated(context, expr))


def _translated(context: Context, expr: e.Expr) -> Code:
    match expr:
        case e.Literal(value):
            return context.unit.constant(value)
        case e.Name(name):
            return _name(context, name)
        case e.Part(e.Name(name), part) if _is_component(context, name):
            return _of_component(context, name, part)
        case e.Part(of, name):
            return parts.part(context, context.code(of), name, of)
        case e.Index():
            return _index(context, expr)
        case e.Slice():
            return _slice(context, expr)
        case e.Call():
            return calls.call(context, expr)
        case e.Filter() | e.Is():
            return calls.filtered(context, expr)
        case e.Unary():
            return operators.unary(context, expr)
        case e.Binary("and" | "or"):
            return operators.logic(context, expr)
        case e.Binary("~", left, right):
            borrowed = Borrowed(context)
            return borrowed.result(e.Binary("~", borrowed.value(left), borrowed.value(right)), kinds.TEXT)
        case e.Binary():
            return operators.arithmetic(context, expr)
        case e.Compare():
            return operators.comparison(context, expr)
        case e.Conditional():
            return operators.conditional(context, expr)
        case e.ListOf():
            return _list(context, expr)
    assert isinstance(expr, e.MappingOf)
    codes = [context.code(part) for pair in expr.pairs for part in pair]
    kind = kinds.list_of(kinds.joined(code.kind for code in codes[1::2]), atom="mapping")
    return context.derive("sized({{" + "{}: {}, " * len(expr.pairs) + "}})", kind, *codes, exact=True)


def _is_component(context: Context, name: str) -> bool:
    return name in context.unit.layout.components and name not in context.bound


def _name(context: Context, name: str) -> Code:
    unit, layout = context.unit, context.unit.layout
    if name in context.bound:
        return context.bound[name]
    if name in layout.families:
        return _owned(context, name)
    if name in unit.play.terms:
        return call_term(context, name, context.me, ())
    if name in layout.components:
        return _component(context, name)
    if built_in := _built_in(context, name):
        return built_in
    if is_working_name(context, name):
        return read_name(context, name)
    if name in layout.roles or name in PLAYER_PARTS or name in unit.facts.all("player values"):
        return parts.part(context, context.me, name, "me")
    return unit.constant(unit.given[name]) if name in unit.given else unknown_name(context, name)


def owner_meant(context: Context, name: str) -> Code | None:
    """Whose zone or counter a bare name is."""
    family = context.unit.layout.families[name]
    if family in ("", PLAYER):
        return context.me if family else None
    owner, example = ("space", "space") if family.startswith("space") else ("copy", "card")
    message = f"there is a '{name}' on each {owner}; say which, as in `{example}.{name}` or `this.{name}`"
    return context.error("unknown-name", message, always=True)


def _owned(context: Context, name: str) -> Code:
    return parts.owned(context, name, owner_meant(context, name))


def _built_in(context: Context, name: str) -> Code | None:
    unit = context.unit
    match name:
        case "me":
            return context.me
        case "turn" | "round":
            return Code(f"v[{TURN if name == 'turn' else ROUND}]", kinds.INT)
        case "next":
            return Code(f"v[{NEXT}]", kinds.PERSON | kinds.BLANK)
        case "box":
            unit.facts.add(["box"], "read whole")
            return parts.zone_at(unit, unit.constant(BOX), ["box"], secrecy.secret(unit, "box"))
        case "all":
            message = (
                "`all` can be used only in `move all from` and `show ... to all`; for every player, write "
                "`seats`"
            )
            return context.error("unknown-name", message, always=True)
    return None


def designs_of(unit: Unit, name: str) -> Code:
    def listed() -> Designs:
        designs = Designs(unit.layout.designs_of[name])
        designs.copies = [copy.design for copy in unit.layout.copies_of[name]]
        return designs

    unit.declarations.named.add(name)
    return unit.constant(unit.once(("designs", name), listed))


def _sets_of_spaces(unit: Unit, name: str) -> list[str]:
    return [each for design in unit.layout.designs_of[name][:1] for each in design.piece.spaces]


def _component(context: Context, name: str) -> Code:
    unit = context.unit
    designs, sets = designs_of(unit, name), _sets_of_spaces(unit, name)
    if unit.layout.components[name].kind != "board" or not sets:
        return designs
    if len(sets) > 1:
        advice = suggest("", [f"{name}.{each}" for each in sets])
        return context.error("missing-spaces", f"'{name}' has several sets of spaces; {advice}")
    return _of_component(context, name, sets[0])


def _of_component(context: Context, name: str, part: str) -> Code:
    unit = context.unit
    designs, sets, view = designs_of(unit, name), _sets_of_spaces(unit, name), unit.given["components"][name]
    if part in sets:
        return unit.constant(unit.layout.board_of[spaces_family(name, part)].spaces)
    if len(designs.value) == 1 and part in parts.parts_of(unit, f"copy:{name}"):
        return parts.part(context, unit.constant(designs.value[0]), part, name)
    if part == "rows":
        return unit.table(("rows", name), lambda: designs.value)
    if part in view:
        return unit.constant(view[part])
    advice = suggest(part, [*sets, *view], f'for a column of it, write column({name}, "{part}")')
    return context.error("unknown-name", f"the component '{name}' has no '{part}'; {advice}")


def _index(context: Context, expr: e.Index) -> Code:
    of, index = context.code(expr.of), context.code(expr.index)
    if not (of.kind.atoms and index.kind.atoms):
        return context.derive("({}, {})", kinds.NOTHING, of, index)
    if of.kind.within(kinds.LIST) and index.kind.within(kinds.WHOLE):
        return calls.item(context, of, index)
    if of.kind.families and isinstance(index.value, str):
        name = str(index.value)
        return parts.part(context, of, name.replace("-", "_") if "space" in of.kind.sorts else name, expr.of)
    if of.kind.lacks(kinds.LIST | kinds.THINGS | {"mapping", "word", "text", "face"}) and not of.raw:
        return context.wrong(expr.of, of, "a list")
    if step := _step_across(context, of, index):
        return step
    context.reads_order(of)
    kind, hidden = of.kind.items, of.all_secrets | index.all_secrets
    if not of.kind.within(kinds.LIST | {"mapping"}):
        kind, hidden = kinds.ANY, hidden | secrecy.reached_by_name(context.unit, None)
    return context.derive("part(s, {}, {})", kind, of, index, exact=True, cells=True, secrets=hidden)


def _step_across(context: Context, of: Code, index: Code) -> Code | None:
    """`space[direction]`, if it is known to be nothing else."""
    unit, family = context.unit, min(of.kind.families, default="")
    board = unit.layout.board_of.get(family)
    if not board or of.kind.atoms - kinds.PLAIN != {family} or index.kind.atoms != {"word"}:
        return None
    steps = unit.once(
        ("steps", family), lambda: board.steps | {k.replace("_", "-"): v for k, v in board.steps.items()}
    )
    if not all(word in steps for word in index.kind.samples):
        return None
    kind = unit.constant(board.spaces).kind.items | kinds.BLANK
    return context.derive(f"{unit.refer(steps)}[{{1}}][{{0}}.i]", kind, of, index)


def _slice(context: Context, expr: e.Slice) -> Code:
    borrowed = Borrowed(context)
    of = borrowed.value(expr.of)
    bounds = [bound and borrowed.value(bound) for bound in (expr.start, expr.stop, expr.step)]
    whole, *others = borrowed.codes
    context.reads_order(whole)
    secrets = whole.secrets | union(code.all_secrets for code in others)
    kind = whole.kind if whole.kind.within(kinds.LIST) else kinds.ANY
    known: dict[str, Any] = {"secrets": secrets, "contents": whole.contents}
    if kind is whole.kind and all(code.kind.within(kinds.WHOLE) for code in others):
        template = "{}[" + ":".join("{}" if bound else "" for bound in bounds) + "]"
        numbers = (replace(code, raw="") for code in others)
        return context.derive(template, kind, whole, *numbers, cells=True, distinct=whole.distinct, **known)
    return borrowed.result(e.Slice(of, *bounds), kind, **known)


def _list(context: Context, expr: e.ListOf) -> Code:
    codes = [context.code(item) for item in expr.items]
    if codes and all(code.place for code in codes):  # zones to choose among, or to go through
        codes = [
            Code(
                f"PLACES[{code.place}]",
                kinds.Kind(frozenset(f"zone:{z}" for z in code.zones)),
                secrets=code.secrets,
            )
            for code in codes
        ]
    codes = [replace(code, text=f"{code.text}[:]") if code.place else code for code in codes]
    item = kinds.joined(code.kind for code in codes)
    template = ("({})" if expr.round_brackets else "[{}]").format("{}, " * len(codes))
    if not item.within(kinds.PLAIN | kinds.THINGS | {"zone"}):
        template = f"sized({template})"
    hidden = union(code.all_secrets for code in codes)
    return context.derive(
        template, kinds.list_of(item), *codes, cells=True, secrets=frozenset(), contents=hidden
    )
