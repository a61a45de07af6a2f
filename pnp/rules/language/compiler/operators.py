"""Arithmetic and comparisons: plain Python where the kinds allow it, and the evaluator's own otherwise."""

from itertools import pairwise

from msgspec.structs import replace

from pnp.model import expression as e
from pnp.rules.language.compiler import doubtful_comparisons, kinds, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, lengthwise, union
from pnp.rules.language.compiler.kinds import Kind

_SIGN_NAMES = {
    "==": "eq", "!=": "ne", "<": "lt", "<=": "lteq", ">": "gt", ">=": "gteq", "in": "in", "not in": "notin",
}  # fmt: skip
_ALSO_ALLOWED = {"+": kinds.LIST, "*": kinds.LIST | {"word", "blank"}}


def unary(context: Context, expr: e.Unary) -> Code:
    if expr.sign == "not":
        return context.derive("(not {})", kinds.BOOL, context.test(expr.value))
    value = context.number(expr.value)
    if value.kind.within(kinds.WHOLE):
        return context.derive(f"({expr.sign}{{}})", kinds.INT, value)
    return context.derive(f"({expr.sign}as_number({{}}))", kinds.NUMBER, value)


def logic(context: Context, expr: e.Binary) -> Code:
    left = context.code(expr.left)
    context.check_grouping(expr.left)
    context.check_truth(left)
    if left.known and bool(left.value) == (expr.sign == "or"):
        doubtful_comparisons.note_unused(
            context, context.but(dead=True, guarded=True, lazy=True).code(expr.right)
        )
        return left
    if left.known:
        return context.code(expr.right)
    right = context.but(guarded=True, lazy=True).code(expr.right)
    # Players, spaces and pieces are always true, and blanks never.
    dropped = {"blank", "none"} if expr.sign == "or" else kinds.THINGS | {"word"}
    kept = frozenset(atom for atom in left.kind.atoms if atom.partition(":")[0] not in dropped)
    kind = (replace(left.kind, atoms=kept) if kept else kinds.NOTHING) | right.kind
    return context.derive(
        f"({{}} {expr.sign} {{}})", kind, left, right, cells=True, **lengthwise(left, right)
    )


def conditional(context: Context, expr: e.Conditional) -> Code:
    test = context.test(expr.test)

    def branch(part: e.Expr | None, is_taken: bool) -> Code:
        never = test.known and bool(test.value) != is_taken
        inner = context.but(guarded=True, lazy=context.lazy or not test.known, dead=context.dead or never)
        return inner.code(part or e.Literal(""))

    then, otherwise = branch(expr.then, True), branch(expr.otherwise, False)
    if test.known:
        doubtful_comparisons.note_unused(context, otherwise if test.value else then)
        return then if test.value else otherwise
    parts = then, test, otherwise
    code = context.derive(
        "({} if {} else {})", then.kind | otherwise.kind, *parts, cells=True, **lengthwise(*parts)
    )
    if then.place and otherwise.place:
        place = f"({then.place} if {test.text} else {otherwise.place})"
        return replace(code, place=place, zones=then.zones | otherwise.zones, distinct=True)
    return code


def arithmetic(context: Context, expr: e.Binary) -> Code:
    left, right = context.code(expr.left), context.code(expr.right)
    if expr.sign == "-" and left.kind.atoms == right.kind.atoms == kinds.LIST:
        message = "lists cannot be subtracted; use count() for numbers, or `where` to leave items out"
        return context.error("wrong-kind", message)
    for part, code, other in ((expr.left, left, right), (expr.right, right, left)):
        allowed = _ALSO_ALLOWED.get(expr.sign, frozenset())
        if code.kind.lacks(kinds.MAYBE_NUMERIC | allowed) and not other.kind.lacks(kinds.MAYBE_NUMERIC):
            return context.wrong(part, code, "a number")
        if code.kind.lacks(kinds.MAYBE_NUMERIC | allowed):
            return context.wrong(part, code, "a list" if "list" in other.kind.atoms else "a number")
        if expr.sign == "+" and code.kind.lacks(kinds.MAYBE_NUMERIC) and other.kind.lacks(kinds.LIST):
            return context.wrong(part, code, "a number")
    return calculated(context, expr.sign, left, right)


def calculated(context: Context, sign: str, left: Code, right: Code) -> Code:
    both = left.kind | right.kind
    if not (left.kind.atoms and right.kind.atoms):
        return context.derive("({}, {})", kinds.NOTHING, left, right)
    if both.within(kinds.WHOLE):
        if sign in "+-" or (sign in ("//", "%") and right.known and right.value):
            return context.derive(f"({{}} {sign} {{}})", kinds.INT, left, right)
        if sign == "*":
            return context.derive("times({}, {})", kinds.INT, left, right)
    if sign == "+" and both.within(kinds.LIST):
        return context.derive("joined({}, {})", both, left, right, cells=True, **lengthwise(left, right))
    kind = kinds.INT if both.within(kinds.WHOLE) and sign in ("//", "%") else kinds.NUMBER
    if sign in "+*" and not both.lacks(kinds.LIST):
        kind |= kinds.list_of(both.items, both.order_of)
    if sign == "*" and not both.lacks(kinds.TEXTS):
        kind |= kinds.TEXT
    template = f"arithmetic({context.unit.refer(sign)}, {{}}, {{}})"
    return context.derive(template, kind, left, right, exact=True, cells="list" in kind.atoms)


