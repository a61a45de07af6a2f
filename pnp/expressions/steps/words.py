"""Reads one sentence word by word. The expressions in it are read by Jinja's own parser."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache, reduce
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.lexer import Token
from jinja2.parser import Parser

from pnp.expressions.syntax_errors import advice_on_sign
from pnp.model import expression as e
from pnp.model import limits
from pnp.model.findings import GameError
from pnp.model.steps import Site

QUOTE_IT = "YAML splits unquoted text at a comma within [ ] or { }, and at ': ', so quote the whole of it"
WHEN_FOR_IF = "to run a step only sometimes, write `when` in place of `if`"

_NO_FOR = (
    'an expression has no `for`; to get one value from each item, write column(LIST, "name"); for '
    "players, the name can be a term"
)
_SENTENCE_WORDS = ("as", "by", "from", "of", "say", "secretly", "to", "under", "when", "where", "with")
_COMPARISONS = {
    "eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in", "notin": "not in",
}  # fmt: skip
_MARKS = re.compile(
    r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\{\{|[][(){};:\n"'“”‘’]|(?<![\w.])0+[1-9][0-9]*""", re.DOTALL
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def mistake(site: Site, message: str, code: str = "bad-step") -> GameError:
    return GameError([site.finding(code, message)])


def separators(text: str, site: Site, site_at: Callable[[int], Site] | None = None) -> list[tuple[int, str]]:
    """Each `;`, `:` and line break that is outside quotes and brackets, with its position.

    `site_at` says where to report a mistake at a position in text of several lines.
    """
    if len(text) > limits.TEXT:
        raise mistake(site, f"this is longer than the limit of {limits.TEXT:,} characters", "limit")
    advice = "" if site.cell else f"; {QUOTE_IT}"
    found, waiting = [], []

    def wrong(at: re.Match[str], message: str) -> GameError:
        return mistake(site_at(at.start()) if site_at else site, message)

    for match in _MARKS.finditer(text):
        mark = match[0]
        if mark == "{{":
            raise wrong(match, "steps are written without {{ }}; remove the braces")
        if mark[0] == "0":
            fix = f'write {mark.lstrip("0")} for the number, or "{mark}" in quotes for the text'
            raise wrong(match, f"a number cannot start with 0; {fix}")
        if mark in "“”‘’":
            raise wrong(match, f'{mark} is a curly quotation mark; type a straight one, as in "fire"')
        if mark in ('"', "'"):
            raise wrong(match, f"a {mark} is never closed{advice}")
        if mark in _CLOSERS:
            waiting.append(match)
        elif mark in _CLOSERS.values():
            if not waiting or _CLOSERS[waiting.pop()[0]] != mark:
                raise wrong(match, f"a {mark} has no opening bracket to match it{advice}")
        elif not waiting and len(mark) == 1:
            found.append((match.start(), mark))
    if waiting:
        raise wrong(waiting[-1], f"a {waiting[-1][0]} is never closed{advice}")
    return found


class _Parser(Parser):
    def parse_math1(self) -> nodes.Expr:
        """`1..n + 1` is read as a pair of its ends. It binds less tightly than a sum."""
        first = super().parse_math1()
        if not self._is_at_dots():
            return first
        self.stream.skip(2)
        return nodes.Pair(first, super().parse_math1())  # type: ignore[return-value]

    def parse_postfix(self, node: nodes.Expr) -> nodes.Expr:
        while self.stream.current.type in ("dot", "lbracket", "lparen") and not self._is_at_dots():
            is_call = self.stream.current.type == "lparen"
            node = self.parse_call(node) if is_call else self.parse_subscript(node)
        return node

    def _is_at_dots(self) -> bool:
        return self.stream.current.type == "dot" and self.stream.look().type == "dot"

    def parse_test(self, node: nodes.Expr) -> nodes.Expr:
        """Jinja would take the `when` of `x is odd when y` for an argument of `odd`."""
        stream = self.stream
        ahead = [next(stream) for _ in range(3 if stream.look().test("name:not") else 2)]
        if ahead[-1].type in ("integer", "float", "string"):
            raise ValueError("to compare two values, write == or != in place of `is`")
        if stream.current.type == "name" and stream.current.value in _SENTENCE_WORDS:
            test = nodes.Test(node, ahead[-1].value, [], [], None, None)
            return nodes.Not(test) if len(ahead) == 3 else test
        for token in [*ahead[1:], stream.current]:
            stream.push(token)
        stream.current = ahead[0]
        return super().parse_test(node)


@cache
def _environment() -> Environment:
    return Environment()


