"""The order of text that runs both ways, after Unicode's bidirectional algorithm."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from pnp.text.shaping import Part

_RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}
# python-bidi gives levels only from its older algorithm, in which embeddings are the nearest to isolates.
_OLDER_TYPES = {"LRI": "LRE", "RLI": "RLE", "FSI": "BN", "PDI": "PDF", "B": "WS", "": "L"}
_BRACKETS = dict(zip("([{⟨〈（［｛「『【", ")]}⟩〉）］｝」』】", strict=True))
_DEEPEST_BRACKETS = 63  # where the algorithm stops pairing them
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text))


def embedding_levels(text: str) -> tuple[int, list[int]]:
    """The paragraph's level, which its first letter decides, and the level of each character."""
    from bidi import algorithm

    base = algorithm.get_base_level(text)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    for at, character in enumerate(text):
        kind = unicodedata.bidirectional(character)
        kind = _OLDER_TYPES.get(kind, kind)
        storage["chars"].append({"ch": character, "at": at, "level": base, "type": kind, "orig": kind})
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] : run["start"] + run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    resolved = {entry["at"]: entry["level"] for entry in storage["chars"]}
    levels = [base]
    for at in range(len(text)):
        levels.append(resolved.get(at, levels[-1]))  # joiners and controls stay with what they follow
    return base, levels[1:]


def _resolve_brackets(run: list[dict[str, Any]], start_of_run: str) -> None:
    """Rule N0, which python-bidi's levels lack: both brackets of a pair run the same way."""
    for opening, closing in sorted(_bracket_pairs(run)):
        own = "LR"[run[opening]["level"] % 2]
        inside = {_STRONG[entry["type"]] for entry in run[opening:closing] if entry["type"] in _STRONG}
        if inside:
            earlier = (_STRONG.get(run[at]["type"]) for at in range(opening - 1, -1, -1))
            direction = own if own in inside else next(filter(None, earlier), start_of_run)
            run[opening]["type"] = run[closing]["type"] = direction


def _bracket_pairs(run: list[dict[str, Any]]) -> Iterator[tuple[int, int]]:
    unclosed: list[tuple[str, int]] = []
    for at, entry in enumerate(run):
        if entry["type"] != "ON":
            continue
        if len(unclosed) > _DEEPEST_BRACKETS:
            return
        if entry["ch"] in _BRACKETS:
            unclosed.append((_BRACKETS[entry["ch"]], at))
        elif depths := [depth for depth, (closer, _) in enumerate(unclosed) if closer == entry["ch"]]:
            yield unclosed[depths[-1]][1], at
            del unclosed[depths[-1] :]


def visual_order(parts: Sequence[Part]) -> list[Part]:
    """One line's parts from left to right."""
    ordered = list(parts)
    for level in range(max((part.voice.level for part in parts), default=0), 0, -1):
        groups = [(deep, list(run)) for deep, run in groupby(ordered, lambda part: part.voice.level >= level)]  # noqa: B023
        ordered = [part for deep, run in groups for part in (run[::-1] if deep else run)]
    return ordered
