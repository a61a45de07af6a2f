from pnp.spec.elements.declaration import ELEMENT_KEYS, ElementType
from pnp.spec.yaml import value_types as v

ELEMENT = ElementType(
    "Draws the piece's spaces here, so that later elements lie on top of them",
    {"name": v.TEXT.key("The name of one set of spaces to draw. By default, all of them")},
    lambda draft: draft.contents.spaces(draft["name"]),
    {"type": ELEMENT_KEYS["type"]},
    holds_others=True,
)
