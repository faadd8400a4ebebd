"""Starting a server, and stopping it in good order."""

import asyncio
import os
import signal
import socket
import ssl
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from cutcard.core.errors import InvalidError
from cutcard.core.files import named
from cutcard.protocol import addresses
from cutcard.server.app import make_app
from cutcard.server.connections import Door
from cutcard.server.garbage import keep_collecting
from cutcard.server.host import Host
from cutcard.server.limits import Limits
from cutcard.server.options import ServerOptions
from cutcard.server.play_log import PlayLog
from cutcard.server.rooms.clearing import keep_clearing, keep_erasing, keep_watching
from cutcard.server.rooms.lobby import Lobby
from cutcard.server.transports.http_port import HttpPort, HttpProtocol
from cutcard.server.transports.streams import StreamChannel
from cutcard.server.warm_up import warm_up

if sys.platform == "win32":
    from cutcard.server.transports.pipe_windows import serve_pipe
else:
    from cutcard.server.transports.pipe_unix import serve_pipe


# How long HTTP clients have to take their last answers, once the server is stopping.
LAST_ANSWERS_SECONDS = 0.5


class PipeInUseError(InvalidError):
    """Another server has the pipe."""


@dataclass(frozen=True)
class Listening:
    """`page` is the address to give out, and `local_page` the one that needs no tunnel."""

    page: str
    local_page: str
    websocket: str
    tcp: str
    pipe: str | None


def run(options: ServerOptions, on_listening: Callable[[Listening], None]) -> None:
    """Serve until a signal comes. `on_listening` runs on the event loop, so it must be quick."""
    _tune_process(options.limits)
    host = asyncio.run(_serve(options, on_listening))
    if host.is_thinking:
        # Everything is stored, but Python would wait for a thread that is compiling a kernel.
        sys.stdout.flush()
        os._exit(0)


async def _serve(options: ServerOptions, on_listening: Callable[[Listening], None]) -> Host:
    loop, tls = asyncio.get_running_loop(), _tls_context(options)
    async with AsyncExitStack() as stack:
        stopping = stack.enter_context(_stop_signals())
        web = stack.enter_context(addresses.listen(options.host, options.port, addresses.WEB_PORT))
        tcp = addresses.listen(options.host, options.tcp_port, addresses.TCP_PORT)
        stack.enter_context(tcp)
        listening = _describe(options, web, tcp)

        log = PlayLog(sys.stdout) if options.log_play else None
        host = Host(options.limits, listening.page, options.is_shared, log)
        stack.push_async_callback(host.close)
        lobby = Lobby(host, options.house)
        stack.callback(lobby.close)
        door = Door(lobby)
        channel = partial(StreamChannel, options.limits, door.enter)

        await stack.enter_async_context(
            serve_http(make_app(host, door, [options.host]), web, options)
        )
        stack.push_async_callback(door.close)
        stack.callback(host.stop_analysing)
        if listening.pipe:
            await _open_pipe(stack, listening.pipe, options.share, channel)
        server = await loop.create_server(
            channel,
            sock=tcp,
            backlog=addresses.BACKLOG,
            ssl=tls,
            ssl_handshake_timeout=options.limits.silence if tls else None,
        )
        stack.callback(server.close)

        tending = lobby.sweep(), keep_clearing(lobby), keep_watching(lobby), keep_erasing(lobby)
        for chore in (*tending, warm_up(host), keep_collecting()):
            stack.callback(loop.create_task(chore).cancel)
        on_listening(listening)
        await stopping.wait()
    return host


def _describe(options: ServerOptions, web: socket.socket, tcp: socket.socket) -> Listening:
    name = addresses.reachable_name(options.host)
    web_scheme, tcp_scheme = ("https://", "tls://") if options.tls_cert else ("http://", "")
    local_page = f"{web_scheme}{addresses.with_port(name, web.getsockname()[1])}"
    page = options.public_url or local_page
    return Listening(
        page=page,
        local_page=local_page,
        websocket=f"ws{page.removeprefix('http')}/ws",
        tcp=tcp_scheme + addresses.with_port(name, tcp.getsockname()[1]),
        pipe=options.pipe and addresses.pipe_path(options.pipe),
    )


async def _open_pipe(
    stack: AsyncExitStack, path: str, shared: bool, channel: Callable[[], StreamChannel]
) -> None:
    try:
        await stack.enter_async_context(serve_pipe(path, shared, channel))
    except FileExistsError as error:
        cause = "is in use by another server: stop that one, or name another with --pipe"
        raise PipeInUseError(f"the pipe {named(path)} {cause}") from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidError(f"cannot make the pipe {named(path)}: {cause}") from error


class _HttpServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """It must outlast the tables' farewells, so it does not stop by itself."""
        yield


@asynccontextmanager
async def serve_http(
    app: ASGIApp, listener: socket.socket, options: ServerOptions
) -> AsyncIterator[None]:
    port = HttpPort(options.limits)
    protocol: Any = partial(HttpProtocol, port)
    config = uvicorn.Config(
        app,
        http=protocol,
        lifespan="off",
        ws="websockets-sansio",
        # Up to here a long message is refused in JSON, and past it by the WebSocket's own code.
        ws_max_size=options.limits.line + options.limits.body,
        ws_per_message_deflate=False,
        limit_concurrency=2 * options.limits.connections + 100,
        backlog=addresses.BACKLOG,
        timeout_graceful_shutdown=2,
        ssl_certfile=options.tls_cert,
        ssl_keyfile=options.tls_key,
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
    )
    server = _HttpServer(config)
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        asyncio.get_running_loop().call_later(LAST_ANSWERS_SECONDS, port.hang_up)
        await serving


def _tls_context(options: ServerOptions) -> ssl.SSLContext | None:
    if options.tls_cert is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.tls_cert, options.tls_key, password="")
    except OSError as error:
        not_pem = "it and its key must be a matching pair of PEM files, with no password"
        cause = not_pem if isinstance(error, ssl.SSLError) else f"{error.strerror} (it or its key)"
        raise InvalidError(
            f"cannot use the certificate {named(options.tls_cert)}: {cause}"
        ) from error
    return context


@contextmanager
def _stop_signals() -> Iterator[asyncio.Event]:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    before = {number: signal.getsignal(number) for number in numbers}
    for number, handler in before.items():
        if number.name != "SIGHUP" or handler != signal.SIG_IGN:  # As nohup leaves it.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    try:
        yield stopping
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _tune_process(limits: Limits) -> None:
    # The loop gives up the GIL at every send, and must get it back soon from a thinking thread.
    sys.setswitchinterval(0.001)
    allow_open_files(3 * limits.connections + 200)


def allow_open_files(wanted: int) -> None:
    """Raise this process's limit, as far as the system lets it."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
