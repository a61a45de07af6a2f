"""What an engine asks of the box before play. Each need that is not met becomes a finding."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any

from msgspec.structs import replace

from pnp.model.cell import as_text
from pnp.model.findings import Finding, Where, plural
from pnp.model.game import Piece
from pnp.model.spaces import Spaces, SpacesKind
from pnp.rules.inventory import BoxError, Inventory, columns_label, selection, spaces_label
from pnp.rules.values import Range, rule_line

Allowed = type | Range | Collection[Any]  # int, Range(1, 6) or ("red", "blue")

_TYPES = {int: "a whole number", float: "a number", str: "a word", bool: "true or false"}
_VALUES_LISTED = 8
_OTHER_CASES_LISTED = 3


class Needs:
    """A `purpose`, such as "four-player set-up", completes the message "... needs 4".

    Problems with one cause are reported as one finding, which lists them.
    """

    def __init__(self, inventory: Inventory, lines: Mapping[str, Where]) -> None:
        self._inventory = inventory
        self._lines = lines
        self._findings: dict[Hashable, tuple[Finding, list[str]]] = {}  # by cause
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
            for values in product(*columns.values()):
                self._count(
                    component, Range(copies, copies), purpose, dict(zip(columns, values, strict=True))
                )

    def pieces(self, component: str, /, **columns: Allowed) -> tuple[Piece, ...]:
        """At least one piece, and these columns readable on each. Returns the pieces, or () if not."""
        with self._about(component):
            pieces = self._inventory.printed(component)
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

        Every design of the component must pass. Returns the first's values, or () if one fails.
        """
        with self._about(component):
            wanted = None if faces is None else list(faces)
            if all(
                self._die_is_usable(die, sides, wanted, columns) for die in self._inventory.printed(component)
            ):
                return self._inventory.faces(component, ())
        return ()

    def track(self, component: str, values: Iterable[Any], purpose: str, name: str | None = None, /) -> None:
        """Spaces marked with these values, each once and in this order. The track may run on beyond them."""
        with self._about(component):
            wanted = list(values)
            for label, spaces in self._sets(component, name):
                for code, fault in _track_faults(spaces, wanted, purpose):
                    self._report(
                        code, f"{label} {fault}", component, spaces.where, cause=(component, spaces.name)
                    )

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

        Returns them, or None if they fail.
        """
        with self._about(component):
            for label, found in self._sets(component, name):
                for fault in _board_faults(found, kind, spaces, regions or {}):
                    cause = (component, found.name)
                    self._report("bad-board", f"{label} {fault}", component, found.where, cause=cause)
                    return None
            return self._inventory.spaces(component, name)
        return None

    def fail(self, about: str | Piece | Spaces, message: str, /) -> None:
        """Any other fault, at the line of a component, of "rules.NAME", of a piece or of a set of spaces."""
        if isinstance(about, Piece):
            self._report("unmet-need", message, about.component, about.where, piece=about.key)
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
        self,
        code: str,
        message: str,
        component: str | None,
        where: Where | None,
        *,
        piece: str | None = None,
        cause: Hashable = None,
        case: str = "",
    ) -> None:
        where = where or self._lines.get("components")
        finding = Finding("error", code, message, where, component=component, piece=piece)
        found = self._inventory.components.get(component or "")
        if component and not (found and found.total):
            cause, case = component, ""  # any other need of this component will fail too
        self._findings.setdefault(cause or finding, (finding, []))[1].append(case)

    def _sets(self, component: str, name: str | None) -> Iterator[tuple[str, Spaces]]:
        """The spaces on every design, since play reads the first design's and assumes that the rest match."""
        first, *others = self._inventory.printed(component)
        yield spaces_label(component, name), self._inventory.spaces_on(first, name)
        for piece in others:
            spaces = self._inventory.spaces_on(piece, name)
            yield f"'{spaces.name}' on {piece.label}", spaces

    def _count(self, component: str, bounds: Range, purpose: str, columns: Mapping[str, Any]) -> None:
        if columns and bounds.least:
            self._inventory.first(component)  # so that an empty component is reported once
        pieces = [self._inventory.pieces[slot] for slot in self._inventory.select(component, columns)]
        have, need = sum(piece.count for piece in pieces), int(bounds.least or 0)
        if have in bounds:
            return
        where = self._line(component, *(["count"] if pieces else []), "each", "rows", "table")
        if columns and len({piece.where for piece in self._inventory.components[component].pieces}) > 1:
            where = pieces[-1].where if pieces else where
        code, fix = (
            ("too-few", f"add {need - have}") if have < need else ("too-many", f"remove {have - need}")
        )
        exactly = "exactly " if have > need else ""
        lack = f"the box has {have or 'none'} of {selection(component, columns)}"
        message = f"{lack}, but {purpose} needs {exactly}{need}; {fix}"
        cause, case = (component, have, need), columns_label(columns)
        self._report(code, message, component, where, cause=cause, case=case)

    def _die_is_usable(
        self, die: Piece, sides: int | None, faces: list[Any] | None, columns: Mapping[str, Allowed]
    ) -> bool:
        component, printed = die.component, self._inventory.faces_of(die, ())
        label = f"'{component}'" if die is self._inventory.first(component) else die.label
        where = self._line(component, "faces", "positions", "sides")
        if faces is not None and Counter(faces) != Counter(printed):
            fault = f"shows {_listed(printed, 20)}, but the rules need {_listed(faces, 20)}"
        elif sides is not None and len(printed) != sides:
            fault = f"has {plural(len(printed), 'face')}, but the rules need {sides}"
        else:
            readable = [
                self._readable(f"face {number} of {label}", column, value, allowed, die, where)
                for column, allowed in columns.items()
                for number, value in enumerate(self._inventory.faces_of(die, (column,)), 1)
            ]
            return all(readable)
        self._report("bad-die", f"{label} {fault}; change its faces", component, where)
        return False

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
            where = where or piece.where
            cause, case = (piece.component, column, where), label.partition(" of ")[0]
            self._report(
                "unreadable-value", message, piece.component, where, piece=piece.key, cause=cause, case=case
            )
        return fits


