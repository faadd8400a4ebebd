"""Deleting from the store while its tables are in play. Moves are stored between the steps."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from cutcard.core.errors import StorageError
from cutcard.server.rooms.lobby import Lobby
from cutcard.store import deleting
from cutcard.store.store import DamagedGameError, Stay, UnknownGameError, with_store
from cutcard.store.watching import Changed, changed_tables, lapsed_holds

CLEARING_SECONDS = 3600
WATCHING_SECONDS = 2.0
ERASING_SECONDS = 1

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


async def keep_watching(lobby: Lobby) -> None:
    while True:
        await asyncio.sleep(WATCHING_SECONDS)
        with suppress(StorageError):  # It has been logged.
            await look_for_deletions(lobby)
            await _look_for_removed_devices(lobby)


async def look_for_deletions(lobby: Lobby) -> None:
    """Tell each table of any player of its own who was deleted by another process."""
    if seen := {room.id: room.stored_seq for room in lobby.rooms.values() if room.guests}:
        for changed in await lobby.host.stored(partial(changed_tables, seen=seen)):
            await _follow(lobby, changed)


async def _look_for_removed_devices(lobby: Lobby) -> None:
    holds = [guest.hold for room in lobby.rooms.values() for guest in room.guests if guest.hold]
    lapsed = await lobby.host.stored(partial(lapsed_holds, holds=holds)) if holds else ()
    for hold in lapsed:
        if room := lobby.rooms.get(hold.table):
            for guest in [guest for guest in room.guests if guest.hold == hold]:
                room.put_out(guest)


async def _follow(lobby: Lobby, changed: Changed) -> None:
    room = lobby.rooms.get(changed.table)
    if room is None:
        return
    deleted = [(seat, since) for seat, since in changed.deleted if seat in room.connected]
    if changed.seq is None or changed.seq > room.stored_seq:
        room.unload()
    elif not deleted:
        return
    with suppress(DamagedGameError, UnknownGameError):
        async with lobby.visit(room.id) as (room, table):
            for seat, since in deleted:
                if table.is_seated(seat, since):
                    await room.leave(table, seat)


async def keep_erasing(lobby: Lobby) -> None:
    """For ever: finish any erasing that a reader held up, here or at a terminal."""
    while True:
        await asyncio.sleep(ERASING_SECONDS)
        with suppress(StorageError):
            await lobby.host.storage.write(lambda store: store.finish_erasing())


async def _delete_player(lobby: Lobby, owner: str) -> None:
    storage = lobby.host.storage
    for stay in await storage.use(lambda store: store.stays(owner)):
        room = lobby.rooms.get(stay.table)
        is_present = room and stay.seat in room.connected
        if stay.is_hosted and (is_present or not stay.finished):
            await _leave(lobby, stay)
        await storage.write(partial(deleting.delete_stay, stay=stay))
        if room:
            room.unload()
    await storage.write(partial(deleting.delete_the_rest, owner=owner))
    await storage.erase()


async def _leave(lobby: Lobby, stay: Stay) -> None:
    """Otherwise the others at the table would wait for ever."""
    with suppress(DamagedGameError, UnknownGameError):
        async with lobby.visit(stay.table, stay.seq) as (room, table):
            if table.is_seated(stay.seat, stay.since):
                await room.leave(table, stay.seat)
