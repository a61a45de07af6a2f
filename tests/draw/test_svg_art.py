import base64
import gzip
import io
import sys

import numpy as np
import pytest
from PIL import Image

from pnp.display.drawing import Use
from pnp.draw.painter import Painter
from pnp.model import limits
from pnp.model.colors import Color
from pnp.model.fingerprint import fingerprint
from pnp.spec import assets
from tests.support.formats import Card
from tests.support.painting import BLUE, PAPER, RED, Print, asset, face, image, quarters, saved, svg

FILLED = '<rect width="40" height="40" fill="red"/>'
MASKED = f'<mask id="m"><circle r="9" fill="grey"/></mask><g mask="url(#m)">{FILLED}</g>'
PLAIN = {
    "shapes": '<rect x="2" y="2" width="20" height="10" rx="5" ry="2" fill="teal"/>'
    '<circle cx="30" cy="9" r="6"/>'
    '<ellipse cx="25%" cy="25" rx="8" ry="4" fill="rgb(80%,0%,20%)"/><polygon points="22,20 38,20 30,38"/>',
    "strokes": '<g fill="none" stroke="navy" stroke-width="3"><polyline points="4,4 20,15 36,4" '
    'stroke-linecap="round"/><line x1="2" y1="25" x2="38" y2="25" stroke-dasharray="5 2"/></g>',
    "arcs": '<path fill-rule="evenodd" d="M2 20a18 18 0 1136 0 18 18 0 11-36 0zM12 12h16v16H12z"/>',
    "transforms": '<g transform="translate(20,4) rotate(30)"><rect width="9" height="9" '
    'transform="skewX(20) scale(1.5 2)" stroke="red"/></g>',
    "css": "<style>.a{fill:red} g > .a{fill:blue} #b{fill:green!important}</style>"
    '<rect class="a" width="9" height="40" fill="black"/>'
    '<g><rect class="a" x="12" width="9" height="40"/></g>'
    '<rect id="b" x="24" width="9" height="40" style="fill:black"/>',
    "use": '<defs><circle id="c" r="5" fill="currentColor"/></defs><g color="red"><use xlink:href="#c" x="8" '
    'y="8"/></g><symbol id="s" viewBox="0 0 2 2"><rect width="2" height="1"/></symbol>'
    '<use href="#s" x="10" y="20" width="20" height="20" fill="blue"/>',
    "opacity": '<rect width="30" height="30" opacity=".5"/><rect x="10" y="10" width="30" height="30" '
    'fill="red" fill-opacity=".5"/><rect width="40" height="9" display="none"/>',
    "clip": '<clipPath id="c"><circle cx="20" cy="20" r="12"/></clipPath>'
    f'<g clip-path="url(#c)">{FILLED}</g>',
}


def card(tmp_path, source, **options):
    return face(image(asset(tmp_path, source), **options))


def refusal(tmp_path, source):
    (fault,) = Painter().faults(card(tmp_path, source))
    assert (fault.severity, fault.code) == ("error", "bad-art")
    return fault.message


def embedded(data):
    uri = "data:image/png;base64," + base64.b64encode(data).decode()
    return svg(f'<image width="40" height="40" xlink:href="{uri}"/>')


@pytest.fixture
def no_cairo(monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)


@pytest.mark.cairo
@pytest.mark.parametrize("name", PLAIN)
def test_plain_art_stays_vector_and_matches_another_renderer(tmp_path, name):
    import cairosvg

    result = Print(card(tmp_path, svg(PLAIN[name])))
    assert result.faults == () and b"/Subtype /Image" not in result.pdf
    assert isinstance(result.drawing.items[0], Use)
    png = cairosvg.svg2png(
        svg(PLAIN[name]).encode(), output_width=400, output_height=400, background_color="white"
    )
    difference = np.abs(result.pixels[:400, :400] - np.asarray(Image.open(io.BytesIO(png)).convert("RGB")))
    assert (difference.max(axis=2) > 60).mean() < 0.005


def test_a_packaged_icon_needs_no_cairo_and_is_one_drawing_on_every_face(tmp_path, no_cairo):
    heart = asset(
        tmp_path,
        (assets._packaged_icons() / "solid/heart.svg").read_bytes(),
    )
    faces = [face(image(heart, (5, 5, side, side), tint=Color(*RED))) for side in (10, 30)]
    for ink in ("full", "low"):
        painter = Painter(ink=ink)
        small, moved = (painter.face(face(image(heart, (x, 5, 5, 5)))).items[0] for x in (5, 9))
        assert small.drawing is moved.drawing
    result = Print(faces[1])
    assert result.shows(RED, (20, 20)) and result.shows(PAPER, (7, 33))


