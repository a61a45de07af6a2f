"""One piece written in YAML, and what it prints."""

import textwrap

import numpy as np

import pnp
from pnp.checks.print_faults import check_print
from pnp.draw.painter import Painter
from pnp.model.faces import walk
from tests.support.channels import distance
from tests.support.painting import PER_MM, Print
from tests.support.projects import spec

LONG = "When this enters play, look at the top three cards of your deck and keep one of them in your hand."


class Card(Print):
    """A 60 x 60 mm token with these elements. `keys` are the component's, and `top` the spec's."""

    def __init__(self, folder, elements, keys="", top="", index=0, **printing):
        elements = textwrap.indent(textwrap.dedent(elements).strip("\n"), " " * 8)
        keys = "".join(f"    {line}\n" for line in keys.splitlines())
        body = f"components:\n  c:\n    kind: token\n    size: 60\n{keys}"
        body += f"    front:\n      elements:\n{elements}\n"
        self.game = pnp.load(spec(folder, f"{body}{top}\n"))
        self.pieces = self.game.components["c"].pieces
        self.face = self.pieces[index].faces["front"]
        super().__init__(self.face, **printing)
        self._painter = Painter()
        self.inspection = self._painter.inspect(self.face)

    @property
    def findings(self):
        return [*self.game.findings, *check_print(self.game, self._painter, quick=False)]

    @property
    def codes(self):
        return sorted({finding.code for finding in self.findings})

    @property
    def sizes(self):
        return [text.size for text in self.inspection.texts]

    def boxes(self, name):
        """Where each element of this name ended up, as [x, y, width, height] on the face."""
        found = walk(self.inspection.face.elements)
        return [
            [*matrix.apply(element.area.x, element.area.y), *element.area[2:]]
            for element, matrix, _ in found
            if element.name.endswith(f".{name}")
        ]

    def mask(self, color, within=60):
        return distance(self.pixels, color) <= within

    def reach(self, color, top=0.0, bottom=60.0):
        """The left, top, right and bottom of the pixels of a colour between two heights, in millimetres."""
        rows, columns = np.nonzero(self.mask(color)[round(top * PER_MM) : round(bottom * PER_MM)])
        edges = columns.min(), rows.min() + top * PER_MM, columns.max() + 1, rows.max() + 1 + top * PER_MM
        return [edge / PER_MM - self.bleed for edge in edges]

    def gap_between(self, one, other):
        """The least distance between pixels of two colours, in millimetres."""
        first, second = (np.argwhere(self.mask(color)[::2, ::2]) for color in (one, other))
        down, across = second.T.astype(np.int32, order="C")
        least = min(((down - y) ** 2 + (across - x) ** 2).min() for y, x in first[::3].tolist())
        return np.sqrt(least) * 2 / PER_MM
