"""Calls of terms and functions, filters and tests."""

from msgspec.structs import replace

from pnp.expressions.filters import SAFE_FILTERS, SAFE_TESTS
from pnp.expressions.functions import FUNCTIONS
from pnp.model import expression as e
from pnp.model.findings import suggest
from pnp.rules.language.compiler import doubtful_comparisons, kinds
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context
from pnp.rules.language.compiler.evaluator_calls import Borrowed
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.row_functions import ROW_FUNCTIONS, column_of, length
from pnp.rules.language.compiler.terms import call_term
from pnp.rules.language.compiler.working_names import is_working_name, read_name

_NUMERIC_FUNCTIONS = ("abs", "atan2", "cos", "draw_chance", "odds", "round", "sin", "sqrt", "float")
_TAKE_COMPONENTS = ("count_by", "draw_chance", "odds")
_KEEP_ITEMS = ("list", "reject", "rejectattr", "reverse", "select", "selectattr", "sort", "unique")
_PICK_AN_ITEM = ("first", "last", "max", "min", "lookup")
_IGNORE_ORDER = ("count_by", "duplicates", "length", "count", "max", "min", "sum", "unique", "lookup")
_FORGIVING = ("d", "default", "defined", "undefined")


def call(context: Context, expr: e.Call) -> Code:
    terms, function = context.unit.play.terms, expr.function
    if isinstance(function, e.Part):
        if function.name in terms and not context.code(function.of).kind.lacks(kinds.PERSON.atoms):
            return _term(context, expr, function.name, context.player(function.of))
        return _method(context, expr, function)
    if not isinstance(function, e.Name):
        return context.error("bad-expression", f"`{function}` is not a function; remove the ( )", always=True)
    name = function.name
    is_function = name in FUNCTIONS or name in ROW_FUNCTIONS
    if name in terms and (terms[name].parameters or not (is_function and expr.arguments)):
        return _term(context, expr, name, context.me)
    if name == "random":
        message = (
            "rules cannot use random(), because each random event must be a step of its own; use `roll`, "
            "`draw` or `shuffle`"
        )
        return context.error("bad-expression", message, always=True)
    if not is_function:
        meant = "count" if name in ("len", "length", "size") else name
        advice = suggest(meant, dict.fromkeys([*terms, *ROW_FUNCTIONS, *FUNCTIONS]))
        return context.error("unknown-name", f"unknown function '{name}'; {advice}", always=True)
    if name in ROW_FUNCTIONS:
        translate, form, count = ROW_FUNCTIONS[name]
        if len(expr.arguments) != count or (expr.named and "=" not in form):
            return context.error("bad-expression", f"write this as {form}", always=True)
        if found := translate(context, expr):
            return found
    return _function(context, expr, name)


def _term(context: Context, expr: e.Call, name: str, player: Code) -> Code:
    rest, named = context.unit.play.terms[name].parameters[len(expr.arguments) :], dict(expr.named)
    if named and sorted(key for key, _ in expr.named) != sorted(rest):
        wanted = ", ".join(rest) or "no more values"
        return context.error("bad-expression", f"the term '{name}' takes {wanted} here", always=True)
    arguments = [*expr.arguments, *(named[key] for key in rest if named)]
    return call_term(context, name, player, [context.code(argument) for argument in arguments])


def _method(context: Context, expr: e.Call, function: e.Part) -> Code:
    borrowed = Borrowed(context)
    owner = e.Part(borrowed.value(function.of), function.name)
    if borrowed.codes[0].kind.atoms == kinds.PERSON.atoms:
        advice = suggest(function.name, context.unit.play.terms)
        return context.error("unknown-name", f"there is no term '{function.name}'; {advice}", always=True)
    context.reads_order(borrowed.codes[0])
    return borrowed.result(e.Call(owner, *borrowed.arguments(expr)))


