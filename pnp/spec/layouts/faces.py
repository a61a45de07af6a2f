"""Runs a layout for one row, giving a Face of plain elements."""

import itertools
import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from pnp.expressions.scope import Row, Scope, with_row
from pnp.model import limits
from pnp.model.faces import Element, Face, GroupElement, ShapeElement
from pnp.model.findings import Where, suggest
from pnp.model.geometry import Area
from pnp.model.new_faces import face_listener
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import Draft, Elements, Resources
from pnp.spec.elements.effects import with_art_found
from pnp.spec.layouts.library import ElementPlan, LayoutPlan, Layouts
from pnp.spec.layouts.numbering import PieceNumbers
from pnp.spec.layouts.placing import Frame, fitted
from pnp.spec.layouts.references import check_references
from pnp.spec.yaml.fields import FAILED, with_names


class FaceMaker:
    def __init__(self, layouts: Layouts, resources: Resources) -> None:
        self.layouts = layouts
        self.element_lines: dict[str, Where] = {}
        self.made = 0  # elements in the whole game, skipped ones too
        self.assets = resources.assets
        self._resources = resources
        self._problems = resources.problems
        self._piece_ends = limits.FACE_ELEMENTS  # the value of `made` that the present piece may reach
        self._numbers = PieceNumbers()
        self._depth = 0
        self._levels: list[
            list[ElementPlan]
        ] = []  # the elements being made, and those of the groups around them
        self._shared: dict[tuple[Any, ...], Elements] = {}
        self._spaces: dict[str, Elements] = {}
        self._unplaced: dict[str, None] = {}  # the sets of spaces that no element has drawn yet, in order

    def face(
        self,
        plan: LayoutPlan | None,
        shape: Shape,
        safe: float,
        scope: Scope,
        spaces: Mapping[str, Elements] | None = None,
    ) -> Face:
        """Spaces are drawn last, unless an element of type `spaces` says when."""
        self._spaces = dict(spaces or {})
        self._unplaced = dict.fromkeys(self._spaces)
        given, elements = self._run(plan, Frame(shape.width, shape.height, safe), scope)
        for name in self._unplaced:
            elements += self._spaces[name]
        self._spaces = {}
        face = Face(shape, safe, given.get("background"), elements, given.get("decoration", False))
        if (listener := face_listener.get()) and not self._problems.row_is_unprinted:
            listener(face)
        return face

    def start_piece(self, numbers: PieceNumbers) -> None:
        self._numbers = numbers
        self._piece_ends = self.made + limits.FACE_ELEMENTS

    def group(self, plan: LayoutPlan, shape: Shape, x: float, y: float, scope: Scope) -> GroupElement:
        """A layout on a shape centred at x, y: a space or a corner."""
        area = Area(x - shape.width / 2, y - shape.height / 2, shape.width, shape.height)
        return GroupElement(name=plan.name, area=area, elements=self._on_background(plan, shape, scope))

    def _on_background(self, plan: LayoutPlan, shape: Shape, scope: Scope) -> Elements:
        given, elements = self._run(plan, Frame(shape.width, shape.height), scope)
        if "background" not in given:
            return elements
        return (
            ShapeElement(name=plan.name, area=shape.area, shape=shape, fill=given["background"]),
            *elements,
        )

    def _run(self, plan: LayoutPlan | None, frame: Frame, scope: Scope) -> tuple[dict[str, Any], Elements]:
        if plan is None:
            return {}, ()
        self.element_lines[plan.name] = plan.section.where
        if "row" in plan.section.fields:
            row = plan.section.fields["row"].get(scope)
            if not isinstance(row, Mapping):
                if row is not FAILED:
                    plan.section.report("row", "this should be a row, such as lookup() gives")
                return {}, ()
            scope = with_row(scope, row if isinstance(row, Row) else Row(dict(row), {}))
        view = plan.section.get("view", scope)
        inner = with_names(self._with_this(scope, view or frame.area), plan.let)
        if inner is None:
            return {}, ()
        given = {k: v for k in ("background", "decoration") if (v := plan.section.get(k, inner)) is not None}
        given = with_art_found(given, plan.section, self.assets)
        return given, self._viewed(plan.name, plan.elements, frame, view, inner)

    def _with_this(self, scope: Scope, area: tuple[float, ...]) -> Scope:
        """The scope with `this` added, unless a column has that name."""
        if "this" in getattr(scope.get("row"), "cells", ()):
            return scope
        return scope | {"this": self._numbers.in_frame(area[2], area[3])}

    def _viewed(
        self, name: str, plans: list[ElementPlan], frame: Frame, view: tuple[float, ...] | None, scope: Scope
    ) -> Elements:
        """Elements that are written for the size of `view`, scaled to fit the frame."""
        if not view:
            return self._all(plans, frame, scope)
        if math.isclose(view[2], frame.width) and math.isclose(view[3], frame.height):
            elements = self._all(plans, frame, scope)
            area, scale = frame.area, 1.0
        else:
            area = fitted(frame.area, *view[2:])
            if not (scale := area.width / view[2]):
                return ()
            elements = self._all(plans, Frame(view[2], view[3], frame.safe / scale), scope)
        if view[0] or view[1]:
            elements = tuple(_moved(element, -view[0], -view[1]) for element in elements)
        if area == frame.area and scale == 1:
            return elements
        return (GroupElement(name=name, area=area, elements=elements, scale=scale),)

    def _all(self, plans: list[ElementPlan], frame: Frame, scope: Scope) -> Elements:
        self._levels.append(plans)
        try:
            return self._in_order(plans, frame, scope)
        finally:
            self._levels.pop()

    def _in_order(self, plans: list[ElementPlan], frame: Frame, scope: Scope) -> Elements:
        elements: list[Element] = []
        for plan in plans:
            self.element_lines[plan.name] = plan.section.where
            for index, turn in enumerate(self._repeats(plan, scope) if plan.times or plan.each else (scope,)):
                self._count(plan)
                if plan.when and ((shown := plan.when.get(turn)) is FAILED or not shown):
                    continue
                if (inner := with_names(turn, plan.let)) is not None:
                    elements += self._one(plan, frame, inner, index)
        return tuple(elements)

    def _count(self, plan: ElementPlan) -> None:
        self.made += 1
        if self.made > self._piece_ends:
            message = f"this piece exceeds the limit of {limits.FACE_ELEMENTS:,} elements"
            raise self._problems.fatal(message, plan.section.where)

    def _repeats(self, plan: ElementPlan, scope: Scope) -> Iterator[Scope]:
        if plan.times:
            times = plan.times.get(scope)
            yield from (scope | {"index": index} for index in range(0 if times in (None, FAILED) else times))
            return
        lists = [field.get(scope) for field in plan.each.values()]
        if all(isinstance(values, list) for values in lists):
            for index, values in enumerate(itertools.product(*lists)):
                yield scope | {"index": index} | dict(zip(plan.each, values, strict=True))

    def _one(self, plan: ElementPlan, frame: Frame, scope: Scope, index: int) -> Elements:
        known_problems = self._problems.count
        given = plan.section.values(scope)
        if plan.references:
            check_references(plan, given, self._levels)
        try:
            elements = self._built(plan, given, frame, scope)
        except ValueError as problem:
            if self._problems.count == known_problems:
                row = self._problems.row
                piece = f" on {row.component} '{row.key}'" if row else ""
                self._problems.add_once("bad-value", f"{plan.own_name}{piece}: {problem}", plan.section.where)
            return ()
        if index and "step" in given:
            right, down = given["step"]
            return tuple(_moved(element, index * right, index * down) for element in elements)
        return elements

    def _built(self, plan: ElementPlan, given: dict[str, Any], frame: Frame, scope: Scope) -> Elements:
        """Rows with the same values share an element, unless it has a problem to report for each row."""
        key = () if plan.type.holds_others else (plan, frame, *map(given.get, plan.section.varying))
        if (elements := self._shared.get(key)) is None:
            known_remarks = self._problems.remarks
            given = with_art_found(given, plan.section, self.assets)
            contents = _Contents(self, plan, scope)
            elements = plan.type.build(
                Draft(plan.name, plan.section, given, frame, self._resources, contents)
            )
            if key and self._problems.remarks == known_remarks:
                self._shared[key] = elements
        return elements

    @contextmanager
    def _inside(self, plan: ElementPlan) -> Iterator[None]:
        if self._depth > limits.NESTING:
            message = (
                f"groups are nested more than {limits.NESTING} deep; check whether a layout includes itself"
            )
            raise self._problems.fatal(message, plan.section.where)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def _placed_spaces(self, plan: ElementPlan, name: str | None) -> Elements:
        names = [name] if name else list(self._unplaced)
        if self._depth:
            plan.section.report("type", "spaces cannot be drawn inside a group")
        elif name and name not in self._spaces:
            plan.section.report("name", f"this face has no spaces '{name}'; {suggest(name, self._spaces)}")
        else:
            self._unplaced = {other: None for other in self._unplaced if other not in names}
            return tuple(element for each in names for element in self._spaces[each])
        return ()


class _Contents:
    """What one element holds: see pnp.spec.elements.declaration.Contents."""

    __slots__ = ("_maker", "_plan", "scope")

    def __init__(self, maker: FaceMaker, plan: ElementPlan, scope: Scope) -> None:
        self._maker = maker
        self._plan = plan
        self.scope = scope

    def children(self, frame: Frame, view: tuple[float, ...] | None = None) -> Elements:
        if not self._plan.children:
            return ()
        scope = self._maker._with_this(self.scope, view or frame.area)
        with self._maker._inside(self._plan):
            return self._maker._viewed(self._plan.name, self._plan.children, frame, view, scope)

    def layout(self, name: str, shape: Shape) -> Elements:
        with self._maker._inside(self._plan):
            layout = self._maker.layouts.named(name, self._plan.section.fields["layout"], self.scope)
            return self._maker._on_background(layout, shape, self.scope) if layout else ()

    def spaces(self, name: str | None) -> Elements:
        return self._maker._placed_spaces(self._plan, name)


def _moved(element: Element, right: float, down: float) -> Element:
    return replace(element, area=element.area._replace(x=element.area.x + right, y=element.area.y + down))
