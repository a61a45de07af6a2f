"""What the elements that print text have in common: the text's style, and the reading of its markup."""

from typing import Any

from msgspec.structs import replace

from pnp.model.colors import BLACK, Color
from pnp.model.faces import InlineIcon, Span, TextStyle
from pnp.model.findings import suggest
from pnp.model.paint import plain_color
from pnp.spec.elements.declaration import Draft
from pnp.spec.elements.markup import spans_of
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.paint_values import PAINT

_PLAIN = TextStyle()


def _markup(value: Any) -> bool | str:
    if v.text(value).strip().lower() == "rich":
        return "rich"
    try:
        return v.flag(value)
    except ValueError:
        raise ValueError(f"'{v.text(value)[:40]}' should be true, false or rich") from None


ALIGN = v.choice("left", "center", "right", "justify", centre="center")
FONT_KEYS: Keys = {
    "font": v.TEXT.key(
        "A name listed under `fonts`, a font family or a font file. By default the game's font, which is "
        "FiraGO unless you set another"
    ),
    "font_size": v.FONT_SIZE.key("The size of the text, in points", _PLAIN.size),
    "min_font_size": v.FONT_SIZE.key("Text that does not fit shrinks, down to this size"),
    "color": PAINT.key(
        "The colour, [gradient or pattern](../guides/add-gradients-and-shadows.md) of the letters", "black"
    ),
    "bold": v.FLAG.key("`true` prints it in bold", False),
    "italic": v.FLAG.key("`true` prints it in italics", False),
    "markup": v.ValueType(_markup, v.FLAG.schema).key(
        "`true` reads `**bold**`, `*italic*` and `:icon-name:`. `rich` also reads tags, headings and lists",
        False,
    ),
    "leading": v.between(0.5, 10).key("Line spacing, as a multiple of the size", _PLAIN.leading),
    "hyphenate": v.FLAG.key("`true` breaks long words between syllables, for more even lines", False),
    "break_words": v.FLAG.key("`true` breaks a word that is wider than the box", False),
    "language": v.TEXT.key(
        "The language for `hyphenate` and `break_words`, as a code such as `de` or `pt-BR`; by default the "
        "game's, or English"
    ),
}


def text_style(draft: Draft) -> TextStyle:
    """From FONT_KEYS."""
    style = TextStyle(
        typeface=draft.resources.fonts.typeface(draft.section, "font", draft["font"]),
        size=draft["font_size"],
        min_size=draft["min_font_size"],
        color=plain_color(draft["color"], BLACK),
        paint=None if isinstance(draft["color"], Color) else draft["color"],
        leading=draft["leading"],
        hyphenate=draft["hyphenate"],
        break_words=draft["break_words"],
        language=_dictionary(draft) if draft["hyphenate"] or draft["break_words"] else "",
    )
    if style.min_size and style.min_size > style.size:
        raise ValueError(
            f"its min_font_size, {style.min_size:g}, is above its font_size, {style.size:g}; lower it"
        )
    return style


def _dictionary(draft: Draft) -> str:
    """Without one, `break_words` breaks between any two letters."""
    from pyphen import LANGUAGES, language_fallback

    language = draft["language"] or draft.contents.scope["game"].get("language") or "en"
    if found := language_fallback("en_US" if language.lower() == "en" else language):
        return str(found)
    if draft["hyphenate"]:
        advice = suggest(language, [name for name in LANGUAGES if "_" not in name])
        key = "language" if draft["language"] else "hyphenate"
        draft.section.report(key, f"'{language[:40]}' has no hyphenation dictionary; {advice}")
    return ""


def styled_spans(
    draft: Draft, key: str, text: str, style: TextStyle, *, bold: bool = False
) -> tuple[tuple[Span | InlineIcon, ...], TextStyle] | None:
    """The text of a key, read as `markup` says, and the style with its paragraphs. None after a problem."""
    resources, doubts = draft.resources, list[str]()

    def read(words: str, tags: Any = None) -> tuple[Span | InlineIcon, ...]:
        return spans_of(
            words,
            resources.shorthand,
            bold=bold or draft["bold"],
            italic=draft["italic"],
            color=style.color,
            icons=resources.assets.icon if draft["markup"] else None,
            tags=tags,
            doubts=doubts,
        )

    try:
        if draft["markup"] == "rich":
            from pnp.spec.elements.rich_text import Tags, read_rich_text

            tags = Tags(style.size, lambda name: resources.fonts.typeface(draft.section, key, name))
            spans, paragraphs = read_rich_text(text, tags, read)
            style = replace(style, paragraphs=paragraphs)
        else:
            spans = read(text)
    except ValueError as problem:
        draft.section.report(key, problem)
        return None
    for words in doubts:
        message = f"'{words[:60]}' prints in italics, without its stars; to print a star, write \\* instead"
        draft.warn(key, "doubtful-stars", message)
    return spans, style
