"""The browsers that play as one player, and removing one of them."""

import sqlite3
from dataclasses import dataclass

from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.store.players import merge
from cutcard.store.store import LOCAL_OWNER, Store

ID_LENGTH = 8


@dataclass(frozen=True)
class Device:
    """`name` is what the browser called itself, and `added` when it used its link, in seconds.

    A browser that used no link has neither. With `is_local`, a bare `cutcard` opened it.
    """

    id: str
    name: str | None
    added: float | None
    is_local: bool


def device_id(browser: str) -> str:
    return browser[:ID_LENGTH]


def devices_of(store: Store, owner: str) -> list[Device]:
    """The earliest come first."""
    with store.transaction() as connection:
        return list(_devices(connection, owner).values())


def remove_device(store: Store, owner: str, given_id: str) -> None:
    """That browser becomes a new player with nothing. All that it played stays with the others."""
    with store.transaction(write=True) as connection:
        others = list(_devices(connection, owner))
        wanted = given_id.strip().lower()
        if (browser := next((one for one in others if device_id(one) == wanted), None)) is None:
            raise InvalidError(f"you have no device {quoted(given_id)}: list them for their ids")
        others.remove(browser)
        if not others and owner != LOCAL_OWNER:
            raise InvalidError("that is your only device, and without it your games would be lost")
        # Otherwise it could come back by a link that it has made, or by a seat's token.
        connection.execute("DELETE FROM links WHERE owner = ?", (owner,))
        connection.execute("UPDATE seats SET token_hash = NULL WHERE owner = ?", (owner,))
        if browser == owner:  # Everything is stored under its name, so another must inherit.
            merge(connection, owner, others[0])
        connection.execute("DELETE FROM devices WHERE browser = ?", (browser,))


def _devices(connection: sqlite3.Connection, owner: str) -> dict[str, Device]:
    query = "SELECT browser, name, added, is_local FROM devices WHERE owner = ? ORDER BY added"
    first = [] if owner == LOCAL_OWNER else [(owner, None, None, False)]
    return {
        browser: Device(device_id(browser), name, added, bool(is_local))
        for browser, name, added, is_local in (*first, *connection.execute(query, (owner,)))
    }
