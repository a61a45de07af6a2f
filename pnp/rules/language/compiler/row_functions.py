"""`count`, `find` and the other functions that look through rows, and those that look across a board."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pnp.model import expression as e
from pnp.model.findings import suggest
from pnp.rules.language.compiler import doubtful_comparisons, kinds, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, union
from pnp.rules.language.compiler.operators import equals_plainly, never_equal
from pnp.rules.language.compiler.parts import part, parts_of
from pnp.rules.language.layout import NOWHERE, family_of
from pnp.rules.language.runtime.values import Designs


class _Filter:
    """Tests such as `suit="hearts"` on the row `x`. Their values are `w0`, `w1` and so on."""

    def __init__(self, context: Context, row: kinds.Kind, named: e.Named, subject: object) -> None:
        self.values = [context.code(value) for _, value in named]
        self.parts = [part(context, Code("x", row, pure=True), name, subject) for name, _ in named]
        self.is_plain = all(map(equals_plainly, self.parts, self.values))
        tests = _having_the_columns(context, row, [name for name, _ in named])
        for n, (found, wanted, (name, value)) in enumerate(zip(self.parts, self.values, named, strict=True)):
            doubtful_comparisons.check_equality(context, found, wanted, name, value)
            if mistake := never_equal(context, found, wanted, name) or never_equal(
                context, wanted, found, value
            ):
                tests.append(mistake.text)
            elif equals_plainly(found, wanted):
                tests.append(f"{found.text} == w{n}")
            else:
                tests.append(f"same({found.exact}, w{n})")
                self.values[n] = replace(wanted, text=wanted.exact)
        self.test = " and ".join(tests) or "True"
        self.variables = "".join(f"w{n}, " for n in range(len(named)))

    def code(self, context: Context, template: str, kind: kinds.Kind, first: Code, **known: bool) -> Code:
        """`template` takes `first`, and then the values."""
        codes = [first, *self.values]
        inner = secrecy.without_owner(union(code.all_secrets for code in self.parts), "x")
        pure = all(code.pure for code in [*codes, *self.parts])
        hidden = inner | union(code.all_secrets for code in codes)
        return context.derive(template, kind, *codes, secrets=hidden, pure=pure, heavy=True, **known)


def _having_the_columns(context: Context, row: kinds.Kind, names: list[str]) -> list[str]:
    """Among pieces of several components, such as those in the box, one without the column does not match."""
    unit = context.unit
    having = [family for family in row.families if set(names) <= set(parts_of(unit, family))]
    if not row.within(kinds.PIECES) or len(having) == len(row.families):
        return []
    designs = (design for design in unit.layout.designs if family_of(design) in having)
    numbers = unit.once(("having", frozenset(having)), lambda: frozenset(design.n for design in designs))
    return [f"x.n in {unit.refer(numbers)}"]


def _matching(context: Context, rows: Code, call: e.Call) -> tuple[Code, bool]:
    """The rows that match, and whether Python's own == could be used to find them."""
    if not call.named:
        return rows, True
    tests = _Filter(context, rows.kind.items, call.named, f"each of {call.arguments[0]}")
    # The list and the values are worked out first, where a comprehension's own names cannot hide any.
    given = "".join(f"{{{n}}}, " for n in range(len(call.named) + 1))
    template = f"[x for r, {tests.variables} in [({given})] for x in r if {tests.test}]"
    return tests.code(context, template, rows.kind, rows, distinct=rows.distinct), tests.is_plain


def length(context: Context, rows: Code, template: str = "len({})", kind: kinds.Kind = kinds.INT) -> Code:
    return context.derive(template, kind, rows, secrets=rows.secrets, heavy=rows.heavy)


def count(context: Context, call: e.Call) -> Code:
    rows = context.rows(call.arguments[0], "count_rows")
    if isinstance(rows.value, Designs):
        rows = context.unit.constant(rows.value.copies)
    elif not rows.known and "design" in rows.kind.items.sorts:
        rows = context.derive("count_rows(s, {})", rows.kind, rows)
    return length(context, _matching(context, rows, call)[0])


def exists(context: Context, call: e.Call) -> Code:
    return length(context, find(context, call), "(len({}) > 0)", kinds.BOOL)


def find(context: Context, call: e.Call) -> Code:
    rows = context.rows(call.arguments[0])
    found = _matching(context, rows, call)[0]
    return context.derive("[*{}]", rows.kind, rows) if isinstance(found.value, Designs) else found


def lookup(context: Context, call: e.Call) -> Code | None:
    rows = context.rows(call.arguments[0])
    found, is_plain = _matching(context, rows, call)
    if not is_plain or (found.known and len(found.value) != 1):
        return None  # the evaluator tells 1.10 from 1.1, and suggests what was meant
    wanted = context.unit.constant(", ".join(f"{name}={value}" for name, value in call.named))
    return context.derive("only({}, {})", rows.kind.items, found, wanted)


def column_of(context: Context, rows: Code, name: str, subject: object) -> Code:
    cell = part(context, Code("x", rows.kind.items, pure=True), name, f"each of {subject}")
    text, raw = (f"[{value} for x in {rows.text}]" for value in (cell.text, cell.exact))
    code = Code(
        text,
        kinds.list_of(cell.kind, rows.kind.order_of),
        raw * (raw != text),
        pure=rows.pure and cell.pure,
        heavy=True,
        secrets=rows.secrets,
        contents=rows.contents | secrecy.without_owner(cell.secrets | secrecy.doubtful(cell.contents), "x"),
    )
    return context.folded(code) if rows.known else code


