"""Finds the files that a game names, and refuses any outside its project."""

import hashlib
import importlib.util
import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

from msgspec.structs import replace

from pnp.model import limits
from pnp.model.cell import TranslatedCell, as_text
from pnp.model.faces import Asset
from pnp.model.findings import shown, suggest
from pnp.model.game import Source
from pnp.model.installation import bundled_root
from pnp.spec.icons.iconify import IconSet, read_set
from pnp.spec.icons.search import synonyms
from pnp.spec.icons.tabletop import tabletop_icons
from pnp.spec.linked_files import is_linked

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
ICON_CREDIT = "Icons from Font Awesome Free by Fonticons, Inc. (fontawesome.com), under CC BY 4.0."


@cache
def _packaged_icons() -> Path:
    """The copy that was made when pnp was built, or else Font Awesome's own package."""
    for name, folder in (("pnp_fontawesome", "svgs"), ("fontawesomefree", "static/fontawesomefree/svgs")):
        if (package := importlib.util.find_spec(name)) and package.submodule_search_locations:
            return Path(package.submodule_search_locations[0], folder)
    raise ModuleNotFoundError("pnp's icons are missing; install pnp again", name="pnp_fontawesome")


@cache
def _font_awesome_names() -> frozenset[str]:
    solid = {file.stem for file in (_packaged_icons() / "solid").iterdir()}
    return frozenset(solid | {f"regular/{file.stem}" for file in (_packaged_icons() / "regular").iterdir()})


def packaged_icon_names() -> frozenset[str]:
    return _font_awesome_names().union(tabletop_icons())


@lru_cache(maxsize=8192)
def _digest(path: Path, *_version: int) -> str:
    """`_version` is only part of the cache key, so that a file that is saved again is read again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest_if_there(path: Path) -> str | None:
    try:
        if not os.path.isfile(path):  # noqa: PTH113
            return None
        status = path.stat()
        if status.st_size > limits.ART_BYTES:
            raise ValueError(f"'{path.name}' exceeds the limit of {limits.ART_BYTES // 10**6} MB")
        return _digest(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    except OSError as problem:
        raise ValueError(f"'{path.name}' cannot be read: {problem.strerror}") from None


def usual_icon_folders(source: Source) -> list[Path]:
    """The folders searched for a game's icons if it has no `icons` key. They may not exist."""
    beside = source.file.parent
    return list(
        dict.fromkeys([beside / source.file.stem / "icons", beside / "icons", source.project / "icons"])
    )


def loose_name(name: str) -> str:
    """The form in which a name in a spec is matched with a file's."""
    return unicodedata.normalize("NFC", name).casefold()


