"""Servers to test against, and bare clients that keep every byte they are sent."""

import asyncio
import json
import os
import socket
import threading
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import pytest
from websockets.sync.client import connect

from cutcard import blackjack, parse_cards
from cutcard.server.connections import Door
from cutcard.server.host import Host
from cutcard.server.house import house_setup
from cutcard.server.limits import Limits
from cutcard.server.rooms.clearing import keep_watching
from cutcard.server.rooms.lobby import Lobby
from cutcard.server.transports.streams import StreamChannel

PATIENCE = 200  # A first hint may wait for a compile.


def require(present, what):
    if not present and os.environ.get("CUTCARD_TEST_ALL") == "1":
        pytest.fail(f"{what}, and CUTCARD_TEST_ALL=1 allows no skipping")
    if not present:
        pytest.skip(what)


class InnerServer:
    """The tables and TCP alone, on a thread, where a test can stack the cards or break the disk."""

    def __init__(self, stack="", clock=30, rules=None, **limits):
        house = house_setup(blackjack.Rules(**rules or {}), clock)
        self._house = replace(house, stack=parse_cards(stack))
        self._limits = Limits(**limits)
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))
        self._thread.start()
        assert self._ready.wait(PATIENCE)

    async def _serve(self):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        host = Host(self._limits, "http://localhost", False, None)
        self.lobby = Lobby(host, self._house)
        door = Door(self.lobby)
        channel = partial(StreamChannel, self._limits, door.enter)
        listener = await self._loop.create_server(channel, "127.0.0.1", 0)
        self.tcp_port = listener.sockets[0].getsockname()[1]
        sweeping = asyncio.gather(self.lobby.sweep(), keep_watching(self.lobby))
        self._ready.set()
        await self._stopping.wait()
        sweeping.cancel()
        await asyncio.gather(sweeping, return_exceptions=True)
        listener.close()
        await door.close()
        self.lobby.close()
        await host.close()

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.tcp_port), timeout=PATIENCE)


class Peer:
    def __init__(self, server, transport="tcp", **websocket_options):
        self.heard = []
        self.state = None
        self._open = ExitStack()
        if transport == "ws":
            url = f"ws://127.0.0.1:{server.port}/ws"
            frames = self._open.enter_context(connect(url, proxy=None, **websocket_options))
            self.write = partial(frames.send, text=True)
            self._read = partial(frames.recv, PATIENCE, decode=False)
            return
        if transport == "pipe":
            self.socket = socket.socket(socket.AF_UNIX)
            self.socket.settimeout(PATIENCE)
            self.socket.connect(server.addresses["pipe"])
        else:
            self.socket = server.connect()
        self._open.enter_context(self.socket)
        self.write = lambda line: self.socket.sendall(line + b"\n")
        self._read = self._open.enter_context(self.socket.makefile("rb")).readline

    def close(self):
        self._open.close()

    def line(self):
        line = self._read()
        assert line, f"closed after {self.heard[-3:]}"
        self.heard.append(line.decode().rstrip("\n"))
        return self.heard[-1]

    def rest(self):
        return [line.decode().rstrip("\n") for line in iter(self._read, b"")]

    def send(self, type, **keys):
        self.write(json.dumps({"type": type, **keys}).encode())

    def hear(self):
        message = json.loads(self.line())
        if message["type"] == "state":
            self.state = message
        if message["type"] == "seated":
            self.claim = {"table": message["table"], "token": message["token"]}
            self.table, self.seat = message["table"], message["seat"]
        return message

    def ask(self, type, **keys):
        """The answer, past whatever the others have caused."""
        self.send(type, **keys)
        while True:
            message = self.hear()
            if message.get("reply", message["type"] not in ("seated", "presence")):
                return message

    def act(self, action):
        state = self.ask("act", seq=self.state["seq"], action=action)
        assert state["type"] == "state", state
        return state

    def until(self, is_wanted):
        while not is_wanted(self.state):
            self.hear()
        return self.state

    def say(self, text):
        """Send a line of the text dialect, and return the lines up to the next prompt."""
        self.write(text.encode())
        return self.to_prompt()

    def to_prompt(self):
        lines = [self.line()]
        while lines[-1] not in ("YOURMOVE", "NEWDEAL"):
            lines.append(self.line())
        return lines


def step(*peers):
    """Have one of them make a dull move, and let the others hear of it."""
    mover = next(peer for peer in peers if peer.state["legal"])
    legal = mover.state["legal"]
    seq = mover.act(next((move for move in ("stand", "decline") if move in legal), legal[0]))["seq"]
    for peer in peers:
        peer.until(lambda state: state["seq"] >= seq)


def kinds(state):
    return [event["kind"] for event in state["events"]]
