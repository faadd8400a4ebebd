"""A blocking WebSocket that answers pings while its player thinks.

It runs on an event loop of its own. The library's threaded client reads and writes one TLS socket
from two threads, and now and then loses a write.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

T = TypeVar("T")


class WebSocket:
    def __init__(self, url: str, open_seconds: float, is_local: bool) -> None:
        self._early: bytes | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        try:
            self._socket = self._run(
                lambda: connect(
                    url,
                    proxy=None if is_local else True,
                    open_timeout=open_seconds,
                    close_timeout=1,
                    max_size=None,
                    max_queue=None,
                )
            )
        except BaseException:
            self._stop()
            raise

    def send(self, message: bytes) -> None:
        self._run(lambda: self._socket.send(message, text=True))

    def receive(self) -> bytes:
        early, self._early = self._early, None
        return self._run(lambda: self._socket.recv(decode=False)) if early is None else early

    def has_news(self, seconds: float) -> bool:
        async def receive() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    self._early = await self._socket.recv(decode=False)

        if self._early is None:
            self._run(receive)
        return self._early is not None

    def close(self) -> None:
        if not self._loop.is_closed():
            self._run(self._socket.close)
            self._stop()

    def _run(self, work: Callable[[], Awaitable[T]]) -> T:
        async def attempt() -> T:
            return await work()

        if self._loop.is_closed():
            raise ConnectionError("the connection was closed")
        outcome = asyncio.run_coroutine_threadsafe(attempt(), self._loop)
        try:
            return outcome.result()
        except WebSocketException as error:
            raise ConnectionError(str(error)) from error
        finally:
            outcome.cancel()  # After Ctrl-C, the next call must not find this one still waiting.

    def _stop(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
