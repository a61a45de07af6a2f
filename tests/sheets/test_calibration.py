import re

import numpy as np
import pytest

from pnp.model.findings import OptionError
from pnp.model.printing import A4, Paper, PrintOptions
from pnp.sheets.calibration import calibration_pages
from pnp.text.runs import GlyphRun
from tests.support.sheets import A5, LANDSCAPE, pictures, seen_through, texts

PER_MM = 8


def read_against_the_light(options, drift):
    """Prints on a printer whose backs land `drift` off, and reads the number by each covered rung."""
    pages = calibration_pages(options)
    front, back = (picture[..., 0] < 128 for picture in pictures(pages, PER_MM))
    back = np.roll(back, (round(drift[1] * PER_MM), round(drift[0] * PER_MM)), axis=(0, 1))
    through = seen_through(back, options.paper, options.flip)
    numbers = [
        (np.array([run.x, run.y]), float(text))
        for run in pages[0].items
        if isinstance(run, GlyphRun) and re.fullmatch(r"-?[\d.]+", text := "".join(run.glyphs.texts))
    ]
    reading = []
    for dark, lit, order in ((front, through, 1), (front.T, through.T, -1)):
        line = int(np.flatnonzero(lit.sum(axis=0) > 50 * PER_MM).mean())
        # A rung is the longest stroke that lies along the line, or a hair beside it.
        near = dark[:, line - 1 : line + 3].sum(axis=1) * lit[:, line]
        along = np.convolve(near, np.ones(3 * PER_MM), "same")
        middle = np.flatnonzero(along == along.max())
        rung = middle[middle < middle[0] + 4 * PER_MM].mean()
        beside = (np.array([line, rung]) / PER_MM)[::order] + ((2.5, 0.9) if order == 1 else (-1.5, 3.8))
        reading.append(min(numbers, key=lambda number: np.hypot(*(number[0] - beside)))[1])
    return reading


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "drift"), [(A4, (1.5, -2)), (A4, (-5, 5)), (LANDSCAPE, (5, 0.5)), (A5, (-0.875, 3.125))]
)
def test_the_reading_cancels_the_printers_drift(paper, flip, drift):
    reading = read_against_the_light(PrintOptions(paper=paper, flip=flip), drift)
    assert reading == pytest.approx([-drift[0], -drift[1]], abs=0.25)


@pytest.mark.parametrize("given", [(-1.5, 2.0), (1.0, 1.0)])
def test_with_an_offset_given_the_reading_is_still_the_offset_to_use(given):
    assert read_against_the_light(PrintOptions(back_offset=given), (1.5, -2)) == [-1.5, 2]


def test_it_carries_its_instructions():
    front, back = texts(calibration_pages(PrintOptions(flip="short", back_offset=(1, -0.5))))
    assert all(words in front for words in ("short edge", "--back-offset X,Y", "made with 1,-0.5"))
    assert back == ""


def test_paper_too_small_for_the_ladders_is_a_clear_error():
    with pytest.raises(OptionError, match="--paper a5"):
        calibration_pages(PrintOptions(paper=Paper("A6", 105, 148)))
