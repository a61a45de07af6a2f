"""Writes the manual's tables of keys from their declarations: `python -m tools.key_tables`."""

import re

from pnp.model.cell import as_text
from pnp.spec.components.declaration import COMPONENT_KEYS, KINDS
from pnp.spec.components.flat import FLAT_KEYS
from pnp.spec.elements.declaration import ELEMENT_KEYS, ELEMENT_TYPES, PLACE_KEYS
from pnp.spec.elements.fill_and_stroke import PAINT_KEYS
from pnp.spec.elements.placement import FLOW_KEYS
from pnp.spec.yaml.keys import Keys
from tools.examples import DOCS


def declared() -> dict[tuple[str, str], Keys]:
    """The keys of each table, by its page and the heading above it."""
    elements = {
        "Element keys": ELEMENT_KEYS,
        "Place keys": PLACE_KEYS,
        "Flow keys": FLOW_KEYS,
        "Paint keys": PAINT_KEYS,
    }
    elements |= {name: element.own_keys for name, element in ELEMENT_TYPES.items()}
    kinds = {"Component keys": COMPONENT_KEYS, "Keys of flat pieces": FLAT_KEYS}
    for name, kind in KINDS.items():
        kinds[name] = {
            key: value for key, value in kind.own_keys.items() if not (kind.flat and key in FLAT_KEYS)
        }
    pages = {"reference/layouts.md": elements, "reference/spec.md": kinds}
    return {(page, heading): keys for page in pages for heading, keys in pages[page].items() if keys}


def _written(default: object) -> str:
    if default is None:
        return ""
    return (
        f"`[{as_text(default)}]`" if isinstance(default, tuple) and default[1:] else f"`{as_text(default)}`"
    )


def table(keys: Keys) -> str:
    rows = (f"| `{key}` | {_written(value.default)} | {value.help} |\n" for key, value in keys.items())
    return "| Key | Default | Value |\n|---|---|---|\n" + "".join(rows).replace("|  |", "| |")


def with_tables(page: str) -> str:
    """The page's text, with the first table under each heading brought up to date."""
    text = (DOCS / page).read_text("utf-8")
    for (own_page, heading), keys in declared().items():
        if own_page == page:
            found = re.search(rf"(?m)^#+ {re.escape(heading)}\n(?:[^#|\n].*\n|\n)*((?:\|.*\n)+)", text)
            if not found:
                raise LookupError(f"docs/{page} needs a heading '{heading}' with a table under it")
            text = text[: found.start(1)] + table(keys) + text[found.end(1) :]
    return text


if __name__ == "__main__":
    for name in {page for page, _ in declared()}:
        (DOCS / name).write_text(with_tables(name), "utf-8")
