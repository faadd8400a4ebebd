"""Reaching a server by its pipe, by TCP or by WebSocket."""

import re
import selectors
import socket
import ssl
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from cutcard.client.websocket import WebSocket
from cutcard.core.errors import CutcardError, UnreadableError
from cutcard.core.text import quoted
from cutcard.protocol.addresses import is_loopback, keep_alive, pipe_path, with_port

CONNECT_SECONDS = 10.0

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss", "tcp": "tcp", "tls": "tls"}
_USUAL_PORTS = {"ws": 80, "wss": 443}
_PATH = re.compile(r"(?:/join/(\w+)|/ws)?[/.]?")
# Any cutcard answers this. The space makes a web server refuse it at once, and not wait for more.
_PROBE = b' {"type":"commit"}'


class UnreachableError(CutcardError):
    """The server cannot be reached, or has gone for too long."""


class Link(Protocol):
    """Each method raises `OSError` once the connection is lost."""

    def send(self, message: bytes) -> None: ...

    def receive(self) -> bytes: ...

    def has_news(self, seconds: float) -> bool:
        """Wait that long at most for a message to begin to come."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Address:
    """For a pipe, `host` is its path. `table` is the one that an invite link names."""

    scheme: str
    host: str
    port: int = 0
    table: str | None = None

    def __str__(self) -> str:
        return self.host if self.scheme == "pipe" else with_port(self.host, self.port)

    def connect(self) -> Link:
        if self.scheme == "pipe":
            return _open_pipe(self.host)
        if self.scheme in _USUAL_PORTS:
            return self.over_websocket(self.scheme)
        return _open_tcp(self)

    def over_websocket(self, scheme: str) -> Link:
        return WebSocket(f"{scheme}://{self}/ws", CONNECT_SECONDS, is_loopback(self.host))


def read_address(text: str) -> Address:
    """A pipe's name or path, `host:port`, `tls://host:port`, a page's address or an invite link."""
    text = text.strip(" \t\r\n\u00a0<>\"'")
    if text and (":" not in text or text.startswith("/")):
        return Address("pipe", pipe_path(text))
    with suppress(ValueError, KeyError):
        url = urlsplit(text if "://" in text else f"tcp://{text}")
        scheme, path = _SCHEMES[url.scheme], _PATH.fullmatch(url.path)
        if url.hostname and path and url.hostname.encode("idna"):
            return Address(scheme, url.hostname, url.port or _USUAL_PORTS[scheme], path[1])
    raise UnreadableError(f"{quoted(text, 100)} is not a pipe's name, host:port or an invite link")


class _Lines:
    def __init__(
        self,
        read: Callable[[int], bytes],
        write: Callable[[bytes], object],
        close: Callable[[], None],
        is_readable: Callable[[float], bool],
    ) -> None:
        self._read, self._write, self._close = read, write, close
        self._is_readable = is_readable
        self._unread = bytearray()

    def send(self, message: bytes) -> None:
        self._write(message + b"\n")

    def receive(self) -> bytes:
        while b"\n" not in self._unread:
            if not (data := self._read(65_536)):
                raise ConnectionError("the connection was closed")
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return bytes(line)

    def has_news(self, seconds: float) -> bool:
        return bool(self._unread) or self._is_readable(seconds)

    def close(self) -> None:
        self._close()


def _over(stream: socket.socket) -> Link:
    def is_readable(seconds: float) -> bool:
        if isinstance(stream, ssl.SSLSocket) and stream.pending():
            return True
        with selectors.DefaultSelector() as selector:
            selector.register(stream, selectors.EVENT_READ)
            return bool(selector.select(seconds))

    return _Lines(stream.recv, stream.sendall, stream.close, is_readable)


def _open_pipe(path: str) -> Link:
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        _winapi.WaitNamedPipe(path, int(1000 * CONNECT_SECONDS))
        pipe = open(path, "r+b", buffering=0)  # noqa: PTH123, SIM115

        def is_readable(seconds: float) -> bool:
            handle, end = msvcrt.get_osfhandle(pipe.fileno()), time.monotonic() + seconds
            while not (waiting := _winapi.PeekNamedPipe(handle)[0]) and time.monotonic() < end:
                time.sleep(0.02)
            return bool(waiting)

        return _Lines(pipe.read, pipe.write, pipe.close, is_readable)
    else:  # noqa: RET505
        with ExitStack() as on_failure:
            stream = on_failure.enter_context(socket.socket(socket.AF_UNIX))
            stream.connect(path)
            on_failure.pop_all()
        return _over(stream)


def _open_tcp(address: Address) -> Link:
    """The port may turn out to be the page's, which serves as well."""
    with ExitStack() as on_failure:
        stream = socket.create_connection((address.host, address.port), CONNECT_SECONDS)
        on_failure.enter_context(stream)
        keep_alive(stream)
        if address.scheme == "tls":
            stream = ssl.create_default_context().wrap_socket(stream, server_hostname=address.host)
            on_failure.enter_context(stream)
        link = _over(stream)
        link.send(_PROBE)
        answer = link.receive()
        if answer.startswith(b"HTTP/"):
            return address.over_websocket("wss" if address.scheme == "tls" else "ws")
        if b'"commitment"' not in answer:
            raise ConnectionError(f"it answered {quoted(answer.decode(errors='replace'), 150)}")
        stream.settimeout(None)
        on_failure.pop_all()
    return link
