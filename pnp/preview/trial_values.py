"""Trial rule values typed in the page. Each becomes a --set, and is never treated as an expression."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from pnp.expressions.evaluator import is_template
from pnp.model.cell import as_text
from pnp.model.findings import OptionError, Where
from pnp.model.game import Game, Source
from pnp.spec.yaml import tree
from pnp.spec.yaml.overrides import with_settings, with_variants
from pnp.spec.yaml.problems import Problems

_LONGEST = 2_000  # characters of one value
_BARE = re.compile(r"[\w.+-]+( [\w.+-]+)*")


class Rule(Struct, frozen=True):
    path: str  # as --set takes it
    written: str  # in the file, or by the command line
    value: str  # its evaluated value
    where: str


def written_rules(source: Source) -> dict[str, tree.Node]:
    """Each value under `rules` that a --set can name."""
    root = tree.read_yaml(source.file, [])
    if not isinstance(root, tree.Mapping):
        return {}
    rules = with_settings(with_variants(root, source.variants, Problems()), source.settings).items.get(
        "rules"
    )
    return dict(_leaves("rules", rules)) if isinstance(rules, tree.Mapping) else {}


def _leaves(path: str, node: tree.Mapping) -> Iterator[tuple[str, tree.Node]]:
    for key, item in node.items.items():
        if not _can_be_named(key):
            continue
        if isinstance(item, tree.Mapping) and item.items and all(map(_can_be_named, item.items)):
            yield from _leaves(f"{path}.{key}", item)
        else:
            yield f"{path}.{key}", item


def _can_be_named(key: str) -> bool:
    return key == key.strip() and not {".", "="} & set(key)


def rules_of(game: Game, nodes: Mapping[str, tree.Node], tried: Mapping[str, str]) -> list[Rule]:
    rules = []
    for path, node in nodes.items():
        value: Any = game.seatings[game.players].rules
        for key in path.split(".")[1:]:
            value = value.get(key) if isinstance(value, Mapping) else None
        written = _typed(tree.data_of(node))
        rules.append(Rule(path, written, written if path in tried else _typed(value), str(node.where)))
    return rules


def _typed(value: Any, nested: bool = False) -> str:
    """As one would type it after --set."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_typed(k, True)}: {_typed(v, True)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple | range):
        return "[" + ", ".join(_typed(item, True) for item in value) + "]"
    text = as_text(value)
    bare = _BARE.fullmatch(text) or (not nested and (not text or text.startswith(("#", "{{"))))
    return text if bare else json.dumps(text, ensure_ascii=False)


def checked(tried: Mapping[str, str], known: Iterable[str]) -> dict[str, str]:
    """Raises OptionError for anything but plain data for one of the game's own rules."""
    paths = set(known)
    for path, text in tried.items():
        if path not in paths:
            raise OptionError(f"this game has no rule '{path[:60]}'")
        if len(text) > _LONGEST or not text.isprintable():
            raise OptionError(f"{path}: a value is one line of at most {_LONGEST:,} characters")
        # Read as the spec will read it, since quotes can hide an expression's braces.
        try:
            data = _read(text)
        except OptionError as problem:
            raise OptionError(f"{path}: {str(problem).removeprefix(f'--set value={text}: ')}") from None
        if _holds_expression(data):
            raise OptionError(f"{path}: only plain values can be tried here; put an expression in the file")
    return {path: text.strip() for path, text in tried.items()}


def still_tried(tried: Mapping[str, str], written: Mapping[str, tree.Node]) -> dict[str, str]:
    """Drops trial values that the file no longer has or now matches, which would hide later edits."""
    return {
        path: text
        for path, text in tried.items()
        if path in written and _typed(_read(text)) != _typed(tree.data_of(written[path]))
    }


def _read(text: str) -> Any:
    return tree.data_of(with_settings(tree.Mapping({}, Where("", 1)), [f"value={text}"]).items["value"])


def _holds_expression(data: Any) -> bool:
    if isinstance(data, str):
        return is_template(data)
    return any(map(_holds_expression, [*data, *data.values()] if isinstance(data, dict) else data))


def settings_of(tried: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(f"{path}={text}" for path, text in tried.items())


def in_words(tried: Mapping[str, str]) -> str:
    """For a footer or a file's name."""
    return ", ".join(setting.removeprefix("rules.") for setting in settings_of(tried))


def set_words(tried: Mapping[str, str]) -> list[str]:
    return [word for setting in settings_of(tried) for word in ("--set", setting)]


def quoted(words: Iterable[str]) -> str:
    """The text, quoted for this system's shell."""
    if os.name == "nt":
        return " ".join(
            word if re.fullmatch(r"[\w.:=/\\+-]+", word) else '"' + word.replace('"', '""') + '"'
            for word in words
        )
    return shlex.join(words)
