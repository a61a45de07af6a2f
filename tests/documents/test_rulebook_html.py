"""The web page."""

import io

import pytest
from PIL import Image

from pnp.model.colors import parse_color
from pnp.render.html.writer import html_bytes
from tests.support.rulebooks import PURPLE, RED, Web, composed

TEMPLATE = f"""# Rules

[safe](https://example.org) [inner](#set-up) [bad](javascript:alert(1)) {"long" * 60}

{{{{ parts() }}}}

## Set-up

![map](map.png)

{{{{ image("map.png", width=30) }}}} {{{{ piece("coins", 1, scale=3) }}}} {{{{ piece("coins", 1) }}}}

{{{{ position("market", width=170) }}}}

## Set-up

{"|Heading" * 14}|
{"|---" * 14}|
{"|1" * 14}|
"""


@pytest.fixture
def document(tmp_path):
    Image.new("RGB", (600, 200), PURPLE).save(tmp_path / "map.png")
    document = composed(tmp_path, TEMPLATE, title="</title><script>")
    assert document.findings == ()
    return document


def test_the_page_holds_all_that_it_needs_and_runs_nothing(document):
    web = Web(document)
    ids = [attributes["id"] for _, attributes in web.all if "id" in attributes]
    assert len(ids) == len(set(ids))
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in web.all}
    addresses = {value for _, own in web.all for name, value in own.items() if name.endswith(("href", "src"))}
    outward = {own for own in addresses if not own.startswith("data:image/") and own[1:] not in ids}
    assert outward == {"https://example.org"}
    assert web.source.count("data:image/") == 1 and "data:font/" in web.source
    assert "bad (javascript:alert(1))" in web.text


def test_the_same_template_gives_the_same_bytes(tmp_path, document):
    assert html_bytes(document) == html_bytes(composed(tmp_path, TEMPLATE, title=document.title))


@pytest.mark.browser
def test_it_fits_a_phone_and_shows_its_pictures(tmp_path, document, browser):
    (file := tmp_path / "rulebook.html").write_bytes(html_bytes(document))
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.goto(file.as_uri())
        shot = Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")
        width = page.evaluate("document.documentElement.scrollWidth")
        fonts = page.evaluate("[...document.fonts].map(font => font.status)")
    assert width == 360
    assert "loaded" in fonts and "error" not in fonts
    counts = {color: count for count, color in shot.getcolors(10**6)}
    assert counts[parse_color(PURPLE)[:3]] > 30_000 and counts[parse_color(RED)[:3]] > 15_000
