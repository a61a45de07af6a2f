"""The list, kept in a game's output folder, of the files that pnp wrote and the command that owns each."""

import hashlib
from pathlib import Path
from typing import Any

import msgspec

from pnp.store.disk import is_plain_name

LEDGER = ".pnp-files.json"


class OwnedFiles(msgspec.Struct, frozen=True):
    files: dict[str, str]  # name: digest
    stamp: Any = None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def read_ledger(folder: Path) -> dict[str, OwnedFiles]:
    """The files of each owner. A damaged ledger counts as empty, so that it cannot cause a deletion."""
    if not is_own_file(folder, LEDGER):
        return {}
    try:
        ledger = msgspec.json.decode((folder / LEDGER).read_bytes(), type=dict[str, OwnedFiles])
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return {}
    return {
        owner: OwnedFiles(
            {name: mark for name, mark in entry.files.items() if is_kit_name(name)}, entry.stamp
        )
        for owner, entry in ledger.items()
    }


def ledger_bytes(ledger: dict[str, OwnedFiles]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(ledger, order="sorted"), indent=1) + b"\n"


def is_kit_name(name: str) -> bool:
    return is_plain_name(name) and name.lower() != LEDGER


def is_direct(folder: Path, name: str) -> bool:
    """Whether the name is reached through no link, which could lead out of the folder."""
    path = folder
    for part in name.split("/"):
        path /= part
        if path.is_symlink():
            return False
    return True


def is_own_file(folder: Path, name: str) -> bool:
    try:
        return (folder / name).is_file() and is_direct(folder, name)
    except OSError:
        return False


def holds(folder: Path, name: str, expected: str) -> bool:
    """Whether the file exists with exactly the content that was recorded."""
    return is_own_file(folder, name) and file_digest(folder / name) == expected
