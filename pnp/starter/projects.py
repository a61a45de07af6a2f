"""Makes a project's files. Nothing that exists is overwritten."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import NamedTuple

from msgspec.structs import replace

from pnp.model.filenames import safe_name
from pnp.model.findings import Finding, GameError, OptionError, error, shown
from pnp.model.game import Game
from pnp.model.installation import bundled_root
from pnp.spec.assets import Assets
from pnp.spec.linked_files import links_file, read_links
from pnp.spec.loader import load_game, load_source
from pnp.spec.project import games_in
from pnp.spec.yaml.tree import Mapping, read_yaml
from pnp.starter.from_table import TableSource, TableStarter, quoted
from pnp.store.disk import create_files, write_atomically

_FILES = Path(__file__).parent / "files"


class Started(NamedTuple):
    name: str  # of the game
    said: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()


def _names(folder: Path) -> tuple[str, str]:
    """A game's name and its title, from its folder's."""
    words = re.findall(r"[^\W_]+", folder.name) or ["game"]
    title = " ".join(re.split(r"[-_\s]+", folder.name)).strip() or "Game"
    return safe_name("-".join(words).lower()), title.title() if title.islower() else title


def start_small(folder: Path) -> Started:
    name, title = _names(folder)
    spec = Template((_FILES / "game.yaml").read_text("utf-8")).substitute(name=name, title=quoted(title))
    files = {
        f"components/{name}.yaml": spec.encode(),
        # The byte order mark makes Excel read and save the file as UTF-8.
        f"components/{name}/cards.csv": (_FILES / "cards.csv").read_text("utf-8").encode("utf-8-sig"),
        f"templates/{name}/rulebook.md.j2": (_FILES / "rulebook.md.j2").read_bytes(),
    }
    create_files(folder, files.items())
    return Started(name)


def start_from_table(folder: Path, table: Path, source: TableSource) -> Started:
    """In an existing project, this only allows the link again, which is needed after the project is moved."""
    name, title = _names(folder)
    try:
        starter = TableStarter(table.absolute().parent.resolve() / table.name, folder, name, source)
    except OSError as problem:
        raise error("unreadable", f"{problem.filename} cannot be read: {problem.strerror}") from None
    if starter.linked and (games := games_in(folder)):
        _allow(starter.linked, folder)
        return Started(
            next(iter(games)),
            (
                "the project already exists, so no game was added, but it is now allowed to read "
                f"{shown(table)}",
            ),
        )
    create_files(folder, [*starter.files.items(), (f"components/{name}.yaml", starter.spec(title).encode())])
    if starter.linked:
        _allow(starter.linked, folder)
    return Started(name, tuple(starter.said), starter.findings)


def _allow(paths: list[Path], project: Path) -> None:
    links = read_links()
    links[str(project)] = sorted({*links.get(str(project), ()), *map(str, paths)})
    write_atomically(links_file(), json.dumps(links, indent=1).encode())


def start_from_game(folder: Path, original: str) -> Started:
    """The copy keeps the game's name, so that its paths and its engine still work."""
    game = load_game(original)
    project, name = game.source.project, game.name
    if project == folder:
        raise OptionError(f"{name} is in {shown(folder)} already; choose another folder")
    own_folders = (game.source.file.parent / name, project / "templates" / name)
    own = [file for home in own_folders for file in sorted(home.rglob("*")) if not file.is_symlink()]
    shared = (bundled_root() / "layouts", bundled_root() / "templates")
    used = [
        file for file in _files_read(game) if file.stem == name or not any(map(file.is_relative_to, shared))
    ]
    files = {
        file.relative_to(project).as_posix(): file
        for file in (*used, *own)
        if file.is_relative_to(project) and file.is_file()
    }
    create_files(folder, ((path, file.read_bytes()) for path, file in files.items()))
    return Started(name)


def _files_read(game: Game) -> Iterator[Path]:
    """The files that the game and its variants read.

    A variant with errors still lists the files it looked for.
    """
    yield from game.files
    root = read_yaml(game.source.file)
    variants = root.items.get("variants") if isinstance(root, Mapping) else None
    for variant in variants.items if isinstance(variants, Mapping) else ():
        assets = Assets(replace(game.source, variants=(variant,)))
        with suppress(GameError):
            load_source(assets.source, assets)
        yield from assets.files
