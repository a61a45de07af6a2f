"""Finds games, and the folders that they belong to."""

import re
from collections.abc import Sequence
from pathlib import Path

from pnp.model.findings import OptionError, suggest
from pnp.model.game import Source
from pnp.model.installation import bundled_root
from pnp.spec.symlinks import within

_YAML_SUFFIXES = (".yaml", ".yml")
_PROJECT_FOLDERS = ("components", "layouts", "templates", "output", "printed")


def starters_root() -> Path:
    """The project that holds the starter games."""
    return bundled_root() / "starters"


def yaml_files(folder: Path) -> list[Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError:
        return []
    return [f for f in files if f.suffix.lower() in _YAML_SUFFIXES and f.name[0] != "." and f.is_file()]


def _is_game(path: Path) -> bool:
    """Distinguishes a game from a table, a layout file or some other tool's settings."""
    try:
        with path.open("rb") as file:
            start = file.read(1_000_000).replace(b"\0", b"")
    except OSError:
        return False
    return all(re.search(rb"(?m)^\W{0,3}%s\W? *:" % key, start) for key in (b"format", b"components"))


def _is_table(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(re.match(rb"(\s|#.*|---)*+[-\[]", file.read(10_000)))


def games_in(project: Path) -> dict[str, Path]:
    if (project / "components").is_dir():
        return {file.stem: file for file in yaml_files(project / "components") if not _is_table(file)}
    return {file.stem: file for file in yaml_files(project) if _is_game(file)}


def current_project() -> Path:
    """The current folder, unless it has no games and lies in one of a project's usual folders."""
    here = Path.cwd()
    if here.name == "components":
        return here.parent
    for folder in (here, *here.parents) if not games_in(here) else ():
        if folder.name in _PROJECT_FOLDERS and yaml_files(folder.parent / "components"):
            return folder.parent
    return here


def chosen_games(names: Sequence[str]) -> list[str]:
    """With no names: the current project's games, else the bundled ones. A wrong name fails at once."""
    for name in names:
        find_game(name)
    return list(names or games_in(current_project()) or games_in(bundled_root()))


def namesake(source: Source) -> Path | None:
    """Another game beside this one whose kit would go in the same folder."""
    stem = source.file.stem
    kit = f"{stem}.{source.variant}" if source.variant else stem
    others = (source.file.with_name(kit + suffix) for suffix in _YAML_SUFFIXES)
    return next((f for f in others if f.is_file() and not f.samefile(source.file) and _is_game(f)), None)


def _unlinked(project: Path, file: Path) -> Path:
    """Checks that a game found by name is really inside the project, whose folder decides where files go."""
    return within(
        project, *file.relative_to(project).parts, advice="copy it in, or give the game's real path"
    )


def find_game(game: str | Path) -> Source:
    """By path or by name. The project's own game hides a bundled one of the same name."""
    argument, path = str(game), Path(game)
    if not path.is_file():
        own, bundled = games_in(current_project()), games_in(bundled_root())
        named = path.with_name(path.name + ".yaml") if path.name else path
        if argument in own:
            path = _unlinked(current_project(), own[argument])
        elif named.is_file():
            path = named
        elif argument in bundled:
            return Source(argument, bundled[argument], bundled_root(), Path.cwd(), bundled=True)
        elif path.is_dir() and len(inside := games_in(path)) == 1:
            path = _unlinked(path, *inside.values())
        elif argument in (starters := games_in(starters_root())):
            return Source(argument, starters[argument], starters_root(), Path.cwd(), bundled=True)
        elif path.suffix.lower() in _YAML_SUFFIXES:
            raise OptionError(
                f"there is no file '{argument}'; {suggest(argument, map(str, yaml_files(path.parent)))}"
            )
        else:
            raise OptionError(
                f"there is no game called '{argument}'; {suggest(argument, own | bundled | starters)}"
            )
    folder = path.absolute().parent.resolve()
    project = folder.parent if folder.name == "components" else folder
    return Source(
        argument, folder / path.name, project, project, bundled=project in (bundled_root(), starters_root())
    )
