"""Applies variants, and each --set, to a spec before anything reads it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pnp.model.findings import Finding, GameError, OptionError, Where, has_errors, suggest
from pnp.spec.yaml.fields import mapping_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, Sequence, items_of, parse_yaml

CELL_PATH = "pieces."  # such a change is applied to rows once they are read, and not to the YAML

# Where a name stands in for a mapping, the key that the name belongs under.
_SHORT_FORMS = {
    "table": "file",
    "front": "extends",
    "back": "extends",
    "face": "extends",
    "layout": "extends",
}
# The same for each entry of these parts of `play`: `life: 20` is short for `life: {start: 20}`.
_SHORT_ENTRIES = {"play.counters": "start", "play.terms": "is", "play.actions": "do"}
# A spec may leave these out, and still have a key set inside them.
_OPTIONAL = frozenset({"rulebook", "fonts", "shorthand", "elements", "let", "product", *_SHORT_FORMS})
_OPTIONAL_IN_PLAY = frozenset(
    {"zones", "counters", "roles", "terms", "actions", "after", "strategies", "texts"}
)
# Here one value is short for a list of one, so + can add to it.
_LISTS_OF_ONE = re.compile(
    r"(.*\.)?table|tables\.[^.]+|play\.(flow|ties|ignore)|play\.(after|strategies)\.[^.]+"
    r"|play\.actions\.[^.]+\.do|play\.zones\.[^.]+\.start"
)


class SettingError(OptionError):
    """A --set that this game cannot take."""

    def __init__(self, message: str, setting: str) -> None:
        super().__init__(message)
        self.setting = setting


class Change(NamedTuple):
    path: str  # ends in + if the value is to be added to a list
    value: Node | str  # text, from --set
    where: Where
    setting: str = ""  # the whole PATH=VALUE, if it is from --set
    variant: str = ""  # its name, if it is from one

    def readings(self) -> list["Change"]:
        """A piece's key may contain =, so a --set could be divided at any of them."""
        signs = [at for at, sign in enumerate(self.setting) if sign == "="]
        parts = ((self.setting[:at].strip(), self.setting[at + 1 :].strip()) for at in signs)
        return [self._replace(path=path, value=value) for path, value in parts] or [self]

    def refuse(self, reason: str, problems: Problems) -> None:
        if self.setting:
            raise SettingError(f"--set {self.setting}: {reason}", self.setting)
        problems.add("unknown-name", reason, self.where)


def variants_of(root: Mapping, problems: Problems) -> dict[str, list[Change]]:
    variants = mapping_of(root.items.get("variants"), "`variants`", problems)
    for name in variants.items:
        if not name.replace("-", "").replace("_", "").isalnum():
            message = (
                f"a variant's name is used as a folder name, so '{name}' may contain only letters, digits, "
                "- and _"
            )
            problems.add("bad-value", message, variants.line_of(name))
    return {
        name: [
            one._replace(variant=name) for one in _changes(mapping_of(node, f"variant '{name}'", problems))
        ]
        for name, node in variants.items.items()
    }


def _changes(changes: Mapping, above: str = "") -> Iterator[Change]:
    """`rules: {hand: 7}` is `rules.hand: 7`, and leaves the other rules as they are. Components merge too."""
    for key, value in changes.items.items():
        path = above + key
        if isinstance(value, Mapping) and (
            path in ("rules", "vars", "components")
            or (path.rpartition(".")[0] == "components" and "kind" not in value.items)
            or (f"{path}.".startswith(CELL_PATH) and path.count(".") < 3)
        ):
            yield from _changes(value, f"{path}.")
        else:
            yield Change(path, value, changes.line_of(key))


def with_variants(root: Mapping, chosen: Iterable[str], problems: Problems) -> Mapping:
    """In the order given. Every variant's paths are tried, so that a mistake shows without building it.

    One variant may change what another adds, as a translation does an expansion's title. That change waits
    for the other variant, and does nothing if the other is not chosen.
    """
    variants = variants_of(root, problems)
    for name in chosen:
        if name not in variants:
            raise OptionError(f"this game has no variant '{name}'; {suggest(name, variants)}")
    needy = [change for changes in variants.values() for change, _ in _applied(root, changes)[1]]
    if needy:
        with_all, _ = _applied(root, [change for changes in variants.values() for change in changes])
        for change, reason in _applied(with_all, needy)[1]:
            change.refuse(reason, problems)
    changed, waiting = _applied(root, [change for name in chosen for change in variants[name]])
    changed, failed = _applied(changed, [change for change, _ in waiting])
    for change, reason in failed:
        if change not in needy:
            change.refuse(f"with the other variants that are chosen, {reason}", problems)
    return changed


