"""The effects that any element can have, and finding the art that patterns and masks name."""

from pathlib import PurePath
from typing import Any

from pnp.model.paint import Effects, Pattern
from pnp.spec.assets import Assets
from pnp.spec.yaml import paint_values
from pnp.spec.yaml import value_types as v
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.keys import Keys
from pnp.spec.yaml.paint_values import NamedArt

EFFECT_KEYS: Keys = {
    "shadow": paint_values.SHADOW.key(
        "A drop shadow: `true`, a colour, `{offset: [1, 1], blur: 1, color: black}` or a list: see "
        "[shadows](../guides/add-gradients-and-shadows.md#shadows-and-glows)"
    ),
    "glow": paint_values.GLOW.key("Like `shadow`, but spread evenly all around it"),
    "mask": paint_values.MASK.key(
        "A picture, an icon or a gradient. The element shows only where the mask is opaque: see "
        "[masks](../guides/add-gradients-and-shadows.md#masks)"
    ),
    "blend": v.choice("normal", "multiply", "screen").key(
        "`multiply` darkens what is beneath it, and `screen` lightens it", "normal"
    ),
    "low_ink": v.choice("lighten", "keep", "omit").key(
        "What `--ink low` does to it: `lighten`, `keep` or `omit`", "lighten"
    ),
}


def effects_of(given: dict[str, Any]) -> Effects | None:
    if given.keys().isdisjoint(EFFECT_KEYS):
        return None
    shadows = given.get("glow", ()) + given.get("shadow", ())
    effects = Effects(shadows, **{key: given[key] for key in ("mask", "blend", "low_ink") if key in given})
    return effects if effects != Effects() else None


def with_art_found(given: dict[str, Any], section: Section, assets: Assets) -> dict[str, Any]:
    """A value whose art cannot be found is reported, and left out."""
    if NamedArt not in map(type, given.values()):
        return given
    found = {}
    for key, value in given.items():
        try:
            found[key] = _found(value, section, key, assets) if type(value) is NamedArt else value
        except ValueError as problem:
            section.report(key, problem)
    return found


def _found(named: NamedArt, section: Section, key: str, assets: Assets) -> Any:
    """A name with an extension is a file's, and any other is an icon's."""
    is_file = PurePath(named.name).suffix
    art = assets.file(named.name, section.fields[key].folder) if is_file else assets.icon(named.name)
    if named.pattern is None:
        return art
    fields: dict[str, Any] = dict(named.pattern)
    return Pattern(art, **fields)