def results(needs: Needs) -> tuple[list[Finding], frozenset[str]]:
    """What was not met, and the components that were asked about."""
    findings = []
    for finding, cases in needs._findings.values():
        others = list(dict.fromkeys(case for case in cases if case and case != cases[0]))
        more = f" and {len(others) - _OTHER_CASES_LISTED} more" * (len(others) > _OTHER_CASES_LISTED)
        likewise = f" (the same goes for: {'; '.join(others[:_OTHER_CASES_LISTED])}{more})" * bool(others)
        findings.append(replace(finding, message=finding.message + likewise))
    return findings, frozenset(needs._named)


def _listed(values: Sequence[Any], most: int = _VALUES_LISTED) -> str:
    words = [as_text(value) or "blank" for value in values]
    return ", ".join(words if len(words) <= most else [*words[: most - 2], "...", words[-1]])


def _track_faults(track: Spaces, wanted: list[Any], purpose: str) -> Iterator[tuple[str, str]]:
    printed = [space.value for space in track]
    counts = Counter(printed)
    places = [printed.index(value) for value in wanted if counts[value]]
    missing = [value for value in wanted if not counts[value]]
    doubled = [value for value in wanted if counts[value] > 1]
    if missing:
        span = " to ".join(map(as_text, dict.fromkeys((wanted[0], wanted[-1]))))
        fix = f"it shows {_listed(doubled)} twice, so correct that" if doubled else "add what is missing"
        yield "short-track", f"has no space {_listed(missing)}, but {purpose} needs {span}; {fix}"
    elif doubled:
        yield "bad-track", f"shows {_listed(doubled)} more than once; mark one space with each value"
    elif places and places != list(range(places[0], places[0] + len(places))):
        yield "bad-track", f"is out of order; {purpose} needs {_listed(wanted)}, one after another"


def _board_faults(
    found: Spaces, kind: SpacesKind | None, spaces: int | None, regions: Mapping[str, int | None]
) -> Iterator[str]:
    """The likeliest cause first, since only the first is reported."""
    if kind and found.kind != kind:
        yield f"has {found.kind} spaces, but the rules move on {kind} spaces; change their kind"
    reached = [0] if found.spaces else []
    seen = set(reached)
    for index in reached:
        fresh = [other for other in found[index].neighbours if other not in seen]
        seen.update(fresh)
        reached += fresh
    if cut_off := [space.label for space in found if space.index not in seen]:
        yield f"is not connected: there is no route from {found[0].label} to {_listed(cut_off)}; join them up"
    if not found.spaces or (spaces is not None and len(found) != spaces):
        yield f"has {plural(len(found), 'space')}, but the rules need {spaces or 'some'}; change its spaces"
    for region, count in regions.items():
        have = len(found.region(region))
        if (have == 0) if count is None else (have != count):
            needed = "at least 1" if count is None else count
            yield f"has {plural(have, 'space')} in region '{region}', but the rules need {needed}; change it"
