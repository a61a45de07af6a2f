"""A spec's `fonts` and `shorthand`, as typefaces and spans."""

import unicodedata
from collections import abc
from pathlib import Path

from pnp.expressions.arithmetic import number
from pnp.expressions.scope import Scope
from pnp.model.faces import DEFAULT_TYPEFACE, Asset, InlineIcon, Span, Typeface
from pnp.spec.assets import Assets
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section, mapping_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Node, in_full

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


class Fonts:
    def __init__(self, node: Node | None, scope: Scope, assets: Assets, problems: Problems) -> None:
        self._assets = assets
        self._named: dict[str, Typeface] = {}
        for name, item in mapping_of(node, "`fonts`", problems).items.items():
            section = Section(in_full(item, "family"), keys.FONT, "a font", problems)
            if section.need("family", "file"):
                self._named[name] = self._defined(section, scope)

    def typeface(self, section: Section, key: str, name: str | None) -> Typeface:
        """A name under `fonts`, a file or a family. With none, the game's default."""
        if name is None:
            return self._named.get("default", DEFAULT_TYPEFACE)
        if name in self._named:
            return self._named[name]
        if not name.lower().endswith(_FONT_SUFFIXES):
            return Typeface(name)
        return Typeface(Path(name).stem, self._file(section, key, name))

    def _file(self, section: Section, key: str, name: str | None) -> Asset | None:
        try:
            return (
                self._assets.asset(self._assets.existing(name, section.fields[key].folder)) if name else None
            )
        except ValueError as problem:
            section.report(key, problem)
            return None

    def _defined(self, section: Section, scope: Scope) -> Typeface:
        given = section.values(scope)
        key = "file" if "file" in given else "family"
        base = self.typeface(section, key, given.get(key))
        axes = given.get("axes") or {}
        try:
            if not isinstance(axes, abc.Mapping) or any(len(tag) != 4 or not tag.isascii() for tag in axes):
                raise ValueError("this should look like {wght: 650}, with a four-letter tag for each axis")
            settings = tuple((tag, float(number(value))) for tag, value in sorted(axes.items()))
        except ValueError as problem:
            section.report("axes", problem)
            settings = ()
        bold, italic, both = (self._file(section, k, given.get(k)) for k in ("bold", "italic", "bold_italic"))
        return Typeface(
            family=base.family,
            regular=self._file(section, key, given[key]) if key == "file" else base.regular,
            bold=bold or base.bold,
            italic=italic or base.italic,
            bold_italic=both or base.bold_italic,
            index=given.get("index", base.index),
            axes=settings or base.axes,
            fallback=tuple(self.typeface(section, "fallback", name) for name in given.get("fallback", ())),
        )


def read_shorthand(
    node: Node | None, scope: Scope, fonts: Fonts, assets: Assets, problems: Problems
) -> dict[str, Span | InlineIcon]:
    shorthand: dict[str, Span | InlineIcon] = {}
    marks = mapping_of(node, "`shorthand`", problems)
    for written, item in marks.items.items():
        section = Section(in_full(item, "text"), keys.SHORTHAND, "a shorthand", problems)
        given = section.values(scope)
        if not (mark := unicodedata.normalize("NFC", written).rstrip("\ufe0f")):
            problems.add(
                "bad-value",
                "a shorthand needs the characters that you will type for it",
                marks.line_of(written),
            )
        elif "icon" in given:
            try:
                shorthand[mark] = InlineIcon(assets.icon(given["icon"]), given.get("color"))
            except ValueError as problem:
                section.report("icon", problem)
        elif section.need("text", "icon"):
            typeface = fonts.typeface(section, "font", given["font"]) if "font" in given else None
            bold, italic = given.get("bold", False), given.get("italic", False)
            shorthand[mark] = Span(given.get("text", ""), bold, italic, given.get("color"), typeface)
    return shorthand
