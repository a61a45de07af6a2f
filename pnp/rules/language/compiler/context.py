"""Where in the rules an expression stands, and which working names have values there."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.cell import FALSE_LOOKING
from pnp.model.doubtful import are_yes_or_no, doubt_about
from pnp.model.expression import Binary, Expr, Is, Unary
from pnp.model.steps import Site
from pnp.rules.language.compiler import kinds
from pnp.rules.language.compiler.code import Code, Secret
from pnp.rules.language.compiler.kinds import Kind
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.runtime.values import Designs


@dataclass
class Names:
    """The working names of one flow, action, cell or `after`, at one point in it."""

    routine: Hashable
    group: Hashable = None  # what its callers call; None if it may read any working name
    certain: dict[str, Kind] = field(default_factory=dict)  # set on every path to here
    possible: set[str] = field(default_factory=set)  # set on some path to here
    later: frozenset[str] = frozenset()  # set later in a loop that returns here


class Context(Struct, frozen=True):
    unit: Unit
    translate: Callable[["Context", Expr], Code]
    names: Names
    me: Code
    site: Site
    bound: Mapping[str, Code] = {}  # parameters, and the option being tested
    guarded: bool = False  # some test decides whether this runs
    lazy: bool = False  # that test is in the same expression
    dead: bool = False  # with these rule values, it never runs

    def code(self, expr: Expr) -> Code:
        return self.translate(self, expr)

    def but(self, **changes: Any) -> "Context":
        return replace(self, **changes)

    def binding(self, name: str, code: Code) -> "Context":
        return replace(self, bound={**self.bound, name: code})

    def error(self, code: str, message: str, *, always: bool = False) -> Code:
        """In steps that never run, a mistake that depends on the rule values is not reported."""
        if always or not self.dead:
            self.unit.report(self.site, code, message)
        return Code(f"fail({self.unit.refer(code)}, {self.unit.refer(message)})", kinds.NOTHING)

    def wrong(self, expr: Expr, code: Code, wanted: str) -> Code:
        found = "a zone" if code.place else code.kind
        hints = {"player": f"{expr}.seat", "list": f"count({expr})", "copy": f"a column, as in {expr}.cost"}
        hint = next((hints[sort] for sort in code.kind.sorts if sort in hints and wanted == "a number"), "")
        advice = f"did you mean {hint}?" if hint else f"replace it with {wanted}"
        if wanted == "a player" and code.kind.items.atoms == kinds.PERSON.atoms:
            advice = f"write {expr}[0] for the first player, or `each p in {expr}` for all of them"
        is_setting = str(expr).startswith(("rules.", "vars."))
        if wanted == "a number" and is_setting and isinstance(code.value, str) and code.value:
            advice = f"'{code.value[:60]}' is not a number"  # by which the error is traced to its line
        return self.error("wrong-kind", f"`{expr}` is {found}, but {wanted} is needed here; {advice}")

    def derive(
        self, template: str, kind: Kind, *parts: Code, exact: bool = False, cells: bool = False, **known: Any
    ) -> Code:
        """Code made of others, folded if they are all constants.

        With `exact`, it needs their cells as they were typed. With `cells`, its value may hold those cells.
        """
        raw = template.format(*(part.exact for part in parts)) if exact or cells else ""
        text = raw if exact else template.format(*(part.text for part in parts))
        if exact and cells:
            text = f"quick({raw})"
        facts: dict[str, Any] = {
            "pure": all(part.pure for part in parts),
            "heavy": any(part.heavy or "list" in part.kind.atoms for part in parts),
            "secrets": union(part.all_secrets for part in parts),
        }
        code = Code(text, kind, raw * (raw != text), **(facts | known))
        return self.folded(code) if all(part.known for part in parts) else code

    def folded(self, code: Code) -> Code:
        if not code.pure:
            return code
        result = self.unit.fold(code)
        if isinstance(result, Code):
            return result
        may_never_run = self.lazy and result[0] != "unknown-name"
        return replace(code, pure=False) if may_never_run else self.error(*result)

    def test(self, expr: Expr) -> Code:
        """Whether a list is empty depends only on its length."""
        code = self.code(expr)
        last = expr
        while isinstance(last, Binary) and last.sign in ("and", "or"):  # the other sides are checked there
            last = last.right
        self.check_grouping(last)
        self.check_truth(code if last is expr else self.but(dead=True, guarded=True, lazy=True).code(last))
        return replace(code, contents=frozenset())

    def check_grouping(self, test: Expr) -> None:
        """`a + b is even` is read as `a + (b is even)`."""
        match test:
            case Binary("+" | "-" | "*" | "/" | "//" | "%", _, Is() | Unary("not", Is())):
                message = f"this is read as `{test}`; put brackets around the whole calculation before `is`"
                self.warn("misread-expression", message)

    def check_truth(self, code: Code) -> None:
        """In play a word such as `N` is a plain string, so no listener would hear of it."""
        words = sorted(word for word in code.kind.texts if word.lower() in FALSE_LOOKING)
        if words and are_yes_or_no([*code.kind.samples, *code.kind.texts]):
            doubt = doubt_about(words[0])
            self.warn(doubt.code, doubt.message)
        for word in (one for one in code.kind.samples if type(one) is str and one.lower() in ("no", "false")):
            message = f'"{word}" in quotes counts as true; use true and false, or compare it with =='
            self.warn("counts-as-true", message)

    def warn(self, code: str, message: str) -> None:
        if not self.dead:
            self.unit.warnings[self.site.finding(code, message, "warning")] = None

    def number(self, expr: Expr) -> Code:
        code = self.code(expr)
        if code.kind.lacks(kinds.MAYBE_NUMERIC):
            return self.wrong(expr, code, "a number")
        return code if code.kind.within(kinds.NUMERIC) else self.derive("as_number({})", kinds.NUMBER, code)

    def whole(self, expr: Expr) -> Code:
        code = self.number(expr)
        return code if code.kind.within(kinds.WHOLE) else self.derive("as_whole({})", kinds.INT, code)

    def player(self, expr: Expr) -> Code:
        code = self.code(expr)
        if code.kind.lacks(kinds.PERSON.atoms):
            return self.wrong(expr, code, "a player")
        if code.kind.within(kinds.PERSON.atoms):
            return code
        return self.derive("as_player({})", replace(kinds.PERSON, roams=code.kind.roams), code)

    def thing(self, expr: Expr) -> Code:
        """A component with only one design means that design."""
        code = self.code(expr)
        is_lone = isinstance(code.value, Designs) and len(code.value) == 1
        return self.unit.constant(code.value[0]) if is_lone else code

    def rows(self, expr: Expr, helper: str = "rows") -> Code:
        code = self.code(expr)
        if code.kind.atoms == {"mapping"}:  # its keys, as in a template's loop
            return self.derive("list({})", kinds.list_of(kinds.ANY), code)
        if code.kind.lacks(kinds.LIST | {"zone"}):
            return self.wrong(expr, code, "a list")
        if code.kind.within(kinds.LIST):
            return code
        kind = kinds.list_of(kinds.ANY if "zone" in code.kind.sorts else code.kind.items, code.kind.order_of)
        return self.derive(helper + "(s, {})", kind, code, cells=True, **lengthwise(code))

    def zone(self, expr: Expr) -> Code:
        code = self.code(expr)
        if code.place:
            return code
        failure = self.wrong(expr, code, "a zone") if code.kind.atoms else code
        return replace(failure, place=failure.text)

    def reads_order(self, code: Code) -> None:
        self.unit.facts.add(code.kind.order_of, "shuffled")


def union(sets: Iterable[frozenset[Secret]]) -> frozenset[Secret]:
    return frozenset().union(*sets)


def lengthwise(*parts: Code) -> dict[str, Any]:
    """The secrets of a list whose length depends only on the lengths of these lists."""
    return {"secrets": union(p.secrets for p in parts), "contents": union(p.contents for p in parts)}
