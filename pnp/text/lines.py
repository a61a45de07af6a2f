"""Breaking paragraphs into lines, and turning a line into glyph runs."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnp.model.faces import InlineIcon, TextStyle
from pnp.model.geometry import POINT, Area
from pnp.text.breaks import SOFT_HYPHEN, SPACES, is_wide
from pnp.text.direction import visual_order
from pnp.text.fallback import IGNORABLE, font_stack
from pnp.text.runs import GlyphRun, joined
from pnp.text.shaping import Fragment, IconSlot, Part
from pnp.text.words import Paragraph, Word, count_gaps

SLACK = 0.005  # millimetres by which a line may pass its width, for rounding
SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}
_STRETCHY = (" ", "\xa0")

Icons = tuple[tuple[InlineIcon, Area], ...]


class Rule(Struct, frozen=True):
    """A line or a row of dots that is drawn with a line of text."""

    left: float
    width: float
    rise: float  # above the baseline
    dotted: bool


class Line(Struct, frozen=True, gc=False):
    paragraph: Paragraph
    words: list[Word]
    style: TextStyle
    size: float  # points
    room: float  # the width that it is aligned within
    width: float  # before justification; more than `room` if one word is too wide
    height: float  # down to the top of the next line
    cap_height: float
    ends_paragraph: bool
    left: float = 0.0  # where its room starts
    start: float = 0.0  # the same, from the side on which its paragraph starts
    above: float = 0.0  # extra space, for larger letters, a heading or an obstacle
    below: float = 0.0
    rule: Rule | None = None

    @property
    def text(self) -> str:
        text = "".join(word.text for word in self.words).rstrip(SPACES)
        hyphenated = bool(self.words) and self.words[-1].text.endswith(SOFT_HYPHEN)
        return IGNORABLE.sub("", text) + "-" * hyphenated

    @property
    def missing(self) -> str:
        """The characters that no font has."""
        return "".join(dict.fromkeys("".join(word.missing for word in self.words)))

    @property
    def baseline(self) -> float:
        """Below the line's top. Capitals stand in the middle of the leading."""
        return (self.size * POINT * self.style.leading + self.cap_height) / 2

    def place(self, x: float, top: float) -> tuple[tuple[GlyphRun, ...], Icons]:
        return self.place_on(x, top + self.baseline)

    def groups(self) -> list[list[Fragment] | IconSlot]:
        """Its icons, and the fragments of each of its runs."""
        return _grouped(self._parts()) if self.words else []

    def _parts(self) -> list[Part]:
        parts: list[Part] = []
        for word in self.words[:-1]:
            parts += word.parts
        parts += self.words[-1].last_parts
        return visual_order(parts) if self.paragraph.reordered else parts

    def place_on(self, x: float, baseline: float) -> tuple[tuple[GlyphRun, ...], Icons]:
        if not self.words:
            return (), ()
        parts = self._parts()
        x += self.left
        if self.paragraph.one_font and self.style.align != "justify" and parts:
            fragments: list[Fragment] = parts  # type: ignore[assignment]
            return (self._run(fragments, x + self._indent(), baseline, 0.0, self.style.letter_spacing),), ()
        per_space, per_letter = self._justification(parts) if self.style.align == "justify" else (0.0, 0.0)
        x += 0.0 if per_space or per_letter else self._indent()
        em, spacing = self.size * POINT, self.style.letter_spacing + per_letter
        runs, icons = [], []
        groups = _grouped(parts)
        for group in groups:
            if isinstance(group, IconSlot):
                scale, rise = group.voice.look.scale, group.voice.look.rise
                left = x + (group.ems - scale) * em / 2
                top = baseline - (self.cap_height + em) * scale / 2 - rise * em
                icons.append((group.icon, Area(left, top, em * scale, em * scale)))
                x += group.ems * em + spacing
            else:
                runs.append(run := self._run(group, x, baseline, per_space, spacing))
                if group is not groups[-1]:
                    x += run.advance * run.size * POINT / run.font.units_per_em
        return tuple(runs), tuple(icons)

    def _indent(self) -> float:
        align = self.style.align
        if align in ("start", "justify"):
            align = "right" if self.paragraph.right_to_left else "left"
        return (self.room - self.width) * SHARE_BEFORE[align]

    def _justification(self, parts: list[Part]) -> tuple[float, float]:
        """What to add to each space, or to each character of Chinese and Japanese."""
        spare = self.room - self.width
        if self.ends_paragraph or spare <= 0:
            return 0.0, 0.0
        texts = [text for part in parts if isinstance(part, Fragment) for text in part.glyphs.texts]
        if any(map(is_wide, texts)):
            gaps = count_gaps(parts) - 1
            return 0.0, spare / gaps if gaps > 0 else 0.0
        spaces = sum(text in _STRETCHY for text in texts)
        return spare / spaces if spaces else 0.0, 0.0

    def _run(self, group: list[Fragment], x: float, y: float, per_space: float, spacing: float) -> GlyphRun:
        first, style = group[0], self.style
        size = self.size * first.scale
        words, advance, is_offset, bottom, top = [], 0, False, first.bottom, first.top
        for fragment in group:
            words.append(glyphs := fragment.glyphs)
            advance += fragment.advance
            if glyphs.offsets:
                is_offset = True
            if fragment.bottom < bottom:
                bottom = fragment.bottom
            if fragment.top > top:
                top = fragment.top
        if per_space or spacing:
            units = first.font.units_per_em / (size * POINT)
            advances = tuple(_spread(group, per_space * units, spacing * units))
            words, advance = [replace(joined(words), advances=advances)], sum(advances)
        return GlyphRun(
            first.font,
            size,
            first.voice.color or style.color,
            x,
            y - first.voice.look.rise * self.size * POINT,
            tuple(words),
            advance,
            style.outline,
            style.outline_width if style.outline else 0.0,
            None if is_offset else (bottom, top),
        )


