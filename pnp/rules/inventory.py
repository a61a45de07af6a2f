"""The printed pieces: the part of a Box that never changes, with its look-ups cached."""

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
    return f"'{component}' with {columns_label(columns)}" if columns else f"'{component}'"


def columns_label(columns: Mapping[str, Any]) -> str:
    return " and ".join(f"{column} {value}" for column, value in columns.items())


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
            fix = (
                f"add it, or rename the one that you meant ({hint})"
                if hint.startswith("did you mean")
                else "add it"
            )
            raise BoxError("missing-component", f"the rules use a component '{name}'; {fix}", name)
        return self.components[name]

    def cell(self, piece: Piece, column: str, values: Mapping[str, Any] | None = None) -> Any:
        """A column of a piece, or of one of its faces, as a hashable plain value."""
        values = piece.values if values is None else values
        if column not in values:
            message = f"the rules read '{column}' from {piece.label}, which has none; add that column"
            hint = suggest(column, values)
            message += f" or rename one ({hint})" if hint.startswith("did you mean") else ""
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
        return self.printed(component)[0]

    def printed(self, component: str) -> tuple[Piece, ...]:
        """The designs with a copy in the box. There is at least one."""
        found = self.component(component)
        if pieces := tuple(piece for piece in found.pieces if piece.count):
            return pieces
        if found.pieces:
            keys, fix = ["count"], "give it a count of 1 or more"
        else:
            keys, fix = (
                ["where", "each", "rows", "table"],
                "give it rows, and check that `where` does not leave them all out",
            )
        where = next((found.lines[key] for key in keys if key in found.lines), found.where)
        raise BoxError(
            "missing-piece", f"the rules use '{component}', and the box has none; {fix}", component, where
        )

    def faces(self, component: str, read: tuple[str, ...]) -> tuple[Any, ...]:
        key = ("faces", component, read)
        faces: tuple[Any, ...] | None = self._known.get(key)
        if faces is None:
            faces = self._known[key] = self.faces_of(self.first(component), read)
        return faces

    def faces_of(self, piece: Piece, read: tuple[str, ...]) -> tuple[Any, ...]:
        if isinstance(piece.form, Die | Pyramid):
            return tuple(self._read(piece, read or ("value",), face) for face in piece.form.results)
        if isinstance(piece.form, Dial):
            return tuple(plain(piece.form.positions))
        message = f"the rules read the faces of '{piece.component}', which has none; give it `kind: die`"
        raise BoxError("wrong-kind", message, piece.component, self.components[piece.component].where)

    def spaces(self, component: str, name: str | None) -> Spaces:
        key = ("spaces", component, name)
        spaces: Spaces | None = self._known.get(key)
        if spaces is None:
            spaces = self._known[key] = self.spaces_on(self.first(component), name)
        return spaces

    def marks(self, component: str, name: str | None) -> frozenset[Any]:
        key = ("marks", component, name)
        marks: frozenset[Any] | None = self._known.get(key)
        if marks is None:
            marks = self._known[key] = frozenset(space.value for space in self.spaces(component, name))
        return marks

    def spaces_on(self, piece: Piece, name: str | None) -> Spaces:
        component, sets = piece.component, piece.spaces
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