@pytest.mark.parametrize(
    "source",
    [
        svg(FILLED, 'width="40" height="40"'),
        svg(FILLED, 'width="100%" height="100%" viewBox="0,0,40,40"'),
        svg(FILLED, ""),
        svg(FILLED.replace("red", "hsl(0, 100%, 50%)")),
        f'<svg viewBox="0 0 40 40">{FILLED}</svg>',
        svg(FILLED).encode("utf-16"),
        gzip.compress(svg(FILLED).encode(), mtime=0),
        '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" ['
        '<!ENTITY ns_ai "urn:editor"><!ENTITY st0 "fill:red;">]>'
        + svg(
            '<switch><foreignObject requiredExtensions="&ns_ai;"><i:ref xlink:href="#x"/></foreignObject>'
            '<g i:extraneous="self"><rect width="40" height="40" style="&st0;"/></g></switch>'
            "<i:pgf>AA</i:pgf>",
            'xmlns:i="&ns_ai;" viewBox="0 0 40 40"',
        ),
    ],
    ids=["sized", "percent", "unsized", "hsl", "no-namespace", "utf-16", "svgz", "illustrator"],
)
def test_files_load_as_editors_save_them(tmp_path, source, no_cairo):
    result = Print(card(tmp_path, source))
    assert result.faults == () and result.shows(RED, (1, 1), (39, 39))


@pytest.mark.parametrize(
    ("paint", "color"),
    [
        ("rgb(80%, 0%, 20%)", (204, 0, 51)),
        ("rgb(300, 0, 0)", RED),
        ("rgba(0, 0, 255)", BLUE),
        ("rgb(0, 0, 255, 0.2)", (204, 204, 255)),
        ("hsl(0, 0%, 50%)", (128, 128, 128)),
        ("hsl(960, 100%, 50%)", BLUE),
    ],
)
def test_colours_in_brackets_are_those_of_a_browser(tmp_path, paint, color, no_cairo):
    result = Print(card(tmp_path, svg(FILLED.replace("red", paint))))
    assert result.faults == () and result.shows(color, (20, 20), within=0)


@pytest.mark.parametrize("paint", ["rgb(80%, 0, 20%)", "hsl(120, 100%)", "lab(50 2 3)"])
def test_a_colour_that_cannot_be_read_is_not_black_in_silence(tmp_path, paint, no_cairo):
    (fault,) = Print(card(tmp_path, svg(FILLED.replace("red", paint)))).faults
    assert paint in fault.message


@pytest.mark.parametrize("dpi", [300, 900])
def test_what_is_not_vector_is_drawn_at_the_resolution_asked_for(tmp_path, no_cairo, dpi):
    (picture,) = Painter(bleed=0, dpi=dpi).face(card(tmp_path, svg(MASKED))).items
    assert dpi <= picture.bitmap.width / (40 / 25.4) < 1.25 * dpi


def test_a_translucent_picture_fades_as_a_whole(tmp_path):
    assert Print(card(tmp_path, svg(FILLED + FILLED), opacity=0.5)).shows((255, 127, 127), (9, 9))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "WEBP"])
def test_an_embedded_image_is_drawn(tmp_path, kind):
    assert Print(card(tmp_path, embedded(saved(quarters(), kind)))).shows(BLUE, (10, 30))


class TestLinkedBitmaps:
    @pytest.fixture
    def project(self, tmp_path):
        (tmp_path / "project" / "art").mkdir(parents=True)
        quarters().save(tmp_path / "outside.png")
        quarters().save(tmp_path / "project" / "my photo.png")
        return tmp_path / "project"

    def linking(self, project, link):
        (project / "art" / "a.svg").write_text(svg(f'<image width="40" height="40" xlink:href="{link}"/>'))
        return Card(project, "elements: {art: {type: image, box: trim, file: art/a.svg}}")

    def test_one_in_the_project_is_drawn_watched_and_counts_for_reprints(self, project):
        before = self.linking(project, "../my%20photo.png")
        assert before.codes == [] and before.pdf.shows(BLUE, (10, 30))
        assert project / "my photo.png" in before.game.files
        quarters().rotate(180).save(project / "my photo.png")
        after = self.linking(project, "../my%20photo.png")
        assert after.pdf.shows(BLUE, (30, 10))
        assert len({fingerprint(each.game.components["cards"].pieces[0]) for each in (before, after)}) == 2
        assert self.linking(project, (project / "my photo.png").as_uri()).pdf.shows(BLUE, (30, 10))

    @pytest.mark.parametrize("link", ["../../outside.png", "{outside}", "file://{outside}", "link.png"])
    def test_one_outside_it_is_refused(self, project, link):
        (project / "art" / "link.png").symlink_to(project.parent / "outside.png")
        (finding,) = self.linking(project, link.format(outside=project.parent / "outside.png")).findings
        assert finding.code == "bad-art" and "inside the project" in finding.message

    @pytest.mark.parametrize(("link", "said"), [("gone.png", "no such file"), ("a.svg", "another SVG")])
    def test_a_link_to_no_bitmap_is_an_error(self, project, link, said):
        (finding,) = self.linking(project, link).findings
        assert finding.code == "bad-art" and said in finding.message


