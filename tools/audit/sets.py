"""Mistakes in what the box holds: a component emptied, a piece short, a value missing or doubled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pnp.model.cell import as_text
from pnp.model.game import Component, Game, Piece
from tools.audit.mutant import Mutant, by_piece, is_row_of, written

Listing = Callable[[Sequence[Any]], tuple[str, ...]]  # the settings that write a list into the spec


def blank_rules(game: Game) -> Iterator[Mutant]:
    for name, value in game.seatings[game.players].rules.items():
        path = f"rules.{name}"
        yield Mutant("missing", f"{path} left blank", (f"{path}=",), (f"{path}={written(value)}",))


def damaged_sets(component: Component, keys: Mapping[str, Any]) -> Iterator[Mutant]:
    """`keys` are the component's own, as they stand in the spec."""
    name, path = component.name, f"components.{component.name}"

    def counted(changed: Mapping[Piece, int]) -> tuple[str, ...]:
        counts = {piece: str(changed.get(piece, piece.count)) for piece in component.pieces}
        return (f"{path}.count={by_piece(component, counts)}",)

    def kept(test: str) -> tuple[str, ...]:
        return (f"{path}.where=" + written(f"({keys['where']}) and {test}" if "where" in keys else test),)

    yield Mutant("emptied", f"{name} with a count of 0", (f"{path}.count=0",), counted({}))
    yield Mutant("emptied", f"{name} with no rows", kept("false"), kept("true"))
    lists = list(_lists(component, keys))
    for piece in component.pieces:
        if piece.count and component.total > 1:
            yield Mutant("short", piece.label, counted({piece: piece.count - 1}), counted({}))
        if piece.count and len(lists) > 1:  # otherwise the list's own mutants are the same
            yield Mutant("missing", piece.label, kept(f"not ({is_row_of(component, piece)})"), kept("true"))
            yield Mutant("doubled", piece.label, counted({piece: 2 * piece.count}), counted({}))
    for labels, values, listing in lists:
        yield from _damaged_list(name, labels, values, listing)


def _damaged_list(name: str, labels: list[str], values: list[Any], listing: Listing) -> Iterator[Mutant]:
    whole = listing(values)
    for index, (label, value) in enumerate(zip(labels, values, strict=True)):
        before, after = values[:index], values[index + 1 :]
        yield Mutant("missing", f"{name} {label}", listing([*before, *after]), whole)
        yield Mutant("doubled", f"{name} {label}", listing([*before, value, value, *after]), whole)
        if len(values) > 1:  # the total stays right
            what = f"{name} {labels[index - 1]} in place of {label}"
            yield Mutant("doubled", what, listing([*before, values[index - 1], *after]), whole)


def _lists(component: Component, keys: Mapping[str, Any]) -> Iterator[tuple[list[str], list[Any], Listing]]:
    """What the component's rows are made from: each column of `each`, and its `rows` or `table`."""
    path, each = f"components.{component.name}", list(keys.get("each", ()))
    for column in each:
        values = list({as_text(p.values[column]): p.values[column] for p in component.pieces}.values())
        labels = [f"{column} {as_text(value)}" for value in values]
        yield labels, values, _setting(f"{path}.each.{column}")
    if "rows" in keys or "table" in keys:
        listed = (
            {column: cell for column, cell in piece.values.items() if column not in each}
            for piece in component.pieces
        )
        rows = list({written(row): row for row in listed}.values())
        others = {key: value for key, value in keys.items() if key != "table"}

        def in_place_of_table(changed: Sequence[Any]) -> tuple[str, ...]:
            return (f"{path}={written(others | {'rows': changed})}",)

        yield _row_labels(rows), rows, in_place_of_table if "table" in keys else _setting(f"{path}.rows")


def _setting(path: str) -> Listing:
    return lambda values: (f"{path}={written(values)}",)


def _row_labels(rows: list[dict[str, Any]]) -> list[str]:
    """As few of the first cells as tell the rows apart."""
    cells = [[as_text(cell) for cell in row.values()] for row in rows]
    width = next(
        n for n in range(1, len(cells[0]) + 1) if len({tuple(row[:n]) for row in cells}) == len(rows)
    )
    return [f"row {' '.join(row[:width])}" for row in cells]