def comparison(context: Context, expr: e.Compare) -> Code:
    parts, signs = [expr.first, *(part for _, part in expr.rest)], [sign for sign, _ in expr.rest]
    codes = [context.code(part) for part in parts]
    if signs in (["=="], ["!="]) and codes[0].place and codes[1].place:
        places = (Code(code.place, kinds.INT, secrets=code.secrets) for code in codes)
        return context.derive(f"({{}} {signs[0]} {{}})", kinds.BOOL, *places)
    links = list(zip(signs, pairwise(codes), pairwise(parts), strict=True))
    for link in links:
        if mistake := _mismatch(context, *link):
            return mistake
        doubtful_comparisons.check_comparison(context, *link)
    hidden = union(code.all_secrets for code in codes)
    if signs in (["=="], ["!="]):  # it may only be compared with []
        hidden = union(code.secrets | secrecy.doubtful(code.contents) for code in codes)
    if all(_is_plain(sign, *pair) for sign, pair, _ in links):
        template = "({}" + "".join(f" {sign} {{}}" for sign in signs) + ")"
        if not all(code.simple for code in codes[2:]):  # the evaluator works out all of a chain first
            names = [f"q{n}" for n in range(len(codes))]
            template = f"(lambda {', '.join(names)}: {template.format(*names)})({'{}, ' * len(codes)})"
        return context.derive(template, kinds.BOOL, *codes, secrets=hidden)
    template = (
        "holds({}" + "".join(f", {context.unit.refer(_SIGN_NAMES[sign])}, {{}}" for sign in signs) + ")"
    )
    return context.derive(template, kinds.BOOL, *codes, exact=True, secrets=hidden)


def _is_plain(sign: str, left: Code, right: Code) -> bool:
    if sign in ("==", "!="):
        return equals_plainly(left, right)
    if sign in ("in", "not in"):
        return right.kind.within(kinds.LIST) and equals_plainly(left, replace(right, kind=right.kind.items))
    return (left.kind | right.kind).within(kinds.NUMERIC | {"blank"})  # ordering a blank raises its own error


def equals_plainly(left: Code, right: Code) -> bool:
    both = left.kind | right.kind
    if ("bool" in left.kind.atoms and right.raw) or ("bool" in right.kind.atoms and left.raw):
        return False  # any cell that is not false equals true
    return both.within(kinds.PLAIN | kinds.THINGS) and not both.sorts >= kinds.PIECES


def _mismatch(
    context: Context, sign: str, codes: tuple[Code, Code], parts: tuple[e.Expr, e.Expr]
) -> Code | None:
    (left, right), (left_part, right_part) = codes, parts
    if sign in ("==", "!="):
        return never_equal(context, left, right, left_part) or never_equal(context, right, left, right_part)
    if sign in ("in", "not in"):
        if right.kind.lacks(kinds.LIST | kinds.TEXTS | {"mapping"}):
            return context.wrong(right_part, right, "a list")
        items = Code("", right.kind.items if right.kind.within(kinds.LIST) else kinds.ANY)
        return never_equal(context, left, items, left_part) or never_equal(context, items, left, right_part)
    for code, other, part in ((left, right, left_part), (right, left, right_part)):
        allowed = kinds.MAYBE_NUMERIC if other.kind.within(kinds.NUMERIC) else kinds.SCALARS | kinds.LIST
        if code.place or (other.kind.atoms and code.kind.lacks(allowed)):
            return context.wrong(part, code, "a number")
    return None


def never_equal(context: Context, thing: Code, other: Code, subject: object) -> Code | None:
    """A player, a space or a piece, compared with something of another sort."""
    sorts = _alike(thing.kind)
    if not sorts or not sorts <= kinds.THINGS or (other.known and not other.value):
        return None
    if not other.kind.lacks(sorts):
        return None
    hint = (
        ".seat"
        if "player" in sorts
        else ".label or .value"
        if "space" in sorts
        else "a column, such as .name"
    )
    message = f"`{subject}` gives {thing.kind}, which is compared with {other.kind} and never equals it"
    return context.error("wrong-kind", f"{message}; compare its {hint.removeprefix('a ')}")


def _alike(kind: Kind) -> frozenset[str]:
    return kind.sorts | kinds.PIECES if kind.sorts & kinds.PIECES else kind.sorts
