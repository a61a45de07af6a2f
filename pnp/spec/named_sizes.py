"""The named sizes and papers in layouts/data/. A project's own files there add to the bundled ones."""

import re
from pathlib import Path
from typing import Any

from pnp.model.cell import as_text
from pnp.model.findings import suggest
from pnp.model.installation import bundled_root
from pnp.model.printing import Paper
from pnp.spec.symlinks import within
from pnp.spec.yaml import value_types
from pnp.spec.yaml.fields import FAILED, Section, check_format, named_fields
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import read_yaml

Sizes = dict[str, tuple[float, float]]

_PAIR = value_types.ValueType(
    lambda value: value_types.items(value, value_types.side, 2, "[width, height]"), {}
)
_CROSSED = re.compile(r"\s*([\d.,]+)\s*([a-z]*?)\s*[x×]\s*([\d.,]+)\s*([a-z]*)\s*", re.I)


def data_files(project: Path, name: str) -> list[Path]:
    """The bundled file of this name, then the project's own if it has one."""
    files = dict.fromkeys(within(root, "layouts", "data", name) for root in (bundled_root(), project))
    return [file for file in files if file.is_file()]


def named_sizes(project: Path, kind: str) -> Sizes:
    """`kind` is "sizes" or "papers"."""
    problems, sizes = Problems(), {}
    for file in data_files(project, f"{kind}.yaml"):
        keys = {"format": value_types.TEXT, kind: value_types.NAMES}
        section = Section(read_yaml(file, problems.findings), keys, f"a file of {kind}", problems)
        check_format(section, problems)
        for name, field in named_fields(section.nodes.get(kind), kind, problems, _PAIR).items():
            if (size := field.get({})) not in (None, FAILED):
                sizes[name] = size
    problems.raise_errors()
    return sizes


def _crossed(text: str) -> tuple[float, float] | None:
    """A size written as `63x88`, `2.5x3.5in` or `5inx7in`."""
    if not (match := _CROSSED.fullmatch(text[:60])):
        return None
    return value_types.side(match[1] + (match[2] or match[4])), value_types.side(match[3] + match[4])


def size_of(value: Any, sizes: Sizes) -> tuple[float, ...]:
    """One length or two, from a number, a pair, or a name that `landscape` may follow."""
    if isinstance(value, list | tuple):
        return value_types.items(value, value_types.side, 2, "[width, height]")
    words = as_text(value).lower().split()
    if not words or not words[0][0].isalpha():
        return _crossed(as_text(value)) or (value_types.side(value),)
    by_lower = {name.lower(): size for name, size in sizes.items()}
    name = "-".join(word for word in words if word != "landscape")
    if name not in by_lower:
        raise ValueError(f"unknown size '{name[:40]}'; {suggest(name, sizes)}")
    return tuple(sorted(by_lower[name], reverse=True)) if "landscape" in words else by_lower[name]


def paper_of(text: str, project: Path) -> Paper:
    if size := _crossed(text):
        return Paper(f"{size[0]:g} x {size[1]:g} mm", *size)
    papers = named_sizes(project, "papers")
    for name, size in papers.items():
        if name.lower() == text.strip().lower():
            return Paper(name, *size)
    raise ValueError(
        f"unknown paper '{text[:40]}'; {suggest(text, [*map(str.lower, papers), '200x280', '5x7in'])}"
    )
