"""A sheet server on the loopback, and a stand-in network through which nothing reaches any other host."""

import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme

from pnp.online import download
from pnp.online.addresses import Network

PUBLIC_IP = "93.184.216.34"  # never connected to: the stand-in network hands over the loopback server
HOSTS = ("docs.google.com", "doc-0a-sheets.googleusercontent.com", "files.example")
SHEET = "https://docs.google.com/spreadsheets/d/1aB_c-D/edit?gid=7#gid=7"


@cache
def _certificates():
    authority = trustme.CA()
    server, client = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.issue_cert(*HOSTS).configure_cert(server)
    authority.configure_trust(client)
    return server, client


def reply(body=b"", status=200, **headers):
    """A route that answers once and whole."""
    body = body.encode() if isinstance(body, str) else body

    def answer(request):
        request.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(body)

    return answer


def redirect(to):
    return reply(status=307, Location=to)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        web = self.server.web
        web.requests.append((self.headers["Host"], self.path))
        self.close_connection = True
        route = web.routes.get(self.path) or web.routes.get(urlsplit(self.path).path) or reply(status=404)
        with suppress(OSError):
            route(self)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    daemon_threads = False  # so that closing it waits for them

    def server_bind(self):
        self.socket.bind(self.server_address)  # without looking up this computer's name
        self.server_address = self.socket.getsockname()

    def finish_request(self, request, address):
        with suppress(OSError):
            if request.recv(1, socket.MSG_PEEK) != b"\x16":  # how TLS begins
                super().finish_request(request, address)
                return
            with _certificates()[0].wrap_socket(request, server_side=True) as secure:
                super().finish_request(secure, address)


class Web:
    """`routes` answer by path. `names` are all that can be looked up."""

    def __init__(self, port):
        self.port = port
        self.local = f"http://127.0.0.1:{port}"
        self.routes = {}
        self.names = {"localhost": ["127.0.0.1"], **{host: [PUBLIC_IP] for host in HOSTS}}
        self.looked_up, self.connections, self.requests = [], [], []

    def share_sheet(self, table, gid=7):
        """As Google does: the export address redirects to the file."""
        export = f"/spreadsheets/d/1aB_c-D/export?format=csv&gid={gid}"
        self.routes[export] = redirect(f"https://{HOSTS[1]}/export/{gid}")
        self.routes[f"/export/{gid}"] = reply(table, Content_Type="text/csv")

    def resolve(self, host, port):
        self.looked_up.append(host)
        if host not in self.names:
            raise socket.gaierror
        return self.names[host]

    def connect(self, address, timeout):
        self.connections.append(address)
        if address not in ((PUBLIC_IP, 443), ("127.0.0.1", self.port)):
            raise ConnectionRefusedError(0, "Connection refused")
        return socket.create_connection(("127.0.0.1", self.port), timeout)


@contextmanager
def stand_in_web(monkeypatch):
    _, trusting = _certificates()
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.web = web = Web(server.server_address[1])
        monkeypatch.setattr(download, "NETWORK", Network(web.resolve, web.connect, lambda: trusting))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield web
        finally:
            server.shutdown()
