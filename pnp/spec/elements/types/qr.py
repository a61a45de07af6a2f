import re
from itertools import groupby

from msgspec.structs import replace

from pnp.expressions.arithmetic import whole
from pnp.model.faces import GroupElement, ShapeElement
from pnp.model.geometry import Area
from pnp.model.paint import Effects
from pnp.model.shapes import Shape
from pnp.spec.elements.declaration import Draft, Elements, ElementType
from pnp.spec.layouts.placing import fitted
from pnp.spec.yaml import value_types as v

_LEVELS = {"low": "l", "medium": "m", "high": "h"}

_KEYS = {
    "text": v.WORDS.key("The address, or any other text, that a phone reads from it"),
    "color": v.COLOR.key("The colour of the dark squares", "black"),
    "background": v.COLOR.key("The colour of the light squares and the margin, or `none`", "white"),
    "margin": v.between(0, 20, whole).key(
        "The width of the blank border around it, counted in squares. The border lies inside its box", 4
    ),
    "correction": v.choice(*_LEVELS).key(
        "How much damage it can take and still be read: `low`, `medium` or `high`. A higher level makes the "
        "squares smaller",
        "medium",
    ),
}


def _build(draft: Draft) -> Elements:
    if not draft.need("text", example="text: https://example.org") or not draft["text"].strip():
        return ()
    if re.match(r"\s*[“‘„«]\s*(?:https?:|www\.)", draft["text"]):  # nobody could see them in the printed code
        draft.section.report(
            "text",
            f"the link '{draft['text'][:60]}' would not open, because it includes the quotes",
        )
        return ()
    rows = _rows(draft["text"].strip(), _LEVELS[draft["correction"]])
    area, margin = fitted(draft.place(), 1.0, 1.0), draft["margin"]
    side = len(rows) + 2 * margin
    box = Area(0.0, 0.0, area.width, area.height)
    dark = Shape(
        "path", area.width, area.height, data=_outline(rows), view=Area(-margin, -margin, side, side)
    )
    parts = (
        ShapeElement(
            name=draft.name, area=box, shape=Shape("rect", *box[2:]), fill=draft.unless_none("background")
        ),
        ShapeElement(name=draft.name, area=box, shape=dark, fill=draft["color"]),
    )
    code = GroupElement(elements=parts, is_qr=True, **draft.placed(area, rigid=True))
    # A QR code might not scan if low ink lightened it.
    low_ink = draft.given.get("low_ink", "keep")
    return (replace(code, effects=replace(code.effects or Effects(), low_ink=low_ink)),)


def _rows(text: str, level: str) -> tuple[bytearray, ...]:
    import segno

    try:
        # Without an encoding, segno would try Latin-1 and Shift JIS, which phones guess wrongly.
        return tuple(segno.make_qr(text, error=level, encoding="utf-8").matrix)
    except segno.DataOverflowError:
        raise ValueError("this is too much text for a QR code; use a short address") from None


def _outline(rows: tuple[bytearray, ...]) -> str:
    """All the dark squares as one path, so that no hairline shows between them."""
    bars = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, squares in groupby(row):
            length = len(list(squares))
            if is_dark:
                bars.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return "".join(bars)


ELEMENT = ElementType("A QR code", _KEYS, _build)
