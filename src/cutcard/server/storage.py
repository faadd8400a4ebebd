"""The store, off the event loop. Changes that arrive during one commit share the next."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cutcard.core.errors import StorageError
from cutcard.server.work.budget import Budget
from cutcard.server.work.lanes import ThreadLane
from cutcard.store.store import Store
from cutcard.study.grading.background import BackgroundGrader
from cutcard.table.table import Change

T = TypeVar("T")

# Moves wait while the store is rebuilt, so visitors who delete get only this share of its time.
ERASING_SHARE = 0.1
# So many changes are committed at once, without waiting for the loop to make the rest of its moves.
# Otherwise busy tables fall into step, and the loop stands idle while all of them are stored.
ENOUGH_CHANGES = 250

log = logging.getLogger(__name__)


class Storage:
    """Two connections with a thread each, so that a long read never delays a move."""

    def __init__(self, budget: Budget) -> None:
        self._loop = asyncio.get_running_loop()
        self._writer, self._writing = Store(), ThreadPoolExecutor(1, "write")
        self._reader, self._reading = Store(), ThreadLane("read", 1, budget)
        self.grader = BackgroundGrader()
        # The loop adds to it, and only the writing thread takes from it.
        self._unsaved: deque[tuple[Change, asyncio.Future[None]]] = deque()
        self._committing: asyncio.Task[None] | None = None
        self._erasing, self._may_erase_at = asyncio.Lock(), 0.0

    def save(self, change: Change) -> asyncio.Future[None]:
        """Done once the change is on the disk."""
        outcome = self._loop.create_future()
        self._unsaved.append((change, outcome))
        if self._committing is None:
            self._committing = self._loop.create_task(self._commit_all())
        if len(self._unsaved) == ENOUGH_CHANGES:
            self._writing.submit(self._commit_unsaved)
        return outcome

    async def use(self, work: Callable[[Store], T]) -> T:
        """`work` sees only what is committed."""
        try:
            return await self._reading.run(work, self._reader)
        except StorageError as error:
            log.error("%s", error)
            raise

    async def write(self, work: Callable[[Store], T]) -> T:
        """For a short change that is not a move. Moves wait for it."""
        try:
            return await self._loop.run_in_executor(self._writing, work, self._writer)
        except StorageError as error:
            log.error("%s", error)
            raise

    async def erase(self) -> None:
        """Wipe the traces of what has been deleted."""
        async with self._erasing:
            await asyncio.sleep(self._may_erase_at - self._loop.time())
            began = self._loop.time()
            await self.write(lambda store: store.erase())
            self._may_erase_at = began + (self._loop.time() - began) / ERASING_SHARE

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self.grader.close()
        self._reading.close(wait=True)
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()

    async def _commit_all(self) -> None:
        while self._unsaved:
            await self._loop.run_in_executor(self._writing, self._commit_unsaved)
        self._committing = None

    def _commit_unsaved(self) -> None:
        if taken := [self._unsaved.popleft() for _ in range(len(self._unsaved))]:
            failures = self._commit([change for change, _ in taken])
            self._loop.call_soon_threadsafe(_settle, [outcome for _, outcome in taken], failures)

    def _commit(self, changes: list[Change]) -> list[str | None]:
        """Why each change failed, or None for one that is stored."""
        try:
            self._writer.save(changes)
        except Exception as error:
            # A table that another process has moved on must not spoil the others' moves.
            if len(changes) > 1 and isinstance(error.__cause__, sqlite3.IntegrityError):
                return [self._commit([change])[0] for change in changes]
            log.error("%s", error, exc_info=not isinstance(error, StorageError))
            return [str(error) or repr(error)] * len(changes)
        return [None] * len(changes)


def _settle(outcomes: list[asyncio.Future[None]], failures: list[str | None]) -> None:
    for outcome, failure in zip(outcomes, failures, strict=True):
        if outcome.cancelled():
            continue
        if failure:
            outcome.set_exception(StorageError(failure))
        else:
            outcome.set_result(None)