def _function(context: Context, expr: e.Call, name: str) -> Code:
    borrowed, components = Borrowed(context), context.unit.given["components"]
    for argument in expr.arguments:
        is_component = (
            name in _TAKE_COMPONENTS and isinstance(argument, e.Name) and argument.name in components
        )
        code = context.code(argument)
        borrowed.given(context.unit.constant(components[str(argument)]) if is_component else code)
    codes = borrowed.codes[:]
    if not expr.named and (plain := _plain(context, name, codes, expr.arguments)):
        return plain
    given = tuple(e.Name(f"a{n}") for n in range(len(codes)))
    written = e.Call(expr.function, given, tuple((key, borrowed.value(one)) for key, one in expr.named))
    return borrowed.result(written, _kind(context, name, borrowed.codes, len(codes) == 1))


def _plain(context: Context, name: str, codes: list[Code], parts: tuple[e.Expr, ...]) -> Code | None:
    """The commonest calls on whole numbers, without the evaluator."""
    is_list = len(codes) == 1 and codes[0].kind.within(kinds.LIST) and name in ("sum", "max", "min")
    each = [codes[0].kind.items] if is_list else [code.kind for code in codes]
    if name in ("abs", "ceil", "floor", "max", "min", "range", "sum"):
        for part, code, kind in zip(parts, codes, each, strict=True):
            if kind.atoms and (kind.within(kinds.THINGS) or (is_list and kind.order_of)):
                return context.wrong(part, code, "a list of numbers" if is_list else "a number")
    kind, slots = kinds.joined(each), ", ".join(["{}"] * len(codes))
    if name in ("ceil", "floor") and len(codes) == 1 and kind.within(kinds.NUMERIC):
        return context.derive(f"rounded({{}}, 0, {context.unit.refer(name)})", kinds.INT, *codes)
    if name == "sum" and is_list and kind.within(kinds.NUMERIC) and not kind.within(kinds.WHOLE):
        return context.derive("total({})", kinds.NUMBER, *codes)
    if not kind.within(kinds.WHOLE):
        return None
    if name in ("max", "min") and (is_list or len(codes) > 1):
        return context.derive(f"{name}({slots})", kind, *codes, cells=True)
    if (name == "sum" and is_list) or (name == "abs" and len(codes) == 1):
        return context.derive(f"{name}({slots})", kinds.INT, *codes)
    if name == "range" and 1 <= len(codes) <= 3:
        return context.derive(f"whole_numbers({slots})", kinds.list_of(kinds.INT), *codes, distinct=True)
    return None


def _kind(context: Context, name: str, codes: list[Code], of_list: bool) -> Kind:
    """The kind of value that a function or a filter returns."""
    first = codes[0].kind if codes else kinds.ANY
    if name in ("max", "min") and (len(codes) == 1 or not of_list):
        doubtful_comparisons.check_order(context, first.items if of_list else first)
    if name in _KEEP_ITEMS and first.within(kinds.LIST):
        return first
    if name not in _IGNORE_ORDER:
        for code in codes:
            context.reads_order(code)
    if name in _PICK_AN_ITEM and of_list and first.within(kinds.LIST):
        return kinds.joined([first.items, *(code.kind for code in codes[1:] if name in ("max", "min"))])
    if name in ("max", "min") and not of_list:
        return kinds.joined(code.kind for code in codes)
    if name in ("ceil", "floor", "length", "count", "wordcount") or (name == "int" and len(codes) == 1):
        return kinds.INT
    if name == "range":
        return kinds.list_of(kinds.INT)
    return kinds.NUMBER if name in _NUMERIC_FUNCTIONS and (name != "float" or len(codes) == 1) else kinds.ANY


