"""What a rulebook's template functions share while it runs: its art, its findings and its deferred pictures.

A call that makes a picture only returns a placeholder. The drawing is done once the template has run, so that
heavy art is not counted as the template's own work, and so that the credits include every icon.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from pnp.display.drawing import Drawing, PathItem
from pnp.documents.document import Inline, Picture
from pnp.documents.figures.portraits import Portraits
from pnp.documents.look import Look
from pnp.documents.template.arguments import TemplateMistake
from pnp.documents.template.environment import RulebookEnvironment
from pnp.documents.template.escaping import PLACEHOLDER, Markdown, placeholder
from pnp.documents.template.markdown import Embed, Reader
from pnp.draw.art.library import ArtFiles
from pnp.draw.inspection import ArtError
from pnp.draw.painter import Painter
from pnp.model.colors import Color
from pnp.model.faces import Asset, InlineIcon
from pnp.model.findings import Finding, Where, shown
from pnp.model.game import Game, Piece, Rulebook
from pnp.model.geometry import INCH, Area, rectangle
from pnp.model.words import Words
from pnp.spec.assets import Assets
from pnp.spec.elements.markup import inline_icon
from pnp.spec.languages import hyphenation_dictionary
from pnp.spec.words import english, shipped_words

Made = TypeVar("Made")
_WIDEST = 174.0  # millimetres: from margin to margin on A4
_ICON_SIZE = 7.0  # millimetres, where it does not stand among words
_ART_DPI = 150  # a bitmap is not enlarged past this unless the template asks
_STAND_IN = Picture(
    Drawing(1.0, 1.0, (PathItem(rectangle(Area(0, 0, 1, 1)), Color(200, 200, 200)),)), "", _ICON_SIZE
)


class RulebookContext:
    def __init__(self, game: Game, rulebook: Rulebook, painter: Painter) -> None:
        self.game, self._rulebook, self.painter = game, rulebook, painter
        low_ink = painter.ink == "low"
        self.look = Look(rulebook.accent, rulebook.paper_color, rulebook.font, rulebook.heading_font, low_ink)
        if rulebook.words:
            self.look = replace(self.look, hyphenation=hyphenation_dictionary(rulebook.language) or "")
        self.in_english = rulebook.language.lower().startswith("en")
        self.say = rulebook.words or english()
        # A book whose language is set only by `rulebook.language` gets no facts line and no curly quotes.
        self.knows_language = self.in_english or rulebook.words is not None
        self.findings: list[Finding] = []
        self.mentioned: set[str] = set()
        self.assets = Assets(game.source, game.icon_folders)
        self.jinja = RulebookEnvironment(rulebook, self.assets, self.findings)
        self.portraits = Portraits(painter)
        self.art = cache(self._art)
        self._art_files = ArtFiles()
        self._deferred: list[tuple[Callable[[], Embed], Where]] = []
        self._marks: dict[tuple[InlineIcon, str], Picture | None] = {}
        self._embeds: list[Embed] = []
        self.reader = Reader(
            self._embeds,
            game.shorthand,
            self._mark,
            self._image,
            self._report,
            named_icon=cache(self._named_icon),
            quotes=self.say.entries["quotes"] if self.knows_language else None,
        )

    @cached_property
    def layout_words(self) -> Words:
        """For the cover, boxes and page references, which follow `rulebook.language` too."""
        if self.knows_language:
            return self.say
        if words := shipped_words(self._rulebook.language):
            return words
        message = (
            f"pnp has no words in '{self._rulebook.language}', so the cover's labels, box titles and page "
            "references are in English; set the game's `language`, and translate `pnp list --words`"
        )
        where = self.game.lines.get("rulebook", Where(shown(self._rulebook.template), 1))
        self.findings.append(Finding("warning", "untranslated-words", message, where))
        return self.say

    def defer(self, make: Callable[[], Embed]) -> Markdown:
        self._deferred.append((make, self.jinja.here()))
        return placeholder(len(self._deferred) - 1)

    def run_deferred(self) -> None:
        for make, where in self._deferred:
            self._embeds.append(self.attempt(make, where) or Embed((_STAND_IN,)))

    def attempt(self, action: Callable[[], Made], where: Where) -> Made | None:
        try:
            return action()
        except (TemplateMistake, ValueError) as problem:
            code = problem.code if isinstance(problem, TemplateMistake) else "bad-value"
            self.findings.append(Finding("error", code, str(problem), where))
            return None

    def inspect(self, pieces: Iterable[Piece]) -> None:
        """Checks figures and household parts, which are on no sheet and so get no other check."""
        for piece in pieces:
            component = self.game.components.get(piece.component)
            if component is None or component.kind == "stock" or piece not in component.pieces:
                for fault in (fault for face in piece.faces.values() for fault in self.painter.faults(face)):
                    where = self.game.element_lines.get(fault.element, piece.where)
                    self.findings.append(
                        Finding(fault.severity, fault.code, f"{piece.label}: {fault.message}", where)
                    )

    def icon(self, icon: InlineIcon, alt: str) -> Picture:
        icon = inline_icon(icon, self.look.strong)
        drawing = self.art(icon.art, icon.tint)[0]
        return Picture(drawing, alt, _ICON_SIZE * drawing.width / max(drawing.width, drawing.height))

    def find_art(self, name: str) -> Asset:
        """Beside the template, or else from the game's file or the project's folder."""
        folders = (self._rulebook.template.parent, self.game.source.file.parent, self.game.source.project)
        first = self.assets.file(name, folders[0])
        for folder in folders:
            try:
                if (asset := self.assets.file(name, folder)).digest:
                    return asset
            except ValueError:
                continue  # it is inside the project as seen from the template
        try:
            self.assets.existing(name, folders[0])
        except ValueError as problem:
            raise TemplateMistake(str(problem), "missing-art") from None
        return first

    def _art(self, asset: Asset, tint: Color | None) -> tuple[Drawing, float]:
        """The art, and the width at which it prints unless the template says."""
        try:
            art = self._art_files.open(asset)
        except ArtError as problem:
            raise TemplateMistake(f"'{shown(Path(asset.path))}' {problem}", "bad-art") from None
        width = min(_WIDEST, art.pixels[0] * INCH / _ART_DPI) if art.pixels else _WIDEST * 0.6
        area = Area(0.0, 0.0, _WIDEST, _WIDEST * art.height / art.width)
        icon = InlineIcon(asset, tint)
        for fault in self.painter.icon_faults(icon):
            where = self.jinja.locate(Path(asset.path).stem)
            self.findings += [Finding(fault.severity, fault.code, fault.message, where)]
        return Drawing(area.width, area.height, self.painter.icon(icon, area)), width

    def _mark(self, icon: InlineIcon, mark: str) -> Inline:
        if (icon, mark) not in self._marks:
            self._marks[icon, mark] = self.attempt(lambda: self.icon(icon, mark), self.jinja.locate(mark))
        return self._marks[icon, mark] or _STAND_IN

    def _named_icon(self, name: str) -> Inline | None:
        """Without `markup`, colons are text."""
        mark = f":{name}:"
        try:
            icon = InlineIcon(self.assets.icon(name)) if self._rulebook.markup else None
        except ValueError as problem:
            self.findings.append(Finding("error", "missing-art", str(problem), self.jinja.locate(mark)))
            return None
        if icon is None and self._is_icon(name):
            message = f"{mark} is printed as typed; to make it an icon, add `markup: true` under `rulebook`"
            self.findings.append(Finding("note", "rulebook-icon", message, self.jinja.locate(mark)))
        return self._mark(icon, mark) if icon else None

    def _is_icon(self, name: str) -> bool:
        try:  # with assets of its own, so that the icon does not count as used
            Assets(self.game.source, self.game.icon_folders).icon(name)
        except ValueError:
            return False
        return True

    def _image(self, name: str, alt: str, caption: tuple[Inline, ...]) -> Embed:
        art = self.attempt(lambda: self.art(self.find_art(name), None), self.jinja.locate(name))
        if art is None:
            return Embed((_STAND_IN,))
        return Embed((Picture(art[0], alt, art[1], caption),), placing="block")

    def _report(self, message: str, about: str) -> None:
        found = PLACEHOLDER.search(about)
        deferred = self._deferred[int(found[1]) :] if found else []
        where = deferred[0][1] if deferred else self.jinja.locate(about)
        self.findings.append(Finding("error", "rulebook-markdown", message, where))
