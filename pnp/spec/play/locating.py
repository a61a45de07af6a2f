"""Finds a spec's `play`. Its reader needs Jinja, so that is imported only for a game that has one."""

from pnp.expressions.scope import Scope
from pnp.model.play import Play
from pnp.spec.assets import Assets
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Scalar, read_yaml


def with_play_file(root: Mapping, assets: Assets, problems: Problems) -> Mapping:
    """The spec with the file that `play` names read into it, so that a variant or --set can change it."""
    node = root.items.get("play")
    if not isinstance(node, Scalar) or not node.text:
        return root
    try:
        held = read_yaml(assets.existing(node.text, node.folder), problems.findings)
    except ValueError as problem:
        problems.add("bad-value", f"play: {problem}", node.where)
        held = Scalar("", node.where)
    else:
        if not isinstance(held, Mapping):
            problems.add("bad-value", "this file should hold keys such as `zones` and `flow`", held.where)
            held = Scalar("", node.where)
        elif list(held.items) == ["play"]:
            held = held.items["play"]
    return Mapping(root.items | {"play": held}, root.where, root.key_lines)


def read_play(top: Section, scope: Scope, problems: Problems) -> Play | None:
    node = top.nodes.get("play")
    if node is None or (isinstance(node, Scalar) and not node.text):
        return None
    if top.get("engine", scope):
        top.report("play", "a spec has `play` or `engine`, not both; remove one of them")
    from pnp.spec.play.reader import PlayReader

    return PlayReader(node, scope, problems).play(top.mapping.line_of("play"))
