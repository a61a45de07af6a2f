"""SVG that is more than plain paths, rendered by cairosvg."""

import copy
import io
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from pnp.display.bitmaps import encoded
from pnp.display.drawing import Bitmap
from pnp.draw.art.svg.document import Document
from pnp.draw.inspection import ArtError
from pnp.model.geometry import Area

_INSTALL = (
    "install it (Debian or Ubuntu: sudo apt install libcairo2; Fedora: sudo dnf install cairo; macOS: "
    "brew install cairo; Windows: the GTK 3 runtime, or conda install cairo), or export the art as a PNG"
)
_DROPPED_TAGS = {
    "foreignObject": "HTML (<foreignObject>)",
    "flowRoot": "flowed text",
    "meshgradient": "a mesh gradient",
    "hatch": "a hatch",
}
_DROPPED_PROPERTIES = ("mix-blend-mode", "vector-effect", "paint-order", "pathLength")
_NAMESPACE = "http://www.w3.org/2000/svg"


def rendered(document: Document, view: Area, size: tuple[int, int], reason: str) -> Bitmap:
    """`view` is the part of the root's plane to show, and `reason` what keeps it from being vectors."""
    try:
        import cairosvg
    except (ImportError, OSError):
        raise ArtError(f"uses {reason}, which needs the cairo library; {_INSTALL}") from None
    root = copy.copy(document.root)
    root.attrib = root.attrib | {
        "xmlns": _NAMESPACE,
        "viewBox": " ".join(map(repr, view)),
        "preserveAspectRatio": "none",
        "width": str(size[0]),
        "height": str(size[1]),
    }
    try:
        png = cairosvg.svg2png(bytestring=tostring(root), unsafe=False)
    except Exception as problem:  # cairosvg lets out whatever a bad value happens to raise
        why = f"{type(problem).__name__}: {problem}"[:80]
        raise ArtError(f"cannot be drawn ({why}); save it as plain SVG, or export it as a PNG") from None
    with Image.open(io.BytesIO(png)) as image:
        return encoded(image.convert("RGBA") if image.mode != "RGB" else image, "png")


def losses(document: Document) -> tuple[str, ...]:
    """Warnings of all that cairosvg would leave out or change."""
    dropped: dict[str, None] = {}
    for node in document.root.iter():
        if node.tag in _DROPPED_TAGS and not node.get("requiredExtensions"):
            dropped[_DROPPED_TAGS[node.tag]] = None
        if node.tag.startswith("fe") and node.tag != "feOffset":
            dropped["a filter (such as a blur or a shadow)"] = None
        if node.tag == "mask" and not _masks_by_alpha(node):
            dropped["a mask's shades"] = None
        for name in _DROPPED_PROPERTIES:
            if node.get(name, "none") not in ("none", "normal"):
                dropped[name] = None
        if any(_is_unknown_paint(node.get(name, "")) for name in ("fill", "stroke", "stop-color")):
            dropped["a colour in a form other than hex, rgb() or a name"] = None
    found = [f"has {what}, which will not print as drawn; export it as a PNG" for what in dropped]
    if any("".join(node.itertext()).strip() for node in document.root.iter("text")):
        found.append(
            "has live text, which is set in whatever font this computer offers and may change or vanish; "
            "convert the text to outlines (paths)"
        )
    return (*found, *(loss for inner in document.inner for loss in losses(inner)))


def _masks_by_alpha(mask: Element) -> bool:
    """cairosvg takes a mask's opacity for its brightness, which is right only for white."""
    if "alpha" in mask.get("mask-type", ""):
        return True
    return all(node.get("fill", "").lower() in ("white", "#fff", "#ffffff") for node in mask)


@lru_cache(maxsize=1024)
def _is_unknown_paint(text: str) -> bool:
    return "(" in text and not text.strip().lower().startswith(("url(", "rgb(", "rgba("))
