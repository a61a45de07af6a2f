"""Downloads one file, within limits of size and time, checking every address on the way."""

import http.client
import re
import socket
import ssl
import string
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import quote, urljoin

from pnp.model import limits
from pnp.online.addresses import Address, DownloadError, Network, checked_ips, parsed_address
from pnp.online.sheet_links import SIGN_IN_HOST, is_sheet_link

NETWORK = Network()
Announce = Callable[[str], None]  # is given each address before anything is sent to it

LONGEST_SECONDS = 60  # for one file, with its redirects
_MOST_REDIRECTS = 5
_CONNECT_SECONDS = 10  # for each of a host's addresses
_REDIRECTS = (301, 302, 303, 307, 308)
_WEB_PAGE = re.compile(rb"(?is)(\xef\xbb\xbf)?\s*(?=<).{0,2000}?<(!doctype|html|head|body|script|meta)\b")
_HOW_TO_SHARE = (
    "in Google Sheets, choose Share, and under General access choose 'Anyone with the link', as Viewer"
)
_CUT = "the connection was lost before the whole file had arrived; try again"


class _Reply(NamedTuple):
    status: int
    location: str = ""
    body: bytes = b""


def download(url: str, announce: Announce) -> bytes:
    """Raises DownloadError."""
    deadline, first = time.monotonic() + LONGEST_SECONDS, url
    address = parsed_address(url)
    for redirects in range(_MOST_REDIRECTS + 1):
        # Quoted, so that no escape sequence reaches a terminal.
        announce(quote(url.strip(), string.punctuation, errors="replace"))
        try:
            reply = _fetch(address, deadline)
        except DownloadError as problem:
            raise DownloadError(f"it redirects, and {problem}" if redirects else problem) from None
        if reply.status not in _REDIRECTS or not reply.location:
            return _file_in(reply, is_sheet_link(first))
        url, address = _redirected(url, address, reply.location)
    raise DownloadError(f"it redirects more than {_MOST_REDIRECTS} times; use the file's own address")


def _redirected(url: str, address: Address, location: str) -> tuple[str, Address]:
    try:
        url = urljoin(url, location)
        following = parsed_address(url)
    except (DownloadError, ValueError) as problem:
        raise DownloadError(f"it redirects to {location[:100]}, but {problem}") from None
    if following.host == SIGN_IN_HOST:
        raise DownloadError(f"Google asks you to sign in, so the sheet is not shared; {_HOW_TO_SHARE}")
    if address.is_public and not following.is_public:
        raise DownloadError(
            f"it redirects to {url[:100]}, and a public address may not lead to a private one"
        )
    return url, following


def _file_in(reply: _Reply, is_sheet: bool) -> bytes:
    share = (
        _HOW_TO_SHARE
        if is_sheet
        else "share the file with anyone who has the link, and use its download link"
    )
    if reply.status == HTTPStatus.OK:
        if _WEB_PAGE.match(reply.body):
            raise DownloadError(
                f"the link leads to a web page (perhaps a sign-in page) instead of a table; {share}"
            )
        return reply.body
    said = f"the server answered {reply.status} {http.client.responses.get(reply.status, '')}".strip()
    if reply.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise DownloadError(f"{said}, so it wants you to sign in; {share}")
    if reply.status >= HTTPStatus.TOO_MANY_REQUESTS:
        raise DownloadError(f"{said}; try again later")
    what = "the sheet and its tab still exist" if is_sheet else "the file still exists"
    raise DownloadError(f"{said}; check that {what}, and copy the link again")


def _fetch(address: Address, deadline: float) -> _Reply:
    ips = checked_ips(address, NETWORK)
    try:
        with closing(_connected(ips, address.port, deadline)) as plain, _shut_at(plain, deadline):
            if not address.is_public:
                return _exchange(plain, address)
            tls = NETWORK.tls()
            with tls.wrap_socket(plain, server_hostname=address.host, suppress_ragged_eofs=False) as secure:
                return _exchange(secure, address)
    except TimeoutError:
        raise DownloadError(
            f"{address.host} did not send the file within {LONGEST_SECONDS} seconds; try again later"
        ) from None
    except ssl.SSLCertVerificationError as problem:
        raise DownloadError(
            f"the certificate of {address.host} is not valid ({problem.verify_message})"
        ) from None
    except (ConnectionResetError, BrokenPipeError, ssl.SSLEOFError, http.client.IncompleteRead):
        raise DownloadError(_CUT) from None
    except (http.client.HTTPException, ValueError):
        raise DownloadError(f"the reply from {address.host} is not a valid web response") from None
    except OSError as problem:
        raise DownloadError(
            f"{address.host} cannot be reached ({problem.strerror or problem}); check that you are online"
        ) from None


def _connected(ips: list[str], port: int, deadline: float) -> socket.socket:
    def connect(ip: str) -> socket.socket:
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return NETWORK.connect((ip, port), left if ip == ips[-1] else min(left, _CONNECT_SECONDS))

    for ip in ips[:-1]:
        with suppress(OSError):
            return connect(ip)
    return connect(ips[-1])


@contextmanager
def _shut_at(connection: socket.socket, deadline: float) -> Iterator[None]:
    """Closes the connection at a deadline. A socket's own timeout restarts with every byte received."""
    expired = threading.Event()

    def shut(twin: socket.socket) -> None:
        expired.set()
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    connection.settimeout(LONGEST_SECONDS)
    with connection.dup() as twin:  # TLS takes the connection over, but a duplicate can still shut it
        timer = threading.Timer(deadline - time.monotonic(), shut, [twin])
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if expired.is_set():  # whatever was read or raised since is only the effect of that
                raise TimeoutError


def _exchange(connection: socket.socket, address: Address) -> _Reply:
    client = http.client.HTTPConnection(address.host, address.port)
    client.sock, client.default_port = connection, 443 if address.is_public else 80
    client.request("GET", address.path, headers={"User-Agent": "pnp", "Connection": "close"})
    with client.getresponse() as response:
        if response.status != HTTPStatus.OK:
            return _Reply(response.status, response.getheader("Location", ""))
        if response.getheader("Content-Encoding", "identity") != "identity":
            raise DownloadError("the server sent the file compressed, although pnp asked for it uncompressed")
        too_large = DownloadError(
            f"the file exceeds the limit of {limits.TABLE_BYTES // 10**6} MB for a table"
        )
        if (response.length or 0) > limits.TABLE_BYTES:
            raise too_large
        body = bytearray()
        while part := response.read(1 << 16):
            body += part
            if len(body) > limits.TABLE_BYTES:
                raise too_large
        if response.length:
            raise DownloadError(_CUT)
        return _Reply(response.status, body=bytes(body))
