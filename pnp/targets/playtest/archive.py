"""One zip for remote testers. The same files always give the same bytes."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from pnp.documents.reports.changes import ChangeReport, change_lines
from pnp.model.filenames import File, safe_name
from pnp.model.game import Game
from pnp.model.words import Words
from pnp.spec.words import words_of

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
    say = words_of(game)
    lines = [
        say("readme-version", title=game.title, version=game.version) if game.version else game.title,
        "",
        say("readme-paper"),
        "",
        f"  guide.pdf      {say('readme-guide')}",
        f"  sheets.pdf     {say('readme-sheets')}",
        *([f"  rulebook.pdf   {say('readme-rulebook')}"] if game.rulebook else []),
        "",
        say("readme-report"),
        "",
        *(_update_lines(changes, say) if changes else ()),
    ]
    return "\r\n".join(lines).encode("utf-8-sig", "replace")


def _update_lines(changes: ChangeReport, say: Words) -> Iterator[str]:
    yield from (say("readme-printed-before"), "")
    yield f"  changes.html     {say('readme-changes')}"
    if changes.to_print:
        yield f"  new-pieces.pdf   {say('readme-new-pieces')}"
    yield from ("", say("readme-summary", period=changes.period(say), summary=changes.summary(say)), "")
    yield from change_lines(changes, say)
    for heading, lines in changes.to_do(say).items():
        yield from ("", f"{heading}:", *(f"  {line}" for line in lines))
    yield ""
