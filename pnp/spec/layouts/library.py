"""Finds layouts by name, and merges each with what it extends."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from pnp.expressions.evaluator import is_template
from pnp.expressions.scope import Scope
from pnp.model import limits
from pnp.model.findings import GameError, Where, suggest
from pnp.model.installation import bundled_root
from pnp.spec.assets import Assets
from pnp.spec.elements.declaration import ELEMENT_TYPES
from pnp.spec.elements.placement import SIDES
from pnp.spec.likely_mistakes import warn_of_unread_let
from pnp.spec.project import games_in, yaml_files
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import FAILED, Field, Section, check_format, mapping_of, named_fields, variety_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, data_of, in_full, read_yaml
from pnp.spec.yaml.value_types import CONDITION, COUNT, NAME, SERIES

# Where a layout's name is looked up, in order: the spec, the game's own layout file, the project's shared
# files, and the shared files that ship with pnp.
_LEVELS = _INLINE, _OWN_FILE, _PROJECT, _BUNDLED = range(4)
_LINKS = ("layout", "extends")
# Keys that set the same thing: an override that uses one drops the others that it inherits.
_RIVALS = {
    "box": ("at", "size", "width", "height"),
    "size": ("width", "height"),
    "points": ("from", "to", "sides"),
    "layout": ("elements",),
    "sides": ("points",),
}


class ElementPlan:
    def __init__(self, name: str, kind: str, node: Mapping, problems: Problems) -> None:
        self.name = name
        self.own_name = name.rpartition(".")[2]
        self.type = ELEMENT_TYPES[kind]
        items = dict(node.items)
        when, repeat = items.pop("when", None), items.get("repeat")
        self.section = Section(
            Mapping(items, node.where, node.key_lines), self.type.keys, f"a {kind} element", problems, kind
        )
        self.when = Field("when", when, problems, CONDITION) if when else None
        self.let = named_fields(items.get("let"), "`let`", problems)
        self.times = Field("repeat", repeat, problems, COUNT) if isinstance(repeat, Scalar) else None
        self.each = {} if self.times else named_fields(repeat, "`repeat`", problems, SERIES)
        # The other elements that it names, by the key that does.
        self.references = {key: field for key in (*SIDES, "avoid") if (field := self.section.fields.get(key))}
        self.children = _element_plans(name, self.section.nodes.get("elements"), problems)
        if codes := frozenset(self.section.get("ignore", {}, ())):
            self._ignore(codes, problems)

    def _ignore(self, codes: frozenset[str], problems: Problems) -> None:
        problems.ignore_in_element(self.name, self.section.where, self.section.fields.values(), codes)
        for child in self.children:
            child._ignore(codes, problems)


class LayoutPlan:
    """A layout with all that it inherits, ready to be run for each row."""

    def __init__(self, name: str, node: Mapping, problems: Problems) -> None:
        self.name = name
        self.section = Section(node, keys.LAYOUT, "a layout", problems)
        self.let = named_fields(node.items.get("let"), "`let`", problems)
        self.elements = _element_plans(name, node.items.get("elements"), problems)


def _element_plans(layout: str, node: Node | None, problems: Problems) -> list[ElementPlan]:
    plans = []
    elements = mapping_of(node, "`elements`", problems)
    for name, item in elements.items.items():
        element = mapping_of(item, f"element '{name}'", problems).at(elements.line_of(name))
        if kind := variety_of(element, "type", ELEMENT_TYPES, f"element '{name}'", problems):
            plans.append(ElementPlan(f"{layout}.{name}", kind, element, problems))
    return plans


def _layouts_named(node: Node, under: tuple[str, ...]) -> Iterator[str]:
    for key, item in node.items.items() if isinstance(node, Mapping) else ():
        if key in under and isinstance(item, Scalar):
            yield item.text
        yield from _layouts_named(item, _LINKS if key in under else under)


class Layouts:
    def __init__(self, inline: Node | None, assets: Assets, problems: Problems) -> None:
        self._assets = assets
        self._problems = problems
        self._levels = {_INLINE: mapping_of(inline, "`layouts`", problems).items}
        self._plans: dict[tuple[Node, ...], LayoutPlan] = {}
        self._same_for_every_row: dict[tuple[Node, str, int | None], LayoutPlan] = {}
        self._in_full: dict[Node, Mapping] = {}
        self._parents: dict[Node, Field | None] = {}

    def check_unused(self, scope: Scope) -> None:
        """Reports mistakes in the game's own layouts, whether or not a piece uses them."""
        for level in (_INLINE, _OWN_FILE):
            for name, node in self._level(level).items():
                parent = self._parent_field(self._full(node))
                if parent is None or parent.is_constant:
                    self.plan(node, name, scope, level)

    def named(self, name: str, field: Field, scope: Scope) -> LayoutPlan | None:
        found = self._find(name, _INLINE, field)
        return self.plan(found[0], name, scope, found[1]) if found else None

    def bundled(self, name: str) -> LayoutPlan:
        """One of pnp's defaults, which a game's layout of the same name does not replace."""
        plan = self.plan(self._level(_BUNDLED)[name], name, {}, _BUNDLED)
        assert plan
        return plan

    def plan(self, node: Node, name: str, scope: Scope, level: int | None = None) -> LayoutPlan | None:
        """`node` is a layout or a layout's name. None if that name is blank, `none` or wrong.

        `level` is where the node was found under `name`; one that is written in a component has none.
        """
        if known := self._same_for_every_row.get(asked := (node, name, level)):
            return known
        if not (ancestry := self._ancestry(node, name, scope, level)):
            return None
        chain, names = ancestry
        is_constant = all(parent.is_constant for parent in filter(None, map(self._parent_field, chain)))
        if isinstance(node, Scalar) and len(chain) > 1:
            chain, name = chain[1:], names[1]
        if (key := tuple(chain)) not in self._plans:
            self._plans[key] = LayoutPlan(name, self._merged(chain), self._problems)
        if is_constant:
            self._same_for_every_row[asked] = self._plans[key]
        return self._plans[key]

    def _ancestry(
        self, node: Node, name: str, scope: Scope, level: int | None
    ) -> tuple[list[Mapping], list[str]] | None:
        """The layout, what it extends, and so on; and their names."""
        chain, names = [self._full(node)], ["" if level is None else name]
        while parent := self._parent_field(chain[-1]):
            parent_name = parent.get(scope)
            if parent_name in (None, "none") and len(chain[-1].items) > 1:
                break
            if parent_name in (None, FAILED, "none"):
                return None
            # A layout that extends its own name builds on the next one of that name.
            first_level = level + 1 if level is not None and parent_name == names[-1] else _INLINE
            if not (found := self._find(parent_name, first_level, parent)):
                return None
            parent_node, level = found
            if self._full(parent_node) in chain or len(chain) > limits.NESTING:
                path = " -> ".join(filter(None, [*names[:8], parent_name]))
                parent.report(f"layouts extend each other in a cycle, or too deeply: {path}")
                return None
            chain.append(self._full(parent_node))
            names.append(parent_name)
        return chain, names

    def _merged(self, chain: list[Mapping]) -> Mapping:
        merged = reduce(_extended, reversed(chain))
        if len(chain) > 1:
            warn_of_unread_let(chain[0], merged, self._possible_readers(merged), self._problems)
        return merged

    def _possible_readers(self, merged: Mapping) -> Iterator[Node]:
        """The project's layouts, and the ready-made ones that `merged` or one of those draws in a group."""
        own = [node for level in _LEVELS[:_BUNDLED] for node in self._level(level).values()]
        unseen = dict(self._level(_BUNDLED))
        readers = [merged, *own]
        for reader in readers:
            yield reader
            for name in _layouts_named(reader, ("layout",) if reader in (merged, *own) else _LINKS):
                readers += [unseen.pop(other) for other in list(unseen) if other == name or is_template(name)]

    def _full(self, node: Node) -> Mapping:
        if node not in self._in_full:
            self._in_full[node] = mapping_of(in_full(node, "extends"), "a layout", self._problems)
        return self._in_full[node]

    def _parent_field(self, layout: Mapping) -> Field | None:
        if layout not in self._parents:
            parent = layout.items.get("extends")
            self._parents[layout] = Field("layout", parent, self._problems, NAME) if parent else None
        return self._parents[layout]

    def _find(self, name: str, first_level: int, field: Field) -> tuple[Node, int] | None:
        for level in _LEVELS[first_level:]:
            if name in self._level(level):
                return self._level(level)[name], level
        known = [known for level in _LEVELS for known in self._level(level) if known != name]
        field.report(f"unknown layout '{name[:60]}'; {suggest(name, known)}")
        return None

    def _level(self, level: int) -> dict[str, Node]:
        if level not in self._levels:
            self._levels[level] = {}
            first_seen: dict[str, Where] = {}
            for file in self._files(level):
                layouts = self._read(file)
                for name, node in layouts.items.items():
                    if name in first_seen:
                        message = f"layout '{name}' is also at {first_seen[name]}; rename one of them"
                        self._problems.add("duplicate-layout", message, layouts.line_of(name))
                    first_seen.setdefault(name, layouts.line_of(name))
                    self._levels[level].setdefault(name, node)
        return self._levels[level]

    def _files(self, level: int) -> Iterator[Path]:
        source = self._assets.source
        root = bundled_root() if level == _BUNDLED else source.project
        games = {*games_in(root), *([source.file.stem] if root == source.project else [])}
        for file in yaml_files(root / "layouts"):
            wanted = file.stem == source.file.stem if level == _OWN_FILE else file.stem not in games
            if wanted:
                yield file

    def _read(self, file: Path) -> Mapping:
        try:
            node = read_yaml(self._assets.confine(file), self._problems.findings)
        except ValueError as problem:
            self._problems.add("outside-project", str(problem), Where(str(file), 1))
            node = None
        except GameError as problem:
            raise GameError([*self._problems.all(), *problem.findings]) from None
        section = Section(node, keys.LAYOUT_FILE, "a layout file", self._problems)
        if node:
            check_format(section, self._problems)
        return mapping_of(section.nodes.get("layouts"), "`layouts`", self._problems)


