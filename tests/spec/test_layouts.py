import pytest

from pnp.model.colors import BLACK, parse_color
from pnp.model.faces import InlineIcon, Span
from pnp.model.findings import GameError
from pnp.spec.loader import load_game
from tests.support.projects import errors, front, game, leaves, spec, texts, write


def card(elements, more=""):
    return f"components: {{c: {{kind: card, front: {{elements: {{{elements}}}}}}}}}\n{more}"


def element(tmp_path, keys, more=""):
    [made] = front(game(tmp_path, card(f"e: {{{keys}}}", more))).elements
    return made


def test_the_contracts_defaults(tmp_path):
    text = element(tmp_path, "type: text, text: A")
    assert text.area == pytest.approx((3.175, 3.175, 57.15, 82.55))
    style = text.style
    assert (style.typeface.family, style.size, style.color, style.leading) == ("FiraGO", 10, BLACK, 1.2)
    assert (style.min_size, style.valign) == (None, "top")
    token = front(game(tmp_path, card("e: {type: rect, stroke: red}").replace("card", "token")))
    assert (token.elements[0].area, token.elements[0].fill) == ((1.5, 1.5, 17, 17), None)


@pytest.mark.parametrize(
    ("place", "area"),
    [
        ("box: [1cm, 1in, 72pt, 5mm]", (10, 25.4, 25.4, 5)),
        ("box: bleed", (-3.175, -3.175, 69.85, 95.25)),
        ("box: trim", (0, 0, 63.5, 88.9)),
        ("box: [10%, 0, 100% - 10, 50% + 1]", (6.35, 0, 53.5, 45.45)),
        ("at: [10, 20], size: [4, 6]", (8, 17, 4, 6)),
        ("size: 10", (26.75, 39.45, 10, 10)),
        ('box: [0, 0, "{{ this.width / 2 }}", 1]', (0, 0, 31.75, 1)),
    ],
)
def test_places(tmp_path, place, area):
    assert element(tmp_path, f"type: rect, fill: red, {place}").area == pytest.approx(area)


def test_a_font_size_is_in_points_by_default(tmp_path):
    assert element(tmp_path, "type: text, text: A, font_size: 1in").style.size == pytest.approx(72)


def test_extends_overrides_keys_and_keeps_the_order(tmp_path):
    face = front(
        game(
            tmp_path,
            """
            components: {c: {kind: card, front: rare}}
            layouts:
              plain:
                background: ivory
                let: {word: plain, loud: "{{ word | upper }}"}
                elements:
                  frame: {type: rect, stroke: black, stroke_width: 2, at: [9, 9], size: 4}
                  gone: {type: text, text: gone}
                  name: {type: text, text: "{{ loud }}"}
              rare:
                extends: plain
                let: {word: rare}
                elements:
                  extra: {type: text, text: extra}
                  gone: {when: false}
                  frame: {stroke: gold, box: [1, 2, 3, 4]}
            """,
        )
    )
    frame = face.elements[0]
    assert (frame.stroke, frame.stroke_width, frame.area) == (parse_color("gold"), 2, (1, 2, 3, 4))
    assert (texts(face), face.background) == (["RARE", "extra"], parse_color("ivory"))


def test_a_row_chooses_its_layout_and_its_back(tmp_path):
    loaded = game(
        tmp_path,
        """
        components:
          c: {kind: card, rows: [{a: red, b: blue}, {a: blue}], front: "{{ a }}", back: "{{ b }}"}
        layouts: {red: {background: red}, blue: {background: blue}}
        """,
    )
    faces = [{role: f.background.hex for role, f in p.faces.items()} for p in loaded.components["c"].pieces]
    assert faces == [{"front": "#ff0000", "back": "#0000ff"}, {"front": "#0000ff"}]


def test_names_are_looked_up_nearest_first(tmp_path):
    def layouts(file, *names):
        body = ", ".join(f"{name}: {{elements: {{e: {{type: text, text: {file}}}}}}}" for name in names)
        spec(tmp_path, f"layouts: {{{body}}}", f"layouts/{file}.yaml")

    layouts("game", "a", "b")
    layouts("shared", "a", "b", "c", "plain-corner")
    layouts("other", "c", "d")
    spec(tmp_path, "components: {c: {kind: card}}", "components/other.yaml")
    body = """
        components: {c: {kind: card, each: {n: [%s]}, front: "{{ n }}"}}
        layouts: {a: {elements: {e: {type: text, text: inline}}}}
        """
    loaded = load_game(spec(tmp_path, body % "a, b, c, plain-corner", "components/game.yaml"))
    assert [texts(front(loaded, index=n)) for n in range(4)] == [["inline"], ["game"], ["shared"], ["shared"]]
    with pytest.raises(GameError, match="unknown layout 'd'"):
        load_game(spec(tmp_path, body % "d", "components/game.yaml"))
    layouts("twin", "c")
    with pytest.raises(GameError, match="also at"):
        load_game(spec(tmp_path, body % "c", "components/game.yaml"))


