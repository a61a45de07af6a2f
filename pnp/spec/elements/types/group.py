from pnp.model.faces import GroupElement
from pnp.spec.elements.declaration import CLIP_KEYS, PLACE_KEYS, Draft, Elements, ElementType
from pnp.spec.layouts.placing import RECT, Frame, sized
from pnp.spec.yaml import value_types as v

_KEYS = {
    "elements": v.parts("element").key("The elements in the group"),
    "layout": v.NAME.key("A layout to draw in the group. It can read the group's `let` values"),
    "view": v.VIEW.key(
        "The size that its elements were designed for. They are scaled from that to the group's box"
    ),
    **CLIP_KEYS,
    "mirror": v.FLAG.key("`true` swaps left and right", False),
}


def _build(draft: Draft) -> Elements:
    # With no place of its own, a group only gathers elements, which keep the face's coordinates.
    has_place = draft.given.keys() & PLACE_KEYS
    area = draft.place(draft["clip"]) if has_place else draft.frame.area
    clip = draft.clip(area)
    elements: Elements = ()
    if draft.section.need("layout", "elements") and draft["layout"]:
        elements = draft.contents.layout(draft["layout"], clip or sized(RECT, area.width, area.height))
    inner = Frame(area.width, area.height) if has_place else draft.frame._replace(direction="")
    elements += draft.contents.children(inner, draft["view"])
    if not elements:
        return ()
    return (GroupElement(elements=elements, mirror=draft["mirror"], clip=clip, **draft.placed(area)),)


ELEMENT = ElementType("Elements that move, turn and repeat together", _KEYS, _build, holds_others=True)
