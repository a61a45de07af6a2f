"""Applies a variant, and each --set, to a spec before anything reads it."""

from collections.abc import Iterable, Iterator

from pnp.model.findings import Finding, GameError, OptionError, Where, has_errors, suggest
from pnp.spec.yaml.fields import Problems, mapping_of
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence, parse_yaml

# Where a name stands in for a mapping, the key that the name belongs under.
_SHORT_FORMS = {
    "table": "file",
    "front": "extends",
    "back": "extends",
    "face": "extends",
    "layout": "extends",
}
# A spec may leave these out, and still have a key set inside them.
_OPTIONAL = frozenset({"rulebook", "fonts", "shorthand", "elements", "let", "product", *_SHORT_FORMS})


def with_variant(root: Mapping, variant: str | None, problems: Problems) -> Mapping:
    """Every variant's paths are tried, so that a mistake in one shows without building it."""
    variants = mapping_of(root.items.get("variants"), "`variants`", problems)
    if variant is not None and variant not in variants.items:
        raise OptionError(f"this game has no variant '{variant}'; {suggest(variant, variants.items)}")
    chosen = root
    for name, node in variants.items.items():
        if not name.replace("-", "").replace("_", "").isalnum():
            message = (
                f"a variant's name becomes a folder's, so '{name}' may hold only letters, digits, - and _"
            )
            problems.add("bad-value", message, variants.line_of(name))
        changed, changes = root, mapping_of(node, f"variant '{name}'", problems)
        for path, value, where in _changes(changes):
            try:
                changed = _set_in_root(changed, path, value)
            except ValueError as problem:
                problems.add("unknown-name", str(problem), where)
        if name == variant:
            chosen = changed
    return chosen


def _changes(changes: Mapping, above: str = "") -> Iterator[tuple[str, Node, Where]]:
    """`rules: {hand: 7}` is `rules.hand: 7`, and leaves the other rules as they are. Components merge too."""
    for key, value in changes.items.items():
        path = above + key
        if isinstance(value, Mapping) and (
            path in ("rules", "vars", "components")
            or (path.rpartition(".")[0] == "components" and "kind" not in value.items)
        ):
            yield from _changes(value, f"{path}.")
        else:
            yield path, value, changes.line_of(key)


def with_settings(root: Mapping, settings: Iterable[str]) -> Mapping:
    for setting in settings:
        path, equals, text = setting.partition("=")
        if not equals or not path.strip():
            raise OptionError(f"--set takes PATH=VALUE, as in rules.hand_size=6, not '{setting}'")
        try:
            root = _set_in_root(root, path.strip(), text.strip())
        except ValueError as problem:
            raise OptionError(f"--set {setting}: {problem}") from None
    return root


def _set_in_root(root: Mapping, path: str, value: Node | str) -> Mapping:
    changed = _with_value(root, path.split("."), 0, value)
    assert isinstance(changed, Mapping)
    return changed


def _with_value(node: Node, path: list[str], depth: int, value: Node | str) -> Node:
    """A copy along the path only, since an alias may share the rest."""
    if depth == len(path):
        return _parsed(value, node) if isinstance(value, str) else value
    key, above = path[depth], ".".join(path[:depth]) or "the spec"
    if isinstance(node, Sequence):
        if not key.isdecimal() or int(key) >= len(node.items):
            raise ValueError(f"{above} is a list, whose items are numbered 0 to {len(node.items) - 1}")
        items = list(node.items)
        items[int(key)] = _with_value(items[int(key)], path, depth + 1, value)
        return Sequence(items, node.where)
    is_data = path[0] in ("rules", "vars") and depth > 0
    if isinstance(node, Scalar):
        if node.text and (is_data or path[depth - 1] not in _SHORT_FORMS):
            raise ValueError(f"{above} is one value, with no '{key}' inside it")
        node = Mapping({_SHORT_FORMS[path[depth - 1]]: node} if node.text else {}, node.where)
    may_be_new = not is_data and (depth == len(path) - 1 or key in _OPTIONAL or path[depth - 1] == "elements")
    if key not in node.items and (not may_be_new or above == "components"):
        raise ValueError(f"{above} has no '{key}'; {suggest(key, node.items)}")
    inner = _with_value(node.items.get(key, Scalar("", node.where)), path, depth + 1, value)
    return Mapping(node.items | {key: inner}, node.where, node.key_lines)


def _parsed(text: str, replaced: Node) -> Node:
    """The value takes the line of the one it replaces, which is where a permanent change would go."""
    if text.startswith(("#", "{{")):  # the shell has already taken the quotes that YAML would want
        return Scalar(text, replaced.where)
    findings: list[Finding] = []
    try:
        node = parse_yaml(text, replaced.where, None, findings)
    except GameError as problem:
        findings = list(problem.findings)
    else:
        if not has_errors(findings):
            return Scalar(text, replaced.where) if findings else node
    raise ValueError(findings[0].message)
