"""Taking turns. A lane is a queue in which each visitor can stand in only so many places."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import thread_time
from typing import Any, TypeVar, TypeVarTuple

from cutcard.core.text import counted
from cutcard.protocol.refusals import Refusal
from cutcard.server.refusals import closing
from cutcard.server.work.budget import Budget
from cutcard.server.work.visitors import VISITOR

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass(slots=True)
class _Share:
    places: asyncio.Semaphore
    jobs: int = 0


class Lane:
    """`width` jobs run at once, and `each` of them may be one visitor's.

    A visitor's other jobs wait outside the lane, so a newcomer goes ahead of them. If `most` is
    given, a visitor who has that many jobs is refused any more.
    """

    def __init__(self, width: int, each: int = 1, most: int | None = None) -> None:
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._places = asyncio.Semaphore(width)
        self._each = each
        self._most = most
        self._shares: dict[Hashable, _Share] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        visitor = VISITOR.get()
        share = self._shares.setdefault(visitor, _Share(asyncio.Semaphore(self._each)))
        if share.jobs == self._most:
            unanswered = counted(share.jobs, "unanswered request")
            raise Refusal("limit", f"you have {unanswered} for analysis, which is the limit")
        share.jobs += 1
        try:
            async with share.places:
                await self._rest()
                async with self._places:
                    if self.closed.done():
                        raise closing()
                    yield
        finally:
            share.jobs -= 1
            if not share.jobs:
                del self._shares[visitor]

    def close(self) -> None:
        """Refuse the jobs that have not begun."""
        if not self.closed.done():
            self.closed.set_result(None)

    async def _rest(self) -> None:
        """What a visitor waits for before they enter the lane."""


class ThreadLane(Lane):
    """A lane for work that takes milliseconds. Once it has begun it cannot be stopped."""

    def __init__(self, name: str, width: int, budget: Budget) -> None:
        super().__init__(width)
        self._budget = budget
        self.running: set[Future[Any]] = set()
        self._pool = ThreadPoolExecutor(width, name)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self.turn():
            took = 0.0

            def timed() -> T:
                nonlocal took
                began = thread_time()
                try:
                    return work(*arguments)
                finally:
                    took = thread_time() - began

            self.running.add(submitted := self._pool.submit(timed))
            submitted.add_done_callback(self.running.discard)
            job = asyncio.wrap_future(submitted)
            try:
                return await asyncio.shield(job)
            except asyncio.CancelledError:
                # Hanging up must not win a visitor a second thread.
                either: list[asyncio.Future[T] | asyncio.Future[None]] = [job, self.closed]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                raise
            finally:
                self._budget.spend(took)

    def close(self, wait: bool = False) -> None:
        super().close()
        self._pool.shutdown(wait)

    async def _rest(self) -> None:
        await self._budget.rest()
