"""Players, spaces and pieces as rows, for whatever is looked up by name in play."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pnp.expressions.evaluator import expression
from pnp.expressions.scope import ComponentView, Row, row_of
from pnp.model.findings import suggest
from pnp.rules.language.layout import OUT, PLAYER, RINGS, Layout, family_of
from pnp.rules.language.runtime.faults import fail, tick
from pnp.rules.language.runtime.values import Designs, same, sized
from pnp.rules.language.state import State
from pnp.rules.language.things import (
    THINGS,
    UNSET,
    Copy,
    Design,
    Face,
    Place,
    Player,
    Space,
    shown,
)

RING_PARTS = ("seats", "rivals", "left", "right")
PLAYER_PARTS = ("seat", "out", *RING_PARTS)


class Live(Mapping[str, Any]):
    """A player, a space or a piece as a row, for the spec's functions and filters."""

    def __init__(self, s: State, thing: Any) -> None:
        self.s, self.thing = s, thing

    def __getitem__(self, name: str) -> Any:
        tick(self.s)
        return _as_row(self.s, _part_of(self.s, self.thing, name))

    def __iter__(self) -> Iterator[str]:
        return iter(parts_of(self.s.layout, self.thing))

    def __len__(self) -> int:
        return len(parts_of(self.s.layout, self.thing))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Live) and same(self.thing, other.thing)

    def __hash__(self) -> int:
        return hash(self.thing)


def parts_of(layout: Layout, thing: Any) -> list[str]:
    """The names that can follow its dot."""
    family = family_of(thing)
    owned = [name for name, owner in layout.families.items() if owner == family]
    if family == PLAYER:
        return [*PLAYER_PARTS, *owned, *layout.roles]
    return [*owned, *(layout.board_of[family].fields if isinstance(thing, Space) else thing.piece.values)]


def _part_of(s: State, thing: Any, name: str) -> Any:
    """Raises KeyError."""
    layout, family = s.layout, family_of(thing)
    if layout.families.get(name) == family:
        index = layout.first[name] + owner_index(s, thing, family, name)
        return s.zones[index][:] if name in layout.play.zones else s.values[index]
    if isinstance(thing, Space):
        return layout.board_of[family].fields[name.replace("-", "_")][thing.i]
    if not isinstance(thing, Player):
        return row_of(thing.piece)[name]
    if name in RING_PARTS:
        return getattr(s.values[RINGS][thing.i], name)
    if name in ("seat", "out"):
        return thing.seat if name == "seat" else s.values[OUT + thing.i]
    if name in layout.roles:
        return layout.roles[name][thing.i]
    if name in s.program.player_values:
        return s.values[s.program.player_values[name] + thing.i]
    function, slots = s.program.terms[name]
    return s.module.names[function](s, s.values, s.zones, 0, thing, *(s.values[slot] for slot in slots))


def _as_row(s: State, value: Any) -> Any:
    if isinstance(value, THINGS):
        return Live(s, value)
    if isinstance(value, Place):
        value = s.zones[value.index]
    if type(value) in (list, tuple, Designs):
        rows = [_as_row(s, item) for item in value]
        return tuple(rows) if type(value) is tuple else rows
    return {key: _as_row(s, item) for key, item in value.items()} if type(value) is dict else value


def _from_row(value: Any) -> Any:
    if isinstance(value, Live):
        return value.thing
    if type(value) in (list, tuple):
        return type(value)(map(_from_row, value))
    return {key: _from_row(item) for key, item in value.items()} if type(value) is dict else value


def evaluate(s: State, template: str, *values: Any) -> Any:
    """The spec's own result for an expression about a0, a1 and so on."""
    tick(s)
    if all(type(value) is int for value in values):
        result = _of_whole_numbers(template, *values)
    else:
        scope = {f"a{n}": _as_row(s, value) for n, value in enumerate(values) if value is not UNSET}
        result = expression(template)(scope)
    if callable(result):
        fail("bad-value", "this is a function; add ( ) after its name")
    return sized(_from_row(result))


@lru_cache(maxsize=256)
def _of_whole_numbers(template: str, *values: int) -> Any:
    """Sums with a column that has blank cells come here too, often and with the same few numbers."""
    return expression(template)({f"a{n}": value for n, value in enumerate(values)})


def part(s: State, value: Any, name: Any) -> Any:
    """`value.name` or `value[name]`."""
    if isinstance(value, Face) and name in value.values:
        return value.values[name]
    if type(value) in (dict, Row) and type(name) in (str, int) and str(name) in value:
        return value[str(name)]
    if not isinstance(value, THINGS):
        return evaluate(s, "{{ a0[a1] }}", value, name)
    try:
        return _part_of(s, value, str(name))
    except KeyError:
        fail("unknown-name", f"{value} has no '{name}'; {suggest(str(name), parts_of(s.layout, value))}")


def item(s: State, values: Any, index: int) -> Any:
    if -len(values) <= index < len(values):
        return values[index]
    if not values:
        fail("bad-value", "this list is empty, so it has no first item or any other; test it first")
    return part(s, values, index)


def space_at(spaces: list[Space], index: int) -> Space:
    """In a list, -1 is the last item. Here, a step back from the start would land on the finish."""
    if not 0 <= index < len(spaces):
        lack = f"'{spaces[0].board}' has no space number {index}; they count from 0 to {len(spaces) - 1}"
        fail("off-track", f"{lack}, so keep the number in that range with min() or max(), or add more spaces")
    return spaces[index]


def count_rows(s: State, source: Any) -> Any:
    """What `count` looks through."""
    return source.copies if isinstance(source, Designs) else rows(s, source)


def rows(s: State, source: Any) -> Any:
    if isinstance(source, Place):
        return s.zones[source.index]
    if not isinstance(source, list | tuple):
        hint = "; name its rows" if isinstance(source, ComponentView) else ""
        fail("wrong-kind", f"this needs a list, and was given {shown(source)}{hint}")
    return source


def only(found: list[Any], wanted: str) -> Any:
    if len(found) != 1:
        advice = ", so to take the first match, write find(...)[0]" * bool(found)
        fail(
            "bad-value",
            f"{len(found) or 'no'} rows match {wanted or 'that'}; lookup needs exactly one{advice}",
        )
    return found[0]


def all_differ(values: list[Any]) -> bool:
    return len(set(values)) == len(values)


def on_board(s: State, start: Any, method: str, argument: Any) -> Any:
    """One of the functions that look across a board."""
    if not isinstance(start, Space):
        fail("wrong-kind", f"{method}() needs a space, and was given {shown(start)}")
    return getattr(s.layout.board_of[family_of(start)], method)(start, argument)


def label_of(owner: Any, labels: dict[Any, int], column: str) -> int:
    """Where the steps in a piece's or a space's cell begin, or 0 if it is blank."""
    label = labels.get(owner.design if type(owner) is Copy else owner) if isinstance(owner, THINGS) else None
    if label is None:
        fail("wrong-kind", f"{shown(owner)} has no '{column}' column to run")
    return label


def owner_index(s: State, thing: Any, family: str, name: str) -> int:
    if family_of(thing) != family:
        fail("wrong-kind", f"{shown(thing)} has no '{name}'")
    if isinstance(thing, Design):
        copies = s.layout.copies_like[thing.n]
        if len(copies) > 1:
            fail("wrong-kind", f"each copy of {thing} has its own '{name}'; take one of them from a zone")
        thing = copies[0]
    index: int = thing.i
    return index