def ready_made() -> list[str]:
    """The names of the shared layouts that ship with pnp."""
    files = [
        file for file in yaml_files(bundled_root() / "layouts") if file.stem not in games_in(bundled_root())
    ]
    return [name for file in files for name in data_of(read_yaml(file))["layouts"]]


def _extended(parent: Mapping, child: Mapping) -> Mapping:
    """A layout or an element with another's keys laid over its own. Elements keep their order."""
    old_type, new_type = parent.items.get("type"), child.items.get("type")
    if isinstance(old_type, Scalar) and isinstance(new_type, Scalar) and old_type.text != new_type.text:
        return child
    dropped = {rival for key in child.items for rival in _RIVALS.get(key, ())}
    if "at" in child.items and "size" in child.items:
        dropped.add("box")
    items = {key: node for key, node in parent.items.items() if key not in dropped} | child.items
    for key in ("elements", "let"):
        old, new = parent.items.get(key), child.items.get(key)
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            merged = old.items | new.items
            if key == "elements":
                for name, inherited in old.items.items():
                    override = new.items.get(name)
                    if isinstance(inherited, Mapping) and isinstance(override, Mapping):
                        merged[name] = _extended(inherited, override)
            items[key] = Mapping(merged, new.where, old.key_lines | new.key_lines)
        elif isinstance(old, Mapping) and isinstance(new, Scalar) and not new.text:
            items[key] = old
    return Mapping(items, child.where, parent.key_lines | child.key_lines)