def filtered(context: Context, expr: e.Filter | e.Is) -> Code:
    what, known = ("filter", SAFE_FILTERS) if isinstance(expr, e.Filter) else ("test", SAFE_TESTS)
    if expr.name not in known:
        message = f"unknown {what} '{expr.name}'; {suggest(expr.name, filter(str.isidentifier, known))}"
        return context.error("bad-expression", message, always=True)
    borrowed = Borrowed(context)
    value = _unchecked(borrowed, expr.value) if expr.name in _FORGIVING else borrowed.value(expr.value)
    if isinstance(expr, e.Is):
        doubtful_comparisons.check_is(context, expr, borrowed.codes[0].kind)
        return borrowed.result(e.Is(expr.name, value, *borrowed.arguments(expr)), kinds.BOOL)
    if expr.name in _FORGIVING:
        return borrowed.result(e.Filter(expr.name, value, *borrowed.arguments(expr)))
    if plain := _plain_filter(context, expr, borrowed.codes[0]):
        return plain
    if expr.name in ("sort", "max", "min") and (mistake := _check_ordering(context, expr, borrowed.codes[0])):
        return mistake
    written = e.Filter(expr.name, value, *borrowed.arguments(expr))
    # The arguments of `max(attribute="rank")` are not among its results.
    codes = borrowed.codes[:1] if expr.name in _PICK_AN_ITEM else borrowed.codes
    return borrowed.result(written, _kind(context, expr.name, codes, True))


def _check_ordering(context: Context, expr: e.Filter, rows: Code) -> Code | None:
    """Returns the error, if there is one."""
    items, by = rows.kind.items, dict(expr.named).get("attribute")
    if not rows.kind.within(kinds.LIST) or expr.arguments:
        return None
    if by is None and items.atoms and items.within(kinds.THINGS):
        message = f'say which value to compare them by, as in {expr.name}(attribute="cost")'
        return context.error("wrong-kind", message)
    if by is None:
        doubtful_comparisons.check_order(context, items)
    elif isinstance(by, e.Literal) and items.within(kinds.THINGS):
        for name in (name for name in str(by.value).split(",") if name.isidentifier()):
            doubtful_comparisons.check_order(context, column_of(context, rows, name, expr.value).kind.items)
    return None


def _plain_filter(context: Context, expr: e.Filter, value: Code) -> Code | None:
    if not value.kind.within(kinds.LIST):
        return None
    match expr.name, expr.arguments, expr.named:
        case "length" | "count", (), ():
            return length(context, value)
        case "first" | "last", (), ():
            return item(context, value, context.unit.constant(-(expr.name == "last")))
        case "sum" | "max" | "min", (), ():
            return _plain(context, expr.name, [value], (expr.value,))
        case "map" | "sum", (), (("attribute", e.Literal(str(name))),) if name.isidentifier():
            if not value.kind.items.within(kinds.THINGS):
                return None
            cells = column_of(context, value, name, expr.value)
            return cells if expr.name == "map" else _plain(context, "sum", [cells], (expr.value,))
    return None


def item(context: Context, values: Code, index: Code) -> Code:
    context.reads_order(values)
    index = replace(index, raw="")
    if _has_two_ends(context, values) and not index.known:
        return context.derive("space_at({}, {})", values.kind.items, values, index)
    return context.derive("item(s, {}, {})", values.kind.items, values, index, cells=True, heavy=values.heavy)


def _has_two_ends(context: Context, values: Code) -> bool:
    """Whether it is all the spaces of a board that is not a ring."""
    boards = context.unit.layout.board_of.values()
    return any(values.value is board.spaces and board.printed.kind != "ring" for board in boards)


def _unchecked(borrowed: Borrowed, expr: e.Expr) -> e.Expr:
    """What `default` or `is defined` asks about, which may well be missing."""
    context = borrowed.context
    match expr:
        case e.Name(name) if name not in context.bound and is_working_name(context, name):
            return borrowed.given(read_name(context.but(guarded=True), name, may_be_unset=True))
        case e.Part(of, name):
            owner = borrowed.value(of)
            doubtful_comparisons.check_spelling(context, borrowed.codes[-1].kind, name)
            return e.Part(owner, name)
        case e.Index(of, index):
            inner: e.Expr = e.Index(borrowed.value(of), borrowed.value(index))
        case e.Filter(name, value) if name in _PICK_AN_ITEM and name in SAFE_FILTERS:
            inner = e.Filter(name, borrowed.value(value), *borrowed.arguments(expr))
        case _:
            return borrowed.value(expr)
    context.reads_order(borrowed.codes[0])
    return inner
