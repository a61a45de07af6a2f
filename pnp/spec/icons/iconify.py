"""Reads an Iconify set: many icons in one JSON file, with their author and licence."""

import hashlib
import json
import re
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from pnp.model import limits
from pnp.model.faces import Asset
from pnp.model.findings import FileFault, Where, shown

Record = TypeVar("Record")
_Position = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Side = Annotated[float, Meta(gt=0, le=1e6)]
_USUAL_BOX = {"left": 0.0, "top": 0.0, "width": 16.0, "height": 16.0}
_OWN_COLOR = re.compile(r"""(?i)(?:fill|stroke|stop-color)\s*[=:]\s*["']?\s*(?!none|currentcolor)[#\w]""")
_MASK = re.compile(r"(?s)<(mask|clipPath)\b.*?(?:</\1>|$)")


class _Box(Struct, kw_only=True, rename="camel"):
    left: _Position | None = None
    top: _Position | None = None
    width: _Side | None = None
    height: _Side | None = None


class _Placement(_Box, kw_only=True):
    rotate: int = 0  # quarter turns, clockwise, after the flips
    h_flip: bool = False
    v_flip: bool = False


class _Icon(_Placement, kw_only=True):
    body: str


class _Alias(_Placement, kw_only=True):
    parent: str


class _Author(Struct):
    name: str = ""
    url: str = ""


class _License(Struct):
    title: str = ""


class _Info(Struct):
    name: str = ""
    author: _Author = msgspec.field(default_factory=_Author)
    license: _License = msgspec.field(default_factory=_License)


class _File(_Box, kw_only=True):
    """Icons are decoded one at a time, so that a fault in one that no card uses does no harm."""

    prefix: str
    icons: dict[str, msgspec.Raw]
    aliases: dict[str, msgspec.Raw] = {}
    info: _Info | None = None


class IconSet:
    """Its methods raise ValueError with a message for the designer."""

    def __init__(self, path: Path, file: _File, info: _Info) -> None:
        self._path = path
        self._file = file
        self._info = info
        self.prefix = file.prefix
        self.names = frozenset(file.icons) | frozenset(file.aliases)

    @property
    def credit(self) -> str:
        info = self._info
        author = f" by {info.author.name}" if info.author.name else ""
        address = f" ({info.author.url})" if info.author.url else ""
        terms = f", under {info.license.title}" if info.license.title else ""
        return f"Icons from {info.name or self.prefix}{author}{address}{terms}."

    def asset(self, name: str) -> Asset:
        try:
            aliases, icon = self._resolve(name)
        except (ValueError, RecursionError) as problem:
            raise ValueError(f"the icon '{name}' in {self._path.name} cannot be read: {problem}") from None
        content = _svg(icon.body, [*aliases, icon], self._file).encode()
        return Asset(
            f"{self._path}#{name}",
            hashlib.sha256(content).hexdigest(),
            self.credit,
            takes_color=not _OWN_COLOR.search(_MASK.sub("", icon.body)),
            content=content,
        )

    def _resolve(self, name: str) -> tuple[list[_Alias], _Icon]:
        aliases: list[_Alias] = []
        while name not in self._file.icons:
            if name not in self._file.aliases:
                raise ValueError(f"it is another name for '{name[:60]}', which the set does not have")
            if len(aliases) > limits.NESTING:
                raise ValueError("its aliases refer to each other in a circle")
            aliases.append(msgspec.json.decode(self._file.aliases[name], type=_Alias, strict=False))
            name = aliases[-1].parent
        return aliases, msgspec.json.decode(self._file.icons[name], type=_Icon, strict=False)


def _svg(body: str, chain: list[_Placement], defaults: _Box) -> str:
    """In a chain of aliases the first size given is used, while turns and flips add up."""
    left, top, width, height = (
        next((value for box in (*chain, defaults) if (value := getattr(box, key)) is not None), usual)
        for key, usual in _USUAL_BOX.items()
    )
    turns = sum(link.rotate for link in chain) % 4
    across, down = (-1) ** sum(link.h_flip for link in chain), (-1) ** sum(link.v_flip for link in chain)
    centring = f"translate({-left - width / 2:g} {-top - height / 2:g})"
    if turns % 2:
        width, height = height, width
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{-width / 2:g} {-height / 2:g} {width:g} {height:g}">'
        f'<g transform="rotate({90 * turns}) scale({across} {down}) {centring}">{body}</g></svg>'
    )


def read_set(path: Path, info_path: Path) -> IconSet | None:
    """None for JSON of some other kind. Iconify's packages keep the credit in a second file."""
    file = _read(path, _File, "icons")
    if file is None:
        return None
    info = file.info or (_read(info_path, _Info, "license") if info_path.is_file() else None)
    return IconSet(path, file, info or _Info())


def _read(path: Path, kind: type[Record], key: str) -> Record | None:
    text = ""
    try:
        if path.stat().st_size > limits.ART_BYTES:
            raise ValueError(f"it exceeds the limit of {limits.ART_BYTES // 10**6} MB")
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        top = msgspec.json.decode(text, type=dict[str, msgspec.Raw] | list[msgspec.Raw])
        return msgspec.json.decode(text, type=kind, strict=False) if key in top else None
    except OSError as problem:
        raise FileFault(f"{path.name} cannot be read: {problem.strerror}", Where(shown(path), 1)) from None
    except (ValueError, RecursionError) as problem:
        byte = re.search(r"byte (\d+)", str(problem))
        line = text.encode().count(b"\n", 0, int(byte[1])) + 1 if byte else 1
        message = (
            f"{path.name} cannot be read as an Iconify icon set: {problem}; download it again, or move it "
            "out of the icons folder"
        )
        raise FileFault(message, Where(shown(path), line)) from None
