"""Finds the values that an expression reads. It is used only after an error, to find the wrong value."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from pnp.expressions.sandbox import TEMPLATE_FAULTS, compile_node, shared_sandbox
from pnp.expressions.scope import Scope
from pnp.model.cell import ErrorCell

_Reader = tuple[tuple[str, ...], Callable[[Scope], Any]]


def inputs_of(template: str, scope: Scope) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each value with the names that lead to it: ("rules", "hand") for `rules.hand`, () for a look-up's."""
    for path, read in _readers(template):
        try:
            yield path, read(scope)
        except TEMPLATE_FAULTS as problem:  # a cell that holds an error is raised as its own message
            yield from ((path, cell) for cell in problem.args if type(cell) is ErrorCell)


@lru_cache(maxsize=512)
def _readers(template: str) -> list[_Reader]:
    try:
        tree = shared_sandbox().parse(template)
    except TEMPLATE_FAULTS:
        return []
    return [(_path(node), compile_node(node)) for node in _accesses(tree)]


def _accesses(node: nodes.Node, is_whole: bool = True) -> Iterator[nodes.Node]:
    """`rules.hand` is one access; `rules` within it is only a step on the way."""
    if isinstance(node, nodes.Name):
        if is_whole and node.ctx == "load":
            yield node
    elif isinstance(node, nodes.Getattr | nodes.Getitem | nodes.Call):
        is_function = isinstance(node, nodes.Call) and not isinstance(node.node, nodes.Getattr)
        if is_whole and not is_function:
            yield node
        is_text_method = isinstance(node, nodes.Call) and getattr(node.node, "attr", "get") != "get"
        for child in node.iter_child_nodes():
            if child is node.node and is_text_method:
                yield from _accesses(child.node)  # type: ignore[attr-defined]
            else:
                yield from _accesses(child, is_whole=child is not node.node)
    else:
        for child in node.iter_child_nodes():
            yield from _accesses(child)


def _path(node: nodes.Node) -> tuple[str, ...]:
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr | nodes.Getitem) and (start := _path(node.node)):
        return (*start, node.attr) if isinstance(node, nodes.Getattr) else start
    return ()
