"""Runs the expressions in a spec's values."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pnp.expressions.scope import ReportedError, Row, Scope
from pnp.expressions.work_limit import OverLimitError
from pnp.model.cell import Cell, ErrorCell, as_text, in_both_languages
from pnp.model.findings import Where, error

_NAME_ONLY = re.compile(r"\{\{ *((?!(?:true|false|none|self|not)\b)[a-z]\w*(?:\.[a-z]\w*)*) *\}\}", re.I)
_NOT_SIMPLE = object()
_TAG = re.compile(r"\{[{%]-?(.*?)-?[}%]\}", re.DOTALL)
_QUOTED = re.compile(r"(?<!\w)(?:'[^']*'|\"[^\"]*\")")
_CONSTANT = re.compile(r"(?<![\w.])(?:true|false|none)\b|\A\d+\Z")
_KEYWORDS = frozenset(
    ("true", "false", "none", "self", "not", "and", "or", "in", "is", "if", "else", "varargs")
)

Expression = Callable[[Scope], Any]


class ExpressionError(ValueError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def constants_in(template: str) -> frozenset[str]:
    """The words in it that look like columns but are values: true, false, none, or a lone number."""
    found: set[str] = set()
    for tag in _TAG.findall(template):
        found.update(_CONSTANT.findall(_QUOTED.sub("", tag).strip().lower()))
    return frozenset(found)


def as_template(expression: str) -> str:
    """Wraps a bare expression in braces, unless the designer already did."""
    text = expression.strip()
    if text.startswith("{{") and text.endswith("}}") and text.count("{{") == 1:
        return text
    if "}}" in text.partition("{{")[2]:  # `{{ cost }} > 2` would be text, and so always true
        bare = " ".join(text.replace("{{", " ").replace("}}", " ").split())[:80]
        raise ExpressionError("bad-expression", f"write this expression without braces: {bare}")
    return "{{ " + text + " }}"


def _value_at(scope: Scope, path: list[str]) -> Any:
    value: Any = scope
    for name in path:
        if not isinstance(value, dict) or name not in value:
            return _NOT_SIMPLE
        value = value[name]
    return _NOT_SIMPLE if type(value) is ErrorCell else value


def _header_advice(text: str, row: Row) -> str | None:
    """Advice for a column written as its header, such as `{{ Card Count }}`, instead of by its name."""
    code = " ; ".join(_QUOTED.sub("", tag) for tag in _TAG.findall(text))
    for header in sorted(row.headers, key=len, reverse=True):
        is_one_name = header.isidentifier() and header.lower() not in _KEYWORDS
        typed = re.search(rf"(?i)(?<![\w.]){re.escape(header)}(?!\w)", code)
        # A header such as `2` or `If` may appear in the expression with its ordinary meaning.
        is_doubtful = header.isdigit() or header.lower() in _KEYWORDS or not any(map(str.isalnum, header))
        if typed and not is_one_name and (not is_doubtful or code.strip().lower() == header.lower()):
            return f"to read the column '{header}', write {column_in_expression(header, row.headers[header])}"
    return None


def column_in_expression(header: str, key: str) -> str:
    """How an expression reads a column: by its name, unless Jinja would take that for something else."""
    return key if key.isidentifier() and key not in _KEYWORDS else f"row[{header!r}]"


@lru_cache(maxsize=8192)
def _through_jinja(text: str) -> Expression:
    from pnp.expressions.sandbox import TEMPLATE_FAULTS, compile_template, describe

    template: Expression | None = None

    def run(scope: Scope) -> Any:
        nonlocal template
        try:
            template = template or compile_template(text)
            return template(scope)
        except (ExpressionError, ReportedError):
            raise
        except TEMPLATE_FAULTS as problem:
            code, message = describe(problem)
            if code == "limit":
                raise OverLimitError(message) from None
            if code != "bad-value" and isinstance(row := scope.get("row"), Row):
                message = _header_advice(text, row) or message
            raise ExpressionError(code, message) from None

    return run


@lru_cache(maxsize=8192)
def expression(text: str) -> Expression:
    """A template as a function of a scope, which raises ExpressionError or OverLimitError.

    Most templates only name a column. Those skip Jinja, whose import takes a tenth of a plain deck's build.
    """
    parts = _NAME_ONLY.split(text)
    literals, paths = parts[::2], [name.split(".") for name in parts[1::2]]
    if any("{" in literal or "\n" in literal for literal in literals):
        return _through_jinja(text)

    def value(scope: Scope) -> Any:
        found = _value_at(scope, paths[0])
        return _through_jinja(text)(scope) if found is _NOT_SIMPLE else found

    def joined(scope: Scope) -> Any:
        found = [_value_at(scope, path) for path in paths]
        if not all(isinstance(item, int) or (isinstance(item, str) and len(item) < 1000) for item in found):
            return _through_jinja(text)(scope)
        return in_both_languages(filled, found)

    def filled(*found: Any) -> str:
        return literals[0] + "".join(
            as_text(item) + after for item, after in zip(found, literals[1:], strict=True)
        )

    return value if literals == ["", ""] else joined


def render(text: str, scope: Mapping[str, Any], where: Where) -> Any:
    """The value of text that may hold expressions, or GameError."""
    if not is_template(text):
        return Cell(text)
    try:
        return expression(text)(dict(scope))
    except ExpressionError as problem:
        raise error(problem.code, str(problem), where) from None
    except OverLimitError as problem:
        raise error("limit", str(problem), where) from None


def evaluate(bare_expression: str, scope: Mapping[str, Any], where: Where) -> Any:
    try:
        return render(as_template(bare_expression), scope, where)
    except ExpressionError as problem:
        raise error(problem.code, str(problem), where) from None
