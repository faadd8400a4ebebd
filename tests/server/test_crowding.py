"""A real server, with one visitor who asks too much or says nothing."""

import asyncio
import json
import signal
import socket
import time
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from cutcard.server.limits import Limits
from cutcard.server.options import ServerOptions
from cutcard.server.running import serve_http
from cutcard.server.transports import http_port
from tests.server.long_games import COOKIE_HEADER, store_long_game
from tests.server.process import ServerProcess
from tests.server.rig import PATIENCE, step

HALF_A_POST = b"POST /page/cards HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"


@pytest.fixture(scope="module")
def strict():
    flags = "--max-silence 1 --max-unsent 1000 --max-rate 1000000 --max-analyses 6 --quiet"
    with ServerProcess(*flags.split()) as server:
        yield server


def dial(server, data=b""):
    stream = socket.socket()
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    stream.settimeout(PATIENCE)
    stream.connect(("127.0.0.1", server.port))
    stream.sendall(data)
    return stream


def wait_until(is_so):
    while not is_so():
        time.sleep(0.02)


def holds(server, stream):
    """Whether the server still has its end of that connection."""
    ends = psutil.Process(server.process.pid).net_connections()
    return stream.getsockname() in [end.raddr for end in ends]


@pytest.mark.parametrize("sent", [b"", b"GET / HT", HALF_A_POST])
def test_an_http_request_that_never_ends_is_dropped(strict, sent):
    with dial(strict, sent) as stream:
        assert stream.recv(1) == b""


@pytest.mark.parametrize("transport", ["tcp", "pipe", "ws"])
def test_a_silent_connection_is_dropped_and_a_thinking_player_is_not(strict, peer, transport):
    ann = peer(strict, transport)
    ann.ask("create", game="cribbage")
    assert peer(strict, transport).hear()["message"] == "nothing has been sent for 1 second"
    assert ann.ask("commit")["type"] == "commitment"


def test_a_connection_that_takes_no_seat_is_dropped_in_the_end(inner, peer, monkeypatch):
    monkeypatch.setattr("cutcard.server.dialects.json_dialect.UNSEATED_FACTOR", 0)
    idler = peer(inner())
    idler.ask("commit")
    assert "nothing has been sent" in idler.rest()[-1]


def test_a_websocket_that_is_not_read_is_closed(strict, peer):
    ann = peer(strict)
    ann.ask("create", game="blackjack", seats=7, bots=["basic"] * 6)
    frames = ClientProtocol(parse_uri(f"ws://127.0.0.1:{strict.port}/ws"))
    frames.send_request(frames.connect())
    with dial(strict, b"".join(frames.data_to_send())) as stream:
        while not frames.events_received():
            frames.receive_data(stream.recv(1000))
        frames.send_text(json.dumps({"type": "resume", **ann.claim}).encode())
        resume = b"".join(frames.data_to_send())
        stream.setblocking(False)
        while holds(strict, stream):
            with suppress(OSError):
                stream.send(resume * 100)
            time.sleep(0.05)
    assert strict.errors == ""


def test_one_address_has_only_so_many_http_sockets(monkeypatch):
    monkeypatch.setattr(http_port, "remote", lambda host: "elsewhere")
    limits = Limits(per_address=1)

    async def no_content(scope, receive, send):
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def visit(address):
        reader, writer = await asyncio.open_connection(*address)
        writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return (await reader.readline()).split()[1], writer

    async def three_visits(listener):
        async with serve_http(no_content, listener, ServerOptions(limits=limits)):
            visits = [await visit(listener.getsockname()) for _ in range(2)]
            for _, writer in visits:
                writer.close()
            while (third := await visit(listener.getsockname()))[0] == b"429":
                third[1].close()
            third[1].close()
            return [status for status, _ in (*visits, third)]

    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert asyncio.run(three_visits(listener)) == [b"204", b"429", b"204"]


def test_long_reviews_hold_up_nobody_and_end_with_their_asker_or_the_server(strict, peer):
    """The last test to use this server, since it stops it."""
    table = store_long_game(strict.database, rounds=4000)
    review = f"GET /page/games/{table}/review HTTP/1.1\r\nHost: localhost\r\n"
    review = f"{review}Cookie: {COOKIE_HEADER}\r\n\r\n".encode()
    process = psutil.Process(strict.process.pid)

    def reviewers():
        return [one for one in process.children() if one.status() == psutil.STATUS_RUNNING]

    with ExitStack() as asking:
        streams = [asking.enter_context(dial(strict, review)) for _ in range(6)]
        ann = peer(strict)
        ann.ask("create", game="cribbage", bots=["club"])
        while ann.state["view"]["deal"] == 1:
            ann.until(lambda state: state["legal"])
            step(ann)
        url = f"http://127.0.0.1:{strict.port}/api/blackjack/score"
        with httpx.Client(trust_env=False, timeout=PATIENCE) as http:
            assert http.post(url, json={"hand": "A K"}).json()["score"] == 21
            refused = http.post(url, json={"hand": "A K"}, headers={"cookie": COOKIE_HEADER})
        assert (refused.status_code, refused.json()["code"]) == (429, "limit")
        for stream in streams:
            stream.setblocking(False)
            with pytest.raises(BlockingIOError):
                stream.recv(1)
        busy = reviewers()
    wait_until(lambda: not all(one.is_running() for one in busy))

    with ExitStack() as asking:
        streams = [asking.enter_context(dial(strict, review)) for _ in range(3)]
        asking.enter_context(dial(strict, HALF_A_POST))
        wait_until(reviewers)
        workers = process.children()
        strict.process.send_signal(signal.SIGINT)
        assert [stream.makefile("rb").readline().split()[1] for stream in streams] == [b"503"] * 3
        assert (strict.process.wait(60), strict.errors) == (0, "")
    assert not any(worker.is_running() for worker in workers)
