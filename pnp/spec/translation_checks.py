"""Warns of translations that are missing, or that no longer say what their originals do."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from pnp.expressions.scope import column_name, row_of
from pnp.model.cell import ErrorCell, as_text, untranslated
from pnp.model.faces import Element, Span, TextElement, walk
from pnp.model.findings import Finding
from pnp.model.game import Piece
from pnp.spec.languages import Languages, by_plain_name, is_blank, is_in_a_language
from pnp.spec.yaml.origins import CurrentRow
from pnp.spec.yaml.problems import Problems

_WORD = re.compile(r"[^\W\d_]{2,}")
_ICON = re.compile(r":[a-zA-Z][\w/-]*:|\{[^{}\s]+\}")
_MARKUP = re.compile(rf"{_ICON.pattern}|<[^<>]*>")
_NUMBER = re.compile(r"\d{1,9}")
_SAMPLE = 200  # rows of a table, each of which is compared with every printed text
_PHRASE = 3  # words: a shorter cell may be a file's name or a code, and match the printed words by chance


def warn_of_cells(languages: Languages, current: CurrentRow, problems: Problems) -> None:
    row = current.row
    for name, key in languages.translations(row).items():
        original, translation = untranslated(row.cells[name]), row.cells[key]
        if is_blank(translation) and words_in(original):
            code = "missing-translation"
            message = f"the translation is missing, so '{as_text(original)[:40]}' is used; fill it in"
        elif difference := _difference(as_text(original), as_text(translation)):
            code, message = "stale-translation", f"{difference}; check that it is up to date"
        else:
            continue
        header = next((header for header, own in row.headers.items() if own == key), key)
        problems.add_for_cell(Finding("warning", code, message), current, header)


def _difference(original: str, translation: str) -> str:
    """Only a number or an icon that has another in its place: either may fairly be written as a word."""
    for marks in (_numbers, _icons) if words_in(original) else ():
        old, new = marks(original), marks(translation)
        if old - new and new - old:
            return f"the translation has {min(new - old)} where the original has {min(old - new)}"
    return ""


def _numbers(text: str) -> set[str]:
    return {str(int(digits)) for digits in _NUMBER.findall(re.sub(r"(?<=\d)[.,'’\s](?=\d{3}\b)", "", text))}


def _icons(text: str) -> set[str]:
    return set(_ICON.findall(text))


def left_behind(
    old: Mapping[str, str], new: Mapping[str, str], original: str, languages: Collection[str]
) -> Iterator[str]:
    """A sentence for each translation whose original differs between two versions of a row, by header."""
    headers = {column_name(header): header for header in new if header in old}
    originals = {name: name for name in headers} | by_plain_name(original, headers)
    for language in languages:
        for name, key in by_plain_name(language, headers).items():
            source, translation = headers[originals.get(name, key)], headers[key]
            was_edited = old[source].casefold().split() != new[source].casefold().split()
            if was_edited and new[translation] and old[translation] == new[translation]:
                yield f"'{source}' has changed, but '{translation}' has not"


class PrintedWords:
    """The words on the pieces of a translation, which show the columns that are printed untranslated."""

    def __init__(self, languages: Languages, problems: Problems) -> None:
        self._languages = languages
        self._problems = problems
        self._texts: set[frozenset[str]] = set()

    def check_pieces(self, pieces: Sequence[Piece]) -> None:
        if not self._languages.is_translation:
            return
        rows = []
        for piece in (piece for piece in pieces if piece.count and piece.copy <= 1):
            texts = {text for face in piece.faces.values() for text in _texts(face.elements)}
            self._texts |= texts
            row = CurrentRow(piece.component, piece.key, row_of(piece), piece.where)
            rows.append((row, [frozenset[str]().union(*texts)]))
        self._check(rows)

    def check_table(self, rows: Iterable[CurrentRow]) -> None:
        """Call it after the pieces, which print its cells by looking them up."""
        self._check([(row, self._texts) for row in islice(rows, _SAMPLE)])

    def _check(self, rows: Sequence[tuple[CurrentRow, Collection[frozenset[str]]]]) -> None:
        if not rows or rows[0][0].component in self._languages.swapped:
            return
        first = rows[0][0].row
        names = self._languages.translations(first)
        for header, key in first.headers.items():
            if any(key == name or is_in_a_language(key, name) for name in names):
                continue
            filled = [(row, words, texts) for row, texts in rows if (words := words_in(row.row.cells[key]))]
            printed = [(row, words) for row, words, texts in filled if any(words <= text for text in texts)]
            phrases = [(row, words) for row, words in printed if len(words) >= _PHRASE]
            if found := printed if 2 * len(printed) > len(filled) else phrases:
                message = (
                    f"this column is printed, but has no translation; add a column "
                    f"'{header} ({self._languages.chosen})', or `ignore: [untranslated-column]` "
                    "if its words are the same in both languages"
                )
                finding = Finding("warning", "untranslated-column", message)
                self._problems.add_for_cell(finding, found[0][0], header)


def words_in(cell: Any) -> frozenset[str]:
    text = "" if type(cell) is ErrorCell else as_text(cell)
    return frozenset(_WORD.findall(_MARKUP.sub(" ", text).casefold()))


def plain_text(element: TextElement) -> str:
    return "".join(span.text if isinstance(span, Span) else " " for span in element.spans)


def _texts(elements: tuple[Element, ...]) -> Iterator[frozenset[str]]:
    return (words_in(plain_text(one)) for one, _, _ in walk(elements) if isinstance(one, TextElement))
