"""Print records: what is on the table. One JSON file for each copy of a game."""

import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from pnp.model import fingerprint, limits
from pnp.model.filenames import safe_name
from pnp.model.findings import OptionError, Where, error, shown, suggest
from pnp.model.game import Game, piece_label
from pnp.sheets.tiling import Tiling
from pnp.store.disk import write_atomically

FORMAT = 1
_VERSIONS = {"format": FORMAT, "fingerprints": fingerprint.VERSION}


class PrintedPiece(Struct, frozen=True, omit_defaults=True):
    component: str
    key: str
    fingerprint: str
    count: int
    tilings: dict[str, Tiling] = {}  # by the part that is tiled
    tiles: tuple[str, ...] = ()  # a hash of what each tile of a flat piece shows
    sleeved: str = ""  # its fingerprint without its back, if that is only decoration

    @property
    def label(self) -> str:
        return piece_label(self.component, self.key)


class Record(Struct, frozen=True):
    format: int
    fingerprints: int  # the version of its hashes
    game: str
    version: str
    rules: dict[str, Any]
    pieces: tuple[PrintedPiece, ...]


def record_path(game: Game, copy: str | None) -> Path:
    if copy is not None and (not copy or safe_name(copy) != copy):
        raise OptionError(
            f"a copy's name becomes part of a file's, so '{copy}' will not do; try '{safe_name(copy)}'"
        )
    return game.source.home / "printed" / (game.kit_name + (f"@{copy.lower()}" if copy else "") + ".json")


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n")


def read_record(path: Path) -> Record | None:
    """None if there is none. One that cannot be read is an error, and is left as it is."""
    if not path.exists():
        return None
    data = b""
    try:
        if not path.is_file() or path.stat().st_size > limits.TABLE_BYTES:
            raise ValueError("it is not a file of a likely size")
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        head = msgspec.json.decode(data, type=dict)
        if any(isinstance(head.get(key), int) and head[key] > known for key, known in _VERSIONS.items()):
            raise error(
                "newer-record", "a newer pnp wrote this record; install one to use it", Where(shown(path), 1)
            )
        record = msgspec.convert(head, Record)
        _validate(record)
    except (msgspec.MsgspecError, ValueError, OSError, RecursionError) as problem:
        byte = re.search(r"byte (\d+)", str(problem))
        line = data.count(b"\n", 0, int(byte[1])) + 1 if byte else 1
        message = f"this record is damaged ({problem}); restore it, or move it away and run `pnp printed`"
        raise error("damaged-record", message, Where(shown(path), line)) from None
    return record


def _validate(record: Record) -> None:
    if (record.format, record.fingerprints) != (FORMAT, fingerprint.VERSION):
        raise ValueError("its format is not known")
    for entry in record.pieces:
        if not 0 <= entry.count <= limits.PIECES:
            raise ValueError(f"{entry.label} has a count of {entry.count}")
        for tiling in entry.tilings.values():
            seams_in_order = all(len(at) > 1 and list(at) == sorted(set(at)) for at in (tiling.xs, tiling.ys))
            if (
                not seams_in_order
                or not 0 <= tiling.overlap <= 100
                or tiling.columns * tiling.rows > limits.PAGES
            ):
                raise ValueError(f"the tiles of {entry.label} make no sense")


def existing_record(game: Game, copy: str | None) -> Record:
    path = record_path(game, copy)
    if record := read_record(path):
        return record
    copies = [
        file.stem.partition("@")[2]
        for file in path.parent.glob("*@*.json")
        if file.stem.partition("@")[0] == game.kit_name
    ]
    message = f"{shown(path)} is not there, so pnp does not know what you have printed; "
    if copy and copies:
        raise error("no-record", message + suggest(copy, copies))
    command = f"pnp printed {game.source.typed}" + (f" --as {copy}" if copy else "")
    others = f", or name a copy with --since: {', '.join(sorted(copies))}" if copies else ""
    raise error("no-record", f"{message}run `{command}` after you print a kit{others}")
