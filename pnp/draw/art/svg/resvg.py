"""SVG that is more than paths and gradients, made into pixels by resvg.

resvg can open files, so it is given only a checked document, written out afresh, with all its images
embedded. It runs as a process of its own, since a filter can ask for any amount of time or memory.
"""

import base64
import copy
import json
import subprocess
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, tostring

from pnp.display.bitmaps import lossless, opened_bytes
from pnp.display.drawing import Bitmap
from pnp.draw.art.raster import upright_in_srgb
from pnp.draw.art.svg.document import Document
from pnp.draw.inspection import ArtError
from pnp.model import limits
from pnp.text.installed import family_faces
from pnp.text.packaged import DEFAULT_FAMILY, packaged_data, packaged_styles

_NAMESPACE = "http://www.w3.org/2000/svg"
_ONLY_IN_CSS = ("mix-blend-mode", "isolation", "marker", "font", "font-kerning", "image-rendering")
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_ADVICE = "save it as plain SVG, or export it as a PNG"
_PROGRAM = """
import json, sys
sys.path.append(sys.argv[1])
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[2]),) * 2)
import resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer)))
"""


def rendered(
    document: Document, size: tuple[float, float], families: Iterable[str], width: int, height: int
) -> Bitmap:
    """`size` is the document's own, and `families` are the fonts that its text needs."""
    root = _self_contained(document)
    root.attrib |= {"x": "0", "y": "0", "width": repr(size[0]), "height": repr(size[1])}
    place = {"width": str(width), "height": str(height), "viewBox": f"0 0 {size[0]!r} {size[1]!r}"}
    page = Element("svg", {"xmlns": _NAMESPACE, "preserveAspectRatio": "none", **place})
    page.append(root)
    with TemporaryDirectory(prefix="pnp-") as folder:
        has_text = any(True for each in (document, *document.inner.values()) for _ in each.root.iter("text"))
        request = {
            "svg_string": tostring(page, encoding="unicode"),
            "dpi": 96.0,
            "skip_system_fonts": True,
            "font_files": _font_files([*families, DEFAULT_FAMILY], Path(folder)) if has_text else [],
            **{f"{generic}_family": DEFAULT_FAMILY for generic in _GENERIC_FAMILIES},
        }
        return lossless(opened_bytes(_run(request, folder)).convert("RGBA"))


def _run(request: dict[str, object], folder: str) -> bytes:
    package = find_spec("resvg_py")
    if not (package and package.origin):
        raise ArtError("needs the package resvg-py, which is missing; install pnp again")
    command = [
        sys.executable,
        "-I",
        "-S",
        "-c",
        _PROGRAM,
        str(Path(package.origin).parents[1]),
        str(limits.SVG_MEMORY),
    ]
    try:
        done = subprocess.run(
            command,
            input=json.dumps(request).encode(),
            capture_output=True,
            cwd=folder,
            timeout=limits.SVG_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise ArtError(f"takes more than {limits.SVG_SECONDS} seconds to draw; export it as a PNG") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        raise ArtError(
            f"cannot be drawn ({said[-1][:80] if said else 'it needs too much memory'}); {_ADVICE}"
        )
    return done.stdout


def _self_contained(document: Document) -> Element:
    root = copy.deepcopy(document.root)
    for node, original in zip(root.iter(), document.root.iter(), strict=True):
        if css := [f"{name}:{node.attrib.pop(name)}" for name in _ONLY_IN_CSS if name in node.attrib]:
            node.set("style", ";".join(css))
        if original in document.inner:
            inner = _self_contained(document.inner[original])
            inner.set("xmlns", _NAMESPACE)
            node.set("href", _data_uri("svg+xml", tostring(inner)))
        elif original in document.bitmaps:
            bitmap = upright_in_srgb(document.bitmaps[original])
            node.set("href", _data_uri(bitmap.format, bitmap.data))
        elif node.tag == "image" or document.target(original) is None:
            node.attrib.pop("href", None)  # resvg would take it for the name of a file
    return root


def _data_uri(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _font_files(families: Iterable[str], folder: Path) -> list[str]:
    files: list[str] = []
    for family in families:
        for source in packaged_styles(family):
            files.append(str(folder / f"{len(files)}.ttf"))
            Path(files[-1]).write_bytes(packaged_data(source))
        files += [] if packaged_styles(family) else [face.path for face in family_faces(family)]
    return files
