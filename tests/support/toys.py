"""Small games made straight from the model, for tests of the rules stage."""

from textwrap import dedent

from pnp.model.cell import Cell, as_text
from pnp.model.findings import Where
from pnp.model.forms import Die
from pnp.model.game import Component, Game, Piece, Seating, Source
from pnp.model.shapes import Shape
from pnp.model.spaces import Space, Spaces
from pnp.rules.box import Box
from pnp.rules.inventory import Inventory

PREAMBLE = """\
from dataclasses import dataclass
from pnp.rules.engine import CHANCE, Engine
@dataclass(frozen=True)
class Rules:
    turns: int
class Toy(Engine[Rules]):
    '''Each turn a seat passes, or rolls for points.'''
    def set_up(self):
        self.turn, self.rolling, self.points = 0, False, [0] * self.players
    def to_move(self):
        return CHANCE if self.rolling else self.turn % self.players
    def legal_actions(self):
        return self.box.faces("die") if self.rolling else ["pass", "roll"]
    def apply(self, action):
        if self.rolling:
            self.points[self.turn % self.players] += action
            self.rolled(self.turn % self.players, action)
        self.rolling = action == "roll"
        self.turn += not self.rolling
    def rolled(self, seat, face):
        pass
    def is_finished(self):
        return self.turn >= self.rules.turns
    def scores(self):
        return self.points
    def length(self):
        return self.turn
    def heuristic(self, rng):
        return "roll"
class Mine(Toy):
"""
FIRST_LINE = PREAMBLE.count("\n") + 1  # of the body given to `toy`


def line(number):
    return Where("toy.yaml", number)


def cells(value):
    if isinstance(value, dict):
        return {key: cells(item) for key, item in value.items()}
    return [cells(item) for item in value] if isinstance(value, list) else Cell(as_text(value))


def tokens(name, *rows, **keys):
    """Each row is (count, columns); a column `worth` is also the denomination. Rows lie on lines 21 on."""
    pieces = tuple(
        Piece(
            name,
            "-".join(map(str, values.values())) or name,
            cells(values),
            count,
            keys.get("faces", {}),
            line(21 + index if values else 10),
            keys.get("form"),
            keys.get("spaces", {}),
            values.get("worth", 1),
        )
        for index, (count, values) in enumerate(rows)
    )
    return Component(name, "token", name, pieces, line(10), lines={"count": line(11), "faces": line(12)})


def die(*faces, name="die"):
    results = tuple(cells(face if isinstance(face, dict) else {"value": face}) for face in faces)
    return tokens(name, (1, {}), form=Die(results, 18))


def track(values, *, name="track", gap_after=None, shape=None, **keys):
    values, shape = list(values), shape or Shape("rect", 10, 10)
    spaces = []
    for index, value in enumerate(values):
        forward = index + 1 if index not in (len(values) - 1, gap_after) else None
        back = index - 1 if index and index - 1 != gap_after else None
        spaces.append(
            Space(index, str(value), 1, index + 1, 0, 0, shape, (forward, back), cells({"value": value}))
        )
    return tokens(
        name, (1, {}), spaces={"main": Spaces("main", "line", tuple(spaces), where=line(13), **keys)}
    )


def inventory(*components, plentiful=()):
    return Inventory({component.name: component for component in components}, plentiful)


def box_of(*components, plentiful=()):
    return Box(inventory(*components, plentiful=plentiful))


def toy(folder, body="pass", *components, rules=None, counts=(2,), **source):
    """A game whose engine is Toy with `body` added, and whose box holds a d6 and these components."""
    file = folder / "toy.py"
    file.write_text(PREAMBLE + "".join(f"    {text}\n" for text in dedent(body).strip().splitlines()))
    values = cells({"turns": 6} if rules is None else rules)
    return Game(
        "toy",
        "Toy",
        "1",
        Source(source.pop("argument", "toy"), folder / "toy.yaml", folder, folder, **source),
        counts,
        max(counts),
        {count: Seating(count, values, {}) for count in counts},
        {component.name: component for component in (die(1, 2, 3, 4, 5, 6), *components)},
        engine=file,
        lines={"engine": line(2), "rules": line(3), "rules.turns": line(4), "components": line(9)},
    )
