"""Terms become functions. The working names that one reads are passed to it, after its own parameters."""

from collections.abc import Callable, Sequence

from pnp.model.expression import Call, Expr, Name, Part, walk
from pnp.model.findings import plural
from pnp.model.play import Term
from pnp.model.steps import Site
from pnp.rules.language import limits
from pnp.rules.language.compiler import kinds, secrecy
from pnp.rules.language.compiler.code import Code, Secret
from pnp.rules.language.compiler.context import Context, Names, union
from pnp.rules.language.compiler.unit import Unit
from pnp.rules.language.compiler.working_names import read_name
from pnp.rules.language.runtime.faults import TERM

_IN_TERM = "term"


def function_of(unit: Unit, name: str) -> str:
    return f"t{list(unit.play.terms).index(name)}"


def names_read(unit: Unit, name: str) -> list[str]:
    return sorted(unit.facts.all("term reads", name))


def call_term(context: Context, name: str, player: Code, arguments: Sequence[Code]) -> Code:
    unit, facts, term = context.unit, context.unit.facts, context.unit.play.terms[name]
    if len(arguments) != len(term.parameters):
        form = f"{name}({', '.join(term.parameters)})" if term.parameters else name
        lack = f"takes {plural(len(term.parameters), 'value')}, and was given {len(arguments)}"
        return context.error("bad-expression", f"the term '{name}' {lack}; write {form}", always=True)
    passed = [
        read_name(context.but(guarded=True), other, may_be_unset=True) for other in names_read(unit, name)
    ]
    for parameter, code in zip(
        [*term.parameters, *names_read(unit, name)], [*arguments, *passed], strict=True
    ):
        facts.widen(code.kind.settled(), "parameter", name, parameter)
    is_me = player.text == context.me.text

    def outside(key: str) -> frozenset[Secret]:
        return union(_outside(unit, one, player, is_me) for one in facts.all(key, name))

    given = [player, *arguments, *passed]
    depth = "d + 1" if context.names.routine == _IN_TERM else "0"
    kind = facts.kind("term", name)
    return context.derive(
        f"{function_of(unit, name)}(s, v, z, {depth}{', {}' * len(given)})",
        kind if is_me else kind.settled(),
        *given,
        pure=False,
        heavy=True,
        secrets=outside("term secrets") | secrecy.doubtful(union(code.all_secrets for code in given)),
        contents=outside("term contents"),
    )


def _outside(unit: Unit, one: Secret, player: Code, is_me: bool) -> frozenset[Secret]:
    if one.owner == "me":
        return frozenset(own._replace(certain=one.certain) for own in secrecy.secret(unit, one.name, player))
    return frozenset([one._replace(owner=one.owner and secrecy.UNKNOWN, roams=one.roams and is_me)])


def lower_term(unit: Unit, translate: Callable[[Context, Expr], Code], term: Term) -> None:
    facts, name, builder = unit.facts, term.name, unit.builder
    facts.add(_working_names_in(unit, term), "term reads", name)
    bound = {}
    for n, parameter in enumerate([*term.parameters, *names_read(unit, name)]):
        kind = facts.kind("parameter", name, parameter)
        if parameter in term.parameters:
            bound[parameter] = Code(f"p{n}", kind)
        else:
            text = f"(p{n} if p{n} is not UNSET else unset({unit.refer(parameter)}))"
            bound[parameter] = Code(text, kind | facts.kind("name", parameter))
    builder.site = site = Site(term.value.site.where, term.value.site.text, f"{TERM}'{name}'")
    context = Context(unit, translate, Names(_IN_TERM), Code("me", kinds.PERSON), site, bound)
    body = context.code(term.value.expr)
    if body.place:
        zones = kinds.Kind(frozenset(f"zone:{zone}" for zone in body.zones))
        body = Code(f"PLACES[{body.place}]", zones, secrets=body.secrets)
    facts.widen(body.kind, "term", name)
    facts.add(body.secrets, "term secrets", name)
    facts.add(body.contents, "term contents", name)
    parameters = "".join(f", p{n}" for n in range(len(bound)))
    with builder.function(f"{function_of(unit, name)}(s, v, z, d, me{parameters})"):
        if body.heavy:
            builder.line("s.fuel -= 1", "if s.fuel < 0: refuel(s)")
            builder.line(f"if d > {limits.CALLS}: too_deep()")
        builder.line(f"return {body.text}")


def _working_names_in(unit: Unit, term: Term) -> set[str]:
    inside = list(walk(term.value.expr))
    called = [expr.function for expr in inside if isinstance(expr, Call)]
    names = {expr.name for expr in inside if isinstance(expr, Name) and not any(expr is f for f in called)}
    for expr in inside:
        if isinstance(expr, Name | Part):
            names |= unit.facts.all("term reads", expr.name)
    return (names & unit.facts.all("working names")) - {*term.parameters, *unit.facts.all("player values")}
