"""A mutant is a deliberate mistake in a spec, written as the --set options that make it."""

import json
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pnp.model.cell import as_text
from pnp.model.game import Component, Piece

Kind = Literal["emptied", "short", "missing", "doubled", "shortened", "face", "cut"]


class Mutant(NamedTuple):
    kind: Kind
    what: str
    settings: tuple[str, ...]
    control: tuple[str, ...]  # the same edit without the mistake, which must change nothing

    @property
    def name(self) -> str:
        return f"{self.kind}: {self.what}"

    def command(self, game: str) -> str:
        return shlex.join(["pnp", "check", game, *(word for one in self.settings for word in ("--set", one))])


def written(value: Any) -> str:
    """The value as text that both YAML and Jinja can read."""
    return json.dumps(_typed(value), ensure_ascii=False)


def _typed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_typed(item) for item in value]
    text = as_text(value)
    return int(text) if text.removeprefix("-").isdecimal() and str(int(text)) == text else text


def entries(values: Sequence[Mapping[str, Any]]) -> list[Any]:
    """A die's faces or a track's spaces, as a spec lists them."""
    return [dict(entry) if len(entry) > 1 else entry["value"] for entry in values]


def is_row_of(component: Component, piece: Piece) -> str:
    """An expression that is true of this piece alone."""
    others = [other for other in component.pieces if other is not piece]
    tests = []
    for column, value in piece.values.items():
        alike = [other for other in others if other.values[column] == value]
        if len(alike) < len(others):
            tests.append(f"row[{written(column)}] == {written(value)}")
            others = alike
    return " and ".join(tests) or "true"


def by_piece(component: Component, expressions: Mapping[Piece, str]) -> str:
    """One expression that gives each piece its own."""
    usual = Counter(expressions.values()).most_common(1)[0][0]
    cases = (
        f"({expression}) if {is_row_of(component, piece)} else "
        for piece, expression in expressions.items()
        if expression != usual
    )
    return "{{ " + "".join(cases) + usual + " }}"


def targets(component: Component) -> list[tuple[str, tuple[Piece, ...]]]:
    """The pieces that a mistake in a shared key can affect: all, or (like a wrong cell) only the last."""
    pieces = component.pieces
    return [(component.name, pieces), *([(pieces[-1].label, pieces[-1:])] if len(pieces) > 1 else [])]