def test_a_tint_leaves_out_an_icons_square_backdrop(tmp_path):
    icon = svg('<path d="M0 0h40v40H0z"/><circle cx="20" cy="20" r="9" fill="#fff"/>')
    result = Print(card(tmp_path, icon, tint=Color(*RED)))
    assert result.shows(RED, (20, 20)) and result.shows(PAPER, (3, 3))


def test_art_that_takes_too_long_to_draw_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0)
    assert "export it as a PNG" in refusal(tmp_path, svg(MASKED))


@pytest.mark.parametrize(
    ("body", "word"),
    [
        ('<text y="20">Hi</text>', "outlines"),
        ("<foreignObject><p>Hi</p></foreignObject>", "HTML"),
        (f'<use href="#gone"/>{FILLED}', "#gone"),
        (FILLED.replace("red", "bleu"), "bleu"),
        ("", "draws nothing"),
    ],
)
def test_nothing_is_lost_in_silence(tmp_path, body, word):
    (fault,) = Painter().faults(card(tmp_path, svg(body)))
    assert fault.severity == "warning" and word in fault.message


@pytest.mark.parametrize(
    "source",
    [
        svg('<image href="other.png" width="9" height="9"/>'),
        svg('<use xlink:href="other.svg#a"/>'),
        svg('<rect fill="url(other.svg#a)"/>'),
        svg(r'<rect style="fill:\75rl( other.svg#a )"/>'),
        svg('<style>@import "other.css";</style>'),
        svg("<style>@font-face{src:url('other.ttf')}</style>"),
        svg('<i:include xmlns:i="http://www.w3.org/2001/XInclude" href="other.svg"/>'),
        '<?xml-stylesheet href="other.css"?>' + svg(FILLED),
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("<text>&e;</text>"),
        embedded(svg('<image href="other.png"/>').encode()),
    ],
    ids=range(10),
)
def test_no_other_file_is_read(tmp_path, source):
    message = refusal(tmp_path, source)
    assert "other." in message and "embed" in message


def chain(template):
    return '<g id="n0"/>' + "".join(template(n, n - 1) for n in range(1, 12))


BOMBS = {
    "entities": ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "entity"),
    "wide-entity": (f'<!DOCTYPE svg [<!ENTITY a "{"a" * 1999}">]>' + svg("&a;" * 20_000), "entity"),
    "use": (svg(chain(lambda n, m: f'<g id="n{n}">' + f'<use href="#n{m}"/>' * 9 + "</g>")), "100,000"),
    "pattern": (
        svg(chain(lambda n, m: f'<pattern id="n{n}" fill="url(#n{m})">{"<rect/>" * 9}</pattern>')),
        "100,000",
    ),
    "cycle": (svg('<g id="a"><use href="#a"/></g>'), "within themselves"),
    "deep": (svg("<g>" * 5000 + "</g>" * 5000), "50 deep"),
    "many": (svg("<g/>" * limits.SVG_ELEMENTS), "100,000"),
    "zipped": (gzip.compress(b" " * (limits.SVG_BYTES + 9), 1, mtime=0), "10 MB"),
    "selector": (svg("<style>a g g g g g g g g{fill:red}</style>"), "too complex"),
    "cut-short": (svg(FILLED)[:-9], "damaged"),
    "html": ("<html/>", "not an SVG"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_hostile_and_broken_files_are_refused(tmp_path, name):
    source, reason = BOMBS[name]
    assert reason in refusal(tmp_path, source)


def test_embedded_and_rendered_pixels_obey_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 100_000)
    assert "embeds an image that is 400 x 400" in refusal(tmp_path, embedded(saved(quarters())))
    assert "place it smaller" in refusal(tmp_path, svg(MASKED))
