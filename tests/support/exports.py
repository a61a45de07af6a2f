"""Small games exported, and their files read back."""

import csv
import re
import xml.etree.ElementTree as ElementTree
from io import BytesIO
from itertools import pairwise

import numpy as np
from PIL import Image

import pnp
from tests.support.channels import distance
from tests.support.projects import spec

RED, BLUE, GREEN, SAND = (255, 0, 0), (0, 0, 255), (0, 128, 0), (240, 220, 160)
PER_MM = 300 / 25.4

# Turned over like a book's page, the blue corner of the back lies exactly behind the red one of the front.
LANDSCAPE = """
title: Wide
version: "0.3"
components:
  cards:
    kind: card
    size: poker landscape
    key: name
    rows: [{name: Harbour, qty: 2}, {name: Mill, qty: 1}]
    count: "{{ qty }}"
    front:
      background: "#f0dca0"
      elements:
        corner: {type: rect, box: [73.9, 5, 10, 10], fill: "#ff0000"}
        name: {type: text, box: [10, 25, 60, 15], text: "{{ name }} front"}
    back:
      background: "#f0dca0"
      elements:
        corner: {type: rect, box: [5, 5, 10, 10], fill: "#0000ff"}
        name: {type: text, box: [10, 25, 60, 15], text: "{{ name }} back"}
"""

EVERY_KIND = """
title: Everything
version: "1.2"
components:
  cards: {kind: card, size: mini, each: {n: 1..2}, count: 2,
          front: {background: green}, back: {background: navy}}
  coins: {kind: token, shape: circle, size: 0.75in, count: 7, front: {background: gold}}
  leaves: {kind: token, shape: drop, size: [20, 30], count: 5,
           front: {background: green}, back: {background: red}}
  track: {kind: board, size: [10in, 2in], front: {background: tan}}
  wind: {kind: die, size: 16, faces: [0, 1, 1, 2, 2, K]}
  plain: {kind: die, size: 16, count: 2}
  hours: {kind: die, faces: "2..13"}
  stars: {kind: dial, positions: 1..3, count: 2}
  peaks: {kind: pyramid, size: 25}
  pawns: {kind: standee, size: [0.5in, 1.125in], count: 3, front: {background: red}}
  shield: {kind: screen, size: [10in, 3.5in], front: {background: teal}, back: {background: white}}
  cubes: {kind: stock, count: 9, note: Any colour}
"""


def exported(folder, body, to, **options):
    return pnp.export(spec(folder, body), to=to, jobs=1, **options)


def image(written, name):
    return Image.open(BytesIO((written.folder / name).read_bytes()))


def entries(folder):
    with (folder / "order.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def told(written, code):
    return [finding.message for finding in written.findings if finding.code == code]


def centre_of(picture, color, per_mm=PER_MM):
    rows, columns = np.nonzero(distance(picture.convert("RGB"), color) < 70)
    assert len(rows)
    return (columns.mean() + 0.5) / per_mm, (rows.mean() + 0.5) / per_mm


def svg_layers(data):
    """Each layer's lines in millimetres, by the file's own stated size. A closed one ends where it began."""
    root = ElementTree.fromstring(data)
    assert not any("transform" in element.attrib for element in root.iter())
    unit = float(root.get("width").removesuffix("in")) * 25.4 / float(root.get("viewBox").split()[2])
    layers = {}
    for group in root:
        for path in group:
            points = np.array(re.findall(r"[ML](\S+) ([^LZ]+)", path.get("d")), float) * unit
            closed = path.get("d").endswith("Z")
            layers.setdefault(group.get("id"), []).append(
                np.vstack([points, points[:1]]) if closed else points
            )
    return layers


def box_of(line):
    return (*line.min(axis=0), *line.max(axis=0))


def length_of(line):
    return float(np.hypot(*np.diff(line, axis=0).T).sum())


def densely(line, step=0.2):
    return np.vstack([np.linspace(a, b, int(np.hypot(*(b - a)) / step) + 2) for a, b in pairwise(line)])
