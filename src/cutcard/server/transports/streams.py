"""A channel over a pipe or TCP."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from cutcard.protocol.addresses import keep_alive, remote
from cutcard.server.limits import Limits
from cutcard.server.transports.channel import LINGER_SECONDS, Channel
from cutcard.server.work.visitors import network_of


class StreamChannel(Channel, asyncio.Protocol):
    def __init__(self, limits: Limits, on_open: Callable[[Channel], object]) -> None:
        super().__init__(limits)
        self._on_open = on_open
        self._part = b""
        self._is_reading = True
        self._has_eof = False
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if isinstance(peer := transport.get_extra_info("peername"), tuple):
            self.address = (host := remote(peer[0])) and network_of(host)
            keep_alive(transport.get_extra_info("socket"))
        self._on_open(self)

    def data_received(self, data: bytes) -> None:
        if self._is_finished:
            return
        *lines, self._part = (self._part + data).split(b"\n")
        for line in lines:
            self._take(line.removesuffix(b"\r"))
        if len(self._part) > self.limits.line + len(b"\r"):
            self._take(self._part)  # It is already too long.

    def eof_received(self) -> bool:
        """A client that has no more to say still gets its answers."""
        self._has_eof = True
        if self._part:
            self._take(self._part.removesuffix(b"\r"))
        self._finish()
        return not self._is_closing and self._transport.can_write_eof()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._lose()

    def _write(self, line: bytes) -> int:
        if self._transport.is_closing():
            return 0
        waiting = self._transport.get_write_buffer_size()
        self._transport.write(line + b"\n")
        return waiting

    def _want_lines(self, wanted: bool) -> None:
        if wanted != self._is_reading and not self._has_eof:
            self._is_reading = wanted
            (self._transport.resume_reading if wanted else self._transport.pause_reading)()

    def _close(self) -> None:
        self._deadline = self._loop.call_later(LINGER_SECONDS, self._transport.abort)
        if self._has_eof or not self._transport.can_write_eof():
            self._transport.close()
            return
        # Closing a socket with input unread resets it, which can destroy the last lines.
        self._want_lines(True)
        with suppress(OSError):
            self._transport.write_eof()
