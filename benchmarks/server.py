"""The server on loopback: its cost per message, its delay, and its memory."""

import asyncio
import gc
import json
import random
import subprocess
import sys
import time
from contextlib import AsyncExitStack, suppress
from typing import Any

import psutil

from benchmarks.harness import Peers, report
from cutcard.server.running import allow_open_files
from tests.server.process import ServerProcess

TABLES, MANY_TABLES = 1_000, 10_000
SECONDS = 10.0

_CREATE = b'{"type":"create","game":"blackjack","bankroll":null}\n'
_ECHO = """
import asyncio

async def echo(reader, writer):
    while line := await reader.readline():
        writer.write(line)
        await writer.drain()

async def main():
    server = await asyncio.start_server(echo, "127.0.0.1", 0, backlog=4096)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()

asyncio.run(main())
"""


class Player:
    """One connection, which sends its next message when the last is answered."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer
        self.answered = 0

    async def sit(self) -> None:
        """An echo needs no seat."""

    async def move(self) -> None:
        self.writer.write(b'{"type":"act","seq":1000,"action":"stand"}\n')
        await self.reader.readline()
        self.answered += 1

    async def hurry(self, until: float) -> None:
        while time.monotonic() < until:
            await self.move()

    async def stroll(self, until: float, gap: float, delays: list[float]) -> None:
        """A move every `gap` seconds. Each delay counts from when the move was due."""
        due = time.monotonic() + 1 + gap * random.random()
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            await self.move()
            delays.append(time.monotonic() - due)
            due += gap


class BlackjackPlayer(Player):
    state: dict[str, Any]

    async def sit(self) -> None:
        self.writer.write(_CREATE)
        await self.reader.readline()
        self.state = json.loads(await self.reader.readline())

    async def move(self) -> None:
        legal, seat = self.state["legal"], self.state["view"]["seats"][0]
        action = legal[-1]
        if "hit" in legal:
            action = "hit" if seat["hands"][seat["active"]]["total"] < 17 else "stand"
        self.writer.write(
            f'{{"type":"act","seq":{self.state["seq"]},"action":"{action}"}}\n'.encode()
        )
        self.state = json.loads(await self.reader.readline())
        assert self.state["type"] == "state", self.state
        self.answered += 1


def measure(peers: Peers) -> None:
    allow_open_files(MANY_TABLES + 200)
    asyncio.run(_busy_tables())
    asyncio.run(_many_tables())


async def _busy_tables() -> None:
    async with AsyncExitStack() as stack:
        echo = stack.enter_context(
            subprocess.Popen([sys.executable, "-c", _ECHO], stdout=subprocess.PIPE)
        )
        stack.callback(echo.kill)
        assert echo.stdout
        echoes = await connect(stack, Player, int(echo.stdout.readline()))
        server = stack.enter_context(ServerProcess())
        process = psutil.Process(server.process.pid)
        await wait_until_warm(process)
        players = await connect(stack, BlackjackPlayer, server.tcp_port)

        await _per_cpu_second(process, players, SECONDS / 2)
        early_memory, early_rounds = process.memory_info().rss, _rounds(players)
        bare, ours = 0.0, 0.0
        for _ in range(3):
            bare = max(bare, await _per_cpu_second(psutil.Process(echo.pid), echoes, SECONDS / 3))
            ours = max(ours, await _per_cpu_second(process, players, SECONDS))
        report("Echo server on asyncio streams, messages per CPU second", f"{bare:,.0f}")
        report(f"{TABLES:,} busy tables, stored actions per CPU second", f"{ours:,.0f}")
        report("  as a share of the echo", f"{ours / bare:.1%}", "at least 30%", ours >= 0.3 * bare)

        await _report_delay(players, 1, 2 * SECONDS)
        memory = _report_memory(process, 500)
        growth = (memory - early_memory) / 1e6
        what = f"  growth from {early_rounds:,} rounds to {_rounds(players):,}"
        report(what, f"{growth:+.1f} MB", "under 5%", memory < 1.05 * early_memory)


async def _many_tables() -> None:
    """The server and all its processes share one core, and the players have another."""
    own, other, *_ = psutil.Process().cpu_affinity()
    async with AsyncExitStack() as stack:
        server = stack.enter_context(ServerProcess(prefix=("taskset", "-c", str(own))))
        stack.callback(psutil.Process().cpu_affinity, psutil.Process().cpu_affinity())
        psutil.Process().cpu_affinity([other])
        process, players = psutil.Process(server.process.pid), []
        await wait_until_warm(process)
        while len(players) < MANY_TABLES:
            players += await connect(stack, BlackjackPlayer, server.tcp_port)
        await _report_delay(players, 5, 6, "first shuffles")
        await _report_delay(players, 5, 6 * SECONDS)
        _report_memory(process, 1_500)


async def _report_delay(
    players: list[Player], gap: int, seconds: float, what: str = "moves"
) -> None:
    delays: list[float] = []
    gc.disable()  # Or the players' own pauses would count against the server.
    until = time.monotonic() + seconds
    await asyncio.gather(*(player.stroll(until, gap, delays) for player in players))
    gc.enable()
    slow = 1000 * sorted(delays)[len(delays) * 99 // 100]
    title = f"{len(players):,} tables acting every {gap} s, 99th percentile of {what}"
    report(title, f"{slow:.1f} ms", "under 50 ms", slow < 50)
    report("  the slowest", f"{1000 * max(delays):.0f} ms")


def _report_memory(process: psutil.Process, most: int) -> int:
    """`most` is in megabytes. Returns the bytes of the server's own process."""
    memory: int = process.memory_info().rss
    in_all = (memory + sum(child.memory_info().rss for child in process.children())) / 1e6
    report("Memory, with its workers", f"{in_all:.0f} MB", f"under {most:,} MB", in_all < most)
    report("  the server's own process", f"{memory / 1e6:.0f} MB")
    return memory


async def connect(stack: AsyncExitStack, kind: type[Player], port: int) -> list[Any]:
    players = [kind(*await asyncio.open_connection("127.0.0.1", port)) for _ in range(TABLES)]
    for player in players:
        stack.callback(player.writer.close)
    await asyncio.gather(*(player.sit() for player in players))
    return players


async def wait_until_warm(process: psutil.Process) -> None:
    """Loading the coaches happens once, and is no part of a move's cost."""
    while True:
        await asyncio.sleep(0.2)
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children()]
            before = sum(map(cpu_seconds, family))
            await asyncio.sleep(1)
            if sum(map(cpu_seconds, family)) - before < 0.05:
                return


async def _per_cpu_second(process: psutil.Process, players: list[Player], seconds: float) -> float:
    answered, cpu = sum(player.answered for player in players), cpu_seconds(process)
    until = time.monotonic() + seconds
    await asyncio.gather(*(player.hurry(until) for player in players))
    return (sum(player.answered for player in players) - answered) / (cpu_seconds(process) - cpu)


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def _rounds(players: list[BlackjackPlayer]) -> int:
    return sum(player.state["view"]["round"] for player in players)
