"""Finds icons by a word in their name, or by a word that means the same."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path


@cache
def synonyms() -> dict[str, list[str]]:
    """For each word, the icons that picture it, best first."""
    found: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("synonyms.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            words, icons = line.split(":")
            for word in words.split():
                found.setdefault(word, []).extend(icons.split())
    return found


def search_icons(query: str, names: Iterable[str]) -> list[str]:
    """The icons that match every word of the query, best first."""
    words = re.findall(r"[^\W_]+", query.lower())
    ranks = {name: [_rank(word, name) for word in words] for name in names}
    found = [name for name, each in ranks.items() if words and None not in each]
    return sorted(found, key=lambda name: (ranks[name], "/" in name, name))


def _rank(word: str, name: str) -> tuple[int, int] | None:
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), word + "s")
    own = name.lower().rpartition("/")[2]
    parts = re.findall(r"[^\W_]+", own)
    if own in forms:
        return 0, forms.index(own)
    for form in forms:
        if name in (icons := synonyms().get(form, [])):
            return 1, icons.index(name)
    if any(part in forms for part in parts):
        return 2, len(parts)
    return (3, len(own)) if word in name.lower() else None
