"""From a typeface and a style to a font."""

import copyreg
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import uharfbuzz as hb

from pnp.model.faces import Asset, Typeface
from pnp.model.findings import suggest
from pnp.text.font import Axes, Font, FontError, has_outlines
from pnp.text.installed import family_faces, installed_faces, is_italic
from pnp.text.packaged import FAMILIES, packaged_data, packaged_styles

_BOLD_STEP = 300  # from regular (400) to bold (700)
_LEAST_BOLD_STEP = 150  # a smaller step does not read as bold

# A font is pickled as the request that found it. The process that reads it then has one Font for each,
# and a drawing does not carry a megabyte of font.
_requests: WeakKeyDictionary[Font, tuple[Typeface, bool, bool]] = WeakKeyDictionary()


@lru_cache(maxsize=256)
def font_of(typeface: Typeface, bold: bool = False, italic: bool = False) -> Font:
    """A style with no face of its own comes from a variation axis, or else is synthesised."""
    font = _find(typeface, bold, italic)
    _requests[font] = typeface, bold, italic
    return font


copyreg.pickle(Font, lambda font: (font_of, _requests[font]))


def _find(typeface: Typeface, bold: bool, italic: bool) -> Font:
    files = typeface.regular, typeface.bold, typeface.italic, typeface.bold_italic
    if typeface.regular or files[bold + 2 * italic]:
        return _from_files(typeface, files, bold, italic)
    if sources := packaged_styles(typeface.family):
        style = _nearest_style(sources, bold, italic)
        data = packaged_data(sources[style])
        label = f"the font '{typeface.family}'"
        return _styled(data, 0, typeface.axes, bold and not style & 1, italic and not style & 2, label)
    return _from_installed(typeface, bold, italic)


def _nearest_style(styles: tuple[object, ...], bold: bool, italic: bool) -> int:
    """An index into regular, bold, italic, bold italic."""
    choices = bold + 2 * italic, 2 * italic, int(bold), 0
    return next(style for style in choices if style < len(styles) and styles[style])


def _from_files(typeface: Typeface, files: tuple[Asset | None, ...], bold: bool, italic: bool) -> Font:
    style = _nearest_style(files, bold, italic)
    asset = files[style]
    assert asset
    data, label = _read(asset.path, asset.digest), f"the font file '{Path(asset.path).name}'"
    index, axes = typeface.index, typeface.axes
    if style:  # the index and the axes belong to the regular file, and apply here only if they can
        index = index if data.startswith(b"ttcf") else 0
        known = _axis_ranges(_open(data, index, label))
        axes = tuple((tag, value) for tag, value in axes if tag in known)
        if style & 1 and "wght" in known:  # a variable file named as the bold one
            least, _, most = known["wght"]
            weight = max(least, min(_bold_weight(dict(typeface.axes).get("wght", 400)), most))
            axes = tuple({**dict(axes), "wght": weight}.items())
    return _styled(data, index, axes, bold and not style & 1, italic and not style & 2, label)


def _bold_weight(regular: float) -> float:
    return max(700, regular + _BOLD_STEP)


def _from_installed(typeface: Typeface, bold: bool, italic: bool) -> Font:
    faces = family_faces(typeface.family)
    if not faces:
        known = [*FAMILIES, *sorted({face.family for face in installed_faces()})]
        raise FontError(
            f"no font family '{typeface.family}' comes with pnp or is installed (you can also name a font "
            "file); " + suggest(typeface.family, known)
        )
    regular = min(faces, key=lambda face: face.distance(400, False))
    face = min(faces, key=lambda face: face.distance(regular.weight + _BOLD_STEP * bold, italic))
    embolden = bold and face.weight < regular.weight + _LEAST_BOLD_STEP
    data, label = _read(face.path, None), f"the font '{typeface.family}'"
    return _styled(data, face.number, typeface.axes, embolden, italic and not face.italic, label)


@lru_cache(maxsize=16)
def _read(path: str, digest: str | None) -> bytes:
    """`digest` is here so that a file is read again once it has changed."""
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise FontError(
            f"the font file '{Path(path).name}' cannot be read ({error.strerror}); check its name and folder"
        ) from None


def _open(data: bytes, index: int, label: str) -> Any:
    if data.startswith((b"wOFF", b"wOF2")):
        raise FontError(f"{label} is a web font (WOFF); use the same font's .ttf or .otf file")
    count = hb.Face(data).count if data else 0
    if count and not 0 <= index < count:
        choice = "leave the index out" if count == 1 else f"choose from 0 to {count - 1}"
        raise FontError(f"{label} has no font at index {index}; {choice}")
    face = hb.Face(data, index) if count else None
    if face is None or not face.glyph_count or not face.unicodes or _is_damaged(data, index):
        raise FontError(f"{label} is damaged or is not a font; use a complete .ttf, .otf or .ttc file")
    if not has_outlines(face):
        raise FontError(f"{label} contains pictures, not outlines; use an outline font, or icons")
    return face


def _is_damaged(data: bytes, index: int) -> bool:
    """HarfBuzz reads a truncated file without complaint, and draws nothing for the lost glyphs."""

    def number(at: int, size: int = 4) -> int:
        return int.from_bytes(data[at : at + size])

    start = number(12 + 4 * index) if data.startswith(b"ttcf") else 0
    records = range(start + 12, start + 12 + 16 * number(start + 4, 2), 16)
    return any(
        not data[record : record + 4].isascii() or number(record + 8) + number(record + 12) > len(data) + 3
        for record in records
    )


def _axis_ranges(face: Any) -> dict[str, tuple[float, float, float]]:
    return {axis.tag: (axis.min_value, axis.default_value, axis.max_value) for axis in face.axis_infos}


def _styled(data: bytes, index: int, axes: Axes, embolden: bool, slant: bool, label: str) -> Font:
    face = _open(data, index, label)
    ranges, chosen = _axis_ranges(face), dict(axes)
    for tag, value in axes:
        if tag not in ranges:
            advice = suggest(tag, ranges) if ranges else "it is not a variable font, so leave the axes out"
            raise FontError(f"{label} has no axis '{tag}'; {advice}")
        least, _, most = ranges[tag]
        if not least <= value <= most:
            raise FontError(f"{label} has no '{tag}' of {value:g}; choose from {least:g} to {most:g}")
    if "wght" in ranges and ranges["wght"][0] <= 400 <= ranges["wght"][2]:
        chosen.setdefault("wght", 400)  # many variable fonts default to their thinnest weight
    if embolden and "wght" in ranges:
        regular = chosen.get("wght", ranges["wght"][1])
        chosen["wght"] = min(_bold_weight(regular), ranges["wght"][2])
        embolden = chosen["wght"] < regular + _LEAST_BOLD_STEP
    if slant and "ital" in ranges:
        chosen["ital"], slant = ranges["ital"][2], False
    elif slant and "slnt" in ranges and ranges["slnt"][0] < 0:
        chosen["slnt"], slant = max(ranges["slnt"][0], -12), False
    slant = slant and not is_italic(hb.Font(face))
    location = tuple(sorted((tag, float(value)) for tag, value in chosen.items()))
    return _shared(data, index, location, embolden, slant)


@lru_cache(maxsize=256)
def _shared(data: bytes, index: int, axes: Axes, embolden: bool, slant: bool) -> Font:
    """One Font however it was asked for, so that a document embeds it once."""
    return Font(data, index, axes, embolden=embolden, slant=slant)
