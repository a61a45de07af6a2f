"""One zip for remote testers. The same files always give the same bytes."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from pnp.documents.reports.changes import ChangeReport, change_lines
from pnp.model.filenames import File, safe_name
from pnp.model.game import Game

_EARLIEST = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE = 3, 0o100644 << 16


def playtest_zip(game: Game, files: Iterable[File], changes: ChangeReport | None) -> File:
    stem = safe_name(game.kit_name) + (f"-{safe_name(game.version)}" if game.version else "")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in (("README.txt", _readme(game, changes)), *files):
            entry = zipfile.ZipInfo(f"{stem}/{name}", _EARLIEST)
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return f"{stem}.zip", packed.getvalue()


def _readme(game: Game, changes: ChangeReport | None) -> bytes:
    lines = [
        game.title + (f", version {game.version}" if game.version else ""),
        "",
        "Use the folder for your paper: letter in the United States and Canada, a4 in most other places.",
        "",
        "  guide.pdf      Read this first: what to print on what, and what to cut, fold and find.",
        "  sheets.pdf     The pieces. Print at actual size, never scaled to fit.",
        *(["  rulebook.pdf   The rules. rulebook.html has them too, for a phone."] if game.rulebook else []),
        "",
        "When you report on a game, please say which version you played.",
        "",
        *(_update_lines(changes) if changes else ()),
    ]
    return "\r\n".join(lines).encode("utf-8-sig", "replace")


def _update_lines(changes: ChangeReport) -> Iterator[str]:
    yield from ("If you have printed this game before:", "")
    yield "  changes.html     What has changed, with the old and the new pieces side by side."
    if changes.to_print:
        yield "  new-pieces.pdf   Only the new and changed pieces. Print it instead of sheets.pdf."
    yield from ("", f"What has changed {changes.period}: {changes.summary}.", "")
    yield from change_lines(changes)
    for heading, lines in changes.to_do.items():
        yield from ("", f"{heading}:", *(f"  {line}" for line in lines))
    yield ""
