"""Words typed in a layout or in the spec, which a translation prints just as the original does."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnp.checks.fault_report import FaultReport
from pnp.draw.inspection import Fault
from pnp.expressions.scope import cells_of
from pnp.model.cell import untranslated
from pnp.model.faces import TextElement, walk
from pnp.model.findings import Finding, GameError, OptionError
from pnp.model.game import Game, Piece
from pnp.spec.loader import load_source
from pnp.spec.translation_checks import plain_text, words_in

_NOT_A_WORD = re.compile(r"..|x{0,3}(ix|iv|v?i{0,3})")  # an abbreviation such as VP, or a Roman numeral


class _Typed(NamedTuple):
    element: TextElement
    words: frozenset[str]
    piece: Piece
    role: str


def check_untranslated_text(game: Game) -> list[Finding]:
    """One warning for each element. Cells have warnings of their own, so their words are left out."""
    variants = tuple(name for name in game.source.variants if name not in game.language_variants)
    try:
        original = load_source(replace(game.source, variants=variants, settings=()))
    except (GameError, OptionError):  # checking the original reports it
        return []
    unchanged = {(typed.element.name, typed.words) for typed in _typed_texts(original)}
    report = FaultReport(game, strict_art=False)
    faults: dict[str, Fault] = {}
    for element, words, piece, role in _typed_texts(game):
        if (element.name, words) in unchanged:
            message = (
                f"'{' '.join(plain_text(element).split())[:40]}' has words that are not translated; "
                "translate them in the variant, or add `ignore: [untranslated-text]` if they are the same in "
                "both languages"
            )
            fault = Fault("warning", "untranslated-text", element.name, message)
            report.add(faults.setdefault(element.name, fault), piece, role)
    return report.findings()


def _typed_texts(game: Game) -> Iterator[_Typed]:
    rows = (cells_of(row).values() for table in game.tables.values() for row in table)
    looked_up = {words for cells in rows for words in _words_of(cells)}
    for piece in (*game.printed_pieces(), *game.figures.values()):
        known = words_in(game.title).union(*_words_of(cells_of(piece.values).values()))
        for role, face in piece.faces.items():
            for element, _, groups in walk(face.elements):
                if isinstance(element, TextElement) and not any(one.stamp for one in (element, *groups)):
                    every = words_in(plain_text(element))
                    words = frozenset(word for word in every - known if not _NOT_A_WORD.fullmatch(word))
                    if words and looked_up.isdisjoint((every, every - known)):
                        yield _Typed(element, words, piece, role)


def _words_of(cells: Iterable[Any]) -> Iterator[frozenset[str]]:
    return (words_in(text) for cell in cells for text in (cell, untranslated(cell)))
