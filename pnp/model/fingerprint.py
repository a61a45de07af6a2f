"""What makes two pieces the same print. Print records store these hashes, so their form must never change.

A field that has its default value is left out, which lets the model gain fields. Nothing else may be
renamed or restated here, or in the model's faces, without a new VERSION and a way to read the old one.
"""

import hashlib
import json
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from pnp.model.faces import Asset, Face, GroupElement, Placed, Typeface
from pnp.model.forms import Die, Screen
from pnp.model.game import Piece

VERSION = 1

_NEVER_PRINTED = {Placed: ("name",), Face: ("safe", "decoration"), Asset: ("path", "credit")}


def fingerprint(piece: Piece) -> str:
    """Of all that shows on it but its stamps. Art counts by content, so renaming changes nothing."""
    form = piece.form
    folding = form.form if isinstance(form, Die) else form.wing if isinstance(form, Screen) else None
    return digest([type(form).__name__ if form else "", folding, sorted(piece.faces.items())])


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(_canonical(value), sort_keys=True).encode()).hexdigest()[:32]


@cache
def _printed_fields(kind: type[Struct]) -> list[tuple[str, Any]]:
    left_out = {name for base, names in _NEVER_PRINTED.items() if issubclass(kind, base) for name in names}
    return [(field.name, field.default) for field in fields(kind) if field.name not in left_out]


def _counts(element: Placed) -> bool:
    """Not if it is a stamp, or a group of nothing but stamps."""
    return not element.stamp and (
        not isinstance(element, GroupElement) or any(map(_counts, element.elements))
    )


def _canonical(value: Any) -> Any:
    if isinstance(value, Struct):
        found = {
            name: _canonical(item)
            for name, default in _printed_fields(type(value))
            if (item := getattr(value, name)) != default or default is NODEFAULT
        }
        if isinstance(value, Typeface) and value.regular:
            found.pop("family", None)  # only the file's name
        return found | {"": type(value).__name__}
    if isinstance(value, tuple | list):
        return [_canonical(item) for item in value if not isinstance(item, Placed) or _counts(item)]
    if isinstance(value, float | int) and not isinstance(value, bool):
        return round(value * 1000)
    return value
