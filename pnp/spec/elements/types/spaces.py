from pnp.spec.elements.declaration import ELEMENT_KEYS, ElementType
from pnp.spec.yaml import value_types as v

ELEMENT = ElementType(
    "Draws the piece's spaces at this point in the order",
    {"name": v.TEXT.key("One set of spaces; by default all")},
    lambda draft: draft.contents.spaces(draft["name"]),
    {"type": ELEMENT_KEYS["type"]},
    holds_others=True,
)
