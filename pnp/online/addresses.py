"""Which addresses pnp will fetch from. A project from a stranger must not reach into a private network."""

import ipaddress
import socket
import ssl
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, urlsplit

Ip = ipaddress.IPv4Address | ipaddress.IPv6Address

_PUBLIC_V6 = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")  # how a network that has only IPv6 reaches IPv4
_URL_SIGNS = "/?&=%:;@!$'()*+,[]~"


class DownloadError(Exception):
    """Its message says why the download failed, and what to do."""


def _resolve(host: str, port: int) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


def _trusted_authorities() -> ssl.SSLContext:
    """The system's certificate authorities plus certifi's, since Python on macOS may have none."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Network(NamedTuple):
    """All of a download's access to the network, so that tests can replace it."""

    resolve: Callable[[str, int], list[str]] = _resolve
    connect: Callable[[tuple[str, int], float], socket.socket] = socket.create_connection
    tls: Callable[[], ssl.SSLContext] = _trusted_authorities


class Address(NamedTuple):
    """A web address of a form that is allowed."""

    is_public: bool  # https; otherwise it is http to this computer
    host: str
    port: int
    path: str  # with its query


def parsed_address(url: str) -> Address:
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), _URL_SIGNS)
    except ValueError:
        host = ""
    if not host or parts.scheme not in ("http", "https") or any(sign <= " " for sign in host):
        raise DownloadError("this is not a web address that starts with https://; copy it from your browser")
    if parts.username is not None:
        raise DownloadError("pnp does not send a user name or password; use a link that anyone can open")
    if parts.scheme == "http" and not _names_this_computer(host):
        raise DownloadError(
            "pnp accepts http:// only for addresses on this computer; use the https:// address"
        )
    is_public = parts.scheme == "https"
    return Address(is_public, host, port or (443 if is_public else 80), path)


def checked_ips(address: Address, network: Network) -> list[str]:
    """Connect only to these: looking the name up again could give an address that was not checked."""
    try:
        ips = [ipaddress.ip_address(one) for one in _looked_up(address, network)]
    except (OSError, ValueError):
        ips = []
    if not ips:
        raise DownloadError(f"{address.host} cannot be found; check the address, and that you are online")
    for ip in ips:
        if not (_is_public(ip) if address.is_public else ip.is_loopback):
            raise DownloadError(
                f"{address.host} leads to the private address {ip}; "
                "pnp fetches only from public https addresses, or by http from this computer"
            )
    return list(dict.fromkeys(map(str, ips)))


def _looked_up(address: Address, network: Network) -> list[str]:
    return [address.host] if _ip(address.host) else network.resolve(address.host, address.port)


def _ip(host: str) -> Ip | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _names_this_computer(host: str) -> bool:
    return ip.is_loopback if (ip := _ip(host)) else host == "localhost"


def _is_public(ip: Ip) -> bool:
    if isinstance(ip, ipaddress.IPv6Address):
        carried = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        return _is_public(carried) if carried else ip in _PUBLIC_V6 and ip.is_global and not ip.teredo
    return ip.is_global and not ip.is_multicast
