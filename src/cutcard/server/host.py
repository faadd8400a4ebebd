"""What a running server lends to its tables and to the page."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from cutcard.core.errors import StorageError
from cutcard.server.limits import Limits
from cutcard.server.play_log import PlayLog
from cutcard.server.storage import Storage
from cutcard.server.work.budget import Budget
from cutcard.server.work.lanes import ThreadLane
from cutcard.server.work.workers import Workers
from cutcard.store.store import Store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class Host:
    """`base_url` has no closing slash. It works from other machines only if `is_shared`.

    Bots, hints, reading the store and heavy work each have a lane of their own, so that none
    waits behind another. Within a lane, visitors take turns.
    """

    def __init__(self, limits: Limits, base_url: str, is_shared: bool, log: PlayLog | None) -> None:
        self.limits = limits
        self.base_url = base_url
        self.is_shared = is_shared
        self.log = log
        self.budget = Budget()
        self.storage = Storage(self.budget)
        # Every busy thread competes with the moves for the GIL, so there are few of them.
        self.bots = ThreadLane("bot", 2, self.budget)
        self._thinkers = ThreadLane("think", 2, self.budget)
        self._workers = Workers(limits.analyses)

    @property
    def is_thinking(self) -> bool:
        return bool(self.bots.running or self._thinkers.running)

    def link_to(self, table_id: str) -> str:
        return f"{self.base_url}/join/{table_id}"

    async def think(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For work that is always quick, such as a hint."""
        return await self._thinkers.run(work, *arguments)

    async def analyse(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For work that may be long. It is done in another process, and stops if this is cancelled.

        The function, its arguments and its result must pickle, so it is no lambda or closure.
        """
        try:
            return await self._workers.run(work, *arguments)
        except StorageError as error:
            log.error("%s", error)
            raise

    async def stored(self, work: Callable[[Store], T]) -> T:
        """For a short read. Work on a whole record goes to `analyse`, under `with_store`."""
        return await self.storage.use(work)

    def stop_analysing(self) -> None:
        self.budget.close()
        self._workers.stop()
        self._thinkers.close()

    async def close(self) -> None:
        self.stop_analysing()
        self.bots.close()
        await self._workers.close()
        await self.storage.close()
        if self.log:
            self.log.close()