def test_a_literal_path_is_relative_to_its_file_and_an_expression_to_the_game(tmp_path):
    elements = "{a: {type: image, file: a.png}, b: {type: image, file: \"{{ 'a.png' }}\"}}"
    spec(tmp_path, f"layouts: {{art: {{elements: {elements}}}}}", "layouts/shared.yaml")
    face = front(
        load_game(spec(tmp_path, "components: {c: {kind: card, front: art}}", "components/game.yaml"))
    )
    assert [e.art.path for e in face.elements] == [
        str(tmp_path / f / "a.png") for f in ("layouts", "components")
    ]


def test_art_is_found_whatever_its_case_slashes_or_extension(tmp_path):
    art = write(tmp_path, "Art/Épée.PNG", "bytes")
    assert element(tmp_path, "type: image, file: 'art\\épée'").art.path == str(art)


def test_repeat_step_and_when(tmp_path):
    keys = (
        'e: {type: text, text: "{{ index }}", box: [0, 0, 5, 5], repeat: 4, step: [6, 1], when: index != 1}'
    )
    face = front(game(tmp_path, card(keys)))
    assert (texts(face), [e.area[:2] for e in face.elements]) == (["0", "2", "3"], [(0, 0), (12, 2), (18, 3)])


def test_a_view_scales_a_layout_into_its_place(tmp_path):
    more = "layouts: {dot: {view: [10, 10], elements: {d: {type: circle, box: [0, 0, 5, 5], fill: red}}}}"
    [inner] = element(tmp_path, "type: group, layout: dot, box: [0, 0, 40, 20]", more).elements
    assert (inner.area, inner.scale, next(leaves([inner])).area) == ((10, 0, 20, 20), 2, (0, 0, 5, 5))


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a **b** *c* ***d***", ["a ", "B:b", " ", "I:c", " ", "BI:d"]),
        ("**a *b* c**", ["B:a ", "BI:b", "B: c"]),
        ("2*3*4, 2 * 3, note*, \\*kept\\*, 1:30:00", ["2*3*4, 2 * 3, note*, *kept*, 1:30:00"]),
        ("pay 2:fire::leaf:.", ["pay 2", "@", "@", "."]),
        ("ATK%n🔥\ufe0f", ["B:Attack", "\n", "@"]),
    ],
)
def test_markup_and_shorthand(tmp_path, text, spans):
    more = 'shorthand: {"%n": "\\n", "🔥": {icon: fire}, ATK: {text: Attack, bold: true}}'
    made = element(tmp_path, f"type: text, markup: true, color: red, text: '{text}'", more).spans
    styles = [
        f"{'B' * s.bold}{'I' * s.italic}:{s.text}".removeprefix(":") if isinstance(s, Span) else "@"
        for s in made
    ]
    assert styles == spans
    assert all(span.tint == parse_color("red") for span in made if isinstance(span, InlineIcon))


def test_markup_is_opt_in(tmp_path):
    assert element(tmp_path, "type: text, text: '**a** :fire:'").spans == (Span("**a** :fire:"),)


def test_own_icons_come_first_and_keep_their_colours(tmp_path):
    own = write(tmp_path, "icons/fire.svg", "<svg/>")
    icon = element(tmp_path, "type: icon, icon: fire")
    assert (icon.art.path, icon.tint, icon.art.credit) == (str(own), None, "")
    assert "Font Awesome" in element(tmp_path, "type: icon, icon: leaf").art.credit


def test_named_fonts(tmp_path):
    write(tmp_path, "f/Title.otf", "font")
    more = "fonts: {default: Ubuntu, title: {file: f/Title.otf, axes: {wght: 650}, fallback: default}}"
    assert element(tmp_path, "type: text, text: A", more).style.typeface.family == "Ubuntu"
    title = element(tmp_path, "type: text, text: A, font: title", more).style.typeface
    assert (title.axes, title.fallback[0].family, bool(title.regular.digest)) == (
        (("wght", 650),),
        "Ubuntu",
        True,
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("type: txet", "'text'"),
        ("type: text, text: A, colour: red", "'color'"),
        ("type: text", "needs `text`"),
        ("type: text, text: [A]", "quotes"),
        ("type: text, text: A, font: none.ttf", "no file"),
        ("type: text, text: ':fier:', markup: true", "no icon"),
        ("type: text, text: A, font_size: 8, min_font_size: 9", "above"),
        ("type: rect, fill: ff0000", '"#ff0000"'),
        ("type: rect, fill: red, box: [1, 2, 3]", "[x, y, width, height]"),
        ("type: rect, fill: red, box: [1, 2, -3, 4]", "negative"),
        ("type: rect, fill: red, box: [1, 2, 3px, 4]", "not a length"),
        ("type: path, fill: red, d: M 1", "path data"),
        ("type: line, from: [0, 0]", "`to`"),
        ("type: group, layout: numberd-space", "'numbered-space'"),
    ],
)
def test_a_mistake_in_an_element_is_reported_once(tmp_path, keys, words):
    [(_, message)] = errors(tmp_path, card(f"e: {{{keys}}}"))
    assert words in message


def test_layouts_that_extend_each_other_are_an_error(tmp_path):
    body = "components: {c: {kind: card, front: a}}\nlayouts: {a: {extends: b}, b: {extends: a}}"
    assert {"cycle" in message for _, message in errors(tmp_path, body)} == {True}


def test_a_shape_with_no_paint_is_a_warning(tmp_path):
    assert [finding.code for finding in game(tmp_path, card("e: {type: rect}")).findings] == ["invisible"]
