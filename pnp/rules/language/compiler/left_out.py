"""What the spec has but this game leaves out, such as an expansion's cards. Rules may still mention it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pnp.expressions.scope import cells_of
from pnp.model.cell import untranslated
from pnp.rules.language.compiler.unit import Unit


def rule_words(unit: Unit) -> set[str]:
    words: set[str] = unit.once("rule words", lambda: set(_texts([unit.given["rules"], unit.given["vars"]])))
    return words


def has_piece(unit: Unit, key: str) -> bool:
    pieces = (piece for component in unit.layout.components.values() for piece in component.pieces)
    keys = [*(piece.key for piece in pieces if not piece.count), *_cells(unit)]  # `where` leaves only cells
    return key.casefold() in map(str.casefold, keys)


def has_word(unit: Unit, word: str) -> bool:
    """As a whole cell, or quoted in a cell's steps."""
    cells = _cells(unit)
    return word in cells or any(f'"{word}"' in cell or f"'{word}'" in cell for cell in cells)


def has_step(unit: Unit, words: str, name: str) -> bool:
    """Whether a cell has one of these words, given as a pattern, and later in the same step this name."""
    step = re.compile(rf"\b({words})\s[^;\n]{{0,200}}?\b{re.escape(name)}")
    return any(map(step.search, _cells(unit)))


def _cells(unit: Unit) -> set[str]:
    def find() -> set[str]:
        layout = unit.layout
        tables = [unit.given["tables"], [role.values for role in unit.play.roles.values()]]
        tables += [piece.values for component in layout.components.values() for piece in component.pieces]
        used = [[design.piece.values for design in layout.designs], layout.roles]
        return set(_texts(tables)) - set(_texts(used))

    cells: set[str] = unit.once("left out", find)
    return cells


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield str.__str__(untranslated(value))
    elif isinstance(value, Mapping | list | tuple):
        for item in cells_of(value).values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