def _grouped(parts: list[Part]) -> list[list[Fragment] | IconSlot]:
    """Icons, and neighbours that can share a run."""
    groups: list[list[Fragment] | IconSlot] = []
    group: list[Fragment] = []
    font = color = look = None
    for part in parts:
        if isinstance(part, IconSlot):
            groups.append(part)
            font = None
        elif (
            part.font is font
            and part.voice.color == color
            and part.scale == group[0].scale
            and part.voice.look == look
        ):
            group.append(part)
        else:
            group, font, color, look = [part], part.font, part.voice.color, part.voice.look
            groups.append(group)
    return groups


def _spread(group: list[Fragment], per_space: float, per_letter: float) -> Iterator[int]:
    """Widened advances. Each one's rounding error is carried to the next, so that errors never add up."""
    owed = 0.0
    for fragment in group:
        glyphs = fragment.glyphs
        for advance, text, gap in zip(glyphs.advances, glyphs.texts, fragment.gaps(), strict=True):
            owed += per_letter * gap + per_space * (text in _STRETCHY)
            paid = round(owed)
            owed -= paid
            yield advance + paid


def cap_height_of(style: TextStyle, size: float) -> float:
    font = font_stack(style.typeface, False, False).primary
    return font.cap_height / font.units_per_em * (size * POINT)


def wrap(paragraphs: Sequence[Paragraph], style: TextStyle, size: float, room: float) -> list[Line]:
    """Lines that all have the same room, as most texts' do. pnp.text.flowing sets the others."""
    em, cap_height = size * POINT, cap_height_of(style, size)
    lines = []
    for number, paragraph in enumerate(paragraphs, 1):
        words, start = paragraph.words, 0
        while True:
            end, width = fill_line(words, start, em, style.letter_spacing, room + SLACK)
            last = end == len(words)
            height = em * style.leading + (style.paragraph_gap if last and number < len(paragraphs) else 0.0)
            lines.append(
                Line(paragraph, words[start:end], style, size, room, width, height, cap_height, last)
            )
            if last:
                break
            start = end
    return lines


def fill_line(words: Sequence[Word], start: int, em: float, spacing: float, room: float) -> tuple[int, float]:
    """Where the line that begins at `start` ends, and its width. It takes at least one word."""
    end, width = start, 0.0
    pen = -spacing  # there is no letter spacing after the last letter
    for at in range(start, len(words)):
        word = words[at]
        reach = pen + word.last_ems * em + word.last_gaps * spacing
        if reach <= room or at == start:
            end, width = at + 1, reach
        pen += word.ems * em + word.gaps * spacing
        if pen > room:  # until then, a word may fit even if the previous one with its hyphen did not
            break
    return end, width if width > 0 else 0.0
