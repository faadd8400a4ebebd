"""What a player who resumes has missed. Nearly all of it is worked out away from the table."""

from cutcard.protocol.messages import Resume
from cutcard.server.host import Host
from cutcard.store.store import Stay
from cutcard.table.recap import Recap
from cutcard.table.table import News, Table

# Someone who has missed more entries than this is shown only how things stand.
MAX_MISSED = 200
# A log is the last of the sentences, out of the last of the entries.
LOG_SENTENCES = 100
LOG_ENTRIES = 200


class Return:
    def __init__(self, host: Host, request: Resume, stay: Stay) -> None:
        self._host = host
        self._stay = stay
        self._wants_log = request.log
        self._recap: Recap | None = None
        seen = None if request.seq is None else max(request.seq, stay.since)
        self._seen = seen if seen is not None and 0 <= stay.seq - seen <= MAX_MISSED else None

    async def prepare(self) -> None:
        """Replay what is stored so far, while the others play on."""
        if self._wants_log or self._seen not in (None, self._stay.seq):
            await self._replay()

    async def finish(self, table: Table) -> tuple[News, tuple[str, ...]]:
        """The news that was missed, and the log that comes before it. Call it inside the room."""
        seen = table.seq if self._seen is None else self._seen
        if self._recap is None and seen >= table.seq:
            return News([], []), ()
        recap = self._recap or await self._replay()
        if recap.seq < table.seq:
            recap.extend(await self._host.stored(lambda s: s.lines_after(table.id, recap.seq)))
        log = recap.sentences(self._stay.seat, seen) if self._wants_log else []
        return recap.since(seen), tuple(log[-LOG_SENTENCES:])

    async def _replay(self) -> Recap:
        stay = self._stay
        start = stay.seq if self._seen is None else self._seen
        if self._wants_log:
            start = max(start - LOG_ENTRIES, stay.since - 1)
        setup, lines = await self._host.stored(lambda s: s.lines_around(stay.table, start + 1))
        self._recap = recap = Recap(setup, start)
        await self._host.think(recap.extend, lines)
        return recap