class Assets:
    """Its methods raise ValueError with a message for the designer."""

    def __init__(self, source: Source, icon_folders: Iterable[Path] = ()) -> None:
        self.source = source
        self.icon_folders = tuple(icon_folders)
        self.files: dict[Path, None] = {}  # all that was read or looked for, in order
        self.used: dict[tuple[Path, str], Asset] = {}
        self._paths: dict[tuple[str, Path, tuple[str, ...]], Path] = {}
        self._icons: dict[str, Asset] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    def path(self, name: str, folder: Path | None = None, suffixes: tuple[str, ...] = ()) -> Path:
        """The path for a name, relative to a folder: by default, the game file's. It may not exist."""
        key = (name, folder or self.source.file.parent, suffixes)
        if key not in self._paths:
            if "://" in name:
                raise ValueError(
                    f"pnp does not load files from the network; save '{name[:80]}' in the project"
                )
            # Checked before touching the disk too, since merely looking at \\host\share would contact the
            # host.
            written = self._refuse_outside(Path(os.path.normpath(key[1] / name.replace("\\", "/"))), name)
            self._paths[key] = self.confine(self._as_on_disk(written, suffixes), name)
        return self._paths[key]

    def confine(self, path: Path, name: str = "") -> Path:
        """The path, unless it or a link on the way to it leaves the project."""
        self._refuse_outside(Path(os.path.realpath(path)), name or shown(path))
        self.files[path] = None
        return path

    def _refuse_outside(self, path: Path, name: str) -> Path:
        roots = (self.source.project, bundled_root() / "layouts", bundled_root() / "templates")
        if not any(map(path.is_relative_to, roots)) and not is_linked(path, roots[0], ART_SUFFIXES):
            raise ValueError(f"'{name[:200]}' lies outside the project's folder; copy it in there")
        return path

    def _as_on_disk(self, path: Path, suffixes: tuple[str, ...] = ()) -> Path:
        """Ignores case and a missing extension, so that a game made on Windows builds anywhere."""
        if os.path.exists(path) or path == path.parent:  # noqa: PTH110 - Path.exists raises on overlong names
            return path
        folder = self._as_on_disk(path.parent)
        names = (self._listing(folder).get(loose_name(path.name + suffix)) for suffix in ("", *suffixes))
        return folder / next(filter(None, names), path.name)

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = {
                    loose_name(file.name): file.name for file in sorted(folder.iterdir())
                }
            except (OSError, ValueError):
                self._listings[folder] = {}
        return self._listings[folder]

    def existing(self, name: str, folder: Path | None = None) -> Path:
        path = self.path(name, folder)
        if os.path.isfile(path):  # noqa: PTH113
            return path
        if any(character < " " for character in name):  # as from "art\tower.png"
            typed = name.encode("unicode_escape").decode().replace("\\x07", "\\a").replace("\\x08", "\\b")
            raise ValueError(f"there is no file '{typed}'; inside quotes, write / between folders, not \\")
        advice = suggest(
            path.name,
            self._listing(path.parent).values(),
            f"pnp looked in the folder {shown(path.parent)}, so put the file there or correct its path",
        )
        if folder is None and os.path.isfile(self.source.project / name):  # noqa: PTH113
            advice = f"this path is relative to the game's file, so write '../{name}'"
        raise ValueError(f"there is no file '{name}'; {advice}")

    def file(self, name: str, folder: Path | None = None, credit: str = "") -> Asset:
        """Art, whose digest is None if it is missing. Art need not have a file for each language."""
        if type(name) is TranslatedCell:
            has_own = os.path.isfile(self.path(as_text(name), folder, ART_SUFFIXES))  # noqa: PTH113
            name = as_text(name if has_own else name.original)
        return self.asset(self.path(name, folder, ART_SUFFIXES), credit)

    def asset(self, path: Path, credit: str = "") -> Asset:
        if (path, credit) not in self.used:
            asset = self.used[path, credit] = Asset(str(path), _digest_if_there(path), credit)
            if (
                asset.digest
                and path.suffix.lower() in (".svg", ".svgz")
                and (links := self._links(path, asset.digest))
            ):
                whole = repr([asset.digest, *(file.digest for _, file in links)]).encode()
                self.used[path, credit] = replace(
                    asset, digest=hashlib.sha256(whole).hexdigest(), links=links
                )
        return self.used[path, credit]

    def _links(self, svg: Path, digest: str) -> tuple[tuple[str, Asset], ...]:
        """The files that an SVG links to. One outside the project is left out, and is an error when drawn."""
        from pnp.spec.svg_links import linked_names

        links = []
        for link, name in linked_names(svg, digest).items():
            with suppress(ValueError):
                path = self.path(name, svg.parent)
                links.append((link, Asset(str(path), _digest_if_there(path))))
        return tuple(links)

    def icon(self, name: str) -> Asset:
        if name not in self._icons:
            self._icons[name] = self._own_icon(name) or self._named_icon(name)
        return self._icons[name]

    def icon_names(self) -> list[str]:
        """The designer's own, then the packaged ones."""
        files = [Path(file) for folder in self.icon_folders for file in self._listing(folder).values()]
        own = [file.stem for file in files if file.suffix.lower() in ART_SUFFIXES]
        in_sets = [f"{found.prefix}/{name}" for found in self._icon_sets for name in sorted(found.names)]
        return [*own, *in_sets, *sorted(packaged_icon_names())]

    def _own_icon(self, name: str) -> Asset | None:
        for folder in self.icon_folders:
            if os.path.isfile(path := self.path(name, folder, ART_SUFFIXES)):  # noqa: PTH113
                return self.asset(path)
        return None

    def _named_icon(self, written: str) -> Asset:
        """Font Awesome comes before the project's sets, so that adding a set changes no card."""
        name = written.lower().replace(" ", "-").replace("_", "-").replace(":", "/")
        if name in _font_awesome_names():
            return self._packaged_icon(
                _packaged_icons() / ("" if "/" in name else "solid") / f"{name}.svg", ICON_CREDIT
            )
        prefix, _, bare = name.rpartition("/")
        for found in self._icon_sets:
            if prefix in ("", found.prefix) and bare in found.names:
                asset = found.asset(bare)
                return self.used.setdefault((Path(asset.path), asset.credit), asset)
        if prefix in ("", "tabletop") and bare in tabletop_icons():
            return self._packaged_icon(tabletop_icons()[bare])
        alike = synonyms().get(name)
        advice = suggest(written, self.icon_names(), otherwise="search for one with `pnp list --icons WORD`")
        raise ValueError(
            f"there is no icon called '{written[:60]}'; "
            + (f"did you mean '{alike[0]}'?" if alike else advice)
        )

    def _packaged_icon(self, path: Path, credit: str = "") -> Asset:
        return replace(self.asset(path, credit), takes_color=True)

    @cached_property
    def _icon_sets(self) -> list[IconSet]:
        found = (
            read_set(self.confine(folder / file), self.confine(folder / "info.json"))
            for folder in self.icon_folders
            for file in self._listing(folder).values()
            if file.lower().endswith(".json") and not file.startswith(".")
        )
        return [icon_set for icon_set in found if icon_set]
