"""What the server answers under /table/."""

import re
from collections.abc import Mapping
from http import HTTPStatus

import msgspec

from pnp.model.findings import GameError, OptionError
from pnp.preview import routes
from pnp.preview.notices import json_bytes
from pnp.preview.routes import NOT_FOUND, Reply, refusal
from pnp.preview.session import Session
from pnp.preview.table import commands
from pnp.preview.table.host import Host
from pnp.table.opponents import player_names
from pnp.table.saves import saved_files

_PICTURE = re.compile(r"/picture/([0-9a-f]{24})\.svg")


def get(host: Host, path: str, query: Mapping[str, str]) -> Reply:
    """`path` is what follows /table."""
    if page := routes.page_files("pnp.preview.table").get(path):
        return _framable(page)
    if path == "/rulebook.html":
        return _rulebook(host.session, path, query)
    if path == "/frame":
        is_shown = host.frame()[0] == query.get("unless")
        return Reply(json_bytes({"edition": host.edition})) if is_shown else _answer(host, {})
    if path == "/options":
        return Reply(json_bytes(_options(host)))
    if picture := _PICTURE.fullmatch(path):
        return _picture(host, picture[1], large="large" in query)
    return NOT_FOUND


def post(host: Host, path: str, body: bytes) -> Reply:
    if path != "/do":
        return NOT_FOUND
    try:
        return _answer(host, commands.decode(body).run(host))
    except (msgspec.DecodeError, UnicodeError, OptionError, GameError) as problem:
        return refusal(HTTPStatus.BAD_REQUEST, str(problem))


def _answer(host: Host, extras: commands.Extras) -> Reply:
    stamp, frame = host.frame()
    answer = {"stamp": stamp, "edition": host.edition, "frame": msgspec.Raw(frame), **extras}
    return Reply(msgspec.json.encode(answer))


def _rulebook(session: Session, path: str, query: Mapping[str, str]) -> Reply:
    draft, reply = session.draft, routes.get(session, path, query)
    if draft and reply.status == HTTPStatus.OK:
        session.watch_rulebook(draft)
    return _framable(reply)


def _options(host: Host) -> dict[str, object]:
    """For the New game dialog."""
    with host.looking() as table:
        if table is None:
            return {"seats": [], "players": [], "saved": [], "rulebook": False}
        return {
            "seats": list(table.game.seatings),
            "players": list(dict.fromkeys([*player_names(table.history.match), *table.players])),
            "saved": [file.name for file in saved_files(table.game)],
            "rulebook": table.game.rulebook is not None,
        }


def _picture(host: Host, name: str, *, large: bool) -> Reply:
    try:
        with host.session.drawing():
            svg = host.pictures and host.pictures.svg(name, "large" if large else "small")
    except Exception as problem:
        return routes.drawing_failure(problem)
    return routes.picture_reply(svg) if svg else NOT_FOUND


def _framable(reply: Reply) -> Reply:
    """The preview shows the table in a frame, and the table shows the rulebook in one. No other site may."""
    policy = reply.headers.get("Content-Security-Policy", routes.PAGE_POLICY)
    own = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    return reply._replace(headers={**reply.headers, "Content-Security-Policy": own})
