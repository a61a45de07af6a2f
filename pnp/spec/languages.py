"""The game's language: which columns are read in place of which."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from pnp.expressions.scope import Row, column_name
from pnp.model.cell import Cell, ErrorCell, TranslatedCell
from pnp.spec.yaml.overrides import Change
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar

_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", re.IGNORECASE)


def is_language_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def _language_code(node: Node | None, problems: Problems) -> str:
    """Such as `fr` or `pt-BR`; blank if the spec names none."""
    if node is None or (isinstance(node, Scalar) and not node.text):
        return ""
    if not isinstance(node, Scalar) or not is_language_code(node.text):
        problems.add("bad-value", "language: write one language's code, such as fr, de or pt-BR", node.where)
        return ""
    language, *regions = re.split("[-_]", node.text)
    return "-".join([language.lower(), *(part.upper() if len(part) == 2 else part for part in regions)])


def codes_of(language: str) -> list[str]:
    """`pt-BR` falls back on `pt`. The better one comes last."""
    return list(dict.fromkeys((language.partition("-")[0], language))) if language else []


def hyphenation_dictionary(language: str) -> str | None:
    from pyphen import language_fallback

    found: str | None = language_fallback("en_US" if language.lower() == "en" else language)
    return found


def by_plain_name(language: str, keys: Collection[str]) -> dict[str, str]:
    """`effect_fr`, by the name `effect`."""
    endings = [f"_{column_name(code)}" for code in codes_of(language)]
    return {key.removesuffix(ending): key for ending in endings for key in keys if key.endswith(ending)}


def is_in_a_language(key: str, name: str) -> bool:
    return re.fullmatch(rf"{re.escape(name)}_[a-z]{{2}}(_[a-z]{{2}})?", key) is not None


class Languages(NamedTuple):
    chosen: str = ""
    original: str = ""  # the spec's own, before any variant or --set
    variants: tuple[str, ...] = ()  # the chosen variants that set the language
    swapped: frozenset[str] = frozenset()  # components whose rows those variants replace with others
    has_own_rulebook: bool = False  # whether those variants name a template

    @property
    def is_translation(self) -> bool:
        return bool(self.chosen) and self.chosen != self.original

    @property
    def codes(self) -> list[str]:
        return codes_of(self.chosen)

    def is_in(self, tags: set[str]) -> bool:
        """Whether a rulebook's template with these words in its name is in the chosen language."""
        return self.has_own_rulebook or not tags.isdisjoint((*self.codes, *self.variants))

    def unnamed_originals(self, keys: list[str]) -> dict[str, int]:
        """For each name whose columns all have a language suffix, the column that is the original."""
        columns = {
            name: next((other for other in keys if is_in_a_language(other, name)), key)
            for name, key in by_plain_name(self.chosen, keys).items()
        }
        columns |= by_plain_name(self.original, keys)
        return {name: keys.index(key) for name, key in columns.items() if name not in keys}

    def translations(self, row: Row) -> dict[str, str]:
        """For each column that has one, the key of its translation."""
        return by_plain_name(self.chosen, row.cells) if self.is_translation else {}


def languages_of(
    written: Mapping, changed: Mapping, variants: dict[str, list[Change]], problems: Problems
) -> Languages:
    """From the spec before and after its chosen `variants` and each --set."""
    chosen, original = (_language_code(root.items.get("language"), problems) for root in (changed, written))
    own = {name: changes for name, changes in variants.items() if any(c.path == "language" for c in changes)}
    paths = [change.path.split(".") for changes in own.values() for change in changes]
    swapped = (
        path[1] for path in paths if path[0] == "components" and path[2:3] in ([], ["table"], ["rows"])
    )
    names_template = any(path in (["rulebook"], ["rulebook", "template"]) for path in paths)
    return Languages(chosen, original, tuple(own), frozenset(swapped), names_template)


def translated_into(written: Mapping, variants: dict[str, list[Change]]) -> tuple[str, ...]:
    """The languages of all the variants, whether or not they are chosen."""
    nodes = (c.value for changes in variants.values() for c in changes if c.path == "language")
    codes = (_language_code(node, Problems()) for node in nodes if not isinstance(node, str))
    original = _language_code(written.items.get("language"), Problems())
    return tuple(code for code in dict.fromkeys(codes) if code not in ("", original))


def translated(row: Row, columns: dict[str, str]) -> Row:
    """A blank translation leaves the original in its place."""
    cells = dict(row.cells)
    for name, key in columns.items():
        original, translation = cells[name], cells[key]
        if not is_blank(translation):
            are_texts = all(isinstance(c, Cell) and type(c) is not ErrorCell for c in (original, translation))
            is_pair = are_texts and len(original) and original is not translation
            cells[name] = TranslatedCell.of(original, translation) if is_pair else translation
    return Row(cells, row.headers)


def is_blank(cell: Any) -> bool:
    return isinstance(cell, str) and not len(cell)
