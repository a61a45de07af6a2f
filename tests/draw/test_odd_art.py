"""Odd values, in a layout or in an SVG, give a picture or a finding and never a traceback."""

import random
import re

from pnp.draw.art.svg import resvg
from pnp.draw.painter import Painter
from pnp.model.findings import GameError
from pnp.render.face_pages import face_page
from pnp.render.pdf.writer import pdf_bytes
from tests.draw.svg_constructs import LOST, PIXELS, VECTOR
from tests.support.formats import Card
from tests.support.painting import asset, face, image, quarters, saved, svg

ODD_VALUES = [
    "",
    "0",
    "-1",
    "1e9",
    "1e-9",
    "50%",
    "none",
    "inherit",
    "url(#g)",
    "url(#c)",
    "0 0",
    "(",
    "scale(0)",
]
ELEMENTS = [
    "type: rect, box: [5, 5, 0, 0], fill: PAINT, stroke: PAINT",
    "type: line, from: [0, 20], to: [40, 20], stroke: PAINT, dash: [0, 1], round: true",
    "type: circle, box: [90, 90, 5, 5], fill: PAINT",
    "type: text, text: ' ', color: PAINT",
    "type: text, text: Up :fire: here, markup: true, along: top, color: PAINT, outline: red",
    "type: stack, fill: PAINT, elements: {a: {type: text, text: Hi, color: PAINT, opacity: 0.5}}",
    "type: group, mirror: true, clip: hex, elements: {a: {type: rect, fill: PAINT, blend: screen}}",
    "type: table, rows: [[a, b]], color: PAINT",
    "type: image, file: a.png, crop: [0.5, 0, 3, 50%], pixelated: true, zoom: 0.01",
    "type: qr, text: a, size: 0",
]
PAINTS = [
    '"linear-gradient(transparent, transparent)"',
    '"repeating-linear-gradient(red 5%, blue 5%)"',
    '"repeating-radial-gradient(0mm 0mm, red, blue 0.001mm)"',
    '"radial-gradient(closest-side at 0 0, red -50%, #00f8 -10%)"',
    '"linear-gradient(red 0, blue 0, cmyk(0, 0, 0, 50) 100%, lime 100%)"',
    "{pattern: a.png, size: 1999, rotate: 10}",
]
EFFECTS = [
    "shadow: [true, {blur: 0}, {blur: 0.001, spread: 3}]",
    "glow: {blur: 50, opacity: 0}, mask: star",
    'mask: "linear-gradient(transparent, transparent)", shadow: true, blend: multiply',
    "mask: a.png, low_ink: keep, rotate: 45",
]


def test_odd_paints_and_effects(tmp_path):
    quarters(8, 8).save(tmp_path / "a.png")
    chooser, drawn = random.Random(1), 0
    for element in ELEMENTS * 3:
        keys = f"{element.replace('PAINT', chooser.choice(PAINTS))}, {chooser.choice(EFFECTS)}"
        try:
            card = Card(tmp_path, f"elements: {{it: {{{keys}}}}}", ink=chooser.choice(["full", "low"]))
        except GameError:
            continue
        assert card.pdf_file and card.svg_file and isinstance(card.findings, list)
        drawn += 1
    assert drawn > 2 * len(ELEMENTS)


def test_odd_svg_attributes(tmp_path, monkeypatch):
    monkeypatch.setattr(resvg, "_run", lambda *_: saved(quarters(4, 4)))
    chooser, outcomes = random.Random(1), set()
    for body in [*(VECTOR | PIXELS | LOST).values()] * 3:
        source = svg(body)
        start, end = chooser.choice(list(re.finditer(r'(?<==")(?!http)[^"]*', source))).span()
        odd = face(image(asset(tmp_path, source[:start] + chooser.choice(ODD_VALUES) + source[end:])))
        painter = Painter()
        assert pdf_bytes([face_page(painter.face(odd))], title="")
        outcomes.add(tuple(fault.code for fault in painter.faults(odd))[:1])
    assert outcomes == {(), ("svg-loss",), ("bad-art",)}


def test_a_pattern_of_too_many_pictures_is_refused(tmp_path):
    quarters(4000, 2).save(tmp_path / "thin.png")
    (finding,) = Card(tmp_path, "background: {pattern: thin.png, size: 1}").findings
    assert (finding.severity, finding.code) == ("error", "bad-art") and "larger `size`" in finding.message
