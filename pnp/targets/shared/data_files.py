"""Reads the named entries of a file in layouts/data/: the bundled one, and then the project's own."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnp.spec.named_sizes import data_files
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import FAILED, Section, check_format, mapping_of, named_fields
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import read_yaml

# An entry's name becomes a folder in the kit, and these folder names are taken. Do not add to the list: a
# project may already use the name.
_TAKEN = (
    "printshop",
    "cutter",
    "tts",
    "playtest",
    "build",
    "partial",
    "reprint",
    "simulation",
    "sheets",
    "png",
)
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z][a-z0-9-]{0,39}")


def whole_between(least: int, most: int) -> v.ValueType:
    return v.between(least, most, v.COUNT.read or int)


def _size(value: Any) -> tuple[float, ...]:
    return v.items(value if isinstance(value, list) else [value, value], v.side, 2, "[width, height]")


SIZE = v.ValueType(_size, {})
DESCRIPTION_KEYS: Keys = {"title": v.TEXT, "source": v.TEXT, "steps": v.TEXTS, "unknown": v.TEXTS}


def named_values(section: Section, key: str, kind: v.ValueType, problems: Problems) -> dict[str, Any]:
    fields = named_fields(section.nodes.get(key), key, problems, kind)
    return {name: value for name, field in fields.items() if (value := field.get({})) not in (None, FAILED)}


def entries_of(project: Path, kind: str, keys: Keys, problems: Problems) -> Iterator[tuple[str, Section]]:
    for file in data_files(project, f"{kind}.yaml"):
        top: Keys = {"format": v.TEXT, "sources": v.NAMES, kind: v.NAMES}
        section = Section(read_yaml(file, problems.findings), top, f"a file of {kind}", problems)
        check_format(section, problems)
        entries = mapping_of(section.nodes.get(kind), kind, problems)
        for name, node in entries.items.items():
            if name in _TAKEN or not _NAME.fullmatch(name):
                advice = (
                    "pnp uses that name itself" if name in _TAKEN else "use small letters, digits and dashes"
                )
                problems.add(
                    "bad-value", f"'{name[:40]}' cannot name a {kind[:-1]}; {advice}", entries.line_of(name)
                )
            yield name, Section(node, keys, f"a {kind[:-1]}", problems)
