"""Deleting from the store while its tables are in play. Moves are stored between the steps."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from cutcard.core.errors import StorageError
from cutcard.server.rooms.lobby import Lobby
from cutcard.store import deleting
from cutcard.store.store import DamagedGameError, Stay, UnknownGameError, with_store

CLEARING_SECONDS = 3600

log = logging.getLogger(__name__)


async def delete_player(lobby: Lobby, owner: str) -> None:
    """It runs to its end even if whoever asked for it hangs up."""
    await asyncio.shield(_delete_player(lobby, owner))


async def keep_clearing(lobby: Lobby) -> None:
    """For ever: clear away the tables at which nobody moved, unless someone is there."""
    while True:
        try:
            # It looks at every game, so it has a connection of its own.
            unplayed = partial(deleting.unplayed_tables, hosted=True)
            for table_id in await asyncio.to_thread(with_store, unplayed):
                if table_id not in lobby.rooms:
                    clear = partial(deleting.clear_if_unplayed, table_id=table_id, hosted=True)
                    await lobby.host.storage.write(clear)
        except StorageError as error:
            log.error("unplayed tables were not cleared: %s", error)
        await asyncio.sleep(CLEARING_SECONDS)


async def _delete_player(lobby: Lobby, owner: str) -> None:
    storage = lobby.host.storage
    for stay in await storage.use(lambda store: store.stays(owner)):
        room = lobby.rooms.get(stay.table)
        is_present = room and any(guest.seat == stay.seat for guest in room.guests)
        if stay.is_hosted and (is_present or not stay.finished):
            await _leave(lobby, stay)
        await storage.write(partial(deleting.delete_stay, stay=stay))
        if room:
            room.unload()
    await storage.write(partial(deleting.delete_the_rest, owner=owner))


async def _leave(lobby: Lobby, stay: Stay) -> None:
    """Otherwise the others at the table would wait for ever."""
    with suppress(DamagedGameError, UnknownGameError):
        async with lobby.visit(stay.table, stay.seq) as (room, table):
            if table.is_seated(stay.seat, stay.since):
                await room.leave(table, stay.seat)
