"""An expression in a game's `play` rules, as a tree. Equal expressions compare equal."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


class Expr(Struct, frozen=True):
    def __str__(self) -> str:
        """As a designer would write it."""
        return _written(self)


Named = tuple[tuple[str, Expr], ...]  # keyword arguments


class Literal(Expr, frozen=True):
    value: int | Decimal | str | bool | None


class Name(Expr, frozen=True):
    name: str


class Part(Expr, frozen=True):
    """`of.name`"""

    of: Expr
    name: str


class Index(Expr, frozen=True):
    """`of[index]`"""

    of: Expr
    index: Expr


class Slice(Expr, frozen=True):
    of: Expr
    start: Expr | None
    stop: Expr | None
    step: Expr | None


class Call(Expr, frozen=True):
    function: Expr  # a Name, or a Part as in `p.price(x)`
    arguments: tuple[Expr, ...] = ()
    named: Named = ()


class Filter(Expr, frozen=True):
    """`value | name(...)`"""

    name: str
    value: Expr
    arguments: tuple[Expr, ...] = ()
    named: Named = ()


class Is(Expr, frozen=True):
    """`value is name(...)`"""

    name: str
    value: Expr
    arguments: tuple[Expr, ...] = ()
    named: Named = ()


class Unary(Expr, frozen=True):
    sign: str  # not, - or +
    value: Expr


class Binary(Expr, frozen=True):
    sign: str  # and, or, ~, +, -, *, /, //, % or **
    left: Expr
    right: Expr


class Compare(Expr, frozen=True):
    """A chain such as `0 < own <= 3`."""

    first: Expr
    rest: tuple[tuple[str, Expr], ...]  # ==, !=, <, <=, >, >=, in or not in, and what follows it


class Conditional(Expr, frozen=True):
    """`then if test else otherwise`"""

    test: Expr
    then: Expr
    otherwise: Expr | None


class ListOf(Expr, frozen=True):
    items: tuple[Expr, ...]
    round_brackets: bool = False


class MappingOf(Expr, frozen=True):
    pairs: tuple[tuple[Expr, Expr], ...]


def expressions_in(value: object) -> Iterator[Expr]:
    """The outermost expressions in a value, or in tuples at any depth."""
    if isinstance(value, Expr):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from expressions_in(item)


def children(expr: Expr) -> Iterator[Expr]:
    return expressions_in(astuple(expr))


def walk(expr: Expr) -> Iterator[Expr]:
    """An expression and all the expressions inside it."""
    yield expr
    for child in children(expr):
        yield from walk(child)


def substituted(value: Any, values: Mapping[str, Expr]) -> Any:
    """An expression, or a tuple that holds some, with other expressions in place of these names."""
    if isinstance(value, Name):
        return values.get(value.name, value)
    if isinstance(value, Expr):
        return type(value)(*substituted(astuple(value), values))
    return tuple(substituted(item, values) for item in value) if isinstance(value, tuple) else value


def _written(expr: Expr) -> str:
    match expr:
        case Literal(str(text)):
            return f'"{text}"'
        case Literal(value):
            return str(value).lower()
        case Name(name):
            return name
        case Part(of, name):
            return f"{_inner(of)}.{name}"
        case Index(of, index):
            return f"{_inner(of)}[{index}]"
        case Slice(of, start, stop, step):
            return f"{_inner(of)}[{start or ''}:{stop or ''}{f':{step}' if step else ''}]"
        case Call(function, arguments, named):
            return f"{_inner(function)}{_arguments(arguments, named) or '()'}"
        case Filter(name, value, arguments, named) | Is(name, value, arguments, named):
            sign = "is" if isinstance(expr, Is) else "|"
            return f"{_inner(value)} {sign} {name}{_arguments(arguments, named)}"
        case Unary(sign, value):
            return f"{sign}{' ' * (sign == 'not')}{_inner(value)}"
        case Binary(sign, left, right):
            return f"{_inner(left)} {sign} {_inner(right)}"
        case Compare(first, rest):
            return " ".join([_inner(first), *(f"{sign} {_inner(value)}" for sign, value in rest)])
        case Conditional(test, then, otherwise):
            return f"{_inner(then)} if {_inner(test)}" + (f" else {otherwise}" if otherwise else "")
        case ListOf(items, round_brackets):
            return ("({})" if round_brackets else "[{}]").format(", ".join(map(str, items)))
    assert isinstance(expr, MappingOf)
    return "{" + ", ".join(f"{key}: {value}" for key, value in expr.pairs) + "}"


def _inner(expr: Expr) -> str:
    loose = isinstance(expr, Binary | Compare | Conditional | Filter | Is | Unary)
    return f"({expr})" if loose else str(expr)


def _arguments(arguments: tuple[Expr, ...], named: Named) -> str:
    written = [*map(str, arguments), *(f"{name}={value}" for name, value in named)]
    return f"({', '.join(written)})" if written else ""