class Words:
    """`form` shows how the sentence should go, in any message about it."""

    def __init__(self, text: str, site: Site, code: str = "bad-step") -> None:
        self.site, self.form, self._code = site, "", code
        if text.endswith("."):
            raise mistake(site, "remove the full stop at the end; to separate steps, use a semicolon", code)
        with self._reading():
            self._parser = _Parser(_environment(), text, state="variable")

    @property
    def _next(self) -> Token:
        return self._parser.stream.current

    def mistake(self, message: str) -> GameError:
        return mistake(self.site, f"{message}; write `{self.form}`" if self.form else message, self._code)

    def skip(self, word: str) -> bool:
        with self._reading():
            return self._parser.stream.skip_if(f"name:{word}")

    def expect(self, word: str) -> None:
        if not self.skip(word):
            raise self._missing(f"'{word}'")

    def name(self, what: str = "a name") -> str:
        return self._token("name", what)

    def quoted(self) -> str:
        return self._token("string", "text in quotes")

    def expression(self) -> e.Expr:
        if self._next.type == "eof":
            raise self._missing("a value")
        with self._reading():
            return _converted(self._parser.parse_expression(), 0)

    def after(self, word: str) -> e.Expr | None:
        """An optional part, such as `by PLAYER`."""
        return self.expression() if self.skip(word) else None

    def finish(self) -> None:
        if self._next.type == "assign":
            raise mistake(self.site, "write == to compare two values", self._code)
        if self._next.test("name:if"):
            raise mistake(self.site, WHEN_FOR_IF, self._code)
        if self._next.type != "eof":
            raise self.mistake(f"'{self._next.value}' was not expected here")

    def _token(self, kind: str, what: str) -> str:
        if self._next.type != kind:
            raise self._missing(what)
        with self._reading():
            return next(self._parser.stream).value

    def _missing(self, what: str) -> GameError:
        if self._next.type == "eof":
            return self.mistake(f"{what} is missing at the end")
        return self.mistake(f"{what} was expected, not '{self._next.value}'")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except RecursionError:
            raise mistake(
                self.site, "this is nested too deeply; move parts of it into `terms`", "limit"
            ) from None
        except (TemplateSyntaxError, ValueError) as problem:
            reason = re.sub(r"'?end of template'?", "end", str(getattr(problem, "message", problem)))
            if advice := _NO_FOR if reason.endswith("got 'for'") else advice_on_sign(reason):
                raise mistake(self.site, advice, self._code) from None
            raise self.mistake(f"this cannot be read ({reason[:100]})") from None


def parse_expression(text: str, site: Site) -> e.Expr:
    """Raises GameError."""
    separators(text, site)
    words = Words(text, site, "bad-expression")
    expr = words.expression()
    words.finish()
    return expr


def _numbers(first: e.Expr, last: e.Expr) -> e.Expr:
    match last:
        case e.Literal(int(number)):
            stop: e.Expr = e.Literal(number + 1)
        case _:
            stop = e.Binary("+", last, e.Literal(1))
    return e.Call(e.Name("range"), (first, stop))


def _converted(node: Any, depth: int) -> e.Expr:
    if depth > limits.NESTING:
        raise RecursionError

    def inner(child: Any) -> Any:
        return None if child is None else _converted(child, depth + 1)

    match node:
        case nodes.Const(value=value):
            return e.Literal(Decimal(repr(value)) if isinstance(value, float) else value)
        case nodes.Name(name=name):
            return e.Name(name)
        case nodes.Getattr():
            return e.Part(inner(node.node), node.attr)
        case nodes.Getitem(arg=nodes.Slice() as part):
            return e.Slice(inner(node.node), inner(part.start), inner(part.stop), inner(part.step))
        case nodes.Getitem():
            return e.Index(inner(node.node), inner(node.arg))
        case nodes.Pair():
            return _numbers(inner(node.key), inner(node.value))
        case nodes.Test(name="empty", args=[], kwargs=[]):
            return e.Unary("not", inner(node.node))
        case nodes.List() if any(isinstance(item, nodes.Pair) for item in node.items):
            raise ValueError("1..6 is a list already, so it takes no [ ]; join lists with +")
        case nodes.Call() | nodes.Filter() | nodes.Test() if not (node.dyn_args or node.dyn_kwargs):
            given: Any = (
                tuple(map(inner, node.args)),
                tuple((one.key, inner(one.value)) for one in node.kwargs),
            )
            if isinstance(node, nodes.Call):
                return e.Call(inner(node.node), *given)
            return (e.Is if isinstance(node, nodes.Test) else e.Filter)(node.name, inner(node.node), *given)
        case nodes.UnaryExpr():
            return e.Unary(node.operator, inner(node.node))
        case nodes.BinExpr():
            return e.Binary(node.operator, inner(node.left), inner(node.right))
        case nodes.Concat():
            parts = [_converted(part, depth + len(node.nodes)) for part in node.nodes]
            return reduce(lambda left, right: e.Binary("~", left, right), parts)
        case nodes.Compare():
            rest = tuple((_COMPARISONS[part.op], inner(part.expr)) for part in node.ops)
            return e.Compare(inner(node.expr), rest)
        case nodes.CondExpr():
            return e.Conditional(inner(node.test), inner(node.expr1), inner(node.expr2))
        case nodes.List() | nodes.Tuple():
            return e.ListOf(tuple(map(inner, node.items)), isinstance(node, nodes.Tuple))
        case nodes.Dict():
            return e.MappingOf(tuple((inner(pair.key), inner(pair.value)) for pair in node.items))
    raise ValueError("this kind of expression cannot be used in `play` rules")
