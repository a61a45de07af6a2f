"""The fonts on this computer. Their folders are read only when the packaged fonts are not enough."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.text.font import has_outlines
from pnp.text.packaged import family_key

_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
# Plain families of wide coverage go first, so that one sentence is not set in several fonts.
_PREFERRED = ("Noto Sans", "Source Han Sans", "DejaVu Sans", "Segoe UI", "Arial Unicode")
# Each of these regions writes the same Han characters a little differently.
_REGIONAL = {
    "SC": ("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"),
    "TC": ("Noto Sans CJK TC", "Noto Sans TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"),
    "JP": ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic"),
    "KR": ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"),
}


class InstalledFace(NamedTuple):
    path: str
    number: int  # within a collection
    family: str
    names: frozenset[str]  # every name that it answers to, as family keys
    weight: float
    width: float
    italic: bool
    font: Any  # HarfBuzz's, over the mapped file

    def distance(self, weight: float, italic: bool) -> tuple[bool, float, float]:
        return self.italic != italic, abs(self.width - 100), abs(self.weight - weight)


def font_folders() -> tuple[Path, ...]:
    home, variable = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111 (it never raises)
    system: str = sys.platform
    if system == "win32":
        local = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        return Path(variable("WINDIR") or "C:/Windows") / "Fonts", local / "Microsoft/Windows/Fonts"
    if system == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = variable("XDG_DATA_HOME") or home / ".local/share"
    return *(Path(folder) / "fonts" for folder in [*shared, own] if folder), home / ".fonts"


def installed_faces(region: str = "") -> list[InstalledFace]:
    """In the order in which they are tried for a character."""
    faces = _scan(font_folders())
    return [*(face for name in _REGIONAL.get(region, ()) for face in faces if face.family == name), *faces]


def family_faces(family: str) -> list[InstalledFace]:
    key = family_key(family)
    return [face for face in installed_faces() if key in face.names]


@cache
def _scan(folders: tuple[Path, ...]) -> tuple[InstalledFace, ...]:
    files = {
        Path(parent, name)
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in names
        if Path(name).suffix.lower() in _SUFFIXES
    }
    return tuple(sorted((face for file in files for face in _faces_in(file)), key=_preference))


def _preference(face: InstalledFace) -> tuple[Any, ...]:
    rank = next((at for at, name in enumerate(_PREFERRED) if face.family.startswith(name)), len(_PREFERRED))
    return rank, "Mono" in face.family, face.distance(400, False), face.family, face.path, face.number


def _faces_in(file: Path) -> Iterator[InstalledFace]:
    try:
        blob = hb.Blob.from_file_path(str(file))
    except (hb.HarfBuzzError, OSError, UnicodeError):
        return  # one unreadable file must not hide the others
    ids = hb.OTNameIdPredefined
    for number in range(hb.Face(blob).count):
        face = hb.Face(blob, number)
        kinds = ids.TYPOGRAPHIC_FAMILY, ids.FONT_FAMILY, ids.FULL_NAME
        names = [name for kind in kinds if (name := face.get_name(kind))]
        # macOS hides its own fonts behind a dot, and its Last Resort has a box for every character.
        if not names or not has_outlines(face) or family_key(names[0]).startswith((".", "lastresort")):
            continue
        font = hb.Font(face)
        style = font.get_style_value
        yield InstalledFace(
            str(file),
            number,
            names[0],
            frozenset(map(family_key, names)),
            style(hb.StyleTag.WEIGHT),
            style(hb.StyleTag.WIDTH),
            is_italic(font),
            font,
        )


def is_italic(font: Any) -> bool:
    return bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
