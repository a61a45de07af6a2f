"""What was printed: the part of a Box that never changes, with every look-up remembered."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any

from pnp.model.cell import plain
from pnp.model.findings import Where, suggest
from pnp.model.forms import Dial, Die, Pyramid
from pnp.model.game import Component, Piece
from pnp.model.spaces import Spaces


class BoxError(Exception):
    """The rules asked the box for something that it does not hold."""

    def __init__(self, code: str, message: str, component: str, where: Where | None = None) -> None:
        super().__init__(message)
        self.code, self.component, self.where = code, component, where


def selection(component: str, columns: Mapping[str, Any]) -> str:
    """`stones with element fire`, for messages."""
    wanted = " and ".join(f"{column} {value}" for column, value in columns.items())
    return f"'{component}' with {wanted}" if wanted else f"'{component}'"


def spaces_label(component: str, name: str | None) -> str:
    return f"'{component}'" if name in (None, component) else f"'{name}' on '{component}'"


class Inventory:
    """Numbers every piece, and after them every component, with a slot in a Box's lists."""

    def __init__(self, components: Mapping[str, Component], plentiful: Collection[str] = ()) -> None:
        self.components = components
        self.plentiful = frozenset([plentiful] if isinstance(plentiful, str) else plentiful)
        self.pieces = tuple(piece for component in components.values() for piece in component.pieces)
        self.totals = {name: len(self.pieces) + index for index, name in enumerate(components)}
        self.counts = (*(piece.count for piece in self.pieces), *(c.total for c in components.values()))
        self._known: dict[Hashable, Any] = {}

    def component(self, name: str) -> Component:
        if name not in self.components:
            hint = suggest(name, self.components)
            mend = f"add it, or rename the one that is meant ({hint})" if "mean" in hint else "add it"
            raise BoxError("missing-component", f"the rules use a component '{name}'; {mend}", name)
        return self.components[name]

    def cell(self, piece: Piece, column: str, values: Mapping[str, Any] | None = None) -> Any:
        """A column of a piece, or of one of its faces, as a hashable plain value."""
        values = piece.values if values is None else values
        if column not in values:
            message = f"the rules read '{column}' from {piece.label}, which has none; add that column"
            hint = suggest(column, values)
            message += f" or rename one ({hint})" if "mean" in hint else ""
            raise BoxError("missing-column", message, piece.component, piece.where)
        value = plain(values[column])
        return tuple(value) if isinstance(value, list) else value

    def select(self, component: str, columns: Mapping[str, Any]) -> tuple[int, ...]:
        """The slots of the pieces whose columns have these values."""
        key = (component, *columns.items()) if columns else component
        slots: tuple[int, ...] | None = self._known.get(key)
        if slots is None:
            self.component(component)
            slots = self._known[key] = tuple(
                slot
                for slot, piece in enumerate(self.pieces)
                if piece.component == component
                and all(self.cell(piece, column) == value for column, value in columns.items())
            )
        return slots

    def require(self, component: str, columns: Mapping[str, Any]) -> tuple[int, ...]:
        if slots := self.select(component, columns):
            return slots
        message = f"the rules use {selection(component, columns)}, and the box has none; add it"
        raise BoxError("missing-piece", message, component, self.components[component].where)

    def readings(self, component: str, read: tuple[str, ...], columns: Mapping[str, Any]) -> Any:
        """Each selected slot, with its value in one column or a tuple of several."""
        key = ("readings", component, read, *columns.items())
        if key not in self._known:
            self._known[key] = tuple(
                (slot, self._read(self.pieces[slot], read) if read else self.pieces[slot].key)
                for slot in self.select(component, columns)
            )
        return self._known[key]

    def denominations(self, component: str, columns: Mapping[str, Any]) -> Any:
        """The selected slots and their worths, the largest first."""
        key = ("denominations", component, *columns.items())
        found = self._known.get(key)
        if found is None:
            slots = sorted(self.require(component, columns), key=lambda slot: -self.pieces[slot].worth)
            found = self._known[key] = tuple(slots), tuple(self.pieces[slot].worth for slot in slots)
        return found

    def first(self, component: str) -> Piece:
        found = self.component(component)
        for piece in found.pieces:
            if piece.count:
                return piece
        where = found.lines.get("count", found.where)
        message = f"the rules use '{component}', and the box has none; give it a count of 1 or more"
        raise BoxError("missing-piece", message, component, where)

    def faces(self, component: str, read: tuple[str, ...]) -> tuple[Any, ...]:
        key = ("faces", component, read)
        faces: tuple[Any, ...] | None = self._known.get(key)
        if faces is None:
            piece = self.first(component)
            if isinstance(piece.form, Die | Pyramid):
                faces = tuple(self._read(piece, read or ("value",), face) for face in piece.form.results)
            elif isinstance(piece.form, Dial):
                faces = tuple(plain(piece.form.positions))
            else:
                message = f"the rules read the faces of '{component}', which has none; give it `kind: die`"
                raise BoxError("wrong-kind", message, component, self.components[component].where)
            self._known[key] = faces
        return faces

    def spaces(self, component: str, name: str | None) -> Spaces:
        key = ("spaces", component, name)
        spaces: Spaces | None = self._known.get(key)
        if spaces is None:
            spaces = self._known[key] = self._find_spaces(component, name)
        return spaces

    def marks(self, component: str, name: str | None) -> frozenset[Any]:
        key = ("marks", component, name)
        marks: frozenset[Any] | None = self._known.get(key)
        if marks is None:
            marks = self._known[key] = frozenset(space.value for space in self.spaces(component, name))
        return marks

    def _find_spaces(self, component: str, name: str | None) -> Spaces:
        sets = self.first(component).spaces
        if name is None and len(sets) == 1:
            return next(iter(sets.values()))
        if name is not None and name in sets:
            return sets[name]
        if name is not None:
            message = f"the rules use spaces named '{name}' on '{component}'; add them"
            message += f" or rename a set ({suggest(name, sets)})" if sets else " under `spaces`"
        elif sets:
            message = f"the rules expect one set of spaces on '{component}', which has {', '.join(sets)}"
            message += "; keep one, or name the set in the engine"
        else:
            message = f"the rules use the spaces of '{component}', which has none; add `spaces`"
        found = self.components[component]
        raise BoxError("missing-spaces", message, component, found.lines.get("spaces", found.where))

    def _read(self, piece: Piece, read: tuple[str, ...], values: Mapping[str, Any] | None = None) -> Any:
        cells = tuple(self.cell(piece, column, values) for column in read)
        return cells if len(read) > 1 else cells[0]
