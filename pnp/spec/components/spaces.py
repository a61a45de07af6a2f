"""Reads a piece's `spaces`: the places that the engine sees, and the elements that print them."""

from collections.abc import Mapping as Dictionary
from typing import Any, cast

from msgspec.structs import replace

from pnp.expressions.scope import Scope, cells_of, corner_scope, space_scope
from pnp.model.cell import Cell, as_text, column_letters
from pnp.model.faces import Element
from pnp.model.spaces import Corner, Space, Spaces, SpacesKind
from pnp.spec.components.lattices import LATTICES, Address, Lattice
from pnp.spec.components.links import linked
from pnp.spec.layouts.faces import FaceMaker
from pnp.spec.layouts.placing import CIRCLE, Frame, sized
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Field, Section, mapping_of, named_fields, variety_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node
from pnp.spec.yaml.value_types import CONDITION

_FOR_EACH_SPACE = ("label", "skip")


def entry_values(entry: Any) -> dict[str, Any]:
    """An entry of `values` or `faces`: a mapping gives several names, anything else just `value`."""
    if isinstance(entry, Dictionary):
        return {"value": Cell(""), **cells_of(entry)}
    return {"value": entry}


class SpacesPlan:
    def __init__(self, name: str, kind: str, node: Mapping, problems: Problems) -> None:
        self.name = name
        self.kind = cast(SpacesKind, kind)
        self.section = Section(node, keys.SPACES[kind], f"a {kind} of spaces", problems)
        self.regions: dict[str, Field] = named_fields(
            node.items.get("regions"), "`regions`", problems, CONDITION
        )
        corners = self.section.nodes.get("corners")
        self.corners = Section(corners, keys.CORNERS, "`corners`", problems) if corners else None
        self._problems = problems

    def spaces(self, frame: Frame, scope: Scope) -> Spaces:
        known_problems = self._problems.count
        values = {
            key: self.section.get(key, scope) for key in self.section.fields if key not in _FOR_EACH_SPACE
        }
        given = {key: value for key, value in values.items() if value is not None}
        empty = Spaces(self.name, self.kind, (), holds=given.get("holds", ()), where=self.section.where)
        try:
            lattice = LATTICES[self.kind](given, frame)
            entries = given.get("values", [Cell(n + 1) for n in range(len(lattice.sites))])
            if len(entries) != len(lattice.sites):
                raise ValueError(f"there are {len(lattice.sites)} spaces, but {len(entries)} values")
        except ValueError as problem:
            if self._problems.count == known_problems:
                self._problems.add_once("bad-value", f"{self.name}: {problem}", self.section.where)
            return empty
        kept = self._kept(lattice, entries, scope)
        spaces = tuple(
            replace(space, steps=_steps(lattice, kept, address)) for address, space in kept.items()
        )
        try:
            spaces = linked(spaces, given["links"]) if "links" in given else spaces
        except ValueError as problem:
            self.section.report("links", problem)
        if not self.corners:
            return replace(empty, spaces=spaces)
        corners = _corners(lattice, kept, self.corners.get("size", scope, lattice.shape.width / 3))
        return replace(
            empty, spaces=spaces, corners=corners, corners_hold=self.corners.get("holds", scope, ())
        )

    def _kept(self, lattice: Lattice, entries: list[Any], scope: Scope) -> dict[Address, Space]:
        kept: dict[Address, Space] = {}
        for index, ((address, site), entry) in enumerate(zip(lattice.sites.items(), entries, strict=True)):
            values = entry_values(entry)
            label = (
                f"{column_letters(site.column - 1)}{site.row}"
                if self.kind in ("grid", "hex")
                else as_text(values["value"])
            )
            x, y = (round(number, 6) for number in site.centre)
            space = Space(
                index,
                label,
                site.row,
                site.column,
                x,
                y,
                site.shape or lattice.shape,
                (),
                values,
                angle=site.angle,
            )
            inner = scope | {"space": space_scope(space)}
            region = next((name for name, field in self.regions.items() if field.get(inner) is True), "")
            inner["space"]["region"] = region = region or as_text(values.get("region"))
            if not self.section.get("skip", inner, False):
                label = self.section.get("label", inner, label)
                kept[address] = replace(space, index=len(kept), label=label, region=region)
        return kept

    def elements(self, spaces: Spaces, component: str, maker: FaceMaker, scope: Scope) -> tuple[Element, ...]:
        drawn = []
        name = f"{component}.{self.name}"
        for space in spaces:
            inner = scope | {"space": space_scope(space)}
            if node := self.section.nodes.get("layout"):
                plan = maker.layouts.plan(node, name, inner)
            else:
                plan = maker.layouts.bundled(
                    "plain-space" if self.kind in ("grid", "hex") else "numbered-space"
                )
            if plan:
                drawn.append(maker.group(plan, space.shape, space.x, space.y, inner))
        for corner in spaces.corners:
            inner = scope | {"corner": corner_scope(corner)}
            node = self.corners.nodes.get("layout") if self.corners else None
            plan = (
                maker.layouts.plan(node, f"{name}.corners", inner)
                if node
                else maker.layouts.bundled("plain-corner")
            )
            if plan:
                drawn.append(
                    maker.group(plan, sized(CIRCLE, corner.size, corner.size), corner.x, corner.y, inner)
                )
        return tuple(drawn)


def _steps(lattice: Lattice, kept: dict[Address, Space], address: Address) -> tuple[int | None, ...]:
    reached = (
        ((address[0] + x) % lattice.loop if lattice.loop else address[0] + x, address[1] + y)
        for x, y in lattice.steps
    )
    return tuple(kept[other].index if other in kept else None for other in reached)


def _corners(lattice: Lattice, kept: dict[Address, Space], size: float) -> tuple[Corner, ...]:
    corners: list[Corner] = []
    for column, row in kept:
        for offsets in lattice.corners:
            around = [kept[at] for right, down in offsets if (at := (column + right, row + down)) in kept]
            if len(around) == len(offsets):
                # Between uneven columns or rows, the corner is nearer to the smaller space's centre.
                first, last = around[0].shape, around[-1].shape
                x = round(sum(space.x for space in around) / len(around) + (first.width - last.width) / 4, 6)
                y = round(
                    sum(space.y for space in around) / len(around) + (first.height - last.height) / 4, 6
                )
                named = around if len(around) == 3 else (around[0], around[-1])
                label = "/".join(space.label for space in named)
                corners.append(
                    Corner(len(corners), label, x, y, size, tuple(space.index for space in around))
                )
    return tuple(corners)


def spaces_plans(node: Node | None, problems: Problems) -> list[SpacesPlan]:
    sets = mapping_of(node, "`spaces`", problems)
    if "type" in sets.items and not isinstance(sets.items["type"], Mapping):
        sets = Mapping({"spaces": sets}, sets.where)  # a lone set needs no name
    plans = []
    for name, item in sets.items.items():
        written = mapping_of(item, f"spaces '{name}'", problems).at(sets.line_of(name))
        if kind := variety_of(written, "type", keys.SPACES, f"spaces '{name}'", problems):
            plans.append(SpacesPlan(name, kind, written, problems))
    return plans
