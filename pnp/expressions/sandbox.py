"""Jinja for untrusted files: it can only read data, its work is limited, and its arithmetic is decimal."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

from jinja2 import TemplateError, TemplateSyntaxError, UndefinedError, nodes, pass_context
from jinja2.runtime import Context, LoopContext, Macro, Undefined
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace, missing
from jinja2.visitor import NodeTransformer

from pnp.expressions.arithmetic import OPERATORS, calculate, compare, number, whole
from pnp.expressions.filters import SAFE_FILTERS, SAFE_TESTS, joined, printed, replace
from pnp.expressions.functions import FUNCTIONS
from pnp.expressions.syntax_errors import in_plain_words
from pnp.expressions.unknown import Unknown, refusing_unknowns, require_known
from pnp.expressions.work_limit import (
    CHARACTERS_PER_STEP,
    OverLimitError,
    TemplateRun,
    charge,
    charge_contents,
    charge_text,
)
from pnp.model.cell import CellError, ErrorCell, TranslatedCell, as_cell, as_text, in_both_languages
from pnp.model.findings import suggest

# Every exception that a mistake in a template can raise.
TEMPLATE_FAULTS = (
    TemplateError, OverLimitError, ValueError, TypeError, ArithmeticError, LookupError, AttributeError,
    RecursionError, SyntaxError,
)  # fmt: skip

_STEPS_PER_CALL = 4
_TEXT_METHODS = frozenset(
    ("capitalize", "count", "endswith", "lower", "lstrip", "rstrip", "split", "splitlines", "startswith",
     "strip", "title", "upper")
)  # fmt: skip
_LIST_METHODS = frozenset(("count", "index"))
_MAPPING_METHODS = frozenset(("get", "items", "keys", "values"))


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        value = super().resolve_or_missing(key)
        if value is missing:
            return Unknown(obj=self.parent, name=key)
        # Jinja looks every name up at the start, but an error cell should fail only where it is used.
        return Unknown(hint=value, exc=CellError) if type(value) is ErrorCell else value  # type: ignore[arg-type]


def _counted_loop(items: Iterable[Any], steps: int) -> Iterator[Any]:
    for item in items:
        charge(steps)
        yield item


def _checked_literal(value: Any) -> Any:
    require_known(value.values() if isinstance(value, dict) else value)
    charge_contents(value)
    return value


def _filter_node(name: str, node: nodes.Node, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class _Rewriter(NodeTransformer):
    """Rewrites what Jinja would do in plain Python, so that it is counted as work and uses decimals."""

    def __init__(self, environment: "Sandbox", tree: nodes.Template) -> None:
        self.environment = environment
        self.own_names = {macro.name for macro in tree.find_all(nodes.Macro)}
        for imported in tree.find_all(nodes.FromImport):
            self.own_names |= {name if isinstance(name, str) else name[1] for name in imported.names}

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Const) and isinstance(node.value, float):
            return _filter_node("_decimal", nodes.Const(repr(node.value), lineno=node.lineno))
        if isinstance(node, nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _filter_node("_checked_literal", node)
        if isinstance(node, nodes.Concat):
            return _filter_node("_concat", nodes.List(node.nodes, lineno=node.lineno))
        if isinstance(node, nodes.Compare):
            rest = (part for operand in node.ops for part in (nodes.Const(operand.op), operand.expr))
            return _filter_node("_compare", node.expr, *rest)
        if isinstance(node, nodes.Getitem) and isinstance(part := node.arg, nodes.Slice):
            bounds = (bound or nodes.Const(None) for bound in (part.start, part.stop, part.step))
            return _filter_node("_slice", node.node, *bounds)
        if isinstance(node, nodes.For):
            text = sum(len(data.data) for data in node.find_all(nodes.TemplateData))
            node.iter = _filter_node("_counted_loop", node.iter, nodes.Const(1 + text // CHARACTERS_PER_STEP))
            if node.recursive:
                raise TemplateSyntaxError("loops cannot be recursive here; use a macro", node.lineno)
        elif isinstance(node, nodes.Call) and isinstance(called := node.node, nodes.Name):
            if called.name in FUNCTIONS and called.name not in self.own_names:
                node.node = _filter_node("_function", nodes.Const(called.name, lineno=node.lineno))
        elif isinstance(node, nodes.Name) and node.name in ("varargs", "self"):
            raise TemplateSyntaxError(
                f"'{node.name}' cannot be used here; write row['{node.name}']", node.lineno
            )
        elif isinstance(node, nodes.Filter) and node.name not in self.environment.filters:
            known = (name for name in self.environment.filters if not name.startswith("_"))
            raise TemplateSyntaxError(
                f"unknown filter '{node.name}'; {suggest(node.name, known)}", node.lineno
            )
        return node


class Sandbox(SandboxedEnvironment):
    """Render inside `with TemplateRun():`, catch TEMPLATE_FAULTS, and pass them to `describe`."""

    intercepted_binops = frozenset(OPERATORS)
    intercepted_unops = frozenset("+-")
    context_class = _Context

    def __init__(self, finalize: Callable[..., Any] = printed, **options: Any) -> None:
        super().__init__(undefined=Unknown, finalize=finalize, optimized=False, **options)
        self.globals = {"namespace": Namespace}
        self.tests = dict(SAFE_TESTS)
        self.filters = SAFE_FILTERS | {
            "english": _english,
            "expand": _expand,
            "_compare": refusing_unknowns(compare),
            "_concat": self.concatenate,
            "_decimal": Decimal,
            "_function": FUNCTIONS.__getitem__,
            "_checked_literal": _checked_literal,
            "_slice": refusing_unknowns(_sliced),
            "_counted_loop": _counted_loop,
        }

    def concatenate(self, parts: list[Any]) -> Any:
        """What `~` does."""
        return joined(parts)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        try:
            _Rewriter(self, tree).visit(tree)
        except TemplateSyntaxError as problem:
            problem.name, problem.filename = name, filename
            raise
        tree.set_environment(self)
        return tree

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        require_known((left, right))
        return calculate(operator, left, right)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return -number(arg) if operator == "-" else number(arg)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(function, Unknown) and isinstance(function._undefined_obj, Mapping):
            name, names = as_text(function._undefined_name), function._undefined_obj
            known = [*FUNCTIONS, *(key for key in names if isinstance(names, dict) and callable(names[key]))]
            raise UndefinedError(f"unknown function '{name}'; {suggest(name, known)}")
        if not isinstance(function, Macro):  # a macro may ask whether its argument `is defined`
            require_known((*args, *kwargs.values()))
        result = super().call(context, function, *args, **kwargs)
        charge(
            _STEPS_PER_CALL + (len(result) // CHARACTERS_PER_STEP if isinstance(result, str | list) else 0)
        )
        return result

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A dot looks for data first, and then for one of the harmless methods."""
        if isinstance(obj, Mapping):
            try:
                return obj[attribute]
            except KeyError:
                if attribute in _MAPPING_METHODS:
                    return partial(_mapping_method, obj, attribute)
                # A translated key does not hash like its original.
                for key in obj if type(obj) is dict else ():
                    if type(key) is TranslatedCell and key == attribute:
                        return obj[key]
        elif isinstance(obj, str):
            if attribute == "replace":
                return partial(replace, obj)
            if attribute in _TEXT_METHODS:
                return partial(_text_method, obj, attribute)
        elif isinstance(obj, list | tuple):
            if attribute in _LIST_METHODS or attribute in getattr(obj, "_fields", ()):
                return getattr(obj, attribute)
        elif isinstance(obj, Undefined | LoopContext | Namespace) or hasattr(obj, "_body_stream"):
            return super().getattr(obj, attribute)  # Jinja's own objects, and imported templates
        return self.undefined(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        require_known([argument])
        if isinstance(obj, Mapping):
            for key in (argument, as_text(argument)):
                if isinstance(key, str | int) and (type(key) is str or isinstance(obj, dict)):
                    try:
                        return obj[key]
                    except KeyError:
                        continue
            # A literal such as {1: "I"} has numbers for keys, which a cell equals but does not hash like.
            return next((obj[key] for key in obj if key == argument), self.undefined(obj=obj, name=argument))
        if isinstance(obj, list | tuple | str) and (type(argument) is not str or argument.isdigit()):
            index = whole(argument)
            return obj[index] if -len(obj) <= index < len(obj) else self.undefined(obj=obj, name=argument)
        return self.getattr(obj, as_text(argument))


def _text_method(text: str, method: str, /, *arguments: Any, **options: Any) -> Any:
    return in_both_languages(lambda own: getattr(own, method)(*arguments, **options), [text])


def _mapping_method(mapping: Mapping[Any, Any], method: str, *arguments: Any) -> Any:
    if method != "get":
        return list(getattr(mapping, method)(*arguments))
    key, default = (*arguments, None)[:2]
    value = shared_sandbox().getitem(mapping, key)
    return default if isinstance(value, Undefined) else value


def _sliced(value: Any, *bounds: Any) -> Any:
    span = slice(*(None if bound is None else whole(bound) for bound in bounds))
    part = in_both_languages(itemgetter(span), [value])
    charge(len(part) // CHARACTERS_PER_STEP)
    return part


@pass_context
def _english(context: Context, cell: Any, row: Any = None) -> str:
    from pnp.expressions.english.cells import in_english  # most games never need the reader of steps

    require_known([cell, row])
    return in_english(context.get_all(), worked_out, cell, row)


def worked_out(text: str, scope: dict[str, Any]) -> Any:
    """A template's value. Its own mistakes are raised as CellError."""
    try:
        return compile_template(text)(scope)
    except (TemplateError, TypeError, ArithmeticError, LookupError) as problem:
        raise CellError(describe(problem)[1]) from None


@pass_context
def _expand(context: Context, value: Any) -> Any:
    """Run a cell as a template, which only happens when the layout asks."""
    try:
        return as_cell(compile_template(printed(value))(context.get_all()))
    except OverLimitError as problem:
        if "nests" in str(problem):
            raise CellError(
                "this cell refers to itself through `expand`, which makes a cycle; remove that reference"
            ) from None
        raise


class _Kept(NamedTuple):
    """Jinja calls `str` on all that it prints, which would lose a translated cell's original."""

    cell: TranslatedCell

    def __str__(self) -> str:
        return self.cell


def _output(value: Any) -> Any:
    return _Kept(value) if type(value) is TranslatedCell else printed(value)


@cache
def shared_sandbox() -> Sandbox:
    return Sandbox(_output, keep_trailing_newline=True)


def compile_template(text: str) -> Callable[[dict[str, Any]], Any]:
    """Text that is exactly one `{{ ... }}` gives that value; any other gives text."""
    environment = shared_sandbox()
    charge(20 + len(text))
    tree = environment.parse(text.strip("\n") if text.strip("\n").endswith("}}") else text)
    parts = tree.body[0].nodes if len(tree.body) == 1 and isinstance(tree.body[0], nodes.Output) else []
    is_lone = len(parts) == 1 and not isinstance(parts[0], nodes.TemplateData)
    return compile_node(parts[0] if is_lone else tree, "namespace" in text)


def compile_node(tree: nodes.Node, needs_globals: bool = False) -> Callable[[dict[str, Any]], Any]:
    """A whole template gives text, and an expression its value."""
    environment = shared_sandbox()
    if keeps_type := not isinstance(tree, nodes.Template):
        tree = nodes.Template([nodes.Assign(nodes.Name("_value", "store"), tree, lineno=1)], lineno=1)
    assert isinstance(tree, nodes.Template)
    template = environment.from_string(tree)

    def run(scope: dict[str, Any]) -> Any:
        if needs_globals:
            scope = environment.globals | scope
        context = _Context(environment, scope, None, template.blocks)
        with TemplateRun():
            charge()
            output = list(template.root_render_func(context))
            if not keeps_type:
                charge_text(sum(map(len, output)))
                return in_both_languages(lambda *parts: "".join(parts), output)
        value = context.vars["_value"]
        if type(value) is list:
            require_known(value)
        return str(value) if isinstance(value, Undefined) else value

    return run


def describe(problem: BaseException) -> tuple[str, str]:
    """A finding's code and message for one of TEMPLATE_FAULTS."""
    if isinstance(problem, OverLimitError):
        return "limit", str(problem)
    if isinstance(problem, RecursionError):
        return "limit", "this calls itself without end, or is nested too deeply"
    if isinstance(problem, TemplateSyntaxError):
        return "bad-expression", f"this expression cannot be read: {in_plain_words(problem.message or '')}"
    if isinstance(problem, UndefinedError):
        return "unknown-name", str(problem)
    if isinstance(problem, CellError | TemplateError):
        return "bad-value", str(problem)
    return "bad-value", f"this expression cannot be worked out: {problem}"
