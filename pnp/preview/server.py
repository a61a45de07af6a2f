"""The preview's web server, which answers only its own page on this computer."""

import os
import socketserver
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

from pnp.model.findings import OptionError
from pnp.preview import routes
from pnp.preview.balance.routes import BalanceRoutes
from pnp.preview.routes import Reply, refusal
from pnp.preview.session import Session
from pnp.preview.table import routes as table_routes
from pnp.preview.table.host import Host
from pnp.preview.watcher import watch

_LOOPBACK = "127.0.0.1"
USUAL_PORT = 7670
TABLE = "/table"  # the start of every path that belongs to the table
_BALANCE = "/balance"
_PORTS_TRIED = 10
_LONGEST_BODY = 200_000
_HEADERS = {
    "Content-Security-Policy": routes.PAGE_POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def __init__(self, session: Session, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.session = session
        self.table = Host(session)
        self.balance = BalanceRoutes(session)
        self.port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"
        names = (_LOOPBACK, "localhost")
        self.hosts = {f"{name}:{self.port}" for name in names} | set(names if self.port == 80 else ())

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # browsers hang up all the time
            super().handle_error(request, client_address)


def listen(session: Session, port: int | None = None) -> Server:
    """By default, uses the usual port or one just above, so that an open page reconnects after a restart."""
    if port is None:
        for usual in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED):
            with suppress(OSError):
                return Server(session, usual)
    try:
        return Server(session, port or 0)
    except OSError as problem:
        message = f"--port: {port or 0} cannot be used ({problem.strerror}); choose another, or leave it out"
        raise OptionError(message) from None


@contextmanager
def running(server: Server) -> Iterator[None]:
    """Serves, watches and checks in the background."""
    session, stop = server.session, threading.Event()
    watcher = threading.Thread(target=watch, args=(session, stop), daemon=True)
    reviewer = threading.Thread(target=session.review_each_draft, daemon=True)
    for thread in (
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True),
        watcher,
        reviewer,
    ):
        thread.start()
    try:
        yield
    finally:
        stop.set()
        session.close()
        server.balance.stop()
        server.shutdown()
        watcher.join()
        reviewer.join(2)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        self._send(self._foreign() or self._got())

    def _got(self) -> Reply:
        path, _, query = self.path.partition("?")
        given = dict(parse_qsl(query, keep_blank_values=True))
        if path.startswith(f"{TABLE}/"):
            return table_routes.get(self.server.table, path.removeprefix(TABLE), given)
        if path.startswith(f"{_BALANCE}/"):
            return self.server.balance.get(path.removeprefix(_BALANCE))
        return routes.get(self.server.session, path, given)

    def do_POST(self) -> None:
        self._send(self._foreign() or self._posted())

    def _posted(self) -> Reply:
        length = self.headers.get("Content-Length", "")
        # Another site's page cannot send JSON without a CORS preflight request.
        if self.headers.get_content_type() != "application/json":
            return refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send JSON.")
        if not length.isdecimal() or len(length) > 9 or int(length) > _LONGEST_BODY:
            return refusal(HTTPStatus.BAD_REQUEST, "That is too long, or its length is not given.")
        body = self.rfile.read(int(length))
        if self.path.startswith(f"{TABLE}/"):
            return table_routes.post(self.server.table, self.path.removeprefix(TABLE), body)
        if self.path.startswith(f"{_BALANCE}/"):
            return self.server.balance.post(self.path.removeprefix(_BALANCE))
        return routes.post(self.server.session, self.path, body)

    def _foreign(self) -> Reply | None:
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        if (
            len(hosts) == 1
            and hosts[0] in self.server.hosts
            and all(origin == f"http://{hosts[0]}" for origin in self.headers.get_all("Origin", []))
            and self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        ):
            return None
        message = f"This preview answers only its own page. Type {self.server.url} into the address bar."
        return refusal(HTTPStatus.FORBIDDEN, message)

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        headers = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body))}
        if reply.status != HTTPStatus.OK:
            headers["Connection"] = "close"  # its body may be unread
        for name, value in (_HEADERS | headers | dict(reply.headers)).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def version_string(self) -> str:
        return "pnp"

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""
