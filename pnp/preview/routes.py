"""What the server answers. No part of a request is ever used as a path on the disk."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from pnp.model.findings import GameError, OptionError
from pnp.preview import pulling
from pnp.preview.draft import Book, Draft
from pnp.preview.notices import findings_of, json_bytes
from pnp.preview.painting import OutdatedError
from pnp.preview.pointing import face_map
from pnp.preview.session import Session

_FENCE = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    f"frame-src 'self'; {_FENCE}"
)
# With no origin of its own, a page could not be reloaded once a link in it had been followed.
OUTPUT_POLICY = (
    f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; {_FENCE}; "
    "sandbox allow-same-origin"
)

_SVG = "image/svg+xml"
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": _SVG}
_PICTURE = re.compile(r"/picture/([0-9a-f]{24})\.svg")
_ELEMENTS = "/elements/"
_LONGEST_POLL = 25.0  # seconds

_BOOKS: dict[str, Callable[[Draft], Book]] = {
    "/sheets": lambda draft: draft.sheet_book,
    "/rulebook": lambda draft: draft.rulebook_book,
}
_PDFS: dict[str, Callable[[Draft], bytes | None]] = {
    "/sheets.pdf": Draft.sheets_pdf,
    "/guide.pdf": Draft.guide_pdf,
    "/rulebook.pdf": Draft.rulebook_pdf,
}


class Reply(NamedTuple):
    body: bytes
    kind: str = "application/json"
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}


def refusal(status: HTTPStatus, message: str) -> Reply:
    return Reply(message.encode("utf-8", "replace"), "text/plain; charset=utf-8", status)


NOT_FOUND = refusal(HTTPStatus.NOT_FOUND, "There is nothing here.")


@cache
def page_files(package: str = "pnp.preview") -> dict[str, Reply]:
    """The files of a package's `page` folder, by path."""
    replies = {
        f"/{file.name}": Reply(file.read_bytes(), f"{_TYPES[suffix]}; charset=utf-8")
        for file in files(package).joinpath("page").iterdir()
        if (suffix := file.name.rpartition(".")[2]) in _TYPES
    }
    return replies | {"/": replies["/index.html"]}


def get(session: Session, path: str, query: Mapping[str, str]) -> Reply:
    if path in page_files():
        return page_files()[path]
    if path == "/pull":
        return Reply(json_bytes(pulling.addresses(session.source)))
    if path == "/state":
        return Reply(session.state(query.get("after", ""), query.get("catalog", ""), _LONGEST_POLL))
    try:
        with session.drawing() as draft:
            if draft and path in _PDFS and draft.tried != session.tried:
                return refusal(HTTPStatus.CONFLICT, "The game cannot be read with the values being tried.")
            return (draft and _output(draft, path, query)) or NOT_FOUND
    except Exception as problem:
        return drawing_failure(problem)


def drawing_failure(problem: Exception) -> Reply:
    if isinstance(problem, OutdatedError):
        return refusal(
            HTTPStatus.CONFLICT,
            "A picture or a font has changed since the game was last read without errors.",
        )
    return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "\n".join(map(str, findings_of(problem))))


def _output(draft: Draft, path: str, query: Mapping[str, str]) -> Reply | None:
    fenced = {"Content-Security-Policy": OUTPUT_POLICY}
    if picture := _PICTURE.fullmatch(path):
        svg = draft.picture(picture[1], "large" if "large" in query else "small", "lines" in query)
        return picture_reply(svg) if svg else None
    if path.startswith(_ELEMENTS) and (face := draft.faces.get(path.removeprefix(_ELEMENTS))):
        return Reply(json_bytes(face_map(draft.painter.inspect(face).face, draft.game.element_lines)))
    if path in _BOOKS:
        return Reply(json_bytes(_BOOKS[path](draft)))
    if path in _PDFS and (pdf := _PDFS[path](draft)):
        name = quote(draft.file_name(path[1:]), safe="", errors="replace")
        return Reply(
            pdf, "application/pdf", headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        )
    if path == "/rulebook.html" and (html := draft.rulebook_html()):
        return Reply(html, "text/html; charset=utf-8", headers=fenced)
    return None


def picture_reply(svg: bytes) -> Reply:
    """A picture's name is derived from its content, so the browser may cache it."""
    headers = {
        "Content-Security-Policy": OUTPUT_POLICY,
        "Cache-Control": "private, max-age=86400, immutable",
    }
    return Reply(svg, _SVG, headers=headers)


def post(session: Session, path: str, body: bytes) -> Reply:
    if path not in ("/rules", "/pull"):
        return NOT_FOUND
    try:
        given = msgspec.json.decode(body, type=dict[str, str])
        if path == "/pull":
            return Reply(json_bytes(pulling.pull(session.source, given)))
        session.try_rules(given)
    except (msgspec.DecodeError, UnicodeError, OptionError, GameError) as problem:
        return refusal(HTTPStatus.BAD_REQUEST, str(problem))
    return Reply(b"{}")
