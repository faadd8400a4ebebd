"""Processes for heavy work. They share no GIL with the tables, and can be stopped at any moment."""

import asyncio
import pickle
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from cutcard.core.children import child_command, child_environment
from cutcard.core.cores import usable_cores
from cutcard.protocol.refusals import Refusal
from cutcard.server.refusals import closing
from cutcard.server.work import worker
from cutcard.server.work.lanes import Lane
from cutcard.table.games import GAMES

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A visitor has two, so that their long review does not hold up their own next question.
WORKERS_EACH = 2
# Enough for one visitor's two, the first start's compiling, and somebody else.
FEWEST_WORKERS = 4
MOST_WORKERS = 8
# A new process takes a second or two to load. So a job waits this long for a busy one to come
# free, and a job whose asker has gone gets this long to finish before its process is killed.
PATIENCE_SECONDS = 0.3
# After so long without a job, all but one of the processes end.
SPARE_SECONDS = 60


class Workers:
    """`most` is how many jobs one visitor may have running or waiting."""

    def __init__(self, most: int) -> None:
        width = min(max(usable_cores(), FEWEST_WORKERS), MOST_WORKERS)
        self._lane = Lane(width, WORKERS_EACH, most)
        self._environment = child_environment()
        self._started: list[Process] = []
        self._idle: asyncio.LifoQueue[Process] = asyncio.LifoQueue()
        self._trimming: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._lane.turn():
            process, is_new = await self._take()
            job = asyncio.create_task(_do(process, is_new, worker.framed((work, arguments))))
            try:
                result, error = await asyncio.shield(job)
            except asyncio.CancelledError:
                await asyncio.wait([job], timeout=PATIENCE_SECONDS)
                raise
            except (asyncio.IncompleteReadError, OSError):
                stopped = Refusal("internal", "the analysis was killed, perhaps for lack of memory")
                raise (closing() if self._lane.closed.done() else stopped) from None
            finally:
                self._put_back(process, job)
        if error:
            raise error
        answer: T = result
        return answer

    def stop(self) -> None:
        """Every job that is running or waiting is refused."""
        self._lane.close()
        for process in self._started:
            _kill(process)

    async def close(self) -> None:
        self.stop()
        for process in self._started:
            await process.wait()

    async def _take(self) -> tuple[Process, bool]:
        """A process, and whether it is new."""
        self._started = [process for process in self._started if process.returncode is None]
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS if self._started else 0):
                while (process := await self._idle.get()).returncode is not None:
                    pass
                return process, False
        process = await asyncio.create_subprocess_exec(
            *child_command(worker.__name__),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env=self._environment,
        )
        self._started.append(process)
        if self._lane.closed.done():
            _kill(process)
        return process, True

    def _put_back(self, process: Process, job: asyncio.Task[Any]) -> None:
        if job.cancel() or job.cancelled() or job.exception():
            _kill(process)
            return
        self._idle.put_nowait(process)
        if self._trimming:
            self._trimming.cancel()
        self._trimming = asyncio.get_running_loop().call_later(SPARE_SECONDS, self._trim)

    def _trim(self) -> None:
        """The one that is kept has worked last, so it is the likeliest to have its kernels."""
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for process in idle[1:]:
            _kill(process)
        for process in idle[:1]:
            self._idle.put_nowait(process)


async def _do(process: Process, is_new: bool, job: bytes) -> Any:
    if is_new:
        await _exchange(process, worker.framed((worker.adopt, (GAMES,))))
    return await _exchange(process, job)


async def _exchange(process: Process, job: bytes) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(job)
    head = await process.stdout.readexactly(worker.LENGTH.size)
    return pickle.loads(await process.stdout.readexactly(*worker.LENGTH.unpack(head)))


def _kill(process: Process) -> None:
    """Only once: a second kill could reap the process from under asyncio, which would complain."""
    if process.stdin and not process.stdin.is_closing():
        with suppress(ProcessLookupError):
            process.kill()
        process.stdin.close()
