"""Print records: what the designer has printed. There is one JSON file for each copy of a game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pnp.model import fingerprint, limits
from pnp.model.command_line import same_game
from pnp.model.filenames import safe_name
from pnp.model.findings import GameError, OptionError, Where, error, shown, suggest
from pnp.model.game import Game, piece_label
from pnp.sheets.tiling import Tiling
from pnp.spec.symlinks import within
from pnp.store.disk import write_atomically
from pnp.store.ledger import digest, holds

FORMAT = 1
_VERSIONS = {"format": FORMAT, "fingerprints": fingerprint.VERSION}
_LARGEST = 4 * limits.TABLE_BYTES  # bytes: it holds the tables, with a header beside every cell


class PrintedPiece(Struct, frozen=True, omit_defaults=True):
    component: str
    key: str
    fingerprint: str
    count: int
    tilings: dict[str, Tiling] = {}  # by the part that is tiled
    tiles: tuple[str, ...] = ()  # a hash of what each tile of a flat piece shows
    sleeved: str = ""  # its fingerprint without its back, if that is only decoration
    # Records of pnp 1.0 lack the rest.
    material: str = ""
    name: str = ""  # its key in the game's language, if that differs
    cells: dict[str, str] | None = None  # its row as typed, by header
    pages: dict[str, int] = {}  # by role: where each face is in the record's pictures, from 0

    @property
    def label(self) -> str:
        return piece_label(self.component, self.key)

    @property
    def printed_label(self) -> str:
        return piece_label(self.component, self.name or self.key)


class Record(Struct, frozen=True):
    format: int
    fingerprints: int  # the version of its hashes
    game: str
    version: str
    rules: dict[str, Any]
    pieces: tuple[PrintedPiece, ...]
    # Records of pnp 1.0 lack the rest.
    tables: dict[str, list[dict[str, str]]] | None = None
    line_ends: dict[str, str] | None = None  # see pnp.pipeline.records.line_ends
    rulebook: str | None = None  # a hash of its text
    translated_rulebooks: dict[str, str] = {}  # the same for each translation and its original, by file name
    pictures: str = ""  # the digest of the PDF of its faces


def record_path(game: Game, copy: str | None) -> Path:
    if copy is not None and (not copy or safe_name(copy) != copy):
        raise OptionError(
            f"'{copy}' cannot be the name of a copy, because it is used in a file name; try "
            f"'{safe_name(copy)}'"
        )
    return within(game.source.home, "printed", game.kit_name + (f"@{copy.lower()}" if copy else "") + ".json")


def write_record(path: Path, record: Record, pictures: bytes) -> None:
    data = msgspec.json.format(msgspec.json.encode(replace(record, pictures=digest(pictures))), indent=1)
    if len(data) > _LARGEST:
        raise error(
            "record-too-large",
            f"this print record would be larger than {_LARGEST // 10**6} MB; shorten the tables",
        )
    if pictures:
        write_atomically(_pictures_path(path), pictures)
    write_atomically(path, data + b"\n")


def read_pictures(path: Path, record: Record) -> bytes:
    """The PDF of a record's faces. Empty if it is missing, or is not the one made with the record."""
    file = _pictures_path(path)
    return file.read_bytes() if holds(file.parent, file.name, record.pictures) else b""


def _pictures_path(path: Path) -> Path:
    return within(path.parent.parent, path.parent.name, "pictures", f"{path.stem}.pdf")


def read_record(path: Path) -> Record | None:
    """None if there is none. One that cannot be read is an error, and is left as it is."""
    if not path.exists():
        return None
    data = b""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise ValueError("it is too large, or is not a file")
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        head = msgspec.json.decode(data, type=dict)
        if any(isinstance(head.get(key), int) and head[key] > known for key, known in _VERSIONS.items()):
            raise error(
                "newer-record",
                "a newer pnp wrote this print record; update pnp to use it",
                Where(shown(path), 1),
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
                raise ValueError(f"the tiles of {entry.label} are not valid")


def readable_records(game: Game) -> Iterator[Record]:
    """The unnamed copy's, and then the others'. One that cannot be read is passed over."""
    with suppress(GameError):
        for copy in (None, *_copies(game)):
            with suppress(GameError, OptionError):
                if record := read_record(record_path(game, copy)):
                    yield record


def _copies(game: Game) -> list[str]:
    names = (file.stem.partition("@") for file in record_path(game, None).parent.glob("*@*.json"))
    return sorted(copy for kit, _, copy in names if kit == game.kit_name)


def existing_record(game: Game, copy: str | None) -> Record:
    path = record_path(game, copy)
    if record := read_record(path):
        return record
    copies = _copies(game)
    message = f"{shown(path)} does not exist, so pnp does not know what you have printed; "
    if copy and copies:
        raise error("no-record", message + suggest(copy, copies))
    for file in sorted(path.parent.glob("*.json")):
        kit, _, name = file.stem.partition("@")
        variants = kit.removeprefix(f"{game.name}.").split(".")
        if (
            kit.startswith(f"{game.name}.")
            and name == (copy or "").lower()
            and sorted(variants) == sorted(game.source.variants)
        ):
            order = " ".join(f"--variant {variant}" for variant in variants)
            raise error(
                "no-record", f"{message}there is a record of these variants in another order: {order}"
            )
    command = f"pnp printed {same_game(game.source)}" + (f" --as {copy}" if copy else "")
    others = f", or name a copy with --since: {', '.join(copies)}" if copies else ""
    raise error("no-record", f"{message}run `{command}` after you print a kit{others}")
