"""Where a server listens, and what others call it."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted

LOOPBACK = "127.0.0.1"
WEB_PORT = 8121
TCP_PORT = 8122
PIPE = "BlackJack"
BACKLOG = 4096

_SIOCGIFADDR = 0x8915
_KEEP_ALIVE = {
    "TCP_KEEPIDLE": 20,
    "TCP_KEEPALIVE": 20,
    "TCP_KEEPINTVL": 10,
    "TCP_KEEPCNT": 4,
    "TCP_USER_TIMEOUT": 60_000,
}


def keep_alive(stream: socket.socket) -> None:
    """Notice within a minute that the other end has gone without a word, as a laptop does."""
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEP_ALIVE.items():
        with suppress(AttributeError, OSError):  # Each system has only some of them.
            stream.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def pipe_path(name: str) -> str:
    """Where .NET looks for the pipe of that name."""
    if sys.platform == "win32":
        return name if name.startswith("\\\\") else rf"\\.\pipe\{name}"
    if name.startswith("/"):
        return name
    return f"{(os.environ.get('TMPDIR') or '/tmp').rstrip('/')}/CoreFxPipe_{name}"


def as_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host == "localhost"


def remote(host: str) -> str | None:
    return None if is_loopback(host) else host


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def reachable_name(host: str) -> str:
    """What to tell people to connect to, for a server that listens on `host`."""
    address = as_ip(host)
    if address is None or not address.is_unspecified:
        return host
    return next(filter(remote, _own_addresses()), LOOPBACK)


def read_public_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc.lower()}"
    raise InvalidError(f"--public-url must be like https://cards.example.org, not {quoted(url)}")


def listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    """With no `port`, on the usual one, or on any that is free if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    wanted = usual_port if port is None else port
    try:
        listener = socket.create_server(
            (host, wanted), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        if port is None and number in (errno.EADDRINUSE, errno.EACCES):
            return listen(host, 0, 0)
        cause = os.strerror(number) if number > 0 else "no such address"
        raise InvalidError(
            f"cannot listen on {quoted(with_port(host, wanted))}: {cause}"
        ) from error
    # Connections inherit this. Without it, the second of two writes can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _own_addresses() -> Iterator[str]:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This sends nothing. It only asks which address the default route would use.
        probe.connect(("192.0.2.1", 9))
        yield probe.getsockname()[0]
    if sys.platform == "linux":
        import fcntl

        for _, name in socket.if_nameindex():
            with suppress(OSError), socket.socket() as probe:
                answer = fcntl.ioctl(probe, _SIOCGIFADDR, name.encode().ljust(40, b"\0"))
                yield socket.inet_ntoa(answer[20:24])
    with suppress(OSError):
        yield from socket.gethostbyname_ex(socket.gethostname())[2]
