"""Pointing at elements in the large view, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.previews import edit, previewed
from tests.support.projects import spec

pytestmark = pytest.mark.browser
SPEC = """
components:
  cards:
    kind: card
    size: [60, 80]
    front:
      elements:
        paper: {type: rect, box: trim, fill: ivory}
        <b>disc: {type: circle, box: [10, 10, 20, 20], fill: red}
        body:
          type: stack
          box: [5, 40, 50, 30]
          elements:
            first: {type: text, text: One}
            second: {type: rect, height: 6, fill: teal}
        frame: {type: rect, stroke: navy}
"""


def point(page, x, y, bleed=0.0):
    """The picture is as tall as the stage allows, less its padding."""
    box = page.locator("#viewer-picture").bounding_box()
    scale = (box["height"] - 64) / (80 + 2 * bleed)
    page.mouse.move(box["x"] + box["width"] / 2 + (x - 30) * scale, box["y"] + 32 + (y + bleed) * scale)
    return page.locator("#viewer-pointer")


def test_pointing_names_the_element_its_box_and_its_line(browser, tmp_path):
    file = spec(tmp_path, SPEC)
    with previewed(browser, file) as page:
        page.click(".piece .face")
        expect(point(page, 20, 20)).to_have_text(
            re.compile(r"x 20\.0, y 20\.0 mm<b>discbox: \[10, 10, 20, 20\].*game\.yaml:9$")
        )
        drawn = page.locator("#viewer-outline polygon").bounding_box()
        assert drawn["width"] == pytest.approx(drawn["height"], abs=1) and drawn["width"] > 100
        expect(point(page, 30, 47)).to_contain_text("body › secondbox: [0, 4.23, 50, 6]")
        expect(point(page, 3.2, 30)).to_contain_text("frame")
        expect(point(page, 1, 30)).to_contain_text("paper")
        expect(point(page, -10, 30)).to_be_hidden()
        page.keyboard.press("l")
        expect(page.locator("#viewer-picture")).to_have_attribute("src", re.compile("lines"))
        expect(point(page, 20, 20, bleed=3.175)).to_contain_text("x 20.0, y 20.0 mm<b>disc")
        edit(file, "components:", "# A comment\ncomponents:")
        expect(page.locator("#viewer-pointer")).to_contain_text("game.yaml:10")
