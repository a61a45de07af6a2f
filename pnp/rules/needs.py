"""What an engine asks of the box before play. Each need that is not met becomes a finding."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any

from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where, plural
from pnp.model.game import Piece
from pnp.model.spaces import Spaces, SpacesKind
from pnp.rules.inventory import BoxError, Inventory, selection, spaces_label
from pnp.rules.values import Range, rule_line

Allowed = type | Range | Collection[Any]  # int, Range(1, 6) or ("red", "blue")

_TYPES = {int: "a whole number", float: "a number", str: "a word", bool: "true or false"}
_LISTED = 8


class Needs:
    """A `purpose` names who needs it, and is followed by "needs": "four-player set-up"."""

    def __init__(self, inventory: Inventory, lines: Mapping[str, Where]) -> None:
        self._inventory = inventory
        self._lines = lines
        self._findings: list[Finding] = []
        self._named: set[str] = set()

    def at_least(self, component: str, count: int, purpose: str, /, **columns: Any) -> None:
        with self._about(component):
            self._count(component, Range(count), purpose, columns)

    def exactly(self, component: str, count: int, purpose: str, /, **columns: Any) -> None:
        with self._about(component):
            self._count(component, Range(count, count), purpose, columns)

    def full_set(self, component: str, copies: int, purpose: str, /, **columns: Iterable[Any]) -> None:
        """Exactly `copies` of every combination of these values. Pieces with other values may stay."""
        with self._about(component):
            if copies:
                self._inventory.first(component)  # an empty component is one fault, not one a piece
            for values in product(*columns.values()):
                self._count(
                    component, Range(copies, copies), purpose, dict(zip(columns, values, strict=True))
                )

    def pieces(self, component: str, /, **columns: Allowed) -> tuple[Piece, ...]:
        """At least one piece, and these columns readable on each. Returns the pieces, or none if not."""
        with self._about(component):
            self._inventory.first(component)
            pieces = tuple(piece for piece in self._inventory.components[component].pieces if piece.count)
            readable = [
                self._readable(piece.label, column, self._inventory.cell(piece, column), allowed, piece)
                for piece in pieces
                for column, allowed in columns.items()
            ]
            return pieces if all(readable) else ()
        return ()

    def die(
        self,
        component: str,
        /,
        *,
        sides: int | None = None,
        faces: Iterable[Any] | None = None,
        **columns: Allowed,
    ) -> tuple[Any, ...]:
        """A die, pyramid or dial: so many `sides`, or just these `faces`, with readable columns on each.

        Returns the faces' values, or none if it will not do.
        """
        with self._about(component):
            before, printed = len(self._findings), self._inventory.faces(component, ())
            where = self._line(component, "faces", "positions", "sides")
            if sides is not None and len(printed) != sides:
                message = f"'{component}' has {plural(len(printed), 'face')}, but the rules need {sides}"
                self._report("bad-die", f"{message}; change its faces", component, where)
            if faces is not None and Counter(wanted := list(faces)) != Counter(printed):
                message = (
                    f"'{component}' shows {_listed(printed, 20)}, but the rules need {_listed(wanted, 20)}"
                )
                self._report("bad-die", f"{message}; change its faces", component, where)
            piece = self._inventory.first(component)
            for column, allowed in columns.items():
                for number, value in enumerate(self._inventory.faces(component, (column,)), 1):
                    self._readable(f"face {number} of '{component}'", column, value, allowed, piece, where)
            return printed if len(self._findings) == before else ()
        return ()

    def track(self, component: str, values: Iterable[Any], purpose: str, name: str | None = None, /) -> None:
        """Spaces marked with these values, each once and in this order. The track may run on beyond them."""
        with self._about(component):
            spaces = self._inventory.spaces(component, name)
            printed, wanted = [space.value for space in spaces], list(values)
            counts, label = Counter(printed), spaces_label(component, name)
            places = [printed.index(value) for value in wanted if counts[value]]
            if missing := [value for value in wanted if not counts[value]]:
                span = f"{as_text(wanted[0])} to {as_text(wanted[-1])}"
                message = f"{label} has no space {_listed(missing)}, but {purpose} needs {span}; add to it"
                self._report("short-track", message, component, spaces.where)
            elif doubled := [value for value in wanted if counts[value] > 1]:
                message = f"{label} shows {_listed(doubled)} more than once; mark one space with each value"
                self._report("bad-track", message, component, spaces.where)
            elif places and places != list(range(places[0], places[0] + len(places))):
                message = f"{label} is out of order; {purpose} needs {_listed(wanted)}, one after another"
                self._report("bad-track", message, component, spaces.where)

    def board(
        self,
        component: str,
        name: str | None = None,
        /,
        *,
        kind: SpacesKind | None = None,
        spaces: int | None = None,
        regions: Mapping[str, int | None] | None = None,
    ) -> Spaces | None:
        """Spaces that all connect: of this kind, so many, and so many in each region (None: any).

        Returns them, or None if they will not do.
        """
        with self._about(component):
            found = self._inventory.spaces(component, name)
            label = spaces_label(component, name)
            faults = [f"{label} {fault}" for fault in _board_faults(found, kind, spaces, regions or {})]
            for fault in faults:
                self._report("bad-board", fault, component, found.where)
            return None if faults else found
        return None

    def fail(self, about: str | Piece | Spaces, message: str, /) -> None:
        """Any other fault, at the line of a component, of "rules.NAME", of a piece or of a set of spaces."""
        if isinstance(about, Piece):
            self._report("unmet-need", message, about.component, about.where, about.key)
        elif isinstance(about, Spaces):
            self._report("unmet-need", message, None, about.where)
        elif about.startswith("rules."):
            self._report("refused-rule", message, None, rule_line(self._lines, about))
        else:
            with self._about(about):
                self._report("unmet-need", message, about, self._line(about))

    @contextmanager
    def _about(self, component: str) -> Iterator[None]:
        self._named.add(component)
        try:
            yield
        except BoxError as fault:
            self._report(fault.code, str(fault), component, fault.where)

    def _line(self, component: str, *keys: str) -> Where:
        found = self._inventory.component(component)
        return next((found.lines[key] for key in keys if key in found.lines), found.where)

    def _report(
        self, code: str, message: str, component: str | None, where: Where | None, piece: str | None = None
    ) -> None:
        where = where or self._lines.get("components")
        self._findings.append(Finding("error", code, message, where, component=component, piece=piece))

    def _count(self, component: str, bounds: Range, purpose: str, columns: Mapping[str, Any]) -> None:
        pieces = [self._inventory.pieces[slot] for slot in self._inventory.select(component, columns)]
        have, need = sum(piece.count for piece in pieces), int(bounds.least or 0)
        if have in bounds:
            return
        where = self._line(component, *(["count"] if pieces else []), "each", "rows", "table")
        if columns and pieces and pieces[-1].where != self._line(component):
            where = pieces[-1].where
        code, mend = (
            ("too-few", f"add {need - have}") if have < need else ("too-many", f"remove {have - need}")
        )
        exactly = "exactly " if have > need else ""
        message = f"the box has {have or 'none'} of {selection(component, columns)}, but {purpose} needs"
        self._report(code, f"{message} {exactly}{need}; {mend}", component, where)

    def _readable(
        self, label: str, column: str, value: Any, allowed: Allowed, piece: Piece, where: Where | None = None
    ) -> bool:
        if isinstance(allowed, type):
            fits = type(value) is allowed or (allowed is float and type(value) is int)
            wanted = _TYPES.get(allowed, allowed.__name__)
        elif isinstance(allowed, Range):
            fits, wanted = type(value) is int and value in allowed, f"a whole number that is {allowed}"
        else:
            options = sorted(allowed, key=as_text) if isinstance(allowed, set | frozenset) else list(allowed)
            fits, wanted = value in options, "one of " + _listed(options, 20)
        if not fits:
            message = (
                f"{label} has {column} {_listed([value])}, which the rules cannot read; make it {wanted}"
            )
            self._report("unreadable-value", message, piece.component, where or piece.where, piece.key)
        return fits


def results(needs: Needs) -> tuple[list[Finding], frozenset[str]]:
    """What was not met, and the components that were asked about."""
    return list(dict.fromkeys(needs._findings)), frozenset(needs._named)


def _listed(values: Sequence[Any], most: int = _LISTED) -> str:
    words = [as_text(value) or "blank" for value in values]
    return ", ".join(words if len(words) <= most else [*words[: most - 2], "...", words[-1]])


def _board_faults(
    found: Spaces, kind: SpacesKind | None, spaces: int | None, regions: Mapping[str, int | None]
) -> Iterator[str]:
    if kind and found.kind != kind:
        yield f"has {found.kind} spaces, but the rules move on {kind} spaces; change their kind"
    if not found.spaces or (spaces is not None and len(found) != spaces):
        yield f"has {plural(len(found), 'space')}, but the rules need {spaces or 'some'}; change its spaces"
    for region, count in regions.items():
        have = len(found.region(region))
        if (have == 0) if count is None else (have != count):
            needed = "at least 1" if count is None else count
            yield f"has {plural(have, 'space')} in region '{region}', but the rules need {needed}; change it"
    reached = [0] if found.spaces else []
    seen = set(reached)
    for index in reached:
        fresh = [other for other in found[index].neighbours if other not in seen]
        seen.update(fresh)
        reached += fresh
    if cut_off := [space.label for space in found if space.index not in seen]:
        yield f"is not in one piece: no way leads from {found[0].label} to {_listed(cut_off)}; join them up"
