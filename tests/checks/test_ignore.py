"""Warnings that are meant can be ignored, and one cause gives one finding."""

import pytest
from PIL import Image

import pnp
from tests.support.projects import game, run, spec, write

PIXELS = "{type: image, file: pixels.png, size: 40, MORE}"
TINY = "{type: text, text: '{{ n }}', font_size: 3}"


@pytest.fixture
def found(here):
    Image.new("RGB", (16, 16), "teal").save(here / "pixels.png")

    def found(elements, component="", more=""):
        keys = f"kind: card, each: {{n: 1..9}}, front: {{elements: {elements}}}, {component}"
        body = f"components: {{c: {{{keys}}}}}"
        return pnp.check(game(here, f"{body}\n{more}")).findings

    return found


def codes(findings):
    return [finding.code for finding in findings]


def test_one_cause_gives_one_finding_that_covers_every_piece(found):
    [finding] = found(f"{{art: {PIXELS.replace('MORE', '')}}}")
    assert (finding.code, finding.piece, finding.other_pieces) == ("low-resolution", "1", tuple("23456789"))
    assert "the same goes for 8 more pieces" in finding.message


def test_one_file_gives_one_finding_wherever_it_is_used(found, here):
    write(here, "broken.svg", "<svg")
    art = "{type: image, file: broken.svg}"
    figure = f"figures: {{f: {{size: 20, front: {{elements: {{a: {art}}}}}}}}}"
    assert codes(found(f"{{a: {art}, b: {art}}}", f"back: {{elements: {{a: {art}}}}}", figure)) == ["bad-art"]


def test_an_element_ignores_only_its_own_warnings_of_that_code(found):
    meant, other = PIXELS.replace("MORE", "ignore: [low-resolution]"), PIXELS.replace("MORE", "")
    assert codes(found(f"{{art: {meant}}}")) == []
    [finding] = found(f"{{art: {meant}, other: {other}}}")
    assert "'other'" in finding.message


def test_a_component_ignores_for_all_its_elements(found):
    both = f"{{art: {PIXELS.replace('MORE', '')}, n: {TINY}}}"
    assert codes(found(both, "ignore: low-resolution")) == ["small-text"]
    assert codes(found(both, "ignore: [low-resolution, small-text]")) == []


@pytest.mark.parametrize("inside", [f"elements: {{n: {TINY}}}", "layout: tiny"])
def test_a_group_ignores_for_what_it_holds(found, inside):
    layouts = f"layouts: {{tiny: {{elements: {{n: {TINY}}}}}}}"
    assert codes(found(f"{{g: {{type: group, box: safe, {inside}}}}}", more=layouts)) == ["small-text"]
    assert (
        codes(found(f"{{g: {{type: group, box: safe, ignore: [small-text], {inside}}}}}", more=layouts)) == []
    )


def test_warnings_from_reading_the_spec_can_be_ignored_too(found):
    assert codes(found("{r: {type: rect}}", "count: 0")) == ["invisible", "empty-component"]
    assert codes(found("{r: {type: rect, ignore: invisible}}", "count: 0, ignore: [empty-component]")) == []


def test_an_ignore_that_does_not_work_says_why(found):
    [misspelt] = found(f"{{art: {PIXELS.replace('MORE', 'ignore: [low-resolutoin]')}}}")
    assert "did you mean 'low-resolution'" in misspelt.message
    overfull = "{t: {type: text, text: Far too long, size: 3, ignore: [text-overflow]}}"
    error = found(overfull)[0]
    assert (error.severity, error.message.endswith("(an error cannot be ignored)")) == ("error", True)


def test_the_terminal_shows_a_warnings_code(here):
    spec(here, "components: {c: {kind: card, count: 0}}")
    assert run("check").stderr.endswith(" [empty-component]\n")
