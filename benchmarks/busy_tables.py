"""Stored actions a second at busy tables, taking turns with an earlier server.

Peer: `earlier-python`, a Python that has commit cd375f6 installed.
"""

import asyncio
import gc
import sys
import time
from contextlib import AsyncExitStack, suppress
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.harness import Peers, report, report_ratio
from benchmarks.server import TABLES, BlackjackPlayer, connect, cpu_seconds, wait_until_warm
from cutcard.server.running import allow_open_files
from tests.server.process import ServerProcess

TURNS = 5
# Long enough to take in the server's chores, which come every few seconds.
TURN_SECONDS = 4.0


class Turn(NamedTuple):
    """Stored actions for each second of the clock, and of the server's and its children's CPU."""

    per_second: float
    per_cpu_second: float


class Side:
    """A server and its players. It is stopped between turns, to take none of the other's."""

    def __init__(self, process: psutil.Process, players: list[BlackjackPlayer]) -> None:
        self._process, self._players = process, players

    async def turn(self) -> Turn:
        for member in self._family():
            with suppress(psutil.NoSuchProcess):
                member.resume()
        answered, cpu, began = self._answered(), self._cpu_seconds(), time.monotonic()
        await asyncio.gather(*(player.hurry(began + TURN_SECONDS) for player in self._players))
        actions, seconds = self._answered() - answered, time.monotonic() - began
        return Turn(actions / seconds, actions / (self._cpu_seconds() - cpu))

    def pause(self) -> None:
        for member in self._family():
            with suppress(psutil.NoSuchProcess):
                member.suspend()

    def end(self) -> None:
        """A child that is stopped would not notice that its parent has gone."""
        for member in reversed(self._family()):
            with suppress(psutil.NoSuchProcess):
                member.kill()

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children()]

    def _answered(self) -> int:
        return sum(player.answered for player in self._players)

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        ended = float(times.children_user + times.children_system)
        return ended + sum(map(cpu_seconds, self._family()))


def measure(peers: Peers) -> None:
    if "earlier-python" not in peers.commands:
        report("Nothing to compare with", "no earlier-python")
        return
    allow_open_files(2 * TABLES + 200)
    gc.disable()  # Or the players' own pauses would count against the servers.
    try:
        turns = asyncio.run(_take_turns(peers.commands["earlier-python"], sys.executable))
    finally:
        gc.enable()
    for unit, part in (("second", 0), ("CPU second", 1)):
        pairs = [(earlier[part], today[part]) for earlier, today in turns]
        before, now = map(median, zip(*pairs, strict=True))
        ratios = sorted(today / earlier for earlier, today in pairs)
        what = f"{TABLES:,} tables, actions per {unit}: {now:,.0f} against {before:,.0f}"
        report_ratio(what, median(ratios), 1.1)
        report(f"  over {TURNS} turns", f"{ratios[0]:.2f}× to {ratios[-1]:.2f}×")


async def _take_turns(*pythons: str) -> list[list[Turn]]:
    async with AsyncExitStack() as stack:
        sides = [await _open(stack, python) for python in pythons]
        return [[await _play(side) for side in sides] for _ in range(TURNS)]


async def _open(stack: AsyncExitStack, python: str) -> Side:
    server = stack.enter_context(ServerProcess(python=python))
    process = psutil.Process(server.process.pid)
    await wait_until_warm(process)
    side = Side(process, await connect(stack, BlackjackPlayer, server.tcp_port))
    stack.callback(side.end)
    await _play(side)  # The first turn has every table's first shuffle, and starts the grader.
    return side


async def _play(side: Side) -> Turn:
    turn = await side.turn()
    side.pause()
    return turn
