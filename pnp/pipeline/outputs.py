"""Where a game's output goes, and whether the files there are up to date."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pnp.model.command_line import same_game
from pnp.model.findings import Finding, shown
from pnp.model.game import Game
from pnp.model.installation import bundled_root
from pnp.spec.symlinks import within
from pnp.store.publish import read_stamps

# The owners of the files in a kit's folder. Any other owner is an export target.
BUILD, PARTIAL, REPRINT, SIMULATION = "build", "partial", "reprint", "simulation"
CHANGES = "changes.html"  # not "changes", which a project may have given to a service
# pnp's own layout files print the same in every release, so a new pnp must not look like a changed game.
# Those that pnp 1.0 hashed keep the hashes that they had then, and the others are left out.
_RELEASED = {
    "cards.yaml": "8f095a1a8f84773015e5846fee4d744fa7bd7d785ea2e97c437280694d86ab75",
    "defaults.yaml": "23b7f92e8b7c568a7f6dc93d542b368b69212e15c696897427c36681d75594dd",
    "sizes.yaml": "5fdccef405c477b69369fdd8a6d4169fe66fea1a6e720b6e77e88272e749c7f1",
}


def in_output(home: Path, out: str | Path | None, *names: str) -> Path:
    """A path in the project's output/, or in `out`, which may be anywhere."""
    if out is not None:
        return Path(out).absolute().joinpath(*names)
    return within(home, "output", *names, advice="remove the link, or choose a folder with --out")


def kit_folder(game: Game, out: str | Path | None) -> Path:
    return in_output(game.source.home, out, game.kit_name)


def inputs_digest(game: Game) -> str:
    """A hash of all that the game was read from. It names no path, so it is the same on any machine."""
    digest = hashlib.sha256(repr((game.source.settings, game.source.variant, game.players)).encode())
    art = {Path(asset.path): asset.digest or "" for asset in game.assets}
    templates = sorted(game.rulebook.template.parent.glob("*.j2")) if game.rulebook else []
    shared = None if game.source.project == bundled_root() else bundled_root() / "layouts"
    for file in dict.fromkeys([*game.files, *templates]):
        with suppress(OSError):
            if file in art:
                digest.update(art[file].encode())
            elif shared and file.is_relative_to(shared):
                digest.update(bytes.fromhex(_RELEASED.get(file.name, "")))
            elif file.is_file():
                digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def outdated_exports(game: Game, folder: Path, inputs: str) -> Iterator[Finding]:
    for owner, stamp in sorted(read_stamps(folder).items()):
        is_export = owner not in (BUILD, PARTIAL, REPRINT)
        if is_export and isinstance(stamp, dict) and stamp.get("inputs") != inputs:
            again = f"pnp export {same_game(game.source)} --to {owner}"
            message = f"{shown(folder / owner)} is outdated, as the game has changed; run `{again}` again"
            yield Finding("warning", "outdated-export", message)
