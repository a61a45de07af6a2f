from pnp.model.colors import WHITE
from pnp.model.faces import TextElement, TextStyle
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.elements.markup import spans_of
from pnp.spec.yaml import value_types as v

_PLAIN = TextStyle()
_OUTLINE_WIDTH = 0.3

_KEYS = {
    "text": v.WORDS.key("What it says"),
    "font": v.TEXT.key("A name under `fonts`, a family or a file; by default the game's, which is FiraGO"),
    "font_size": v.FONT_SIZE.key("In points", _PLAIN.size),
    "min_font_size": v.FONT_SIZE.key("Text that does not fit shrinks, down to this size"),
    "color": v.COLOR.key("Of the letters", "black"),
    "bold": v.FLAG.key("`true` or `false`", False),
    "italic": v.FLAG.key("`true` or `false`", False),
    "markup": v.FLAG.key(
        "`true` reads `**bold**`, `*italic*` and `:icon-name:`. A backslash before `*` or `:` prints it",
        False,
    ),
    "align": v.choice("left", "center", "right", "justify", centre="center").key(
        "`left`, `center`, `right` or `justify`. By default left, or right for Hebrew and Arabic"
    ),
    "valign": v.choice("top", "middle", "bottom", center="middle", centre="middle").key(
        "`top`, `middle` or `bottom`", _PLAIN.valign
    ),
    "leading": v.between(0.5, 10).key("Line spacing, as a multiple of the size", _PLAIN.leading),
    "letter_spacing": v.LENGTH.key("Extra space between letters", _PLAIN.letter_spacing),
    "paragraph_gap": v.WIDTH.key("Extra space between paragraphs", _PLAIN.paragraph_gap),
    "outline": v.COLOR.key("A colour behind the letters. With an `outline_width` alone, white"),
    "outline_width": v.WIDTH.key("How much of the outline shows", _OUTLINE_WIDTH),
}


def _style(draft: Draft) -> TextStyle:
    outlined = "outline" in draft.given or "outline_width" in draft.given
    style = TextStyle(
        typeface=draft.resources.fonts.typeface(draft.section, "font", draft["font"]),
        size=draft["font_size"],
        min_size=draft["min_font_size"],
        color=draft["color"],
        align=draft["align"] or _PLAIN.align,
        valign=draft["valign"],
        leading=draft["leading"],
        letter_spacing=draft["letter_spacing"],
        paragraph_gap=draft["paragraph_gap"],
        outline=draft["outline"] or (WHITE if outlined else None),
        outline_width=draft["outline_width"] if outlined else 0.0,
    )
    if style.min_size and style.min_size > style.size:
        raise ValueError(f"its min_font_size, {style.min_size:g}, is above its font_size, {style.size:g}")
    return style


def _build(draft: Draft) -> Elements:
    if not draft.need("text") or not len(text := draft["text"].rstrip("\n")):
        return ()
    style = _style(draft)
    try:
        spans = spans_of(
            text,
            draft.resources.shorthand,
            bold=draft["bold"],
            italic=draft["italic"],
            color=style.color,
            icons=draft.resources.assets.icon if draft["markup"] else None,
        )
    except ValueError as problem:
        draft.section.report("text", problem)
        return ()
    return (TextElement(spans=spans, style=style, **draft.placed(draft.place())),)


ELEMENT = ElementType("Text, which wraps and can shrink to fit its box", _KEYS, _build)
