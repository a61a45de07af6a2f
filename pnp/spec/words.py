"""Reads layouts/data/words/: pnp's own words in a language, with the project's file laid over them."""

from functools import cache
from pathlib import Path

from pnp.model.findings import plural, suggest
from pnp.model.game import Game
from pnp.model.installation import bundled_root
from pnp.model.words import PLACEHOLDER, Words
from pnp.spec.assets import Assets
from pnp.spec.languages import codes_of
from pnp.spec.yaml import value_types
from pnp.spec.yaml.fields import Section, check_format, mapping_of
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import Mapping, Node, Scalar, items_of, read_yaml

_FILE_KEYS = {"format": value_types.TEXT, "words": value_types.NAMES}
_STRAIGHT_QUOTES = ('"', '"', "'", "'")
_Entries = dict[str, tuple[str, ...]]


def words_file(root: Path, language: str) -> Path:
    return root / "layouts" / "data" / "words" / f"{language}.yaml"


@cache
def english() -> Words:
    return Words("en", _shipped("en"))


def words_of(game: Game) -> Words:
    return game.words or english()


def shipped_words(language: str) -> Words | None:
    """None if pnp has no words of its own in that language."""
    entries = {name: forms for code in codes_of(language) for name, forms in _shipped(code).items()}
    return Words(language, english().entries | entries) if entries else None


@cache
def _shipped(language: str) -> _Entries:
    file = words_file(bundled_root(), language)
    return (
        {name: _forms(node) for name, node in _written(file, Problems()).items.items()}
        if file.is_file()
        else {}
    )


def read_words(language: str, top: Section, assets: Assets, problems: Problems) -> Words | None:
    """None if the spec names no language."""
    if not language:
        return None
    codes, where = codes_of(language), top.nodes["language"].where
    entries: _Entries = {}
    for code in codes:
        entries |= _shipped(code)
    for code in codes:
        try:
            if (file := assets.confine(words_file(assets.source.project, code))).is_file():
                entries |= _checked(_written(file, problems), problems)
        except ValueError as problem:
            problems.add("outside-project", str(problem), where)
    if missing := [name for name in english().entries if name not in entries]:
        own = words_file(Path(), language).as_posix()
        if entries:
            named = ", ".join(missing[:8]) + ", ..." * (len(missing) > 8)
            message = f"{own} lacks {plural(len(missing), 'entry', 'entries')}, left in English: {named}"
        else:
            message = (
                f"pnp has no words in '{language}', so the guide and the sheets' labels are in English; "
                f"save the output of `pnp list --words` as {own}, and translate it"
            )
        problems.add("untranslated-words", message, where, "warning")
    # English quotation marks and number words would be wrong in the designer's own text.
    neutral = {"quotes": _STRAIGHT_QUOTES, "numbers": (), "ordinal": ("{count}.",)}
    return Words(language, english().entries | neutral | entries)


def _written(file: Path, problems: Problems) -> Mapping:
    section = Section(read_yaml(file, problems.findings), _FILE_KEYS, "a file of words", problems)
    check_format(section, problems)
    return mapping_of(section.nodes.get("words"), "`words`", problems)


def _forms(node: Node) -> tuple[str, ...]:
    """Empty if it is not text or a list of texts."""
    items = items_of(node)
    texts = tuple(item.text for item in items if isinstance(item, Scalar))
    return texts if len(texts) == len(items) else ()


def _checked(written: Mapping, problems: Problems) -> _Entries:
    entries = {}
    for name, node in written.items.items():
        if name not in english().entries:
            message = f"unknown entry '{name}'; {suggest(name, english().entries)}"
            problems.add("unknown-key", message, written.line_of(name))
        elif mistake := _mistake_in(name, _forms(node)):
            problems.add("bad-value", f"{name}: {mistake}", written.line_of(name))
        elif any(_forms(node)) or name == "thousands-mark":
            entries[name] = _forms(node)
    return entries


def _mistake_in(name: str, forms: tuple[str, ...]) -> str | None:
    model = english().entries[name]
    if not forms:
        return "this should be text; put it in quotes"
    if name == "quotes" and len(forms) != len(model):
        return "give four marks: opening and closing, then the same for a quotation within one"
    if len(forms) > len(model) and name != "numbers":
        return "give one text" + (", or a pair: [for one, for several]" if model[1:] else "")
    wanted = set(PLACEHOLDER.findall(model[-1]))
    if extra := set(PLACEHOLDER.findall(" ".join(forms))) - wanted:
        return f"there is no {{{min(extra)}}} here; {suggest(min(extra), sorted(wanted))}"
    if forms[-1] and (lost := wanted - set(PLACEHOLDER.findall(forms[-1]))):
        return f"the translation must contain {{{min(lost)}}} in it"
    return None
