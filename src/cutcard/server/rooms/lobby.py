"""The tables that are in memory. The others are in the store, and come back when asked for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cutcard.core.shuffle import fresh_key
from cutcard.core.text import counted
from cutcard.protocol.messages import HOUSE
from cutcard.protocol.refusals import Refusal
from cutcard.server.host import Host
from cutcard.server.rooms.room import Room
from cutcard.table.setup import Setup
from cutcard.table.table import Table

Visit = tuple[Room, Table]


class Lobby:
    def __init__(self, host: Host, house: Setup) -> None:
        self.host = host
        self.rooms: dict[str, Room] = {}
        self._house = house
        self._house_rooms: list[Room] = []
        self._house_door = asyncio.Lock()

    @asynccontextmanager
    async def open(self, setup: Setup, key: bytes) -> AsyncIterator[Visit]:
        """A new table, which lasts only if something is stored at it."""
        table = Table(setup, key)
        async with self._enter(self._add(table.id, table)) as visit:
            yield visit

    @asynccontextmanager
    async def visit(self, table_id: str, stored_seq: int = 0) -> AsyncIterator[Visit]:
        """Give `stored_seq` if it is known, since another process may have added entries."""
        room = self.rooms.get(table_id) or self._add(table_id)
        room.expect(stored_seq)
        async with self._enter(room) as visit:
            yield visit

    @asynccontextmanager
    async def find_seat(self, table_id: str) -> AsyncIterator[Visit]:
        """As `visit`, but `house` is whichever house table has a free seat."""
        if table_id != HOUSE:
            async with self.visit(table_id) as visit:
                yield visit
            return
        async with self._house_door:
            # A table that everyone has dropped from would only keep the newcomer waiting.
            lively = (room for room in self._house_rooms if room.guests)
            free = next((room for room in lively if None in room.presence.players), None)
            async with self._enter(free) if free else self.open(self._house, fresh_key()) as visit:
                if not free:
                    self._house_rooms.append(visit[0])
                yield visit

    async def sweep(self) -> None:
        """For ever: let idle tables leave memory."""
        idle = self.host.limits.idle
        while True:
            await asyncio.sleep(idle / 4)
            cutoff = asyncio.get_running_loop().time() - idle
            for room in [room for room in self.rooms.values() if room.used_at < cutoff]:
                if room.is_vacant:
                    self._drop(room)
                else:
                    room.unload()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    @asynccontextmanager
    async def _enter(self, room: Room) -> AsyncIterator[Visit]:
        try:
            async with room as table:
                yield room, table
        finally:
            if room.is_vacant:
                self._drop(room)

    def _add(self, table_id: str, table: Table | None = None) -> Room:
        most = self.host.limits.tables
        if len(self.rooms) >= most:
            vacant = next((room for room in self.rooms.values() if room.is_vacant), None)
            if vacant is None:
                raise Refusal("limit", f"the server has its limit of {counted(most, 'table')}")
            self._drop(vacant)
        self.rooms[table_id] = room = Room(self.host, table_id, table)
        return room

    def _drop(self, room: Room) -> None:
        del self.rooms[room.id]
        if room in self._house_rooms:
            self._house_rooms.remove(room)
