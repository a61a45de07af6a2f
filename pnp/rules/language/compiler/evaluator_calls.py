"""Operations that are passed to the spec's evaluator, so that they mean the same in rules as in the spec."""

from collections.abc import Iterator
from typing import Any

from pnp.model import expression as e
from pnp.rules.language.compiler import kinds, secrecy
from pnp.rules.language.compiler.code import Code
from pnp.rules.language.compiler.context import Context, union
from pnp.rules.language.compiler.kinds import Kind


class Borrowed:
    """Collects the values that one such operation takes. Each stands in it as a0, a1 and so on."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.codes: list[Code] = []

    def given(self, code: Code) -> e.Name:
        self.codes.append(code)
        return e.Name(f"a{len(self.codes) - 1}")

    def value(self, expr: e.Expr) -> e.Name:
        return self.given(self.context.code(expr))

    def arguments(self, expr: e.Call | e.Filter | e.Is) -> tuple[tuple[e.Expr, ...], e.Named]:
        return tuple(map(self.value, expr.arguments)), tuple(
            (key, self.value(one)) for key, one in expr.named
        )

    def result(self, expr: e.Expr, kind: Kind = kinds.ANY, **known: Any) -> Code:
        unit, codes = self.context.unit, self.codes
        if not all(code.kind.atoms for code in codes):
            kind = kinds.NOTHING
        if "secrets" not in known:
            known["secrets"] = union(code.all_secrets for code in codes)
            if any(_holds_things(code.kind) for code in codes):
                known["secrets"] |= secrecy.reached_by_name(unit, self._names(expr))
        template = f"evaluate(s, {unit.refer('{{ ' + str(expr) + ' }}')}{', {}' * len(codes)})"
        cells = kind not in (kinds.ANY, kinds.BOOL, kinds.TEXT)
        return self.context.derive(template, kind, *codes, exact=True, cells=cells, heavy=True, **known)

    def _names(self, expr: e.Expr) -> Iterator[str] | None:
        """The parts that it may look up, or None if the name of one is worked out in play."""
        if any(not code.known and not code.kind.lacks(kinds.TEXTS) for code in self.codes[1:]):
            return None
        written = [part.name for part in e.walk(expr) if isinstance(part, e.Part)]
        written += [key for call in e.walk(expr) if isinstance(call, e.Call) for key, _ in call.named]
        written += [code.value for code in self.codes if isinstance(code.value, str)]
        written += [zone for code in self.codes for zone in code.kind.items.named("zone")]
        return (name for text in written for name in text.replace(",", ".").split("."))


def _holds_things(kind: Kind) -> bool:
    return not kind.lacks(kinds.THINGS | {"zone"}) or (kind.item is not None and _holds_things(kind.item))
