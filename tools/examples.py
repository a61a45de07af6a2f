"""The manual's examples, as projects that can be built: for its pictures, and for the tests of it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]

_BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```\n(?:\n!\[[^\]]*\]\(\.\./(pictures/[^)]+)\))?")


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    text: str
    picture: str | None  # the one that follows it


def blocks(page: Path) -> Iterator[Block]:
    text = page.read_text("utf-8")
    for match in _BLOCK.finditer(text):
        yield Block(page, text.count("\n", 0, match.start()) + 1, match[1], match[2], match[3])


def yaml_examples() -> list[Block]:
    """All but those of the tutorials, which are edits and are tested in their order."""
    pages = [page for page in PAGES if page.parent.name != "tutorials"]
    return [block for page in pages for block in blocks(page) if block.language == "yaml"]


def as_project(example: Block, folder: Path) -> Path:
    """Completes a fragment into a spec, with the tutorial's art and table beside it."""
    shutil.copytree(DOCS / "tutorials/files", folder, dirs_exist_ok=True)
    keys = set(re.findall(r"(?m)^(\w+):", example.text))
    text = example.text if "format" in keys else f"format: 1\n{example.text}"
    if "components" not in keys:
        text += "components: {cards: {kind: card}}\n"
    (folder / "example.yaml").write_text(text, "utf-8")
    return folder / "example.yaml"


def rulebook_examples() -> list[Block]:
    return [block for page in PAGES for block in blocks(page) if block.language == "jinja"]


def with_rulebook(example: Block, folder: Path) -> Path:
    """Writes a small game that has this example as its rulebook, and returns its spec."""
    folder.mkdir(exist_ok=True)
    (folder / "example.md.j2").write_text(example.text, "utf-8")
    return Path(shutil.copy(ROOT / "tools" / "rulebook_example.yaml", folder))


def follow_tutorial(folder: Path) -> Path:
    """Runs the tutorial's commands and makes its edits, as a reader would. Gives the finished spec."""
    shutil.copytree(DOCS / "tutorials/files", folder, dirs_exist_ok=True)
    for block in blocks(DOCS / "tutorials/first-deck.md"):
        if block.language == "sh":
            for command in block.text.splitlines():
                folder = _run(command, folder)
        elif block.language == "yaml":
            with next(folder.glob("components/*.yaml")).open("a", encoding="utf-8") as spec:
                spec.write(block.text)
        else:
            _retype(block.text.rstrip("\n"), folder)
    return next(folder.glob("components/*.yaml"))


def _retype(new: str, folder: Path) -> None:
    """Puts a line in place of the one in the spec or the table that begins most like it."""
    files = [*folder.glob("components/*.yaml"), *folder.glob("components/*/*.csv")]
    lines = [(file, line) for file in files for line in file.read_text("utf-8").splitlines()]
    file, old = max(lines, key=lambda found: len(os.path.commonprefix([found[1], new])))  # noqa: RUF071
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def _run(command: str, folder: Path) -> Path:
    program, *arguments = shlex.split(command, comments=True)
    if program == "cd":
        return folder / arguments[0]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-m", program, *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    expected = 1 if "# fails" in command else 0
    if done.returncode != expected or "warning" in done.stderr:
        raise RuntimeError(f"`{command}` gave exit {done.returncode}:\n{done.stderr}")
    return folder