def column(context: Context, call: e.Call) -> Code | None:
    name = context.code(call.arguments[1])
    if not isinstance(name.value, str) or call.named:
        return None
    return column_of(context, context.rows(call.arguments[0]), str(name.value), call.arguments[0])


def unique(context: Context, call: e.Call) -> Code | None:
    cells = column(context, call)
    if cells is None or not cells.kind.items.within(kinds.THINGS | {"int", "word"}):
        return None
    return context.derive("all_differ({})", kinds.BOOL, cells)


def _extreme(function: str, context: Context, call: e.Call) -> Code:
    """All the rows that share the highest or the lowest value, so that a tie is never broken unseen."""
    rows, name = call.arguments[0], context.code(call.arguments[1]).value
    if not isinstance(name, str):
        message = f'name the column in quotes, as in {call.function}({rows}, "bid")'
        return context.error("bad-expression", message, always=True)
    value = e.Call(e.Name(function), (e.Call(e.Name("column"), call.arguments),))
    matching = e.Call(e.Name("find"), (rows,), ((str(name), value),))
    return context.code(e.Conditional(rows, matching, e.Call(e.Name("find"), (rows,))))


def _space(context: Context, expr: e.Expr) -> Code:
    code = context.code(expr)
    if code.kind.lacks(frozenset(["space"])):
        return context.wrong(expr, code, "a space")
    families = [family for family in context.unit.layout.board_of if code.kind.atoms & {family, "any"}]
    spaces = kinds.joined(
        context.unit.constant(context.unit.layout.board_of[f].spaces).kind for f in families
    )
    return replace(code, kind=spaces.items)


def _across(context: Context, call: e.Call, kind: kinds.Kind | None, *others: Code) -> Code:
    assert isinstance(call.function, e.Name)
    start = _space(context, call.arguments[0])
    template = f"on_board(s, {{0}}, {context.unit.refer(call.function.name)}, {{1}})"
    return context.derive(
        template, kind or kinds.list_of(start.kind), start, *others, distinct=True, heavy=True
    )


def line(context: Context, call: e.Call) -> Code:
    way, layout = context.code(call.arguments[1]), context.unit.layout
    families = _space(context, call.arguments[0]).kind.families
    known = [name for family in sorted(families) for name in layout.board_of[family].steps]
    if way.known and known and str(way.value).replace("-", "_") not in known:
        advice = suggest(str(way.value), known)
        return context.error("unknown-name", f"these spaces have no direction '{way.value}'; {advice}")
    return _across(context, call, None, way)


def within(context: Context, call: e.Call) -> Code:
    return _across(context, call, None, context.whole(call.arguments[1]))


def distance(context: Context, call: e.Call) -> Code:
    return _across(context, call, kinds.INT | kinds.BLANK, _space(context, call.arguments[1]))


def _alike(context: Context, call: e.Call, kind: kinds.Kind | None) -> Code:
    assert isinstance(call.function, e.Name)
    start = _space(context, call.arguments[0])
    tests = _Filter(context, start.kind, call.named, call.arguments[0])
    defaults = "".join(f", w{n}={{{n + 1}}}" for n in range(len(call.named)))
    template = (
        f"on_board(s, {{0}}, {context.unit.refer(call.function.name)}, lambda x{defaults}: {tests.test})"
    )
    return tests.code(context, template, kind or kinds.list_of(start.kind), start, distinct=True)


def group(context: Context, call: e.Call) -> Code:
    return _alike(context, call, None)


def in_a_row(context: Context, call: e.Call) -> Code:
    unit, layout = context.unit, context.unit.layout
    general, start = _alike(context, call, kinds.INT), context.code(call.arguments[0])
    if len(call.named) != 1 or (name := call.named[0][0]) not in unit.play.counters:
        return general
    board, wanted = layout.board_of.get(family := layout.families[name]), context.code(call.named[0][1])
    is_plain = equals_plainly(Code("", unit.facts.kind("counter", name)), wanted)
    if not (board and is_plain and start.kind.families == {family} and "any" not in start.kind.atoms):
        return general
    if board.printed.kind == "ring":
        return general
    axes = unit.refer(unit.once(("axes", name), lambda: board.slot_axes(layout.first[name], NOWHERE)))
    return replace(
        general, text=f"longest_run(v, {axes}, {layout.first[name]} + {start.text}.i, {wanted.text})"
    )


Function = Callable[[Context, e.Call], Code | None]  # None leaves the call to the evaluator

# Each with how it is written, and the number of values that it takes before any tests.
ROW_FUNCTIONS: dict[str, tuple[Function, str, int]] = {
    "count": (count, "count(LIST, column=VALUE)", 1),
    "exists": (exists, "exists(LIST, column=VALUE)", 1),
    "find": (find, "find(LIST, column=VALUE)", 1),
    "lookup": (lookup, "lookup(LIST, column=VALUE)", 1),
    "column": (column, 'column(LIST, "name")', 2),
    "unique": (unique, 'unique(LIST, "name")', 2),
    "highest": (partial(_extreme, "max"), 'highest(LIST, "name")', 2),
    "lowest": (partial(_extreme, "min"), 'lowest(LIST, "name")', 2),
    "line": (line, 'line(SPACE, "north")', 2),
    "within": (within, "within(SPACE, N)", 2),
    "distance": (distance, "distance(SPACE, SPACE)", 2),
    "group": (group, "group(SPACE, name=VALUE)", 1),
    "in_a_row": (in_a_row, "in_a_row(SPACE, name=VALUE)", 1),
}