def _applied(root: Mapping, changes: list[Change]) -> tuple[Mapping, list[tuple[Change, str]]]:
    """The changed spec, and each change that cannot be made, with the reason."""
    failed = []
    for change in changes:
        if not change.path.startswith(CELL_PATH):
            try:
                changed = _with_value(root, change.path.split("."), 0, change)
            except ValueError as problem:
                failed.append((change, str(problem)))
            else:
                assert isinstance(changed, Mapping)
                root = changed
    return root, failed


def settings_of(settings: Iterable[str], where: Where) -> list[Change]:
    changes = []
    for setting in settings:
        path, equals, text = setting.partition("=")
        if not equals or not path.strip():
            raise OptionError(f"--set takes PATH=VALUE, as in rules.hand_size=6, not '{setting}'")
        changes.append(Change(path.strip(), text.strip(), where, setting))
    return changes


def with_settings(root: Mapping, settings: Iterable[str]) -> Mapping:
    changed, failed = _applied(root, settings_of(settings, root.where))
    for change, reason in failed:
        change.refuse(reason, Problems())
    return changed


def _with_value(node: Node, path: list[str], depth: int, change: Change) -> Node:
    """A copy along the path only, since an alias may share the rest."""
    short = _SHORT_ENTRIES.get(".".join(path[: depth - 1])) if depth else None
    if depth == len(path):
        # A value from --set takes the line of the one it replaces, where a permanent change would go.
        value = change.value
        new = parsed_setting(value, change._replace(where=node.where)) if isinstance(value, str) else value
        if ".".join(path) != change.path:
            return _appended(node, new, path)
        if short and isinstance(node, Mapping) and not isinstance(new, Mapping):  # its other keys stay
            return Mapping(node.items | {short: new}, node.where, node.key_lines)
        return new
    if short and not isinstance(node, Mapping) and not path[depth].isdecimal():
        node = Mapping({short: node}, node.where)
    if depth == len(path) - 1 and not (isinstance(node, Mapping) and path[depth] in node.items):
        path = [*path[:depth], path[depth].removesuffix("+")]  # a key such as A+ is meant as it is written
    key, above = path[depth], ".".join(path[:depth]) or "the spec"
    if isinstance(node, Sequence):
        if not key.isdecimal() or int(key) >= len(node.items):
            raise ValueError(f"{above} is a list, whose items are numbered 0 to {len(node.items) - 1}")
        items = list(node.items)
        items[int(key)] = _with_value(items[int(key)], path, depth + 1, change)
        return Sequence(items, node.where)
    is_data = path[0] in ("rules", "vars") and depth > 0
    if isinstance(node, Scalar):
        if node.text and (is_data or path[depth - 1] not in _SHORT_FORMS):
            raise ValueError(f"{above} is one value, with no '{key}' inside it")
        node = Mapping({_SHORT_FORMS[path[depth - 1]]: node} if node.text else {}, node.where)
    may_be_new = not is_data and (depth == len(path) - 1 or key in _OPTIONAL or path[depth - 1] == "elements")
    may_be_new = may_be_new or (above == "play" and key in _OPTIONAL_IN_PLAY)
    if above == "components":  # a new component must be whole
        may_be_new = len(path) == 2 and isinstance(change.value, Mapping)
    if above in _SHORT_ENTRIES and isinstance(change.value, str):  # with --set, so must a new counter
        may_be_new = may_be_new and change.value.startswith("{")
    if key not in node.items and not may_be_new:
        raise ValueError(f"{above} has no '{key}'; {suggest(key, node.items)}")
    inner = _with_value(node.items.get(key, Scalar("", node.where)), path, depth + 1, change)
    lines = node.key_lines if key in node.items or change.setting else node.key_lines | {key: change.where}
    return Mapping(node.items | {key: inner}, node.where, lines)


def _appended(old: Node, new: Node, path: list[str]) -> Sequence:
    is_blank = isinstance(old, Scalar) and not old.text
    if not (is_blank or isinstance(old, Sequence) or _LISTS_OF_ONE.fullmatch(".".join(path))):
        raise ValueError(f"+ adds to a list or to a table's files, and {'.'.join(path)} is neither")
    return Sequence(items_of(new) if is_blank else [*items_of(old), *items_of(new)], old.where)


def parsed_setting(text: str, change: Change) -> Node:
    """Raises ValueError if it is not YAML."""
    node: Node = Scalar(text, change.where)
    if not text.startswith(("#", "{{")):  # the shell has already taken the quotes that YAML would want
        findings: list[Finding] = []
        try:
            parsed = parse_yaml(text, change.where, None, findings)
        except GameError as problem:
            raise ValueError(problem.findings[0].message) from None
        if has_errors(findings):
            raise ValueError(findings[0].message)
        node = node if findings else parsed
    return _marked(node, change.setting)


def _marked(node: Node, setting: str) -> Node:
    if isinstance(node, Scalar):
        return replace(node, setting=setting)
    if isinstance(node, Sequence):
        return replace(node, items=[_marked(item, setting) for item in node.items])
    return replace(node, items={key: _marked(item, setting) for key, item in node.items.items()})
